"""Ways to name a file: Qt's chooser, and dropping it on a window."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from qtgame.play.settings import Settings
from qtgame.system.language import tr

Chosen = Callable[[Path], object]


class FileType(NamedTuple):
    label: str
    suffixes: Iterable[str]  # without their dots

    def filter(self) -> str:
        return f"{self.label} ({' '.join(f'*.{each}' for each in self.suffixes)})"


def _chooser(parent: QWidget, title: str, chosen: Chosen, start: Path | None) -> QFileDialog:
    """With no `start`, it opens where the last such chooser ended."""

    def take(name: str) -> None:
        if start is None:
            Settings().last_folder = Path(name).parent
        QTimer.singleShot(0, parent, lambda: chosen(Path(name)))  # once the chooser has gone

    dialog = QFileDialog(parent, title, str(start or Settings().last_folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(take)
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
    """A name without a suffix gets that of the type that is selected."""
    dialog = _chooser(parent, title, chosen, start)
    suffixes = {each.filter(): next(iter(each.suffixes)) for each in types}
    dialog.setNameFilters(list(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[types[0].filter()])
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.selectFile(f"{stem}.{dialog.defaultSuffix()}")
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
            path = Path(urls[0].toLocalFile())
            QTimer.singleShot(0, self, lambda: self._chosen(path))  # the file manager waits until this returns
        return True
