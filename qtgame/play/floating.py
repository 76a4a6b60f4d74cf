"""Finds room for something that floats over the table."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget


def place_beside(widget: QWidget, beside: QRect, avoid: tuple[QRect, ...], gap: int = 6) -> QPoint:
    """Next to a rectangle of its parent, hiding as little of `avoid` as it can."""
    parent = widget.parentWidget()
    assert parent is not None
    width, height = widget.width(), widget.height()
    centred = beside.center() - widget.rect().center()
    above, below = beside.top() - height - gap, beside.bottom() + gap
    left, right = beside.left() - width - gap, beside.right() + gap
    corners = [(centred.x(), above), (right, centred.y()), (left, centred.y()), (centred.x(), below)]
    corners += [(x, y) for y in (above, below) for x in (left, right)]
    if len(avoid) > 2:  # much to keep in sight, so perhaps only a corner of the window is free
        corners += [(x, y) for y in (parent.height(), 0) for x in (parent.width(), 0)]
    places = [
        QRect(max(min(x, parent.width() - width - 4), 4), max(min(y, parent.height() - height - 4), 4), width, height)
        for x, y in corners
    ]

    def hidden(place: QRect) -> int:
        overlaps = [place.intersected(each) for each in (*[beside] * 8, *avoid)]
        return sum(each.width() * each.height() for each in overlaps)

    return min(places, key=hidden).topLeft()
