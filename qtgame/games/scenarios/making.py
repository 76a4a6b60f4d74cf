"""Scenarios that the app makes: a bare one, one that shows a card off, and one from a position in play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from qtgame.engine.core import Rules, State
from qtgame.games.declaration import Figure, Game
from qtgame.games.options import FIRST, Options
from qtgame.games.packs import Card, Content, Piece, Role, Scenario, Texts
from qtgame.games.scenarios.checks import MOST_PIECES, staging_of
from qtgame.games.scenarios.laying import DECK, Figures, in_zone
from qtgame.games.scenarios.terms import LAST_ROUND

TRIAL: Final = "@trial"


def bare(game: Game, name: str, title: Texts, seats: Sequence[str]) -> Scenario:
    """The game as it usually starts, with the first seat first."""
    return Scenario(name, title, [Role(kind) for kind in seats], game.icon, options={FIRST.key: 0})


def trial_of(game: Game, card: Card, content: Content, seats: Sequence[str]) -> Scenario:
    return staging_of(game).trial(card, content, bare(game, TRIAL, card.name, seats))


def from_position(game: Game, rules: Rules, state: State, options: Options, scenario: Scenario) -> Scenario:
    """Fills a bare scenario. Figures past their limits are held to them, and those at their usual values left out."""
    staging = staging_of(game)
    sides = rules.sides(state)
    factions: Options = {
        key: side
        for option in game.options
        if option.kind == "faction"
        for key, side in zip(option.keys(len(sides)), sides, strict=True)
    }
    start = replace(scenario, options=options | factions | {FIRST.key: state.first}, starter=state.active)
    made = staging.capture(rules, state, start)
    pieces = _few_enough(made.pieces)
    return replace(
        made,
        figures=_tidied(staging.table, made.figures),
        seats=[Role(role.kind, _tidied(staging.seat, role.figures)) for role in made.seats],
        pieces=[replace(each, figures=_tidied(staging.zones[each.zone].figures, each.figures)) for each in pieces],
        rounds=made.rounds and min(max(made.rounds, int(made.figures["round"])), LAST_ROUND),
    )


def _few_enough(pieces: list[Piece]) -> list[Piece]:
    """Of decks too large to stack whole, the rest is left to be shuffled."""
    if len(pieces) <= MOST_PIECES:
        return pieces
    others = [piece for piece in pieces if piece.zone != DECK]
    return others + in_zone(pieces, DECK)[: max(MOST_PIECES - len(others), 0)]


def _tidied(declared: tuple[Figure, ...], values: Figures) -> Figures:
    held = [
        (figure, figure.nearest(values[figure.field.name], ())) for figure in declared if figure.field.name in values
    ]
    return {figure.field.name: value for figure, value in held if value != figure.first_value()}
