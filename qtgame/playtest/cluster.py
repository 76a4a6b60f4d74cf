"""Workers on a Dask cluster. They need this package, but no packs and no data folder."""

from __future__ import annotations

import contextlib
import logging
import pickle
import threading
import time
from functools import cache
from pathlib import Path
from typing import Any, Generic

import qtgame
from qtgame._compiled import PACKAGE, digest_of, rules_sources
from qtgame.engine.words import Phrase
from qtgame.playtest.crew import Job, Piece, T, timed
from qtgame.playtest.processes import CrewError

CONNECT_SECONDS = 10.0
IDLE_SECONDS = 60.0  # with no worker at all
_AHEAD = 2  # chunks for each worker, so that none waits for the network
_COUNT_EVERY_SECONDS = 1.0
_ONE_AT_A_TIME = threading.Lock()  # a worker's threads share the rules, and the interpreter's lock anyway


@cache
def _source() -> str:
    return digest_of([*rules_sources(), *sorted((PACKAGE / "playtest").glob("*.py"), key=Path.as_posix)], PACKAGE)


def _version() -> str:
    """With a digest of the code that plays and counts, since two checkouts may share a number."""
    return f"{qtgame.__version__} ({_source()})"


def _work(job: bytes, version: str, numbers: range) -> Piece[Any]:
    if version != _version():
        phrase = Phrase("a worker has qtgame {theirs}, and this is {ours}")
        raise CrewError(phrase, theirs=_version(), ours=version)
    with _ONE_AT_A_TIME:
        return timed(pickle.loads(job), numbers)


class Cluster(Generic[T]):
    def __init__(self, job: Job[T], address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise CrewError(Phrase('A cluster needs Dask. Install it with: pip install "qtgame[cluster]"')) from None
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)  # what goes wrong is said once, below
        self._address = address
        self._dask: Any = distributed
        self._out: dict[Any, range] = {}
        self._workers, self._counted, self._manned = 0, 0.0, time.monotonic()
        try:
            self._dask.comm.resolve_address(address)  # a client hangs on a malformed one, or starts its own cluster
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # its parsers and transports raise all sorts
            phrase = Phrase("No Dask scheduler answers at “{address}”. Give the address that `dask scheduler` prints.")
            raise CrewError(phrase, address=address) from error
        self._ended = self._dask.as_completed(loop=self._client.loop)
        # As a task, not scattered: the scheduler can then make it again when the worker that had it dies.
        self._job = self._client.submit(bytes, pickle.dumps(job), pure=False)

    def room(self) -> int:
        now = time.monotonic()
        if now - self._counted > _COUNT_EVERY_SECONDS:
            try:
                self._workers, self._counted = len(self._client.nthreads()), now
            except Exception as error:
                raise self._failed(Phrase("the scheduler has gone")) from error
        if self._workers:
            self._manned = now
        elif now - self._manned > IDLE_SECONDS:
            raise self._failed(Phrase("it has no workers; start some with `dask worker`"))
        return _AHEAD * self._workers

    def give(self, numbers: range) -> None:
        try:
            future = self._client.submit(_work, self._job, _version(), numbers, pure=False)
        except Exception as error:
            raise self._failed(Phrase("the scheduler has gone")) from error
        self._out[future] = numbers
        self._ended.add(future)

    def take(self, seconds: float) -> list[Piece[T]]:
        end = time.monotonic() + seconds
        while not self._ended.has_ready() and time.monotonic() < end:
            time.sleep(seconds / 10)
        return [self._result(future) for future in self._ended.next_batch(block=False)]

    def _result(self, future: Any) -> Piece[T]:
        numbers = self._out.pop(future)
        try:
            piece: Piece[T] = future.result(timeout=CONNECT_SECONDS)
        except (self._dask.KilledWorker, TimeoutError):  # or its worker died between finishing and handing over
            future.cancel()
            return Piece(numbers, None)
        except ImportError as error:
            raise self._failed(Phrase("install qtgame for its scheduler and for every worker")) from error
        except Exception as error:
            gone = self._client.status != "running" or future.cancelled()
            raise self._failed(Phrase("the scheduler has gone") if gone else error) from error
        return piece

    def _failed(self, cause: object) -> CrewError:
        phrase = Phrase("The cluster at “{address}” can't play the games: {cause}.")
        return CrewError(phrase, address=self._address, cause=cause)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._client.close()  # the scheduler then forgets its tasks
