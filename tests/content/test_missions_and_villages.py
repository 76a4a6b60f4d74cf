import json
from dataclasses import replace

import pytest

import qtgame
from qtgame.content.database import Database
from qtgame.content.library import list_packs, load_pack, store_pack
from qtgame.content.packfile import pack_to_json, read_pack
from qtgame.engine.errors import BadFile, BadSetup, StorageError
from qtgame.games.packs import Marked
from tests.games.wuxia.table import ability, card, mission, pack_of, quan, rules_for, stock, village

ERRAND = replace(
    mission(
        "errand",
        marked={"b3": "well", "d3": "shrine"},
        laid=["rock", "bridge", "rock"],
        reward={"gain_glory": 2, "take_village": 1},
        penalty={"lose_chi": 1},
        objective="count",
        need=1,
    ),
    name={"en": "Errand", "ru": "Поручение"},
    copies=3,
    flavour={"en": "Back by supper."},
    table_rule={"en": "Bow first."},
)
HAMLET = village("v11", taken={"gain_chi": 1}, lost={"lose_glory": 1})
PACK = pack_of([ERRAND, *[each for each in stock() if each.id != HAMLET.id], HAMLET])


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        store_pack(database, PACK)
        yield database


def sql(database, statement):
    with database.writing() as session:
        result = session.connection().exec_driver_sql(statement)
        return result.fetchall() if result.returns_rows else None


def sizes(database):
    tables = ("card", "mission", "village")
    return [sql(database, f"SELECT count(*) FROM {table} WHERE pack_id = 'test'")[0][0] for table in tables]


def test_they_are_rows_of_their_own_tables_and_come_back_whole_and_in_order(database):
    assert sizes(database) == [33, 30, 16]
    assert load_pack(database, "test") == PACK


def test_storing_a_pack_again_leaves_none_of_its_old_rows(database):
    smaller = replace(PACK, missions=[ERRAND], villages=[])
    store_pack(database, smaller)
    assert (sizes(database), load_pack(database, "test")) == ([33, 1, 0], smaller)


def test_they_count_towards_the_size_of_their_pack(database):
    assert [(pack.designs, pack.cards) for pack in list_packs(database) if pack.id == "test"] == [(79, 81)]


def test_a_match_plays_the_missions_and_the_map_that_are_in_the_database(database):
    sql(database, "UPDATE mission SET figures = json_set(figures, '$.chi', 9) WHERE pack_id = 'test'")
    sql(database, "UPDATE village SET copies = 0 WHERE pack_id = 'test' AND id != 'v12'")
    view = qtgame.new_match("wuxia", 2, packs=["test"]).view(0).to_dict()
    assert ([deck["top"]["chi"] for deck in view["decks"]], view["villages"]) == ([9, 9], {"v12": -1})


def test_they_pass_through_a_pack_file(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps(pack_to_json(PACK)))
    assert read_pack(tmp_path / "pack.json") == PACK


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["missions"][0]["marked"][1].pop("cells"), r"at missions\.0\.marked\.1\.cells"),
        (lambda data: data["missions"][2].update(laid="rock"), r"at missions\.2\.laid"),
        (lambda data: data["missions"][0].update(roads=[]), r"at missions\.0\.roads"),
        (lambda data: data["villages"][1].update(roads=[7]), r"at villages\.1\.roads\.0"),
        (lambda data: data["villages"][0].update(id="errand"), "“errand” is used twice"),
    ],
)
def test_a_bad_pack_file_names_the_place(tmp_path, spoil, cause):
    data = pack_to_json(PACK)
    spoil(data)
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=rf"bad\.json.*{cause}"):
        read_pack(tmp_path / "bad.json")


@pytest.mark.parametrize("name", ["errand", "rock", "v11"])
def test_a_pack_that_uses_an_id_twice_in_any_of_its_tables_is_not_stored(database, name):
    with pytest.raises(BadSetup, match=f"“test” uses the id “{name}” twice"):
        store_pack(database, replace(PACK, missions=[*PACK.missions, mission(name)]))
    assert load_pack(database, "test") == PACK


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ("""mission SET marked = '[{"element": "well"}]'""", r"missions\.0\.marked\.0\.cells"),
        ("village SET roads = 'null'", r"villages\.0\.roads"),
        ("card SET copies = 'many'", r"cards\.0\.copies"),
    ],
)
def test_a_row_of_the_wrong_shape_is_named_when_its_pack_is_loaded(database, change, place):
    sql(database, f"UPDATE {change} WHERE pack_id = 'test'")
    with pytest.raises(StorageError, match=f"“test” is damaged in the database, at {place}"):
        load_pack(database, "test")


def marking(*cells):
    return replace(mission("bad"), marked=[Marked("well", list(cells))])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (mission("bad", marked={}), "marks 1 to 4 Elements"),
        (mission("bad", marked=dict.fromkeys(["b2", "b3", "b4", "c2", "c3"], "well")), "marks 1 to 4 Elements"),
        (mission("bad", laid=["rock"] * 7), "lays up to 6"),
        (mission("bad", marked={"c3": "moon"}), "“marked” refers to “moon”, which is not in the packs"),
        (mission("bad", marked={"c3": "rock"}), "“rock” can't be reached"),
        (mission("bad", laid=["dao-0"]), "“laid” refers to “dao-0”, which is the wrong kind"),
        (marking("c1", "c3", "d4"), "inner cell of its own on the 5×5"),
        (marking("c3", "f3", "d4"), "inner cell of its own on the 6×6"),
        (marking("c3", "c3", "z9"), "inner cell of its own on the 7×7"),
        (marking("c3"), "inner cell of its own"),
        (replace(mission("bad"), marked=marking("c3", "c3", "d4").marked * 2), "inner cell of its own"),
        (mission("bad", objective="count", need=2), "“need” must be a whole number from 1 to 1"),
        (mission("bad", objective="dance"), "“objective” can't be “dance”"),
        (mission("bad", rounds=0), "“rounds” must be a whole number from 1 to 12"),
        (mission("bad", reward={"fly": 1}), "can't be “fly”"),
        (replace(mission("bad"), abilities=[ability("drawn", gain_chi=1)]), "can't be “drawn”"),
        (replace(HAMLET, id="bad", roads=["nowhere"]), "“roads” refers to “nowhere”"),
        (replace(HAMLET, id="bad", roads=["bad"]), "from a village to itself"),
        (replace(HAMLET, id="bad", figures=HAMLET.figures | {"site": "up"}), "“site” can't be “up”"),
        (card("bad", "mission", **ERRAND.figures), "“mission” belongs under “missions”"),
        (card("bad", "village", **HAMLET.figures), "“village” belongs under “villages”"),
        (replace(mission("bad"), kind="dao", figures={}), "“dao” belongs under “cards”"),
        (quan("bad", "strike", "o"), "Only a guard may have a pattern with no cells"),
        (quan("bad", "strike", "xx"), "with one “o”"),
        (quan("bad", "leap", "o..x"), "no further than 2 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.kind,
)
def test_a_row_that_cannot_be_played_is_refused_by_name_with_the_reason(bad, cause):
    with pytest.raises(BadSetup, match=f"Card “bad”: .*{cause}"):
        rules_for([*stock(), bad])
