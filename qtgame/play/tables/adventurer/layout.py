"""Where the hand, the prompt and the parts of a fight go, for a size of view. Each game places the rest."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from qtgame.play.tables.rows import MARGIN, airiness, clamp, prompt_over
from qtgame.render import theme

_STOPS = 132


class Layout:
    def __init__(self, size: QSizeF, players: int, near: int) -> None:
        """`near` is the seat that is shown in full."""
        self.near = near
        self.players = players
        width, height = size.width() - 2 * MARGIN, size.height()
        self.air = air = airiness(height, 600, 854)  # 0 in the smallest window, 1 from 1440×900 up
        self.gap = gap = round(6 + 4 * air)
        card = clamp(height * 0.215, 136, 240)
        row = QRectF(MARGIN, height - card - 10, width, card)
        self.stops = QRectF(row.left(), row.bottom() - theme.reading(64), theme.reading(_STOPS), theme.reading(64))
        self.hand_label = QRectF(row.left() + 4, row.top(), theme.reading(_STOPS), 20)
        self.hand = row.adjusted(theme.reading(_STOPS) + 10, 0, 0, 0)
        self.prompt = prompt_over(row, gap)
        self.centre = QRectF()  # for a fight, or for cards that lie in the middle
        self.gear = QRectF()

    def panel(self, seat: int) -> QRectF:
        raise NotImplementedError

    def deck(self, deck: int) -> QRectF:
        raise NotImplementedError

    def pile(self, deck: int) -> QRectF:
        """The deck's discards."""
        raise NotImplementedError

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
