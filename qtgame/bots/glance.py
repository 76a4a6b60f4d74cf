"""The bots that choose at a glance, from the scores of the game's judge."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Rules, View
from qtgame.engine.dice import Dice
from qtgame.engine.messages import Decision, Option
from qtgame.games.declaration import Game

_SLIP_ONE_IN: Final = 2


def by_lot(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    return decision.options[dice.below(len(decision.options))]


def easy(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    """Sees as a beginner does, and now and then takes any option that looks better than moving on."""
    scores = game.judge(rules, view, decision, True)
    if dice.below(_SLIP_ONE_IN) == 0:
        fair = [option for option, score in zip(decision.options, scores, strict=True) if score > scores[0]]
        if fair:
            return dice.pick(fair)
    return top_scorer(decision, scores, dice)


def normal(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    return top_scorer(decision, game.judge(rules, view, decision, False), dice)


def top_scorer(decision: Decision, scores: list[float], dice: Dice) -> Option:
    top = max(scores) - 1e-9  # sums that differ only by rounding are ties
    return dice.pick([decision.options[index] for index, score in enumerate(scores) if score >= top])
