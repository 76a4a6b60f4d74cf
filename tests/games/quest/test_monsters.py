"""Q17–Q23, Q32: colours, and how monsters get about."""

import pytest

from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, PASSAGE, WALL, cell_at
from tests.games.quest.table import (
    EAST,
    EAST2,
    EAST3,
    EAST4,
    NORTH,
    NORTH_EAST,
    SOUTH,
    SOUTH_EAST,
    WEST,
    Table,
    always,
    term,
)

WEST2 = cell_at(-2, 0)
LINKS = (PASSAGE, DOOR, LOCKED, HIDDEN, WALL)
# How many rooms a monster goes down a corridor of three more, when the first link is each of LINKS.
ROOMS_GONE = {
    ("roamer", "tiny"): (3, 3, 3, 3, 0),
    ("roamer", "small"): (3, 3, 0, 3, 0),
    ("roamer", "medium"): (3, 3, 0, 0, 0),
    ("roamer", "large"): (3, 0, 0, 0, 0),
    ("contrary", "tiny"): (3, 3, 3, 3, 0),
    ("contrary", "small"): (3, 3, 0, 3, 0),
    ("contrary", "medium"): (3, 3, 0, 0, 0),
    ("contrary", "large"): (3, 0, 0, 0, 0),
    ("plodder", "tiny"): (1, 1, 1, 1, 0),
    ("plodder", "small"): (1, 1, 0, 1, 0),
    ("plodder", "medium"): (1, 1, 0, 0, 0),
    ("plodder", "large"): (1, 0, 0, 0, 0),
    ("hunter", "tiny"): (1, 1, 1, 1, 0),
    ("hunter", "small"): (1, 1, 0, 1, 0),
    ("hunter", "medium"): (1, 1, 0, 0, 0),
    ("hunter", "large"): (1, 0, 0, 0, 0),
    ("smasher", "tiny"): (3, 3, 3, 3, 0),
    ("smasher", "small"): (3, 3, 3, 3, 0),
    ("smasher", "medium"): (3, 3, 3, 3, 0),
    ("smasher", "large"): (3, 3, 3, 3, 0),
    ("lurker", "tiny"): (0, 0, 0, 0, 0),
    ("lurker", "small"): (0, 0, 0, 0, 0),
    ("lurker", "medium"): (0, 0, 0, 0, 0),
    ("lurker", "large"): (0, 0, 0, 0, 0),
}


def corridor(quest, arrows="E"):
    quest.rooms(EAST, EAST2, EAST3, EAST4, arrows=arrows)


def moved(quest, name, colour=5):
    """Where the monster is after this turn."""
    quest.end_turn(colour)
    return quest.where(name)


@pytest.mark.rule("Q17")
@pytest.mark.parametrize(("colour", "hands"), [(0, [2, 0, 0]), (1, [1, 1, 0])])
def test_a_new_monster_takes_the_colour_rolled_and_that_player_draws(quest, colour, hands):
    rat = quest.monster(1)
    quest.explore(EAST, rat, colour=colour)
    assert (quest.standee(rat).colour, quest.hand_sizes, quest.prompt) == (colour, hands, "ask.fight")


@pytest.mark.rule("Q17")
@pytest.mark.parametrize("colour", [3, 5])
def test_the_roller_gives_a_players_colour_in_place_of_nobodys_and_nobody_draws(quest, colour):
    rat = quest.monster(1)
    quest.explore(EAST, rat, colour=colour)
    assert (quest.asked, quest.offers("player")) == ((0, "ask.colour"), {0, 1, 2})
    quest.choose("player", 1)
    assert (quest.standee(rat).colour, quest.hand_sizes) == (1, [1, 0, 0])


@pytest.mark.rule("Q17")
@pytest.mark.parametrize(("colour", "hands"), [(0, [1, 1, 0]), (2, [0, 1, 1]), (3, [0, 1, 0])])
def test_a_player_draws_when_their_colour_is_rolled_for_movement(quest, colour, hands):
    quest.end_turn(colour)
    assert quest.hand_sizes == hands  # seat 1 has begun a turn


@pytest.mark.rule("Q17")
def test_a_player_draws_for_each_monster_of_their_colour_that_they_beat_or_help_to_beat(quest):
    for colour in (0, 0, 1, 2):
        quest.lurk(EAST, colour=colour, treasures=0)
    quest.go(EAST)
    quest.enlist(1)
    quest.finish(6, 6, 1, 1, 1, 1)
    assert [each.backs[2] for each in quest.view().players] == [2, 1, 0]


