"""Ways to name a file: Qt's chooser, and dropping it on a window."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from qtgame.play.settings import Settings
from qtgame.play.widgets import confirm
from qtgame.system.language import tr
from qtgame.system.paths import path_of, text_of

Chosen = Callable[[Path], object]


class FileType(NamedTuple):
    label: str
    suffixes: Sequence[str]  # without their dots

    def filter(self) -> str:
        return f"{self.label} ({' '.join(f'*.{each}' for each in self.suffixes)})"


def _named(dialog: QFileDialog) -> Path:
    """Qt's own chooser may leave selected what was passed on the way to a typed name, and then signals no file."""
    selected = [path_of(name) for name in dialog.selectedFiles()]
    line = dialog.findChild(QLineEdit, "fileNameEdit")
    if line is not None and len(selected) > 1:
        text = line.text()
        folder = Path.home() if text.startswith("~/") else path_of(dialog.directory().absolutePath())
        typed = folder / path_of(text.removeprefix("~/"))
        if text and os.path.lexists(typed):
            return typed
    return selected[-1]


def _chooser(parent: QWidget, title: str, chosen: Chosen, start: Path | None) -> QFileDialog:
    """With no `start`, it opens where the last such chooser ended."""

    def take() -> None:
        path = _named(dialog)
        if start is None:
            Settings().last_folder = path.parent
        QTimer.singleShot(0, parent, lambda: chosen(path))  # once the chooser has gone

    dialog = QFileDialog(parent, title, text_of(start or Settings().last_folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))  # Qt's own Russian lacks these two
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    dialog.accepted.connect(take)
    return dialog


def choose_to_open(
    parent: QWidget, title: str, types: list[FileType], chosen: Chosen, start: Path | None = None
) -> None:
    dialog = _chooser(parent, title, chosen, start)
    dialog.setNameFilters([*(each.filter() for each in types), f"{tr('All files')} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_save(
    parent: QWidget, title: str, types: list[FileType], stem: str, chosen: Chosen, start: Path | None = None
) -> None:
    """A name that ends in none of the types' suffixes gets that of the type that is selected."""
    suffixes = {each.filter(): each.suffixes[0] for each in types}
    selected = suffixes[types[0].filter()]

    def select(name: str) -> None:
        nonlocal selected
        selected = suffixes[name]
        dialog.setDefaultSuffix(selected)

    def complete(path: Path) -> None:
        """Qt adds nothing to a name with a dot, and so has not asked about the file that is meant."""
        whole = path.with_name(f"{path.name.removesuffix('.')}.{selected}")
        if any(path.suffix.lower()[1:] in each.suffixes for each in types):
            chosen(path)
        elif os.path.lexists(whole):
            question = tr("{name} already exists. Replace it?", name=text_of(whole.name))
            confirm(parent, question, tr("Replace"), partial(chosen, whole))
        else:
            chosen(whole)

    dialog = _chooser(parent, title, complete, start)
    dialog.setNameFilters(list(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(selected)
    dialog.filterSelected.connect(select)
    dialog.selectFile(f"{stem}.{selected}")
    dialog.open()


def choose_folder(parent: QWidget, title: str, chosen: Chosen) -> None:
    dialog = _chooser(parent, title, chosen, None)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


class Drops(QObject):
    """Lets a window take one local file that is dropped on it."""

    def __init__(self, window: QWidget, chosen: Chosen) -> None:
        super().__init__(window)
        self._chosen = chosen
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or len(urls := event.mimeData().urls()) != 1 or not urls[0].isLocalFile():
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the file manager delete it
        event.accept()
        if event.type() == QEvent.Type.Drop:
            path = path_of(urls[0].toLocalFile())
            QTimer.singleShot(0, self, lambda: self._chosen(path))  # the file manager waits until this returns
        return True
