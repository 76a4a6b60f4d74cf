"""Q24–Q29: dice, help, powers, the Boss, losing and dying."""

from fractions import Fraction

import pytest

from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, WALL
from tests.games.quest.table import EAST, EAST2, EAST3, NORTH, NORTH_EAST, SOUTH_EAST, Table, ability, always, term


def call_boss(quest, *abilities, strength=10, **figures):
    quest.set_levels(10)
    quest.wear(strength - 10)
    boss = quest.stack(quest.monster(3, *abilities, **figures))
    quest.act("boss")
    return boss


@pytest.mark.rule("Q24", "M26")
@pytest.mark.parametrize(("own", "theirs", "key"), [(5, 2, "victory"), (4, 2, "defeat"), (3, 2, "defeat")])
def test_each_side_adds_its_dice_and_a_tie_goes_to_the_monsters(quest, own, theirs, key):
    quest.wear(2)
    quest.fight(5)
    quest.finish(own, theirs, 6)
    assert (quest.told(key, "own"), quest.told(key, "theirs")) == ([3 + own], [5 + theirs])
    assert quest.levels[0] == (2 if key == "victory" else 1)


@pytest.mark.rule("Q24")
def test_there_is_a_die_for_each_player_and_each_monster_and_more_where_a_card_or_room_says(quest):
    quest.room(EAST, always(term("more_dice", 1)))
    quest.lurk(EAST, 9, always(term("more_dice", 1)))
    quest.fight(9)
    quest.enlist(1)
    quest.roll(1, 2, 3, 4, 5, 6, 1)
    assert quest.told("throw", "faces") == [[[1, 2, 3, 4], [5, 6, 1]]]


@pytest.mark.rule("Q24")
def test_a_side_rolls_99_dice_at_most(quest):
    quest.room(EAST, always(term("more_dice", 99), term("enrages", 60, sort="all")))
    quest.fight(1, always(term("more_dice", 60)))
    assert quest.dice == (99, 99)
    quest.roll()
    assert len(quest.state.clash.dice) == 198


@pytest.mark.rule("Q24")
def test_cards_come_before_the_roll_and_those_that_change_dice_after_it(quest):
    before = {
        quest.give(quest.oneshot("on_side", term("aid", 2))),
        quest.give(quest.lasting("enhancer", term("lower_level", 1))),
        quest.give(quest.trick("on_monster", "banish")),
        quest.give(quest.trick("on_standee", "scare")),
    }
    after = quest.give(quest.oneshot("on_die", "flip_die"))
    quest.rooms(EAST2)
    quest.fight(3)
    assert quest.playable() == before
    quest.roll(1, 2)
    assert quest.playable() == {after}
    quest.play(after, 0)
    quest.finish()
    assert quest.levels[0] == 2


@pytest.mark.rule("Q24", "Q33")
def test_a_curse_after_the_roll_changes_strength_but_the_dice_stay_down(quest):
    quest.wear(2, always(term("more_dice", 1)))
    quest.fight(5)
    quest.roll(3, 3, 3)
    quest.cast(quest.curse(term("lose_item", which="any")), 0, seat=1)
    quest.finish(6)
    assert (quest.told("defeat", "own"), quest.told("defeat", "theirs")) == ([7], [8])


@pytest.mark.rule("Q24", "M34")
def test_a_kill_gives_each_monsters_levels_and_treasures_in_secret_and_clears_the_room(quest):
    quest.wear(20)
    gang = [quest.lurk(EAST, levels=2, treasures=3), quest.fight(1)]
    quest.finish(1, 1, 1)
    assert (quest.levels[0], quest.view().players[0].backs, quest.gang(EAST)) == (4, (0, 4, 0), [])
    assert (quest.discards, set(quest.told("draw", "card", seat=1)[-4:])) == (gang, {None})


@pytest.mark.rule("Q24")
def test_the_chance_to_win_is_shown_before_the_roll_and_is_certain_after_it(quest):
    quest.fight(1)
    assert quest.tally.chance() == Fraction(15, 36)
    quest.roll(4, 3)
    assert quest.tally.chance() == 1


