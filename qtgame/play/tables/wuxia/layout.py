"""Where everything on Wuxia's table goes, for a size of view and a camera."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF

from qtgame.games.wuxia.grid import Grid
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.rows import MARGIN, clamp, hand_row, prompt_over, take
from qtgame.render import paint, theme

_GAP = 10
_TITLE = 34  # the strip above the Scene
_RULER = 18
_POUCH = 150
_TALLEST_SHEET = 372


class Layout:
    def __init__(self, size: QSizeF, camera: Camera, players: int, grid: Grid, near: int) -> None:
        """`near` is the edge of the Scene that is at the bottom."""
        self.near = near
        self._grid = grid
        width, row = size.width(), hand_row(size)
        self.card = QRectF(0, 0, round(row.height() * theme.CARD_RATIO), row.height())
        self.pouch = QRectF(row.left(), row.top(), _POUCH, row.height())
        self.hand = row.adjusted(_POUCH + _GAP, 0, 0, 0)
        self.prompt = prompt_over(row, _GAP)
        tall, side = self.prompt.top() - 2 * _GAP, clamp(width * 0.235, 236, 340)
        left, right = QRectF(MARGIN, _GAP, side, tall), QRectF(width - MARGIN - side, _GAP, side, tall)
        self.centre = QRectF(left.right() + _GAP, _GAP, right.left() - left.right() - 2 * _GAP, tall)
        brief = clamp((tall - 270) / (players - 1) - 6, 48, 64)
        self.sheet = take(left, min(tall - (players - 1) * (brief + 6), _TALLEST_SHEET), 6)
        self.rivals = [take(left, brief, 6) for _ in range(players - 1)]
        # What the Scene displaces goes under the monasteries, if the window is tall enough.
        self.spare_score = take(left, min(left.height(), 240), 6) if left.height() >= 180 else None
        self.spare_decks = take(left, min(left.height(), 84)) if left.height() >= 54 else None
        self.upper = take(right, clamp(tall * 0.52, 244, 400), _GAP)
        self.lower = right
        self._lay_scene(camera)

    def _lay_scene(self, camera: Camera) -> None:
        self.title = QRectF(self.centre.left() + 14, self.centre.top() + 2, self.centre.width() - 28, _TITLE - 2)
        self.window = self.centre.adjusted(2, _TITLE, -2, -2)
        room = self.window.adjusted(_RULER, 0, -_RULER, -_RULER)
        self._side = int(min(room.width(), room.height()) / self._grid.size * camera.zoom)
        self._cells = paint.around(room.center() + camera.pan, self._side * self._grid.size).toRect().toRectF()
        self.fighter_size = QSizeF(1, 1) * round(self._side * 0.76)

    def cell(self, cell: int) -> QRectF:
        size = self._grid.size
        row, column = divmod(self._grid.turned(cell, -self.near), size)
        corner = self._cells.topLeft() + QPointF(column, size - 1 - row) * self._side
        return paint.inset(QRectF(corner, QSizeF(self._side, self._side)), 1)

    def fighter(self, cell: int) -> QRectF:
        return paint.around(self.cell(cell).center(), self.fighter_size.width())

    def rulers(self) -> list[tuple[str, QRectF]]:
        """The letters and numbers, along the bottom and the left. They swap sides when the Scene is turned."""
        grid, sideways = self._grid, self.near % 2
        top, left = min(self._cells.bottom(), self.window.bottom() - _RULER), self._cells.left() - _RULER
        marks = []
        for place in range(grid.size):
            low, aside = grid.turned(place, self.near), grid.turned(place * grid.size, self.near)
            marks.append((grid.names[low][sideways], QRectF(self.cell(low).left(), top, self._side, _RULER)))
            beside = QRectF(max(left, self.window.left()), self.cell(aside).top(), _RULER, self._side)
            marks.append((grid.names[aside][1 - sideways], beside))
        return marks
