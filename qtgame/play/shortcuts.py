"""The sheet of keys."""

from __future__ import annotations

from PySide6.QtWidgets import QGridLayout, QWidget

from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, button, column, label, row, scroller
from qtgame.system.language import tr


def _groups() -> list[dict[str, dict[str, str]]]:
    """By column, heading and key."""
    table = {
        tr("Arrows"): tr("Step through what can be used"),
        tr("Shift+arrows"): tr("Look at anything on the table"),
        "Enter": tr("Use it"),
        tr("Space"): tr("The gold button"),
        "Tab": tr("The other buttons"),
        "Esc": tr("Put down what you picked"),
        "W": tr("Why? The rule behind a refusal or a sum"),
        "+  −  0": tr("Zoom the board, or reset it"),
        "S": tr("Step in"),
        "P": tr("Pass until my turn"),
        "Ctrl+Z": tr("Undo"),
        "Ctrl+H": tr("Hint"),
        "Ctrl+S": tr("Save the game"),
        "F3": tr("Replay"),
        "F10": tr("Menu"),
    }
    replay = {
        tr("Left, Right"): tr("A move back, or on"),
        "PgUp, PgDn": tr("A round back, or on"),
        "Home, End": tr("The start, or the end"),
        tr("Space"): tr("Play or pause"),
        "Esc": tr("Close the replay"),
    }
    anywhere = {
        "F1": tr("Rules"),
        "F2": tr("Cards", context="title"),
        "F11": tr("Full screen"),
        "Ctrl+O": tr("Open a saved game"),
        "Ctrl+I": tr("Import a pack"),
        "Ctrl+/": tr("Keys"),
        "Ctrl+Q": tr("Quit"),
    }
    return [{tr("At the table"): table}, {tr("In a replay"): replay, tr("In the window"): anywhere}]


class Shortcuts(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Keys"))
        columns = []
        for groups in _groups():
            grid = QGridLayout()
            grid.setHorizontalSpacing(14)
            grid.setVerticalSpacing(4)
            for heading, keys in groups.items():
                grid.addWidget(label(heading, "heading"), grid.rowCount(), 0, 1, 2)
                for key, does in keys.items():
                    grid.addLayout(row(label(key, "pill"), STRETCH), line := grid.rowCount(), 0)
                    grid.addWidget(label(does, wrap=True), line, 1)
            grid.setColumnStretch(1, 1)
            columns.append(column(grid, STRETCH))
        close = row(STRETCH, button(tr("Close"), "close", self.accept))
        self.setLayout(column(label(tr("Keys"), "title"), scroller(row(*columns, gap=32)), close, gap=10, margin=24))
        self.resize(min(parent.width() - 80, 900), min(parent.height() - 40, 640))
