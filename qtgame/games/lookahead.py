"""What a game declares for the bot that searches: which moves to try, how far, and how to weigh where they lead."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from qtgame.engine.core import Rules, State, View
from qtgame.engine.messages import Decision, Option

Move = tuple[Option, ...]  # one option, or several that a seat takes in a row
Signs = dict[str, float]

FEW: Final = 3


def ranked(decision: Decision, scores: list[float]) -> list[Option]:
    return [decision.options[index] for _, index in sorted([(-score, index) for index, score in enumerate(scores)])]


def singly(options: list[Option]) -> list[Move]:
    return [(option,) for option in options]


def best_few(rules: Rules, view: View, decision: Decision, scores: list[float]) -> list[Move]:
    return singly(ranked(decision, scores)[:FEW])


def _no_signs(rules: Rules, state: State) -> list[Signs]:
    return [{} for _ in range(rules.players)]


def _turn(rules: Rules, state: State) -> int:
    return state.round * rules.players + (state.active - state.first) % rules.players


def _never(state: State, decision: Decision) -> bool:
    return False


class Lookahead(NamedTuple):
    """With the defaults, a game's three best-scored options are played out to its end."""

    # Moves that might be better than `normal`'s, given the rules, the view, the decision and the judge's scores.
    doubts: Callable[[Any, Any, Decision, list[float]], list[Move]] = best_few
    # For each seat, figures that bear on its winning. They are read from a whole state, as a tick begins.
    signs: Callable[[Any, Any], list[Signs]] = _no_signs
    weights: Signs | None = None  # in log-odds; `tests.benchmarks.chances` fits them
    ticks: int = 10_000  # how many begin before a trial is weighed
    tick: Callable[[Rules, State], int] = _turn
    passes: Callable[[Any, Decision], bool] = _never  # in a trial, the first option is taken with no thought
    sharpness: dict[int, float] | None = None  # by the number of seats, for a review; `tests.benchmarks.review` fits it

    def chances(self, rules: Rules, state: State) -> list[float]:
        """Each seat's, of winning. A game that nobody wins counts as a fair share."""
        if state.winners:
            return [float(seat in state.winners) for seat in range(rules.players)]
        weights = self.weights
        if state.ending or weights is None:
            return [1 / rules.players] * rules.players
        merits = [sum([weights[name] * sign for name, sign in each.items()], 0.0) for each in self.signs(rules, state)]
        top = max(merits)
        odds = [math.exp(merit - top) for merit in merits]
        whole = sum(odds, 0.0)
        return [each / whole for each in odds]
