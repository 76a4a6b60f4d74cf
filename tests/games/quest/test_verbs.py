"""A test for each verb that is this game's own, or that it gives a twist. Q30 is here."""

import pytest

from qtgame.games.quest.dungeon import ENTRANCE, HIDDEN, LOCKED, WALL
from tests.games.quest.table import EAST, EAST2, EAST3, EAST4, NORTH, NORTH_EAST, WEST, Table, ability, always, term


def do(quest, *actions, when="own_turn", at=None, seat=0):
    return quest.cast(quest.trick(when, *actions), at, seat)


def is_playable(quest, *actions, when="own_turn"):
    return quest.give(quest.trick(when, *actions)) in quest.playable()


def faces(quest):
    return [die.face for die in quest.state.clash.dice]


@pytest.fixture
def rolled(quest):
    """A fight in which the player has rolled 2 and the monster 5."""
    quest.fight(1)
    quest.roll(2, 5)
    return quest


def test_gain_levels_stops_at_9(quest):
    quest.set_levels(7)
    do(quest, term("gain_levels", 5))
    assert (quest.levels[0], is_playable(quest, term("gain_levels", 1))) == (9, False)


def test_draw_treasures_draws_from_that_deck(quest):
    do(quest, term("draw_treasures", 2))
    assert quest.view().players[0].backs == (0, 2, 0)


def test_draw_interventions_draws_from_that_deck(quest):
    do(quest, term("draw_interventions", 2))
    assert quest.view().players[0].backs == (0, 0, 2)


def test_heal_stops_at_4_and_does_not_raise_the_dead(quest):
    quest.set_health(1, 4, 0)
    do(quest, term("heal", 2), when="on_player")
    assert quest.offers("player") == {0}
    quest.choose("player", 0)
    assert quest.health[0] == 3
    do(quest, term("heal", 2))
    quest.cast(quest.curse(term("heal", 2)), 2)
    assert quest.health == [4, 4, 0]


@pytest.mark.parametrize(("amount", "health", "dead"), [(3, 1, False), (9, 0, True)])
def test_hurt_may_kill(quest, amount, health, dead):
    quest.go(quest.room(EAST, ability("entered", term("hurt", amount))))
    assert (quest.health[0], quest.players[0].dead) == (health, dead)


@pytest.mark.parametrize(("before", "after"), [(4, 2), (2, 1), (1, 1), (0, 0)])
def test_bruise_never_takes_the_last_health(quest, before, after):
    quest.set_health(4, before)
    quest.cast(quest.curse(term("bruise", 2)), 1)
    assert quest.health[1] == after


def test_die_kills_at_any_health(quest):
    quest.fight(9, ability("bad_stuff", "die"))
    quest.finish(1, 6, 1)
    assert (quest.told("death", "seat"), quest.dungeon.room(EAST).gold) == ([0], 300)


def test_gain_gold_is_for_the_living(quest):
    quest.set_health(4, 0)
    for seat in (0, 1):
        quest.cast(quest.curse(term("gain_gold", gold=250)), seat)
    assert quest.gold[:2] == [550, 300]


@pytest.mark.parametrize(("fine", "left"), [(100, 200), (500, 0)])
def test_lose_gold_stops_at_nothing(quest, fine, left):
    do(quest, term("lose_gold", gold=fine))
    assert quest.gold[0] == left


def test_rob_takes_what_a_rival_has(quest):
    quest.set_gold(300, 150, 0)
    do(quest, term("rob", gold=200), when="on_rival")
    assert quest.offers("player") == {1}
    quest.choose("player", 1)
    assert quest.gold == [450, 0, 0]


@pytest.mark.parametrize(("rate", "gold"), [("half", 450), ("full", 600), ("double", 900)])
def test_sell_item_pays_for_one_from_play_or_hand_that_has_a_price(quest, rate, gold):
    quest.wear(1)
    assert not is_playable(quest, term("sell_item", rate=rate))
    worn, held = quest.wear(gold=100), quest.give(quest.item(gold=300))
    do(quest, term("sell_item", rate=rate))
    assert quest.offers("item") == {worn, held}
    quest.choose("item", held)
    assert (quest.gold[0], held in quest.discards) == (gold, True)


@pytest.mark.rule("Q30")
def test_gain_steps_lasts_this_turn(quest):
    quest.rooms(EAST, EAST2, EAST3, EAST4)
    do(quest, term("gain_steps", 1))
    quest.go(EAST4)
    assert (quest.cells[0], quest.steps()) == (EAST4, 0)
    quest.next_turn(3)
    assert quest.steps() == 3


