"""Q5–Q9, Q33: the order of a turn, walking and exploring."""

from dataclasses import replace

import pytest

from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, PASSAGE, SIDES, WALL
from qtgame.games.quest.routes import arrow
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
    ability,
    always,
    card,
    term,
)


def only_walls(seed=0):
    """A table whose box has nothing but walls left."""
    quest = Table(seed=seed)
    quest.state.dungeon = replace(quest.dungeon, spare_links=(0, 0, 0, 0, 30))
    return quest


@pytest.mark.rule("Q5")
def test_a_turn_is_a_draw_a_fight_steps_charity_and_the_monsters_move(quest):
    quest.stand(ENTRANCE, EAST)
    quest.lurk(EAST)
    quest.give_blanks(5, seat=1)
    quest.end_turn()
    del quest.events[: max(n for n, event in enumerate(quest.events) if event.key == "turn")]
    assert quest.view().players[1].backs == (0, 0, 6)
    quest.skip_to("ask.fight")
    quest.finish(6, 1)
    quest.go(ENTRANCE)
    quest.end_turn()
    landmarks = [event.key for event in quest.events if event.key in ("turn", "fight", "walk", "pass_card", "follow")]
    assert list(dict.fromkeys(landmarks)) == ["turn", "fight", "walk", "pass_card", "follow"]
    assert quest.state.active == 2


@pytest.mark.rule("Q5")
def test_nobody_walks_away_from_monsters_in_their_room_without_a_fight(quest):
    quest.stand(EAST)
    quest.lurk(EAST)
    assert quest.verbs(0).isdisjoint({"walk", "explore", "search"})
    quest.act("done")
    assert quest.asked == (0, "ask.fight")


@pytest.mark.rule("Q1", "Q6")
def test_three_steps_go_three_rooms_and_the_next_turn_has_three_more(quest):
    quest.rooms(EAST, EAST2, EAST3, EAST4)
    assert quest.offers("walk", 0) == {EAST, EAST2, EAST3}
    quest.go(EAST3)
    assert (quest.cells[0], quest.steps(), quest.offers("walk"), quest.offers("explore")) == (EAST3, 0, set(), set())
    quest.next_turn(3)
    assert quest.steps() == 3


@pytest.mark.rule("Q6")
@pytest.mark.parametrize(("link", "left"), [(PASSAGE, 2), (DOOR, 2), (LOCKED, 0), (HIDDEN, 0)])
def test_what_each_link_costs(quest, link, left):
    quest.stand(EAST)
    quest.rooms(EAST2)
    quest.link(EAST, EAST2, link)
    quest.go(EAST2)
    assert (quest.cells[0], quest.steps()) == (EAST2, left)


@pytest.mark.rule("Q6")
def test_a_wall_is_not_crossed(quest):
    quest.stand(EAST)
    quest.rooms(EAST2)
    quest.link(EAST, EAST2, WALL)
    assert quest.offers("walk", 0) == {ENTRANCE}


@pytest.mark.rule("Q6")
@pytest.mark.parametrize("link", [LOCKED, HIDDEN])
def test_a_slow_door_is_too_much_once_a_step_is_spent(quest, link):
    quest.rooms(EAST, EAST2)
    quest.link(EAST, EAST2, link)
    quest.go(EAST)
    assert quest.offers("walk") == {ENTRANCE}


@pytest.mark.rule("Q6")
@pytest.mark.parametrize(("link", "cell"), [(LOCKED, EAST2), (HIDDEN, EAST2), (WALL, EAST)])
def test_a_whole_turn_of_one_step_passes_any_door_but_no_wall(quest, link, cell):
    quest.stand(EAST)
    quest.rooms(EAST2)
    quest.link(EAST, EAST2, link)
    quest.put(quest.lasting("class", term("slower", 2), "through_walls"))
    for goal in quest.offers("walk", 0) - {ENTRANCE}:
        quest.go(goal)
    assert quest.cells[0] == cell


