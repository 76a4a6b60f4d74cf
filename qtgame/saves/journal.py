"""A match that remembers each decision, its events and what it changed. Going back runs no rules."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from qtgame.engine.core import POINT
from qtgame.engine.match import Match
from qtgame.engine.messages import CONCEDE, Event, Option
from qtgame.engine.records import decode, encode
from qtgame.saves.changes import Change, apply, diff
from qtgame.saves.setup import Setup
from qtgame.saves.vetting import resumed


class Step(NamedTuple):
    seat: int
    option: Option
    events: list[Event]
    changes: list[Change]
    revealed: bool  # a die was rolled or a secret learned
    joined: bool  # no move of its own: it was forced, or the second half of one
    quiet: bool = False  # a chance to step in was let go by, with nothing happening to answer


class Journal:
    def __init__(self, setup: Setup, start: Any, opening: list[Event], steps: list[Step]) -> None:
        self.setup = setup
        self.start = start  # the encoded state at the first decision
        self.opening = opening
        self.branch = False  # it was played on from a replay
        self._go_through(steps)

    @staticmethod
    def begin(setup: Setup) -> Journal:
        match = Match.start(setup.rules, setup.seed, listening=True)
        return Journal(setup, encode(match.state), match.take_events(), [])

    def _go_through(self, steps: list[Step]) -> None:
        """If it fails, the journal is as it was. The start is not vetted: a fault in a new one is the rules' own."""
        encoded = deepcopy(self.start)
        for step in steps:
            apply(encoded, step.changes)
        self.match = resumed(self.setup, encoded) if steps else Match(self.setup.rules, decode(encoded), listening=True)
        self.steps, self._encoded = steps, encoded

    def copy(self) -> Journal:
        twin = object.__new__(Journal)
        twin.setup, twin.start, twin.opening, twin._encoded = self.setup, self.start, self.opening, self._encoded
        twin.steps, twin.branch = self.steps.copy(), self.branch
        twin.match = self.match.copy()
        return twin

    def choose(self, option: object, unasked: bool = False) -> Step:
        """`unasked` marks a choice that the app made for a person, which undo steps over."""
        decision = self.match.decision
        chosen = self.match.choose(option)
        assert decision is not None
        quiet = decision.chance is not None and not decision.chance.live and chosen == decision.options[0]
        return self._record(decision.seat, chosen, self.match.play.revealed, unasked or decision.follows, quiet)

    def concede(self, seat: int) -> Step:
        self.match.concede(seat)
        return self._record(seat, CONCEDE, True, False)

    def _record(self, seat: int, option: Option, revealed: bool, joined: bool, quiet: bool = False) -> Step:
        encoded = encode(self.match.state)
        step = Step(seat, option, self.match.take_events(), diff(self._encoded, encoded), revealed, joined, quiet)
        self._encoded = encoded
        self.steps.append(step)
        return step

    def undo_point(self) -> int | None:
        """How many steps would be left if the deciding seat took back its last move; None if it may not.

        Nothing is taken back across a roll, a draw or a rival's choice, other than a quiet pass.
        """
        decision = self.match.decision
        for index in range(len(self.steps) - 1, -1, -1):
            step = self.steps[index]
            if decision is None or (step.seat != decision.seat and not step.quiet) or step.revealed:
                break
            if not step.joined and step.seat == decision.seat:
                return index
        return None

    def rewind(self, count: int) -> None:
        self._go_through(self.steps[:count])

    def reseat(self, seat: int, kind: str) -> None:
        seats = tuple(
            each._replace(kind=kind) if index == seat else each for index, each in enumerate(self.setup.seats)
        )
        self.setup = replace(self.setup, seats=seats)

    def events(self) -> list[Event]:
        return self.opening + [event for step in self.steps for event in step.events]

    def series(self) -> dict[str, list[list[int]]]:
        points = [event.args["values"] for event in self.events() if event.key == POINT]
        return {key: [list(line) for line in zip(*(point[key] for point in points), strict=True)] for key in points[0]}