def test_lose_steps_leaves_no_debt(quest):
    do(quest, term("lose_steps", 1))
    assert quest.steps() == 2
    do(quest, term("lose_steps", 9), term("gain_steps", 1))
    assert quest.steps() == 1


@pytest.mark.parametrize(("side", "dice"), [("players", (3, 1)), ("monsters", (1, 3))])
def test_add_dice_goes_to_either_side(quest, side, dice):
    quest.fight(5)
    do(quest, term("add_dice", 2), when="on_side", at=side, seat=1)
    assert quest.dice == dice


def test_own_dice_last_one_fight(quest):
    monk = quest.put(quest.design("class", ability(term("fight_power", n=1), term("own_dice", 2))))
    quest.fight(1)
    quest.play(monk, pay=quest.give_blanks(1))
    assert quest.dice == (3, 1)
    quest.finish(1, 1, 1, 1)
    quest.fight(1, cell=EAST2)
    assert quest.dice == (1, 1)


def test_reroll_die_rolls_only_that_one(rolled):
    rolled.load_dice(1)
    do(rolled, "reroll_die", when="on_die", at=1)
    assert faces(rolled) == [2, 1]


def test_flip_die_shows_the_opposite_face(rolled):
    do(rolled, "flip_die", when="on_die", at=0)
    assert faces(rolled) == [5, 5]


def test_raise_die_stops_at_6(rolled):
    for die in (0, 1):
        do(rolled, term("raise_die", 2), when="on_die", at=die)
    assert faces(rolled) == [4, 6]


def test_lower_die_stops_at_1(rolled):
    for die in (0, 1):
        do(rolled, term("lower_die", 2), when="on_die", at=die)
    assert faces(rolled) == [1, 3]


@pytest.mark.rule("M35")
def test_banish_takes_a_monster_off_the_map_with_its_enhancers_and_treasure(quest):
    troll = quest.post(quest.monster(9, treasures=2), EAST, cards=[quest.lasting("enhancer", term("richer", 1))])
    quest.go(EAST)
    do(quest, "banish", when="on_monster", at=troll)
    assert (quest.state.monsters, len(quest.discards), quest.hand(), quest.levels[0]) == ((), 3, [], 1)


@pytest.mark.rule("M35")
def test_charm_takes_a_monster_off_the_map_and_leaves_its_treasure(quest):
    do(quest, "charm", when="on_monster", at=quest.fight(9, treasures=2))
    assert (quest.state.monsters, quest.hand_sizes[0], quest.levels[0]) == ((), 2, 1)


def test_twin_adds_a_foe_and_no_standee(quest):
    do(quest, "twin", when="on_monster", at=quest.fight(9))
    assert (quest.totals[1], len(quest.state.monsters)) == (18, 1)


@pytest.mark.rule("Q30")
def test_teleport_goes_to_any_room_for_no_step_and_what_is_there_happens(quest):
    assert not is_playable(quest, "teleport")
    quest.rooms(EAST)
    quest.room(EAST2, ability("entered", term("lose_gold", gold=100)))
    quest.link(EAST, EAST2, HIDDEN)
    rat = quest.lurk(EAST2)
    do(quest, "teleport")
    assert quest.offers("room") == {EAST, EAST2}
    quest.choose("room", EAST2)
    assert (quest.steps(), quest.gold[0], quest.foes) == (3, 200, [rat])


def test_send_home_takes_anyone_but_a_fighter_to_the_entrance(quest):
    quest.stand(ENTRANCE, EAST2)
    quest.fight(5)
    for seat in (0, 1):
        quest.cast(quest.curse("send_home"), seat)
    assert quest.cells[:2] == [EAST, ENTRANCE]


def test_scatter_takes_anyone_but_a_fighter_to_a_random_other_room():
    cells = set()
    for seed in range(10):
        quest = Table(seed=seed)
        quest.stand(ENTRANCE, WEST)
        quest.fight(5)
        for seat in (0, 1):
            quest.cast(quest.curse("scatter"), seat)
        cells.add(tuple(quest.cells[:2]))
    assert cells == {(EAST, ENTRANCE), (EAST, EAST)}