@pytest.mark.rule("Q6")
def test_a_long_walk_goes_round_monsters_and_rooms_that_act(quest):
    quest.rooms(NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, EAST)
    quest.room(NORTH, ability("entered", term("hurt", 1)))
    quest.go(NORTH_EAST)
    assert (quest.told("walk", "way"), quest.health[0]) == ([[ENTRANCE, EAST], [EAST, NORTH_EAST]], 4)
    quest.next_turn()
    quest.lurk(EAST)
    quest.go(SOUTH_EAST)
    assert quest.told("walk", "way")[2:] == [[ENTRANCE, SOUTH], [SOUTH, SOUTH_EAST]]


@pytest.mark.rule("Q6", "Q33")
def test_a_long_walk_is_given_up_when_a_rival_puts_a_monster_in_its_way(quest):
    quest.rooms(EAST, EAST2)
    rat = quest.lurk(EAST3)
    quest.walk(EAST2)
    quest.cast(quest.trick("on_standee", term("lead", 1)), rat, seat=1)
    quest.choose("room", EAST2)
    quest.skip_to("ask.steps")
    assert (quest.cells[0], quest.steps()) == (EAST, 2)


@pytest.mark.rule("Q7")
def test_exploring_lays_a_tile_draws_an_intervention_and_brings_a_monster(quest):
    rat, tiles = quest.monster(2), quest.view().tiles
    quest.explore(EAST, rat)
    assert (quest.cells[0], quest.steps(), quest.view().tiles, quest.foes) == (EAST, 2, tiles - 1, [rat])
    assert quest.view().players[0].backs == (0, 0, 1)
    assert all(quest.dungeon.link(EAST, side) for side in SIDES)


@pytest.mark.rule("Q7")
def test_the_tile_its_face_and_its_links_are_left_to_chance():
    faces = [card(f"{tile}{side}", "room", copies=1, tile=tile) for tile in "ab" for side in (1, 2)]
    seen, links = set(), set()
    for seed in range(20):
        quest = Table(seed=seed, parts=[*faces, card("locks", "link", copies=60, link=LOCKED)])
        quest.box("a1", "b1")
        quest.explore(EAST)
        seen.add(quest.dungeon.room(EAST).card)
        links.add(quest.dungeon.link(EAST, 1))
    assert (seen, links) == ({"a1", "a2", "b1", "b2"}, {PASSAGE, LOCKED})


@pytest.mark.rule("Q7", "Q18")
@pytest.mark.parametrize(("turn", "sides"), [(0, [0, 1, 2, 3]), (1, [1, 2, 3, 0]), (3, [3, 0, 1, 2])])
def test_the_explorer_turns_the_tile_and_its_arrows_with_it(quest, turn, sides):
    quest.box(quest.face(arrows="NESWNN"))
    quest.explore(EAST, turn=turn)
    assert [arrow(quest.adventure, quest.dungeon.room(EAST), colour) for colour in range(4)] == sides


@pytest.mark.rule("Q7")
def test_a_new_room_keeps_the_links_that_its_neighbours_already_have(quest):
    quest.rooms(NORTH_EAST, NORTH)
    quest.link(NORTH_EAST, EAST, WALL)
    quest.explore(EAST)
    assert quest.dungeon.link(EAST, 0) == WALL


@pytest.mark.rule("Q7")
def test_when_the_links_run_out_the_rest_are_doors(quest):
    quest.state.dungeon = replace(quest.dungeon, spare_links=(0, 0, 1, 0, 0))
    quest.explore(EAST)
    assert sorted(quest.dungeon.link(EAST, side) for side in (0, 1, 2)) == [DOOR, DOOR, LOCKED]


@pytest.mark.rule("Q7", "Q10")
def test_monsters_too_large_for_a_new_room_are_discarded_until_one_fits(quest):
    quest.box(quest.face(always(term("size_limit", size="small"))))
    fitting, giant = quest.stack(quest.monster(1, size="small")), quest.monster(1, size="medium")
    quest.explore(EAST, giant)
    assert (quest.foes, quest.discards) == ([fitting], [giant])


