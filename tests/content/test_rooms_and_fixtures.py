import json
from dataclasses import replace

import pytest

import qtgame
from qtgame.content.database import Database
from qtgame.content.library import list_packs, load_pack, store_pack
from qtgame.content.packfile import pack_to_json, read_pack
from qtgame.engine.errors import BadFile, BadSetup, StorageError
from tests.content.test_missions_and_villages import sql
from tests.games.quest.table import always, card, pack_of, stock, term

GYM = replace(
    card("gym", "room", always(term("keen", 2)), copies=2, arrows="NESWNE", tile="t1", floor="planks"),
    name={"en": "Gym", "ru": "Спортзал"},
    tint="#aa5500",
    flavour={"en": "No pain."},
    table_rule={"en": "Stretch first."},
)
PACK = pack_of([GYM, *stock()])


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        store_pack(database, PACK)
        yield database


def sizes(database):
    tables = ("card", "room", "fixture")
    return [sql(database, f"SELECT count(*) FROM {table} WHERE pack_id = 'test'")[0][0] for table in tables]


def test_they_are_rows_of_their_own_tables_and_come_back_whole_and_in_order(database):
    assert sizes(database) == [58, 8, 6]
    assert load_pack(database, "test") == PACK


def test_storing_a_pack_again_leaves_none_of_its_old_rows(database):
    smaller = replace(PACK, rooms=[GYM], fixtures=[])
    store_pack(database, smaller)
    assert (sizes(database), load_pack(database, "test")) == ([58, 1, 0], smaller)


def test_they_are_not_counted_among_the_cards_of_their_pack(database):
    assert [(pack.designs, pack.cards) for pack in list_packs(database) if pack.id == "test"] == [(58, 58)]


def test_a_match_plays_the_tiles_and_links_that_are_in_the_database(database):
    sql(database, "UPDATE room SET copies = 5 WHERE pack_id = 'test' AND id = 'gym'")
    sql(database, "UPDATE fixture SET figures = '{\"link\": \"door\"}' WHERE pack_id = 'test' AND kind = 'link'")
    view = qtgame.new_match("quest", 2, packs=["test"]).view(0).to_dict()
    assert (view["tiles"], [link["kind"] for link in view["links"]]) == (11, ["door"] * 4)


def test_they_pass_through_a_pack_file(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps(pack_to_json(PACK)))
    assert read_pack(tmp_path / "pack.json") == PACK


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["rooms"][0].update(arrows=["N", "E"]), r"at rooms\.0\.arrows"),
        (lambda data: data["rooms"][1].update(roads=[]), r"at rooms\.1\.roads"),
        (lambda data: data["fixtures"][0].update(arrows="NNNNNN"), r"at fixtures\.0\.arrows"),
        (lambda data: data["fixtures"][2].pop("figures"), r"at fixtures\.2\.figures"),
        (lambda data: data["fixtures"][0].update(id="gym"), "“gym” is used twice"),
    ],
)
def test_a_bad_pack_file_names_the_place(tmp_path, spoil, cause):
    data = pack_to_json(PACK)
    spoil(data)
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=rf"bad\.json.*{cause}"):
        read_pack(tmp_path / "bad.json")


@pytest.mark.parametrize("name", ["gym", "passages", "monster-0"])
def test_a_pack_that_uses_an_id_twice_in_any_of_its_tables_is_not_stored(database, name):
    with pytest.raises(BadSetup, match=f"“test” uses the id “{name}” twice"):
        store_pack(database, replace(PACK, rooms=[*PACK.rooms, card(name, "room")]))
    assert load_pack(database, "test") == PACK


@pytest.mark.parametrize(
    ("change", "place"),
    [("room SET abilities = 'null'", r"rooms\.0\.abilities"), ("fixture SET copies = 'many'", r"fixtures\.0\.copies")],
)
def test_a_row_of_the_wrong_shape_is_named_when_its_pack_is_loaded(database, change, place):
    sql(database, f"UPDATE {change} WHERE pack_id = 'test'")
    with pytest.raises(StorageError, match=f"“test” is damaged in the database, at {place}"):
        load_pack(database, "test")
