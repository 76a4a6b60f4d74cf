"""Q13–Q16: carrying, keywords, buying levels and trading."""

import pytest

from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, PASSAGE, WALL
from tests.games.quest.table import EAST, EAST2, NORTH, Table, ability, always, term


def spare_hats(quest, count, seat=0):
    """A good hat on the head, and so many poor ones in the backpack."""
    quest.wear(5, slot="head", seat=seat)
    return [quest.wear(1, slot="head", equipped=False, seat=seat) for _ in range(count)]


@pytest.mark.rule("Q13")
@pytest.mark.parametrize(("big", "steps"), [(1, 3), (2, 2), (3, 1), (5, 1)])
def test_each_big_item_after_the_first_costs_a_step_but_never_the_last(quest, big, steps):
    for _ in range(big):
        quest.lay(quest.give(quest.item(1, size="big")))
    assert (len(quest.in_play()), quest.steps()) == (big, steps)


@pytest.mark.rule("Q13", "M19")
def test_a_big_item_that_a_hireling_carries_costs_no_step(quest):
    quest.put(quest.lasting("hireling", "carries"))
    quest.wear(1, size="big")
    quest.arrange("stow", quest.wear(1, size="big"))
    assert quest.steps() == 3


@pytest.mark.rule("Q13")
def test_a_third_spare_item_must_be_left_in_the_room(quest):
    first, second = spare_hats(quest, 2)
    third = quest.give(quest.item(1, slot="head"))
    quest.lay(third)
    assert (quest.asked, quest.verbs(), quest.offers("leave")) == (
        (0, "ask.overflow"),
        {"leave"},
        {first, second, third},
    )
    quest.choose("leave", first)
    assert (quest.dungeon.room(ENTRANCE).items, quest.prompt) == ((first,), "ask.steps")


@pytest.mark.rule("Q13")
def test_one_shots_and_items_with_no_slot_take_no_room_in_the_backpack(quest):
    spare_hats(quest, 2)
    quest.wear(1, equipped=False)
    quest.lay(quest.give(quest.oneshot("on_side", term("aid", 1))))
    assert quest.prompt == "ask.steps"


@pytest.mark.rule("Q13", "M19")
def test_an_overflow_may_be_equipped_or_given_to_a_hireling_instead(quest):
    hat, _ = spare_hats(quest, 2)
    boots = quest.wear(1, slot="feet")
    quest.put(quest.lasting("hireling", "carries"))
    quest.arrange("unequip", boots)
    assert quest.offers("equip") == {boots}
    quest.choose("stow", hat)
    assert (quest.prompt, quest.strength()) == ("ask.steps", 7)


@pytest.mark.rule("Q13")
def test_losing_a_larger_backpack_spills_it_at_once(quest):
    porter = quest.put(quest.lasting("class", term("roomy", 1)))
    spare_hats(quest, 3)
    quest.act("drop", porter)
    assert quest.asked == (0, "ask.overflow")


@pytest.mark.rule("Q13")
def test_a_backpack_whose_condition_has_lapsed_spills_as_its_owners_turn_begins(quest):
    quest.put(quest.design("class", always(term("roomy", 1), only_if=[term("health_at_least", n=4)])), seat=1)
    spare_hats(quest, 3, seat=1)
    quest.cast(quest.curse(term("bruise", 1)), 1)
    quest.end_turn()
    assert quest.asked == (1, "ask.overflow")


@pytest.mark.rule("Q13")
def test_an_item_is_dropped_for_free_and_anyone_picks_it_up_for_a_step(quest):
    sword, stick = quest.wear(3), quest.wear(1)
    quest.act("leave", sword)
    quest.act("leave", stick)
    assert (quest.steps(), quest.strength()) == (3, 1)
    quest.end_turn()
    quest.act("pick_up")
    quest.choose("take", sword)
    quest.choose("done")
    assert (quest.steps(1), quest.equipped(1), quest.dungeon.room(ENTRANCE).items) == (2, [sword], (stick,))


