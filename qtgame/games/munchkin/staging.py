"""A game from a scenario, and a scenario from a game."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import staging as shared
from qtgame.games.adventurer.designs import TREASURES, Lore
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, AdventureState, Player
from qtgame.games.declaration import Staging
from qtgame.games.munchkin.decks import DEALT, DECKS, DOORS
from qtgame.games.munchkin.turn import Kicked, Trouble, Turn, rest_of_turn
from qtgame.games.munchkin.vocabulary import BY_KIND
from qtgame.games.options import first_player
from qtgame.games.packs import Card, Content, Piece, Scenario
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import DECK, HAND, Figures, flag, number
from qtgame.games.scenarios.terms import scenario_words

_KINDS: Final = DECKS["door"] + DECKS["treasure"]
_PHASES: Final = {
    "arrange": Phrase("Arrange", context="phase"),
    "kick": Phrase("The door is open"),
    "charity": Phrase("Charity", context="phase"),
}


def _lay_out(rules: Lore, scenario: Scenario, pieces: list[Piece], dice: Dice) -> AdventureState:
    first = first_player(rules.options, rules.players, dice)
    active, phase = laying.starter_of(scenario, first), str(scenario.figures["phase"])
    players = [Player([], [], returning=role.figures["returning"] == "yes") for role in scenario.seats]
    state = AdventureState(dice=dice, first=first, active=active, phase=phase, players=players)
    play: Adventure = Play(rules, state)
    before = shared.lay_cards(play, scenario, pieces, {DOORS: "doors", TREASURES: "treasures"})
    turn: list[Frame] = [Turn(active)] if phase == "arrange" else [Trouble()] if phase == "kick" else rest_of_turn(play)
    play.push(*before, *turn)
    return state


def _capture(rules: Lore, state: AdventureState, scenario: Scenario) -> Scenario:
    """A fight that is not yet settled is undone: its monsters go back behind the door."""
    foes = [] if state.fight is None else [foe.card for foe in state.fight.foes if foe.family == foe.id]
    before_door = bool(foes) or state.phase == "arrange" or Kicked() in state.stack
    phase = "arrange" if before_door else "kick" if Trouble() in state.stack else "charity"
    seats: list[Figures] = [
        {"level": player.level, "doors": 0, "treasures": 0, "returning": laying.yes_if(player.returning)}
        for player in state.players
    ]
    figures: Figures = {"round": state.round, "phase": phase}
    pieces = shared.captured_cards(Play(rules, state), foes, [])
    return replace(laying.with_seats(scenario, seats), pieces=pieces, figures=figures)


def _trial(card: Card, content: Content, scenario: Scenario) -> Scenario:
    """In hand, with a monster behind the first door to use it on: itself, if it is one."""
    monsters = [card] if card.kind == "monster" else [each for each in content.cards.values() if each.kind == "monster"]
    return replace(scenario, pieces=[Piece(HAND, card.id, 0), *[Piece(DECK, each.id) for each in monsters[:1]]])


STAGING: Final = Staging(
    laying.table_figures(_PHASES),
    (
        number(Phrase("Level"), "level", 1, TOP_LEVEL - 1),
        number(Phrase("Random Doors in hand"), "doors", 0, 9, DEALT),
        number(Phrase("Random Treasures in hand"), "treasures", 0, 9, DEALT),
        flag(Phrase("Is dealt a new hand, after dying"), "returning"),
    ),
    shared.zones(_KINDS, _KINDS),
    scenario_words(
        *shared.script_terms(_KINDS, _KINDS),
        *BY_KIND["trick"].only(*shared.SCRIPT_VERBS, "draw_doors", "draw_treasures"),
    ),
    shared.stock,
    _lay_out,
    _capture,
    _trial,
    ("doors", "treasures"),
)
