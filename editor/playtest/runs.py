"""The playtests of this sitting. They outlive their page, so that a designer can edit cards while one runs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from qtgame.engine.errors import QtgameError
from qtgame.games.packs import Pack
from qtgame.playtest.lab import Lab
from qtgame.playtest.processes import Processes, cores
from qtgame.system.language import language, tr
from qtgame.system.work import Work

_LOOK_EVERY_MS = 10  # a worker that has finished a chunk waits this long at most


@dataclass
class Desk:
    """One pack's Playtest page, as it was left."""

    others: set[str] = field(default_factory=set)  # packs in play beside it
    scenario: str = ""
    seats: list[str] = field(default_factory=list)
    games: int = 1000
    seed: str = ""
    against: str = ""
    file: Pack | None = None  # the last that was read, to compare with
    tried: list[list[Pack]] = field(default_factory=list)  # the last two versions that were played, the newer first
    lab: Lab | None = None
    tab: str = "cards"
    flag: str = ""  # only the cards that have it are listed
    card: str = ""

    def earlier(self, now: list[Pack]) -> list[Pack] | None:
        """The last version that was played and is not this one."""
        return next((packs for packs in self.tried if packs != now), None)


class Runs(QObject):
    """One runs at a time, on every core. The window's thread only hands out chunks and adds up their sums."""

    said = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.desks: defaultdict[str, Desk] = defaultdict(Desk)
        self.running: Lab | None = None
        self._work: Work[None] | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._step)

    def start(self, desk: Desk, lab: Lab) -> None:
        self.stop()
        packs = lab.batches[0].packs
        desk.tried = [packs, *(each for each in desk.tried if each != packs)][:2]
        desk.lab = self.running = lab
        self._work = lab.run_on(partial(Processes, count=min(cores(), lab.games)), wait=0)
        self._timer.start()

    def keep_to(self, packs: Container[str]) -> None:
        """A deleted pack has no page on which to stop its playtest."""
        if any(desk.lab is self.running and pack not in packs for pack, desk in self.desks.items()):
            self.stop()

    def stop(self) -> None:
        self._timer.stop()
        if self._work is not None:
            self._work.close()
        self._work = self.running = None

    def _step(self) -> None:
        try:
            if self._work is None or next(self._work, None) is None:
                self.stop()
                self.said.emit(tr("The playtest is finished."))
        except QtgameError as error:
            self.stop()
            self.failed.emit(error.worded(language()))
        except Exception:
            self.stop()
            raise
