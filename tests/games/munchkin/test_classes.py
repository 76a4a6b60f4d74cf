"""The base pack's classes."""

import pytest

from qtgame.games.munchkin.decks import DOORS
from tests.games.munchkin.table import always, term


def thief_at(table, seat):
    return table.put("thief", seat), table.give_blanks(4, seat)


def stab(table, seat, victim, fee):
    table.play("thief", victim, seat, pay=[fee], index=way(table, "fighter"))


def steal(table, seat, item, fee):
    table.play("thief", item, seat, pay=[fee], index=way(table, "loot"))


def way(table, aim):
    return next(index for index, moment in table.rules.designs["thief"].moments.items() if moment.aim == aim)


def may(table, seat, aim):
    return ("thief", way(table, aim)) in table.offers("play", seat)


@pytest.mark.rule("M12")
@pytest.mark.parametrize(("monster", "level"), [(3, 4), (4, 3)])
def test_a_warrior_wins_ties_and_no_more(table, monster, level):
    table.put("warrior")
    table.set_levels(3)
    table.fight(monster)
    table.finish()
    assert table.levels[0] == level


@pytest.mark.rule("M12")
def test_a_warrior_discards_up_to_three_cards_for_1_each(table):
    table.put("warrior")
    cards = table.give_blanks(5)
    table.fight(9)
    table.play("warrior", pay=cards[:3])
    assert (table.totals[0], table.hand(), table.prompt) == (4, cards[3:], "ask.fight")
    assert table.playable() == set()


@pytest.mark.rule("M12")
def test_a_warrior_does_it_once_a_fight_however_few_cards_it_took(table):
    table.put("warrior")
    cards = table.give_blanks(3)
    table.fight(9)
    table.play("warrior", pay=cards[:1])
    table.choose("done")
    assert (table.totals[0], table.playable()) == (2, set())
    table.next_turn(3)
    table.fight(9)
    assert (table.totals[0], table.playable()) == (1, {"warrior"})


@pytest.mark.rule("M12", "M33")
def test_a_warrior_brings_both_powers_to_another_players_fight_only_as_helper(table):
    table.put("warrior", seat=1)
    [fee] = table.give_blanks(1, seat=1)
    table.fight(3)
    assert table.playable(1) == set()
    table.enlist(1)
    table.play("warrior", seat=1, pay=[fee])
    assert table.totals == (3, 3)
    table.finish()
    assert table.levels[0] == 2


@pytest.mark.rule("M13")
@pytest.mark.parametrize(("roll", "paid", "outcome"), [(4, 1, "escape"), (2, 3, "escape"), (1, 3, "caught")])
def test_a_wizard_discards_up_to_three_cards_after_the_roll_for_1_each(table, roll, paid, outcome):
    table.put("wizard")
    cards = table.give_blanks(5)
    table.fight(9)
    table.run(roll)
    for fee in cards[:paid]:
        if table.prompt == "ask.rolled":
            table.play("wizard")
        table.choose("discard", fee)
    assert (table.told(outcome, "seat"), table.hand()) == ([0], cards[paid:])


@pytest.mark.rule("M13", "M35")
@pytest.mark.parametrize("held", [3, 5])
def test_a_wizard_discards_the_whole_hand_to_remove_a_monster_for_its_treasure_and_no_level(table, held):
    table.put("wizard")
    cards = table.give_blanks(held)
    dragon = table.fight(20, treasures=2)
    table.play("wizard", dragon)
    assert (table.state.fight, table.levels[0], len(table.hand())) == (None, 1, 2)
    assert sorted(table.discards) == sorted([*cards, dragon])


@pytest.mark.rule("M13")
def test_a_wizard_needs_three_cards_in_hand_for_that(table):
    table.put("wizard")
    table.give_blanks(2)
    table.wear(1)
    table.fight(20)
    assert table.playable() == set()


@pytest.mark.rule("M13", "M34")
def test_a_wizard_does_it_as_helper_too_and_the_main_fighter_draws_the_treasure(table):
    table.put("wizard", seat=1)
    table.give_blanks(3, seat=1)
    dragon = table.fight(20, treasures=2)
    assert table.playable(1) == set()
    table.enlist(1)
    table.play("wizard", dragon, seat=1)
    table.finish()
    assert (len(table.hand()), table.hand(1), table.levels) == (2, [], [1, 1, 1])


@pytest.mark.rule("M14")
def test_a_thief_discards_a_card_to_give_each_other_fighter_minus_2_once(table):
    _, cards = thief_at(table, 2)
    table.set_levels(5, 4)
    table.fight(20)
    stab(table, 2, 0, cards[0])
    assert (table.totals[0], may(table, 2, "fighter")) == (3, False)
    table.enlist(1)
    stab(table, 2, 1, cards[1])
    assert (table.totals[0], may(table, 2, "fighter"), table.hand(2)) == (5, False, cards[2:])


