"""A duel from a scenario, and a scenario from a duel."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.engine.core import Frame
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault, Staging, Zone
from qtgame.games.duel.board import CELL, COLUMNS, NAME
from qtgame.games.duel.buying import Place
from qtgame.games.duel.rules import DuelRules
from qtgame.games.duel.script_words import SCRIPT_WORDS
from qtgame.games.duel.state import BOOSTABLE, RARITIES, START_HAND, START_HEALTH, DuelState, Player, Unit
from qtgame.games.duel.turn import Turn, turn_from
from qtgame.games.options import first_player
from qtgame.games.packs import Card, Content, Piece, Scenario
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import DECK, HAND, WAITING, Figures, cards_in, flag, in_zone, number, yes_if

UNIT: Final = "unit"
COLLECTOR: Final = "collector"
_PHASES: Final = {
    "draw": Phrase("Draw", context="phase"),
    "buy": Phrase("Buy", context="phase"),
    "move": Phrase("Move", context="phase"),
    "strike": Phrase("Strike", context="phase"),
}
_UNIT_FIGURES: Final = (
    number(Phrase("Damage"), "damage", 0, 999),
    flag(Phrase("Resting"), "sick"),
    flag(Phrase("Has moved"), "moved"),
    flag(Phrase("Has struck"), "struck"),
    number(Phrase("Turns stunned"), "stunned", 0, 3),
    number(Phrase("Extra attack"), "attack", -99, 999, 0),
    number(Phrase("Extra health"), "health", 0, 999),
    number(Phrase("Extra evasion"), "evasion", -6, 99, 0),
    number(Phrase("Extra movement"), "move", -12, 99, 0),
)


def slot_name(seat: int, column: int) -> str:
    """A collector stands behind the back row: in row 0 or row 7."""
    return f"{COLUMNS[column]}{7 * seat}"


_SLOTS: Final = {slot_name(seat, column): (seat, column) for seat in (0, 1) for column in range(len(COLUMNS))}


def _stock(rules: DuelRules, scenario: Scenario, pieces: list[Piece]) -> None:
    rules.wanted = [[piece.card for piece in pieces if piece.card and piece.seat == seat] for seat in (0, 1)]


def _player(rules: DuelRules, seat: int, faction: str, figures: Figures, pieces: list[Piece], dice: Dice) -> Player:
    libraries = [laying.without(cards, rules.wanted[seat]) for cards in rules.army(seat, faction)]
    for library in libraries:
        dice.shuffle(library)
    hand = cards_in(pieces, HAND, seat) + laying.deal(libraries[0], int(figures["dealt"]))
    for rarity, library in enumerate(libraries):
        own = [piece for piece in pieces if piece.card and rules.designs[piece.card].rarity == rarity]
        libraries[rarity] = laying.stacked(cards_in(own, WAITING, seat), library, cards_in(own, DECK, seat))
    return Player(faction, hand, libraries, int(figures["health"]), int(figures["babos"]), int(figures["opened"]))


def _lay_out(rules: DuelRules, scenario: Scenario, pieces: list[Piece], dice: Dice) -> DuelState:
    first = first_player(rules.options, 2, dice)
    active, phase, factions = laying.starter_of(scenario, first), str(scenario.figures["phase"]), rules.factions(dice)
    players = [_player(rules, seat, factions[seat], scenario.seats[seat].figures, pieces, dice) for seat in (0, 1)]
    frames: list[Frame] = [Turn(active)] if phase == "draw" else turn_from(active, phase)
    state = DuelState(dice=dice, first=first, active=active, stack=frames[::-1], players=players, units=[])
    state.round = int(scenario.figures["round"])
    for piece in in_zone(pieces, UNIT):
        unit, figures = state.add(piece.card, piece.seat, CELL[piece.place]), piece.figures
        unit.damage, unit.stunned = int(figures["damage"]), int(figures["stunned"])
        unit.sick, unit.moved, unit.struck = [figures[name] == "yes" for name in ("sick", "moved", "struck")]
        unit.boosts = tuple([int(figures[name]) for name in BOOSTABLE])
    for piece in in_zone(pieces, COLLECTOR):
        seat, column = _SLOTS[piece.place]
        players[seat].collectors[column] = max(rules.collector_health - int(piece.figures["damage"]), 1)
    return state


def _unit_piece(unit: Unit) -> Piece:
    figures: Figures = {"damage": unit.damage, "stunned": unit.stunned, "sick": yes_if(unit.sick)}
    figures |= {"moved": yes_if(unit.moved), "struck": yes_if(unit.struck)}
    figures.update(zip(BOOSTABLE, unit.boosts, strict=True))
    return Piece(UNIT, unit.card, unit.seat, NAME[unit.cell], figures)


def _capture(rules: DuelRules, state: DuelState, scenario: Scenario) -> Scenario:
    """A card that is being placed goes back to the hand."""
    pieces = [_unit_piece(unit) for unit in state.units]
    pieces += [Piece(HAND, frame.card, frame.seat) for frame in state.stack if isinstance(frame, Place)]
    seats: list[Figures] = []
    for seat, player in enumerate(state.players):
        pieces += [
            Piece(COLLECTOR, place=slot_name(seat, column), figures={"damage": rules.collector_health - health})
            for column, health in enumerate(player.collectors)
            if health
        ]
        pieces += [Piece(HAND, card, seat) for card in player.hand]
        pieces += [Piece(DECK, card, seat) for library in player.libraries for card in library[::-1]]
        seats.append({"health": player.health, "babos": player.babos, "opened": player.opened, "dealt": 0})
    figures: Figures = {"round": state.round, "phase": state.phase}
    return replace(laying.with_seats(scenario, seats), pieces=pieces, figures=figures)


def _trial(card: Card, content: Content, scenario: Scenario) -> Scenario:
    """In hand, with the money to play it and a rival's unit in sight for it to act on."""
    faction = str(card.figures["faction"])
    commons = [each for each in content.cards.values() if each.figures["rarity"] == "common" and each.copies]
    dummies = [each for each in commons if each.figures["faction"] != faction and not each.abilities] or commons
    pieces = [Piece(HAND, card.id, 0), *[Piece(UNIT, each.id, 1, "d3") for each in dummies[:1]]]
    funded = laying.with_seats(scenario, [{"babos": card.figures["cost"], "dealt": START_HAND - 1}])
    return replace(funded, options=scenario.options | {"faction0": faction}, pieces=pieces)


