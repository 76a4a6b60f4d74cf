"""Q3: the map, as a value. A cell is a number, and a side is 0 to 3, clockwise from the north."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from qtgame.engine.records import register

_SPAN: Final = 1000
MOST_TILES: Final = _SPAN // 2 - 2  # so that a straight line of them stays on the grid
ENTRANCE: Final = _SPAN * _SPAN // 2 + _SPAN // 2
SIDES: Final = (0, 1, 2, 3)
_STEPS: Final = (-_SPAN, 1, _SPAN, -1)

PASSAGE: Final = "passage"
DOOR: Final = "door"
LOCKED: Final = "locked"
HIDDEN: Final = "hidden"
WALL: Final = "wall"
LINKS: Final = (PASSAGE, DOOR, LOCKED, HIDDEN, WALL)


def cell_at(x: int, y: int) -> int:
    """East and south of the Entrance."""
    return ENTRANCE + x + y * _SPAN


def place_of(cell: int) -> tuple[int, int]:
    return cell % _SPAN - _SPAN // 2, cell // _SPAN - _SPAN // 2


def beyond(cell: int, side: int) -> int:
    return cell + _STEPS[side]


def opposite(side: int) -> int:
    return (side + 2) % 4


def side_towards(cell: int, neighbour: int) -> int:
    return _STEPS.index(neighbour - cell)


def edge_of(cell: int, side: int) -> tuple[int, int]:
    """The two cells that a side lies between, the same from either."""
    other = beyond(cell, side)
    return min(cell, other), max(cell, other)


@dataclass(slots=True)
class Room:
    cell: int
    card: str
    turn: int = 0  # quarters, clockwise
    finds: int = 0  # Q12: one ransacks it, and two loot it out
    gold: int = 0
    items: tuple[str, ...] = ()


@dataclass(slots=True)
class Link:
    cells: tuple[int, int]
    kind: str


@dataclass(slots=True)
class Dungeon:
    """`tiles` and `spare_links` are what is left in the box. Both are drawn from blind, so their order is no secret."""

    rooms: tuple[Room, ...]
    links: tuple[Link, ...]
    tiles: tuple[int, ...]
    spare_links: tuple[int, ...]  # how many of each kind
    _rooms: dict[int, Room] = field(init=False, compare=False, repr=False)
    _links: dict[int, str] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._rooms = {room.cell: room for room in self.rooms}
        self._links = {_key(link.cells[0], link.cells[1]): link.kind for link in self.links}

    def has_room(self, cell: int) -> bool:
        return cell in self._rooms

    def room(self, cell: int) -> Room:
        return self._rooms[cell]

    def link(self, cell: int, side: int) -> str:
        """Empty if neither cell has a room."""
        return self._links.get(_key(cell, beyond(cell, side)), "")

    def with_room(self, changed: Room) -> Dungeon:
        rooms = tuple([changed if room.cell == changed.cell else room for room in self.rooms])
        return Dungeon(rooms, self.links, self.tiles, self.spare_links)

    def are_near(self, cell: int, other: int) -> bool:
        """Q16: the same room, or two that are joined by a passage or a plain door."""
        apart = abs(other - cell)
        return not apart or (apart in (1, _SPAN) and self._links.get(_key(cell, other), "") in (PASSAGE, DOOR))

    def distances(self, without: int = 0) -> dict[int, int]:
        """How many rooms from the Entrance each is that can be reached from there, if one room were gone."""
        found, queue = {ENTRANCE: 0}, [ENTRANCE]
        while queue:
            cell = queue.pop(0)
            for side in SIDES:
                other = beyond(cell, side)
                if other not in found and other != without and other in self._rooms and self.link(cell, side) != WALL:
                    found[other] = found[cell] + 1
                    queue.append(other)
        return found

    def outer_links(self) -> list[Link]:
        """Those that lead to empty space."""
        return [link for link in self.links if link.cells[0] not in self._rooms or link.cells[1] not in self._rooms]


def _key(cell: int, other: int) -> int:
    return 2 * min(cell, other) + (abs(cell - other) > 1)


register({"quest.room": Room, "quest.link": Link, "quest.dungeon": Dungeon})
