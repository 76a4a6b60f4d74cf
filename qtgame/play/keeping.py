"""A window's part in keeping the database: the daily backup, and the offer to restore one."""

from __future__ import annotations

import threading
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from qtgame.content.backups import FILE_NAME, DamagedDatabase, Recovery, back_up_if_due, identity, last_good_backup
from qtgame.engine.errors import QtgameError, StorageError
from qtgame.engine.words import Phrase
from qtgame.play.entries import when
from qtgame.play.widgets import literal, notice
from qtgame.system.language import language, tr
from qtgame.system.paths import data_folder

NOT_AUTOSAVED = Phrase("You can play, but games are not autosaved. Use Save in the menu to keep one elsewhere.")
_FIRST_MS, _THEN_MS = 20_000, 3_600_000  # not while the app starts; and then hourly
_LOOK_EVERY_MS = 500


class BackupClock(QObject):
    failed = Signal(object)  # a StorageError, once

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._told = False
        self.timer = QTimer(self, interval=_FIRST_MS)
        self.timer.timeout.connect(self._tick)
        self.timer.start()

    def _tick(self) -> None:
        self.timer.setInterval(_THEN_MS)
        threading.Thread(target=self._back_up, args=(data_folder() / FILE_NAME,)).start()

    def _back_up(self, path: Path) -> None:
        try:
            back_up_if_due(path, date.today())
        except StorageError as error:
            if not self._told:
                self._told = True
                self.failed.emit(error)


def tell_trouble(window: QWidget, error: QtgameError, recover: Callable[[Recovery], object]) -> None:
    """In a notice; or, if the database is damaged, with one offer at a time."""
    if not isinstance(error, DamagedDatabase):
        notice(window, window.windowTitle(), error.worded(language())).open()
    elif not any(box.isVisible() for box in window.findChildren(QMessageBox, "recovery")):
        offer_recovery(window, error, recover).open()


def offer_recovery(
    parent: QWidget | None, error: DamagedDatabase, recover: Callable[[Recovery], object]
) -> QMessageBox:
    """Not yet opened."""
    path = data_folder() / FILE_NAME
    damaged, backup = error.file, last_good_backup(path)
    kept = tr("Whichever you choose, the damaged file is kept in the same folder under another name.")
    found = (
        tr("There is no backup.")
        if backup is None
        else tr("The last good backup is of {when}.", when=when(backup.stat().st_mtime))
    )
    until = tr("Until you choose, games and edits may not be saved.")
    box = notice(parent, tr("The database is damaged"), f"{error.worded(language())}\n\n{found} {kept} {until}")
    box.setObjectName("recovery")
    choices = {"restore": (tr("Restore the backup"), backup)} if backup is not None else {}
    for name, (words, chosen) in (choices | {"afresh": (tr("Start a new one"), None)}).items():
        choice = box.addButton(literal(words), QMessageBox.ButtonRole.AcceptRole)
        choice.setObjectName(name)
        choice.clicked.connect(lambda _=False, chosen=chosen: recover(Recovery(path, damaged, chosen)))
    box.setDefaultButton(box.addButton(tr("Not now"), QMessageBox.ButtonRole.RejectRole))

    def look() -> None:
        """The choice may be made in another window, and this one must then go on as if it had been made here."""
        if box.isVisible() and identity(path) not in (damaged, None):
            box.accept()
            recover(Recovery(path, damaged, None))

    looking = QTimer(box, interval=_LOOK_EVERY_MS)
    looking.timeout.connect(look)
    looking.start()
    return box
