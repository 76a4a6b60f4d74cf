"""Where everything on the table goes, for a size of view."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from qtgame.play.tables.adventurer.layout import Layout
from qtgame.play.tables.rows import MARGIN, clamp
from qtgame.render import theme


class MunchkinLayout(Layout):
    def __init__(self, size: QSizeF, players: int, near: int) -> None:
        """`near` is the seat at the bottom. The others sit along the top, in their order of play."""
        super().__init__(size, players, near)
        width, height, air, gap = self.prompt.width(), size.height(), self.air, self.gap
        own = clamp(94 + 52 * air + max(height - 854, 0) * 0.15, 94, 190)
        self.own = QRectF(MARGIN, self.prompt.top() - own - gap, width, own)
        self._rivals = QRectF(MARGIN, 10, width, round(70 + 22 * air))
        middle = QRectF(MARGIN, self._rivals.bottom() + gap, width, self.own.top() - self._rivals.bottom() - 2 * gap)
        pile = clamp((middle.height() - 48) / 2 * theme.CARD_RATIO, 52, 70 + 6 * air)
        self._pile = QSizeF(pile, round(pile / theme.CARD_RATIO))
        self._piles = QRectF(middle.left(), middle.top(), pile + pile * 2 // 3 + 6, middle.height())
        self.centre = middle.adjusted(self._piles.width() + 12, 0, 0, 0)
        self.character = QRectF(self.own.left(), self.own.top(), clamp(width * 0.235, 196, 280), own)
        self.best = QRectF(self.own.right() - 84, self.own.center().y() - 20, 74, 42)
        self.gear = QRectF(self.character.right(), self.own.top() + 3, 0, own - 6)
        self.gear.setRight(self.best.left() - 6)

    def panel(self, seat: int) -> QRectF:
        if seat == self.near:
            return self.character
        step = min((self._rivals.width() + 8) / (self.players - 1), 460)
        left = self._rivals.center().x() - (step * (self.players - 1) - 8) / 2
        place = (seat - self.near - 1) % self.players
        return QRectF(round(left + step * place), self._rivals.top(), int(step) - 8, self._rivals.height())

    def deck(self, deck: int) -> QRectF:
        top = self._piles.top() + self._piles.height() * (0.25 + deck / 2) - (self._pile.height() + 16) / 2
        return QRectF(self._piles.left(), round(top), self._pile.width(), self._pile.height())

    def pile(self, deck: int) -> QRectF:
        """The deck's discards, smaller, beside it."""
        beside = self.deck(deck)
        width = self._pile.width() * 2 // 3
        return QRectF(beside.right() + 6, beside.bottom() - width * 4 // 3, width, width * 4 // 3)
