"""A scenario's dungeon. A room's place is `x,y`, east and south of the Entrance, and a link's is `x,y/x,y`."""

from __future__ import annotations

import re
from typing import Final

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault
from qtgame.games.packs import Piece, Scenario
from qtgame.games.quest.dungeon import (
    DOOR,
    ENTRANCE,
    LINKS,
    SIDES,
    Dungeon,
    Link,
    Room,
    cell_at,
    edge_of,
    place_of,
)
from qtgame.games.scenarios.laying import cards_in, in_zone

ROOM: Final = "room"
DROPPED: Final = "dropped"
GOLD: Final = "gold"
_PLACE: Final = re.compile(r"(-?[0-9]{1,2}),(-?[0-9]{1,2})")


def name_of(cell: int) -> str:
    x, y = place_of(cell)
    return f"{x},{y}"


def edge_name(edge: tuple[int, int]) -> str:
    return f"{name_of(edge[0])}/{name_of(edge[1])}"


def cell_named(place: str) -> int:
    """The Entrance, for a name that is none."""
    found = _PLACE.fullmatch(place)
    return ENTRANCE if found is None else cell_at(int(found[1]), int(found[2]))


def _cells(scenario: Scenario) -> list[int]:
    return list(dict.fromkeys([ENTRANCE, *[cell_named(piece.place) for piece in in_zone(scenario.pieces, ROOM)]]))


def _edges(scenario: Scenario) -> list[tuple[int, int]]:
    return list(dict.fromkeys([edge_of(cell, side) for cell in _cells(scenario) for side in SIDES]))


def laid_rooms(scenario: Scenario) -> list[str]:
    return [name_of(cell) for cell in _cells(scenario)]


def lairs(scenario: Scenario) -> list[str]:
    """Q22: no monster is ever at the Entrance."""
    return laid_rooms(scenario)[1:]


def room_places(scenario: Scenario) -> list[str]:
    around = [cell for edge in _edges(scenario) for cell in edge]
    return [name_of(cell) for cell in dict.fromkeys(around) if cell != ENTRANCE]


def link_places(scenario: Scenario) -> list[str]:
    return [edge_name(edge) for edge in _edges(scenario)]


def dungeon_of(scenario: Scenario, entrance: str, tiles: tuple[int, ...], box: tuple[int, ...]) -> Dungeon:
    """A side on which no link is laid has a door."""
    pieces = scenario.pieces
    kinds = {piece.place: piece.zone for piece in pieces if piece.zone in LINKS}
    links = tuple([Link(edge, kinds.get(edge_name(edge), DOOR)) for edge in _edges(scenario)])
    spare = [max(count - sum([link.kind == kind for link in links]), 0) for kind, count in zip(LINKS, box, strict=True)]
    rooms = []
    for piece in [Piece(ROOM, entrance, place=name_of(ENTRANCE)), *in_zone(pieces, ROOM)]:
        here = [each for each in pieces if each.place == piece.place]
        gold = sum([int(each.figures["gold"]) for each in in_zone(here, GOLD)])
        turn, finds = int(piece.figures.get("turn", 0)), int(piece.figures.get("finds", 0))
        rooms.append(Room(cell_named(piece.place), piece.card, turn, finds, gold, tuple(cards_in(here, DROPPED))))
    return Dungeon(tuple(rooms), links, tiles, tuple(spare))


def plan_of(dungeon: Dungeon) -> list[Piece]:
    pieces = [Piece(link.kind, place=edge_name(link.cells)) for link in dungeon.links if link.kind != DOOR]
    for room in dungeon.rooms:
        place = name_of(room.cell)
        if room.cell != ENTRANCE:
            pieces.append(Piece(ROOM, room.card, place=place, figures={"turn": room.turn, "finds": room.finds}))
        pieces += [Piece(DROPPED, card, place=place) for card in room.items]
        if room.gold:
            pieces.append(Piece(GOLD, place=place, figures={"gold": room.gold}))
    return pieces


def cut_off(scenario: Scenario) -> list[Fault]:
    """Q8."""
    connected = dungeon_of(scenario, "", (), (0,) * len(LINKS)).distances()
    phrase = Phrase("The room “{card}” can't be reached from the Entrance.")
    return [
        Fault(f"piece{index}", BadSetup(phrase, card=piece.card))
        for index, piece in enumerate(scenario.pieces)
        if piece.zone == ROOM and cell_named(piece.place) not in connected
    ]
