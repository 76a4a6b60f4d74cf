import os
from datetime import date, timedelta

import pytest

from qtgame.content.backups import FILE_NAME, DamagedDatabase, back_up_if_due, last_good_backup, set_aside
from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.engine.errors import StorageError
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
