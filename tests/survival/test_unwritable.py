"""SQLite itself refuses to write, and the user's work can still be taken elsewhere."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

import qtgame
from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.engine.errors import StorageError
from qtgame.engine.words import Phrase
from qtgame.games.registry import GAMES
from qtgame.play.desk import Desk, Unsaved
from qtgame.play.session import Update
from qtgame.saves.setup import Request, Seat
from qtgame.system.work import finish
from tests.content.tiny import TINY, unit
from tests.play.positions import position
from tests.play.test_window import TWO_CARDS, pick_file

LARGE = replace(unit("yak", 1), name={"en": "Yak" * 3000})  # more than the room left in any page


@pytest.fixture(params=["another program has locked it", "the disk is full", "it is read-only"])
def spoil(request, home, warm_home, monkeypatch):
    """Call it to spoil the database for connections made from then on. It returns the cause."""
    cause, path, connect = request.param, home / FILE_NAME, sqlite3.connect

    def spoiled(name, **options):
        if name != path:
            return connect(name, **options)
        if "read-only" in cause:  # as SQLite opens a file that it may not write; permission bits mean nothing to root
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        connection = connect(path, **options)
        connection.execute("PRAGMA max_page_count = 1")  # which stops at the size that it has
        return connection

    def spoil():
        if "locked" in cause:
            monkeypatch.setattr("qtgame.content.database._WAIT_SECONDS", 0.01)
            other.execute("BEGIN EXCLUSIVE")
        else:
            other.execute("VACUUM")  # or free pages would take the next rows
            monkeypatch.setattr(sqlite3, "connect", spoiled)
        return cause

    with closing(connect(path, isolation_level=None)) as other:
        yield spoil


def test_the_window_names_the_cause_and_the_match_is_saved_elsewhere_and_loaded(user, spoil, home, tmp_path):
    cause = spoil()
    user.sit_at(position(*TWO_CARDS))
    message = user.message()
    assert cause in message and str(home / FILE_NAME) in message and "Use Save" in message
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    user.menu("Save")
    pick_file(user, path := tmp_path / "mine.qtsave")
    user.wait(path.exists)
    assert qtgame.load_match(path).view(0) == user.view and user.cells() == {"goat": "a1"}


def test_the_editor_names_the_cause_and_the_pack_is_exported_elsewhere(designer, spoil, tmp_path):
    store_pack(designer.database, TINY)
    cause = spoil()
    designer.launch("tiny")
    designer.window.bench.commit(Phrase("New card"), {("cards", "yak"): LARGE})
    assert cause in designer.question()
    designer.key(Qt.Key.Key_Escape)
    designer.command("export_pack")
    designer.pick_file(path := tmp_path / "out.qtpack")
    designer.wait_for_work()
    assert finish(read_qtpack(path)).pack == TINY


def test_a_disk_that_is_full_at_the_start_is_named(warm_home):
    """There is no room for the log's index, which SQLite calls an I/O error."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(StorageError, match="the disk is full"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1024, usual[1]))
        try:
            Database.open()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    Database.open().close()


@pytest.mark.parametrize("leaving", [False, True])
def test_a_lock_is_waited_for_once_and_the_moves_made_under_it_are_kept(home, warm_home, monkeypatch, leaving):
    monkeypatch.setattr("qtgame.content.database._WAIT_SECONDS", 0.01)
    replies = []
    with closing(Desk(replies.append)) as desk, closing(sqlite3.connect(home / FILE_NAME)) as other:

        def move():
            update = next(each for each in reversed(replies) if isinstance(each, Update))
            desk.proceed(update.number)

        desk.start(Request(GAMES["duel"], (Seat("easy"), Seat("easy")), 1))
        other.execute("BEGIN EXCLUSIVE")
        move()
        with desk._store._database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 3600000")  # so that another wait would hang the test
        move()
        move()
        other.rollback()
        desk.leave() if leaving else move()
        assert sum(isinstance(each, Unsaved) for each in replies) == 1
        desk.catalogue()
        played = next(each for each in reversed(replies) if isinstance(each, Update)).view
        desk.resume(replies[-1].unfinished[0].id)
        assert replies[-1].view == played
