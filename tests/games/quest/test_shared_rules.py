"""The rules shared with Kick the Door, as they behave with a map, dice and three decks."""

import pytest

from qtgame.games.quest.dungeon import ENTRANCE
from tests.games.quest.table import EAST, EAST2, Table, ability, always, term


@pytest.mark.rule("M1")
def test_an_empty_deck_is_rebuilt_from_its_own_discards(quest):
    quest.state.decks[0].clear()
    rat, hat = quest.bury(quest.monster(1)), quest.bury(quest.item(1))
    quest.explore(EAST)
    assert (quest.foes, quest.discards, quest.told("reshuffle", "deck")) == ([rat], [hat], ["monster"])


@pytest.mark.rule("M3")
def test_a_card_in_hand_is_hidden_and_gives_nothing_while_the_map_and_gold_are_public(quest):
    boots = quest.give(quest.item(3, always(term("quicker", 1))))
    rat = quest.lurk(EAST)
    seen = str(quest.view(1).to_dict())
    assert (boots in seen, rat in seen, quest.view(1).heroes[0].gold) == (False, True, 300)
    assert (quest.strength(), quest.steps()) == (1, 3)


@pytest.mark.rule("M4")
def test_a_monsters_level_stays_at_1_and_strength_may_be_negative(quest):
    quest.room(EAST, always(term("weaker", 3)))
    quest.cast(quest.lasting("enhancer", term("lower_level", 5)), quest.fight(3))
    assert quest.totals == (-2, 1)


@pytest.mark.rule("M8")
def test_charity_goes_to_the_lowest_living_player_however_far(quest):
    quest.set_levels(5, 1, 2)
    quest.set_health(4, 0)
    quest.stand(ENTRANCE, ENTRANCE, EAST2)
    quest.give_blanks(7)
    quest.end_turn()
    assert (quest.hand_sizes[0], quest.hand_sizes[2]) == (5, 2)


@pytest.mark.rule("M8")
def test_the_lowest_player_discards_instead(quest):
    quest.give_blanks(7)
    quest.end_turn()
    assert (quest.hand_sizes[0], len(quest.discards)) == (5, 2)


@pytest.mark.rule("M9", "Q17")
def test_a_class_drawn_for_ones_colour_may_be_laid_out_at_once_but_not_later_in_a_rivals_turn(quest):
    old, new = quest.put(quest.design("class"), seat=2), quest.stack(quest.design("class"))
    quest.give(quest.design("race"), seat=2)
    assert "lay" not in quest.verbs(2)
    quest.load_dice(3)
    quest.skip_to("ask.received")
    assert quest.offers("lay") == {new}
    quest.choose("lay", new)
    assert (quest.in_play(2), quest.discards) == ([new], [old])


@pytest.mark.rule("M9", "M29")
def test_a_race_that_a_monster_hates_may_be_discarded_even_after_the_roll(quest):
    elf = quest.put(quest.design("race"))
    quest.fight(1, always(term("hates", 5, who=elf)))
    quest.roll(4, 3)
    quest.choose("drop", elf)
    quest.finish()
    assert quest.levels[0] == 2


@pytest.mark.rule("M10", "Q10")
def test_a_dual_card_over_one_class_keeps_a_rooms_favour_and_spares_its_grudge(quest):
    monk = quest.put(quest.design("class"))
    quest.put(quest.lasting("attachment", "second_class"))
    quest.room(EAST, always(term("favours", 10, who=monk), term("hampers", 3, who=monk)))
    quest.fight(20)
    assert quest.totals[0] == 11
    quest.lay(quest.give(quest.design("class")))
    assert quest.totals[0] == 8


@pytest.mark.rule("M11")
def test_a_power_is_paid_from_hand_or_play_but_not_with_a_curse_or_itself(quest):
    monk = quest.put(quest.design("class", ability("turn_power", term("gain_steps", 1))))
    quest.put(quest.design("curse", lasts="lifted"))
    means = {quest.wear(1), *quest.give_blanks(1)}
    quest.play(monk)
    assert quest.offers("discard") == means


