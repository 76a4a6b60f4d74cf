import pytest

from tests.games.munchkin.table import always, term


def have(table, *rules, seat=0):
    return table.put(table.lasting("race", *rules), seat)


def escapes(table, roll):
    table.finish(roll)
    return table.told("caught", "seat") == []


def cards_kept(table):
    table.give_blanks(10)
    table.next_turn()
    return len(table.hand())


def enhance(table, *rules):
    table.cast(table.lasting("enhancer", *rules), table.foes[0])


def treasures_won(table, rule):
    table.set_levels(2)
    table.fight(1, treasures=3)
    enhance(table, rule)
    table.finish()
    return len(table.hand())


def armed_fight(table, rule):
    """Level 2, with +4 worn, +8 from a race and +16 from a one-shot."""
    table.set_levels(2)
    table.wear(4)
    have(table, term("stronger", 8))
    table.fight(50, always(rule))
    table.cast(table.oneshot("on_side", term("aid", 16)), "players")
    return table.totals[0]


def test_stronger_adds_strength(table):
    have(table, term("stronger", 3))
    assert [table.strength(seat) for seat in (0, 1)] == [4, 1]


def test_weaker_takes_strength(table):
    have(table, term("weaker", 3))
    assert table.strength() == -2


@pytest.mark.parametrize("on_monster", [False, True])
@pytest.mark.parametrize("roll", [2, 3])
def test_fleet_helps_to_run_away(table, on_monster, roll):
    rule = [always(term("fleet", 2))]
    table.wear(0, *rule * (not on_monster))
    table.fight(20, *rule * on_monster)
    assert escapes(table, roll) == (roll == 3)


@pytest.mark.parametrize("on_monster", [False, True])
@pytest.mark.parametrize("roll", [5, 6])
def test_slow_makes_it_harder_to_run_away(table, on_monster, roll):
    rule = [always(term("slow", 1))]
    table.wear(0, *rule * (not on_monster))
    table.fight(20, *rule * on_monster)
    assert escapes(table, roll) == (roll == 6)


def test_wins_ties_turns_a_tie_into_a_kill(table):
    have(table, "wins_ties")
    table.fight(1)
    table.finish()
    assert table.levels[0] == 2


def test_any_big_allows_another_big_item(table):
    table.wear(size="big")
    anvil = table.give(table.item(size="big"))
    assert table.offers("lay", 0) == set()
    have(table, "any_big")
    assert table.offers("lay", 0) == {anvil}


def test_bigger_hand_raises_the_hand_limit(table):
    have(table, term("bigger_hand", 2))
    assert cards_kept(table) == 7


@pytest.mark.parametrize(("by", "kept"), [(2, 3), (9, 0)])
def test_smaller_hand_lowers_the_hand_limit(table, by, kept):
    have(table, term("smaller_hand", by))
    assert cards_kept(table) == kept


def test_helper_levels_gives_a_helper_a_level_for_a_kill(table):
    have(table, "helper_levels", seat=1)
    table.fight(1)
    table.enlist(1)
    table.finish()
    assert table.levels == [2, 2, 1]


@pytest.mark.parametrize(("holder", "helpers"), [("monster", set()), (0, set()), (1, {1, 2})])
def test_no_help_on_the_monster_or_the_fighter_bars_any_plea(table, holder, helpers):
    if holder != "monster":
        have(table, "no_help", seat=holder)
    table.fight(20, *[always("no_help")] * (holder == "monster"))
    assert table.offers("ask_help") == helpers


def test_no_gear_takes_away_the_strength_of_items_alone(table):
    table.wear(3, always(term("stronger", 1)))
    have(table, "no_gear", term("stronger", 2))
    assert table.strength() == 3


def test_double_sale_doubles_one_item(table):
    have(table, "double_sale")
    table.sell(table.wear(gold=1000), table.wear(gold=1000))
    assert table.levels[0] == 4


def test_no_selling_bars_a_sale(table):
    table.wear(gold=1000)
    assert "sell" in table.verbs(0)
    have(table, "no_selling")
    assert "sell" not in table.verbs(0)


def test_scavenge_swaps_a_card_for_the_top_discard(table):
    have(table, "scavenge")
    [fee], bard = table.give_blanks(1), table.bury(table.design("class"))
    table.kick()
    table.choose("discard", fee)
    assert (table.hand(), table.discards) == ([bard], [fee])


def test_only_lets_any_of_the_named_use_an_item(table):
    gnome, bard = table.put(table.design("race")), table.put(table.design("class"), seat=1)
    lute = table.item(3, always(term("only", who=gnome), term("only", who=bard)))
    for seat in range(3):
        table.put(lute, seat)
    assert [table.strength(seat) for seat in range(3)] == [4, 4, 1]


def test_barred_takes_an_items_rules_and_its_bonus_from_the_named(table):
    gnome = table.put(table.design("race"))
    stilts = table.item(3, always(term("barred", who=gnome), term("stronger", 1)))
    table.put(stilts)
    table.put(stilts, seat=1)
    assert [table.strength(seat) for seat in (0, 1)] == [1, 5]