def _faults(scenario: Scenario, content: Content) -> list[Fault]:
    found = []
    for index, piece in enumerate(scenario.pieces):
        health = content.cards[piece.card].figures.get("health") if piece.zone == UNIT else None
        if isinstance(health, int) and int(piece.figures["damage"]) >= health + int(piece.figures["health"]):
            found.append(Fault(f"piece{index}", BadSetup(Phrase("“{card}” starts with no health."), card=piece.card)))
    return found


STAGING: Final = Staging(
    table=laying.table_figures(_PHASES),
    seat=(
        number(Phrase("Health"), "health", 1, START_HEALTH, START_HEALTH),
        number(Phrase("Babos$"), "babos", 0, 999),
        number(Phrase("Open libraries"), "opened", 1, len(RARITIES)),
        number(Phrase("Random cards in hand"), "dealt", 0, 9, START_HAND),
    ),
    zones={
        UNIT: Zone(Phrase("On the board"), ("unit",), True, lambda scenario: list(NAME), _UNIT_FIGURES, UNIT),
        HAND: Zone(Phrase("In hand"), ("unit",), True),
        DECK: Zone(Phrase("On top of its library"), ("unit",), True),
        COLLECTOR: Zone(
            Phrase("Collector"),
            (),
            False,
            lambda scenario: list(_SLOTS),
            (number(Phrase("Damage"), "damage", 0, 19),),
            COLLECTOR,
            "gold-mine",
        ),
    },
    vocabulary=SCRIPT_WORDS,
    stock=_stock,
    lay_out=_lay_out,
    capture=_capture,
    trial=_trial,
    dealt=("dealt",),
    faults=_faults,
)
