"""What the goals and events of the dungeon's scenarios can ask and do."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Node, Number, Ref
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import staging as shared
from qtgame.games.quest.designs import DECKS
from qtgame.games.quest.dungeon import MOST_TILES
from qtgame.games.quest.monsters import place
from qtgame.games.quest.state import FULL_HEALTH, Quest
from qtgame.games.quest.vocabulary import FIND
from qtgame.games.scenarios.terms import FETCHED, about_seats, about_table, fetching, quantity, scenario_words

HELD: Final = DECKS["treasure"] + DECKS["intervention"]
KINDS: Final = DECKS["monster"] + HELD
MOST_GOLD: Final = 99_900


def _stands_in(play: Quest, seat: int, node: Node) -> bool:
    return not play.state.players[seat].dead and play.state.room_of(seat).card == node.picks["room"]


def _is_gone(play: Quest, node: Node) -> bool:
    return all(monster.card != node.picks["card"] for monster in play.state.monsters)


def _unleash(play: Quest, seat: int, node: Node) -> None:
    """Nothing happens unless that room is on the map."""
    cells = [room.cell for room in play.state.dungeon.rooms if room.card == node.picks["room"]]
    if cells and shared.from_its_deck(play, node.picks[FETCHED]):
        place(play, seat, node.picks[FETCHED], cells[0])


SCRIPT_WORDS: Final = scenario_words(
    *shared.script_terms(KINDS, HELD),
    quantity(
        "health",
        Phrase("{n} health", context="at least"),
        FULL_HEALTH,
        lambda play, seat: play.state.heroes[seat].health,
    ),
    quantity(
        "gold", Phrase("{n} gold", context="at least"), MOST_GOLD, lambda play, seat: play.state.players[seat].gold
    ),
    about_seats("stands_in", Phrase("{who} reached {room}"), _stands_in, Ref("room", ("entrance", "room"))),
    about_table("gone", Phrase("{card} is not on the map"), _is_gone, Ref("card", ("monster",))),
    about_table(
        "few_monsters",
        Phrase("the map has at most {n} monster", "the map has at most {n} monsters"),
        lambda play, node: len(play.state.monsters) <= node.numbers["n"],
        Number("n", 0, 99),
    ),
    about_table(
        "explored",
        Phrase("the map has at least {n} room", "the map has at least {n} rooms"),
        lambda play, node: len(play.state.dungeon.rooms) >= node.numbers["n"],
        Number("n", 1, MOST_TILES),
    ),
    fetching("unleash", Phrase("{card} appears in {room}"), ("monster",), _unleash, Ref("room", ("room",))),
    *FIND.only(*shared.SCRIPT_VERBS, "draw_treasures", "draw_interventions", "heal", "bruise"),
    *FIND.only("gain_gold", "lose_gold", "send_home", "scatter", "spawn"),
)
