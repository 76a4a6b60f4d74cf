"""Which packs an expansion or a scenario brings into play."""

from dataclasses import replace

import pytest

import qtgame
from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.content.library import store_pack
from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content, Pack, Piece
from qtgame.games.registry import GAMES
from tests.content.tiny import TINY, unit
from tests.games.scenarios.stage import story

TALE = story(Piece("hand", "yak", 0), seats=[{"dealt": 0, "health": 7}, {}], seed=5)


def expansion(name, base, **fields):
    return Pack(name, "duel", {"en": name}, "1", "", "", expands=base, **fields)


MORE = expansion("more", "tiny", cards=[unit("yak", 2), unit("goat", 1, attack=9)], removed=["ox"], scenarios=[TALE])
MOST = expansion("most", "more", cards=[unit("ox", 1)])


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        for pack in (TINY, MORE, MOST):
            store_pack(database, pack)
        yield database


def chosen(database, *ids, scenario=None):
    return [pack.id for pack in choose_packs(database, GAMES["duel"], ids, scenario)]


def test_an_expansion_adds_replaces_and_removes_and_a_later_one_can_bring_a_card_back():
    assert {card.id: card.copies for card in Content([TINY, MORE]).cards.values()} == {"ram": 6, "goat": 1, "yak": 2}
    assert Content([TINY, MORE, MOST]).cards["ox"].copies == 1


def test_each_pack_comes_once_and_after_its_base(database):
    assert chosen(database, "most") == chosen(database, "most", "tiny", "more") == ["tiny", "more", "most"]
    assert sum(qtgame.new_match("duel", packs=["more"]).view(0).to_dict()["players"][0]["libraries"]) == 9 - 7


@pytest.mark.parametrize(
    ("base", "cause"),
    [
        ("lost", "“more” expands “lost”, which is missing"),
        ("most", "“most” is among its own bases"),
        ("more", "“more” is among its own bases"),
        ("quest-base", "is for the game “quest”"),
    ],
)
def test_a_base_that_cannot_be_had_is_named(database, base, cause):
    store_pack(database, replace(MORE, expands=base))
    with pytest.raises(BadSetup, match=cause):
        chosen(database, "most")


@pytest.mark.parametrize("packs", [None, ["more"], ["most"]])
def test_a_scenario_brings_its_packs_seats_and_seed(database, packs):
    match = qtgame.new_match("duel", scenario="story", packs=packs)
    view = match.view(0).to_dict()
    assert (match.players, match.seed, view["hand"], view["players"][0]["health"]) == (2, 5, ["yak"], 7)


def test_a_seed_and_options_that_are_given_go_over_the_scenarios(database):
    match = qtgame.new_match("duel", 2, 8, scenario="story", options={"first": 1})
    assert (match.seed, match.decision.seat) == (8, 1)


def test_a_scenario_brings_the_further_packs_that_it_names(database):
    store_pack(database, expansion("tales", "duel-base", scenarios=[replace(TALE, id="visit", packs=["more"])]))
    assert chosen(database, scenario="visit") == ["duel-base", "tales", "tiny", "more"]


def test_a_scenario_that_two_packs_have_needs_its_pack_named(database):
    store_pack(database, replace(MORE, id="twin"))
    with pytest.raises(BadSetup, match=r"Several packs .* more, twin"):
        chosen(database, scenario="story")
    assert chosen(database, "twin", scenario="story") == ["tiny", "twin"]


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("duel", {"scenario": "saga"}, "Unknown scenario “saga”. The scenarios are: .*story"),
        ("duel", {"scenario": "story", "packs": ["tiny"]}, "The packs in play have none"),
        ("quest", {"scenario": "story"}, "Unknown scenario"),
        ("duel", {"scenario": ["story"]}, "Unknown scenario"),
        ("duel", {"packs": [["tiny"]]}, "Unknown pack"),
    ],
)
def test_what_is_not_there_is_refused(database, game, arguments, cause):
    with pytest.raises(BadSetup, match=cause):
        qtgame.new_match(game, **arguments)
