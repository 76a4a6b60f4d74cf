"""Rooms, links, and the figures and marks that stand on them."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from qtgame.games.quest.dungeon import DOOR, HIDDEN, LOCKED, PASSAGE, WALL
from qtgame.play.tables.marks import emblem_coin
from qtgame.play.tables.quest.floors import paint_floor
from qtgame.play.tables.quest.room_plan import NAMED_FROM, RoomPlan, floor_of, plan_room
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon
from qtgame.render.pictures import draw_picture
from qtgame.system.language import tr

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
# Where arrows sit along a side, clear of its link, by how many there are.
_ARROW_PLACES = (-0.24, 0.24, -0.35, 0.35, -0.45, 0.45)


@dataclass(frozen=True)
class RoomFace(Face):
    """`arrows` has a side for each colour. The caption leaves a row for figures, or two if it is `crowded`."""

    name: str
    caption: str
    icon: str
    tint: str
    floor: str
    arrows: tuple[int, ...]
    vacant: bool
    crowded: bool = False
    bleed = 6

    def rim(self) -> str:
        return _STONE

    def plan(self, side: float) -> RoomPlan:
        return plan_room(self.name, self.caption, tr("Special rule"), side, 0 if self.vacant else 1 + self.crowded)

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, floor = box.width(), floor_of(box)
        if paint.saves_ink(painter):
            paint.art(
                painter, floor, 3, self.icon, theme.mix(self.tint, paint.WHITE, 0.3), paint.inset(box, side * 0.3)
            )
        else:
            self._floor(painter, box, floor)
        if isinstance(painter, paint.Press):
            self._every_word(painter, floor)
        else:
            plan = self.plan(side)
            self._name(painter, box, plan)
            self._caption(painter, box, plan)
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

    def _name(self, painter: QPainter, box: QRectF, plan: RoomPlan) -> None:
        floor, font = floor_of(box), theme.font(plan.name_size, serif=True)
        place = QRectF(floor.left() + 3, box.top() + plan.name_top, floor.width() - 6, plan.name_size + 2)
        for line in plan.name:
            paint.text(painter, place.translated(0, 1), line, font, theme.NIGHT)
            paint.text(painter, place, line, font, theme.TEXT)
            place.translate(0, plan.name_size + 1)

    def _caption(self, painter: QPainter, box: QRectF, plan: RoomPlan) -> None:
        floor, font, step = floor_of(box), theme.font(plan.caption_size), plan.caption_size + 1
        if plan.caption:
            width = min(max(paint.text_width(line, font) for line in plan.caption) + 12, floor.width() - 2)
            pill = QRectF(
                box.center().x() - width / 2, box.top() + plan.free_bottom, width, step * len(plan.caption) + 5
            )
            paint.rounded(painter, pill, 8, theme.faded(theme.NIGHT, 0.66))
            for index, line in enumerate(plan.caption):
                paint.text(
                    painter, QRectF(pill.left(), pill.top() + 2 + step * index, width, step), line, font, theme.TEXT
                )
        if plan.abridged:  # on the wall, where it hides no word
            mark = paint.around(QPointF(box.right() - 3, floor.bottom() - 13), 13)
            paint.rounded(painter, mark, 6.5, theme.PAPER, theme.NIGHT)
            paint.text(painter, mark, "i", theme.font(theme.SMALLEST, bold=True), theme.INK)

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
        worded = bool(self.cost) and side >= NAMED_FROM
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
        emblem_coin(painter, _corner(box, 0.38, 11), self.seat, theme.NIGHT, 0.22)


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
        emblem_coin(painter, mark, self.colour, theme.NIGHT, 0.18)
        if side >= 22:
            coin = _corner(box, 0.44, 17 if side >= 30 else 15)
            paint.badge(painter, coin, str(self.level), "#8a3f86" if self.enhanced else theme.INK, "#ffffff")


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
