"""Long work done in slices on the window's own thread, where the packs and the fonts are."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from typing import ClassVar

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.008
_WAY_SECONDS = 0.1
_MANY_CARDS = 2000

_spared = False


def spare_the_collector(cards: int) -> None:
    """Python's collector would walk all of a large pack every few seconds, and stop the window for 100 ms."""
    global _spared
    if _spared:
        gc.unfreeze()
        gc.collect()  # what was spared the last time, and has been dropped since
    if _spared := cards > _MANY_CARDS:
        gc.freeze()


class Chore(QObject):
    """Runs a generator to its end, after a pause. Starting again abandons the run under way."""

    _not_before: ClassVar[float] = 0.0

    @classmethod
    def give_way(cls) -> None:
        """All chores wait a moment, so that what a person has just done is painted first."""
        cls._not_before = time.perf_counter() + _WAY_SECONDS

    def __init__(self, parent: QObject, work: Callable[[], Iterator[object]], pause_ms: int) -> None:
        super().__init__(parent)
        self._work, self._pause = work, pause_ms
        self._steps: Iterator[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._steps = None
        self._timer.start(self._pause)

    def stop(self) -> None:
        self._timer.stop()

    def _run(self) -> None:
        if (wait := self._not_before - time.perf_counter()) > 0:
            self._timer.start(round(1000 * wait) + 1)
            return
        steps = self._steps = self._steps or self._work()
        end = time.perf_counter() + _SLICE_SECONDS
        for _ in steps:
            if steps is not self._steps:  # the work itself has started it again
                return
            if time.perf_counter() > end:
                self._timer.start(0)
                return
