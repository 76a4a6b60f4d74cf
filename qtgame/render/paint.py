"""The strokes that faces are made of."""

from __future__ import annotations

import math
import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from qtgame.render import theme
from qtgame.render.icons import draw_icon
from qtgame.render.pictures import draw_picture

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Fill = str | QColor | QGradient | None

_AMOUNT_OR_WORD = re.compile(r"[+−]\d+ \S+|\S+")  # "+2 Glory" stays on one line

# Corners, the angle of the first, and the inner radius of a star.
_POLYGONS = {
    "triangle": (3, -90, 1.0),
    "square": (4, 45, 1.0),
    "diamond": (4, 0, 1.0),
    "star": (10, -90, 0.45),
    "hexagon": (6, 0, 1.0),
}


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: Fill,
    edge: str | QColor | None = None,
    width: float = 1.0,
    dashed: bool = False,
) -> None:
    """The edge lies inside the box."""
    painter.setBrush(QBrush() if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    if edge is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        painter.setPen(QPen(QColor(edge), width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        box = inset(box, width / 2)
    painter.drawRoundedRect(box, radius, radius)


def glow(painter: QPainter, box: QRectF, radius: float, colour: str, reach: int, strength: float) -> None:
    """A halo outside the box; in a dark colour, a shadow."""
    for step in range(reach):
        alpha = strength * (1 - step / reach) ** 2
        rounded(painter, inset(box, -step - 1), radius + step, None, theme.faded(colour, alpha))


def vertical(box: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def art(painter: QPainter, box: QRectF, radius: float, icon: str, tint: str, icon_box: QRectF) -> None:
    """An icon, lit from behind in a tint; or a picture, which fills the box."""
    light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.66)
    light.setColorAt(0, QColor(theme.mix(tint, "#ffffff", 0.2)))
    light.setColorAt(1, QColor(theme.mix(tint, theme.NIGHT, 0.62)))
    rounded(painter, box, radius, light)
    if draw_picture(painter, icon, box, radius):
        return
    drop = max(icon_box.height() / 40, 1)
    draw_icon(painter, icon, icon_box.translated(drop, drop), theme.NIGHT, 0.45)
    draw_icon(painter, icon, icon_box, theme.mix(tint, "#ffffff", 0.86))


def text_width(words: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(words)


def text(
    painter: QPainter, box: QRectF, words: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> float:
    """One line, shrunk to fit down to the smallest size, and only then cut short. Returns its width."""
    font = QFont(font)
    while text_width(words, font) > box.width() and font.pixelSize() > theme.SMALLEST:
        font.setPixelSize(font.pixelSize() - 1)
    words = QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, int(align) | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, words)
    return text_width(words, font)


def wrap(words: str, font: QFont, width: float) -> list[str]:
    """Break at spaces. Qt's own wrapping would also break inside "+1" and "Babos$"."""
    lines: list[str] = []
    pieces = [(piece, piece.split()) for piece in _AMOUNT_OR_WORD.findall(words)]
    for word in (each for piece, parts in pieces for each in ([piece] if text_width(piece, font) <= width else parts)):
        if lines and text_width(f"{lines[-1]} {word}", font) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def badge(painter: QPainter, box: QRectF, words: str, fill: str, colour: str) -> None:
    """A number on a coin."""
    radius = box.height() / 2
    shine = vertical(box, theme.mix(fill, "#ffffff", 0.12), theme.mix(fill, theme.NIGHT, 0.1))
    rounded(painter, box, radius, shine, theme.faded(theme.NIGHT, 0.75))
    text(painter, box, words, theme.font(box.height() * 0.62, bold=True), colour)


def emblem_path(seat: int) -> QPainterPath:
    """The seat's shape, one unit across and centred on the origin."""
    path = QPainterPath()
    shape = theme.EMBLEMS[seat]
    if shape == "circle":
        path.addEllipse(QPointF(), 0.46, 0.46)
        return path
    corners, start, inner = _POLYGONS[shape]
    points = []
    for index in range(corners):
        angle = math.radians(start + 360 * index / corners)
        radius = 0.58 * (inner if index % 2 else 1.0)
        points.append(QPointF(radius * math.cos(angle), radius * math.sin(angle) + (0.12 if corners == 3 else 0)))
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


def emblem(painter: QPainter, box: QRectF, seat: int) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.height())
    painter.fillPath(emblem_path(seat), QColor(theme.SEATS[seat]))
    painter.restore()
