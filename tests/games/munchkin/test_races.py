"""The base pack's races."""

import pytest

from tests.games.munchkin.table import Table, term


def big(table, seat=0, **figures):
    return table.wear(1, seat=seat, size="big", **figures)


def lose_race(table, victim, seat=1):
    table.cast(table.curse("lose_race"), victim, seat)
    table.choose("discard", "dwarf")


@pytest.mark.rule("M16")
@pytest.mark.parametrize(("roll", "outcome"), [(4, "escape"), (3, "caught")])
def test_an_elf_has_plus_1_to_run_away(table, roll, outcome):
    table.put("elf")
    table.fight(20)
    table.finish(roll)
    assert table.told(outcome, "seat") == [0]


@pytest.mark.rule("M16")
def test_an_elf_gains_a_level_for_each_monster_killed_as_helper(table):
    table.put("elf", seat=1)
    table.set_levels(1, 5)
    rat = table.fight(1, levels=2)
    table.cast(table.oneshot("on_monster", "twin"), rat, seat=2)
    table.enlist(1)
    table.finish()
    assert table.levels == [5, 7, 1]


@pytest.mark.rule("M16", "M35")
def test_an_elf_gains_nothing_for_a_monster_that_was_only_removed(table):
    table.put("elf", seat=1)
    dragon = table.fight(20)
    table.enlist(1)
    table.cast(table.oneshot("on_monster", "charm"), dragon)
    table.finish()
    assert table.levels == [1, 1, 1]


@pytest.mark.rule("M16")
def test_an_elf_gains_nothing_extra_as_main_fighter(table):
    table.put("elf")
    table.fight(1)
    table.enlist(1)
    table.finish()
    assert table.levels == [2, 1, 1]


@pytest.mark.rule("M5", "M16")
@pytest.mark.parametrize(("fighter", "winners"), [(3, (1,)), (9, (0, 1))])
def test_an_elf_helper_wins_the_game_and_shares_it_with_a_fighter_who_gets_there_too(table, fighter, winners):
    table.put("elf", seat=1)
    table.set_levels(fighter, 9)
    table.fight(10)
    table.enlist(1)
    table.settle()
    assert (table.state.winners, table.decision) == (winners, None)


@pytest.mark.rule("M16", "M20")
def test_a_dwarf_carries_any_number_of_big_items(table):
    table.put("dwarf")
    for _ in range(3):
        table.lay(table.give(table.item(2, size="big")))
    assert table.strength() == 7


@pytest.mark.rule("M8", "M16")
def test_a_dwarf_keeps_six_cards(table):
    table.put("dwarf")
    table.give_blanks(7)
    table.next_turn()
    assert len(table.hand()) == 6


@pytest.mark.rule("M16", "M20")
def test_a_dwarf_who_loses_the_race_with_three_big_items_hands_two_to_the_lowest_who_can_carry_them():
    table = Table(5)
    table.set_levels(5, 1, 2, 3, 4)
    table.put("dwarf")
    cart, anvil, ram = big(table), big(table), big(table)
    big(table, seat=1)
    lose_race(table, 0)
    assert (table.verbs(), table.offers("give")) == ({"give"}, {(cart, 2), (anvil, 2), (ram, 2)})
    table.choose("give", anvil, 2)
    assert table.offers("give") == {(cart, 3), (ram, 3)}
    table.choose("give", ram, 3)
    assert [table.in_play(seat) for seat in (0, 2, 3, 4)] == [[cart], [anvil], [ram], []]
    assert table.asked == (1, "ask.before_kick")


@pytest.mark.rule("M16", "M20")
def test_a_dwarf_who_loses_the_race_in_a_fight_sheds_at_once_and_is_the_weaker_for_it(table):
    table.put("dwarf")
    cart, anvil, ram = (big(table, gold=1000) for _ in range(3))
    big(table, seat=1)
    table.fight(3)
    lose_race(table, 0)
    assert table.verbs() == {"give"}
    table.choose("give", anvil, 2)
    table.choose("discard", ram)
    assert (table.in_play(), table.totals) == ([cart], (2, 3))


@pytest.mark.rule("M16", "M20")
def test_a_second_dwarf_card_restores_the_right_to_three_big_items(table):
    table.put("dwarf")
    table.give("dwarf")
    load = [big(table) for _ in range(3)]
    lose_race(table, 0)
    table.lay("dwarf")
    assert (table.in_play(), table.prompt) == ([*load, "dwarf"], "ask.before_kick")


@pytest.mark.rule("M16", "M23")
def test_a_halfling_sells_one_item_at_double(table):
    table.put("halfling")
    table.sell(table.wear(gold=600), table.wear(gold=900))
    assert (table.told("sale", "gold"), table.levels[0]) == ([2400], 3)


@pytest.mark.rule("M16")
def test_a_halfling_does_it_once_a_turn(table):
    table.put("halfling")
    first, second = table.wear(gold=500), table.wear(gold=500)
    table.sell(first)
    assert (table.levels[0], "sell" in table.verbs()) == (2, False)
    table.next_turn(3)
    table.sell(second)
    assert table.levels[0] == 3


@pytest.mark.rule("M16")
@pytest.mark.parametrize(("second", "outcome"), [(5, "escape"), (4, "caught")])
def test_a_halfling_discards_a_card_to_roll_a_failed_run_away_again_once(table, second, outcome):
    table.put("halfling")
    fee, kept = table.give_blanks(2)
    table.fight(20)
    table.run(1, second)
    table.play("halfling", pay=[fee])
    assert (table.told("run_roll", "roll"), table.told(outcome, "seat"), table.hand()) == ([1, second], [0], [kept])


@pytest.mark.rule("M16")
def test_a_human_has_no_power(table):
    table.give_blanks(4)
    table.wear(gold=500)
    assert "sell" not in table.verbs(0)
    table.fight(20)
    assert table.playable() == set()
    table.cast(table.oneshot("on_side", term("aid", 1)), "players")
    table.run(4)
    assert table.told("caught", "seat") == [0]
