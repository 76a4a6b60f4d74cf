import pytest

from tests.games.munchkin.table import Table, always, term


def hireling(table):
    return table.lasting("hireling", "carries")


def cheat(table, item):
    card = table.give(table.lasting("attachment", "cheat"))
    table.lay(card)
    table.choose("item", item)
    return card


def overloaded(table, seat=0, **figures):
    """A player with two Big items gives up the race that allowed them."""
    giant = table.put(table.lasting("race", "any_big"), seat)
    load = [table.wear(1, seat=seat, size="big", **figures) for _ in range(2)]
    table.choose("drop", giant, seat=seat)
    return load


@pytest.mark.rule("M17")
@pytest.mark.parametrize("kind", ["item", "oneshot"])
@pytest.mark.parametrize("window", ["ask.before_kick", "ask.after_kick", "ask.before_charity"])
def test_a_treasure_is_laid_out_on_your_own_turn_only(table, window, kind):
    prize = table.design(kind)
    table.give(prize)
    table.give(prize, seat=1)
    table.skip_to(window)
    assert table.offers("lay", 1) == set()
    table.lay(prize)
    assert table.in_play() == [prize]


@pytest.mark.rule("M17")
def test_a_helper_may_lay_out_a_treasure_on_receiving_it(table):
    table.give(table.item(), seat=1)
    prize = table.stack(table.item(3))
    table.fight(1)
    table.enlist(1, treasures=1)
    table.skip_to("ask.received")
    assert table.offers("lay") == {prize}
    table.lay(prize, seat=1)
    assert table.strength(1) == 4


@pytest.mark.rule("M8", "M17")
def test_charity_may_be_laid_out_on_receiving_it(table):
    table.set_levels(3, 2, 1)
    alms = table.give(table.item(2))
    table.give_blanks(3)
    table.skip_to("ask.charity")
    table.choose("give", alms, 2)
    table.lay(alms, seat=2)
    assert table.equipped(2) == [alms]


@pytest.mark.rule("M18")
def test_only_equipped_items_count(table):
    sword = table.wear(3, always(term("stronger", 1)), equipped=False)
    assert table.strength() == 1
    table.arrange("equip", sword)
    assert table.strength() == 5
    table.arrange("unequip", sword)
    assert (table.strength(), table.in_play()) == (1, [sword])


@pytest.mark.rule("M18")
@pytest.mark.parametrize("slot", ["head", "armour", "feet", "two_hands"])
def test_one_item_at_most_is_equipped_in_a_slot(table, slot):
    old, new = table.wear(3, slot=slot), table.wear(1, slot=slot, equipped=False)
    table.arrange("equip", new)
    assert (table.equipped(), table.in_play(), table.strength()) == ([new], [old, new], 2)


@pytest.mark.rule("M18")
def test_a_full_outfit_and_any_number_of_items_with_no_slot_count_together(table):
    for slot in ("head", "armour", "feet", "one_hand", "one_hand", "none", "none", "none"):
        table.lay(table.give(table.item(1, slot=slot)))
    assert table.strength() == 9


@pytest.mark.rule("M18")
def test_two_hands_worth_at_most(table):
    dagger, sword, axe = (table.wear(bonus, slot="one_hand", equipped=False) for bonus in (1, 2, 3))
    pike = table.wear(4, slot="two_hands", equipped=False)
    for item, held in [(dagger, 1), (sword, 2), (axe, 2), (pike, 1), (dagger, 1)]:
        table.arrange("equip", item)
        assert item in table.equipped()
        assert len(table.equipped()) == held


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("bonus", "strength"), [(1, 3), (4, 5)])
def test_a_new_item_is_equipped_at_once_if_that_is_better(table, bonus, strength):
    table.wear(2, slot="head")
    table.lay(table.give(table.item(bonus, slot="head")))
    assert (table.strength(), len(table.equipped())) == (strength, 1)


@pytest.mark.rule("M18", "M27")
@pytest.mark.parametrize("window", ["ask.fight", "ask.run"])
def test_equipment_cannot_change_in_a_fight_or_while_running(table, window):
    for seat in range(3):
        table.wear(1, seat=seat, equipped=False)
    table.fight(20)
    table.enlist(1)
    table.skip_to(window)
    assert ["arrange" in table.verbs(seat) for seat in range(3)] == [False, False, True]


@pytest.mark.rule("M19")
@pytest.mark.parametrize("kind", ["race", "class"])
@pytest.mark.parametrize(("limit", "strengths"), [("only", [1, 4, 1]), ("barred", [4, 1, 4])])
def test_a_restricted_item_counts_only_while_its_restriction_is_met(table, kind, limit, strengths):
    role = table.give(table.design(kind))
    table.wear(3, always(term(limit, who=role)))
    seen = [table.strength()]
    for verb in ("lay", "drop"):
        table.choose(verb, role, seat=0)
        seen.append(table.strength())
    assert seen == strengths