@pytest.mark.rule("Q17")
def test_nobody_draws_for_a_monster_that_wins_or_is_sent_away(quest):
    gone, _ = quest.lurk(EAST, colour=0), quest.lurk(EAST, 20, colour=0)
    quest.go(EAST)
    quest.cast(quest.trick("on_monster", "banish"), gone)
    quest.finish(1, 6, 6)
    assert quest.hand() == []


@pytest.mark.rule("Q18")
@pytest.mark.parametrize(
    ("colour", "cell"), list(enumerate([cell_at(2, -1), EAST3, cell_at(2, 1), EAST, EAST3, cell_at(2, -1)]))
)
def test_monsters_follow_the_arrow_of_the_colour_rolled_whatever_their_own(quest, colour, cell):
    quest.room(EAST2, arrows="NESWEN")
    quest.rooms(EAST, EAST3, cell_at(2, -1), cell_at(2, 1))
    gang = [quest.lurk(EAST2, movement="plodder", colour=own) for own in (0, 1)]
    quest.end_turn(colour)
    assert quest.gang(cell) == gang


@pytest.mark.rule("Q18")
def test_the_monsters_move_after_each_players_turn(quest):
    corridor(quest)
    snail = quest.lurk(EAST, movement="plodder")
    assert [moved(quest, snail) for _ in range(3)] == [EAST2, EAST3, EAST4]


@pytest.mark.rule("Q19", "Q21")
@pytest.mark.parametrize(("movement", "size"), ROOMS_GONE)
def test_each_movement_and_size_against_each_link(movement, size):
    gone = []
    for link in LINKS:
        quest = Table(players=2)
        corridor(quest, {"contrary": "W", "hunter": "N"}.get(movement, "E"))
        quest.link(EAST, EAST2, link)
        quest.stand(EAST4)
        gone.append(moved(quest, quest.lurk(EAST, movement=movement, size=size)) - EAST)
    assert tuple(gone) == ROOMS_GONE[movement, size]


@pytest.mark.rule("Q19")
@pytest.mark.parametrize(("movement", "arrows"), [("roamer", "ENW"), ("smasher", "ENW"), ("contrary", "WSE")])
def test_a_roaming_monster_takes_each_rooms_own_arrow(quest, movement, arrows):
    for cell, side in zip((EAST, EAST2, cell_at(2, -1)), arrows, strict=True):
        quest.room(cell, arrows=side)
    quest.rooms(NORTH_EAST, arrows="S" if movement == "contrary" else "N")
    quest.lurk(EAST, movement=movement)
    quest.end_turn()
    assert quest.told("roam", "way") == [[EAST, EAST2, cell_at(2, -1), NORTH_EAST]]


@pytest.mark.rule("Q19")
def test_a_hunter_goes_for_the_player_who_is_nearest_by_the_ways_that_it_can_take(quest):
    corridor(quest)
    quest.stand(EAST, EAST4)
    quest.link(EAST, EAST2, LOCKED)
    small, tiny = (quest.lurk(EAST2, movement="hunter", size=size) for size in ("small", "tiny"))
    quest.end_turn()
    assert (quest.where(small), quest.where(tiny)) == (EAST3, EAST)


@pytest.mark.rule("Q19")
@pytest.mark.parametrize(("colour", "cell"), [(0, EAST), (1, EAST3), (2, EAST3)])
def test_of_players_equally_near_a_hunter_takes_its_own_or_else_the_first_clockwise_from_north(quest, colour, cell):
    quest.stand(EAST, EAST3)
    assert moved(quest, quest.lurk(EAST2, movement="hunter", colour=colour)) == cell


@pytest.mark.rule("Q19")
def test_a_hunter_that_has_found_a_player_stays(quest):
    quest.stand(ENTRANCE, EAST2, EAST)
    assert moved(quest, quest.lurk(EAST, movement="hunter", colour=1)) == EAST


@pytest.mark.rule("Q20")
def test_a_monster_stops_before_empty_space(quest):
    corridor(quest)
    assert moved(quest, quest.lurk(EAST, movement="roamer")) == EAST4


