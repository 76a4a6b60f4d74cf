"""Long work behind a bar and a Cancel button. It runs in slices on the window's thread, where the fonts are."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from qtgame.engine.errors import QtgameError
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, button, column, label, notice, row
from qtgame.system.language import language, tr
from qtgame.system.work import Work

_SLICE_SECONDS = 0.03
_STEPS = 1000


class Progress(Dialog):
    """`finished_with` gets the work's result. Bad input is told in a notice."""

    def __init__(self, parent: QWidget, title: str, work: Work[Any], finished_with: Callable[[Any], object]) -> None:
        super().__init__(parent, title)
        self.setObjectName("progress")
        self._owner, self._work, self._finished_with = parent, work, finished_with
        self.bar = QProgressBar(maximum=_STEPS, textVisible=False)
        cancel = row(STRETCH, button(tr("Cancel"), "cancel", self.reject))
        self.setLayout(column(label(title, "title"), self.bar, cancel, gap=16, margin=24))
        self.setMinimumWidth(440)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._run)
        self._timer.start()

    def _run(self) -> None:
        end = time.perf_counter() + _SLICE_SECONDS
        try:
            while time.perf_counter() < end:
                self.bar.setValue(round(_STEPS * next(self._work)))
        except StopIteration as stop:
            self.accept()
            self._finished_with(stop.value)
        except QtgameError as error:
            self.reject()
            notice(self._owner, self.windowTitle(), error.worded(language())).open()
        except Exception:
            self.reject()
            raise

    def done(self, result: int) -> None:
        self._timer.stop()
        self._work.close()
        super().done(result)
