"""The bots that a seat can be given to. They know a game only through the judge and the lookahead that it declares."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final, NamedTuple

from qtgame.bots.glance import by_lot, easy, normal
from qtgame.bots.search import Search, never
from qtgame.engine.core import Rules, View
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.engine.messages import Decision, Option
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.lookahead import Move

HUMAN: Final = "human"
NORMAL: Final = "normal"
HARD: Final = "hard"
USUAL_TRIALS: Final = 200  # for a decision, where `hard` has no clock and no number of its own
_COUNTED: Final = re.compile(r"hard:([1-9][0-9]{0,5})")


class Bot(NamedTuple):
    label: Phrase
    choose: Callable[[Game, Rules, View, Decision, Dice], Option]


def _hard(game: Game, rules: Rules, view: View, decision: Decision, dice: Dice) -> Option:
    return Search(game, rules, view, decision, dice, USUAL_TRIALS).run()[0]


BOTS: Final = {
    "random": Bot(Phrase("Random bot"), by_lot),
    "easy": Bot(Phrase("Easy bot"), easy),
    NORMAL: Bot(Phrase("Normal bot"), normal),
    HARD: Bot(Phrase("Hard bot"), _hard),
}


def counted_trials(kind: str) -> int:
    """The 50 of `hard:50`; 0 for any other seat."""
    found = _COUNTED.fullmatch(kind)
    return 0 if found is None else int(found[1])


def level_of(kind: str) -> str:
    """Without its number."""
    return HARD if counted_trials(kind) else kind


def check_seats(seats: list[str], people: bool) -> None:
    known = [HUMAN, *BOTS] if people else list(BOTS)
    for seat in seats:
        if level_of(seat) not in known:
            phrase = Phrase("Unknown seat “{name}”. The seats are: {known}.")
            if seat == HUMAN:
                phrase = Phrase("A “{name}” can't play here. Choose from the bots: {known}.")
            elif seat.startswith(f"{HARD}:"):
                phrase = Phrase("In “{name}”, the number of trials must be from 1 to 999999, as in “hard:200”.")
            raise BadSetup(phrase, name=seat, known=", ".join(known))


def search_for(game: Game, match: Match, seed: int, number: int, trials: int) -> Search:
    decision = match.decision
    assert decision is not None
    return Search(game, match.rules, match.view(decision.seat), decision, Dice.seeded(seed, "bot", number), trials)


def bot_choice(level: str, game: Game, match: Match, seed: int, number: int) -> Option:
    """The bot's answer to the pending decision. The same seed and decision number give the same answer."""
    decision = match.decision
    assert decision is not None
    if len(decision.options) == 1:
        return decision.options[0]
    if level not in BOTS:
        return search_for(game, match, seed, number, counted_trials(level)).run()[0]
    return BOTS[level].choose(game, match.rules, match.view(decision.seat), decision, Dice.seeded(seed, "bot", number))


def hint(
    game: Game, rules: Rules, view: View, seed: int, number: int, trials: int = 0, hurry: Callable[[], bool] = never
) -> Move:
    """The whole move of `hard`, or with no trials of `normal`, made on a guess at what the seat can't see."""
    trial = Match(rules, rules.sample(view, Dice.seeded(seed, "hint", number)))
    move: list[Option] = []
    while (decision := trial.decision) is not None and (not move or decision.follows):
        forced = len(decision.options) == 1
        for option in (
            decision.options if forced else search_for(game, trial, seed, number + len(move), trials).run(hurry)
        ):
            move.append(trial.choose(option))
    return tuple(move)
