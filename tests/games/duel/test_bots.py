"""The bots on cards that no pack has, in positions with one good answer."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.duel.game import DUEL
from tests.games.duel.table import ability, term


def play_turn(duel, level="normal", seed=0):
    """The bot plays seat 0's turn; the rival takes its first option."""
    for number in range(100):
        if duel.state.active != 0 or duel.state.ending:
            return
        match = Match(duel.rules, duel.state.copy())
        verb, args = match.decision.options[0] if match.decision.seat else bot_choice(level, DUEL, match, seed, number)
        duel.choose(verb, *args)
    raise AssertionError("the turn never ended")


def test_normal_finds_a_win_that_needs_two_units(duel):
    duel.players[1].health = 5
    duel.place("c5", attack=2)
    duel.place("c4", attack=3, move=3)
    duel.place("b5", seat=1, attack=0, health=1)
    play_turn(duel)
    assert duel.state.winners == (0,)


def test_normal_kills_the_unit_that_would_end_the_game(duel):
    duel.players[0].health = 3
    duel.place("d3", attack=2, speed="fast")
    killer = duel.place("d2", seat=1, attack=3, health=2)
    duel.place("d4", seat=1, attack=9, health=2, move=0)
    play_turn(duel)
    assert not killer.on_board


def test_normal_plays_the_better_card_for_the_money(duel):
    weak, strong = duel.give(cost=2, attack=1, health=1), duel.give(cost=2, attack=4, health=5)
    play_turn(duel)
    assert duel.told("play", "card") == [strong] and duel.players[0].hand == [weak]


def test_normal_aims_an_ability_where_it_kills(duel):
    duel.give(ability("played", term("damage", amount=3, target=term("chosen_enemy", where="anywhere"))), cost=2)
    duel.place("a5", seat=1, attack=4, health=9)
    frail = duel.place("h5", seat=1, attack=4, health=3)
    play_turn(duel)
    assert not frail.on_board


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("seed", range(6))
def test_no_bot_but_random_plays_a_card_that_loses_the_game(duel, level, seed):
    duel.players[0].health = 4
    duel.give(ability("played", term("hurt_owner", amount=4)), cost=1, attack=5)
    play_turn(duel, level, seed)
    assert duel.players[0].health == 4


@pytest.mark.parametrize("seed", range(6))
def test_easy_never_passes_up_a_free_strike(duel, seed):
    duel.place("c6", attack=3, move=0)
    play_turn(duel, "easy", seed)
    assert duel.players[1].health == 22