@pytest.mark.rule("Q13")
def test_one_step_picks_up_all_the_gold_and_all_the_items(quest):
    assert "pick_up" not in quest.verbs(0)
    quest.litter(ENTRANCE, quest.item(1), quest.item(2), gold=250)
    quest.act("pick_up")
    quest.choose("take_all")
    assert (quest.steps(), quest.gold[0], quest.strength(), "pick_up" in quest.verbs(0)) == (2, 550, 4, False)


@pytest.mark.rule("Q13", "M27")
def test_items_are_dropped_only_on_ones_own_turn_outside_a_fight(quest):
    quest.wear(1)
    quest.wear(1, seat=1)
    assert ("leave" in quest.verbs(1), "leave" in quest.verbs(0)) == (False, True)
    quest.fight(5)
    assert "leave" not in quest.verbs(0)


@pytest.mark.rule("Q14")
def test_monsters_rooms_and_cards_refer_to_keywords(quest):
    holy = [term("wields", keyword="holy")]
    quest.wear(1, keyword="holy")
    quest.put(quest.design("class", always(term("stronger", 10), only_if=holy)))
    quest.room(EAST, always(term("boosts", 50, keyword="holy")))
    quest.fight(9, always(term("frailer", 4), only_if=holy))
    assert quest.totals == (62, 5)


@pytest.mark.rule("Q14")
def test_a_keyword_counts_only_on_an_equipped_item_or_a_one_shot_played_for_ones_own_side(quest):
    quest.wear(1, keyword="icy", equipped=False)
    quest.room(EAST, always(term("boosts", 10, keyword="icy")))
    quest.fight(9)
    snowball = quest.oneshot("on_side", term("aid", 1), keyword="icy")
    quest.cast(snowball, "monsters")
    assert quest.totals == (1, 10)
    quest.cast(snowball, "players")
    assert quest.totals == (12, 10)


BARS = {
    "a room's ban": (always(term("bans", keyword="loud")), always(term("tougher", 1))),
    "a monster's immunity": (always(term("keen", 1)), always(term("immune", keyword="loud"))),
}


@pytest.mark.rule("Q14")
@pytest.mark.parametrize("bar", BARS)
def test_an_item_that_does_not_count_gives_no_bonus_no_dice_and_nothing_by_its_power(quest, bar):
    powers = [ability(term("fight_power", n=1), term(verb, 2)) for verb in ("rally", "own_dice")]
    horn = quest.wear(3, always(term("more_dice", 1)), *powers, keyword="loud")
    quest.room(EAST, BARS[bar][0], always(term("boosts", 2, keyword="loud"), term("charges", 1, keyword="loud")))
    quest.fight(9, BARS[bar][1])
    for index in (1, 2):
        quest.play(horn, index=index, pay=quest.give_blanks(1))
    for verb in ("aid", "add_dice"):
        quest.cast(quest.oneshot("on_side", term(verb, 2), keyword="loud"), "players")
    assert (quest.totals[0], quest.dice[0]) == (1, 1)


@pytest.mark.rule("Q14", "M29")
def test_a_slot_that_a_monster_ignores_gives_no_dice_either(quest):
    quest.wear(2, always(term("more_dice", 1)), slot="one_hand")
    quest.wear(1, always(term("more_dice", 2)), slot="head")
    quest.fight(9, always(term("ignores", slot="hands")))
    assert (quest.totals[0], quest.dice[0]) == (2, 3)


@pytest.mark.rule("Q15")
def test_a_thousand_gold_buys_a_level_and_no_step(quest):
    quest.set_gold(990)
    assert "buy" not in quest.verbs(0)
    quest.set_gold(1250)
    quest.buy(1)
    assert (quest.levels[0], quest.gold[0], quest.steps()) == (2, 250, 3)


@pytest.mark.rule("Q15")
def test_items_from_play_and_hand_pay_first_and_gold_makes_up_the_rest(quest):
    items = quest.wear(gold=500), quest.give(quest.item(gold=300))
    quest.buy(1, *items)
    assert (quest.levels[0], quest.gold[0], sorted(quest.discards)) == (2, 100, sorted(items))


@pytest.mark.rule("Q15")
def test_items_give_no_change(quest):
    quest.buy(1, quest.wear(gold=1400))
    assert (quest.levels[0], quest.gold[0]) == (2, 300)