@pytest.mark.rule("Q7")
def test_a_new_room_gets_a_monster_even_if_none_fits(quest):
    quest.box(quest.face(always(term("size_limit", size="tiny"))))
    quest.state.decks[0].clear()
    giant = quest.monster(1, size="large")
    quest.explore(EAST, giant)
    assert quest.foes == [giant]


@pytest.mark.rule("Q7", "M1")
def test_with_no_monster_card_anywhere_a_new_room_is_empty(quest):
    quest.state.decks[0].clear()
    quest.explore(EAST)
    assert (quest.cells[0], quest.state.monsters, quest.prompt) == (EAST, (), "ask.turn_goes_on")


@pytest.mark.rule("Q8")
def test_with_no_tiles_left_nothing_is_explored(quest):
    assert quest.offers("explore", 0) == {NORTH, EAST, SOUTH, WEST}
    quest.box()
    assert quest.offers("explore", 0) == set()


def wall_in(quest):
    """The Entrance's neighbours but the east are dead ends."""
    for cell in (NORTH, SOUTH, WEST):
        quest.rooms(cell)
    walls = [replace(link, kind=WALL) if ENTRANCE not in link.cells else link for link in quest.dungeon.links]
    quest.state.dungeon = replace(quest.dungeon, links=tuple(walls))


@pytest.mark.rule("Q8")
@pytest.mark.parametrize("seed", range(3))
def test_a_dungeon_that_would_be_sealed_gets_one_hidden_door(seed):
    quest = only_walls(seed)
    wall_in(quest)
    quest.explore(EAST)
    assert [link.kind for link in quest.dungeon.outer_links() if link.kind != WALL] == [HIDDEN]


@pytest.mark.rule("Q8", "Q30")
def test_discarding_the_room_with_the_last_way_on_leaves_its_own_space_to_explore(quest):
    quest.rooms(EAST)
    wall_in(quest)
    quest.rooms(EAST2)
    quest.link(EAST, EAST2, DOOR)
    quest.cast(quest.trick("on_room", "discard_room"), EAST2)
    assert (quest.offers("explore"), quest.told("unseal", "cell")) == ({EAST2}, [])


@pytest.mark.rule("Q8")
def test_no_wall_opens_while_there_is_another_way_on_or_no_tile_is_left():
    open_elsewhere, last_tile = only_walls(), only_walls()
    wall_in(last_tile)
    last_tile.box("room-0")
    for quest in (open_elsewhere, last_tile):
        quest.explore(EAST)
        assert HIDDEN not in [link.kind for link in quest.dungeon.links]


@pytest.mark.rule("Q8")
def test_nothing_is_explored_through_a_wall_which_would_leave_it_cut_off(quest):
    quest.stand(EAST)
    quest.link(EAST, EAST2, WALL)
    quest.put(quest.lasting("class", "through_walls"))
    assert EAST2 not in quest.offers("explore", 0)


@pytest.mark.rule("Q8", "Q30")
def test_a_room_is_not_discarded_with_a_player_in_it_or_if_that_cuts_another_off(quest):
    quest.rooms(EAST, EAST2, NORTH, NORTH_EAST)
    quest.link(EAST, NORTH_EAST, WALL)
    quest.stand(ENTRANCE, WEST)
    quest.cast(quest.trick("on_room", "discard_room"))
    assert quest.offers("room") == {EAST2, NORTH_EAST}


@pytest.mark.rule("Q9")
def test_entering_a_room_with_monsters_starts_a_fight_and_the_winner_goes_on(quest):
    quest.rooms(EAST, EAST2, EAST3)
    rat = quest.fight(1)
    assert (quest.asked, quest.foes) == ((0, "ask.fight"), [rat])
    quest.finish(6, 1)
    assert quest.steps() == 2
    quest.go(EAST3)
    assert quest.cells[0] == EAST3