@pytest.mark.rule("M14")
def test_a_thief_stabs_anew_in_each_fight_but_never_themself(table):
    _, cards = thief_at(table, 0)
    table.fight(20)
    assert not may(table, 0, "fighter")
    table.enlist(1)
    stab(table, 0, 1, cards[0])
    table.next_turn()
    table.fight(20)
    assert table.totals[0] == 1
    stab(table, 0, 1, cards[1])
    assert table.totals[0] == -1


@pytest.mark.rule("M14")
@pytest.mark.parametrize(("roll", "owner", "level"), [(4, 1, 3), (3, 0, 2)])
def test_a_theft_takes_the_item_on_4_or_more_and_else_costs_a_level(table, roll, owner, level):
    _, cards = thief_at(table, 1)
    hat = table.wear(2)
    table.set_levels(1, 3)
    table.load_dice(roll)
    steal(table, 1, hat, cards[0])
    assert [seat for seat in range(3) if hat in table.in_play(seat)] == [owner]
    assert (table.levels[1], table.discards) == (level, cards[:1])


@pytest.mark.rule("M14")
def test_only_a_rivals_small_items_in_play_can_be_stolen(table):
    thief_at(table, 1)
    small = {table.wear(1), table.wear(1, equipped=False), table.put(table.design("oneshot"), seat=2)}
    table.wear(1, size="big")
    table.wear(1, seat=1)
    table.give(table.item())
    table.put(table.design("race"))
    table.play("thief", seat=1)
    assert table.offers("item") == small


@pytest.mark.rule("M14")
def test_no_theft_by_or_from_anyone_in_a_fight_from_the_moment_that_the_monster_appears(table):
    thief_at(table, 0)
    thief_at(table, 1)
    table.wear(1)
    table.wear(1, seat=1)
    assert may(table, 1, "loot")
    table.fight(20)
    assert [may(table, seat, "loot") for seat in (0, 1)] == [False, False]
    table.wear(1, seat=2)
    assert [may(table, seat, "loot") for seat in (0, 1)] == [False, True]
    table.enlist(2)
    assert not may(table, 1, "loot")


@pytest.mark.rule("M15")
def test_a_cleric_discards_up_to_three_cards_a_fight_for_3_each_against_undead(table):
    table.put("cleric")
    cards = table.give_blanks(5)
    table.fight(20, always("undead"))
    table.play("cleric", pay=cards[:1])
    assert table.totals[0] == 4
    table.cast(table.oneshot("on_side", term("aid", 1)), "monsters", seat=1)
    table.play("cleric", pay=cards[1:2])
    table.play("cleric", pay=cards[2:3])
    assert (table.totals[0], table.playable()) == (10, set())


@pytest.mark.rule("M15")
def test_a_cleric_has_no_such_power_against_the_living(table):
    table.put("cleric")
    table.give_blanks(3)
    table.fight(20)
    assert table.playable() == set()


@pytest.mark.rule("M1", "M15")
def test_a_cleric_may_take_the_top_discard_instead_of_kicking_the_door(table):
    table.put("cleric")
    [fee], hat = table.give_blanks(1), table.wear(1)
    under, rat, doors = table.bury(table.monster(2)), table.bury(table.monster(1)), len(table.state.decks[DOORS])
    table.kick()
    assert table.offers("discard") == {fee}
    table.choose("discard", fee)
    assert (table.foes, table.discards, table.in_play()) == ([rat], [under, fee], ["cleric", hat])
    assert len(table.state.decks[DOORS]) == doors


@pytest.mark.rule("M15")
def test_a_cleric_may_draw_as_usual(table):
    table.put("cleric")
    table.give_blanks(1)
    table.bury(table.monster(1))
    ogre = table.fight(5)
    table.choose("done")
    assert table.foes == [ogre]


@pytest.mark.rule("M15")
def test_a_cleric_pays_a_card_for_each_face_up_treasure_taken_from_the_discards(table):
    table.put("cleric")
    fees, old = table.give_blanks(2), [table.bury(table.item()) for _ in range(3)]
    new = table.stack(table.item())
    table.fight(1, treasures=3)
    table.enlist(1)
    table.settle()
    for fee in fees:
        table.choose("discard", fee)
    table.finish()
    assert sorted(table.hand()) == sorted([*old[1:], new])


@pytest.mark.rule("M15")
def test_a_cleric_takes_no_discard_in_place_of_a_face_down_draw(table):
    table.put("cleric")
    [held], _, new = table.give_blanks(1), table.bury(table.item()), table.stack(table.item())
    table.set_levels(2)
    table.fight(1)
    table.settle()
    assert table.hand() == [held, new]


@pytest.mark.rule("M15", "M34")
def test_the_cards_played_reach_the_discards_only_after_a_cleric_has_drawn_the_treasure(table):
    table.put("cleric")
    table.give_blanks(1)
    old = table.bury(table.item())
    table.fight(5)
    table.enlist(1)
    table.cast(table.oneshot("on_side", term("aid", 5)), "players")
    table.skip_to("ask.scavenge")
    assert table.decision.prompt.args["card"] == old
