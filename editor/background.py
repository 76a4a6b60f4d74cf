"""Long work done in slices on the window's own thread, where the packs and the fonts are."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.008


class Chore(QObject):
    """Runs a generator to its end, after a pause. Starting again abandons the run under way."""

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
        steps = self._steps = self._steps or self._work()
        end = time.perf_counter() + _SLICE_SECONDS
        for _ in steps:
            if steps is not self._steps:  # the work itself has started it again
                return
            if time.perf_counter() > end:
                self._timer.start(0)
                return
