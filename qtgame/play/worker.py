"""The worker thread: it owns the database and the match, and speaks to the window only through signals."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Qt, QThread, Signal, Slot

from qtgame.engine.errors import QtgameError
from qtgame.play.desk import Desk, Job
from qtgame.system.error_log import Crash

P = ParamSpec("P")
_TURN_SECONDS = 0.001  # each frame waits several times for a busy worker to yield; Python's own 5 ms would add up


class Worker(QObject):
    """Send it jobs with `ask(Desk.undo, number)`. Each reply is a frozen value, a QtgameError or a Crash."""

    replied = Signal(object)
    _asked = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_TURN_SECONDS)
        self._thread = QThread(self)
        self._runner = _Runner()
        self._runner.moveToThread(self._thread)
        self._asked.connect(self._runner.run)
        self._runner.replied.connect(self.replied)
        self._thread.start()
        # On Python 3.11, PySide reads its table of classes with no lock, and can crash if another thread adds one
        # just then. A thread reads it as it starts; and for the same reason no job may import a Qt class.
        started = threading.Event()
        self.ask(lambda desk: started.set())
        started.wait()

    def ask(self, job: Callable[Concatenate[Desk, P], object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self._asked.emit(lambda desk: job(desk, *args, **kwargs))

    def stop(self) -> None:
        """Let the jobs already sent finish, so that the autosave has them all."""
        if self._thread.isRunning():
            self._asked.emit(None)
            self._thread.wait()


class _Runner(QObject):
    replied = Signal(object)
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._desk = Desk(self.replied.emit, self._posted.emit)
        self._posted.connect(self.run, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def run(self, job: Job | None) -> None:
        try:
            (job or Desk.close)(self._desk)
        except QtgameError as error:
            self.replied.emit(error)
        except Exception as error:
            self._desk.abandon()  # the match may be half-changed, and must not reach the autosave
            self.replied.emit(Crash.of(error))
        if job is None:
            QThread.currentThread().quit()
