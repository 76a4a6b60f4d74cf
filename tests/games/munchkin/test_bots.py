"""The normal bot on cards that no pack has, in positions with one good answer."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.munchkin.game import MUNCHKIN
from tests.games.munchkin.table import Table, ability, term


@pytest.fixture
def game():
    return Table(players=4)


def bots_play(game, until, seats=(0, 1, 2, 3), level="normal"):
    """Other seats take their first option."""
    for number in range(300):
        if game.state.ending or game.prompt == until:
            return
        match = Match(game.rules, game.state.copy())
        thinks = match.decision.seat in seats
        verb, args = bot_choice(level, MUNCHKIN, match, 0, number) if thinks else match.decision.options[0]
        game.choose(verb, *args)
    raise AssertionError("play never got there")


def test_it_lays_out_and_equips_its_best(game):
    game.wear(1, slot="head")
    game.wear(2, slot="one_hand", equipped=False)
    game.wear(3, slot="one_hand", equipped=False)
    game.wear(4, slot="two_hands")
    game.give(game.item(3, slot="head"))
    bots_play(game, "ask.after_kick")
    assert game.strength() == 1 + 3 + 2 + 3


def test_it_sells_what_it_cannot_use_and_keeps_its_gear(game):
    sword = game.wear(5, slot="head", gold=1000)
    for _ in range(2):
        game.wear(1, slot="head", gold=500, equipped=False)
    bots_play(game, "ask.after_kick")
    assert (game.levels[0], game.in_play()) == (2, [sword])


def test_it_spends_the_cheapest_card_that_wins_the_fight(game):
    small, large = (game.give(game.oneshot("on_side", term("aid", n))) for n in (2, 5))
    game.fight(2, treasures=2)
    bots_play(game, "ask.before_charity", seats=[0])
    assert game.levels[0] == 2 and large in game.hand() and small in game.discards


def test_it_asks_someone_strong_enough_for_help_and_the_helper_is_paid(game):
    game.wear(9, seat=2)
    game.fight(8, treasures=3)
    bots_play(game, "ask.before_charity")
    assert game.told("plea", "rival") == [2] and game.levels[0] == 2
    assert game.told("helps", "n")[0] == len(game.hand(2)) > 0


def test_help_costs_the_leader_more():
    def price(level):
        table = Table(players=4)
        table.set_levels(level, 3, 3, 3)
        table.wear(20, seat=1)
        table.fight(15, treasures=5)
        table.plead(1)
        bots_play(table, "ask.counter", seats=[1])
        return table.state.deal.terms.treasures

    assert 0 < price(1) < price(7)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_price_buys_its_help_to_win_the_game(game, level):
    game.set_levels(9, 5, 1, 1)
    gifts = [game.wear(5, gold=900, equipped=False) for _ in range(3)]
    game.fight(12, treasures=5)
    game.plead(1, treasures=5, first_pick=True, give=gifts)
    bots_play(game, "ask.fight", seats=[1], level=level)
    assert game.told("decline", "seat") == [1] and not game.told("counter", "seat")


def test_an_elf_helps_for_nothing_when_that_wins_it_the_game(game):
    game.set_levels(3, 9, 1, 1)
    game.put("elf", 1)
    game.fight(8)
    game.plead(1)
    bots_play(game, None, seats=[1])
    assert game.state.winners == (1,)


@pytest.mark.parametrize(("level", "spent"), [(3, False), (9, True)])
def test_sabotage_is_saved_for_whoever_is_about_to_win(game, level, spent):
    game.set_levels(level, 4, 8, 1)
    nephew = game.give(game.lasting("enhancer", term("raise_level", 10)), 1)
    game.fight(2)
    bots_play(game, "ask.before_charity", seats=[1])
    assert (nephew not in game.hand(1)) == spent and not game.state.ending


def test_a_curse_goes_to_the_leader(game):
    game.set_levels(4, 3, 8, 5)
    game.give(game.curse(term("lose_levels", 2)))
    bots_play(game, "ask.after_kick", seats=[0])
    assert game.levels == [4, 3, 6, 5]


def test_it_offers_a_swap_that_suits_both_and_declines_a_bad_one(game):
    game.state.round = 2
    helm, boots = game.wear(5, slot="head"), game.wear(5, slot="feet", seat=1)
    cap, clogs = game.wear(3, slot="head", equipped=False), game.wear(3, slot="feet", seat=1, equipped=False)
    bots_play(game, "ask.after_kick")
    assert (set(game.equipped()), set(game.equipped(1))) == ({helm, clogs}, {boots, cap})

    game.propose(1, take=[boots])
    bots_play(game, "ask.trouble", seats=[1])
    assert boots in game.equipped(1)


def test_it_weighs_a_cancel_without_seeing_the_hand_behind_the_card(game):
    game.set_levels(9, 1, 1, 1)
    game.give(game.oneshot(term("answer", to="oneshot"), "cancel"))
    game.give(game.monster(20), 1)
    game.fight(2)
    game.cast(game.design("oneshot", ability("in_fight", "wander")), seat=1)
    bots_play(game, "ask.before_charity", seats=[0])
    assert game.told("play", "seat")[0] == 1 and game.state.fight is None


@pytest.mark.parametrize("ahead", [True, False])
def test_a_helper_turns_on_a_fighter_who_is_about_to_win_the_game(game, ahead):
    game.set_levels(8, 5, 1, 1)
    piano = game.give(game.oneshot("on_side", term("aid", 5)), 1)
    game.fight(12 if ahead else 15)
    game.enlist(1)
    game.set_levels(9)
    bots_play(game, "ask.before_charity", seats=[1])
    assert not game.state.ending and game.told("play_for_monsters", "card") == [piano] * ahead


def test_a_fighter_does_not_win_the_game_for_its_elf_helper(game):
    game.set_levels(3, 8, 1, 1)
    game.put("elf", 1)
    game.give(game.oneshot("on_side", term("aid", 5)))
    game.fight(13, treasures=5)
    game.enlist(1)
    game.set_levels(3, 9)
    bots_play(game, "ask.before_charity", seats=[0])
    assert not game.state.ending and not game.told("play_for_players", "card")
