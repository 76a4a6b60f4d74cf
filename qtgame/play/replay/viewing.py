"""A replay as the window needs it: who may see what, at which moment. It lives on the worker thread. No Qt here."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from qtgame.bots.levels import HUMAN
from qtgame.engine.core import View
from qtgame.engine.match import Match
from qtgame.engine.messages import ONLOOKER, Event
from qtgame.games.lookahead import Move
from qtgame.play.replay.reviewer import Reviewer, ReviewFailed
from qtgame.play.session import Update, still_update
from qtgame.review.choices import Mistake
from qtgame.saves.journal import Journal
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Setup, people_in


class Reel(NamedTuple):
    """All that one seat was told in a match."""

    setup: Setup
    viewer: int
    events: tuple[Event, ...]
    positions: tuple[int, ...]  # by event, the first that shows it
    length: int
    over: bool


class Screening(NamedTuple):
    """A replay opens, or is now seen from another seat."""

    reel: Reel
    position: int
    review: bool


class Advice(NamedTuple):
    """A mistake's two moves, each with what would have come of it at once."""

    mistake: Mistake
    better: Move  # as much of it as can be made in the real game
    if_played: tuple[Event, ...]
    if_better: tuple[Event, ...]


class Still(NamedTuple):
    position: int
    update: Update
    views: tuple[View, ...]  # every seat's, in a finished match
    advice: Advice | None = None


def _tried(match: Match, move: Move, seat: int) -> tuple[Move, tuple[Event, ...]]:
    trial, made = match.copy(), []
    for option in move:
        if trial.decision is None or option not in trial.decision.options:
            break
        made.append(trial.choose(option))
    return tuple(made), tuple(event for event in trial.take_events() if event.reaches(seat))


class Viewing:
    """Until a match is over, it is seen only as its one person saw it, or else as an onlooker did."""

    def __init__(self, journal: Journal, covered: bool = False) -> None:
        """`covered` if the table is not showing even that person's cards."""
        self.replay = Replay(journal)
        self._setup, self._over = journal.setup, journal.match.decision is None
        self._people = people_in(journal.setup.seats)
        alone = len(self._people) == 1 and (self._over or not covered)
        self._viewer = self._people[0] if alone else 0 if self._over else ONLOOKER
        self._reviewer: Reviewer | None = None

    def look_from(self, seat: int) -> None:
        if self._over:
            self._viewer = seat

    def reel(self) -> Reel:
        story = self.replay.story(self._viewer)
        events, positions = tuple(event for _, event in story), tuple(position for position, _ in story)
        return Reel(self._setup, self._viewer, events, positions, self.replay.length, self._over)

    def position_of(self, seat: int, event: int) -> int:
        """Of one of the events that reached a seat, by their count. -1 is the last moment."""
        story = self.replay.story(seat)
        return story[event][0] if 0 <= event < len(story) else self.replay.length

    def still(self, position: int, mistake: Mistake | None = None) -> Still:
        state, rules = self.replay.state_at(position), self._setup.rules
        views = tuple(rules.view(state, seat) for seat in range(rules.players)) if self._over else ()
        if mistake is None:
            return Still(position, still_update(self._setup, state, self._viewer), views)
        match = Match(rules, state, listening=True)
        update = still_update(self._setup, state, mistake.seat)._replace(asked=mistake.seat, decision=match.decision)
        better, if_better = _tried(match, mistake.better, mistake.seat)
        return Still(
            position, update, views, Advice(mistake, better, _tried(match, mistake.played, mistake.seat)[1], if_better)
        )

    def branch(self, position: int) -> Journal:
        """Where only bots played, the seat that is looked from goes to a person."""
        journal = self.replay.branch(position)
        if not self._people:
            journal.reseat(max(self._viewer, 0), HUMAN)
        return journal

    def review(self, tell: Callable[[object], None]) -> None:
        from qtgame.saves.document import journal_to_json  # late: the window must not wait for Pydantic

        self.close()
        if self._over:
            try:
                self._reviewer = Reviewer(journal_to_json(self.replay.journal), self._people or [self._viewer], tell)
            except OSError:
                tell(ReviewFailed())

    def close(self) -> None:
        if self._reviewer is not None:
            self._reviewer.close()
            self._reviewer = None
