"""All that the window reads from and writes to disk, through the worker."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from qtgame.content.backups import DamagedDatabase, Recovery
from qtgame.content.choosing import choose_packs, faction_names, list_scenarios
from qtgame.content.database import Database
from qtgame.content.library import list_packs, load_pack
from qtgame.engine.errors import StorageError
from qtgame.games.packs import Content, Texts
from qtgame.games.registry import GAMES
from qtgame.play.catalogue import Catalogue, ListedPack, ListedScenario, Offer
from qtgame.saves import autosave, history, progress
from qtgame.saves.document import read_save, write_save
from qtgame.saves.history import Finished
from qtgame.saves.journal import Journal
from qtgame.saves.positions import keep_position
from qtgame.saves.setup import Request, Setup

_LISTED = 30


def _packs(database: Database) -> tuple[ListedPack, ...]:
    packs, factions = list_packs(database), faction_names(database)  # in this order, none lacks its own
    return tuple(ListedPack(each.id, each.game, each.name, each.expands, factions.get(each.id, {})) for each in packs)


class Store:
    read = staticmethod(read_save)
    write = staticmethod(write_save)

    def __init__(self) -> None:
        """If the database can't be used, the base packs are loaded into memory and `problem` says why."""
        self.problem: StorageError | None = None
        self._base_content: dict[str, Content] = {}
        try:
            self._database = Database.open()
        except StorageError as error:
            self.problem = error
            self._database = Database(None)

    def close(self) -> None:
        self._database.close()

    def recover(self, recovery: Recovery) -> None:
        if self.problem is None:
            self._database.close()  # or Windows would not let it be renamed
        recovery.carry_out()

    def leave_memory(self, playing: autosave.Autosave | None) -> None:
        """If a database that was damaged has been replaced, in any window, all that was played meanwhile goes there."""
        if not isinstance(self.problem, DamagedDatabase):
            return
        try:
            database = Database.open()
        except StorageError as error:
            if isinstance(error, DamagedDatabase):  # perhaps of another file by now
                self.problem = error
            return
        if playing is not None:
            playing.move_to(database)
        autosave.move_all(self._database, database)
        progress.copy_all(self._database, database)
        self._database.close()
        self._database, self.problem = database, None

    def catalogue(self) -> tuple[Catalogue, DamagedDatabase | None]:
        """With any damage that is met, which must not leave the home screen empty."""
        try:
            listed, problem = self._catalogue(self._database), self.problem
        except DamagedDatabase as error:
            listed, problem = self._bare_catalogue, error
        damage = problem if isinstance(problem, DamagedDatabase) else None
        return listed._replace(in_memory=self.problem is not None, damaged=damage is not None), damage

    @cached_property
    def _bare_catalogue(self) -> Catalogue:
        with Database(None) as database:
            return self._catalogue(database)

    def _catalogue(self, database: Database) -> Catalogue:
        solved = progress.solved(database)
        self._base_content = self._base_content or {
            game.id: Content([load_pack(database, game.base_pack)]) for game in GAMES.values()
        }
        return Catalogue(
            self._base_content,
            tuple(row for row in autosave.unfinished(database, _LISTED) if row.game in GAMES),
            _packs(database),
            tuple(
                ListedScenario(*each, (each.pack, each.id) in solved)
                for each in list_scenarios(database)
                if each.game in GAMES
            ),
            history.games_played(database),
        )

    def offer(self, game: str) -> Offer:
        return Offer(game, tuple(pack for pack in _packs(self._database) if pack.game == game))

    def content(self, game: str, pack: str) -> Content:
        return Content(choose_packs(self._database, GAMES[game], [pack]))

    def history(self) -> tuple[Finished, ...]:
        return tuple(each for each in history.finished(self._database) if each.game in GAMES)

    def settle(self, wanted: Request) -> Setup:
        return wanted.settle(choose_packs(self._database, wanted.game, wanted.packs, wanted.scenario))

    def again(self, setup: Setup) -> Setup:
        """With its packs and scenario as they are now, or as they were if they are not in the database."""
        ids, scenario = tuple(pack.id for pack in setup.content.packs), setup.scenario
        wanted = Request(setup.game, setup.seats, None, ids, scenario, dict(setup.options) if scenario is None else {})
        if not set(ids) <= {pack.id for pack in list_packs(self._database)}:
            return wanted.settle(setup.content.packs)
        listed = [each.id for each in list_scenarios(self._database) if each.pack in ids]
        return self.settle(replace(wanted, scenario=scenario.id) if scenario and scenario.id in listed else wanted)

    def keep_position(self, journal: Journal, hero: int, name: Texts) -> tuple[str, str]:
        if self.problem is not None:
            raise self.problem
        return keep_position(self._database, journal, hero, name)

    def note_solved(self, setup: Setup) -> None:
        progress.note_solved(self._database, setup)

    def new_autosave(self) -> autosave.Autosave:
        return autosave.Autosave(self._database)

    def resume(self, row: int) -> tuple[Journal, autosave.Autosave]:
        return autosave.resume(self._database, row)

    def discard(self, row: int) -> None:
        autosave.discard(self._database, row)
