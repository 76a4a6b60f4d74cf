"""All that the window reads from and writes to disk, through the worker."""

from __future__ import annotations

from qtgame.content.database import Database
from qtgame.content.library import choose_packs
from qtgame.engine.errors import StorageError
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from qtgame.play.catalogue import Catalogue, Resumable
from qtgame.saves import autosave
from qtgame.saves.document import read_save, write_save
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Setup

_LISTED = 30


class Store:
    read = staticmethod(read_save)
    write = staticmethod(write_save)

    def __init__(self) -> None:
        """If the database can't be used, the base packs are loaded into memory and `problem` says why."""
        self.problem: StorageError | None = None
        try:
            self._database = Database.open()
        except StorageError as error:
            self.problem = error
            self._database = Database(None)

    def close(self) -> None:
        self._database.close()

    def catalogue(self) -> Catalogue:
        content = {game.id: Content(choose_packs(self._database, game, ())) for game in GAMES.values()}
        rows = autosave.unfinished(self._database, _LISTED)
        return Catalogue(content, tuple(Resumable(*row) for row in rows if row.game in GAMES))

    def settle(self, wanted: Request) -> Setup:
        return wanted.settle(choose_packs(self._database, wanted.game, wanted.packs))

    def new_autosave(self) -> autosave.Autosave:
        return autosave.Autosave(self._database)

    def resume(self, row: int) -> tuple[Journal, autosave.Autosave]:
        return autosave.resume(self._database, row)

    def discard(self, row: int) -> None:
        autosave.discard(self._database, row)
