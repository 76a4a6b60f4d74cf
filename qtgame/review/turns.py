"""A match's turning points, and how much of each was luck.

The stretch is played again many times, with the same choices but other dice and cards. What happens on average is put
down to play, and the rest of the swing to luck.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from qtgame.bots.glance import normal
from qtgame.engine.core import State
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.engine.messages import Option
from qtgame.review.chances import Standing, chances_in
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Setup

_MOST = 5
_LEAST_SWING = 0.08
_HEATS = 24
_LONGEST = 2000  # decisions
_Choices = list[tuple[int, str, Option]]  # who was asked what, and their answer


class Swing(NamedTuple):
    before: Standing
    after: Standing
    seat: int

    @property
    def size(self) -> float:
        return self.after.chances[self.seat] - self.before.chances[self.seat]


class TurningPoint(NamedTuple):
    swing: Swing
    luck: float  # how much of the swing's size it makes

    @property
    def is_lucky(self) -> bool:
        return abs(self.luck) > abs(self.swing.size - self.luck)


def swings(standings: list[Standing], seats: Sequence[int]) -> list[Swing]:
    """The largest for any of these seats, in the order of play."""
    found = [
        max((Swing(before, after, seat) for seat in seats), key=lambda swing: abs(swing.size))
        for before, after in pairwise(standings)
    ]
    largest = sorted(found, key=lambda swing: -abs(swing.size))[:_MOST]
    return sorted(swing for swing in largest if abs(swing.size) >= _LEAST_SWING)


def explain(replay: Replay, swing: Swing) -> TurningPoint:
    setup, start = replay.journal.setup, swing.before.position
    states = list(islice(replay.states(start), swing.after.position - start))
    made = [
        (step.seat, decision.prompt.key, step.option)
        for state, step in zip(states, replay.steps[start:], strict=False)
        if (decision := Match(setup.rules, state).decision) is not None
    ]
    dice = Dice.seeded(setup.seed, "luck", start)
    usual = fmean(_again(setup, states[0], made, swing.seat, dice) for _ in range(_HEATS))
    return TurningPoint(swing, swing.after.chances[swing.seat] - usual)


def _again(setup: Setup, start: State, made: _Choices, seat: int, dice: Dice) -> float:
    """The seat's chance after the stretch, with the hands as they were. `normal` makes a choice that no longer fits."""
    game, rules, lookahead = setup.game, setup.rules, setup.game.lookahead
    left: defaultdict[tuple[int, str], deque[Option]] = defaultdict(deque)
    for chooser, question, option in made:
        left[chooser, question].append(option)
    state = start.copy()
    rules.reshuffle(state, dice)
    state.dice = dice.fork()
    match, tick = Match(rules, state), lookahead.tick(rules, start)
    for _ in range(_LONGEST):
        decision = match.decision
        if decision is None or lookahead.tick(rules, match.state) > tick:
            break
        answers = left[decision.seat, decision.prompt.key]
        answer = answers.popleft() if answers else None
        if answer is None or answer not in decision.options:
            answer = normal(game, rules, match.view(decision.seat), decision, dice)
        match.choose(answer)
    return chances_in(setup, match.state)[seat]
