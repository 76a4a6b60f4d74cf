"""The controls of reaction windows: Step in, Pass until my turn, and the timed window's countdown."""

from __future__ import annotations

import math
from collections.abc import Callable

from PySide6.QtCore import QPropertyAnimation, QRect, QRectF, Signal
from PySide6.QtWidgets import QFrame, QWidget

from qtgame.play.tables import motion
from qtgame.play.widgets import STRETCH, button, column
from qtgame.system.language import tr

_INSTANT = 1e-6


class StopButtons(QWidget):
    changed = Signal(bool, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._step_in = button(tr("Step in"), "step-in", self._report, "small")
        self._step_in.setToolTip(tr("Stop at your next chance to act in a rival's turn (S)"))
        self._skip = button(tr("Pass until my turn"), "skip", self._report, "small")
        self._skip.setToolTip(tr("It stops by itself if you are the target, or someone is about to win (P)"))
        for each, key in ((self._step_in, "S"), (self._skip, "P")):
            each.setCheckable(True)
            each.setShortcut(key)
        self.setLayout(column(STRETCH, self._step_in, self._skip, gap=6))
        self.hide()

    def place(self, box: QRectF | None, alone: bool) -> None:
        self._skip.setVisible(alone)  # one person must not pass for the others
        self.setVisible(box is not None)
        if box is not None:
            self.setGeometry(box.toRect())

    def show_state(self, step_in: bool, skipping: bool) -> None:
        self._step_in.setChecked(step_in)
        self._skip.setChecked(skipping)

    def _report(self) -> None:
        self.changed.emit(self._step_in.isChecked(), self._skip.isChecked())


class Countdown(QFrame):
    """A line under the prompt that shrinks to nothing; with reduced motion, by a step each second."""

    def __init__(self, parent: QWidget, expire: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setProperty("role", "countdown")
        self.shrinking = QPropertyAnimation(self, b"geometry", self)
        self.shrinking.finished.connect(lambda: expire())
        self.hide()

    def start(self, seconds: float, prompt: QRectF) -> None:
        line = QRect(round(prompt.left()) + 8, round(prompt.bottom()) - 4, round(prompt.width()) - 16, 3)
        self.shrinking.setDuration(round(seconds * 1000))
        steps = math.ceil(seconds) if motion.is_reduced() else 0
        cuts = [(0.0, 0.0), (1.0, 1.0)]  # the share of the time gone, and of the line
        cuts += [((step + end) / steps, step / steps) for step in range(steps) for end in (_INSTANT, 1 - _INSTANT)]
        self.shrinking.setKeyValues([(gone, line.adjusted(0, 0, -round(line.width() * cut), 0)) for gone, cut in cuts])
        self.shrinking.start()
        self.show()

    def stop(self) -> None:
        self.shrinking.stop()
        self.hide()
