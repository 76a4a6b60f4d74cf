"""What a seat sees of the game, and the state that it amounts to. Field names here are part of the public API."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from qtgame.engine.dice import Dice
from qtgame.games.adventurer.view import AdventureView, fill_state, view_fields
from qtgame.games.quest.dungeon import Dungeon, Link, Room
from qtgame.games.quest.state import Clash, Hero, Monster, Quest, QuestState
from qtgame.games.quest.steps import steps_left


class HeroView(NamedTuple):
    cell: int
    health: int
    gold: int
    steps: int  # left in this turn, or a whole turn's


@dataclass(frozen=True)
class QuestView(AdventureView):
    heroes: tuple[HeroView, ...]
    rooms: tuple[Room, ...]
    links: tuple[Link, ...]
    tiles: int
    monsters: tuple[Monster, ...]
    clash: Clash | None
    _dungeon: Dungeon
    _heroes: tuple[Hero, ...]


def build_view(play: Quest, seat: int) -> QuestView:
    state, dungeon = play.state, play.state.dungeon
    heroes = [
        HeroView(hero.cell, hero.health, state.players[each].gold, steps_left(play, each))
        for each, hero in enumerate(state.heroes)
    ]
    own = (tuple(heroes), dungeon.rooms, dungeon.links, len(dungeon.tiles), state.monsters, state.clash)
    fields: tuple[Any, ...] = view_fields(play, seat) + own + (dungeon, tuple([hero.copy() for hero in state.heroes]))
    return QuestView(*fields)


def known_state(view: QuestView) -> QuestState:
    """All that the view has, as a state that rule code can read. Decks are empty, and hidden cards have no id."""
    state = QuestState(
        dice=Dice(0, 0, 0, 0),
        first=view.first,
        active=view.active,
        dungeon=view._dungeon,
        heroes=[hero.copy() for hero in view._heroes],
        monsters=view.monsters,
        clash=view.clash,
    )
    fill_state(state, view)
    for player, hero in zip(state.players, view.heroes, strict=True):
        player.gold = hero.gold
    return state
