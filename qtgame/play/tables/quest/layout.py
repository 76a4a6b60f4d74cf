"""Where everything on the table goes, for a size of view."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from qtgame.play.tables.adventurer.layout import Layout
from qtgame.play.tables.rows import MARGIN, clamp

DICE_TOTAL = 32  # the least width of the words beside a row of dice
_DIE_STEP = 23
_BAR = 30  # under the map, for its buttons and the colours


class QuestLayout(Layout):
    def __init__(self, size: QSizeF, players: int, near: int) -> None:
        super().__init__(size, players, near)
        self.column = QRectF(MARGIN, 10, clamp(size.width() * 0.215, 228, 290), self.prompt.top() - self.gap - 10)
        self._rival = clamp((self.column.height() - 300) / 3, 58, 88)
        rivals = (self._rival + self.gap) * (players - 1)
        self.own = QRectF(self.column.left(), 10, self.column.width(), min(self.column.height() - rivals, 380))
        self.gear = self.own.adjusted(6, round(self.own.height() * 0.52), -6, -4)
        left = self.column.right() + MARGIN
        self.bar = QRectF(left, self.column.bottom() - _BAR, size.width() - MARGIN - left, _BAR)
        # No wider than a fight's panel, or slivers of rooms would show beside that.
        self.map = QRectF(left, 0, self.bar.width(), self.bar.top() - 4)
        self._pile = int((self.hand.height() - 8) / 3)
        self._piles = self.hand.right() - 2 * round(self._pile * 0.76) - 4
        self.hand.setRight(self._piles - 8)
        height = clamp(self.map.height() * 0.47, 236, 340)
        self.centre = QRectF(self.bar.left(), self.map.bottom() - height, self.bar.width(), height)

    def panel(self, seat: int) -> QRectF:
        if seat == self.near:
            return self.own
        place = (seat - self.near - 1) % self.players
        top = self.own.bottom() + self.gap + (self._rival + self.gap) * place
        return QRectF(self.column.left(), top, self.column.width(), self._rival)

    def deck(self, deck: int) -> QRectF:
        return QRectF(self._piles, self.hand.top() + (self._pile + 4) * deck, round(self._pile * 0.76), self._pile)

    def pile(self, deck: int) -> QRectF:
        return self.deck(deck).translated(self.deck(deck).width() + 4, 0)

    def side(self, monsters: bool) -> QRectF:
        """Its sum. The dice go under it."""
        return super().side(monsters).adjusted(0, 0, 0, -34)

    def dice(self, monsters: bool, count: int) -> QRectF:
        """Under the side's sum, with their total. A great many reach on towards the middle."""
        side = self.side(monsters)
        width = min(max(side.width() - 12, DICE_TOTAL + count * _DIE_STEP), self.centre.width() / 2 - 24)
        return QRectF(side.right() - 6 - width if monsters else side.left() + 6, side.bottom() + 2, width, 28)

    def arena(self) -> QRectF:
        return super().arena().adjusted(0, 0, 0, 12)
