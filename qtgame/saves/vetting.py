"""Whether a stored match can be shown.

Checksums find damage. These checks are for a save that was altered and summed again, as another program's might be.
They run no rules, or a corrected rule would lock old saves out. So a position that can be shown but could never have
come about is let in, and may stop later with an unexpected error.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import isfinite
from typing import Any

from qtgame.engine.core import POINT, Ask, State
from qtgame.engine.errors import BadFile
from qtgame.engine.match import Match
from qtgame.engine.messages import ONLOOKER, Event
from qtgame.engine.records import decode
from qtgame.engine.words import Phrase
from qtgame.games.scenarios.script import SCRIPTED
from qtgame.games.scenarios.terms import SCRIPT
from qtgame.saves.setup import Setup

_BAD_RECORD = Phrase("The record of this game is damaged at that move.")


class BadRecord(BadFile):
    """Raised where the file's name isn't known."""


def require(holds: object) -> None:
    if not holds:
        raise BadRecord(_BAD_RECORD)


def are_below(numbers: Iterable[object], limit: int) -> bool:
    return all(isinstance(number, int) and 0 <= number < limit for number in numbers)


def resumed(setup: Setup, encoded: Any) -> Match:
    """Raises BadRecord. A long game has too many states to check as it opens, so each is checked when it is reached."""
    rules, cards = setup.rules, setup.content.cards
    try:
        state: State = decode(encoded).copy()  # which fails on most values of the wrong type
        require(state.ending or isinstance(state.stack[-1], Ask))  # or making a match of it would run the rules
        require(are_below((state.first, state.active, *state.winners), rules.players))
        # The duel's census has “owner:card”.
        require(all(card in cards or card.partition(":")[2] in cards for card in rules.census(state)))
        _check_point(setup, state.round, rules.measure(state))
        for seat in range(ONLOOKER, rules.players):
            rules.view(state, seat)
        match = Match(rules, state, listening=True)
        require(match.decision is None or (match.decision.options and are_below([match.decision.seat], rules.players)))
    except Exception as error:
        raise BadRecord(_BAD_RECORD) from error
    return match


def check_event(setup: Setup, event: Event) -> None:
    """Raises some error unless the charts and the log can take it."""
    game, (key, args, _) = setup.game, event
    if key == POINT:
        _check_point(setup, args["round"], args["values"])
    elif key == SCRIPTED:
        require(setup.scenario is not None and are_below([args["index"]], len(setup.scenario.events)))
    elif line := game.line_for(key, args):
        for name, value in args.items():
            if name in ("seat", "rival"):
                require(are_below([value], len(setup.seats)))
            elif name in ("card", "other") and value:
                require(value in setup.content.cards or (value == SCRIPT and setup.scenario is not None))
            elif name in game.terms:
                require(value in game.terms[name])
        # The text inside a list would reach the log as markup.
        line.phrase.text.format_map({name: value for name, value in args.items() if isinstance(value, int | str)})


def _check_point(setup: Setup, round_: Any, values: Any) -> None:
    for series in setup.game.series:
        require(len(figures := values[series.key]) == len(setup.seats))
        require(all(isinstance(each, int) and isfinite(each) for each in (round_, *figures)))  # a chart needs floats
