"""The jobs that the window can give the worker, and the replies that come back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qtgame.bots.levels import HARD, level_of
from qtgame.content.backups import DamagedDatabase, Recovery
from qtgame.engine.errors import BadFile, StorageError
from qtgame.engine.messages import ONLOOKER, Option
from qtgame.games.packs import Content, Texts
from qtgame.play.autosaver import Autosaver
from qtgame.play.catalogue import Offer
from qtgame.play.replay.viewing import Reel, Screening, Viewing
from qtgame.play.session import Session
from qtgame.play.thinker import Thinker
from qtgame.play.tutorial import Tutorial
from qtgame.review.choices import Mistake
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Setup
from qtgame.system.language import language

if TYPE_CHECKING:
    from qtgame.play.store import Store
    from qtgame.saves.autosave import Autosave
    from qtgame.saves.history import Finished

Job = Callable[["Desk"], object]


class Hint(NamedTuple):
    number: int
    move: tuple[Option, ...]


class Saved(NamedTuple):
    path: Path


class PackFile(NamedTuple):
    """The database is ready for this one to be imported."""

    path: Path


class Kept(NamedTuple):
    """A position has become a scenario."""

    pack: str
    scenario: str


class Unsaved(NamedTuple):
    """Play goes on, but is not being autosaved."""

    cause: StorageError


class Damaged(NamedTuple):
    """Noticed in passing."""

    cause: DamagedDatabase


class Warm(NamedTuple):
    """What is left of the chart library has Qt classes, and so is for the window's thread to import."""


class Past(NamedTuple):
    matches: tuple[Finished, ...]


class Preview(NamedTuple):
    """A past match for its chart, or why it can't be opened."""

    row: int
    reel: Reel | str


class Stock(NamedTuple):
    """A pack's cards, with those of its bases, and the game's other packs."""

    offer: Offer
    content: Content


