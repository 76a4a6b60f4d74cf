"""Enhancers, twins, several monsters and removing them."""

import pytest

from tests.games.munchkin.table import always, term


def enhancer(table, level, treasures=0):
    rules = [term("raise_level", level) if level > 0 else term("lower_level", -level)]
    if treasures:
        rules.append(term("richer", treasures) if treasures > 0 else term("poorer", -treasures))
    return table.lasting("enhancer", *rules)


def wander(table, monster, seat=1):
    table.give(monster, seat)
    table.cast(table.oneshot("in_fight", "wander"), seat=seat)
    table.choose("bring", monster)
    return monster


def on_monster(table, verb, monster, seat=0):
    return table.cast(table.oneshot("on_monster", verb), monster, seat)


@pytest.mark.rule("M30")
def test_anyone_may_play_enhancers_and_they_add_up(table):
    table.wear(30)
    ogre = table.fight(8, treasures=2)
    for seat, level, treasures, strength in [(0, 10, 2, 18), (1, 5, 1, 23), (2, -5, -1, 18)]:
        table.cast(enhancer(table, level, treasures), ogre, seat)
        assert table.totals[1] == strength
    table.finish()
    assert (table.levels[0], len(table.hand())) == (2, 4)


@pytest.mark.rule("M30")
def test_an_enhancer_is_played_only_in_a_fight(table):
    table.give(enhancer(table, 5))
    assert table.playable() == set()


@pytest.mark.rule("M30", "M32")
def test_an_enhancer_changes_only_the_chosen_monster_and_leaves_with_it(table):
    table.set_levels(5)
    rat = table.fight(2)
    ogre = wander(table, table.monster(8))
    table.cast(enhancer(table, 10, 2), ogre, seat=1)
    assert table.totals[1] == 20
    on_monster(table, "banish", ogre)
    assert (table.foes, table.totals[1]) == ([rat], 2)
    table.finish()
    assert len(table.hand()) == 1


@pytest.mark.rule("M30", "M34")
@pytest.mark.parametrize("later_target", [0, 1], ids=["original", "twin"])
def test_a_twin_shares_enhancers_played_before_and_after_it(table, later_target):
    table.wear(50)
    ogre = table.fight(4, treasures=1)
    before = table.cast(enhancer(table, 5, 1), ogre, seat=1)
    twin = on_monster(table, "twin", ogre, seat=2)
    assert (table.foes, table.totals[1]) == ([ogre, ogre], 18)
    after = table.cast(enhancer(table, 10, 2), table.state.fight.foes[later_target].id, seat=1)
    assert table.totals[1] == 38
    table.finish()
    assert (table.levels[0], len(table.hand())) == (3, 8)
    assert sorted(table.discards) == sorted([ogre, before, twin, after])


@pytest.mark.rule("M30", "M32")
@pytest.mark.parametrize("removed", [0, 1], ids=["original", "twin"])
def test_either_twin_fights_on_with_the_enhancers_when_the_other_is_removed(table, removed):
    ogre = table.fight(4)
    table.cast(enhancer(table, 5), ogre)
    on_monster(table, "twin", ogre)
    on_monster(table, "banish", table.state.fight.foes[removed].id)
    assert (table.foes, table.totals[1]) == ([ogre], 9)
    table.finish()
    assert table.discards.count(ogre) == 1


@pytest.mark.rule("M31")
@pytest.mark.parametrize("seat", [0, 2])
def test_a_wandering_card_brings_one_monster_from_the_hand_into_any_fight(table, seat):
    kept, rat = table.give(table.monster(3), seat), table.fight(2)
    ogre = wander(table, table.monster(8), seat)
    assert (table.foes, table.hand(seat), table.prompt != "ask.bring") == ([rat, ogre], [kept], True)


@pytest.mark.rule("M31")
def test_a_wandering_card_needs_a_monster_and_a_monster_needs_the_card(table):
    table.give(table.oneshot("in_fight", "wander"), seat=1)
    table.give(table.monster(3), seat=2)
    table.fight(2)
    assert table.verbs(1) | table.verbs(2) == {"done", "barter"}


@pytest.mark.rule("M31")
def test_an_undead_joins_another_undead_with_no_card(table):
    ghost = table.give(table.monster(3, always("undead")), seat=1)
    table.give(table.monster(3), seat=1)
    mummy = table.fight(2, always("undead"))
    assert table.offers("join", 1) == {ghost}
    table.choose("join", ghost, seat=1)
    assert (table.foes, table.totals[1]) == ([mummy, ghost], 5)


@pytest.mark.rule("M31")
def test_an_undead_joins_a_living_monster_only_once_that_is_made_undead(table):
    ghost = table.give(table.monster(3, always("undead")), seat=1)
    rat = table.fight(2)
    assert table.offers("join", 1) == set()
    table.cast(table.lasting("enhancer", "undead"), rat, seat=1)
    assert table.offers("join", 1) == {ghost}


@pytest.mark.rule("M31")
def test_a_monster_joins_an_undead_along_with_a_card_that_makes_it_undead(table):
    ogre, rat = table.give(table.monster(8), seat=1), table.give(table.monster(1), seat=1)
    shroud = table.give(table.lasting("enhancer", "undead", term("raise_level", 5)), seat=1)
    mummy = table.fight(2, always("undead"))
    table.choose("join", ogre, shroud, seat=1)
    assert (table.foes, table.totals[1], table.hand(1)) == ([mummy, ogre], 15, [rat])
    assert table.offers("join", 1) == set()


@pytest.mark.rule("M32", "M34")
def test_several_monsters_are_one_total_and_each_gives_its_rewards(table):
    table.set_levels(6)
    table.fight(2, treasures=1)
    wander(table, table.monster(3, levels=2, treasures=3))
    assert table.totals == (6, 5)
    table.finish()
    assert (table.levels[0], len(table.hand())) == (9, 4)


@pytest.mark.rule("M32")
def test_you_cannot_fight_one_and_run_from_another(table):
    table.set_levels(6)
    rat, ogre = table.fight(1), wander(table, table.monster(5))
    table.finish(6, 6)
    assert (table.told("escape", "card"), table.levels[0], table.hand()) == ([rat, ogre], 6, [])


@pytest.mark.rule("M32", "M35")
@pytest.mark.parametrize(("verb", "treasures"), [("banish", 1), ("charm", 5)])
def test_one_may_be_removed_and_the_rest_fought(table, verb, treasures):
    table.set_levels(6)
    table.fight(1)
    on_monster(table, verb, wander(table, table.monster(20, levels=2, treasures=4)))
    table.finish()
    assert (table.levels[0], len(table.hand())) == (7, treasures)


@pytest.mark.rule("M32")
def test_running_after_removing_one_gives_no_levels_and_no_treasure(table):
    rat, ogre = table.fight(1, treasures=3), wander(table, table.monster(8))
    on_monster(table, "charm", rat)
    table.finish(6)
    assert (table.told("escape", "card"), table.levels[0], table.hand()) == ([ogre], 1, [])


@pytest.mark.rule("M35")
@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize(("verb", "treasures"), [("banish", 0), ("charm", 3)])
def test_removing_the_last_monster_ends_the_fight_at_once_with_no_level(table, verb, treasures, seat):
    table.set_levels(9)
    dragon = table.fight(20, treasures=3)
    table.cast(table.oneshot("on_side", term("aid", 30)), "monsters", seat=1)
    on_monster(table, verb, dragon, seat)
    assert (table.prompt, table.levels[0], len(table.hand())) == ("ask.before_charity", 9, treasures)
    assert (table.told("lost", "seat"), dragon in table.discards) == ([], True)
