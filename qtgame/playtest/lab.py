"""A playtest: plays a batch, or two versions of it, and has a report at any moment."""

from __future__ import annotations

import pickle
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache, partial

from qtgame.engine.core import Rules
from qtgame.games.packs import Content
from qtgame.playtest.batch import Batch, Outcome, Stalled, play_game
from qtgame.playtest.cluster import Cluster
from qtgame.playtest.crew import WAIT_SECONDS, Crew, Job, share_out
from qtgame.playtest.notes import laid_out
from qtgame.playtest.pairing import Pairs
from qtgame.playtest.processes import local_crew
from qtgame.playtest.report import Report, full_report
from qtgame.playtest.tally import CRASH, DEATH, STALL, Failure, Tally

_LONGEST_DETAIL = 300


class Sums:
    def __init__(self, versions: int) -> None:
        self.tallies = [Tally() for _ in range(versions)]
        self.pairs = Pairs()

    def add(self, results: list[Outcome | Failure], players: int) -> None:
        for tally, result in zip(self.tallies, results, strict=True):
            tally.add(result, players)
        this, other = results[0], results[-1]
        if len(results) > 1 and isinstance(this, Outcome) and isinstance(other, Outcome):
            self.pairs.add(this, other, players)

    def merge(self, other: Sums) -> None:
        for mine, theirs in zip(self.tallies, other.tallies, strict=True):
            mine.merge(theirs)
        self.pairs.merge(other.pairs)


def failure_of(number: int, error: Exception) -> Failure:
    if isinstance(error, Stalled):
        return Failure(number, STALL)
    return Failure(number, CRASH, f"{type(error).__name__}: {error}"[:_LONGEST_DETAIL])


def _attempt(batch: Batch, rules: Rules, number: int) -> Outcome | Failure:
    try:
        return play_game(batch, rules, number, noting=True)
    except Exception as error:  # whatever it is, it is a finding, and no reason to lose the other games
        return failure_of(number, error)


def _packed(batch: Batch) -> Batch:
    """Art can be megabytes, and the rules never look at it."""
    packs = [replace(pack, pictures=[replace(each, data="") for each in pack.pictures]) for pack in batch.packs]
    return batch._replace(packs=packs)


@lru_cache(maxsize=1)
def _unpacked(parcel: bytes) -> list[tuple[Batch, Rules]]:
    """A worker builds the rules once, not for each chunk."""
    return [(batch, batch.rules()) for batch in pickle.loads(parcel)]


def _sum_games(parcel: bytes, numbers: range) -> Sums:
    versions = _unpacked(parcel)
    sums = Sums(len(versions))
    for number in numbers:
        sums.add([_attempt(batch, rules, number) for batch, rules in versions], len(versions[0][0].seats))
    return sums


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl+C waits until the end, so that the report of a stopped batch has no half of a chunk in it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)


class Lab:
    def __init__(self, batch: Batch, games: int, against: Batch | None = None) -> None:
        """`against` is another version of the packs. It is played with this batch's seats and seed."""
        self.batches = [batch] if against is None else [batch, against._replace(seats=batch.seats, seed=batch.seed)]
        self.games = games
        self.contents = [Content(each.packs) for each in self.batches]
        self._laid_out = [set() if each.scenario is None else laid_out(each.rules()) for each in self.batches]
        self._sums = Sums(len(self.batches))
        self.seconds = 0.0

    @property
    def played(self) -> int:
        return self._sums.tallies[0].games

    def run(self, jobs: int = 1, cluster: str | None = None) -> Generator[float, None, None]:
        """Long work, in the sense of `system/work.py`. With one job and no cluster, this process plays."""
        if cluster is not None:
            return self.run_on(partial(Cluster, address=cluster))
        return self.run_on(partial(local_crew, jobs=min(jobs, self.games)))

    def run_on(
        self, hire: Callable[[Job[Sums]], Crew[Sums]], wait: float = WAIT_SECONDS
    ) -> Generator[float, None, None]:
        started, versions = time.perf_counter(), len(self.batches)
        self._sums = Sums(versions)
        with closing(hire(partial(_sum_games, pickle.dumps(list(map(_packed, self.batches)))))) as crew:
            for pieces in share_out(crew, self.games, wait):
                with _uninterrupted():
                    for numbers, sums, _ in pieces:
                        if sums is None:
                            self._sums.add([Failure(numbers[0], DEATH)] * versions, len(self.batches[0].seats))
                        else:
                            self._sums.merge(sums)
                self.seconds = time.perf_counter() - started
                yield self.played / self.games

    def report(self) -> Report:
        tallies, pairs, seats = self._sums.tallies, self._sums.pairs, self.batches[0].seats
        this, *others = (
            full_report(batch, tally, self.seconds, content, fixed)
            for batch, tally, content, fixed in zip(self.batches, tallies, self.contents, self._laid_out, strict=True)
        )
        this["complete"] = self.played == self.games
        for other in others:
            del other["seconds"]
            this["comparison"] = {
                "games": pairs.totals["games"],
                "other_winner": pairs.totals["other_winner"],
                "measures": pairs.measure_table(len(set(seats)) > 1),
                "cards": pairs.card_table(tallies[0], tallies[1], len(seats)),
                "other": other,
            }
        return this
