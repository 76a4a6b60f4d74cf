"""The normal bot on cards that no pack has, in positions with one good answer."""

import pytest

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.quest.dungeon import LOCKED, WALL, cell_at
from qtgame.games.quest.game import QUEST
from tests.games.quest.table import (
    EAST,
    EAST2,
    EAST3,
    EAST4,
    ENTRANCE,
    NORTH,
    NORTH_EAST,
    WEST,
    Table,
    ability,
    always,
    term,
)

EAST5 = cell_at(5, 0)


@pytest.fixture
def game():
    """Seat 0 is about to step. Nothing is left to explore, and no new monster can come."""
    table = Table(players=3)
    table.box()
    table.state.decks[0].clear()
    table.set_gold(0, 0, 0)
    table.skip_to("ask.steps")
    return table


def bare(game, *cells, **figures):
    """Rooms with nothing to find."""
    for cell in cells:
        game.room(cell, always("no_search"), **figures)


def choice(game, level="normal"):
    return bot_choice(level, QUEST, Match(game.rules, game.state.copy()), 0, 0)


def bots_play(game, until=None, seats=(0,)):
    """Until one of these prompts, or else to the end of the turn. Other seats take their first option."""
    active, prompts = game.state.active, until.split() if until else []
    for _ in range(300):
        if game.state.ending or game.prompt in prompts or game.state.active != active:
            return
        verb, args = choice(game) if game.decision.seat in seats else game.decision.options[0]
        game.choose(verb, *args)
    raise AssertionError("play never got there")


def next_own_turn(game):
    game.next_turn(-game.state.active % len(game.players))


def rival_calls_boss(game, bonus):
    game.set_levels(5, 10, 5)
    game.wear(bonus, seat=1)
    game.next_turn()
    game.act("boss")


# Walking


def test_it_explores():
    game = Table()
    game.skip_to("ask.steps")
    assert choice(game).verb == "explore"


def test_it_takes_the_fight_that_it_can_win(game):
    game.lurk(EAST, 12, treasures=4)
    game.lurk(WEST, 1)
    game.set_levels(5)
    assert choice(game) == ("walk", (WEST,))


def test_it_counts_a_monsters_dice(game):
    game.set_levels(5)
    game.lurk(EAST, 1, always(term("more_dice", 3)))
    game.lurk(WEST, 3)
    assert choice(game) == ("walk", (WEST,))


def test_it_dares_a_fight_for_the_cards_in_its_hand(game):
    game.stand(EAST, WEST, WEST)
    game.lurk(EAST2, 6)
    bare(game, EAST, WEST)
    assert choice(game).verb == "done"
    game.give(game.oneshot("on_side", term("aid", 8)))
    assert choice(game) == ("walk", (EAST2,))


def test_it_dares_a_fight_for_a_strong_neighbour(game):
    game.lurk(EAST, 10, treasures=3)
    assert choice(game).verb == "done"
    game.wear(12, seat=1)
    assert choice(game) == ("walk", (EAST,))


def test_it_hunts_over_several_turns_and_waits_at_a_locked_door(game):
    bare(game, EAST, EAST2, EAST3, EAST4, WEST)
    game.set_levels(8)
    prey = game.lurk(EAST5, 1)
    game.link(EAST2, EAST3, LOCKED)
    stops = []
    for _ in range(3):
        bots_play(game)
        stops.append(game.cells[0])
        next_own_turn(game)
    assert stops[:2] == [EAST2, EAST3] and game.told("kill", "card") == [prey]


def test_it_does_not_walk_through_a_gang_to_its_prey(game):
    game.set_levels(5)
    game.lurk(EAST, 9)
    game.lurk(EAST, 9)
    game.lurk(EAST2, 1, treasures=5)
    assert choice(game).verb == "done"


def test_it_gets_out_of_the_way_of_a_gang(game):
    bare(game, EAST, EAST2, arrows="W")
    game.link(ENTRANCE, EAST, WALL)
    bare(game, NORTH_EAST)
    game.stand(EAST)
    game.lurk(EAST2, 15, movement="roamer")
    assert choice(game) == ("walk", (NORTH_EAST,))
    assert choice(game, "easy").verb == "done"


def test_with_nothing_to_do_it_stays_where_it_is(game):
    bare(game, EAST, WEST)
    game.stand(EAST)
    assert choice(game).verb == "done"


def test_it_goes_home_to_heal(game):
    bare(game, EAST)
    game.stand(EAST)
    game.set_health(1)
    bots_play(game)
    assert (game.cells[0], game.health[0]) == (ENTRANCE, 3)


def test_it_searches(game):
    game.stand(EAST)
    assert choice(game).verb == "search"


@pytest.mark.parametrize(("price", "verb"), [(200, "deal"), (900, "done")])
def test_it_makes_a_deal_at_a_fair_price(game, price, verb):
    game.room(EAST, ability(term("deal", gold=price), term("draw_treasures", 1)), always("no_search"))
    game.stand(EAST)
    game.set_gold(900)
    assert choice(game).verb == verb


