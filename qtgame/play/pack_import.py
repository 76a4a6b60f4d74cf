"""A pack file's way into either window: read it behind a progress bar, then show it or its faults."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QMessageBox, QWidget

from qtgame.content.database import Database
from qtgame.content.qtpack.arrival import Arrival, examine, install
from qtgame.content.qtpack.faults import BadPack
from qtgame.content.qtpack.summary import title_of
from qtgame.engine.errors import QtgameError
from qtgame.games.registry import COVERS
from qtgame.play.pack_preview import PackFaults, PackPreview
from qtgame.play.progress import Progress
from qtgame.play.widgets import notice
from qtgame.system.language import language, say, tr
from qtgame.system.work import Work


def run_pack_work(parent: QWidget, title: str, work: Work[Any], finished_with: Callable[[Any], object]) -> None:
    """A pack's faults can be too many for a notice."""

    def guarded() -> Work[Any]:
        try:
            return (yield from work)
        except BadPack as error:
            return error

    def finish(result: Any) -> None:
        if isinstance(result, BadPack):
            PackFaults(parent, title, result).open()
        else:
            finished_with(result)

    Progress(parent, title, guarded(), finish).open()


def offer_pack(parent: QWidget, work: Work[Arrival], take: Callable[[Arrival, bool], object], undoable: bool) -> None:
    def show(arrival: Arrival) -> None:
        PackPreview(parent, arrival, partial(take, arrival), undoable).open()

    run_pack_work(parent, tr("Import a pack"), work, show)


def import_to_play(parent: QWidget, path: Path, imported: Callable[[], object]) -> None:
    """On a connection of its own, so that a large pack holds up no match, and can be cancelled."""

    def look() -> Work[Arrival]:
        with Database.open() as database:
            return (yield from examine(database, path))

    def take(arrival: Arrival, replacing: bool) -> None:
        try:
            with Database.open() as database:
                pack = install(database, arrival, replacing)
        except QtgameError as error:
            notice(parent, tr("Import a pack"), error.worded(language())).open()
            return
        imported()
        text = tr(
            "“{name}” is imported. To play it, press New game under {game}, and tick it.",
            name=title_of(pack),
            game=say(COVERS[pack.game].title),
        )
        notice(parent, tr("Import a pack"), text, QMessageBox.Icon.NoIcon).open()

    offer_pack(parent, look(), take, undoable=False)
