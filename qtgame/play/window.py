"""The main window. It is first painted with the home screen alone, so it imports only what that needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from qtgame.play.dressing import dress
from qtgame.play.home import Home
from qtgame.play.settings import Settings
from qtgame.play.speech import speak
from qtgame.render import theme
from qtgame.system.error_log import Crash
from qtgame.system.language import tr

if TYPE_CHECKING:
    from qtgame.play.host import Host
    from qtgame.saves.setup import Setup

_FRAME = QMargins(0, 32, 0, 0)  # room for the title bar on a small or scaled screen
_LEAST, _ENOUGH = QSize(1024, 640), QSize(1280, 720)  # for normal text, and for any


class MainWindow(QMainWindow):
    def __init__(self, editor: Callable[[str, str], object] | None = None) -> None:
        """`editor` shows a pack's scenario, or with no pack just itself. By default a new program does."""
        super().__init__()
        self._editor = editor
        self.settings = Settings()
        self.follow_settings()
        self.show_home()

    @cached_property
    def host(self) -> Host:
        from qtgame.play.host import Host

        return Host(self, self._editor)

    def begin(self, opening: Path | Setup | None = None) -> None:
        """Once the window is on screen."""
        self.host.begin(opening)

    def report(self, crash: Crash) -> None:
        from qtgame.play.dialogs import report_crash

        if "host" in vars(self):
            self.host.report(crash)
        else:  # the fault may be in the making of it
            report_crash(self, tr("Something went wrong as the app was starting."), crash)

    def follow_settings(self) -> None:
        """The language, the theme and the size of text, for the screens that are built from now on."""
        speak(self.settings.spoken())
        dress(self.settings.theme, self.settings.text_size)
        self.setWindowTitle(tr("Tabletop Workshop"))
        least = (_LEAST * theme.TEXT_SCALE).boundedTo(_ENOUGH)
        self.setMinimumSize(least.boundedTo(self.screen().availableSize().shrunkBy(_FRAME)))

    @property
    def home(self) -> Home | None:
        """If that is the screen that is up."""
        return screen if isinstance(screen := self.centralWidget(), Home) else None

    def show_home(self) -> None:
        self.setCentralWidget(home := Home())
        home.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.home and self.home.listed:
            self.host.come_back()

    def closeEvent(self, event: QCloseEvent) -> None:
        if "host" in vars(self):
            self.host.close()