def test_second_race_makes_room_for_a_race_and_not_for_a_class(table):
    gnome, _ = table.put(table.design("race")), table.put(table.design("class"))
    new = [table.lasting("attachment", "second_race"), table.design("race"), table.design("class")]
    for card in new:
        table.lay(table.give(card))
    assert table.in_play() == [gnome, *new]


def test_second_class_makes_room_for_a_class_and_not_for_a_race(table):
    _, bard = table.put(table.design("race")), table.put(table.design("class"))
    new = [table.lasting("attachment", "second_class"), table.design("race"), table.design("class")]
    for card in new:
        table.lay(table.give(card))
    assert table.in_play() == [bard, *new]


def test_cheat_makes_an_item_count_beyond_its_slot(table):
    table.wear(1, slot="head")
    second = table.wear(2, slot="head", equipped=False)
    table.lay(table.give(table.lasting("attachment", "cheat")))
    table.choose("item", second)
    assert table.strength() == 4


def test_carries_lets_a_hireling_hold_an_item(table):
    table.wear(1, slot="head")
    table.wear(2, slot="head", equipped=False)
    table.put(table.design("hireling"))
    table.arrange("best")
    assert table.strength() == 3
    table.put(table.lasting("hireling", "carries"))
    table.arrange("best")
    assert table.strength() == 4


def test_undead_lets_a_monster_join_another_such(table):
    ghost = table.give(table.lasting("monster", "undead"))
    table.fight(5, always("undead"))
    assert table.offers("join") == {ghost}


def test_tougher_adds_to_the_monster(table):
    table.fight(5, always(term("tougher", 2)))
    assert table.totals[1] == 7


def test_frailer_takes_from_the_monster(table):
    table.fight(5, always(term("frailer", 2)))
    assert table.totals[1] == 3


def test_hates_adds_against_the_named_alone(table):
    gnome, orc = table.put(table.design("race")), table.design("race")
    table.fight(5, always(term("hates", 2, who=gnome), term("hates", 4, who=orc)))
    assert table.totals[1] == 7


def test_fears_takes_away_against_the_named_alone(table):
    gnome, orc = table.put(table.design("race")), table.design("race")
    table.fight(9, always(term("fears", 2, who=gnome), term("fears", 4, who=orc)))
    assert table.totals[1] == 7


def test_level_only_leaves_nothing_but_levels(table):
    assert armed_fight(table, "level_only") == 2


def test_gear_only_leaves_everything_but_levels(table):
    assert armed_fight(table, "gear_only") == 28


def test_no_aid_leaves_everything_but_one_shots(table):
    assert armed_fight(table, "no_aid") == 14


@pytest.mark.parametrize(("slot", "lost"), [("head", 1), ("armour", 2), ("feet", 4), ("hands", 24)])
def test_ignores_leaves_out_one_slot(table, slot, lost):
    for bonus, worn in [(1, "head"), (2, "armour"), (4, "feet"), (8, "one_hand")]:
        table.wear(bonus, slot=worn)
    table.wear(16, slot="two_hands", seat=1)
    table.fight(50, always(term("ignores", slot=slot)))
    table.enlist(1)
    assert table.totals[0] == 33 - lost


def test_wont_chase_lets_those_of_its_level_or_less_go_with_no_roll(table):
    table.set_levels(3, 4)
    table.fight(20, always(term("wont_chase", level=3)))
    table.enlist(1)
    table.finish(1, 1)
    assert table.told("caught", "seat") == table.told("run_roll", "seat") == [1]


def test_spares_lets_the_named_go_with_no_roll(table):
    gnome = table.put(table.design("race"), seat=1)
    table.fight(20, always(term("spares", who=gnome)))
    table.enlist(1)
    table.finish(1, 1)
    assert table.told("caught", "seat") == table.told("run_roll", "seat") == [0]


@pytest.mark.parametrize("with_card", [False, True])
def test_no_escape_beats_any_roll_but_not_a_card_that_needs_none(table, with_card):
    have(table, term("fleet", 9))
    table.fight(20, always("no_escape"))
    table.skip_to("ask.run")
    if with_card:
        table.cast(table.oneshot("before_run", "escape"))
    assert escapes(table, 6) == with_card


def test_raise_level_adds_to_a_monsters_level(table):
    table.fight(5)
    enhance(table, term("raise_level", 3))
    assert table.totals[1] == 8


def test_lower_level_takes_from_a_monsters_level(table):
    table.fight(5)
    enhance(table, term("lower_level", 3))
    assert table.totals[1] == 2


def test_richer_adds_treasures(table):
    assert treasures_won(table, term("richer", 2)) == 5


@pytest.mark.parametrize(("by", "left"), [(2, 1), (5, 0)])
def test_poorer_takes_treasures_away(table, by, left):
    assert treasures_won(table, term("poorer", by)) == left
