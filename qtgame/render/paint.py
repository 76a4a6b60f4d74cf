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

WHITE, BLACK = "#ffffff", "#000000"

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


class Press(QPainter):
    """Paints for paper, where nothing casts a shadow. `cut` is set once any words have not fitted."""

    frugal = False
    cut = False
    _saved = 0

    def save(self) -> None:
        super().save()
        self._saved += 1

    def restore(self) -> None:
        self._saved -= 1
        super().restore()

    def __exit__(self, *error: object) -> None:
        """Ctrl+C may come in the middle of a face, and Qt would complain of the states that it left saved."""
        while self._saved:
            self.restore()
        self.end()


def saves_ink(painter: QPainter) -> bool:
    """Whether a face should be lines and words on white."""
    return isinstance(painter, Press) and painter.frugal


def note_cut(painter: QPainter) -> None:
    if isinstance(painter, Press):
        painter.cut = True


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
    if colour in (BLACK, theme.NIGHT):
        strength *= theme.SHADOW
    for step in range(0 if isinstance(painter, Press) else reach):
        alpha = strength * (1 - step / reach) ** 2
        rounded(painter, inset(box, -step - 1), radius + step, None, theme.faded(colour, alpha))


def vertical(box: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def art(painter: QPainter, box: QRectF, radius: float, icon: str, tint: str, icon_box: QRectF) -> None:
    """An icon, lit from behind in a tint; or a picture, which fills the box."""
    if saves_ink(painter):
        if draw_picture(painter, icon, box, radius):
            rounded(painter, box, radius, theme.faded(WHITE, 0.45))
        else:
            draw_icon(painter, icon, inset(icon_box, icon_box.height() * 0.08), tint)
        rounded(painter, box, radius, None, tint)
        return
    light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.66)
    light.setColorAt(0, QColor(theme.mix(tint, WHITE, 0.2)))
    light.setColorAt(1, QColor(theme.mix(tint, theme.NIGHT, 0.62)))
    rounded(painter, box, radius, light)
    if draw_picture(painter, icon, box, radius):
        return
    drop = max(icon_box.height() / 40, 1)
    draw_icon(painter, icon, icon_box.translated(drop, drop), theme.NIGHT, 0.45)
    draw_icon(painter, icon, icon_box, theme.mix(tint, WHITE, 0.86))


def text_width(words: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(words)


def text(
    painter: QPainter, box: QRectF, words: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> float:
    """One line, shrunk to fit down to the smallest size, and only then cut short. Returns its width."""
    font = QFont(font)
    while text_width(words, font) > box.width() and font.pixelSize() > theme.SMALLEST:
        font.setPixelSize(font.pixelSize() - 1)
    whole, words = words, QFontMetricsF(font).elidedText(words, Qt.TextElideMode.ElideRight, box.width() + 1)
    if words != whole:
        note_cut(painter)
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


def wrap_anywhere(words: str, font: QFont, width: float) -> list[str]:
    """As `wrap`, but a word that is wider than a line is broken too."""
    metrics, lines = QFontMetricsF(font), []
    for line in wrap(words, font, width):
        if metrics.horizontalAdvance(line) <= width:
            lines.append(line)
            continue
        lines.append("")
        for letter in line:
            if lines[-1] and metrics.horizontalAdvance(lines[-1] + letter) > width:
                lines.append("")
            lines[-1] += letter
    return lines


def paragraph(painter: QPainter, box: QRectF, words: str, font: QFont, colour: str) -> None:
    """Centred lines, in the largest size up to the font's at which they fit the box."""
    font = QFont(font)
    for size in range(font.pixelSize(), theme.SMALLEST - 1, -1):
        font.setPixelSize(size)
        lines, step = wrap(words, font, box.width()), size * 1.1
        if len(lines) * step <= box.height() and all(text_width(line, font) <= box.width() for line in lines):
            break
    else:
        lines = wrap_anywhere(words, font, box.width())
    if len(lines) * step > box.height():
        note_cut(painter)
    for index, line in enumerate(lines):
        middle = box.center() + QPointF(0, (index - (len(lines) - 1) / 2) * step)
        text(painter, around(middle, box.width(), step), line, font, colour)


def badge(painter: QPainter, box: QRectF, words: str, fill: str, colour: str) -> None:
    """A number on a coin."""
    radius = box.height() / 2
    shine = vertical(box, theme.mix(fill, WHITE, 0.12), theme.mix(fill, theme.NIGHT, 0.1))
    rounded(painter, box, radius, WHITE if saves_ink(painter) else shine, theme.faded(theme.NIGHT, 0.75))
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
