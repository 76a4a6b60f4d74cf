"""Shares numbered games out in chunks, among workers of any kind."""

from __future__ import annotations

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Job = Callable[[range], T]

_CHUNK_SECONDS = 0.3  # short enough for progress to look smooth, long enough for the messages to cost nothing
WAIT_SECONDS = 0.1
_LIVES = 2  # a game is blamed once this many workers have died with it alone


class Piece(NamedTuple, Generic[T]):
    numbers: range
    result: T | None  # None if its worker died
    seconds: float = 0.0


class Crew(Protocol[T]):
    def room(self) -> int:
        """How many chunks may be out at once."""

    def give(self, numbers: range) -> None: ...

    def take(self, seconds: float) -> list[Piece[T]]:
        """What is done, after waiting no longer than this for some."""

    def close(self) -> None:
        """Abandon what is out."""


def timed(job: Job[T], numbers: range) -> Piece[T]:
    started = time.perf_counter()
    return Piece(numbers, job(numbers), time.perf_counter() - started)


def share_out(crew: Crew[T], games: int, wait: float = WAIT_SECONDS) -> Iterator[list[Piece[T]]]:
    """Every game comes back once, in no set order. A piece with no result is one game, which kills its worker.

    It yields at least every `wait` seconds, if only an empty list, so that the caller can stop.
    """
    given = out = played = 0
    spent = 0.0
    again: deque[int] = deque()
    deaths: Counter[range] = Counter()
    done: list[Piece[T]] = []
    while True:
        room = crew.room()
        while out < room and (again or given < games):
            if again:
                start, size = again.popleft(), 1
            else:
                fitting = int(_CHUNK_SECONDS * played / spent) if spent else 1
                # Small until the pace is known, and again at the end, so that all finish together.
                start, size = given, max(min(fitting, played, (games - given) // room), 1)
                given += size
            crew.give(range(start, start + size))
            out += 1
        yield done  # only now, so that no worker waits for the caller
        if not (out or again or given < games):
            return
        done = []
        for piece in crew.take(wait):
            out -= 1
            if piece.result is not None:
                played, spent = played + len(piece.numbers), spent + piece.seconds
            else:
                deaths[piece.numbers] += 1
                if deaths[piece.numbers] < _LIVES:
                    again.extend(piece.numbers)
                    continue
            done.append(piece)
