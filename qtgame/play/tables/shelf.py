"""Cards as widgets, for dialogs: rows of them to look at or to tick."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QScrollArea, QWidget

from qtgame.play.narrator import stacked
from qtgame.play.tables.marks import RingFace
from qtgame.play.widgets import label
from qtgame.render import theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import LabelFace, pixmap

_MARGIN = RingFace.bleed
_CAPTION = 14


class CardButton(QAbstractButton):
    def __init__(self, face: CardFace, caption: str, width: int) -> None:
        super().__init__()
        self._face, self._caption = face, caption
        self._size = width, round(width / theme.CARD_RATIO)
        self.setFixedSize(QSize(*self._size) + QSize(2 * _MARGIN, 2 * _MARGIN + theme.reading(_CAPTION)))
        self.setAccessibleName(face.name)
        self.setToolTip(stacked(f"<b>{escape(face.name)}</b>", escape(face.text)))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, edge = self.devicePixelRatioF(), _MARGIN - self._face.bleed
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isChecked() or not self.isCheckable() else 0.72)
            painter.drawPixmap(edge, edge, pixmap(self._face, *self._size, ratio))
            painter.setOpacity(1)
            if self.isChecked():
                painter.drawPixmap(0, 0, pixmap(RingFace(theme.GOLD, "picked"), *self._size, ratio))
            if self.hasFocus():
                painter.drawPixmap(0, 0, pixmap(RingFace(theme.TEXT, "cursor"), *self._size, ratio))
            caption, height = LabelFace(self._caption, size=theme.reading(theme.LABEL)), theme.reading(_CAPTION)
            painter.drawPixmap(0, self.height() - height - 3, pixmap(caption, self.width(), height + 2, ratio))


class Shelf(QScrollArea):
    """Cards in rows that scroll. Each is given as a key, its face and a caption."""

    changed = Signal()

    def __init__(self, name: str, columns: int, rows: int, width: int = 104) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        self._columns, self._width = columns, width
        self.cards: dict[Hashable, CardButton] = {}
        self._height = rows * (round(width / theme.CARD_RATIO) + 2 * _MARGIN + theme.reading(_CAPTION))
        self.setFixedWidth(columns * (width + 2 * _MARGIN) + 12)

    def stock(
        self, cards: Sequence[tuple[Hashable, CardFace, str]], ticked: Iterable[Hashable] | None, empty: str
    ) -> None:
        """With None for `ticked` they are only shown."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        chosen = set(ticked or ())
        self.cards = {}
        for place, (key, face, caption) in enumerate(sorted(cards, key=lambda each: each[0] not in chosen)):
            card = self.cards[key] = CardButton(face, caption, self._width)
            card.setCheckable(ticked is not None)
            card.setChecked(key in chosen)
            card.setFocusPolicy(Qt.FocusPolicy.NoFocus if ticked is None else Qt.FocusPolicy.TabFocus)
            card.setCursor(Qt.CursorShape.ArrowCursor if ticked is None else Qt.CursorShape.PointingHandCursor)
            card.toggled.connect(self.changed)
            grid.addWidget(card, *divmod(place, self._columns))
        if not cards:
            grid.addWidget(label(empty, "muted"))
        self.setFixedHeight(self._height if cards else theme.reading(24))
        page = QWidget()
        page.setLayout(grid)
        self.setWidget(page)
        page.setAutoFillBackground(False)

    def ticked(self) -> list[Hashable]:
        return [key for key, card in self.cards.items() if card.isChecked()]
