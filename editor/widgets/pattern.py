"""A pattern of cells, painted on a grid."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.document.bench import Link
from qtgame.engine.errors import BadSetup
from qtgame.games.patterns import REACH, read_pattern, write_pattern
from qtgame.render import paint, theme
from qtgame.render.icons import draw_icon
from qtgame.system.language import tr

ARROW_KEYS: dict[int, tuple[int, int]] = {  # to the right, and up
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, -1),
    Qt.Key.Key_Left: (-1, 0),
}
_CELL = 26
_SPAN = range(-REACH, REACH + 1)


class PatternField(QWidget):
    """A drag paints or wipes, as its first cell did. The arrow keys and Space do the same."""

    def __init__(self, name: str, link: Link) -> None:
        super().__init__()
        self._link = link
        self._cells: set[tuple[int, int]] = set()
        self._cursor = (0, 1)
        self._painting = True
        self.setObjectName(name)
        self.setToolTip(tr("Click or drag to paint the cells. The fighter faces up."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedSize(_CELL * len(_SPAN), _CELL * len(_SPAN))

    def refresh(self) -> None:
        try:
            self._cells = set(read_pattern("", self._link.read()))
        except BadSetup:
            self._cells = set()
        self.update()

    def box(self, right: int, ahead: int) -> QRectF:
        return paint.around(QRectF(self.rect()).center() + QPointF(right, -ahead) * _CELL, _CELL - 3)

    def _cell_at(self, point: QPointF) -> tuple[int, int]:
        return int(point.x() // _CELL) - REACH, REACH - int(point.y() // _CELL)

    def _paint_cell(self, cell: tuple[int, int], dragging: bool) -> None:
        if cell != (0, 0) and cell[0] in _SPAN and cell[1] in _SPAN and (cell in self._cells) != self._painting:
            self._cursor = cell
            self._link.write(write_pattern(self._cells ^ {cell}), dragging)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._link.bench.workshop.history.seal()
        self._painting = self._cell_at(event.position()) not in self._cells
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._paint_cell(self._cell_at(event.position()), True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            right, ahead = (
                min(max(at + by, -REACH), REACH) for at, by in zip(self._cursor, ARROW_KEYS[event.key()], strict=True)
            )
            self._cursor = right, ahead
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self._painting = self._cursor not in self._cells
            self._paint_cell(self._cursor, False)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        empty = theme.faint()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell in ((right, ahead) for right in _SPAN for ahead in _SPAN):
                edge = theme.TEXT if self.hasFocus() and cell == self._cursor else None
                fill = theme.signal(theme.GOLD) if cell in self._cells else empty
                paint.rounded(painter, self.box(*cell), 4, fill, edge)
            draw_icon(painter, "high-punch", paint.inset(self.box(0, 0), 2), theme.TEXT)
