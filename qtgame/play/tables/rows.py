"""Laying cards out side by side."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.render import theme

_NARROWEST_CARD = 88


def clamp(value: float, least: float, most: float) -> int:
    return round(min(max(value, least), most))


def card_in_row(row: QRectF, index: int, count: int) -> QRectF:
    """Centred. A full hand is common, so cards get narrower before they overlap and hide each other's text."""
    whole = round(row.height() * theme.CARD_RATIO)
    width = min(max((row.width() + 4) // count - 4, _NARROWEST_CARD, whole * 2 // 3), whole)
    step = min(width + 10, (row.width() - width) / max(count - 1, 1))
    left = row.center().x() - (width + step * (count - 1)) / 2
    return QRectF(round(left + step * index), row.top(), width, row.height())
