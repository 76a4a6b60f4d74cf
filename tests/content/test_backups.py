import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from qtgame.content.backups import (
    FILE_NAME,
    DamagedDatabase,
    Recovery,
    back_up_if_due,
    identity,
    last_good_backup,
    set_aside,
)
from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.engine.errors import StorageError
from tests.content.mishaps import lose
from tests.content.tiny import TINY

DAY = date(2027, 1, 1)


@pytest.fixture
def path(home, warm_home):
    with Database.open() as database:
        store_pack(database, TINY)
    return home / FILE_NAME


def names(home):
    return sorted(each.name for each in (home / "backups").iterdir())


def spoil_a_page(path):
    """Its head stays, so it opens."""
    data = bytearray(path.read_bytes())
    data[8192:-4096] = bytes(len(data[8192:-4096]))
    path.write_bytes(data)


def test_there_is_one_a_day_and_the_last_seven_are_kept(home, path):
    for days in (0, 0, *range(1, 9)):
        back_up_if_due(path, DAY + timedelta(days))
    assert names(home) == [f"workshop-2027-01-0{day}.db" for day in range(3, 10)]


def test_a_backup_has_what_is_still_in_the_log_of_an_open_database(home, warm_home):
    with Database.open() as database:
        store_pack(database, TINY)
        back_up_if_due(home / FILE_NAME, DAY)
    with Database(last_good_backup(home / FILE_NAME)) as copy:
        assert load_pack(copy, "tiny") == TINY


def test_a_damaged_database_is_never_backed_up_and_gives_way_to_the_last_good_copy(home, path):
    for days in range(2):
        back_up_if_due(path, DAY + timedelta(days))
    good, bad = (home / "backups" / name for name in names(home))
    os.utime(good, (0, 0))
    for each in (path, bad):
        spoil_a_page(each)
    spoiled = path.read_bytes()
    with pytest.raises(DamagedDatabase):
        back_up_if_due(path, DAY + timedelta(2))
    assert names(home) == [good.name, bad.name] and last_good_backup(path) == good

    aside = set_aside(path, good)
    with Database.open() as database:
        assert load_pack(database, "tiny") == TINY
    assert aside.read_bytes() == spoiled != set_aside(path, None).read_bytes()


def test_a_backup_that_cannot_be_written_names_its_cause(home, path):
    (home / "backups").write_text("in the way")
    with pytest.raises(StorageError, match=r"Can't back the database up to .*backups.*is a file"):
        back_up_if_due(path, DAY)


def test_the_days_copy_is_made_again_once_it_is_an_hour_old(path):
    def has_later_pack():
        back_up_if_due(path, DAY)
        with closing(sqlite3.connect(last_good_backup(path))) as copy:
            return ("later",) in copy.execute("SELECT id FROM pack").fetchall()

    back_up_if_due(path, DAY)
    with Database.open() as database:
        store_pack(database, replace(TINY, id="later"))
    assert not has_later_pack()
    os.utime(last_good_backup(path), (0, 0))
    assert has_later_pack()


@pytest.mark.parametrize(
    "spoil",
    [
        "pack SET name = 'x' || substr(name, 2)",
        "pack SET name = replace(name, 'Tiny', CAST(x'fffe' AS TEXT))",
        "card SET kind = CAST(x'fffe' AS TEXT)",
        "alembic_version SET version_num = '0' || char(0) || '06'",
    ],
)
def test_damage_inside_a_value_is_named_and_is_not_backed_up(home, path, spoil):
    back_up_if_due(path, DAY)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE {spoil}")
    with pytest.raises(DamagedDatabase), Database.open() as database:
        load_pack(database, "tiny")
    with pytest.raises(DamagedDatabase):
        back_up_if_due(path, DAY + timedelta(1))
    assert names(home) == ["workshop-2027-01-01.db"]


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), os.remove])
def test_a_lost_database_is_not_taken_for_a_first_run_and_a_new_one_spares_its_backups(home, path, lose):
    back_up_if_due(path, DAY)
    lose(path)
    with pytest.raises(DamagedDatabase, match="has backups"):
        Database.open()
    set_aside(path, None)
    Database.open().close()
    for days in range(8):
        back_up_if_due(path, DAY + timedelta(days))
    with Database(next(home.glob("*-damaged-*-backups/*.db"))) as kept:
        assert load_pack(kept, "tiny") == TINY


def test_a_loss_is_named_at_every_use_though_the_empty_file_has_the_old_ones_identity(home, path, monkeypatch):
    back_up_if_due(path, DAY)
    monkeypatch.setattr("qtgame.content.database.identity", lambda path, **_: (1, 1) if path.exists() else None)
    with Database.open() as database:
        lose(home)
        for _ in range(2):
            with pytest.raises(DamagedDatabase, match="has backups"):
                load_pack(database, "tiny")


def test_a_program_that_stays_open_follows_a_restore_and_does_not_repeat_it(home, path):
    back_up_if_due(path, DAY)
    with Database.open() as open_all_along:
        store_pack(open_all_along, replace(TINY, id="earlier"))
        recovery = Recovery(path, identity(path), last_good_backup(path))
        recovery.carry_out()
        store_pack(open_all_along, replace(TINY, id="later"))
        recovery.carry_out()
    with Database.open() as database:
        assert load_pack(database, "later").cards == TINY.cards
    (aside,) = home.glob("*-damaged-*.db")
    with Database(aside) as old:
        assert load_pack(old, "earlier").cards == TINY.cards