@pytest.mark.rule("M17", "M18", "M27")
def test_items_are_laid_out_and_changed_on_ones_own_turn_but_not_in_a_fight(quest):
    quest.wear(1, slot="head")
    for seat in (0, 1):
        quest.give(quest.item(2, slot="head"), seat)
    assert ("lay" in quest.verbs(1), quest.verbs(0) >= {"lay", "arrange"}) == (False, True)
    quest.fight(5)
    assert quest.verbs().isdisjoint({"lay", "arrange"})


@pytest.mark.rule("M18", "M19")
def test_only_equipped_items_whose_restrictions_are_met_give_steps(quest):
    elf, fast = quest.design("race"), term("quicker", 1)
    quest.wear(0, always(fast), equipped=False)
    quest.wear(0, always(fast, term("only", who=elf)))
    assert quest.steps() == 3
    quest.put(elf)
    assert quest.steps() == 4


@pytest.mark.rule("M21")
def test_an_item_is_left_in_a_room_and_never_discarded_at_will(quest):
    hat = quest.wear(1)
    assert quest.offers("drop", 0) == set()
    quest.act("leave", hat)
    assert quest.discards == []


@pytest.mark.rule("M24")
def test_a_one_shot_is_played_from_the_table_too_and_discarded_when_the_fight_ends(quest):
    potion = quest.put(quest.oneshot("on_side", term("aid", 3)))
    quest.fight(20)
    quest.play(potion, "players")
    assert (quest.totals[0], quest.discards) == (4, [])
    quest.finish(1, 6, 6)
    assert quest.discards == [potion]


@pytest.mark.rule("M25", "Q27")
def test_a_level_card_is_played_on_anyone_anywhere_but_not_for_level_10(quest):
    quest.set_levels(9, 8, 10)
    quest.stand(ENTRANCE, EAST2)
    quest.cast(quest.design("level", ability("on_player", term("gain_levels", 1))))
    assert quest.offers("player") == {1}
    quest.choose("player", 1)
    assert quest.levels == [9, 9, 10]


@pytest.mark.rule("M28")
def test_everyone_gets_another_chance_after_each_change_before_the_roll_and_after_it(quest):
    quest.fight(5)
    quest.cast(quest.trick("on_side", term("aid", 1)), "monsters", seat=2)
    before = quest.pass_until(lambda: quest.prompt == "ask.dice")
    quest.cast(quest.trick("on_die", "flip_die"), 0, seat=1)
    after = quest.pass_until(lambda: quest.prompt not in ("ask.dice", "ask.meddle"))
    assert ([seat for seat, _ in before], [seat for seat, _ in after]) == ([2, 0, 1], [1, 2, 0])


@pytest.mark.rule("M29")
def test_where_only_level_counts_each_player_has_their_level_and_one_die(quest):
    quest.set_levels(3, 2)
    quest.wear(5, always(term("more_dice", 1)))
    quest.room(EAST, always(term("stronger", 2), term("more_dice", 1)))
    quest.lurk(EAST, 9)
    quest.fight(9, always("level_only"))
    quest.enlist(1)
    quest.cast(quest.oneshot("on_side", term("aid", 2), term("add_dice", 1)), "players")
    assert (quest.totals[0], quest.dice[0]) == (5, 2)


@pytest.mark.rule("M29")
def test_a_monster_that_shrugs_off_one_shots_takes_their_dice_too_but_not_a_tricks_help(quest):
    quest.fight(9, always("no_aid"))
    aid = term("aid", 2), term("add_dice", 1)
    quest.cast(quest.oneshot("on_side", *aid), "players")
    assert (quest.totals[0], quest.dice[0]) == (1, 1)
    quest.cast(quest.trick("on_side", *aid), "players")
    assert (quest.totals[0], quest.dice[0]) == (3, 2)


