"""Monte Carlo search: a race between `normal`'s move and those that the game thinks might beat it.

In each heat the seat guesses at all that it can't see. Every move is tried on that same guess, with the same dice,
and `normal` plays on for all seats. So luck mostly cancels out, and a move drops out after a few heats.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final

from qtgame.bots.glance import normal, top_scorer
from qtgame.engine.core import Rules, State, View
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.engine.messages import Decision
from qtgame.games.declaration import Game
from qtgame.games.lookahead import Move

# All in chances of winning. Before any trial, another move is taken to be a little worse than `normal`'s, give or take.
_HANDICAP: Final = 0.006
_GIVE_OR_TAKE: Final = 0.02
_LEAST_NOISE: Final = 0.012  # so that two heats that happen to agree prove nothing
_WORTH_FINDING: Final = 0.003
_THOUGHTS: Final = 25  # a trial that weighs more decisions counts as more than one, so that trials bound the time
_LONGEST_TRIAL: Final = 2000  # decisions; a designer's cards may make a turn that is all but endless


def never() -> bool:
    return False


def try_out(
    game: Game, match: Match, move: Move, dice: Dice, ticks: int, hurry: Callable[[], bool] = never
) -> int | None:
    """Make the move, and let `normal` play on until so many ticks have begun.

    Returns how many decisions were weighed, or None if it was hurried.
    """
    rules, lookahead = match.rules, game.lookahead
    last = lookahead.tick(rules, match.state) + ticks
    for option in move:
        if match.decision is None or option not in match.decision.options:
            break
        match.take(option)
    thoughts = 0
    for _ in range(_LONGEST_TRIAL):
        if hurry():
            return None
        decision = match.decision
        if decision is None or lookahead.tick(rules, match.state) >= last:
            break
        if len(decision.options) == 1 or lookahead.passes(match.state, decision):
            match.take(decision.options[0])
        else:
            thoughts += 1
            match.take(normal(game, rules, match.view(decision.seat), decision, dice))
    return thoughts


class Search:
    """It gets a view and no state, so it can't cheat. `trials` is the most that it will run."""

    def __init__(self, game: Game, rules: Rules, view: View, decision: Decision, dice: Dice, trials: int) -> None:
        self.game, self.lookahead, self.rules = game, game.lookahead, rules
        self.view, self.dice = view, dice
        self.left = float(trials)
        self.patience = math.log10(max(trials, 20) / 20)  # in standard errors: how far behind a move may fall
        scores = game.judge(rules, view, decision, False)
        self.moves: list[Move] = [(top_scorer(decision, scores, dice),)]
        if trials:
            self.moves = list(dict.fromkeys(self.moves + self.lookahead.doubts(rules, view, decision, scores)))
        self.results: list[list[float]] = [[] for _ in self.moves]
        self.racing = list(range(len(self.moves)))[: max(trials // 2, 1)]
        self.leader = 0

    def is_settled(self) -> bool:
        return not 1 < len(self.racing) <= self.left

    def run(self, hurry: Callable[[], bool] = never) -> Move:
        """`hurry` is asked at each decision of a trial, and a heat that it cuts short counts for nothing."""
        while not self.is_settled() and self._heat(hurry):
            if len(self.results[self.leader]) > 1:
                self._thin_out()
        return self.moves[self.leader]

    def _heat(self, hurry: Callable[[], bool]) -> bool:
        guess, dice = self.rules.sample(self.view, self.dice), self.dice.fork()
        chances = []
        for index in self.racing:
            chance = self._trial(guess.copy(), self.moves[index], dice.copy(), hurry)
            if chance is None:
                return False
            chances.append(chance)
        for index, chance in zip(self.racing, chances, strict=True):
            self.results[index].append(chance)
        return True

    def _trial(self, state: State, move: Move, dice: Dice, hurry: Callable[[], bool]) -> float | None:
        match = Match(self.rules, state)
        thoughts = try_out(self.game, match, move, dice, self.lookahead.ticks, hurry)
        if thoughts is None:
            return None
        self.left -= max(thoughts / _THOUGHTS, 1.0)
        return self.lookahead.chances(self.rules, match.state)[self.view.seat]

    def _lead(self, move: int, rival: int) -> tuple[float, float]:
        """By how much the move is likely to be the better, and the standard error of that."""
        ours, theirs = self.results[move], self.results[rival]
        heats = len(ours)
        gaps = [ours[heat] - theirs[heat] for heat in range(heats)]
        mean = sum(gaps, 0.0) / heats
        variance = sum([(gap - mean) * (gap - mean) for gap in gaps], _LEAST_NOISE**2) / (heats - 1) / heats
        trust = _GIVE_OR_TAKE**2 / (_GIVE_OR_TAKE**2 + variance)
        expected = _HANDICAP * ((move == 0) - (rival == 0))
        return trust * mean + (1 - trust) * expected, math.sqrt(trust * variance)

    def _thin_out(self) -> None:
        first = self.racing[0]
        leads = [self._lead(index, first)[0] for index in self.racing]
        self.leader = self.racing[leads.index(max(leads))]
        racing = []
        for index in self.racing:
            lead, error = self._lead(index, self.leader)
            if index == self.leader or lead + self.patience * error > _WORTH_FINDING:
                racing.append(index)
        self.racing = racing