@pytest.mark.rule("Q30", "Q21")
def test_lead_takes_a_monster_up_to_so_many_rooms_by_ways_that_it_can_pass(quest):
    quest.rooms(EAST, EAST2, EAST3, EAST4, NORTH_EAST)
    quest.link(EAST, NORTH_EAST, LOCKED)
    quest.stand(ENTRANCE, EAST2, EAST)
    rat = quest.lurk(EAST, size="small")
    do(quest, term("lead", 2), when="on_standee", at=rat)
    assert quest.offers("room") == {EAST2, EAST3}
    quest.choose("room", EAST3)
    assert quest.where(rat) == EAST3


@pytest.mark.rule("Q30")
def test_scare_sends_a_monster_next_door_at_random_if_it_can_go():
    cells = set()
    for seed in range(10):
        quest = Table(seed=seed)
        rat = quest.lurk(EAST)
        assert not is_playable(quest, "scare", when="on_standee")
        quest.rooms(EAST2, NORTH_EAST, EAST3)
        do(quest, "scare", when="on_standee", at=rat)
        cells.add(quest.where(rat))
    assert cells == {EAST2, NORTH_EAST}


@pytest.mark.rule("Q30")
def test_scare_all_empties_a_room_of_those_that_can_leave_it(quest):
    quest.rooms(EAST, EAST2)
    quest.link(EAST, EAST2, LOCKED)
    mice, giant = [quest.lurk(EAST), quest.lurk(EAST)], quest.fight(9, size="large")
    do(quest, "scare_all", when="on_room", at=EAST)
    assert (quest.gang(EAST2), quest.foes) == (mice, [giant])


@pytest.mark.rule("Q30")
def test_swap_rooms_moves_all_that_is_in_them_and_no_link(quest):
    quest.stand(ENTRANCE, EAST)
    quest.room(NORTH, turn=2)
    quest.link(EAST, EAST2, WALL)
    quest.litter(EAST, gold=70)
    rat, links, north = quest.lurk(NORTH), quest.dungeon.links, quest.dungeon.room(NORTH).card
    do(quest, "swap_rooms", when="on_room", at=EAST)
    assert quest.offers("room") == {NORTH}
    quest.choose("room", NORTH)
    assert (quest.cells[1], quest.where(rat), quest.dungeon.links) == (NORTH, EAST, links)
    assert (quest.dungeon.room(EAST).card, quest.dungeon.room(EAST).turn, quest.dungeon.room(NORTH).gold) == (
        north,
        2,
        70,
    )


@pytest.mark.rule("Q30")
def test_swap_rooms_takes_a_fight_along(quest):
    quest.rooms(WEST)
    quest.room(EAST, always(term("stronger", 2)))
    troll = quest.fight(9)
    do(quest, "swap_rooms", when="on_room", at=EAST, seat=1)
    quest.choose("room", WEST)
    assert (quest.cells[0], quest.totals) == (WEST, (3, 9))
    quest.finish(1, 6, 6)
    assert (quest.where(troll), quest.told("retreat", "way")) == (WEST, [[WEST, ENTRANCE]])


@pytest.mark.rule("Q30", "Q3")
def test_discard_room_takes_all_that_is_in_it_and_leaves_space_to_explore_again(quest):
    hat, huge, links = quest.item(1), quest.lasting("enhancer", term("richer", 1)), quest.dungeon.links
    rat = quest.post(quest.monster(1), EAST, cards=[huge])
    quest.litter(EAST, hat, gold=100)
    trick = do(quest, "discard_room", when="on_room", at=EAST)
    assert (set(quest.discards), quest.state.monsters, quest.dungeon.links) == ({rat, huge, hat, trick}, (), links)
    assert EAST in quest.offers("explore")


def test_spawn_brings_the_top_monster_to_ones_room(quest):
    quest.stand(EAST)
    rat = quest.stack(quest.monster(1))
    quest.load_dice(1)
    do(quest, "spawn")
    assert quest.foes == [rat]


@pytest.mark.rule("Q30", "Q17")
def test_summon_brings_any_discarded_monster_to_ones_room_with_a_new_colour(quest):
    quest.stand(EAST)
    assert not is_playable(quest, "summon")
    rat, bat = quest.bury(quest.monster(1)), quest.bury(quest.monster(2))
    do(quest, "summon")
    assert quest.offers("take") == {rat, bat}
    quest.load_dice(2)
    quest.choose("take", rat)
    quest.skip_to("ask.fight")
    assert (quest.foes, quest.standee(rat).colour, bat in quest.discards) == ([rat], 1, True)
