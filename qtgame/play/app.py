"""Starts Qt and opens the main window."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QWidget

from qtgame.play.overrides import guard_overrides
from qtgame.play.placement import Placement
from qtgame.play.window import MainWindow
from qtgame.render import theme
from qtgame.render.faces import IconFace, pixmap
from qtgame.render.style import apply_theme
from qtgame.system.error_log import Crash
from qtgame.system.paths import path_of

if TYPE_CHECKING:
    from qtgame.saves.setup import Setup

_UNSEEN_MS = 1000  # a window that opens minimised, or on another desktop, is not painted


class _Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """macOS tells of a double-clicked file in this way, and of each word on the command line too."""
        if isinstance(event, QFileOpenEvent) and event.file() not in sys.argv:
            self.file_opened.emit(path_of(event.file()))
        return super().event(event)


class _FirstPaint(QTimer):
    """Fires just after it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, singleShot=True)
        window.installEventFilter(self)
        self.start(_UNSEEN_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            if self.isActive():
                self.start(0)
        return False


def application(name: str = "qtgame") -> QApplication:
    """The name is that of the program's menu entry, by which a dock knows its windows."""
    guard_overrides()
    app = QApplication.instance() or _Application([name])
    assert isinstance(app, QApplication)
    apply_theme(app)
    return app


def run_window(
    window: QWidget, icon: str, report: Callable[[Crash], None], begin: Callable[[], None], name: str = ""
) -> int:
    """`begin` is called once the window is on screen. Its place is remembered under `name`."""
    app = application()
    app.setWindowIcon(QIcon(pixmap(IconFace(icon, theme.GILT), 128, 128, 1.0)))

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, lambda: report(Crash.of(error)))  # not from inside a paint or a layout

    sys.excepthook = hook
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; what is stored is safe at any moment
    try:
        show_large(window, name)
    except Exception as error:  # it is told like any other, once the loop runs
        hook(type(error), error, error.__traceback__)
    _FirstPaint(window).timeout.connect(begin)
    return app.exec()


def show_large(window: QWidget, name: str = "") -> None:
    """Or, if it has a name, as it was last left."""
    Placement(window, name).show()


def run_app(opening: Path | Setup | None) -> int:
    app, window = application(), MainWindow()
    if isinstance(app, _Application):
        app.file_opened.connect(window.begin)
    return run_window(window, "rolling-dices", window.report, lambda: window.begin(opening), "play")
