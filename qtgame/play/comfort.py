"""Puts the settings for the theme, the text, motion and sound into effect, and keeps a window level with them."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from qtgame.play.dressing import dress
from qtgame.play.settings import VOLUMES, Settings
from qtgame.play.sound.speaker import speaker
from qtgame.play.tables import motion

_LOOK_EVERY_MS = 700


class Comfort(QObject):
    """Calls `rebuild` when the look was changed in another window or program. That must call `apply` first."""

    def __init__(self, window: QWidget, settings: Settings, rebuild: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._settings, self._rebuild = window, settings, rebuild
        self._worn = self._look()
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self.catch_up)
        timer.start()

    def _look(self) -> tuple[str, str]:
        return self._settings.theme, self._settings.text_size

    def apply(self) -> None:
        self._worn = self._look()
        dress(*self._worn)
        motion.reduce(self._settings.reduced_motion)
        speaker().set_volume(VOLUMES[self._settings.volume][1])

    def catch_up(self) -> None:
        """Not under a dialog or a menu, which belongs to the screen that would go."""
        if self._window.isVisible() and not (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            self._settings.reload()
            if self._look() != self._worn:
                self._rebuild()
