"""Where everything on the table goes, for a size of view."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from qtgame.play.tables.rows import clamp
from qtgame.render import theme

_MARGIN = 12
_PROMPT = 44
_STOPS = 132


class Layout:
    def __init__(self, size: QSizeF, players: int, near: int) -> None:
        """`near` is the seat at the bottom. The others sit along the top, in their order of play."""
        self.near = near
        self._players = players
        width, height = size.width() - 2 * _MARGIN, size.height()
        self.air = air = min(max((height - 600) / 254, 0), 1)  # 0 in the smallest window, 1 from 1440×900 up
        gap = round(6 + 4 * air)
        card = clamp(height * 0.215, 136, 240)
        row = QRectF(_MARGIN, height - card - 10, width, card)
        self.stops = QRectF(row.left(), row.bottom() - 64, _STOPS, 64)
        self.hand_label = QRectF(row.left() + 4, row.top(), _STOPS, 20)
        self.hand = row.adjusted(_STOPS + 10, 0, 0, 0)
        self.prompt = QRectF(_MARGIN, row.top() - _PROMPT - gap, width, _PROMPT)
        own = clamp(94 + 52 * air + max(height - 854, 0) * 0.15, 94, 190)
        self.own = QRectF(_MARGIN, self.prompt.top() - own - gap, width, own)
        self._rivals = QRectF(_MARGIN, 10, width, round(70 + 22 * air))
        middle = QRectF(_MARGIN, self._rivals.bottom() + gap, width, self.own.top() - self._rivals.bottom() - 2 * gap)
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
        step = min((self._rivals.width() + 8) / (self._players - 1), 460)
        left = self._rivals.center().x() - (step * (self._players - 1) - 8) / 2
        place = (seat - self.near - 1) % self._players
        return QRectF(round(left + step * place), self._rivals.top(), int(step) - 8, self._rivals.height())

    def deck(self, deck: int) -> QRectF:
        top = self._piles.top() + self._piles.height() * (0.25 + deck / 2) - (self._pile.height() + 16) / 2
        return QRectF(self._piles.left(), round(top), self._pile.width(), self._pile.height())

    def pile(self, deck: int) -> QRectF:
        """The deck's discards, smaller, beside it."""
        beside = self.deck(deck)
        width = self._pile.width() * 2 // 3
        return QRectF(beside.right() + 6, beside.bottom() - width * 4 // 3, width, width * 4 // 3)

    def cards(self) -> QRectF:
        """A row for cards that lie in the middle."""
        height = min(self.centre.height() - 44, 280)
        return QRectF(
            self.centre.left() + 12, round(self.centre.center().y() - height / 2 + 10), self.centre.width() - 24, height
        )

    def balance(self) -> QRectF:
        return QRectF(self.centre.left() + 14, self.centre.bottom() - 30, self.centre.width() - 28, 21)

    def side(self, monsters: bool) -> QRectF:
        width = clamp(self.centre.width() * 0.225, 150, 260)
        left = self.centre.right() - width - 8 if monsters else self.centre.left() + 8
        return QRectF(left, self.centre.top() + 6, width, self.centre.height() - 42)

    def arena(self) -> QRectF:
        """Between the two sums."""
        left, right = self.side(False), self.side(True)
        height = min(left.height() - 6, 300)
        return QRectF(left.right() + 6, round(left.center().y() - height / 2), right.left() - left.right() - 12, height)