@pytest.mark.rule("Q25")
@pytest.mark.parametrize(("link", "helpers"), [(DOOR, {1, 2}), (LOCKED, {1}), (HIDDEN, {1}), (WALL, {1})])
def test_a_helper_comes_from_the_same_or_an_adjacent_room(link, helpers):
    quest = Table(players=4)
    quest.stand(ENTRANCE, EAST, EAST2, NORTH)
    quest.link(EAST, EAST2, link)
    quest.fight(5)
    assert quest.offers("ask_help") == helpers


@pytest.mark.rule("Q25")
def test_one_helper_moves_in_and_adds_strength_and_a_die(quest):
    quest.set_levels(1, 4)
    quest.fight(20)
    quest.enlist(1)
    assert (quest.cells, quest.totals[0], quest.dice[0]) == ([EAST, EAST, ENTRANCE], 5, 2)
    assert "ask_help" not in quest.verbs(0)


@pytest.mark.rule("Q25")
@pytest.mark.parametrize(("bonus", "may_ask"), [(5, True), (6, False)])
def test_help_is_asked_for_whenever_victory_is_uncertain(quest, bonus, may_ask):
    quest.wear(bonus)
    quest.fight(1)
    assert ("ask_help" in quest.verbs()) == may_ask


@pytest.mark.rule("Q25")
def test_help_is_not_asked_for_after_the_roll(quest):
    quest.fight(5)
    quest.roll(1, 6)
    assert (quest.prompt, "ask_help" in quest.verbs()) == ("ask.dice", False)


@pytest.mark.rule("Q25", "M33", "M34")
def test_a_win_pays_the_helper_the_gold_items_treasures_and_cards_that_were_offered(quest):
    hat, level_up = quest.wear(1), quest.give(quest.design("level", ability("on_player", term("gain_levels", 1))))
    quest.fight(5, treasures=3)
    quest.enlist(1, treasures=2, first_pick=True, give=[hat], pledge=[level_up], gold=200)
    assert quest.gold[:2] == [300, 300]
    quest.finish(6, 6, 1)
    assert (quest.gold[:2], quest.in_play(1), quest.hand_sizes[:2], quest.levels) == (
        [100, 500],
        [hat],
        [1, 2],
        [2, 2, 1],
    )
    assert quest.told("take", "seat") == [1, 1, 0]


@pytest.mark.rule("Q25")
def test_a_loss_pays_the_helper_nothing(quest):
    hat = quest.wear(1)
    quest.fight(20)
    quest.enlist(1, give=[hat], gold=200)
    quest.finish(1, 1, 6, 6, 6)
    assert (quest.gold[:2], quest.in_play(0)) == ([300, 300], [hat])


@pytest.mark.rule("Q25", "M24")
def test_one_shots_reach_a_fight_only_from_nearby_and_other_cards_from_anywhere(quest):
    quest.stand(ENTRANCE, EAST2, EAST3)
    potion = quest.oneshot("on_side", term("aid", 2))
    far = {quest.lasting("enhancer", term("raise_level", 1)), quest.curse("sink"), quest.trick("on_monster", "twin")}
    for seat in (1, 2):
        for name in (potion, *far):
            quest.give(name, seat)
    quest.fight(5)
    assert (quest.playable(1), quest.playable(2)) == ({potion, *far}, far)


@pytest.mark.rule("Q25")
@pytest.mark.parametrize(
    ("when", "action", "verb", "near"),
    [
        ("on_player", term("gain_levels", 1), "player", {0, 1}),
        ("on_rival", term("rob", gold=100), "player", {1}),
        ("on_room", "swap_rooms", "room", {EAST}),
        ("on_standee", "scare", "monster", {"near"}),
    ],
)
def test_a_one_shot_is_aimed_only_at_what_is_nearby(quest, when, action, verb, near):
    quest.stand(ENTRANCE, EAST, EAST2)
    quest.rooms(EAST3)
    quest.lurk(EAST, name="near")
    quest.lurk(EAST3, name="far")
    quest.cast(quest.oneshot(when, action))
    assert quest.offers(verb) == near


