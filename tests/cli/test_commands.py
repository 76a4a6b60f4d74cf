import json
import re
from dataclasses import replace

import pytest

from qtgame import __version__
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from tests.content.tiny import TINY, unit
from tests.games.quest import table as quest

SIMULATE = "simulate duel --games 2 --pack tiny --option fatigue_round=1 --option fatigue_step=1"


def as_json(result):
    assert (result.code, result.err) == (0, "")
    return json.loads(result.out)


def test_version(qtgame):
    assert qtgame("--version") == (0, f"qtgame {__version__}\n", "")


@pytest.mark.parametrize(
    "command", ["", "play", "simulate", "screenshot", "pack", "pack list", "pack cards", "pack rooms"]
)
def test_help_needs_no_data_folder(qtgame, home, command):
    result = qtgame(f"{command} --help")
    assert (result.code, result.err) == (0, "")
    assert result.out.startswith(f"Usage: qtgame {command}")
    assert not home.exists()


def test_simulate_json_has_the_promised_keys(qtgame, tiny):
    report = as_json(qtgame(f"{SIMULATE} --seats Normal,random --seed 5 --json"))
    assert (report["game"], report["games"], report["seats"]) == ("duel", 2, ["normal", "random"])
    assert sum(report["wins"]) == sum(report["wins_by_turn_order"]) == sum(report["endings"].values()) == 2
    assert report["no_winner"] == 0
    assert 1 < report["mean_rounds"] < 10 < report["decisions"]
    assert report["seconds"] >= 0
    assert list(report["factions"]) == ["herd"]


def test_simulate_reports_the_seed_that_it_drew(qtgame, tiny):
    drawn = as_json(qtgame(f"{SIMULATE} --json"))
    again = as_json(qtgame(f"{SIMULATE} --json --seed {drawn['seed']}"))
    assert drawn | {"seconds": 0} == again | {"seconds": 0}


def test_simulate_table_agrees_with_its_json(qtgame, tiny):
    line = f"{SIMULATE} --seats easy,random --seed 5"
    wins = as_json(qtgame(f"{line} --json"))["wins"]
    result = qtgame(line)
    assert (result.code, result.err) == (0, "")
    assert "2 games, seed 5" in result.out
    assert [int(re.search(rf"(?i){bot}\D+(\d)", result.out)[1]) for bot in ("easy", "random")] == wins
    assert re.search(r"Ending +Games.*\n.*\n.*health.* \d+\.\d%", result.out)


def test_pack_list(qtgame, tiny):
    packs = {pack["id"]: pack for pack in as_json(qtgame("pack list --json"))}
    assert (packs["duel-base"]["base"], packs["duel-base"]["game"], packs["tiny"]["base"]) == (True, "duel", False)
    assert re.search(r"tiny +duel +Tiny +1 +3 +14", qtgame("pack list").out)


def test_pack_cards_json_has_the_promised_keys(qtgame):
    cards = as_json(qtgame("pack cards duel-base --json"))
    figures = {"faction", "rarity", "attack", "health", "evasion", "cost", "speed", "move"}
    assert cards
    for card in cards:
        assert {"id", "kind", "name", "text", "copies"} | figures <= set(card)
        assert set(card["name"]) == set(card["text"]) == {"en", "ru"}


def test_pack_cards_show_figures_and_generated_text(qtgame, tiny):
    text = "On play: deal 1 damage to a chosen enemy on the board."
    ram = as_json(qtgame("pack cards tiny --json"))[0]
    assert (ram["name"]["ru"], ram["text"]["en"], ram["copies"], ram["speed"]) == ("Зверь ram", text, 6, "fast")
    assert re.search(rf"Ram +6 +Herd +Common +2 +2 +2 +1 +Fast +3 +{text}", qtgame("pack cards tiny").out)


@pytest.fixture
def dungeon():
    gym = quest.card("gym", "room", quest.always(quest.term("keen", 2)), copies=1, arrows="NESWNE", tile="t1")
    with Database.open() as database:
        store_pack(database, quest.pack_of([gym, *quest.stock()]))


def test_pack_rooms_lists_a_dungeons_parts_and_pack_cards_the_rest(qtgame, dungeon):
    rooms, cards = (as_json(qtgame(f"pack {command} test --json")) for command in ("rooms", "cards"))
    assert {part["kind"] for part in rooms} == {"room", "entrance", "link", "find", "boss"}
    assert {card["kind"] for card in cards} == {"monster", "level", "trick"}
    gym = rooms[0]
    assert (gym["tile"], gym["arrows"], gym["floor"], gym["text"]["en"]) == ("t1", "NESWNE", "flagstones", "Search +2.")


def test_pack_rooms_shows_figures_and_generated_text(qtgame, dungeon):
    result = qtgame("pack rooms test")
    assert (result.code, result.err) == (0, "")
    assert re.search(r"gym +1 +Flagstones +Search \+2\.", result.out)
    assert re.search(r"passages +60 +Passage", result.out)
    assert re.search(r"find-gold +1 +4 +Gain 100 gold\.", result.out)


def test_pack_rooms_of_a_pack_with_none_is_empty_and_of_an_unknown_pack_is_refused(qtgame, tiny):
    assert as_json(qtgame("pack rooms tiny --json")) == []
    result = qtgame("pack rooms nowhere")
    assert (result.code, result.out, "nowhere" in result.err) == (1, "", True)


def test_users_words_are_not_read_as_markup(qtgame):
    with Database.open() as database:
        store_pack(database, replace(TINY, cards=[unit("[/b] :goat: {x}", 1)]))
    assert "[/B] :Goat: {X}" in qtgame("pack cards tiny").out


@pytest.mark.parametrize("line", ["pack cards tiny", "pack cards tiny --json", "simulate duel --pack tiny"])
@pytest.mark.parametrize(
    "card", [replace(unit("odd", 1), kind="spell"), unit("odd", 1, [{"when": "played", "do": ["explode"]}])]
)
def test_unsound_card_is_named(qtgame, line, card):
    with Database.open() as database:
        store_pack(database, replace(TINY, cards=[card]))
    result = qtgame(line)
    assert (result.code, result.out) == (1, "")
    assert re.search("Card “odd”.*(spell|explode)", result.err)
