"""The editor's part when the database is damaged: the offer to recover, and what follows it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from editor.document.bench import name_of
from editor.document.workshop import Refusal, Workshop
from qtgame.content.backups import DamagedDatabase, Recovery
from qtgame.engine.errors import QtgameError, StorageError
from qtgame.games.packs import Pack
from qtgame.play.keeping import offer_recovery, tell_trouble
from qtgame.play.widgets import notice
from qtgame.system.language import tr


class Damage(QObject):
    changed = Signal()
    recovered = Signal()

    def __init__(self, window: QWidget, workshop: Workshop) -> None:
        super().__init__(window)
        self._workshop = workshop
        self._told: DamagedDatabase | None = None
        self._opening = 0  # of the database, at that time
        workshop.doubled.connect(self._tell_doubled)

    @property
    def known(self) -> DamagedDatabase | None:
        """What the user has been told, until the database is replaced."""
        return self._told if self._opening == self._workshop.database.openings else None

    def _note(self, error: DamagedDatabase) -> None:
        self._told, self._opening = error, self._workshop.database.openings
        self.changed.emit()

    def tell(self, error: QtgameError) -> None:
        """Any error, but only damage brings the offer."""
        tell_trouble(cast(QWidget, self.parent()), error, self.recover)
        if isinstance(error, DamagedDatabase):
            self._note(error)

    def mention(self, error: StorageError) -> None:
        """Unasked, so it must not bring the offer back after Not now."""
        if self.known is None:
            self.tell(error)

    def hold(self, refusal: Refusal, error: DamagedDatabase) -> None:
        """A step that the damage has stopped is taken after a recovery. Without one, its field shows the old value."""

        def recover(recovery: Recovery) -> None:
            self.recover(recovery)
            refusal.retry(False)

        offer = offer_recovery(cast(QWidget, self.parent()), error, recover)
        offer.rejected.connect(self._workshop.changed)
        offer.open()
        self._note(error)

    @contextmanager
    def told_once(self) -> Iterator[None]:
        """For reading that nobody has asked for."""
        try:
            yield
        except DamagedDatabase as error:
            self.mention(error)

    def recover(self, recovery: Recovery) -> None:
        self._workshop.database.close()  # or Windows would not let it be renamed
        recovery.carry_out()
        self._workshop.catch_up()
        self.recovered.emit()

    def _tell_doubled(self, pack: Pack, second: Pack) -> None:
        words = tr(
            "“{name}” is kept as it was open here. The restored database had another version, which is now “{other}”.",
            name=name_of(pack),
            other=name_of(second),
        )
        notice(cast(QWidget, self.parent()), tr("Both versions are kept"), words, QMessageBox.Icon.Information).open()