@pytest.mark.rule("Q25")
def test_a_power_reaches_as_far_as_a_one_shot(quest):
    quest.stand(ENTRANCE, EAST2, EAST3)
    thief = quest.design("class", ability(term("fighter_power", n=1), term("stab", 2)))
    for seat in (1, 2):
        quest.put(thief, seat)
        quest.give_blanks(1, seat)
    quest.fight(5)
    assert (quest.playable(1), quest.playable(2)) == ({thief}, set())


@pytest.mark.rule("Q26", "M11")
@pytest.mark.parametrize(("roll", "bonus"), [(1, 5), (7, 5), (8, 0), (10, 0)])
def test_a_d10_power_costs_a_discard_and_works_at_or_under_ones_level(quest, roll, bonus):
    quest.set_levels(7)
    monk = quest.put(quest.design("class", ability(term("fight_power", n=1), term("rally", 5), only_if=["d10"])))
    quest.fight(20)
    quest.load_dice(roll)
    price = quest.give_blanks(1)
    quest.play(monk, pay=price)
    assert (quest.totals[0], quest.discards) == (7 + bonus, price)


@pytest.mark.rule("Q27")
def test_a_kill_gives_level_10_which_is_the_highest_and_does_not_win(quest):
    quest.set_levels(9)
    quest.fight(1, levels=2)
    quest.finish(6, 1)
    assert (quest.levels[0], quest.state.ending) == (10, "")
    quest.fight(1, cell=EAST2)
    quest.finish(6, 1)
    assert quest.levels[0] == 10


@pytest.mark.rule("Q27")
@pytest.mark.parametrize(("level", "cell", "offered"), [(10, ENTRANCE, True), (9, ENTRANCE, False), (10, EAST, False)])
def test_the_boss_meets_a_level_10_player_in_the_entrance_on_their_own_turn(quest, level, cell, offered):
    quest.set_levels(level, 10)
    quest.stand(cell)
    assert ("boss" in quest.verbs(1), "boss" in quest.verbs(0)) == (False, offered)


@pytest.mark.rule("Q27")
def test_the_boss_takes_no_step(quest):
    quest.set_levels(10)
    quest.stand(EAST3)
    quest.rooms(EAST, EAST2)
    quest.go(ENTRANCE)
    assert (quest.steps(), "boss" in quest.verbs()) == (0, True)


@pytest.mark.rule("Q27")
def test_the_boss_is_the_top_monster_at_level_20_with_its_own_rules_and_rivals_may_enhance_it(quest):
    boss = call_boss(quest, always(term("tougher", 2)))
    assert (quest.foes, quest.totals, quest.dice) == ([boss], (10, 22), (1, 1))
    quest.cast(quest.lasting("enhancer", term("raise_level", 5)), boss, seat=1)
    assert quest.totals[1] == 27


@pytest.mark.rule("Q27", "Q4")
def test_the_boss_is_fought_alone_and_is_not_removed_moved_or_doubled(quest):
    quest.rooms(EAST, NORTH)
    for verb in ("banish", "charm", "twin"):
        quest.give(quest.trick("on_monster", verb))
    for when, action in [("on_standee", "scare"), ("on_standee", term("lead", 2)), ("on_room", "scare_all")]:
        quest.give(quest.trick(when, action))
    quest.put(quest.design("class", ability(term("monster_power", n=1), "scare")))
    boss = call_boss(quest)
    assert (quest.playable(), "ask_help" in quest.verbs()) == (set(), False)
    quest.cast(quest.trick("on_monster", term("gain_gold", gold=10), "banish"), boss)
    assert quest.foes == [boss]


@pytest.mark.rule("Q27")
def test_beating_the_boss_wins_the_game(quest):
    call_boss(quest, strength=20)
    quest.finish(4, 3)
    assert (quest.state.winners, quest.state.ending) == ((0,), "boss")