def test_it_retreats_away_from_monsters(game):
    bare(game, NORTH_EAST)
    game.lurk(EAST2, 20)
    game.lurk(NORTH_EAST, 20)
    game.fight(20)
    game.skip_to("ask.retreat")
    assert choice(game) == ("room", (ENTRANCE,))


@pytest.mark.parametrize(("level", "own"), [(1, True), (20, False)])
def test_it_gives_its_own_colour_only_to_prey(level, own):
    game = Table()
    game.set_levels(6)
    game.explore(EAST, game.monster(level), colour=5)
    assert (choice(game) == ("player", (0,))) == own


# Belongings


def test_it_fetches_a_pile(game):
    bare(game, EAST)
    sword = game.item(3, slot="one_hand")
    game.litter(EAST, sword, gold=300)
    bots_play(game)
    assert game.equipped() == [sword] and game.gold[0] == 300


def test_it_lays_out_and_equips_its_best(game):
    game.wear(1, slot="head")
    boots = game.wear(2, slot="feet", equipped=False)
    helmet = game.give(game.item(3, slot="head"))
    bots_play(game)
    assert set(game.equipped()) == {boots, helmet}


def test_a_full_backpack_loses_its_worst_which_then_stays_on_the_floor(game):
    worst, *_ = [game.wear(1, slot="head", equipped=False, gold=gold) for gold in (100, 200)]
    game.wear(2, slot="head", gold=300)
    game.give(game.item(4, slot="head"))
    for _ in range(2):
        bots_play(game)
        next_own_turn(game)
    assert game.told("leave", "card") == [worst] and not game.told("pick_up", "card")


def test_it_leaves_a_big_item_that_is_not_worth_a_step(game):
    game.wear(4, size="big")
    junk = game.wear(1, size="big")
    bots_play(game)
    assert game.dungeon.room(ENTRANCE).items == (junk,) and not game.told("pick_up", "card")


def test_it_buys_a_level_with_gold_and_junk_but_not_its_gear(game):
    helmet = game.wear(4, slot="head", gold=900)
    game.wear(1, slot="head", equipped=False, gold=400)
    game.set_gold(700)
    bots_play(game)
    assert (game.levels[0], game.in_play(), game.gold[0]) == (2, [helmet], 100)


def test_it_buys_a_rivals_spare_item_but_does_not_ask_every_round(game):
    game.wear(4, slot="head", seat=1)
    spare = game.wear(3, slot="head", seat=1, equipped=False, gold=200)
    game.set_gold(500)
    for _ in range(4):
        bots_play(game)
        next_own_turn(game)
    assert len(game.told("propose", "seat")) == 1
    for _ in range(4):
        bots_play(game, seats=(0, 1))
        next_own_turn(game)
    assert game.equipped() == [spare] and game.gold[1] > 0


# Cards and powers


def test_it_spends_a_one_shot_only_on_a_fight_in_doubt(game):
    game.set_levels(8)
    game.stand(ENTRANCE, WEST, WEST)
    potion = game.give(game.oneshot("on_side", term("aid", 5)))
    game.fight(1)
    assert choice(game).verb == "done"
    game.finish()
    game.fight(9, cell=EAST2)
    bots_play(game, "ask.dice")
    assert game.told("play_for_players", "card") == [potion]


@pytest.mark.parametrize(("level", "verb"), [(8, "play"), (1, "done")])
def test_it_uses_a_d10_power_when_it_is_likely_to_work(game, level, verb):
    power = ability(term("fight_power", n=1), term("own_dice", 1), only_if=["d10"])
    game.put(game.design("class", power))
    game.give(game.oneshot("before_run", "escape"))
    game.set_levels(level)
    game.stand(ENTRANCE, WEST, WEST)
    game.fight(level)
    assert choice(game).verb == verb


def test_it_turns_the_die_that_wins_the_fight(game):
    game.give(game.trick("on_die", "flip_die"))
    prey = game.fight(1)
    game.roll(3, 6)
    bots_play(game, "ask.turn_goes_on")
    assert game.told("die_changed", "new") == [1] and game.told("kill", "card") == [prey]


def test_it_keeps_a_cure_for_a_real_wound(game):
    bare(game, EAST)
    game.stand(EAST)
    game.give(game.oneshot("any_time", term("heal", 2)))
    game.set_health(3)
    assert choice(game).verb != "play"
    game.set_health(2)
    assert choice(game).verb == "play"


def test_it_teleports_to_far_prey(game):
    bare(game, EAST, EAST2, EAST3, EAST4)
    game.set_levels(8)
    prey = game.lurk(EAST5, 1)
    game.give(game.trick("own_turn", "teleport"))
    bots_play(game, "ask.fight")
    assert game.foes == [prey]


