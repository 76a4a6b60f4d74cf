"""Rooms, links, and the figures and marks that stand on them."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from qtgame.games.quest.dungeon import DOOR, HIDDEN, LOCKED, PASSAGE, WALL
from qtgame.play.tables.quest.floors import paint_floor
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon
from qtgame.render.pictures import draw_picture

_STONE = "#2b2926"
_WOOD = "#4a341d"
_MONSTER = "#7d2428"
LINK_ICONS = {
    PASSAGE: ("dungeon-gate", "#cbbda6"),
    DOOR: ("wooden-door", "#d99c55"),
    LOCKED: ("padlock", theme.GILT),
    HIDDEN: ("secret-door", "#c3b8ff"),
    WALL: ("brick-wall", "#9a958b"),
}
_NAMED_FROM, _CAPTIONED_FROM = 72, 98  # a room's width
# Where arrows sit along a side, clear of its link, by how many there are.
_ARROW_PLACES = (-0.24, 0.24, -0.35, 0.35, -0.45, 0.45)


@dataclass(frozen=True)
class RoomFace(Face):
    """`arrows` has a side for each colour. The caption of a `vacant` room may take more lines."""

    name: str
    caption: str
    icon: str
    tint: str
    floor: str
    arrows: tuple[int, ...]
    vacant: bool
    bleed = 6

    def rim(self) -> str:
        return _STONE

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        floor = paint.inset(box, max(side * 0.055, 3))
        if paint.saves_ink(painter):
            paint.art(
                painter, floor, 3, self.icon, theme.mix(self.tint, paint.WHITE, 0.3), paint.inset(box, side * 0.3)
            )
        else:
            self._floor(painter, box, floor)
        if isinstance(painter, paint.Press):
            self._every_word(painter, floor)
        elif side >= _NAMED_FROM:
            self._name(painter, floor)
            if side >= _CAPTIONED_FROM and self.caption:
                self._caption(painter, floor)
        self._arrows(painter, box)

    def _floor(self, painter: QPainter, box: QRectF, floor: QRectF) -> None:
        side = box.width()
        paint.glow(painter, box, theme.CORNER, "#000000", self.bleed, 0.55)
        paint.rounded(painter, box, theme.CORNER, _STONE, theme.mix(_STONE, "#ffffff", 0.1))
        light = QRadialGradient(box.center(), side * 0.68)
        light.setColorAt(0, QColor(theme.mix(self.tint, "#ffffff", 0.1)))
        light.setColorAt(1, QColor(theme.mix(self.tint, theme.NIGHT, 0.45)))
        paint.rounded(painter, floor, 3, light)
        if draw_picture(painter, self.icon, floor, 3):
            paint.rounded(painter, floor, 3, theme.faded(theme.NIGHT, 0.3))  # so that the name can be read over it
        else:
            paint_floor(painter, floor, self.floor)
            draw_icon(painter, self.icon, paint.inset(box, side * 0.2), theme.mix(self.tint, "#ffffff", 0.7), 0.36)

    def _every_word(self, painter: QPainter, floor: QRectF) -> None:
        """Paper has no tips to tell the rest."""
        side, frugal = floor.width(), paint.saves_ink(painter)
        inner, ink = paint.inset(floor, side * 0.045), theme.INK if frugal else theme.TEXT
        title = QRectF(inner.left(), inner.top(), inner.width(), side * 0.16)
        paint.paragraph(painter, title, self.name, theme.font(side * 0.085, serif=True), ink)
        if self.caption:
            font, rim = theme.font(side * 0.047), side * 0.02
            lines = paint.wrap_anywhere(self.caption, font, inner.width() - 2 * rim)
            height = min(len(lines) * font.pixelSize() * 1.15 + 2 * rim, side * 0.7)
            pill = QRectF(inner.left(), inner.bottom() - height, inner.width(), height)
            paint.rounded(painter, pill, 8, theme.faded(*((paint.WHITE, 0.9) if frugal else (theme.NIGHT, 0.66))))
            paint.paragraph(painter, paint.inset(pill, rim), self.caption, font, ink)

    def _name(self, painter: QPainter, floor: QRectF) -> None:
        font = theme.font(min(floor.width() * 0.112, 22), serif=True)
        place = QRectF(floor.left() + 3, floor.top() + floor.height() * 0.045, floor.width() - 6, font.pixelSize() + 2)
        smallest = theme.font(theme.SMALLEST, serif=True)
        first, *rest = paint.wrap(self.name, smallest, place.width()) or [""]
        for line in filter(None, (first, " ".join(rest))):
            paint.text(painter, place.translated(0, 1), line, smallest if rest else font, theme.NIGHT)
            paint.text(painter, place, line, smallest if rest else font, theme.TEXT)
            place.translate(0, theme.SMALLEST + 1)

    def _caption(self, painter: QPainter, floor: QRectF) -> None:
        font = theme.font(min(floor.width() * 0.08, 15))
        whole, last = paint.wrap(self.caption, font, floor.width() - 12), 3 if self.vacant else 1
        lines, step = list(filter(None, (*whole[:last], " ".join(whole[last:])))), font.pixelSize() + 1
        width = min(max(paint.text_width(line, font) for line in lines) + 12, floor.width() - 4)
        height = step * len(lines) + 5
        pill = QRectF(floor.center().x() - width / 2, floor.bottom() - height - floor.height() * 0.045, width, height)
        paint.rounded(painter, pill, 8, theme.faded(theme.NIGHT, 0.66))
        for index, line in enumerate(lines):
            place = QRectF(pill.left() + 3, pill.top() + 2 + step * index, pill.width() - 6, step)
            paint.text(painter, place, line, font, theme.TEXT)

    def _arrows(self, painter: QPainter, box: QRectF) -> None:
        size = max(box.width() * 0.04, 3)
        for colour, side in enumerate(self.arrows):
            along = _ARROW_PLACES[self.arrows[:colour].count(side)] * box.width()
            painter.save()
            painter.translate(box.center())
            painter.rotate(90 * side)
            painter.translate(along, -box.height() / 2)
            painter.setPen(QPen(QColor(theme.NIGHT), 1, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(theme.SEATS[colour]))
            painter.drawPolygon(QPolygonF([QPointF(0, 0), QPointF(size, size * 1.7), QPointF(-size, size * 1.7)]))
            if isinstance(painter, paint.Press):  # the printer may have no colours
                painter.translate(0, size * 1.13)
                painter.rotate(-90 * side)
                painter.scale(size * 0.8, size * 0.8)
                painter.fillPath(paint.emblem_path(colour), QColor(theme.NIGHT))
            painter.restore()


@dataclass(frozen=True)
class LinkFace(Face):
    kind: str
    bleed = 2

    def paint(self, painter: QPainter, box: QRectF) -> None:
        icon, colour = LINK_ICONS[self.kind]
        if self.kind == WALL:
            paint.rounded(painter, box, 3, "#4b4842", theme.NIGHT)
        elif self.kind == PASSAGE:
            paint.rounded(painter, box, 3, "#74695a", theme.faded(theme.NIGHT, 0.6))
        else:
            paint.rounded(painter, box, 4, "#2f2a45" if self.kind == HIDDEN else _WOOD, theme.NIGHT)
            draw_icon(painter, icon, paint.inset(box, box.width() * 0.1), colour)


@dataclass(frozen=True)
class FrontierFace(Face):
    """Empty space behind a passable link. It is lit, and says what it costs, if it can be explored now."""

    title: str
    cost: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, colour = box.width(), theme.LEGAL if self.cost else theme.LINE
        paint.rounded(painter, box, theme.CORNER, theme.faded(colour, 0.08), colour, 1.5, dashed=True)
        worded = bool(self.cost) and side >= _NAMED_FROM
        torch = paint.around(box.center() - QPointF(0, side * 0.15 * worded), side * 0.3)
        draw_icon(painter, "torch", torch, colour, 1 if self.cost else 0.6)
        if worded:
            line = QRectF(4, side * 0.54, side - 8, side * 0.16)
            paint.text(painter, line, self.title, theme.font(side * 0.115, serif=True), colour)
            paint.text(painter, line.translated(0, side * 0.16), self.cost, theme.font(side * 0.095), colour)


def _corner(box: QRectF, share: float, least: float) -> QRectF:
    side = max(box.width() * share, least)
    return QRectF(box.right() - side + 4, box.bottom() - side + 4, side, side)


@dataclass(frozen=True)
class HeroFace(Face):
    seat: int
    icon: str
    active: bool
    bleed = 7
    circular = True

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, colour = box.width() / 2, theme.SEATS[self.seat]
        paint.glow(painter, box, radius, theme.GOLD if self.active else "#000000", self.bleed, 0.7)
        paint.art(painter, box, radius, self.icon, theme.mix(colour, theme.NIGHT, 0.2), paint.inset(box, radius * 0.34))
        paint.rounded(painter, box, radius, None, theme.GOLD if self.active else theme.PAPER, 2)
        coin = _corner(box, 0.38, 11)
        paint.rounded(painter, coin, coin.width() / 2, theme.NIGHT)
        paint.emblem(painter, paint.inset(coin, coin.width() * 0.22), self.seat)


@dataclass(frozen=True)
class MonsterFace(Face):
    icon: str
    colour: int
    level: int
    enhanced: bool
    bleed = 6

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        paint.glow(painter, box, 6, "#000000", self.bleed, 0.7)
        paint.art(painter, box, 6, self.icon, _MONSTER, paint.inset(box, side * 0.13))
        paint.rounded(painter, box, 6, None, theme.SEATS[self.colour], 2)
        mark = QRectF(-3, -3, max(side * 0.3, 9), max(side * 0.3, 9))
        paint.rounded(painter, mark, mark.width() / 2, theme.NIGHT)
        paint.emblem(painter, paint.inset(mark, mark.width() * 0.18), self.colour)
        if side >= 22:
            paint.badge(
                painter, _corner(box, 0.44, 17), str(self.level), "#8a3f86" if self.enhanced else theme.INK, "#ffffff"
            )


@dataclass(frozen=True)
class CoinFace(Face):
    words: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.badge(painter, box, self.words, theme.on_piece(self.colour), theme.INK)


@dataclass(frozen=True)
class TagFace(Face):
    """An icon and perhaps a figure, on a dark pill."""

    icon: str
    words: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, colour = box.height(), theme.on_piece(self.colour)
        paint.rounded(painter, box, side / 2, theme.NIGHT, theme.faded(colour, 0.7))
        draw_icon(painter, self.icon, paint.inset(QRectF(1 if self.words else 0, 0, side, side), 3), colour)
        paint.text(painter, box.adjusted(side - 2, 0, -3, 0), self.words, theme.font(side * 0.66, bold=True), colour)

    def width(self, height: float) -> int:
        words = paint.text_width(self.words, theme.font(height * 0.66, bold=True))
        return round(height + words + 4 * bool(self.words))


@dataclass(frozen=True)
class ColourFace(Face):
    """A face of the colour die."""

    colour: int

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(
            painter,
            box,
            box.width() / 5,
            theme.mix(theme.SEATS[self.colour], theme.NIGHT, 0.72),
            theme.SEATS[self.colour],
            1.5,
        )
        paint.emblem(painter, paint.inset(box, box.width() * 0.26), self.colour)


@dataclass(frozen=True)
class GaugeFace(Face):
    """So many icons lit, out of so many."""

    icon: str
    colour: str
    lit: int
    most: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        step = min(side + 3, (box.width() - side) / max(self.most - 1, 1))
        for index in range(self.most):
            draw_icon(
                painter, self.icon, QRectF(step * index, 0, side, side), self.colour if index < self.lit else theme.LINE
            )
