"""A tutorial in progress: which step is shown, and whether the game still goes as its steps expect. No Qt here."""

from __future__ import annotations

from typing import NamedTuple

from qtgame.engine.match import Match
from qtgame.engine.messages import Option
from qtgame.games.lookahead import Move
from qtgame.games.packs import Texts, TutorialStep
from qtgame.saves.journal import Journal
from qtgame.saves.setup import people_in


class Lesson(NamedTuple):
    """The step that is shown. With no move, it is only read."""

    number: int
    of: int
    message: Texts
    spot: tuple[int | str, ...]
    move: Move
    strayed: bool = False  # another move was just tried
    lost: bool = False  # the step's move can't be made, so the tutorial stops here


def move_of(step: TutorialStep) -> Move:
    return tuple(Option(str(verb), tuple(args)) for verb, *args in step.move)


def written(move: Move) -> list[list[int | str]]:
    return [[option.verb, *option.args] for option in move]


def can_make(match: Match, move: Move) -> bool:
    trial = match.copy()
    for option in move:
        if trial.decision is None or option not in trial.decision.options:
            return False
        trial.choose(option)
    return True


class Tutorial:
    def __init__(self, steps: list[TutorialStep]) -> None:
        self._steps = steps
        self._index = 0
        self.strayed = False

    @staticmethod
    def of(journal: Journal) -> Tutorial | None:
        """Its steps hold only from the start, with the scenario's own seed and seats."""
        setup, scenario = journal.setup, journal.setup.scenario
        if scenario is None or not scenario.tutorial or journal.steps or people_in(setup.seats) != [scenario.hero]:
            return None
        as_written = setup.seed == scenario.seed and [seat.kind for seat in setup.seats] == [
            role.kind for role in scenario.seats
        ]
        return Tutorial(scenario.tutorial) if as_written else None

    def lesson(self, match: Match) -> Lesson:
        step = self._steps[self._index]
        shown = Lesson(self._index + 1, len(self._steps), step.message, tuple(step.spot), move_of(step), self.strayed)
        return shown if can_make(match, shown.move) else shown._replace(spot=(), move=(), lost=True)

    def advance(self) -> bool:
        """False after the last step."""
        self._index += 1
        self.strayed = False
        return self._index < len(self._steps)
