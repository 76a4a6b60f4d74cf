"""Keeps the worker's matches in the database, through whatever befalls that."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from qtgame.engine.errors import StorageError
from qtgame.play.session import Session

if TYPE_CHECKING:
    from qtgame.play.store import Store
    from qtgame.saves.autosave import Autosave
    from qtgame.saves.journal import Journal


class _Match(NamedTuple):
    session: Session
    autosave: Autosave


class Autosaver:
    def __init__(self, store: Callable[[], Store], failed: Callable[[StorageError], object]) -> None:
        """`failed` is called once for each spell of failures."""
        self._store, self._failed = store, failed
        self._playing: _Match | None = None
        self._failing = False
        self._stranded: list[_Match] = []  # left while they could not be written

    def begin(self, session: Session, autosave: Autosave) -> None:
        self.leave()
        self._playing, journal = _Match(session, autosave), session.journal
        # Or each look at a finished save would add it to the history, and at a challenge to the unfinished games.
        if journal.match.decision is not None and (journal.steps or journal.setup.scenario is None):
            self.keep()

    def resume(self, row: int) -> tuple[Journal, Autosave]:
        """As it was left, though its rows may be behind."""
        for session, autosave in self._stranded:
            if autosave.has_row(row):
                return session.journal, autosave
        return self._store().resume(row)

    def discard(self, row: int) -> None:
        self._store().discard(row)
        self._stranded = [match for match in self._stranded if not match.autosave.has_row(row)]

    def keep(self) -> None:
        """After each change to the match in play."""
        self._leave_memory()
        self._write_playing()

    def catch_up(self) -> None:
        """Another try at all that the database lacks, as it may be free again or have been replaced."""
        self._leave_memory()
        for match in self._stranded[:]:
            with suppress(StorageError):
                self._write(match, patient=False)
                self._stranded.remove(match)
        self._write_if_behind()

    def leave(self) -> None:
        self._write_if_behind()
        if self._failing and self._playing is not None:
            self._stranded.append(self._playing)
        self.abandon()

    def abandon(self) -> None:
        self._playing, self._failing = None, False

    def _leave_memory(self) -> None:
        try:
            self._store().leave_memory(None if self._playing is None else self._playing.autosave)
        except StorageError as error:
            self._fail(error)

    def _write_if_behind(self) -> None:
        if self._playing is not None and (self._failing or self._playing.autosave.is_displaced()):
            self._write_playing()

    def _write_playing(self) -> None:
        try:
            if self._playing is not None:
                self._write(self._playing, patient=not self._failing)  # or a lock would hold up every move
            self._failing = False
        except StorageError as error:
            self._fail(error)

    def _write(self, match: _Match, patient: bool) -> None:
        """A tutorial can't be taken up in the middle, so it is kept only once it has given way to free play."""
        session, journal = match.session, match.session.journal
        if not journal.setup.rehearsal and session.tutorial is None:
            match.autosave.forget_after(len(journal.steps))
            match.autosave.write(journal, patient)
            if session.has_solved():
                self._store().note_solved(journal.setup)

    def _fail(self, error: StorageError) -> None:
        if not self._failing:
            self._failed(error)
        self._failing = True
