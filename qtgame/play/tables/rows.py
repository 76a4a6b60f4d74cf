"""Laying things out in rows and columns."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from qtgame.render import theme

MARGIN = 12  # round the table
_PROMPT = 44
_NARROWEST_CARD = 88


def clamp(value: float, least: float, most: float) -> int:
    return round(min(max(value, least), most))


def airiness(height: float, tight: float, roomy: float) -> float:
    """How much of its padding a part can afford: 0 up to the `tight` height, and 1 from the `roomy` one."""
    return min(max((height - tight) / (roomy - tight), 0), 1)


def hand_row(size: QSizeF) -> QRectF:
    """Along the bottom of the table, as tall as a card."""
    card = clamp(size.height() * 0.215, 154, 250)
    return QRectF(MARGIN, size.height() - card - MARGIN, size.width() - 2 * MARGIN, card)


def prompt_over(row: QRectF, gap: float) -> QRectF:
    height = theme.reading(_PROMPT)
    return QRectF(row.left(), row.top() - height - gap, row.width(), height)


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