@pytest.mark.rule("Q27", "Q28")
def test_losing_to_the_boss_costs_a_level_on_top_of_the_rest_and_the_boss_is_discarded(quest):
    quest.rooms(EAST)
    boss = call_boss(quest, ability("bad_stuff", term("lose_gold", gold=100)), strength=20)
    huge = quest.cast(quest.lasting("enhancer", term("raise_level", 1)), boss, seat=1)
    quest.finish(4, 3, 1)
    assert (quest.levels[0], quest.health[0], quest.gold[0], quest.cells[0], quest.steps()) == (9, 3, 200, EAST, 0)
    assert (quest.discards, quest.state.monsters, quest.state.ending) == ([boss, huge], (), "")


@pytest.mark.rule("Q27")
def test_the_boss_is_fought_once_a_turn_and_the_next_attempt_meets_a_new_one(quest):
    first = call_boss(quest)
    quest.finish(1, 6, 6)
    quest.set_levels(10)
    assert "boss" not in quest.verbs(0)
    quest.next_turn(3)
    quest.act("boss")
    assert quest.foes != [first]


@pytest.mark.rule("Q32")
def test_with_no_monster_card_the_boss_is_a_plain_level_20(quest):
    quest.set_levels(10)
    quest.state.decks[0].clear()
    quest.act("boss")
    huge = quest.cast(quest.lasting("enhancer", term("raise_level", 5)), "plain-boss", seat=1)
    assert quest.totals == (10, 25)
    quest.finish(1, 6, 1)
    assert (quest.levels[0], quest.discards) == (9, [huge])


@pytest.mark.rule("Q28", "M36")
def test_each_loser_loses_one_health_and_rolls_for_each_monster_which_stay(quest):
    fines = [ability("bad_stuff", term("lose_gold", gold=gold)) for gold in (10, 100)]
    gang = [quest.lurk(EAST, 9, fines[0]), quest.fight(9, fines[1])]
    quest.enlist(1)
    quest.finish(1, 1, 6, 6, 4, 5, 5, 4)
    assert (quest.health, quest.gold, quest.gang(EAST)) == ([3, 3, 4], [290, 200, 300], gang)


@pytest.mark.rule("Q28")
@pytest.mark.parametrize("run", [1, 6], ids=["caught", "escaped"])
def test_a_loser_retreats_free_through_any_passable_link_to_an_explored_room_and_stops(quest, run):
    quest.rooms(EAST, EAST2, NORTH_EAST)
    quest.link(EAST, EAST2, LOCKED)
    quest.link(EAST, NORTH_EAST, WALL)
    quest.fight(9)
    quest.load_dice(1, 6, run)
    quest.skip_to("ask.retreat")
    assert quest.offers("room") == {ENTRANCE, EAST2}
    quest.choose("room", EAST2)
    assert (quest.cells[0], quest.steps(), quest.offers("walk", 0)) == (EAST2, 0, set())


@pytest.mark.rule("Q28")
def test_a_helper_retreats_too_and_has_all_the_steps_of_their_own_turn(quest):
    quest.rooms(EAST, SOUTH_EAST)
    quest.fight(20)
    quest.enlist(1)
    quest.load_dice(1, 1, 6, 6, 6)
    quest.skip_to("ask.retreat")
    quest.choose("room", ENTRANCE)
    quest.choose("room", SOUTH_EAST)
    quest.end_turn()
    assert (quest.cells[:2], quest.steps(1)) == ([ENTRANCE, SOUTH_EAST], 3)


@pytest.mark.rule("Q28")
def test_monsters_in_the_room_of_a_retreat_wait_for_the_players_next_turn(quest):
    rat = quest.lurk(EAST2)
    quest.fight(9)
    quest.load_dice(1, 6, 6)
    quest.skip_to("ask.retreat")
    quest.choose("room", EAST2)
    quest.next_turn(3)
    assert quest.told("fight", "cell") == [EAST]
    quest.skip_to("ask.fight")
    assert quest.foes == [rat]


@pytest.mark.rule("Q28")
def test_with_no_way_out_a_loser_stays_and_is_not_attacked_again_that_turn(quest):
    quest.stand(EAST2)
    quest.lurk(EAST2, 9)
    quest.skip_to("ask.fight")
    quest.finish(1, 6, 6)
    quest.end_turn()
    assert (quest.cells[0], quest.health[0], quest.told("cornered", "seat")) == (EAST2, 3, [0])


