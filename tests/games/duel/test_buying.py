"""Playing cards, summoning sickness and opening libraries."""

import pytest


@pytest.mark.rule("D9")
def test_playing_a_card_costs_its_price_and_puts_it_on_the_chosen_cell(duel):
    duel.players[0].babos = 5
    goat = duel.give(cost=3)
    duel.play(goat, "g1")
    assert (duel.unit_at("g1").card, duel.unit_at("g1").seat) == (goat, 0)
    assert (duel.players[0].babos, duel.players[0].hand) == (2, [])


@pytest.mark.rule("D9")
def test_cards_are_played_while_the_money_lasts(duel):
    duel.players[0].babos = 5
    first, second, dear, cheap = (duel.give(cost=cost) for cost in (2, 2, 2, 1))
    duel.play(first, "a1")
    assert duel.offers("play") == {second, dear, cheap}
    duel.play(second, "b1")
    assert duel.offers("play") == {cheap}


@pytest.mark.rule("D9")
def test_a_cell_held_by_either_side_is_not_free(duel):
    duel.place("a1")
    duel.place("b2", seat=1)
    duel.choose("play", duel.give())
    assert len(duel.offers("place")) == 14
    assert not duel.offers("place") & {"a1", "b2"}


@pytest.mark.rule("D9")
def test_cards_are_played_while_there_is_room(duel):
    *army, spare = [duel.give() for _ in range(17)]
    for name, cell in zip(army, [column + row for column in "abcdefgh" for row in "12"], strict=True):
        duel.play(name, cell)
    assert duel.players[0].hand == [spare]
    assert duel.offers("play") == set()


@pytest.mark.rule("D10")
def test_a_new_unit_moves_only_from_its_owners_next_turn(duel):
    duel.summon("a1")
    assert duel.reach("a1") == set()
    duel.next_turn(2)
    assert duel.reach("a1") == {"a2", "b1"}


@pytest.mark.rule("D10")
def test_a_new_unit_strikes_neither_in_this_turn_nor_in_the_opponents(duel):
    raider = duel.place("c3", seat=1)
    recruit = duel.summon("c2")
    duel.fight()
    duel.fight()
    assert (recruit.damage, raider.damage) == (2, 0)
    duel.skip_to("ask.buy")
    duel.fight()
    assert raider.damage == 1


@pytest.mark.rule("D10")
def test_a_new_unit_blocks(duel):
    duel.place("a3", seat=1, move=2)
    duel.summon("a2")
    duel.next_turn()
    assert duel.reach("a3") == {"a4", "a5", "b2", "b3", "b4", "c3"}


@pytest.mark.rule("D10")
def test_a_new_unit_evades(duel):
    duel.place("c3", seat=1)
    recruit = duel.summon("c2", evasion=2)
    duel.load_dice(2)
    duel.fight()
    assert duel.told("evade", "piece") == [recruit.id]
    assert recruit.damage == 0


@pytest.mark.rule("D11")
def test_libraries_open_in_order_for_3_5_7_and_9_even_all_in_one_turn(duel):
    duel.players[0].babos = 50
    for rarity, left in [("uncommon", 47), ("rare", 42), ("epic", 35), ("legendary", 26)]:
        assert duel.offers("open") == {rarity}
        duel.choose("open", rarity)
        assert duel.players[0].babos == left
    assert duel.offers("open") == set()


@pytest.mark.rule("D11")
@pytest.mark.parametrize(("opened", "cost"), [(1, 3), (2, 5), (3, 7), (4, 9)])
def test_a_library_takes_its_full_price(duel, opened, cost):
    duel.players[0].opened, duel.players[0].babos = opened, cost - 1
    assert not duel.offers("open")
    duel.players[0].babos = cost
    assert duel.offers("open")


@pytest.mark.rule("D11")
def test_opening_draws_no_card_but_allows_later_draws_to_its_buyer(duel):
    duel.players[0].babos = 3
    duel.choose("open", "uncommon")
    assert (duel.players[0].hand, duel.prompt) == ([], "ask.buy")
    duel.skip_to("ask.draw")
    assert duel.offers("draw") == {"common", "uncommon"}
    duel.end_turn()
    assert duel.offers("draw") == {"common"}
