"""The map on the stage.

Its spots are ("room", cell) for rooms and the empty spaces next to them, ("link", cell, cell), ("monster", number) and
("hero", seat).
"""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF

from qtgame.games.packs import Card
from qtgame.games.packs import RoomFace as PackRoom
from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.dungeon import ENTRANCE, WALL, Link, Room
from qtgame.games.quest.routes import arrow, walk_ins
from qtgame.games.quest.rummaging import LOOTED_OUT
from qtgame.games.quest.state import Monster, Quest
from qtgame.games.quest.steps import Way
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer.characters import portrait_icon
from qtgame.play.tables.quest import map_faces as faces
from qtgame.play.tables.quest.camera import MapCamera
from qtgame.play.tables.quest.room_plan import IN_A_ROW, figure_boxes
from qtgame.play.tables.rows import clamp
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.play.tables.words import whole_percent
from qtgame.render import paint, theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import Face
from qtgame.system.language import tr

_ROOM = 0.89  # of a cell
_TAGGED_FROM = 84  # a cell's size


def one_in_six(colours: int) -> str:
    return whole_percent(Fraction(colours, len(COLOURS)))


def shown_level(play: Quest, monster: Monster) -> tuple[int, bool]:
    """With what its enhancers plainly add, and whether it has any."""
    designs, fight = play.rules.designs, play.state.fight
    cards = list(monster.cards)
    if fight is not None and play.state.in_fight(monster):
        cards = [each.card for each in fight.played if each.target == monster.id]
    changes = [each for card in cards for each in designs[card].passives.get("level", [])]
    level = designs[monster.card].level + sum(each.sign * each.node.nodes["amount"].numbers["n"] for each in changes)
    return max(level, 1), bool(cards)


def room_face(card: Card, face: CardFace, arrows: tuple[int, ...], vacant: bool) -> faces.RoomFace:
    tint = theme.colour_or(card.tint if isinstance(card, PackRoom) else "", face.tint)
    caption = face.text.removesuffix(".")
    return faces.RoomFace(face.name, caption, face.icon, tint, str(card.figures["floor"]), arrows, vacant)


class DungeonMap:
    """It draws whatever `play` holds, so a story may change that and draw it again."""

    def __init__(self, stage: Stage, camera: MapCamera, play: Quest, narrator: Narrator, ways: dict[int, Way]) -> None:
        self.stage = stage
        self.camera = camera
        self.play = play
        self._narrator = narrator
        self.ways = ways  # where the player who is asked can walk

    def rooms(self) -> list[int]:
        return [room.cell for room in self.play.state.dungeon.rooms]

    def frontier(self) -> list[int]:
        dungeon = self.play.state.dungeon
        doors = [link for link in dungeon.outer_links() if link.kind != WALL and dungeon.tiles]
        return list(dict.fromkeys(cell for link in doors for cell in link.cells if not dungeon.has_room(cell)))

    def centre(self, cell: int) -> QPointF:
        return self.camera.centre_of(cell, self.stage.board_window)

    def box(self, cell: int) -> QRectF:
        return paint.around(self.centre(cell), round(self.camera.zoom * _ROOM))

    def _put(self, key: Key, box: QRectF, face: Face, z: float, spot: bool = False) -> None:
        self.stage.put(key, box, face, z, spot=spot, on_board=True)

    def draw(self) -> None:
        dungeon, threats = self.play.state.dungeon, walk_ins(self.play)
        with self.stage.drawing("map"):
            for cell in self.frontier():
                steps = self.ways[cell].steps if cell in self.ways else 0
                face = faces.FrontierFace(tr("Explore"), tr("{n} step", "{n} steps", n=steps) if steps else "")
                self._put(
                    ("room", cell), paint.inset(self.box(cell), round(self.camera.zoom * 0.04)), face, GROUND, True
                )
            for link in dungeon.links:
                self._link(link)
            for room in dungeon.rooms:
                floor = self.room_face(room)
                self._put(("room", room.cell), self.box(room.cell), floor, GROUND, True)
                self._marks(room, threats.get(room.cell, 0))
                self._figures(room.cell, floor)
        self.camera.mark_drawn()

    def room_face(self, room: Room) -> faces.RoomFace:
        card, face = self._narrator.setup.content.cards[room.card], self._narrator.face(room.card)
        arrows = () if room.cell == ENTRANCE else tuple(arrow(self.play, room, each) for each in range(len(COLOURS)))
        figures = len(self.play.state.seats_in(room.cell)) + len(self.play.state.gang(room.cell))
        return replace(room_face(card, face, arrows, not figures), crowded=figures > IN_A_ROW)

    def _link(self, link: Link) -> None:
        one, other = map(self.centre, link.cells)
        zoom = self.camera.zoom
        long, thick = (
            (round(zoom * 0.36), max(round(zoom * 0.06), 3)) if link.kind == WALL else (round(zoom * 0.2),) * 2
        )
        size = (thick, long) if one.y() == other.y() else (long, thick)
        self._put(
            ("link", *link.cells), paint.around((one + other) / 2, *size), faces.LinkFace(link.kind), GROUND + 1, True
        )

    def _marks(self, room: Room, threat: int) -> None:
        box, zoom = self.box(room.cell), self.camera.zoom
        size = clamp(zoom * 0.135, 17, 28)
        if room.cell in self.ways:
            coin = paint.around(box.topLeft() + QPointF(3, 3), size + 4)
            self._put(
                ("cost", room.cell), coin, faces.CoinFace(str(self.ways[room.cell].steps), theme.LEGAL), PIECES + 4
            )
        worded = zoom >= _TAGGED_FROM
        if threat and worded:
            tag = faces.TagFace("paw-print", one_in_six(threat), theme.DANGER)
            place = QRectF(box.right() - tag.width(size) + 5, box.top() - size / 2 - 2, tag.width(size), size)
            self._put(("threat", room.cell, "tag"), place, tag, PIECES + 3)
        looted, left = room.finds >= LOOTED_OUT, box.left() - 4
        search = faces.TagFace("cobweb" if looted else "magnifying-glass", "" if looted else "−2", theme.MUTED)
        items = faces.TagFace("swap-bag", str(len(room.items)) * worded, theme.GOLD)
        gold = faces.TagFace("two-coins", str(room.gold) * worded, theme.GOLD)
        for tag, shown in ((search, room.finds and worded), (items, room.items), (gold, room.gold)):
            if shown:  # on the lower wall, clear of the figures
                place = QRectF(left, box.bottom() - size * 0.6, tag.width(size), size)
                left = place.right() + 1
                if tag == gold:
                    place.moveRight(max(box.right() + 4, place.right()))
                self._put(("tag", room.cell, tag.icon), place, tag, PIECES + 3)

    def _figures(self, cell: int, room: faces.RoomFace) -> None:
        state, narrator = self.play.state, self._narrator
        figures: list[tuple[Key, Face]] = [
            (("hero", seat), faces.HeroFace(seat, portrait_icon(self.play, narrator, seat), seat == state.active))
            for seat in state.seats_in(cell)
        ]
        for each in state.gang(cell):
            face = faces.MonsterFace(narrator.face(each.card).icon, each.colour, *shown_level(self.play, each))
            figures.append((("monster", each.id), face))
        box = self.box(cell)
        places = figure_boxes(box, room.plan(box.width()), len(figures))
        for index, ((key, look), place) in enumerate(zip(figures, places, strict=True)):
            self._put(key, place, look, PIECES + 1 - index / 64, True)