@pytest.mark.rule("M29", "Q25")
def test_a_helper_leaves_a_fight_in_which_help_becomes_barred_with_their_die(quest):
    troll = quest.fight(9)
    quest.enlist(1)
    quest.cast(quest.lasting("enhancer", "no_help"), troll, seat=2)
    assert (quest.totals[0], quest.dice[0]) == (1, 1)
    quest.finish(1, 6, 6)
    assert (quest.health[:2], quest.cells[1]) == ([3, 4], EAST)


@pytest.mark.rule("M30")
def test_a_twin_shares_enhancers_rolls_a_die_and_gives_its_own_rewards(quest):
    quest.wear(30)
    troll = quest.fight(3)
    quest.cast(quest.lasting("enhancer", term("raise_level", 2), term("richer", 1)), troll)
    quest.cast(quest.trick("on_monster", "twin"), troll)
    assert (quest.totals[1], quest.dice[1]) == (10, 2)
    quest.finish()
    assert (quest.levels[0], quest.hand_sizes[0], quest.state.monsters) == (3, 4, ())


@pytest.mark.rule("M32")
def test_losing_after_removing_one_monster_gives_nothing(quest):
    rat, troll = quest.lurk(EAST, treasures=3), quest.fight(9)
    quest.cast(quest.trick("on_monster", "charm"), rat)
    quest.finish(1, 6, 6)
    assert (quest.levels[0], quest.hand(), quest.gang(EAST)) == (1, [], [troll])


@pytest.mark.rule("M35", "Q30")
def test_scaring_off_the_last_monster_is_a_win_with_no_roll_and_no_reward(quest):
    quest.rooms(EAST2)
    troll = quest.fight(9)
    huge = quest.cast(quest.lasting("enhancer", term("raise_level", 5)), troll)
    quest.cast(quest.trick("on_standee", "scare"), troll)
    assert (quest.state.fight, quest.told("throw", "seat"), quest.levels[0], quest.hand()) == (None, [], 1, [])
    assert (quest.steps(), quest.health[0], quest.where(troll), quest.standee(troll).cards) == (2, 4, EAST2, (huge,))


@pytest.mark.rule("M38", "Q17")
def test_the_dead_draw_nothing_for_their_colour_and_neither_help_nor_trade(quest):
    quest.set_health(4, 4, 0)
    quest.explore(EAST, colour=2)
    assert (quest.hand(2), quest.offers("ask_help")) == ([], {1})
    assert "barter" not in quest.verbs(1)


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_turn_waits_for_it_and_is_then_lifted(quest):
    slow = quest.cast(quest.lasting("curse", term("slower", 1), lasts="turn"), 1)
    quest.end_turn()
    assert quest.steps(1) == 2
    quest.end_turn()
    assert quest.discards == [slow]


@pytest.mark.rule("M39")
def test_a_curse_for_the_next_fight_hits_the_current_one(quest):
    quest.fight(9)
    weak = quest.cast(quest.lasting("curse", term("weaker", 3), lasts="fight"), 0, seat=1)
    assert quest.totals[0] == -2
    quest.finish(1, 6, 6)
    assert quest.discards == [weak]


@pytest.mark.rule("M40")
def test_the_victim_chooses_what_a_curse_takes_and_it_goes_to_the_discards(quest):
    items, curse = {quest.wear(1, seat=1), quest.wear(2, seat=1)}, quest.curse(term("lose_item", which="any"))
    quest.cast(curse, 2)
    assert quest.asked == (0, "ask.steps")
    quest.cast(curse, 1)
    assert (quest.decision.seat, quest.offers("discard")) == (1, items)
    quest.choose("discard", min(items))
    assert (min(items) in quest.discards, quest.dungeon.room(ENTRANCE).items) == (True, ())


@pytest.mark.rule("M42")
def test_the_last_round_ends_the_game_with_no_winner_even_at_level_10():
    quest = Table(rounds=1)
    quest.set_levels(10)
    quest.next_turn(3)
    assert (quest.state.ending, quest.state.winners) == ("rounds", ())
