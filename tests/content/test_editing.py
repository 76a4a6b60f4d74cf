from dataclasses import replace

import pytest
from sqlalchemy.exc import IntegrityError

from qtgame.content.database import Database
from qtgame.content.editing import Row, Stale, delete_pack, section_sizes, stamps, write_rows
from qtgame.content.library import load_pack, load_stored, store_pack
from qtgame.engine.errors import BadSetup, StorageError
from qtgame.games.packs import HEAD
from tests.content.tiny import TINY, unit

YAK = unit("yak", 1)


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        store_pack(database, TINY)
        yield database


def test_rows_are_added_replaced_and_taken_away_in_one_write(database):
    goat, head = unit("goat", 9), replace(TINY, author="Me", cards=[])
    rows = [
        Row("cards", "yak", YAK, -1),
        Row("cards", "goat", goat, 1),
        Row("cards", "ox", None),
        Row(HEAD, "tiny", head),
    ]
    stamp = write_rows(database, "tiny", stamps(database)["tiny"], rows)
    assert load_stored(database, "tiny")[:2] == (replace(head, cards=[YAK, TINY.cards[0], goat]), stamp)
    assert section_sizes(database)["tiny", "cards"] == 3


def test_a_writer_who_has_missed_a_change_can_neither_write_nor_delete(database):
    stamp = stamps(database)["tiny"]
    with Database.open() as other:
        write_rows(other, "tiny", stamp, [Row("cards", "yak", YAK, 9)])
    with pytest.raises(Stale):
        write_rows(database, "tiny", stamp, [Row("cards", "yak", None)])
    with pytest.raises(Stale):
        delete_pack(database, "tiny", stamp)
    assert load_pack(database, "tiny").cards == [*TINY.cards, YAK]


def test_a_deleted_pack_takes_its_rows_along_and_no_more_writes(database):
    stamp = stamps(database)["tiny"]
    delete_pack(database, "tiny", stamp)
    with pytest.raises(Stale):
        write_rows(database, "tiny", stamp, [Row("cards", "yak", YAK)])
    assert section_sizes(database)["tiny", "cards"] == 0


def test_a_write_that_fails_changes_nothing(database):
    before = load_stored(database, "tiny")
    with pytest.raises((IntegrityError, StorageError)):
        write_rows(database, "tiny", before.stamp, [Row("cards", "ox", None), *[Row("cards", "yak", YAK)] * 2])
    assert load_stored(database, "tiny") == before


def test_a_base_pack_is_read_only(database):
    with pytest.raises(BadSetup, match="read-only"):
        write_rows(database, "duel-base", stamps(database)["duel-base"], [Row("cards", "yak", YAK)])