class Desk:
    """Lives on the worker thread. A job that quotes an update's number is dropped if a later update has been sent."""

    def __init__(self, reply: Callable[[object], None], post: Callable[[Job], None] | None = None) -> None:
        """`post` queues a job from any thread. Without it nothing is thought about in another process."""
        self._reply, self._post = reply, post
        self._thinker = Thinker(self._pass_back)
        self._thinking_time = 0.0
        self._ticket: int | None = None  # of what is being thought about; any change to the match voids it
        self._session: Session | None = None
        self._autosaver = Autosaver(lambda: self._store, lambda error: reply(Unsaved(error)))
        self._viewing: Viewing | None = None  # while there is one, the match waits
        self._auto_routine = True

    @cached_property
    def _store(self) -> Store:
        from qtgame.play.store import Store  # a third of a second, which the window doesn't wait for

        store = Store()
        if store.problem is not None:
            self._reply(Unsaved(store.problem))
        return store

    def close(self) -> None:
        self._ticket = None
        self._thinker.close()
        self._view(None)
        if "_store" in vars(self):
            self._autosaver.catch_up()
            self._store.close()

    def recover(self, recovery: Recovery) -> None:
        """From a damaged database. A match in play is kept in the new one."""
        self._store.recover(recovery)
        self.catalogue()

    def catalogue(self) -> None:
        self._autosaver.catch_up()
        catalogue, damage = self._store.catalogue()
        self._reply(catalogue)
        if damage is not None:
            self._reply(Damaged(damage))

    def offer(self, game: str) -> None:
        self._reply(self._store.offer(game))

    def stock(self, game: str, pack: str) -> None:
        self._reply(Stock(self._store.offer(game), self._store.content(game, pack)))

    def history(self) -> None:
        self._reply(Past(self._store.history()))

    def preview(self, row: int) -> None:
        try:
            self._reply(Preview(row, Viewing(self._store.resume(row)[0]).reel()))
        except BadFile as error:
            self._reply(Preview(row, error.worded(language())))

    def forget(self, row: int) -> None:
        self._autosaver.discard(row)
        self.history()

    def pass_on(self, path: Path) -> None:
        self._autosaver.catch_up()
        if self._store.problem is not None:
            raise self._store.problem
        self._reply(PackFile(path))

    def warm_up(self) -> None:
        """The charts load while the player reads the home screen, so that a match opens at once."""
        import_module("numpy")
        self._reply(Warm())

    def discard(self, autosave: int) -> None:
        self._autosaver.discard(autosave)
        self.catalogue()

    def start(self, wanted: Request | Setup) -> None:
        setup = wanted if isinstance(wanted, Setup) else self._store.settle(wanted)
        self._open(Journal.begin(setup), self._store.new_autosave())

    def rematch(self, setup: Setup) -> None:
        if self._session is not None and self._session.journal.match.decision is None:  # a double press asks twice
            self.start(replace(self._store.again(setup), rehearsal=setup.rehearsal))

    def keep_position(self, hero: int, name: Texts) -> None:
        if self._session is not None:
            self._autosaver.catch_up()
            self._reply(Kept(*self._store.keep_position(self._session.journal, hero, name)))

    def load(self, path: Path) -> None:
        self._open(self._store.read(path), self._store.new_autosave())
        self._reply(Saved(path))

    def resume(self, autosave: int) -> None:
        self._open(*self._autosaver.resume(autosave))

    def leave(self) -> None:
        self._autosaver.leave()
        self.abandon()

    def abandon(self) -> None:
        self._view(None)
        self._autosaver.abandon()
        self._session = None

    def replay(self, seat: int, event: int, review: bool = False) -> None:
        """The match in play, at one of the events that reached a seat."""
        if self._session is not None:
            self._view(viewing := Viewing(self._session.journal, covered=seat == ONLOOKER))
            self._reply(Screening(viewing.reel(), viewing.position_of(seat, event), review))

    def replay_stored(self, row: int, position: int, review: bool) -> None:
        """-1 is the last position."""
        self._view(viewing := Viewing(self._store.resume(row)[0]))
        self._reply(Screening(viewing.reel(), position % (viewing.replay.length + 1), review))

    def look_from(self, seat: int, position: int) -> None:
        if self._viewing is not None:
            self._viewing.look_from(seat)
            self._reply(Screening(self._viewing.reel(), position, False))

    def seek(self, position: int, mistake: Mistake | None = None) -> None:
        if self._viewing is not None:
            self._reply(self._viewing.still(position, mistake))

    def review(self) -> None:
        if self._viewing is not None:
            self._viewing.review(self._reply)

    def stop_review(self) -> None:
        if self._viewing is not None:
            self._viewing.close()

    def branch(self, position: int, hint: tuple[Option, ...] = (), move: tuple[Option, ...] = ()) -> None:
        """Play on from a position of the replay, with a move made or else hinted. The match replayed stays as it is."""
        if self._viewing is None:
            return
        session = self._open(self._viewing.branch(position), self._store.new_autosave(), hold=bool(hint))
        if move:
            self.choose(session.number, move)
        elif hint:
            self._reply(Hint(session.number, hint))

    def _view(self, viewing: Viewing | None) -> None:
        self._stop_thinking()
        self.stop_review()
        self._viewing = viewing

    def save(self, path: Path) -> None:
        if self._session is not None:
            self._store.write(self._session.journal, path)
            self._reply(Saved(path))

    def set_auto_routine(self, on: bool) -> None:
        self._auto_routine = on
        if self._session is not None:
            self._session.auto_routine = on

    def set_thinking_time(self, seconds: float) -> None:
        self._thinking_time = 0.0 if self._post is None else seconds
        if self._session is not None:
            self._session.thinking_time = self._thinking_time

    def reopen(self) -> None:
        """Send the match again, for a screen that is built anew."""
        self._view(None)
        if self._session is not None:
            self._reply(self._session.update(opens=True))

    def choose(self, number: int, move: tuple[Option, ...]) -> None:
        self._change(number, lambda session: session.choose(move))

    def read_on(self, number: int) -> None:
        self._change(number, Session.read_on)

    def skip_tutorial(self) -> None:
        self._change(None, Session.skip_tutorial)

    def proceed(self, number: int) -> None:
        session = self._current(number)
        if session is not None and session.needs_thought():
            self._think(session)
        else:
            self._change(number, Session.proceed)

    def undo(self, number: int) -> None:
        self._change(number, Session.undo)

    def concede(self, seat: int) -> None:
        if self._session is not None and self._session.journal.match.decision is not None:
            self._change(None, lambda session: session.journal.concede(seat))

    def reseat(self, seat: int, kind: str) -> None:
        self._change(None, lambda session: session.reseat(seat, kind))

    def speak_up(self, number: int, seat: int | None) -> None:
        if (session := self._current(number)) is not None:
            self._stop_thinking()
            session.speak_up(seat)
            self._reply(session.update())

    def set_stops(self, step_in: bool, skipping: bool) -> None:
        if (session := self._current(None)) is not None:
            session.set_stops(step_in, skipping)
            self._reply(session.update())

    def reveal(self, number: int) -> None:
        if (session := self._current(number)) is not None:
            session.reveal()
            self._reply(session.update())

    def hint(self, number: int) -> None:
        session = self._current(number)
        if session is not None and session.thinking_time:
            self._think(session)
        elif session is not None:
            self._reply(Hint(number, session.hint()))

    def _think(self, session: Session) -> None:
        if self._ticket is None:
            self._ticket = self._thinker.ask(session.journal.setup, session.question())

    def _pass_back(self, ticket: int, move: tuple[Option, ...]) -> None:
        if self._post is not None:
            self._post(lambda desk: desk._use_thought(ticket, move))

    def _use_thought(self, ticket: int, move: tuple[Option, ...]) -> None:
        session = self._session
        if ticket != self._ticket or session is None or (decision := session.journal.match.decision) is None:
            return
        self._ticket = None
        if decision.seat in session.people:
            self._reply(Hint(session.number, move or session.hint()))
        else:
            self._change(None, lambda session: session.take_thought(move))

    def _stop_thinking(self) -> None:
        if self._ticket is not None:
            self._ticket = None
            self._thinker.stop()

    def _open(self, journal: Journal, autosave: Autosave, hold: bool = False) -> Session:
        self._view(None)
        session = Session(journal, self._auto_routine)
        if hold:
            session.hold()
        self._session = session
        session.thinking_time, session.tutorial = self._thinking_time, Tutorial.of(journal)
        self._autosaver.begin(session, autosave)
        self._reply(session.update(opens=True, fresh=True))
        if self._thinking_time and any(level_of(seat.kind) == HARD for seat in journal.setup.seats):
            self._thinker.prepare(journal.setup)
        return session

    def _current(self, number: int | None) -> Session | None:
        session = self._session if self._viewing is None else None
        return session if session is not None and number in (None, session.number) else None

    def _change(self, number: int | None, change: Callable[[Session], object]) -> None:
        session = self._current(number)
        if session is None:
            return
        self._stop_thinking()
        change(session)
        update = session.update()
        self._autosaver.keep()
        self._reply(update)
