"""A test for each moment that is this game's own."""

import pytest

from qtgame.games.quest.dungeon import ENTRANCE
from tests.games.quest.table import EAST, EAST2, EAST3, Table, ability, card, term

TIP = term("gain_gold", gold=10)


def power(quest, when, *actions, cards=3):
    quest.give_blanks(cards)
    return quest.put(quest.design("class", ability(when, *actions)))


def use(quest, name, at=None):
    quest.play(name, at, pay=quest.hand()[:1])


def windows_of(quest, name, seat):
    """Where the seat may play it, in a turn of seat 0's with a step and a lost fight."""
    quest.rooms(EAST)
    quest.lurk(EAST2, 9)
    quest.give(name, seat)
    quest.load_dice(1, 6, 6)
    found, goals = [], [EAST, EAST2]
    while quest.state.active == 0:
        if quest.decision.seat == seat and name in quest.playable(seat):
            found.append(quest.prompt.removeprefix("ask."))
        verb, args = ("walk", [goals.pop(0)]) if quest.prompt == "ask.steps" and goals else quest.decision.options[0]
        quest.choose(verb, *args)
    return set(found)


@pytest.mark.parametrize(("seat", "windows"), [(0, {"steps"}), (1, set())])
def test_own_turn_is_outside_fights(quest, seat, windows):
    assert windows_of(quest, quest.trick("own_turn", TIP), seat) == windows


def test_own_turn_comes_before_the_fight_that_starts_a_turn(quest):
    quest.stand(EAST)
    quest.lurk(EAST, 9)
    quest.cast(quest.trick("own_turn", "send_home"))
    quest.skip_to("ask.steps")
    assert (quest.cells[0], quest.told("fight", "seat")) == (ENTRANCE, [])


def test_on_standee_is_at_any_time_but_once_the_dice_are_down(quest):
    windows = windows_of(quest, quest.trick("on_standee", TIP), 1)
    assert windows == {"turn_starts", "turn_goes_on", "interfere", "turn_ends"}


def test_on_room_is_at_any_time_but_once_the_dice_are_down(quest):
    windows = windows_of(quest, quest.trick("on_room", TIP), 1)
    assert windows == {"turn_starts", "turn_goes_on", "interfere", "turn_ends"}


@pytest.mark.parametrize(("seat", "window"), [(0, "dice"), (1, "meddle")])
def test_on_die_is_right_after_the_roll(quest, seat, window):
    assert windows_of(quest, quest.trick("on_die", "flip_die"), seat) == {window}


def test_turn_power_works_once_in_each_of_ones_own_turns(quest):
    monk = power(quest, "turn_power", TIP)
    use(quest, monk)
    assert (quest.gold[0], quest.hand_sizes[0], quest.playable()) == (310, 2, set())
    quest.next_turn()
    assert quest.playable() == set()
    quest.next_turn(2)
    assert quest.playable() == {monk}


def test_rival_power_picks_one_nearby_once_a_turn(quest):
    quest.stand(ENTRANCE, EAST, EAST2)
    thief = power(quest, "rival_power", term("rob", gold=100))
    quest.play(thief)
    assert quest.offers("player") == {1}
    quest.choose("player", 1)
    quest.choose("discard", quest.hand()[0])
    assert (quest.gold, quest.playable()) == ([400, 200, 300], set())


def test_monster_power_is_counted_for_the_fight_and_not_for_each_monster(quest):
    quest.rooms(EAST, EAST2, EAST3)
    bard = power(quest, term("monster_power", n=2), "scare")
    gang = [quest.lurk(EAST), quest.lurk(EAST), quest.fight(1)]
    use(quest, bard, gang[0])
    use(quest, bard, gang[1])
    assert (quest.foes, quest.gang(EAST2), quest.playable()) == (gang[2:], gang[:2], set())


def test_die_power_is_counted_for_the_fight_and_not_for_each_die(quest):
    gambler = power(quest, term("die_power", n=1), "flip_die")
    quest.fight(1)
    assert quest.playable() == set()
    quest.roll(1, 5)
    use(quest, gambler, 0)
    assert ([die.face for die in quest.state.clash.dice], quest.playable()) == ([6, 5], set())


def test_entered_happens_on_the_way_through_too(quest):
    quest.room(EAST, ability("entered", TIP))
    quest.go(quest.room(EAST2))
    assert (quest.cells[0], quest.gold[0]) == (EAST2, 310)


def test_deal_takes_its_price_and_is_not_offered_for_nothing(quest):
    quest.stand(quest.room(EAST, ability(term("deal", gold=300), term("heal", 2))))
    assert "deal" not in quest.verbs(0)
    quest.set_health(1)
    quest.act("deal", 0)
    assert (quest.gold[0], quest.health[0]) == (0, 3)


def test_free_deal_costs_only_the_step_and_a_room_may_have_several(quest):
    quest.stand(quest.room(EAST, ability("free_deal", "sink"), ability("free_deal", TIP)))
    quest.act("deal", 1)
    assert (quest.gold[0], quest.steps()) == (310, 2)


def test_found_happens_to_the_searcher_and_a_trap_does_not_ransack_the_room():
    quest = Table(parts=[card("trap", "find", ability("found", term("hurt", 1)), copies=1, roll=3)])
    quest.stand(EAST)
    quest.search(3)
    assert (quest.health, quest.dungeon.room(EAST).finds) == ([3, 4, 4], 0)


def test_a_monster_appears_at_the_start_of_each_fight_and_not_when_it_is_placed(quest):
    quest.fight(9, ability("appears", term("lose_gold", gold=10)))
    quest.finish(1, 6, 6)
    quest.end_turn()
    quest.go(EAST)
    assert quest.gold == [290, 290, 300]