@pytest.mark.rule("Q20")
def test_a_monster_stops_before_a_link_that_it_cannot_pass(quest):
    corridor(quest)
    quest.link(EAST3, EAST4, DOOR)
    assert moved(quest, quest.lurk(EAST, movement="roamer", size="large")) == EAST3


@pytest.mark.rule("Q20")
@pytest.mark.parametrize(("arrows", "cell"), [("EWWW", EAST2), ("EEEW", EAST4)])
def test_a_monster_stops_before_a_room_that_it_has_been_in(quest, arrows, cell):
    for room, side in zip((EAST, EAST2, EAST3, EAST4), arrows, strict=True):
        quest.room(room, arrows=side)
    assert moved(quest, quest.lurk(EAST, movement="roamer")) == cell


@pytest.mark.rule("Q20")
def test_a_monster_stops_at_a_player_but_not_at_other_monsters(quest):
    corridor(quest)
    quest.stand(EAST3)
    quest.lurk(EAST2)
    assert moved(quest, quest.lurk(EAST, movement="roamer")) == EAST3


@pytest.mark.rule("Q20")
@pytest.mark.parametrize(("colour", "cell"), [(2, EAST), (1, EAST4)])
def test_a_monster_does_not_leave_the_player_of_its_colour_but_leaves_others(quest, colour, cell):
    corridor(quest)
    quest.stand(ENTRANCE, ENTRANCE, EAST)
    assert moved(quest, quest.lurk(EAST, movement="roamer", colour=colour)) == cell


@pytest.mark.rule("Q22")
@pytest.mark.parametrize(("movement", "cell"), [("roamer", WEST2), ("plodder", WEST)])
def test_a_monster_goes_straight_through_the_entrance_and_past_the_players_there(quest, movement, cell):
    quest.rooms(EAST, WEST, WEST2, NORTH, arrows="W")
    assert moved(quest, quest.lurk(EAST, movement=movement)) == cell


@pytest.mark.rule("Q22")
@pytest.mark.parametrize("obstacle", ["empty space", "a door", "a low ceiling"])
def test_a_monster_that_cannot_go_straight_through_does_not_enter(quest, obstacle):
    quest.rooms(EAST, NORTH, SOUTH, arrows="W")
    if obstacle != "empty space":
        quest.room(WEST, *[always(term("size_limit", size="medium"))] * (obstacle == "a low ceiling"))
        quest.link(ENTRANCE, WEST, DOOR if obstacle == "a door" else PASSAGE)
    assert moved(quest, quest.lurk(EAST, movement="roamer", size="large")) == EAST


@pytest.mark.rule("Q22")
def test_a_hunter_ignores_players_in_the_entrance_and_crosses_it_for_others(quest):
    quest.rooms(WEST, WEST2)
    wolf = quest.lurk(EAST, movement="hunter")
    assert moved(quest, wolf) == EAST
    quest.stand(WEST2)
    assert moved(quest, wolf) == WEST


@pytest.mark.rule("Q22", "Q30")
def test_no_card_leads_a_monster_into_the_entrance_or_round_a_corner_in_it(quest):
    quest.rooms(WEST, NORTH)
    quest.cast(quest.trick("on_standee", term("lead", 2)), quest.lurk(EAST))
    assert quest.offers("room") == {WEST}


@pytest.mark.rule("Q22", "Q30")
@pytest.mark.parametrize("verb", ["spawn", "summon"])
def test_no_card_brings_a_monster_to_a_player_in_the_entrance(quest, verb):
    quest.bury(quest.monster(1))
    quest.cast(quest.curse(verb), 0)
    assert (quest.state.monsters, quest.prompt) == ((), "ask.steps")


@pytest.mark.rule("Q23")
def test_an_unbeaten_monster_keeps_its_enhancers_but_not_one_shots(quest):
    troll = quest.fight(5)
    huge = quest.cast(quest.lasting("enhancer", term("raise_level", 5), term("richer", 2)), troll, seat=1)
    potion = quest.cast(quest.oneshot("on_side", term("aid", 3)), "monsters", seat=1)
    quest.finish(1, 6, 6)
    assert (quest.where(troll), quest.discards) == (EAST, [potion])
    quest.end_turn()
    quest.wear(20, seat=1)
    quest.go(EAST)
    assert quest.totals[1] == 10
    quest.finish(1, 1)
    assert (quest.view().players[1].backs[1], set(quest.discards)) == (3, {troll, huge, potion})


