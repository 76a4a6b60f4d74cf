"""The state of a match at any of its steps. It comes from the recorded changes, so no rules are run."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from qtgame.engine.core import State
from qtgame.engine.messages import Event
from qtgame.engine.records import decode
from qtgame.saves.changes import apply
from qtgame.saves.journal import Journal
from qtgame.saves.vetting import resumed

_KEPT_EVERY = 64  # steps between whole states, which bounds the cost of a jump


class Replay:
    """A position is the number of steps taken, from 0 to `length`."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal.copy()
        self.steps = self.journal.steps
        self.length = len(self.steps)

    @cached_property
    def _kept(self) -> list[str]:
        """Made on first use, as a chart needs only the story."""
        kept = [json.dumps(self.journal.start)]
        encoded = json.loads(kept[0])
        for position, step in enumerate(self.steps, 1):
            apply(encoded, step.changes)
            if position % _KEPT_EVERY == 0:
                kept.append(json.dumps(encoded))
        return kept

    def state_at(self, position: int) -> State:
        """Raises BadFile if it can't be shown."""
        return resumed(self.journal.setup, next(self._encoded_from(position))).state

    def states(self, start: int = 0) -> Iterator[State]:
        """From a position to the last, unchecked."""
        return map(decode, self._encoded_from(start))

    def _encoded_from(self, start: int) -> Iterator[Any]:
        encoded = json.loads(self._kept[start // _KEPT_EVERY])
        for position in range(start - start % _KEPT_EVERY, self.length + 1):
            if position >= start:
                yield encoded
            if position < self.length:
                apply(encoded, self.steps[position].changes)

    def story(self, seat: int) -> list[tuple[int, Event]]:
        """The events that reach a seat, each with the first position that shows it."""
        batches = [self.journal.opening, *(step.events for step in self.steps)]
        return [(position, event) for position, batch in enumerate(batches) for event in batch if event.reaches(seat)]

    def branch(self, position: int) -> Journal:
        """A match of its own that has come this far."""
        journal = self.journal
        branch = Journal(journal.setup, journal.start, journal.opening, self.steps[:position])
        branch.branch = True
        return branch