def test_it_takes_the_extra_step_that_reaches_its_prey(game):
    bare(game, EAST, EAST2, EAST3)
    game.set_levels(8)
    prey = game.lurk(EAST4, 1)
    game.give(game.trick("own_turn", term("gain_steps", 1)))
    bots_play(game)
    assert game.told("kill", "card") == [prey]


def test_it_scares_off_the_worst_of_a_gang(game):
    game.set_levels(8)
    game.stand(ENTRANCE, WEST, WEST)
    bare(game, EAST2)
    game.give(game.trick("on_standee", "scare"))
    brute = game.lurk(EAST, 20)
    prey = game.fight(1)
    bots_play(game, "ask.dice")
    assert game.foes == [prey] and game.where(brute) == EAST2


def test_it_leads_a_brute_to_the_leader(game):
    bare(game, NORTH, EAST, NORTH_EAST)
    game.set_levels(1, 1, 8)
    game.stand(ENTRANCE, NORTH, EAST)
    brute = game.lurk(NORTH_EAST, 20, ability("bad_stuff", term("lose_levels", 1)))
    game.give(game.trick("on_standee", term("lead", 2)))
    bots_play(game)
    assert game.where(brute) == EAST


def test_it_summons_what_it_can_beat(game):
    bare(game, EAST)
    game.stand(EAST)
    game.set_levels(8)
    prey = game.bury(game.monster(2))
    game.bury(game.monster(18, treasures=4))
    game.give(game.trick("own_turn", "summon"))
    bots_play(game, "ask.fight")
    assert game.foes == [prey]


def test_it_curses_the_leader(game):
    game.set_levels(3, 2, 7)
    game.give(game.curse(term("lose_levels", 1)))
    bots_play(game)
    assert game.levels == [3, 2, 6]


# Help


def test_it_pays_gold_for_help_where_there_is_no_treasure(game):
    game.wear(14, seat=1)
    game.set_gold(900)
    prey = game.fight(8, treasures=0)
    bots_play(game, "ask.turn_goes_on", seats=(0, 1))
    assert game.told("kill", "card") == [prey] and game.gold[1] > 0


def test_it_names_its_price_for_help(game):
    game.wear(14, seat=1)
    game.fight(8, treasures=3)
    game.plead(1)
    bots_play(game, "ask.counter", seats=(1,))
    assert game.state.deal.terms.treasures > 0


def test_it_does_not_join_a_lost_cause(game):
    game.fight(30, treasures=3)
    game.plead(1, treasures=3)
    assert choice(game).verb == "done"


# The Boss


@pytest.mark.parametrize(("bonus", "goes"), [(12, True), (2, False)])
def test_it_goes_home_for_the_boss_or_else_gears_up(game, bonus, goes):
    bare(game, EAST)
    game.stand(EAST)
    game.set_levels(10)
    game.wear(bonus)
    game.lurk(EAST2, 3, treasures=2)
    bots_play(game, "ask.fight")
    assert game.state.fight.foes[0].boss == goes


def test_it_saves_an_enhancer_for_the_boss(game):
    game.give(game.lasting("enhancer", term("raise_level", 8)), seat=2)
    game.set_levels(1, 10, 1)
    game.wear(12, seat=1)
    game.next_turn()
    game.fight(14)
    bots_play(game, "ask.turn_goes_on", seats=(2,))
    assert not game.told("play_at", "seat")
    game.go(ENTRANCE)
    game.act("boss")
    bots_play(game, "ask.dice", seats=(2,))
    assert game.told("play_at", "seat") == [2]


def test_rivals_add_up_their_cards_against_the_boss(game):
    for seat in (0, 2):
        game.give(game.lasting("enhancer", term("raise_level", 3)), seat)
    rival_calls_boss(game, 19)
    bots_play(game, "ask.dice", seats=(0, 2))
    assert sorted(game.told("play_at", "seat")) == [0, 2]


def test_a_curse_waits_for_the_bosss_dice(game):
    game.give(game.lasting("curse", term("weaker", 3), lasts="fight"))
    rival_calls_boss(game, 11)
    game.load_dice(4, 3)
    bots_play(game, "ask.dice")
    assert not game.told("play_on", "seat")
    bots_play(game, "ask.flee")
    assert game.told("defeat", "seat") == [1]


def test_it_takes_a_level_from_a_rival_on_the_way_to_the_boss(game):
    game.give(game.curse(term("lose_levels", 1)))
    game.set_levels(5, 10, 5)
    game.next_turn()
    bots_play(game, "ask.steps")
    assert game.levels[1] == 9


def test_with_a_glut_of_cards_it_stops_drawing_so_that_cards_which_draw_each_other_cannot_hold_up_the_turn(game):
    game.give(game.trick("own_turn", term("draw_treasures", 3)))
    assert choice(game).verb == "play"
    for _ in range(40):
        game.give(game.design("trick"))
    assert choice(game).verb == "done"
