"""Conditions and amounts."""

import pytest

from tests.games.munchkin.table import ability, always, term


def met_by(table, condition):
    """The seats for which an item that depends on the condition counts."""
    charm = table.item(0, always(term("stronger", 50), only_if=[condition]))
    for seat in range(3):
        table.put(charm, seat)
    met = [seat for seat in range(3) if table.strength(seat) > 50]
    for player in table.players:
        player.things.pop()
    return met


def hold_0_1_and_2_cards(table):
    for seat in range(3):
        table.give_blanks(seat, seat)


def carry_0_1_and_2_big_items(table):
    table.wear()
    table.give(table.item(size="big"))
    table.wear(size="big", seat=1, equipped=False)
    table.wear(size="big", seat=2)
    table.put(table.item(size="big"), seat=2, on=table.put(table.lasting("hireling", "carries"), seat=2))


def bonuses(table, amount):
    charm = table.item(0, always(term("stronger", amount)))
    for seat in range(3):
        table.put(charm, seat)
    return [table.strength(seat) - 1 for seat in range(3)]


@pytest.mark.parametrize(("roll", "level"), [(3, 1), (4, 2)])
def test_roll_needs_the_die_to_show_enough(table, roll, level):
    table.load_dice(roll)
    gamble = table.design("oneshot", ability("any_time", term("gain_levels", 1), only_if=[term("roll", least=4)]))
    table.cast(gamble)
    assert (table.levels[0], table.discards) == (level, [gamble])


def test_alone_is_for_a_fighter_with_no_helper(table):
    assert met_by(table, "alone") == []
    table.fight(20)
    assert met_by(table, "alone") == [0]
    table.enlist(1)
    assert met_by(table, "alone") == []


def test_helped_is_for_both_fighters_once_there_is_a_helper(table):
    table.fight(20)
    assert met_by(table, "helped") == []
    table.enlist(2)
    assert met_by(table, "helped") == [0, 2]


def test_undead_is_for_those_who_fight_one(table):
    rat = table.fight(20)
    assert met_by(table, "undead") == []
    table.cast(table.lasting("enhancer", "undead"), rat)
    assert met_by(table, "undead") == [0]


def test_is_needs_the_named_card_in_play(table):
    gnome = table.put(table.design("race"), seat=1)
    table.give(gnome)
    table.put(table.design("race"), seat=2)
    assert met_by(table, term("is", who=gnome)) == [1]


def test_human_means_no_race(table):
    table.put(table.design("race"))
    table.put(table.design("class"), seat=1)
    assert met_by(table, "human") == [1, 2]


def test_no_class_means_none_in_play(table):
    table.put(table.design("race"))
    table.put(table.design("class"), seat=1)
    assert met_by(table, "no_class") == [0, 2]


def test_level_at_least_includes_its_bound(table):
    table.set_levels(3, 4, 5)
    assert met_by(table, term("level_at_least", n=4)) == [1, 2]


def test_level_at_most_includes_its_bound(table):
    table.set_levels(3, 4, 5)
    assert met_by(table, term("level_at_most", n=4)) == [0, 1]


def test_cards_at_least_counts_the_hand(table):
    hold_0_1_and_2_cards(table)
    assert met_by(table, term("cards_at_least", n=1)) == [1, 2]


def test_cards_at_most_counts_the_hand(table):
    hold_0_1_and_2_cards(table)
    assert met_by(table, term("cards_at_most", n=1)) == [0, 1]


def test_big_items_at_least_counts_all_that_are_carried(table):
    carry_0_1_and_2_big_items(table)
    assert met_by(table, term("big_items_at_least", n=1)) == [1, 2]


def test_big_items_at_most_counts_all_that_are_carried(table):
    carry_0_1_and_2_big_items(table)
    assert met_by(table, term("big_items_at_most", n=1)) == [0, 1]


def test_a_card_is_not_offered_until_all_its_conditions_hold(table):
    conditions = ["human", term("level_at_least", n=2)]
    potion = table.give(table.design("oneshot", ability("any_time", term("gain_levels", 1), only_if=conditions)))
    assert table.playable() == set()
    table.set_levels(2)
    assert table.playable() == {potion}


def test_number_is_just_that(table):
    assert bonuses(table, term("number", n=3)) == [3, 3, 3]


def test_per_cards_multiplies_by_the_hand(table):
    hold_0_1_and_2_cards(table)
    assert bonuses(table, term("per_cards", n=3)) == [0, 3, 6]


def test_per_big_items_multiplies_by_those_carried(table):
    carry_0_1_and_2_big_items(table)
    assert bonuses(table, term("per_big_items", n=3)) == [0, 3, 6]
