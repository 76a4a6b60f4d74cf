"""Qt's own controls, set up as the editor uses them. Unlike fields, they store nothing."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QTableView

from editor.widgets.forms import icon
from qtgame.render import theme

Index = QModelIndex | QPersistentModelIndex


def search_box(name: str, hint: str) -> QLineEdit:
    made = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
    made.setObjectName(name)
    made.setAccessibleName(hint)
    return made


def select_quietly(box: QComboBox, value: object) -> None:
    """Nothing is selected if it has no such value."""
    with QSignalBlocker(box):
        box.setCurrentIndex(box.findData(value))


def refill(box: QComboBox, choices: Iterable[tuple[str, object]], chosen: object = None) -> None:
    """With no signal. The first is selected if `chosen` is not among them."""
    with QSignalBlocker(box):
        box.clear()
        for text, value in choices:
            box.addItem(text, value)
        box.setCurrentIndex(max(box.findData(chosen), 0))


class PlainList(QListWidget):
    def __init__(self, name: str, title: str, icon_side: int = 20) -> None:
        super().__init__()
        self._lines: list[tuple[str, str, str]] = []
        self._side = icon_side
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setProperty("role", "list")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_lines(self, lines: list[tuple[str, str, str]], current: int = -1) -> None:
        """Each is a text, an icon and its colour. With no signal."""
        with QSignalBlocker(self):
            if lines != self._lines:
                self._lines = lines
                self.clear()
                for text, name, colour in lines:
                    self.addItem(QListWidgetItem(icon(name, colour, self._side), text))
            self.setCurrentRow(current)


class SortableTable(QTableView):
    """Its headings only say how to sort: up, down, and then not at all. Its owner does the sorting."""

    def __init__(self, name: str, title: str, row_height: int, icon_side: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(icon_side, icon_side))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.reading(row_height))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
