"""What a choice cost, against the move that `hard` would have made from the same seat's view."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from qtgame.bots.levels import hint
from qtgame.bots.search import try_out
from qtgame.engine.core import View
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.games.lookahead import Move
from qtgame.review.chances import chances_in
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Setup

_LEAST_COST = 0.02


class Choice(NamedTuple):
    position: int
    view: View
    move: Move


class Mistake(NamedTuple):
    position: int
    round: int
    seat: int
    played: Move
    better: Move
    cost: float  # in chances of winning
    error: float  # the cost's standard error

    @property
    def is_clear(self) -> bool:
        return self.cost >= max(_LEAST_COST, 2 * self.error)


def choices(replay: Replay, seats: Sequence[int]) -> Iterator[Choice]:
    """Those that these seats were asked for, each with the decisions that completed it."""
    rules = replay.journal.setup.rules
    making: Choice | None = None
    for position, (state, step) in enumerate(zip(replay.states(), replay.steps, strict=False)):
        decision = Match(rules, state).decision if step.seat in seats else None
        if decision is not None and step.option not in decision.options:  # a concession, or a rule has changed since
            decision = None
        if making is not None and decision is not None and decision.follows and step.seat == making.view.seat:
            making = making._replace(move=(*making.move, step.option))
            continue
        if making is not None:
            yield making
        asked = decision is not None and len(decision.options) > 1 and not step.joined
        making = Choice(position, rules.view(state, step.seat), (step.option,)) if asked else None
    if making is not None:
        yield making


def weigh(setup: Setup, choice: Choice, trials: int, heats: int) -> Mistake | None:
    """None if `hard` agrees. Both moves are tried on the same fresh guesses, so that luck mostly cancels out."""
    game, rules, view = setup.game, setup.rules, choice.view
    better = hint(game, rules, view, setup.seed, choice.position, trials)
    if better == choice.move:
        return None
    dice, gaps = Dice.seeded(setup.seed, "cost", choice.position, heats), []
    for _ in range(heats):
        guess, luck = rules.sample(view, dice), dice.fork()
        chances = []
        for move in (better, choice.move):
            match = Match(rules, guess.copy())
            try_out(game, match, move, luck.copy(), game.lookahead.ticks)
            chances.append(chances_in(setup, match.state)[view.seat])
        gaps.append(chances[0] - chances[1])
    return Mistake(
        choice.position, view.round, view.seat, choice.move, better, fmean(gaps), stdev(gaps) / math.sqrt(heats)
    )
