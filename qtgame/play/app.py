"""Starts Qt and opens the main window."""

from __future__ import annotations

import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from qtgame.play.window import MainWindow
from qtgame.play.worker import Crash
from qtgame.render import theme
from qtgame.render.faces import IconFace, pixmap
from qtgame.render.style import apply_theme
from qtgame.saves.setup import Setup

_SIZE = QSize(1440, 900)


def application() -> QApplication:
    app = QApplication.instance() or QApplication(["qtgame"])
    assert isinstance(app, QApplication)
    apply_theme(app)
    return app


def run_app(opening: Path | Setup | None) -> int:
    app = application()
    app.setWindowIcon(QIcon(pixmap(IconFace("rolling-dices", theme.GOLD), 128, 128, 1.0)))
    window = MainWindow()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        QTimer.singleShot(0, window, lambda: window.report(Crash.of(error)))  # not from inside a paint or a layout

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; the autosave is safe at any moment
    room = window.screen().availableSize()
    window.resize(_SIZE.boundedTo(room))
    if room.width() < _SIZE.width() or room.height() <= _SIZE.height():
        window.showMaximized()
    else:
        window.show()
    QTimer.singleShot(0, window, lambda: window.begin(opening))
    return app.exec()
