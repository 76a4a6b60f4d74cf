"""`pack new`, `pack check`, and playing expansions and scenarios."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.games.packs import Pack
from tests.content.tiny import TINY, unit
from tests.games.proving import base_content
from tests.games.scenarios.stage import story

BROKEN = replace(TINY, cards=[*TINY.cards, unit("yak", 1, health=0)])
ONCE = "--games 1 --jobs 1 --json"


def store(pack):
    with Database.open() as database:
        store_pack(database, pack)


def stored(name):
    with Database.open() as database:
        return load_pack(database, name)


def test_pack_new_makes_an_empty_pack_a_copy_or_an_expansion(qtgame, tiny):
    for line in ("empty", "copy --from tiny", "more --expands tiny"):
        assert qtgame(f"pack new {line} --game duel").code == 0
    made = [(pack.cards, pack.expands) for pack in map(stored, ("empty", "copy", "more"))]
    assert made == [([], ""), (TINY.cards, ""), ([], "tiny")]
    assert [qtgame(f"simulate duel --pack {name} {ONCE}").code for name in ("empty", "copy", "more")] == [1, 0, 0]


def test_pack_new_refuses_with_the_cause_and_makes_nothing(qtgame, tiny):
    before = qtgame("pack list --json").out
    for line, code, cause in [
        ("tiny --game duel", 1, "already a pack"),
        ("Mine! --game duel", 1, "small Latin letters"),
        ("my-base --game duel", 1, "read-only"),
        ("mine --game chess", 1, "Unknown game"),
        ("mine --game quest --expands tiny", 1, "is for the game “duel”"),
        ("mine --game duel --from lost", 1, "Unknown pack"),
        ("mine --game duel --from tiny --expands tiny", 2, "not both"),
    ]:
        result = qtgame(f"pack new {line}")
        assert (result.code, cause in result.err) == (code, True), line
    assert qtgame("pack list --json").out == before


def test_an_error_is_listed_and_stops_play_but_not_storing(qtgame):
    store(BROKEN)
    checked, played = qtgame("pack check tiny"), qtgame("simulate duel --pack tiny")
    cause = "“Health” must be a whole number from 1 to 99, not “0”."
    assert (checked.code, checked.out) == (1, f"error: Yak (yak): {cause}\nErrors: 1. Warnings: 0.\n")
    assert (played.code, played.out, f"Card “yak”: {cause}" in played.err) == (1, "", True)


def test_a_file_is_checked_in_place_of_the_stored_pack_of_its_id(qtgame, tiny):
    Path("tiny.json").write_text(json.dumps(asdict(BROKEN)))
    result = qtgame("pack check tiny.json --json")
    (problem,) = json.loads(result.out)
    assert (result.code, problem["error"], problem["id"], problem["field"]) == (1, True, "yak", "health")
    assert qtgame("pack check tiny --json")[:2] == (0, "[]\n")


def test_a_file_gives_the_terminal_no_orders(qtgame, tiny):
    name = {"en": "A\x1b[2J"}
    odd = replace(TINY, name=name, cards=[*TINY.cards, replace(unit("yak", 1), name=name)])
    Path("odd.json").write_text(json.dumps(asdict(odd)))
    for line in ("pack check odd.json", "simulate duel --pack tiny --against odd.json --games 1 --jobs 1"):
        out = qtgame(line).out
        assert "A\\x1b[2J" in out and "\x1b" not in out, line
    assert "\\x1b[2J" in qtgame("pack cards \x1b[2J").err


def test_text_that_will_not_fit_is_only_a_warning(qtgame):
    store(replace(TINY, cards=[*TINY.cards, replace(unit("yak", 1), table_rule={"en": "Moo at length. " * 200})]))
    result = qtgame("pack check tiny")
    assert (result.code, "warning: Yak (yak): Its English text won't fit" in result.out) == (0, True)


def test_pack_check_names_what_it_cannot_read(qtgame):
    Path("bad.json").write_text("{}")
    for name, cause in [("lost", "Unknown pack"), ("lost.json", "lost.json"), ("bad.json", "bad.json, at id")]:
        result = qtgame(f"pack check {name}")
        assert (result.code, result.out, cause in result.err) == (1, "", True), name


def test_an_expansions_cards_are_worded_with_the_names_of_its_base(qtgame):
    rule = {"when": "always", "do": [{"op": "only", "who": "elf"}]}
    hat = replace(base_content("munchkin").cards["cone-of-authority"], id="hat", abilities=[rule])
    store(Pack("more", "munchkin", {"en": "More"}, "1", "", "", cards=[hat], expands="munchkin-base"))
    assert [card["id"] for card in json.loads(qtgame("pack cards more --json").out)] == ["hat"]
    assert "Elf" in qtgame("pack cards more").out


@pytest.fixture
def tale():
    scenario = story(seats=[{}] * 3, rounds=1, outlast=True, hero=2)
    store(Pack("tales", "munchkin", {"en": "Tales"}, "1", "", "", expands="munchkin-base", scenarios=[scenario]))


def test_a_scenario_is_simulated_with_its_own_seats_or_those_given(qtgame, tale):
    for flags, seats in [
        ("", ["normal"] * 3),
        ("--pack tales --seats easy,random,easy --option first=1", ["easy", "random", "easy"]),
    ]:
        report = json.loads(qtgame(f"simulate munchkin --scenario story {flags} {ONCE}").out)
        assert (report["seats"], report["wins"]) == (seats, [0, 0, 1])


def test_a_scenario_refuses_flags_that_do_not_fit_it(qtgame, tale):
    for flags, cause in [
        ("story --seats easy,easy", "is for 3 players, not 2"),
        ("story --option luck=1", "Unknown option"),
        ("story --pack munchkin-base", "Unknown scenario"),
        ("saga", "Unknown scenario “saga”"),
    ]:
        result = qtgame(f"simulate munchkin --scenario {flags}")
        assert (result.code, cause in result.err) == (1, True), flags
