import sqlite3
from contextlib import closing
from datetime import date

from qtgame.content.backups import FILE_NAME, back_up_if_due
from qtgame.content.library import store_pack
from tests.content.tiny import TINY


def test_damage_that_is_met_in_a_pack_brings_the_offer_and_the_editor_goes_on(designer, home):
    store_pack(designer.database, TINY)
    back_up_if_due(home / FILE_NAME, date.today())
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE card SET name = '{' WHERE pack_id = 'tiny'")
    designer.begin("tiny")
    designer.press("restore")
    designer.press("new")
    assert designer.stored("tiny").cards[:-1] == TINY.cards and len(list(home.glob("*-damaged-*.db"))) == 1
