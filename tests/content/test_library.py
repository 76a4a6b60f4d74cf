import json
from dataclasses import replace

import pytest

import qtgame
from qtgame.content import library
from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.content.library import list_packs, load_pack, store_pack
from qtgame.content.packfile import pack_to_json, read_pack
from qtgame.engine.errors import BadFile, BadSetup
from qtgame.games.registry import GAMES, find_game
from tests.content.tiny import TINY, unit

SHIPPED = replace(TINY, id="duel-base")


@pytest.fixture
def ship(monkeypatch, tmp_path):
    """Makes the given pack the only one that the app comes with."""

    def ship(pack):
        monkeypatch.setattr(library, "BASE_PACKS", tmp_path)
        (tmp_path / f"{pack.id}.json").write_text(json.dumps(pack_to_json(pack)))

    return ship


def test_every_games_base_pack_comes_out_of_the_database_as_shipped():
    with Database(None) as database:
        for game in GAMES.values():
            assert choose_packs(database, game, ()) == [read_pack(library.BASE_PACKS / f"{game.base_pack}.json")]


def test_upgrade_refreshes_base_packs_and_leaves_users_packs(ship):
    ship(SHIPPED)
    with Database.open() as database:
        store_pack(database, TINY)  # its cards have the same ids
    upgraded = replace(SHIPPED, version="2", cards=[unit("yak", 9), unit("goat", 1)])
    ship(upgraded)
    with Database.open() as database:
        assert (load_pack(database, "duel-base"), load_pack(database, "tiny")) == (upgraded, TINY)


def test_engine_gets_its_cards_from_the_database(ship):
    ship(replace(SHIPPED, cards=[unit("goat", 9)]))
    with Database.open() as database, database.writing() as session:
        session.connection().exec_driver_sql("UPDATE card SET id = 'only-in-the-database'")
    assert set(qtgame.new_match("duel").view(0).to_dict()["hand"]) == {"only-in-the-database"}


def test_packs_are_listed_base_first_with_their_sizes(ship):
    ship(SHIPPED)
    with Database(None) as database:
        store_pack(database, replace(TINY, id="blank"))
        store_pack(database, replace(TINY, id="blank", cards=[]))
        listed = [(pack.id, pack.base, pack.designs, pack.cards) for pack in list_packs(database)]
    assert listed == [("duel-base", True, 3, 14), ("blank", False, 0, 0)]


def test_base_packs_are_read_only(duel_base):
    with Database(None) as database:
        with pytest.raises(BadSetup, match="read-only"):
            store_pack(database, SHIPPED)
        assert load_pack(database, "duel-base") == duel_base


def test_pack_of_another_game_is_refused():
    with Database(None) as database:
        store_pack(database, replace(TINY, game="chess"))
        with pytest.raises(BadSetup, match="“tiny” is for the game “chess”"):
            choose_packs(database, find_game("duel"), ["tiny"])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["cards"][1].update(copies="many"), r"at cards\.1\.copies"),
        (lambda data: data["cards"][0].update(script="x"), r"at cards\.0\.script"),
        (lambda data: data.pop("game"), "at game"),
        (lambda data: data["cards"][1].update(id="ram"), "“ram” is used twice"),
    ],
)
def test_bad_pack_file_names_the_place(tmp_path, spoil, cause):
    data = pack_to_json(TINY)
    spoil(data)
    (tmp_path / "bad.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=rf"bad\.json.*{cause}"):
        read_pack(tmp_path / "bad.json")
