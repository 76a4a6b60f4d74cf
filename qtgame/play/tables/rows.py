"""Laying things out in rows and columns."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.render import theme

_NARROWEST_CARD = 88


def clamp(value: float, least: float, most: float) -> int:
    return round(min(max(value, least), most))


def split(strip: QRectF, index: int, count: int, gap: float) -> QRectF:
    """One of equal parts, side by side."""
    step = (strip.width() + gap) / count
    return QRectF(round(strip.left() + step * index), strip.top(), int(step - gap), strip.height())


def take(box: QRectF, height: float, gap: float = 0) -> QRectF:
    """Cut a strip off the top of the box."""
    strip = QRectF(box.left(), box.top(), box.width(), round(height))
    box.setTop(strip.bottom() + round(gap))
    return strip


def card_in_row(row: QRectF, index: int, count: int) -> QRectF:
    """Centred. A full hand is common, so cards get narrower before they overlap and hide each other's text."""
    whole = round(row.height() * theme.CARD_RATIO)
    width = min(max((row.width() + 4) // count - 4, _NARROWEST_CARD, whole * 2 // 3), whole)
    step = min(width + 10, (row.width() - width) / max(count - 1, 1))
    left = row.center().x() - (width + step * (count - 1)) / 2
    return QRectF(round(left + step * index), row.top(), width, row.height())
