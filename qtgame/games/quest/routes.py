"""Q18–Q22: where a monster would go. Nothing here changes the state."""

from __future__ import annotations

from typing import Final

from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, PASSAGE, SIDES, Room, beyond, opposite
from qtgame.games.quest.rooms import fits
from qtgame.games.quest.state import Monster, Quest

Route = tuple[int, ...]  # the cells after the one that it starts from

# Q21, from tiny to large.
_PASSES: Final[tuple[tuple[str, ...], ...]] = (
    (PASSAGE, DOOR, LOCKED, HIDDEN),
    (PASSAGE, DOOR, HIDDEN),
    (PASSAGE, DOOR),
    (PASSAGE,),
)


def arrow(play: Quest, room: Room, colour: int) -> int:
    """The side that the room's arrow of this colour points to, as the tile lies."""
    return (play.rules.arrows[room.card][colour] + room.turn) % 4


def _hop(play: Quest, card: str, cell: int, side: int) -> Route:
    """To the next room on this side, or nowhere. Q22: the Entrance is crossed straight, or not entered."""
    dungeon = play.state.dungeon
    passes = _PASSES[0 if play.rules.movements[card] == "smasher" else play.rules.sizes[card]]
    target = beyond(cell, side)
    if dungeon.link(cell, side) not in passes or not dungeon.has_room(target):
        return ()
    if target == ENTRANCE:
        onward = _hop(play, card, target, side)
        return (target, *onward) if onward else ()
    return (target,) if fits(play, card, target) else ()


def within(play: Quest, monster: Monster, rooms: int) -> dict[int, Route]:
    """The shortest route to each room that is at most so many away, the nearest first."""
    found: dict[int, Route] = {monster.cell: ()}
    edge = [monster.cell]
    for _ in range(rooms):
        reached = []
        for cell in edge:
            for side in SIDES:
                hop = _hop(play, monster.card, cell, side)
                if hop and hop[-1] not in found:
                    found[hop[-1]] = found[cell] + hop
                    reached.append(hop[-1])
        edge = reached
    del found[monster.cell]
    return found


def _hunt(play: Quest, monster: Monster) -> Route:
    """Of players equally near it takes the one of its own colour, and else the first clockwise from the north."""
    state = play.state
    if state.seats_in(monster.cell):
        return ()
    best: Route = ()
    least = 0
    for cell, route in within(play, monster, len(state.dungeon.rooms)).items():
        seats = state.seats_in(cell)
        rank = 2 * (len(route) - route.count(ENTRANCE)) - (monster.colour in seats)
        if seats and (not best or rank < least):
            best, least = route, rank
    return best[:2] if best and best[0] == ENTRANCE else best[:1]


def route_on(play: Quest, monster: Monster, colour: int) -> Route:
    """Q19, Q20. It ends, since no room is entered twice."""
    state, movement = play.state, play.rules.movements[monster.card]
    if movement == "lurker" or monster.colour in state.seats_in(monster.cell):
        return ()
    if movement == "hunter":
        return _hunt(play, monster)
    route: Route = ()
    cell = monster.cell
    while True:
        side = arrow(play, state.dungeon.room(cell), colour)
        hop = _hop(play, monster.card, cell, opposite(side) if movement == "contrary" else side)
        if not hop or any(each == monster.cell or each in route for each in hop):
            return route
        route, cell = route + hop, hop[-1]
        if movement == "plodder" or state.seats_in(cell):
            return route


def walk_ins(play: Quest) -> dict[int, int]:
    """For each room, on how many of the die's six colours a monster would end its move there."""
    colours: dict[int, int] = {}
    for colour in range(len(COLOURS)):
        routes = [route_on(play, monster, colour) for monster in play.state.monsters]
        for cell in {route[-1] for route in routes if route}:
            colours[cell] = colours.get(cell, 0) + 1
    return colours
