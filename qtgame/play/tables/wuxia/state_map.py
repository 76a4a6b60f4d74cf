"""The state map: villages, roads and flags. The spots are ("village", id)."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from qtgame.effects.terms import NOBODY
from qtgame.games.packs import Card
from qtgame.play.tables.stage import GROUND, Stage
from qtgame.play.tables.wuxia.scene_faces import PlateFace
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint, theme
from qtgame.render.faces import Face, IconFace
from qtgame.render.icons import draw_icon
from qtgame.system.language import tr

Place = tuple[float, float]  # from the west and from the south, where villages run from 0 to 100

SITES: dict[str, Place] = {"south": (50, -8), "west": (-8, 50), "north": (50, 108), "east": (108, 50)}
_RIM = 16  # in the same units
_TITLE = 28
_NAMED_FROM = 400  # the width at which there is room for the villages' names


def place_of(village: Card) -> Place:
    return float(village.figures["x"]), float(village.figures["y"])


def _land(box: QRectF) -> QRectF:
    return box.adjusted(6, _TITLE, -6, -6)


def point_on(box: QRectF, place: Place) -> QPointF:
    land, whole = _land(box), 100 + 2 * _RIM
    return land.bottomLeft() + QPointF((place[0] + _RIM) * land.width(), -(place[1] + _RIM) * land.height()) / whole


def place_at(box: QRectF, point: QPointF) -> Place:
    land, whole = _land(box), 100 + 2 * _RIM
    east, north = point.x() - land.left(), land.bottom() - point.y()
    return east * whole / land.width() - _RIM, north * whole / land.height() - _RIM


@dataclass(frozen=True)
class MapFace(Face):
    title: str
    counts: tuple[int, ...]  # of villages, by seat
    roads: tuple[tuple[Place, Place], ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        frugal = paint.saves_ink(painter)
        if not frugal:
            paint.rounded(painter, box, theme.CORNER, theme.PANEL, theme.LINE)
        strip = QRectF(12, 2, box.width() - 24, _TITLE - 2)
        for seat, count in reversed(list(enumerate(self.counts))):
            width = paint.text(painter, strip, str(count), theme.font(13, bold=True), theme.TEXT, paint.RIGHT)
            paint.emblem(painter, paint.around(QPointF(strip.right() - width - 8, strip.center().y()), 9), seat)
            strip.setRight(strip.right() - width - 19)
        paint.text(
            painter, strip, self.title, theme.font(15, serif=True), theme.INK if frugal else theme.TEXT, paint.LEFT
        )
        land = _land(box)
        if frugal:
            paint.rounded(painter, land, 6, None, theme.MUTED)
        else:
            paint.rounded(painter, land, 6, paint.vertical(land, "#34452f", "#263324"))
        river = QPainterPath(point_on(box, (-_RIM, 22)))
        river.cubicTo(point_on(box, (30, 18)), point_on(box, (45, 88)), point_on(box, (100 + _RIM, 74)))
        painter.setClipRect(land)
        painter.strokePath(river, QPen(theme.faded("#3f7ba3", 0.15 if frugal else 0.45), land.width() / 32))
        painter.setPen(
            QPen(
                theme.faded(theme.INK if frugal else theme.PAPER, 0.4), max(land.width() / 220, 1), Qt.PenStyle.DashLine
            )
        )
        for start, end in self.roads:
            painter.drawLine(point_on(box, start), point_on(box, end))


@dataclass(frozen=True)
class VillageFace(Face):
    icon: str
    seat: int
    bleed = 8
    circular = True

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, owned = box.width(), self.seat != NOBODY
        colour = theme.SEATS[self.seat] if owned else "#a39f8d"
        paint.rounded(painter, box, side / 2, "#1c231b", colour if owned else "#6b6f5e", 2 if owned else 1)
        draw_icon(painter, self.icon, paint.inset(box, side * 0.19), colour)
        if owned:
            flag = paint.around(box.topRight() + QPointF(-1, 1), min(side * 0.5, 16))
            draw_icon(painter, "flying-flag", flag, colour)
            paint.emblem(painter, paint.around(box.bottomRight() - QPointF(2, 2), min(side * 0.36, 12)), self.seat)


def draw_map(stage: Stage, box: QRectF, sitting: Sitting) -> None:
    rules, owners, cards = sitting.rules, sitting.state.villages, sitting.narrator.setup.content.cards
    places = [place_of(cards[each]) for each in rules.villages]
    roads = [(places[one], places[other]) for one, ends in enumerate(rules.roads) for other in ends if one < other]
    roads += [(SITES[rules.sites[seat]], places[end]) for seat, ends in enumerate(rules.home_roads) for end in ends]
    counts = tuple(owners.count(seat) for seat in range(rules.players))
    stage.put(("map",), box, MapFace(tr("The state"), counts, tuple(roads)))
    side = round(min(_land(box).width(), _land(box).height() * 1.15) * (0.115 if box.width() < _NAMED_FROM else 0.095))
    for seat, site in enumerate(rules.sites):
        home = IconFace("castle-ruins" if sitting.view.players[seat].fallen else "pagoda", theme.DARK.seats[seat])
        stage.put(("site", seat), paint.around(point_on(box, SITES[site]), side), home, GROUND + 2)
    options = () if sitting.decision is None else sitting.decision.options
    offered = [option.args[0] for option in options if option.verb in ("take", "give_up")]
    share = 0.19 * theme.TEXT_SCALE  # of the width, for a name: larger text leaves the map narrower
    for village, place, owner in zip(rules.villages, places, owners, strict=True):
        card, disc = sitting.narrator.face(village), paint.around(point_on(box, place), side)
        passed_over = bool(offered) and village not in offered
        face = VillageFace(card.icon, owner)
        stage.put(("village", village), disc, face, GROUND + 3, spot=True, opacity=0.5 if passed_over else 1)
        if box.width() >= _NAMED_FROM:
            below = paint.around(disc.center() + QPointF(0, side / 2 + 11), box.width() * share, 16)
            stage.put(("village name", village), below, PlateFace(card.name), GROUND + 2)
