"""When people are stopped for a chance to step in, and when it passes by itself. No Qt here."""

from __future__ import annotations

from collections.abc import Iterable

from qtgame.engine.messages import Decision, Event, Message, Option


class Stops:
    """A lone person is stopped when they hold something that bears on the moment.

    For several people that would tell who holds what. They get one shared prompt whenever anything might be answered.
    """

    def __init__(self) -> None:
        self.step_in = False  # stop at the next chance, whatever it is
        self.skipping = False  # a lone person passes until their turn
        self._engaged: int | None = None  # has stepped in, and is asked until they pass
        self._waved: tuple[Message, set[int]] | None = None  # a window, and the people who let it go by

    def arrive(self, decision: Decision, people: list[int]) -> None:
        if decision.chance is not None and decision.chance.urgent and decision.seat in people:
            self.skipping = False
        if self._waved is not None and self._waved[0] != decision.prompt:
            self._waved = None

    def engaged(self, decision: Decision) -> bool:
        return self._engaged == decision.seat

    def passes(self, decision: Decision, people: list[int]) -> bool:
        chance = decision.chance
        assert chance is not None
        if self.engaged(decision):
            return False
        if self._waved is not None and decision.seat in self._waved[1]:
            return True
        if len(people) > 1:
            return not self.step_in and not chance.live
        return len(decision.options) == 1 or not (self.step_in or (chance.bears and not self.skipping))

    def anyone(self, decision: Decision, people: list[int]) -> tuple[int, ...]:
        """Whom the shared prompt is for, if this decision waits behind one."""
        if decision.chance is None or len(people) < 2 or self.engaged(decision):
            return ()
        return tuple(seat for seat in decision.chance.seats if seat in people)

    def speak_up(self, decision: Decision, people: list[int], seat: int | None) -> None:
        """The answer to the shared prompt: a person, or nobody. Those who come before that person pass."""
        asked = self.anyone(decision, people)
        self._waved = decision.prompt, set(asked[: asked.index(seat)] if seat in asked else asked)
        self._engaged, self.step_in = seat, False

    def skip(self, on: bool) -> None:
        self.skipping = on
        if on:
            self._engaged, self.step_in = None, False

    def chose(
        self, decision: Decision, option: Option, asked: bool, events: Iterable[Event], people: list[int]
    ) -> None:
        passed = decision.chance is not None and option == decision.options[0]
        if not passed:
            self._waved = None
        if decision.chance is not None and asked:
            self._engaged, self.step_in = None if passed or decision.chance.once else decision.seat, False
        for event in events:
            if event.key == "turn":
                self._engaged = None
            if event.args.get("seat" if event.key == "turn" else "rival") in people:
                self.skipping = False
