"""The main window's saved games and pack files: choosing one, and handing it to the worker."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtgame.content import qtpack
from qtgame.games.declaration import Game
from qtgame.play.choosers import FileType, choose_to_open, choose_to_save
from qtgame.play.desk import Desk
from qtgame.play.settings import Settings
from qtgame.play.worker import Worker
from qtgame.system.language import tr
from qtgame.system.paths import saves_folder


def _saved_games() -> list[FileType]:
    return [FileType(tr("Saved games"), ["qtsave"])]


def _last_folder() -> Path:
    with contextlib.suppress(OSError):
        saves_folder().mkdir(parents=True, exist_ok=True)
    folders = [*(path.parent for path in Settings().recent_saves()[:1]), saves_folder()]
    return next((folder for folder in folders if folder.is_dir()), Path.home())


class Files:
    def __init__(self, window: QWidget, worker: Worker) -> None:
        self._window, self._worker = window, worker

    def open(self, path: Path) -> None:
        if qtpack.is_pack_file(path):
            self._import_pack(path)
        else:
            self._worker.ask(Desk.load, path)

    def browse_saves(self) -> None:
        choose_to_open(self._window, tr("Open a saved game"), _saved_games(), self.open, _last_folder())

    def save(self, game: Game) -> None:
        stem = f"{game.id} {datetime.now():%Y-%m-%d %H-%M}"
        choose_to_save(self._window, tr("Save the game"), _saved_games(), stem, self._write, _last_folder())

    def _write(self, path: Path) -> None:
        self._worker.ask(Desk.save, path)

    def browse_packs(self) -> None:
        types = [FileType(tr("Packs"), [qtpack.SUFFIX, "zip"])]
        choose_to_open(self._window, tr("Import a pack"), types, self._import_pack)

    def _import_pack(self, path: Path) -> None:
        """The worker goes first, so that the two threads don't load the database's libraries at once."""
        self._worker.ask(Desk.pass_on, path)

    def offer_pack(self, path: Path, imported: Callable[[], object]) -> None:
        from qtgame.play.pack_import import import_to_play  # late: the home screen must not wait for the database

        import_to_play(self._window, path, imported)
