"""Starts Qt and opens the main window."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

from qtgame.play.placement import Placement
from qtgame.play.window import MainWindow
from qtgame.play.worker import Crash
from qtgame.render import theme
from qtgame.render.faces import IconFace, pixmap
from qtgame.render.style import apply_theme
from qtgame.saves.setup import Setup


def application() -> QApplication:
    app = QApplication.instance() or QApplication(["qtgame"])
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
    show_large(window, name)
    QTimer.singleShot(0, window, begin)
    return app.exec()


def show_large(window: QWidget, name: str = "") -> None:
    """Or, if it has a name, as it was last left."""
    Placement(window, name).show()


def run_app(opening: Path | Setup | None) -> int:
    application()
    window = MainWindow()
    return run_window(window, "rolling-dices", window.report, lambda: window.begin(opening), "play")
