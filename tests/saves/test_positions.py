from dataclasses import replace

import pytest

from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.games.packs import Goal, Pack
from qtgame.games.registry import GAMES
from qtgame.saves.journal import Journal
from qtgame.saves.positions import keep_position
from qtgame.saves.setup import Request, Seat
from tests.content.tiny import TINY, play_on, played, unit
from tests.games.proving import base_pack
from tests.games.scenarios.stage import Stage, at_least

NAME = {"en": "A tight spot"}


@pytest.fixture
def database(warm_home):
    with Database.open() as database:
        yield database


def reopened(database, journal):
    home, name = keep_position(database, journal, 0, NAME)
    game = journal.setup.game
    return home, Request(game, (), scenario=name).settle(choose_packs(database, game, [home], name))


def begun(*packs):
    return Journal.begin(Request(GAMES["duel"], (Seat("human"), Seat("easy")), 1).settle(list(packs)))


def test_positions_of_a_base_pack_go_into_an_expansion_that_is_made_for_them(database):
    journal = play_on(begun(base_pack("duel")), 31)
    home, setup = reopened(database, journal)
    assert (home, setup.seats) == ("my-duel-scenarios", journal.setup.seats)
    assert setup.rules.opening(journal.match.state.dice).players == journal.match.state.players
    assert keep_position(database, journal, 1, NAME) == (home, "a-tight-spot-2")
    assert [each.hero for each in load_pack(database, home).scenarios] == [0, 1]


def test_a_pack_that_came_inside_a_save_is_stored_with_the_position(database):
    assert reopened(database, played(9))[0] == "tiny"
    assert load_pack(database, "tiny").cards == TINY.cards


@pytest.mark.parametrize("first", [TINY, base_pack("duel")], ids=["own", "base"])
def test_packs_that_replace_one_card_keep_their_order(database, first):
    card = first.cards[0]
    rivals = [
        Pack(f"take-{n}", "duel", NAME, "1", "", "", cards=[replace(card, copies=n)], expands=first.id) for n in (5, 6)
    ]
    for pack in rivals:
        store_pack(database, pack)
    assert reopened(database, begun(first, *rivals))[1].content.cards[card.id].copies == 6


def test_decks_too_large_to_stack_keep_all_of_their_cards(database):
    journal = begun(replace(TINY, cards=[unit(f"goat-{number}", 99) for number in range(6)]))
    rules = reopened(database, journal)[1].rules
    assert len(rules.census(rules.opening(journal.match.state.dice))) == 2 * 6 * 99


def test_a_scenario_in_play_passes_on_its_goals(database):
    goals = [Goal(True, [at_least("babos", 99)])]
    kept = reopened(database, Stage("duel", goals=goals, hero=1, rounds=9, outlast=True).journal)[1].scenario
    assert (kept.goals, kept.hero, kept.rounds, kept.outlast) == (goals, 1, 9, True)
