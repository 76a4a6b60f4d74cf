import pytest

from tests.games.munchkin.table import ability, always, term

either_kind = pytest.mark.parametrize("kind", ["race", "class"])


def dual(table, kind):
    return table.lasting("attachment", f"second_{kind}")


def with_power(table):
    return table.put(table.design("class", ability(term("fight_power", n=3), term("rally", 2))))


@pytest.mark.rule("M9")
@either_kind
def test_a_race_or_class_works_from_when_it_is_played_until_it_is_discarded(table, kind):
    role = table.give(table.lasting(kind, term("stronger", 2)))
    assert table.strength() == 1
    table.lay(role)
    assert table.strength() == 3
    table.choose("drop", role)
    assert (table.strength(), table.discards) == (1, [role])


@pytest.mark.rule("M9")
@either_kind
def test_it_may_be_discarded_in_a_rivals_turn(table, kind):
    role = table.put(table.design(kind), seat=2)
    table.choose("drop", role, seat=2)
    assert table.in_play(2) == []


@pytest.mark.rule("M9", "M19", "M28")
def test_a_class_discarded_in_mid_fight_takes_with_it_all_that_depended_on_it(table):
    bard = table.put(table.lasting("class", term("stronger", 1), "wins_ties"))
    lute = table.wear(2, always(term("only", who=bard)))
    table.set_levels(3)
    table.fight(3, always(term("hates", 6, who=bard)))
    assert table.totals == (6, 9)
    table.choose("drop", bard)
    assert (table.totals, table.in_play()) == ((3, 3), [lute])
    assert {seat for seat, _ in table.pass_until(lambda: table.prompt == "ask.flee")} == {0, 1, 2}
    assert table.told("lost", "seat") == [0]


@pytest.mark.rule("M9")
@either_kind
def test_one_at_most_so_a_new_one_replaces_the_old(table, kind):
    other = table.put(table.design("class" if kind == "race" else "race"))
    old, new = table.put(table.design(kind)), table.give(table.design(kind))
    table.lay(new)
    assert (table.in_play(), table.discards) == ([other, new], [old])


@pytest.mark.rule("M9", "M10")
@either_kind
def test_never_two_copies_of_the_same_one(table, kind):
    role = table.put(table.design(kind))
    table.put(dual(table, kind))
    table.give(role)
    assert table.offers("lay", 0) == set()


@pytest.mark.rule("M9")
@either_kind
def test_it_is_played_on_your_own_turn_even_in_a_fight_but_not_on_a_rivals(table, kind):
    role = table.design(kind)
    table.give(role)
    table.give(role, seat=1)
    assert table.offers("lay", 1) == set()
    table.fight(5)
    assert table.offers("lay", 1) == set()
    table.lay(role)
    assert table.in_play() == [role]


@pytest.mark.rule("M9")
@either_kind
def test_it_may_be_played_off_turn_when_it_is_received(table, kind):
    table.give(table.design(kind), seat=1)
    new = table.stack(table.design(kind))
    table.cast(table.oneshot("any_time", term("draw_doors", 1)), seat=1)
    assert table.offers("lay") == {new}
    table.lay(new, seat=1)
    assert table.in_play(1) == [new]


@pytest.mark.rule("M10")
@either_kind
def test_a_dual_card_needs_one_of_its_own_kind_in_play(table, kind):
    both = table.give(dual(table, kind))
    table.put(table.design("class" if kind == "race" else "race"))
    assert table.offers("lay", 0) == set()
    table.put(table.design(kind))
    assert table.offers("lay", 0) == {both}


@pytest.mark.rule("M10")
@either_kind
def test_a_dual_card_allows_a_second_but_not_a_third(table, kind):
    first = table.put(table.lasting(kind, term("stronger", 1)))
    both, second = table.give(dual(table, kind)), table.give(table.lasting(kind, term("stronger", 2)))
    table.give(table.design(kind))
    table.lay(both)
    table.lay(second)
    assert (table.in_play(), table.strength()) == ([first, both, second], 4)
    assert table.offers("lay") == set()


@pytest.mark.rule("M10")
@either_kind
def test_over_only_one_it_keeps_the_advantages_and_drops_the_drawbacks(table, kind):
    role = table.put(table.design(kind))
    table.put(dual(table, kind))
    table.wear(1, always(term("only", who=role)))
    table.wear(2, always(term("barred", who=role)))
    table.fight(10, always(term("hates", 5, who=role), term("fears", 1, who=role)))
    assert table.totals == (4, 9)
    table.lay(table.give(table.design(kind)))
    assert table.totals == (2, 14)


@pytest.mark.rule("M10", "M29")
def test_a_dual_card_also_lifts_a_monsters_bonus_that_is_written_as_a_condition(table):
    gnome = table.put(table.design("race"))
    table.put(dual(table, "race"))
    only_if = [term("is", who=gnome)]
    table.fight(10, always(term("tougher", 5), only_if=only_if), always(term("frailer", 1), only_if=only_if))
    assert table.totals[1] == 9


@pytest.mark.rule("M10")
def test_powers_still_cost_under_a_dual_card(table):
    bard, [fee] = with_power(table), table.give_blanks(1)
    table.put(dual(table, "class"))
    table.fight(9)
    table.play(bard)
    assert (table.totals[0], table.verbs()) == (1, {"discard"})
    table.choose("discard", fee)
    assert (table.totals[0], table.discards) == (3, [fee])


@pytest.mark.rule("M10")
@either_kind
def test_a_dual_card_is_discarded_with_the_last_of_its_kind(table, kind):
    first, second, both = table.put(table.design(kind)), table.put(table.design(kind)), table.put(dual(table, kind))
    table.choose("drop", first, seat=0)
    assert table.in_play() == [second, both]
    table.kick(table.curse(f"lose_{kind}"))
    table.choose("discard", second)
    assert table.in_play() == []
    assert both in table.discards


@pytest.mark.rule("M9", "M10", "M11")
def test_whoever_pays_with_their_dual_card_must_give_up_one_of_two(table):
    bard, cook, both = with_power(table), table.put(table.design("class")), table.put(dual(table, "class"))
    table.fight(9)
    table.play(bard, pay=[both])
    assert (table.verbs(), table.offers("discard")) == ({"discard"}, {bard, cook})
    table.choose("discard", cook)
    assert table.in_play() == [bard]


@pytest.mark.rule("M11")
def test_a_power_is_paid_from_the_hand_or_from_play_but_not_with_a_lasting_curse_or_its_own_card(table):
    bard, hat, gnome = with_power(table), table.wear(1), table.put(table.design("race"))
    table.put(table.design("curse", lasts="lifted"))
    held_curse = table.give(table.curse("lose_class"))
    table.fight(9)
    table.play(bard)
    assert table.offers("discard") == {hat, gnome, held_curse}


@pytest.mark.rule("M11", "M21")
def test_an_item_paid_for_a_power_stops_counting(table):
    bard, hat = with_power(table), table.wear(5)
    table.fight(9)
    table.play(bard, pay=[hat])
    assert (table.totals[0], table.discards) == (3, [hat])


@pytest.mark.rule("M11")
def test_a_power_is_not_offered_with_nothing_to_pay(table):
    with_power(table)
    table.put(table.design("curse", lasts="lifted"))
    table.fight(9)
    assert table.playable() == set()
