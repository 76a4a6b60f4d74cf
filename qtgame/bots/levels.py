"""The bots that a seat can be given to. They know a game only through the judge that it declares."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from qtgame.engine.core import Rules, View
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.engine.messages import Decision, Option
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game

HUMAN: Final = "human"
BEST: Final = "normal"
_SLIP_ONE_IN: Final = 2


class Bot(NamedTuple):
    label: Phrase
    choose: Callable[[Game, Rules, View, Decision, Dice], Option]


def _random(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    return decision.options[dice.below(len(decision.options))]


def _easy(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    """Sees as a beginner does, and now and then takes any option that looks no worse than moving on."""
    scores = game.judge(rules, view, decision, True)
    if dice.below(_SLIP_ONE_IN) == 0:
        fair = [option for option, score in zip(decision.options, scores, strict=True) if score > scores[0]]
        if fair:
            return dice.pick(fair)
    return _best(decision, scores, dice)


def _normal(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    return _best(decision, game.judge(rules, view, decision, False), dice)


def _best(decision: Decision, scores: list[float], dice: Dice) -> Option:
    top = max(scores) - 1e-9  # sums that differ only by rounding are ties
    return dice.pick([option for option, score in zip(decision.options, scores, strict=True) if score >= top])


BOTS: Final = {
    "random": Bot(Phrase("Random bot"), _random),
    "easy": Bot(Phrase("Easy bot"), _easy),
    "normal": Bot(Phrase("Normal bot"), _normal),
}


def check_seats(seats: list[str], people: bool) -> None:
    known = [HUMAN, *BOTS] if people else list(BOTS)
    for seat in seats:
        if seat not in known:
            phrase = Phrase("Unknown seat “{name}”. The seats are: {known}.")
            if seat == HUMAN:
                phrase = Phrase("A “{name}” can't play here. Choose from the bots: {known}.")
            raise BadSetup(phrase, name=seat, known=", ".join(known))


def bot_choice(level: str, game: Game, match: Match, seed: int, number: int) -> Option:
    """The bot's answer to the pending decision. The same seed and decision number give the same answer."""
    decision = match.decision
    assert decision is not None
    if len(decision.options) == 1:
        return decision.options[0]
    return BOTS[level].choose(game, match.rules, match.view(decision.seat), decision, Dice.seeded(seed, "bot", number))


def hint(game: Game, rules: Rules, view: View, seed: int, number: int) -> tuple[Option, ...]:
    """The best bot's whole move for the seat that must decide, tried on a guess at what that seat can't see."""
    trial = Match(rules, rules.sample(view, Dice.seeded(seed, "hint", number)))
    move: list[Option] = []
    while trial.decision is not None and (not move or trial.decision.follows):
        move.append(trial.choose(bot_choice(BEST, game, trial, seed, number + len(move))))
    return tuple(move)