def perish(quest, *abilities):
    quest.set_health(1)
    quest.fight(30, *abilities)
    quest.finish(1, 6)


@pytest.mark.rule("Q29")
def test_the_dead_leave_items_and_gold_in_the_room_for_anyone_and_do_not_run(quest):
    items = quest.wear(2), quest.put(quest.oneshot("on_side", term("aid", 1)))
    perish(quest, ability("bad_stuff", "lose_race"))
    assert (quest.dungeon.room(EAST).items, quest.dungeon.room(EAST).gold, quest.gold[0]) == (items, 300, 0)
    assert quest.told("run_roll", "seat") == quest.told("retreat", "seat") == []
    quest.end_turn()
    quest.wear(40, seat=1)
    quest.go(EAST)
    quest.finish()
    quest.act("pick_up")
    quest.choose("take_all")
    assert (quest.gold[1], quest.in_play(1)[1:]) == (600, list(items))


@pytest.mark.rule("Q29", "M37")
@pytest.mark.parametrize(("level", "kept_level"), [(7, 7), (10, 9)])
def test_the_dead_keep_level_roles_and_curses_and_discard_the_rest(quest, level, kept_level):
    quest.set_levels(level)
    kept = [quest.put(quest.design(kind)) for kind in ("race", "class")]
    kept += [quest.put(quest.lasting("attachment", "second_class")), quest.put(quest.design("curse", lasts="lifted"))]
    sword = quest.wear(1)
    lost = [quest.put(quest.lasting("attachment", "cheat"), on=sword), quest.put(quest.lasting("hireling", "carries"))]
    lost.append(quest.give(quest.item(1)))
    perish(quest)
    assert (quest.levels[0], quest.in_play(), quest.hand()) == (kept_level, kept, [])
    assert (set(quest.discards), quest.dungeon.room(EAST).items) == (set(lost), (sword,))


@pytest.mark.rule("Q29")
def test_the_dead_return_on_their_next_turn_in_the_entrance_healed_and_with_new_cards(quest):
    quest.load_dice(1, 6, 6)
    quest.set_health(1)
    quest.fight(30)
    quest.next_turn()
    quest.end_turn()
    assert (quest.state.active, quest.players[0].dead) == (2, True)
    quest.end_turn()
    assert (quest.players[0].dead, quest.view().heroes[0]) == (False, (ENTRANCE, 4, 0, 3))
    assert quest.view().players[0].backs == (0, 2, 2 + 1)


@pytest.mark.rule("Q29")
def test_a_helper_runs_on_when_the_main_fighter_has_died(quest):
    quest.set_health(1)
    quest.fight(30, ability("bad_stuff", term("hurt", 2)))
    quest.enlist(1)
    quest.finish(1, 1, 6, 1)
    assert (quest.health, quest.told("retreat", "seat")) == ([0, 1, 4], [1])


@pytest.mark.rule("Q29")
@pytest.mark.parametrize(("third", "ending"), [(0, "monsters"), (1, "")])
def test_the_monsters_win_if_everyone_is_dead_at_once(quest, third, ending):
    quest.set_health(1, 1, third)
    quest.fight(30)
    quest.enlist(1)
    quest.finish(1, 1, 6)
    assert (quest.health[:2], quest.state.ending, quest.state.winners) == ([0, 0], ending, ())


@pytest.mark.rule("Q28", "Q6")
def test_a_step_gained_after_a_loss_is_no_whole_turn_and_the_monsters_fight_one_who_comes_back(quest):
    rat = quest.lurk(EAST2)
    quest.rooms(EAST3, NORTH_EAST)
    quest.link(EAST2, EAST3, LOCKED)
    quest.fight(9)
    quest.load_dice(1, 6, 6)
    quest.skip_to("ask.retreat")
    quest.choose("room", EAST2)
    quest.cast(quest.trick("own_turn", term("gain_steps", 1)))
    assert quest.offers("walk") == {EAST}
    quest.cast(quest.trick("own_turn", "send_home"))
    quest.cast(quest.trick("own_turn", "teleport"))
    quest.choose("room", EAST2)
    assert quest.foes == [rat]