@pytest.mark.rule("Q23", "M30")
def test_a_twin_stays_too_and_moves_with_its_original(quest):
    quest.rooms(EAST, EAST2, arrows="E")
    troll = quest.fight(5, movement="plodder")
    quest.cast(quest.trick("on_monster", "twin"), troll, seat=1)
    quest.cast(quest.lasting("enhancer", term("raise_level", 2)), troll, seat=1)
    quest.finish(1, 6, 6, 6, 6)
    quest.end_turn()
    quest.go(EAST2)
    assert (quest.foes, quest.totals[1], quest.dice[1]) == ([troll, troll], 14, 2)


@pytest.mark.rule("Q23", "M35")
def test_a_twin_that_was_sent_away_does_not_come_back(quest):
    troll = quest.fight(9)
    quest.cast(quest.trick("on_monster", "twin"), troll)
    quest.cast(quest.trick("on_monster", "banish"), troll)
    quest.finish(1, 6, 6)
    assert (quest.standee(troll).cards, len(quest.discards)) == ((), 2)


@pytest.mark.rule("Q23", "M32")
def test_monsters_in_one_room_fight_as_one_gang(quest):
    gang = [quest.lurk(EAST, level) for level in (2, 3)]
    quest.go(EAST)
    assert (quest.foes, quest.totals, quest.dice) == (gang, (1, 5), (1, 2))


@pytest.mark.rule("Q23", "Q30")
def test_a_monster_led_into_a_fight_joins_it_with_its_enhancers(quest):
    troll = quest.post(quest.monster(3), EAST2, cards=[quest.lasting("enhancer", term("raise_level", 5))])
    quest.fight(1)
    quest.cast(quest.trick("on_standee", term("lead", 1)), troll, seat=1)
    quest.choose("room", EAST)
    assert (quest.totals[1], quest.dice[1]) == (9, 2)


@pytest.mark.rule("Q23", "Q9")
def test_a_monster_that_comes_after_the_dice_is_fought_next(quest):
    first, second = quest.fight(1), quest.stack(quest.monster(2))
    quest.roll(6, 1, 1)
    quest.cast(quest.curse("spawn"), 0, seat=1)
    assert quest.foes == [first]
    quest.skip_to("ask.fight")
    assert (quest.levels[0], quest.foes) == (2, [second])


@pytest.mark.rule("Q23")
def test_a_monster_that_walks_in_on_a_player_is_fought_at_the_start_of_their_turn(quest):
    corridor(quest)
    quest.stand(ENTRANCE, ENTRANCE, EAST2)
    rat = quest.lurk(EAST, movement="plodder")
    quest.end_turn()
    quest.end_turn()
    assert (quest.told("ambush", "rival"), quest.told("fight", "seat")) == ([2], [])
    quest.skip_to("ask.fight")
    assert (quest.state.fight.fighter, quest.foes) == (2, [rat])


@pytest.mark.rule("Q32")
def test_with_no_tiles_left_each_move_adds_a_monster_until_there_is_one_for_each_player(quest):
    quest.box()
    quest.rooms(EAST, WEST, SOUTH, SOUTH_EAST)
    quest.lurk(NORTH)
    counts = []
    for _ in range(3):
        quest.end_turn()
        counts.append(len({monster.cell for monster in quest.state.monsters} - {ENTRANCE}))
    assert (counts, len(quest.state.monsters)) == ([2, 3, 3], 3)


@pytest.mark.rule("Q32")
def test_the_added_monster_goes_to_a_random_room_with_nobody_in_it():
    cells = set()
    for seed in range(12):
        quest = Table(seed=seed)
        quest.box()
        quest.stand(NORTH, NORTH, NORTH)
        quest.rooms(EAST, WEST)
        quest.lurk(SOUTH)
        quest.end_turn()
        cells.add(quest.state.monsters[1].cell)
    assert cells == {EAST, WEST}


@pytest.mark.rule("Q32")
def test_no_monster_is_added_while_tiles_are_left_or_with_no_empty_room(quest):
    quest.rooms(EAST)
    quest.end_turn()
    quest.box()
    quest.stand(EAST)
    quest.end_turn()
    assert quest.state.monsters == ()
