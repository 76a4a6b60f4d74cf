"""The points of a match's charts, read from the same events as the log, so that the two agree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from qtgame.engine.core import POINT
from qtgame.engine.messages import Event
from qtgame.games.declaration import Landmark


class Point(NamedTuple):
    round: int
    values: dict[str, list[int]]
    moment: int = -1  # what a click on it stands for: by default, how many events came before it


class Milestone(NamedTuple):
    """One of the game's landmarks, where it happened."""

    point: int  # the last before it or, for a rare one, the next
    icon: str
    event: Event
    words: str = ""  # as rich text, where the event has no line


class Timeline:
    def __init__(self, landmarks: Iterable[Landmark]) -> None:
        self.milestones: list[Milestone] = []
        self._landmarks = {landmark.event: landmark for landmark in landmarks}
        self.has_landmarks = bool(self._landmarks)
        self._marked: list[Point] = []
        self._now: Point | None = None
        self._told = 0

    def clear(self) -> None:
        self._marked.clear()
        self.milestones.clear()
        self._told = 0

    def add(self, events: Iterable[Event], moments: Iterable[int] | None = None) -> None:
        for event, moment in zip(events, count(self._told) if moments is None else moments, strict=False):
            self._told += 1
            if event.key == POINT:
                self._marked.append(Point(event.args["round"], event.args["values"], moment))
            elif event.key in self._landmarks:
                landmark = self._landmarks[event.key]
                self.milestones.append(Milestone(len(self._marked) - (not landmark.rare), landmark.icon, event))

    def set_now(self, point: Point | None) -> None:
        """The turn in progress, which has no point of its own yet."""
        self._now = point

    def points(self) -> list[Point]:
        return self._marked + ([self._now] if self._now else [])

    def places(self, players: int) -> list[float]:
        """Where each point goes on an axis of rounds: the end of round N at N, and set-up just before the first."""
        turns = self.points()[1:]
        sizes = Counter(point.round for point in turns)
        seen: Counter[int] = Counter()
        places = [turns[0].round - 1.0 if turns else 0.0]  # a scenario may start in a later round
        for point in turns:
            seen[point.round] += 1
            places.append(point.round - 1 + seen[point.round] / max(sizes[point.round], players))
        return places
