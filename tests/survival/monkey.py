"""Clicks, drags and types at random: `python -m tests.survival.monkey play|editor [--actions N] [--seed N]`.

It fails on any exception, and on an action that takes a minute. It closes file choosers at once, so it touches no file
outside its own temporary home.
"""

import argparse
import faulthandler
import os
import random
import sys
import tempfile
import traceback
from collections import Counter

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenuBar,
    QMessageBox,
    QSlider,
    QSpinBox,
    QWidget,
)

from qtgame.content.database import Database
from qtgame.play.app import application
from qtgame.play.settings import Settings
from qtgame.play.tables.table_view import TableView
from qtgame.play.window import MainWindow

LEFT, RIGHT, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier
NAMES = ["Space", "Return", "Escape", "Left", "Right", "Up", "Down", "Tab", "Delete", "W", "S", "P", "Plus", "F2"]
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in NAMES]
CONTROL_KEYS = [getattr(Qt.Key, f"Key_{name}") for name in "ZYHDCVA"]
TEXTS = ["<b>x", "=1+1", "-7", "999999999999", "a&b", "{n}", " ", "%s"]
CONTROLS = QAbstractButton, QAbstractScrollArea, QComboBox, QLineEdit, QMenuBar, QSlider, QSpinBox


class Monkey:
    """Works from a timer, so that it goes on inside a menu's own event loop."""

    def __init__(self, window, actions, seed):
        self.window, self.left, self.chance = window, actions, random.Random(seed)
        self.faults, self.places = [], Counter()

    def run(self):
        hook, sys.excepthook = (
            sys.excepthook,
            lambda *error: self.faults.append("".join(traceback.format_exception(*error))),
        )
        QTimer.singleShot(0, self._tick)
        QApplication.instance().setQuitOnLastWindowClosed(False)
        QApplication.exec()
        faulthandler.cancel_dump_traceback_later()
        sys.excepthook = hook

    def _tick(self):
        faulthandler.dump_traceback_later(60, exit=True)
        self.left -= 1
        if self.left < 0:
            QApplication.exit()
            return
        QTimer.singleShot(8, self._tick)
        self.window.show()  # it may have chosen Quit
        windows = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.chance.choice(windows)
        self.places[type(getattr(top, "centralWidget", lambda: top)()).__name__] += 1
        if isinstance(top, QMessageBox) and top.objectName() == "crash":
            self.faults.append(top.detailedText())
        if isinstance(top, QFileDialog) or (isinstance(top, QDialog) and self.chance.random() < 0.08):
            top.reject()
        else:
            self._act(top)

    def _point(self, widget):
        table = widget.parentWidget()
        aims = isinstance(table, TableView) and self.chance.random() < 0.8
        if aims and (spots := table.selection.live_spots() or table.stage.spots()):
            return table.stage.box(self.chance.choice(spots)).center().toPoint()
        return QPoint(self.chance.randrange(widget.width() + 1), self.chance.randrange(widget.height() + 1))

    def _act(self, top):
        chance = self.chance
        shown = [each for each in top.findChildren(QWidget) if each.isVisible() and each.window() is top]
        controls = [each for each in shown if isinstance(each, CONTROLS) and each.isEnabled()]
        tables = [each for each in controls if isinstance(each, TableView)]
        widget = chance.choice(tables if tables and chance.random() < 0.7 else controls or [top])
        target = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        kind = chance.random()
        if kind < 0.55:
            QTest.mouseClick(target, LEFT if kind < 0.5 else RIGHT, pos=self._point(target))
        elif kind < 0.7:
            start, end = self._point(target), self._point(target)
            QTest.mousePress(target, LEFT, pos=start)
            QTest.mouseMove(target, end)
            QTest.mouseRelease(target, LEFT, pos=end)
        elif kind < 0.9:
            QTest.keyClick(widget, chance.choice(KEYS))
        elif kind < 0.95:
            QTest.keyClick(widget, chance.choice(CONTROL_KEYS), Qt.KeyboardModifier.ControlModifier)
        elif isinstance(widget, QLineEdit | QSpinBox):
            QTest.keyClicks(widget, chance.choice(TEXTS))


def window_of(program):
    if program == "play":
        window = MainWindow(lambda pack, scenario: None)
        window.begin()
        return window
    from editor.window import EditorWindow

    window = EditorWindow(Database.open())
    window.begin(None, None)
    return window


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", choices=["play", "editor"])
    parser.add_argument("--actions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QTGAME_HOME=home, QTGAME_SILENT="1", QT_QPA_PLATFORM="offscreen")
        application()
        Settings().pace, Settings().thinking_time = "fast", 0.5
        window = window_of(flags.program)
        window.resize(1280, 720)
        monkey = Monkey(window, flags.actions, flags.seed)
        monkey.run()
        window.close()
    print(*dict.fromkeys(monkey.faults), f"{len(monkey.faults)} faults. Actions: {dict(monkey.places)}", sep="\n")
    return int(bool(monkey.faults))


if __name__ == "__main__":
    sys.exit(main())
