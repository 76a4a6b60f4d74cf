"""Workers on this machine. The standard pools neither say which task killed a worker nor stop one that is running."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import sys
import threading
from multiprocessing.connection import Connection, wait
from typing import Any, Generic

from qtgame.engine.errors import QtgameError
from qtgame.engine.words import Phrase
from qtgame.playtest.crew import Crew, Job, Piece, T, timed
from qtgame.system.spawning import spawn

_READY = "ready"
_FALSE_STARTS = 3  # for each worker, in a row
_MOST_ON_WINDOWS = 61  # it can't wait on many more pipes at once; the standard pool has the same limit


class CrewError(QtgameError):
    """There is nobody to play the games."""


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_crew(job: Job[T], jobs: int) -> Crew[T]:
    return Processes(job, jobs) if jobs > 1 else Alone(job)


class Alone(Generic[T]):
    """This process does the work itself."""

    def __init__(self, job: Job[T]) -> None:
        self._job, self._numbers = job, range(0)

    def room(self) -> int:
        return 1

    def give(self, numbers: range) -> None:
        self._numbers = numbers

    def take(self, seconds: float) -> list[Piece[T]]:
        return [timed(self._job, self._numbers)]

    def close(self) -> None:
        pass


def _serve(line: Connection[Any, Any]) -> None:
    threading.Thread(target=_follow_parent, daemon=True).start()
    line.send(_READY)
    job = line.recv()
    while True:
        numbers = line.recv()
        try:
            line.send(timed(job, numbers))
        except QtgameError as error:
            line.send(error)


def _follow_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)


class _Worker:
    def __init__(self) -> None:
        self.process, self.line = spawn(_serve)
        self.ready = False
        self.numbers: range | None = None

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # it has died, as the next read will show
            self.line.send(message)

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.line.close()


class Processes(Generic[T]):
    """A worker that dies is replaced. One is given work only once it is up, so no game is blamed for a bad start."""

    def __init__(self, job: Job[T], count: int) -> None:
        self._job = job
        self._count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self._workers: list[_Worker] = []
        self._false_starts = 0

    def room(self) -> int:
        return sum(worker.ready for worker in self._workers)

    def give(self, numbers: range) -> None:
        worker = next(each for each in self._workers if each.ready and each.numbers is None)
        worker.numbers = numbers
        worker.send(numbers)

    def take(self, seconds: float) -> list[Piece[T]]:
        self._hire()
        heard = wait([worker.line for worker in self._workers], seconds)
        pieces = [self._hear(worker) for worker in self._workers.copy() if worker.line in heard]
        return [piece for piece in pieces if piece is not None]

    def _hire(self) -> None:
        try:
            while len(self._workers) < self._count:
                self._workers.append(_Worker())
        except OSError as error:
            if not self._workers:
                raise _no_start(error.strerror) from error
            self._count = len(self._workers)  # the system allows no more

    def _hear(self, worker: _Worker) -> Piece[T] | None:
        numbers, worker.numbers = worker.numbers, None
        try:
            message = worker.line.recv()
        except (EOFError, OSError):
            worker.end()
            self._workers.remove(worker)
            self._false_starts += not worker.ready
            if self._false_starts >= _FALSE_STARTS * self._count:
                raise _no_start(Phrase("each one ends as soon as it begins")) from None
            return None if numbers is None else Piece(numbers, None)
        if isinstance(message, Piece):
            return message
        if isinstance(message, QtgameError):
            raise message
        worker.ready, self._false_starts = True, 0
        worker.send(self._job)
        return None

    def close(self) -> None:
        while self._workers:
            self._workers.pop().end()


def _no_start(cause: object) -> CrewError:
    return CrewError(Phrase("Can't start a process to play the games: {cause}."), cause=cause)
