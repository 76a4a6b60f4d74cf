"""What a page has besides its pieces: cut marks and a caption."""

from __future__ import annotations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtgame.render import paint, theme
from qtgame.render.printing.pieces import UNITS, Size

_ARM = 2  # how far a corner's cross runs along the piece's edge
_GAP, _TICK = 0.5, 5  # where a mark in the margin starts and ends, from the outermost ink
_LINE, _HALO = 0.15, 0.55
_CAPTION = 3.5
_GREY = "#666666"


def _stroke(painter: QPainter, lines: list[QLineF], colour: str, width: float) -> None:
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(lines)


def _inked(places: list[QRectF], bleed: float) -> QRectF:
    bounds = QRectF()
    for place in places:
        bounds |= place
    return paint.inset(bounds, -bleed)


def cut_marks(painter: QPainter, places: list[QRectF], bleed: float) -> None:
    """Marks in the margins go with the first cuts, so every corner has a cross too, which shows on any colour."""
    corners = {
        (round(x, 4), round(y, 4))
        for place in places
        for x in (place.left(), place.right())
        for y in (place.top(), place.bottom())
    }
    reach = max(_ARM, bleed - _GAP)
    crosses = [
        QLineF(QPointF(*corner) - arm, QPointF(*corner) + arm)
        for corner in sorted(corners)
        for arm in (QPointF(reach, 0), QPointF(0, reach))
    ]
    near, far = (paint.inset(_inked(places, bleed), -by) for by in (_GAP, _TICK))
    ticks = []
    for x in sorted({x for x, _ in corners}):
        ticks += [QLineF(x, far.top(), x, near.top()), QLineF(x, near.bottom(), x, far.bottom())]
    for y in sorted({y for _, y in corners}):
        ticks += [QLineF(far.left(), y, near.left(), y), QLineF(near.right(), y, far.right(), y)]
    _stroke(painter, crosses, paint.WHITE, _HALO)
    _stroke(painter, crosses + ticks, paint.BLACK, _LINE)


def caption(painter: QPainter, paper: Size, first: QRectF, bleed: float, words: str) -> None:
    """Beyond the marks, in the top margin or the left one, whichever is wider. `first` is the top left piece."""
    sideways = first.left() > first.top()
    length, margin = (paper[1], first.left()) if sideways else (paper[0], first.top())
    painter.save()
    if sideways:
        painter.translate(0, paper[1])
        painter.rotate(-90)
    painter.scale(1 / UNITS, 1 / UNITS)
    top = margin - bleed - _TICK - _CAPTION
    line = QRectF(*(each * UNITS for each in (20, top, length - 40, _CAPTION)))
    paint.text(painter, line, words, theme.font(theme.SMALLEST), _GREY)
    painter.restore()