@pytest.mark.rule("Q9", "Q12")
def test_a_monster_found_by_a_search_is_fought_at_once(quest):
    quest.stand(EAST)
    rat = quest.stack(quest.monster(1))
    quest.search(1, 1)
    assert (quest.asked, quest.foes) == ((0, "ask.fight"), [rat])


@pytest.mark.rule("Q9")
@pytest.mark.parametrize("window", ["ask.turn_starts", "ask.turn_goes_on", "ask.turn_ends"])
def test_a_monster_that_a_rival_sends_at_any_time_before_charity_is_fought(quest, window):
    quest.stand(EAST)
    rat = quest.lurk(EAST2)
    if window == "ask.turn_goes_on":
        quest.search(2)
    quest.skip_to(window)
    quest.cast(quest.trick("on_standee", term("lead", 1)), rat, seat=1)
    quest.choose("room", EAST)
    quest.skip_to("ask.fight")
    quest.finish(6, 1)
    quest.skip_to("ask.steps")
    assert (quest.state.active, quest.levels[0], ENTRANCE in quest.offers("walk")) == (0, 2, True)


@pytest.mark.rule("Q9")
def test_a_monster_that_a_card_brings_to_another_player_waits_for_their_turn(quest):
    quest.stand(ENTRANCE, EAST)
    quest.cast(quest.curse("spawn"), 1)
    quest.next_turn()
    assert (quest.told("fight", "seat"), len(quest.gang(EAST))) == ([], 1)
    quest.skip_to("ask.fight")
    assert quest.state.fight.fighter == 1


@pytest.mark.rule("Q33")
def test_a_card_for_any_time_is_offered_in_each_window_of_a_turn_and_no_other(quest):
    quest.room(EAST, ability("free_deal", term("gain_gold", gold=10)))
    quest.lurk(EAST2, 9)
    curse, windows = quest.give(quest.curse("sink"), seat=1), []

    def watch(stop):
        while quest.state.active == 0 and quest.prompt != stop:
            if quest.decision.seat == 1 and curse in quest.playable(1):
                windows.append(quest.prompt)
            quest.choose(quest.decision.options[0].verb, *quest.decision.options[0].args)

    quest.put(quest.lasting("class", term("quicker", 1)))
    quest.load_dice(2, 1, 6, 6, 6)
    for action in [("walk", EAST), ("search",), ("deal", 0), ("walk", EAST2)]:
        watch("ask.steps")
        quest.choose(*action)
    watch(None)
    assert windows == [
        "ask.turn_starts",
        *["ask.turn_goes_on"] * 3,
        *["ask.interfere", "ask.meddle", "ask.run"],
        "ask.turn_goes_on",
        "ask.turn_ends",
    ]


@pytest.mark.rule("Q33", "M28")
def test_a_cancelling_card_is_played_right_after_the_card_that_it_answers(quest):
    quest.set_levels(5)
    ward = quest.give(quest.trick(term("answer", to="curse"), "cancel"))
    assert ward not in quest.playable(0)
    quest.cast(quest.curse(term("lose_levels", 1)), 0, seat=1)
    quest.play(ward)
    quest.no_answers()
    assert quest.levels[0] == 5


@pytest.mark.rule("Q6")
@pytest.mark.parametrize("mishap", ["spawn", term("bruise", 1)])
def test_a_long_walk_is_given_up_after_a_fight_or_a_wound_on_the_way(quest, mishap):
    quest.rooms(EAST)
    quest.set_levels(9)
    quest.lurk(EAST2, 15)
    quest.walk(EAST2)
    quest.load_dice(3)
    quest.cast(quest.curse(mishap), at=0, seat=1)
    quest.skip_to("ask.steps")
    assert (quest.cells[0], quest.steps()) == (EAST, 2)


@pytest.mark.rule("Q28")
def test_a_player_whom_the_loss_kills_is_not_told_to_run(quest):
    quest.set_health(1)
    quest.fight(20)
    quest.finish()
    assert quest.told("death", "seat") == [0] and not quest.told("lost", "seat")
