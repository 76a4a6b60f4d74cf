"""Q11, Q12: what a step buys in a room free of monsters: a deal, or a search."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.running import Resolve, triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.messages import Option, Part, total
from qtgame.games.adventurer.character import trait_parts
from qtgame.games.adventurer.playable import is_able
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.rooms import room_parts, room_source
from qtgame.games.quest.state import Quest
from qtgame.games.quest.steps import steps_left

SEARCH: Final = Option("search", ())
CHORE: Final = "chore"  # in `Player.done`, once for each search, deal or picking up
DEALS: Final = ("deal", "free_deal")
LOOTED_OUT: Final = 2
_RANSACKED: Final = -2
_MOST_A_TURN: Final = 9  # of searches and deals together: one that pays its step back would never end


def refuse_chore(play: Quest, seat: int) -> str:
    """For anything that takes a step and a quiet room."""
    if play.state.gang(play.state.heroes[seat].cell):
        return "no.monsters_here"
    return "" if steps_left(play, seat) and play.state.players[seat].done.count(CHORE) < _MOST_A_TURN else "no.steps"


def spend_step(play: Quest, seat: int) -> None:
    play.state.heroes[seat].spent += 1
    play.state.players[seat].done += (CHORE,)


def deals_in(play: Quest, cell: int) -> list[int]:
    """The positions of a room's deals among its abilities."""
    abilities = play.rules.abilities[play.state.dungeon.room(cell).card]
    return [index for index, ability in enumerate(abilities) if ability.when.op in DEALS]


def price_of(play: Quest, cell: int, index: int) -> int:
    return play.rules.abilities[play.state.dungeon.room(cell).card][index].moment.numbers.get("gold", 0)


def refuse_deal(play: Quest, seat: int, cell: int, index: int) -> str:
    """Steps and monsters aside."""
    source = room_source(play, seat, cell)
    if play.state.players[seat].gold < price_of(play, cell, index):
        return "no.price"
    return "" if is_able(play, source, play.rules.abilities[source.card][index]) else "no.point"


def strike_deal(play: Quest, seat: int, index: int) -> None:
    cell = play.state.heroes[seat].cell
    source, price = room_source(play, seat, cell), price_of(play, cell, index)
    spend_step(play, seat)
    play.state.players[seat].gold -= price
    play.tell("deal" if price else "free_deal", seat=seat, card=source.card, gold=price)
    play.push(Resolve(source, index))


def refuse_search(play: Quest, seat: int, cell: int) -> str:
    """Steps and monsters aside."""
    if cell == ENTRANCE or not play.rules.finds or room_parts(play, seat, cell, "no_search"):
        return "no.search"
    return "no.looted" if play.state.dungeon.room(cell).finds >= LOOTED_OUT else ""


def search_parts(play: Quest, seat: int, cell: int) -> list[Part]:
    """What is added to the die."""
    parts = trait_parts(play, seat, "search") + room_parts(play, seat, cell, "search")
    return [*parts, Part("part.ransacked", _RANSACKED)] if play.state.dungeon.room(cell).finds else parts


def find_for(play: Quest, result: int) -> str:
    """The highest row of the table that the result reaches, or else its lowest."""
    finds = play.rules.finds
    return max([row for row in finds if row[0] <= result], default=finds[0])[1]


def search(play: Quest, seat: int) -> None:
    state, room = play.state, play.state.room_of(seat)
    spend_step(play, seat)
    roll = state.dice.d6()
    result = roll + total(search_parts(play, seat, room.cell))
    state.turned = find_for(play, result)
    play.note_use(state.turned)
    play.tell("search", seat=seat, roll=roll, result=result, card=state.turned, cell=room.cell)
    if play.rules.does(state.turned, "gain_gold", "draw_treasures"):
        state.dungeon = state.dungeon.with_room(replace(room, finds=room.finds + 1))
        play.tell("looted" if room.finds + 1 >= LOOTED_OUT else "ransacked", card=room.card)
    play.push(*triggered(play.rules, Source(state.turned, seat, NOBODY, room.cell), "found"))
