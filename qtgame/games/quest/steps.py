"""Q6, Q13: how many steps a player has, and where they lead. Nothing here changes the state."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.engine.messages import Part, total
from qtgame.games.adventurer.character import big_items, trait, trait_parts
from qtgame.games.quest.dungeon import DOOR, HIDDEN, LOCKED, PASSAGE, SIDES, WALL, beyond
from qtgame.games.quest.state import Quest

STEPS: Final = 3  # Q1
_SLOW_LINK: Final = 3


class Way(NamedTuple):
    steps: int
    cells: tuple[int, ...]  # after the one that it starts from


def step_parts(play: Quest, seat: int) -> list[Part]:
    """A whole turn's."""
    parts = [Part("part.steps", STEPS), *trait_parts(play, seat, "steps")]
    burden = len(big_items(play, seat)) - 1
    if burden > 0 and not trait(play, seat, "any_big"):
        parts.append(Part("part.burden", -burden))
    return parts if total(parts) >= 1 else [*parts, Part("part.least_steps", 1 - total(parts))]


def steps_left(play: Quest, seat: int) -> int:
    hero = play.state.heroes[seat]
    own = 0 if hero.halted or play.state.players[seat].dead else total(step_parts(play, seat))
    return max(own + hero.extra - hero.spent, 0)


def link_costs(play: Quest, seat: int) -> dict[str, int]:
    """Of each kind of link that the player can pass."""
    costs = {
        PASSAGE: 1,
        DOOR: 1,
        LOCKED: 1 if trait(play, seat, "picks_locks") else _SLOW_LINK,
        HIDDEN: 1 if trait(play, seat, "finds_doors") else _SLOW_LINK,
    }
    return costs | {WALL: _SLOW_LINK} if trait(play, seat, "through_walls") else costs


def _may_pass(play: Quest, cell: int, side: int, costs: dict[str, int]) -> bool:
    """Q8: nothing is explored with no tiles left, nor through a wall, which would cut the new room off."""
    dungeon = play.state.dungeon
    link = dungeon.link(cell, side)
    return link in costs and (dungeon.has_room(beyond(cell, side)) or (link != WALL and bool(dungeon.tiles)))


def step_cost(play: Quest, seat: int, side: int) -> int:
    """Of leaving the player's room by this side now; 0 if they can't. A whole turn's steps always pass one door."""
    hero, costs, left = play.state.heroes[seat], link_costs(play, seat), steps_left(play, seat)
    if not _may_pass(play, hero.cell, side, costs):
        return 0
    link = play.state.dungeon.link(hero.cell, side)
    if costs[link] <= left:
        return costs[link]
    return left if link != WALL and not hero.spent and not hero.halted else 0


def ways_from(play: Quest, seat: int, start: int, most: int) -> dict[int, Way]:
    """The cheapest way to each room, and to each empty space. It stops at monsters, and avoids rooms that act."""
    state, costs = play.state, link_costs(play, seat)
    guarded = {monster.cell for monster in state.monsters}
    found: dict[int, Way] = {}
    queue: list[tuple[int, int, tuple[int, ...]]] = [(0, 0, (start,))]
    while queue:
        best = min(queue)
        queue.remove(best)
        steps, risks, cells = best
        cell = cells[-1]
        if cell in found:
            continue
        found[cell] = Way(steps, cells[1:])
        if cell != start and (cell in guarded or not state.dungeon.has_room(cell)):
            continue
        risks += "entered" in play.rules.designs[state.dungeon.room(cell).card].triggers
        for side in SIDES:
            if beyond(cell, side) not in found and _may_pass(play, cell, side, costs):
                further = steps + costs[state.dungeon.link(cell, side)]
                if further <= most:
                    queue.append((further, risks, (*cells, beyond(cell, side))))
    del found[start]
    return found


def ways(play: Quest, seat: int) -> dict[int, Way]:
    """Where the steps that are left can take the player."""
    start = play.state.heroes[seat].cell
    left = steps_left(play, seat)
    if not left:
        return {}
    found = ways_from(play, seat, start, left)
    for side in SIDES:
        if beyond(start, side) not in found:
            cost = step_cost(play, seat, side)
            if cost:
                found[beyond(start, side)] = Way(cost, (beyond(start, side),))
    return found


def exits(play: Quest, seat: int) -> list[int]:
    """Q28: the explored rooms behind passable links, whatever those cost."""
    dungeon, cell, costs = play.state.dungeon, play.state.heroes[seat].cell, link_costs(play, seat)
    return [
        beyond(cell, side)
        for side in SIDES
        if dungeon.link(cell, side) in costs and dungeon.has_room(beyond(cell, side))
    ]