@pytest.mark.rule("Q15", "Q27")
def test_several_levels_are_bought_at_once_but_never_the_tenth(quest):
    quest.set_levels(6)
    quest.set_gold(9000)
    quest.act("buy")
    assert quest.offers("levels") == {1, 2, 3}
    quest.choose("levels", 3)
    assert (quest.levels[0], quest.gold[0], "buy" in quest.verbs(0)) == (9, 6000, False)


@pytest.mark.rule("Q15")
def test_with_the_option_only_one_level_is_bought_in_a_turn():
    quest = Table(one_level=True)
    quest.set_gold(5000)
    quest.act("buy")
    assert quest.offers("levels") == {1}
    quest.choose("levels", 1)
    assert "buy" not in quest.verbs(0)
    quest.next_turn(3)
    assert "buy" in quest.verbs(0)


@pytest.mark.rule("Q15", "M27")
def test_levels_are_bought_only_on_ones_own_turn_outside_a_fight(quest):
    quest.set_gold(1000, 1000)
    assert "buy" not in quest.verbs(1)
    quest.fight(5)
    assert "buy" not in quest.verbs(0)


@pytest.mark.rule("Q16")
def test_players_trade_items_and_gold_on_anyones_turn(quest):
    sword, hat = quest.wear(3, seat=1), quest.wear(1, seat=2)
    quest.propose(2, give=[sword], take=[hat], gold=-200, seat=1)
    quest.choose("accept")
    assert (quest.in_play(1), quest.in_play(2), quest.gold) == ([hat], [sword], [300, 500, 100])


@pytest.mark.rule("Q16")
def test_gold_alone_may_be_given_but_no_more_than_one_has(quest):
    quest.set_gold(250)
    quest.act("barter")
    quest.choose("trade", 1)
    assert {option.args[0] for option in quest.decision.options if option.verb == "gold"} == {
        *(100, 200, 250),
        *(-100, -200, -300),
    }
    for step in [("gold", 250), ("send",), ("accept",)]:
        quest.choose(*step)
    assert quest.gold == [0, 550, 300]


@pytest.mark.rule("Q16")
@pytest.mark.parametrize(("link", "near"), [(PASSAGE, 1), (DOOR, 1), (LOCKED, 0), (HIDDEN, 0), (WALL, 0)])
def test_adjacent_means_joined_by_a_passage_or_a_plain_door(quest, link, near):
    quest.stand(EAST, EAST2, NORTH)
    quest.link(EAST, EAST2, link)
    quest.put(quest.lasting("class", "picks_locks", "finds_doors", "through_walls"))
    assert ("barter" in quest.verbs(0)) == near


@pytest.mark.rule("Q16", "M27")
def test_nobody_trades_with_a_player_in_a_fight(quest):
    quest.fight(5)
    assert "barter" not in quest.verbs(0)
    quest.choose("barter", seat=1)
    assert quest.offers("trade") == {2}


@pytest.mark.rule("Q13", "Q25")
def test_a_backpack_that_spills_in_a_fight_keeps_what_is_promised_to_the_helper(quest):
    porter = quest.put(quest.lasting("class", term("roomy", 1)))
    promised, *others = spare_hats(quest, 3)
    quest.fight(20)
    quest.enlist(1, give=[promised])
    quest.choose("drop", porter)
    assert (quest.verbs(), quest.offers("leave")) == ({"leave"}, set(others))


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("bonus", "better"), [(3, True), (4, False)])
def test_an_item_that_gives_a_die_is_equipped_in_place_of_a_bonus_under_its_mean(quest, bonus, better):
    plain = quest.wear(bonus, slot="head")
    lucky = quest.give(quest.item(0, always(term("more_dice", 1)), slot="head"))
    quest.lay(lucky)
    assert quest.equipped() == [lucky if better else plain]


@pytest.mark.parametrize("price", [0, 500])
def test_a_card_that_makes_a_rival_sell_does_not_tell_whether_they_hold_an_item(quest, price):
    quest.give(quest.item(gold=price), 1)
    trick = quest.give(quest.trick("on_player", term("sell_item", rate="half")))
    quest.play(trick, at=1)
    assert quest.asked == (1, "ask.pawn")
