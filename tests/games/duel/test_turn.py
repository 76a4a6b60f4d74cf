"""Drawing, income, the order of a turn's parts, and the hand limit."""

import pytest

from tests.games.duel.table import Table


@pytest.mark.rule("D6")
def test_a_player_draws_the_top_card_of_the_open_library_that_they_pick(duel):
    duel.players[0].opened = 3
    *rest, top = duel.players[0].libraries[1]
    duel.skip_to("ask.draw")
    assert duel.offers("draw") == {"common", "uncommon", "rare"}
    duel.choose("draw", "uncommon")
    assert duel.players[0].hand == [top]
    assert duel.players[0].libraries[1] == rest
    assert duel.prompt == "ask.buy"


@pytest.mark.rule("D4", "D6")
def test_the_opponent_is_not_told_which_card_was_drawn(duel):
    duel.next_turn(3)
    assert duel.told("draw", "seat") == [0, 1]
    assert duel.told("draw", "card") == [duel.players[0].hand[0], None]


@pytest.mark.rule("D6")
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("second_draws", "hands"), [(False, [0, 0, 1, 1]), (True, [0, 1, 1, 2])])
def test_nobody_draws_on_their_first_turn_unless_the_option_lets_the_second_player(first, second_draws, hands):
    duel = Table(first=first, **({"second_draws": True} if second_draws else {}))
    for size in hands:
        assert duel.prompt == "ask.buy"
        assert len(duel.players[duel.state.active].hand) == size
        duel.next_turn()


@pytest.mark.rule("D7")
def test_an_empty_library_cannot_be_chosen(duel):
    duel.players[0].opened = 2
    duel.players[0].libraries[0].clear()
    duel.skip_to("ask.draw")
    assert duel.offers("draw") == {"uncommon"}


@pytest.mark.rule("D7")
def test_with_every_open_library_empty_the_draw_is_skipped_at_no_cost(duel):
    duel.players[0].libraries[0].clear()
    duel.next_turn()
    duel.end_turn()
    player = duel.players[0]
    assert duel.prompt == "ask.buy"
    assert (player.hand, player.health, player.babos) == ([], 25, 4)


@pytest.mark.rule("D8")
def test_each_turn_brings_its_player_two_babos_from_the_first_on(duel):
    for purses in ([2, 0], [2, 2], [4, 2], [4, 4]):
        assert [player.babos for player in duel.players] == purses
        duel.next_turn()


@pytest.mark.rule("D8")
def test_change_is_kept(duel):
    duel.summon("a1", cost=1)
    duel.next_turn(2)
    assert duel.players[0].babos == 3


@pytest.mark.rule("D12")
def test_nothing_moves_or_strikes_while_buying(duel):
    duel.place("c3")
    duel.place("c4", seat=1)
    duel.give()
    assert {option.verb for option in duel.decision.options} == {"done", "play"}


@pytest.mark.rule("D12")
def test_nothing_is_bought_after_the_first_move_and_nothing_strikes_yet(duel):
    duel.players[0].babos, duel.players[0].opened = 20, 2
    duel.give()
    duel.place("a1")
    duel.place("c3")
    duel.place("c4", seat=1)
    duel.move("a1", "a2")
    assert {option.verb for option in duel.decision.options} == {"done", "move"}


@pytest.mark.rule("D12")
def test_nothing_moves_after_the_first_strike(duel):
    duel.place("c3")
    duel.place("d4")
    duel.place("c4", seat=1)
    duel.strike("c3", "c4")
    while duel.state.active == 0:
        assert {option.verb for option in duel.decision.options} == {"done", "strike"}
        duel.choose("done")


@pytest.mark.rule("D19")
def test_a_hand_of_nine_is_kept(duel):
    hand = [duel.give() for _ in range(9)]
    duel.end_turn()
    assert duel.players[0].hand == hand


@pytest.mark.rule("D19")
def test_the_owner_cuts_a_hand_to_nine_and_each_card_goes_under_its_library(duel):
    common, epic = duel.give(), duel.give(rarity="epic")
    kept = [duel.give() for _ in range(9)]
    duel.end_moving()
    assert duel.decision.seat == 0
    assert {option.verb for option in duel.decision.options} == {"discard"}
    assert duel.offers("discard") == {common, epic, *kept}
    duel.choose("discard", epic)
    duel.choose("discard", common)
    player = duel.players[0]
    assert player.hand == kept
    assert (player.libraries[0][0], player.libraries[3][0]) == (common, epic)
    assert duel.state.active == 1


@pytest.mark.rule("D19")
def test_the_hand_is_cut_only_after_the_strikes_of_its_owners_turn(duel):
    for _ in range(10):
        duel.give(seat=1)
    duel.place("c3", speed="slow")
    duel.place("c4", seat=1, speed="slow")
    duel.next_turn()
    duel.fight()
    assert len(duel.told("strike", "cell")) == 2
    assert len(duel.players[1].hand) == 10
    assert (duel.decision.seat, duel.prompt) == (1, "ask.discard")