@pytest.mark.rule("M19")
def test_a_cheat_card_lifts_the_restriction_of_its_one_item(table):
    bard = table.design("class")
    lute, _ = (table.wear(bonus, always(term("only", who=bard))) for bonus in (3, 5))
    cheat(table, lute)
    assert table.strength() == 4


@pytest.mark.rule("M19")
def test_a_cheat_card_lifts_the_limits_of_slot_and_size(table):
    table.wear(2, slot="two_hands", size="big")
    cheat(table, table.give(table.item(3, slot="two_hands", size="big")))
    assert (table.strength(), table.prompt) == (6, "ask.start")


@pytest.mark.rule("M19")
def test_a_cheat_card_goes_with_its_item(table):
    hat = table.wear(2, gold=1000)
    card = cheat(table, hat)
    table.sell(hat)
    assert (table.in_play(), table.discards) == ([], [card, hat])


@pytest.mark.rule("M19", "M27")
@pytest.mark.parametrize("seat", [0, 2])
def test_a_hireling_may_be_played_at_any_time(table, seat):
    squire = table.give(hireling(table), seat)
    table.fight(20)
    table.lay(squire, seat)
    assert table.in_play(seat) == [squire]


@pytest.mark.rule("M19")
def test_a_hireling_carries_one_item_that_counts_beyond_the_slots(table):
    table.put(hireling(table))
    table.wear(1, slot="head")
    second, _ = (table.wear(bonus, slot="head", equipped=False) for bonus in (2, 4))
    table.arrange("stow", second)
    table.choose("arrange")
    assert (table.strength(), table.offers("stow")) == (4, set())


@pytest.mark.rule("M19", "M20")
def test_a_hireling_carries_a_second_big_item_but_not_a_third(table):
    table.put(hireling(table))
    table.wear(1, size="big")
    second, _ = table.give(table.item(2, size="big")), table.give(table.item(4, size="big"))
    table.lay(second)
    assert (table.strength(), table.offers("lay")) == (4, set())


@pytest.mark.rule("M19")
def test_a_hireling_lifts_no_restriction_of_race_or_class(table):
    table.put(table.item(3, always(term("only", who=table.design("class")))), on=table.put(hireling(table)))
    assert table.strength() == 1


@pytest.mark.rule("M19")
def test_a_hireling_is_handed_nothing_during_a_fight(table):
    table.wear(3, equipped=False)
    table.fight(20)
    table.lay(table.give(hireling(table)))
    assert (table.totals[0], "arrange" in table.verbs()) == (1, False)
    overloaded(table)
    assert (table.prompt, table.offers("stow")) == ("ask.shed", set())


@pytest.mark.rule("M20", "M21")
@pytest.mark.parametrize("equipped", [True, False])
def test_one_big_item_at_most_and_it_cannot_be_dropped_for_another(table, equipped):
    table.wear(1, size="big", equipped=equipped)
    table.give(table.item(5, size="big"))
    assert table.verbs(0) == {"done", "arrange", "barter"}


@pytest.mark.rule("M20")
def test_the_excess_may_be_sold_on_your_own_turn(table):
    cart, anvil = overloaded(table, gold=1000)
    table.sell(anvil)
    assert (table.in_play(), table.levels[0], table.prompt) == ([cart], 2, "ask.start")


@pytest.mark.rule("M20")
@pytest.mark.parametrize(("seat", "gold"), [(0, 400), (1, 1000)])
def test_without_a_legal_sale_the_excess_must_be_given(table, seat, gold):
    overloaded(table, seat, gold=gold)
    assert (table.asked, table.verbs()) == ((seat, "ask.shed"), {"give"})


@pytest.mark.rule("M20")
def test_the_excess_goes_to_one_of_the_lowest_players_who_can_carry_it():
    table = Table(5)
    table.set_levels(1, 1, 2, 2, 3)
    table.wear(size="big", seat=1)
    cart, anvil = overloaded(table)
    assert {seat for _, seat in table.offers("give")} == {2, 3}
    table.choose("give", anvil, 3)
    assert (table.in_play(), table.in_play(3)) == ([cart], [anvil])


@pytest.mark.rule("M20")
def test_if_nobody_can_carry_the_excess_it_is_discarded(table):
    table.wear(size="big", seat=1)
    table.wear(size="big", seat=2)
    cart, anvil = overloaded(table)
    table.choose("discard", anvil)
    assert (table.in_play(), table.discards[-1]) == ([cart], anvil)


@pytest.mark.rule("M20")
def test_the_right_may_be_restored_instead(table):
    squire = table.give(hireling(table))
    cart, anvil = overloaded(table)
    table.lay(squire)
    table.choose("stow", anvil)
    assert (table.equipped(), table.prompt) == ([cart, anvil], "ask.start")


@pytest.mark.rule("M21")
@pytest.mark.parametrize("window", ["ask.start", "ask.fight", "ask.run", "ask.end"])
def test_items_are_never_discarded_at_will(table, window):
    table.wear(1)
    table.put(table.design("oneshot"))
    gnome = table.put(table.design("race"))
    table.stack(table.monster(20))
    table.skip_to(window)
    assert table.offers("drop", 0) | table.offers("discard", 0) == {gnome}
