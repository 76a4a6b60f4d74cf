"""Q25: what cards and powers can be aimed at, and how far they reach."""

from __future__ import annotations

from qtgame.effects.terms import NOBODY
from qtgame.games.adventurer.designs import ANSWER, START
from qtgame.games.quest.state import Quest


def map_aims(play: Quest, aim: str) -> list[int]:
    state = play.state
    if aim == "room":
        return [room.cell for room in state.dungeon.rooms]
    if aim == "standee":
        return [monster.id for monster in state.monsters]
    if aim == "die":
        return list(range(len(state.arena().dice)))
    return [NOBODY]


def reaches(play: Quest, seat: int, card: str, index: int, target: int) -> bool:
    """One-shots and powers reach only the same or an adjacent room. Other cards reach anywhere."""
    state, design = play.state, play.rules.designs[card]
    moment = design.moments[index]
    if design.kind != "oneshot" and not moment.cost:
        return True
    monster = state.monster(target) if moment.aim == "standee" else None
    if monster is not None:
        cell = monster.cell
    elif moment.aim == "room":
        cell = target
    elif moment.aim in ("player", "rival"):
        cell = state.heroes[target].cell
    elif moment.windows[0] in (START, ANSWER):  # on its own player, or on a card
        return True
    else:
        cell = state.arena().cell
    return state.dungeon.are_near(state.heroes[seat].cell, cell)
