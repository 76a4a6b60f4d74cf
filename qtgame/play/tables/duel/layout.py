"""Where everything on the duel's table goes, for a size of view and a camera."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF

from qtgame.games.duel.board import CELL, DEPTH, WIDTH, advance
from qtgame.games.duel.state import RARITIES
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.rows import MARGIN, airiness, card_in_row, clamp, hand_row, prompt_over, take
from qtgame.render import paint, theme

_GAP = 8
_SLOT = 0.48  # a collector's slot, as a share of a cell's height
_RULER = 18  # the strip of row numbers
_HAND_LABEL = 86


class Layout:
    def __init__(self, size: QSizeF, camera: Camera, near: int) -> None:
        """`near` is the seat whose side is at the bottom."""
        self.near = near
        width, self.hand = size.width(), hand_row(size)
        self.prompt = prompt_over(self.hand, 10)
        self._sides = QRectF(MARGIN, 10, clamp(width * 0.25, 244, 320), self.prompt.top() - 20)
        room = QRectF(self._sides.right() + MARGIN, 10, 0, self._sides.height())
        room.setRight(width - MARGIN)
        rows = DEPTH + 2 * _SLOT
        tall = (room.height() - _GAP) / rows
        wide = min((room.width() - 2 * _RULER) / WIDTH, tall * 1.3)
        tall = min(tall, wide)
        self.window = (
            paint.around(room.center(), int(wide) * WIDTH + 2 * _RULER, round(tall * rows) + _GAP).toRect().toRectF()
        )
        self._cell = QSizeF(int(wide * camera.zoom), int(tall * camera.zoom))
        middle = self.window.center() + camera.pan
        self._grid = paint.around(middle, self._cell.width() * WIDTH, self._cell.height() * DEPTH).toRect().toRectF()
        self.token_size = self._cell - QSizeF(6, 6)
        self.card_size = QSizeF(round(self.hand.height() * theme.CARD_RATIO), self.hand.height())

    def _left(self, column: int) -> float:
        return self._grid.left() + (column if self.near == 0 else WIDTH - 1 - column) * self._cell.width()

    def cell(self, name: str) -> QRectF:
        cell = CELL[name]
        top = self._grid.top() + (DEPTH - 1 - advance(cell, self.near)) * self._cell.height()
        return paint.inset(QRectF(QPointF(self._left(cell % WIDTH), top), self._cell), 1)

    def token(self, name: str) -> QRectF:
        return paint.around(self.cell(name).center(), self.token_size.width(), self.token_size.height())

    def slot(self, seat: int, column: int) -> QRectF:
        height = round(self._cell.height() * _SLOT) - 4
        top = self._grid.bottom() + 3 if seat == self.near else self._grid.top() - 3 - height
        margin = round(self._cell.width() * 0.1)
        return QRectF(self._left(column) + margin, top, self._cell.width() - 2 * margin, height)

    def row_number(self, row: int) -> QRectF:
        cell = self.cell(f"a{row + 1}")
        return QRectF(max(self._grid.left() - _RULER, self.window.left()), cell.top(), _RULER, cell.height())

    def panel(self, seat: int) -> QRectF:
        height = min(int((self._sides.height() - 10) / 2), 320)
        top = self._sides.bottom() - height if seat == self.near else self._sides.top()
        return QRectF(self._sides.left(), top, self._sides.width(), height)

    def hand_label(self, count: int) -> QRectF | None:
        """None when the cards need its place."""
        box = QRectF(self.hand.left() + 6, self.hand.top(), _HAND_LABEL, 20)
        return None if count and self.hand_card(0, count).left() < box.right() else box

    def hand_card(self, index: int, count: int) -> QRectF:
        return card_in_row(self.hand, index, count)


class PanelRows:
    """The rows inside a player's panel, which loses its air, then its caption, as it gets shorter."""

    def __init__(self, box: QRectF) -> None:
        air = airiness(box.height(), 196, 290)
        pad = round(9 + 4 * air)
        inner = box.adjusted(12, pad, -12, -pad)
        squeeze = min(box.height() / 196, 1)
        self.heading = take(inner, (44 + 20 * air) * squeeze**2, 3 + 9 * air)
        self.health = take(inner, 26 * squeeze, 9 * air)
        self.babos = take(inner, 26 * squeeze, 5 + 3 * air)
        self.caption = take(inner, 18, 6) if air > 0.6 else None
        self._labels = QRectF(inner.left(), inner.bottom() - 14, inner.width(), 16)
        self._piles = QRectF(inner.left(), inner.top(), inner.width(), min(self._labels.top() - inner.top() - 3, 72))
        self._labels.moveTop(self._piles.bottom() + 3 + round(2 * air))

    def _part(self, strip: QRectF, rarity: int, gap: float) -> QRectF:
        step = (strip.width() + 6) / len(RARITIES)
        return QRectF(round(strip.left() + step * rarity - (6 - gap) / 2), strip.top(), int(step - gap), strip.height())

    def library(self, rarity: int) -> QRectF:
        return self._part(self._piles, rarity, 6)

    def library_label(self, rarity: int) -> QRectF:
        return self._part(self._labels, rarity, -2)
