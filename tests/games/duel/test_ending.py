import pytest

from tests.games.duel.table import Table, term


@pytest.mark.rule("D25")
@pytest.mark.parametrize("attack", [3, 10])
def test_a_player_loses_at_once_with_strikes_still_to_come(duel, attack):
    duel.players[1].health = 3
    duel.place("c6", attack=attack, speed="fast")
    doomed = duel.place("a3", health=1)
    duel.place("a4", seat=1, speed="fast")
    duel.strike("c6", "player")
    assert (duel.state.winners, duel.players[1].health, duel.decision) == ((0,), 0, None)
    assert doomed.on_board


@pytest.mark.rule("D25")
def test_one_health_is_enough_to_play_on(duel):
    duel.place("c6", attack=24)
    duel.strike("c6", "player")
    assert (duel.state.winners, duel.decision.seat) == ((), 1)


@pytest.mark.rule("D25")
def test_the_rest_of_an_ability_cannot_save_a_player_or_force_a_draw(duel):
    duel.cast(term("hurt_owner", amount=25), term("heal_owner", amount=5), term("hurt_opponent", amount=25))
    assert duel.state.winners == (1,)
    assert [player.health for player in duel.players] == [0, 25]


@pytest.mark.rule("D26")
@pytest.mark.parametrize(
    ("options", "losses"),
    [
        ({}, {39: 0, 40: 1, 44: 1, 45: 2, 49: 2, 50: 3}),
        ({"fatigue_round": 10, "fatigue_step": 2}, {9: 0, 10: 1, 11: 1, 12: 2, 16: 4}),
    ],
)
def test_fatigue_grows_and_strikes_each_player_at_the_start_of_their_turn(options, losses):
    for round_number, loss in losses.items():
        duel = Table(**options)
        duel.next_turn()
        duel.state.round = round_number - 1
        duel.end_turn()
        assert duel.prompt == "ask.draw"
        assert [player.health for player in duel.players] == [25 - loss, 25]
        duel.end_turn()
        assert [player.health for player in duel.players] == [25 - loss, 25 - loss]


@pytest.mark.rule("D26")
@pytest.mark.parametrize("first", [0, 1])
def test_a_game_in_which_nobody_does_anything_still_ends(first):
    duel = Table(first=first)
    duel.next_turn(200)
    # Rounds 40 to 49 take 15 health, and rounds 50 to 53 the other 10.
    assert (duel.state.round, duel.state.winners, duel.state.ending) == (53, (1 - first,), "fatigue")
