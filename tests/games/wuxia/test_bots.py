"""The bots on cards that no pack has, in positions with one good answer."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, Option
from qtgame.games.wuxia.game import WUXIA
from tests.games.wuxia.table import Table

RICH = {"gain_supplies": 5, "gain_glory": 5}
SEND = Option("send", ())


def choice(table, level="normal"):
    return bot_choice(level, WUXIA, Match(table.rules, table.state.copy()), 0, 0)


def play_turn(table, seat=0):
    """The bot answers for as long as the battle asks this seat. Nobody guards."""
    while table.asked in ((seat, "ask.act"), (seat, "ask.by")) or table.prompt == "ask.guard":
        verb, args = DONE if table.prompt == "ask.guard" else choice(table)
        table.choose(verb, *args)


def outbids(bid, reward):
    """Whether seat 1, with all the Chi that it can hold and one Mission, raises this bid."""
    table = Table()
    table.set(0, chi=15)
    table.skip_to("ask.bid", 0)
    table.set(1, chi=15, missions=[])
    table.give_mission(1, reward=reward)
    table.choose("bid", bid)
    return choice(table) != DONE


def last_turn(table, seat=0, **design):
    """The seat's turn in the last round of a battle that seat 0 owns, and ends."""
    table.battle(**design)
    table.battle_round(4)
    table.turn_of(seat)


def test_normal_raises_further_for_a_better_mission_and_stops_short_of_its_chi():
    limits = [max(bid for bid in range(1, 15) if outbids(bid, reward)) for reward in ({}, RICH)]
    assert limits[0] < limits[1] < 14


def test_normal_bids_the_least_when_nobody_can_outbid_it(wuxia):
    wuxia.give_mission(reward=RICH)
    wuxia.set(0, chi=10)
    wuxia.set(1, chi=0)
    wuxia.skip_to("ask.bid", 0)
    assert choice(wuxia) == ("bid", (1,))


def test_normal_keeps_chi_for_the_battle_rather_than_shut_a_rival_out(wuxia):
    wuxia.give_mission(reward=RICH)
    wuxia.set(0, chi=8)
    wuxia.set(1, chi=7)
    wuxia.skip_to("ask.bid", 0)
    verb, (bid,) = choice(wuxia)
    assert verb == "bid" and bid <= 5


def test_normal_does_not_bid_for_a_mission_that_it_would_fail(wuxia):
    wuxia.skip_to("ask.bid", 0)
    wuxia.set(0, chi=1, fighters=1, missions=[])
    wuxia.set(1, chi=10, dan=7, missions=[])
    wuxia.give_mission(reward=RICH, penalty={"lose_supplies": 3})
    assert choice(wuxia) == DONE


@pytest.mark.parametrize(("glory", "verb"), [(20, "done"), (0, "bid")])
def test_with_the_decks_empty_normal_lets_the_game_end_only_when_it_is_ahead(wuxia, glory, verb):
    wuxia.skip_to("ask.bid", 0)
    wuxia.empty_decks()
    wuxia.set(0, glory=glory)
    wuxia.set(1, glory=10, chi=0)
    assert choice(wuxia).verb == verb


def test_a_bot_that_is_behind_does_not_leave_the_last_word_to_the_leader(wuxia):
    wuxia.skip_to("ask.bid", 0)
    wuxia.empty_decks()
    wuxia.set(1, chi=10, dan=7, glory=15)
    assert choice(wuxia).verb == "bid"


def test_normal_activates_the_better_of_two_missions(wuxia):
    wuxia.give_mission(reward={"gain_glory": 1})
    better = wuxia.give_mission(reward=RICH)
    wuxia.skip_to("ask.bid", 0)
    wuxia.choose("bid", 1)
    wuxia.skip_to("ask.activate")
    assert choice(wuxia) == ("activate", (better,))


@pytest.mark.parametrize(("dan", "chi", "answer"), [(0, 0, SEND), (7, 10, DONE)])
def test_normal_opposes_a_spent_owner_and_declines_a_hopeless_battle(wuxia, dan, chi, answer):
    wuxia.set(0, dan=dan, chi=chi)
    wuxia.activate(reward=RICH)
    wuxia.skip_to("ask.oppose", 1)
    assert choice(wuxia) == answer


def test_normal_fights_at_long_odds_to_stop_a_win_by_glory(wuxia):
    wuxia.set(0, dan=2, chi=3, glory=28)
    wuxia.empty_decks(1)
    wuxia.activate(reward={"gain_glory": 2})
    wuxia.skip_to("ask.oppose", 1)
    assert choice(wuxia) == SEND


@pytest.mark.parametrize("level", ["normal", "easy"])
def test_a_bot_walks_to_the_objective_from_its_edge(wuxia, level):
    name = wuxia.battle(reward=RICH)
    while wuxia.prompt == "ask.act":
        verb, args = choice(wuxia, level) if wuxia.asked[0] == 0 else DONE
        wuxia.choose(verb, *args)
    assert wuxia.players[0].done == [name]


def test_normal_knocks_the_holder_out_and_steps_in_on_the_last_turn(wuxia):
    last_turn(wuxia, reward=RICH)
    wuxia.place("c2")
    wuxia.place("c3", seat=1)
    play_turn(wuxia)
    assert len(wuxia.players[0].done) == 1


def test_normal_throws_a_holder_that_it_cannot_knock_out(wuxia):
    wuxia.set(1, dan=4)
    throw = wuxia.give_quan("throw", "x/o", cost=1)
    last_turn(wuxia, reward=RICH)
    wuxia.place("c2")
    wuxia.place("c3", seat=1)
    play_turn(wuxia)
    assert wuxia.told("throw", "card") == [throw] and len(wuxia.players[0].done) == 1


def test_normal_spends_no_chi_once_the_objective_is_safe(wuxia):
    last_turn(wuxia, reward=RICH)
    wuxia.place("c3")
    wuxia.place("c4", seat=1)
    play_turn(wuxia)
    assert wuxia.players[0].chi == 3 and len(wuxia.players[0].done) == 1


def test_normal_guards_the_fighter_who_holds_the_objective(wuxia):
    guard = wuxia.give_quan("guard", cost=1)
    last_turn(wuxia, seat=1, reward=RICH)
    wuxia.place("c3")
    wuxia.place("c4", seat=1)
    wuxia.choose("blow", "c4", "c3")
    assert choice(wuxia) == ("guard", (guard,))
