import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.games.quest.dungeon import LOCKED, WALL
from tests.games.quest.table import EAST, EAST2, EAST3, ENTRANCE, NORTH, NORTH_EAST, SOUTH, WEST, always, cell_at, term
from tests.play.munchkin.spots import held
from tests.play.user import LEFT


def costs(user):
    return {key[1]: sprite.face.words for key, sprite in user.table.stage.sprites.items() if key[0] == "cost"}


def drawn(user, name):
    return [key[1:] for key in user.table.stage.sprites if key[0] == name]


def in_sight(user, cell):
    return user.table.stage.uncovered_board().contains(user.table.stage.box(("room", cell)))


def wheel(user, at, notches):
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(user.table.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 120 * notches), *still))


def test_rooms_show_their_cost_and_a_click_walks_the_whole_way_which_undo_takes_back(user, game, sit):
    game.rooms(EAST, EAST2, WEST, NORTH)
    game.link(ENTRANCE, WEST, LOCKED)
    game.link(ENTRANCE, NORTH, WALL)
    game.box()
    sit()
    assert costs(user) == {EAST: "1", EAST2: "2", WEST: "3"}
    user.hover("room", EAST2)
    assert "Click to go: 2 steps." in user.tip() and drawn(user, "way")
    user.then_settle(user.click, "room", EAST2)
    assert (user.view.heroes[0].cell, user.table.stage.sprites["steps",].face.lit) == (EAST2, 1)
    user.then_settle(user.press, "undo")
    assert (user.view.heroes[0].cell, user.view.heroes[0].steps) == (ENTRANCE, 3)


def test_a_new_tile_is_turned_before_it_is_set(user, game, sit):
    game.box(game.face(arrows="N"))
    sit()
    assert user.table.stage.sprites["room", EAST].face.cost == "1 step"
    user.then_settle(user.click, "room", EAST)
    user.click("room", EAST)
    user.press_labelled("Turn it")
    assert user.table.stage.sprites["room", EAST].face.arrows == (2,) * 6
    user.then_settle(user.press_labelled, "Set the tile")
    assert user.view.rooms[1].turn == 2 and len(drawn(user, "monster")) == 1


def test_pointing_at_a_gang_itemises_both_sides_and_gives_the_odds_with_each_possible_helper(user, game, sit):
    forge = game.face(always(term("boosts", 2, keyword="flaming")))
    game.room(EAST, face=forge)
    game.set_levels(5, 6, 9)
    torch = game.wear(3, keyword="flaming")
    goblin, rat = game.lurk(EAST, 4), game.lurk(EAST, 3)
    game.stand(ENTRANCE, EAST2, WEST)
    sit()
    for spot in (("room", EAST), ("monster", game.standee(rat).id)):
        user.hover("gold")
        user.hover(*spot)
        user.wait(lambda: "Gang of 2" in user.tip())
        words = " ".join(user.tip().split())
        assert f"You 10 + 1 die Level 5 {torch} +3 {forge} +2 Gang of 2 7 + 2 dice {goblin} 4 {rat} 3" in words
        assert "Alone 37.5% With help: Fox 99.6%" in words and "Badger" not in words.partition("Alone")[2]
    assert user.match.tips.picture.face.name == rat


def test_a_colour_shows_where_monsters_would_go_and_rooms_the_chance_that_one_walks_in(user, game, sit):
    game.room(EAST, arrows="EENNNS")
    game.stand(EAST2, ENTRANCE, ENTRANCE)
    game.rooms(NORTH_EAST)
    plodder = game.standee(game.lurk(EAST, movement="plodder"))
    sit()
    threats = {key[1]: sprite.face.words for key, sprite in user.table.stage.sprites.items() if key[0] == "threat"}
    assert threats == {EAST2: "33%", NORTH_EAST: "50%"}
    user.hover("colour", 1)
    assert drawn(user, "route") == [(plodder.id, 1)] and f"{plodder.card} walks in on you." in user.tip()
    user.hover("colour", 5)
    assert not drawn(user, "route") and "0 monsters would move" in user.tip()


def test_the_monsters_move_is_animated_through_each_room_of_its_way(user, game, sit):
    for cell, arrows in ((EAST, "E"), (EAST2, "N"), (cell_at(2, -1), "N")):
        game.room(cell, arrows=arrows)
    key = "monster", game.standee(game.lurk(EAST, movement="roamer")).id
    game.skip_to("ask.steps")
    sit()
    game.end_turn()
    stage, rooms = user.table.stage, []
    for tween in user.table.animate(next(event for event in game.events if event.key == "follow")):
        for tenth in range(11):
            tween.step(tenth / 10)
            rooms += [spot[1] for spot in stage.spots_at(stage.box(key).center()) if spot[0] == "room"]
    assert list(dict.fromkeys(rooms)) == [EAST, EAST2, cell_at(2, -1)] and not drawn(user, "trail")


def test_a_drag_pans_without_walking_and_the_wheel_zooms_about_the_pointer(user, game, sit):
    game.rooms(EAST)
    sit()
    stage, view = user.table.stage, user.table.viewport()
    before = stage.box(("room", EAST))
    start = before.center().toPoint()
    QTest.mousePress(view, LEFT, pos=start)
    user.move_mouse(view, start + QPoint(-60, 30))
    QTest.mouseRelease(view, LEFT, pos=start + QPoint(-60, 30))
    moved = stage.box(("room", EAST))
    assert moved == before.translated(-60, 30) and user.table.live and user.view.heroes[0].cell == ENTRANCE
    wheel(user, moved.center(), 2)
    user.wait(lambda: stage.box(("room", EAST)).width() > before.width() * 1.4)
    assert (stage.box(("room", EAST)).center() - moved.center()).manhattanLength() <= 2


def test_a_large_map_follows_the_action_until_it_is_fitted_whole(user, game, sit):
    far = [cell_at(x, 0) for x in range(1, 13)]
    game.rooms(*far)
    game.stand(far[-1])
    home = game.give(game.trick("own_turn", "send_home"))
    sit()
    assert in_sight(user, far[-1]) and not in_sight(user, ENTRANCE)
    user.click(*held(user, home))
    user.then_settle(user.press_labelled, "Play it")
    assert in_sight(user, ENTRANCE) and not in_sight(user, far[-1])
    user.click("zoom", "fit")
    assert all(in_sight(user, cell) for cell in (ENTRANCE, *far))
    user.click("zoom", "in")
    assert not all(in_sight(user, cell) for cell in (ENTRANCE, *far))


def test_the_room_of_a_fight_stays_in_sight_and_rooms_under_its_panel_are_not_pointed_at(user, game, sit):
    game.rooms(SOUTH, *[cell_at(0, -y) for y in range(1, 5)])
    game.fight(9, cell=SOUTH)
    sit()
    stage = user.table.stage
    assert in_sight(user, SOUTH)
    under = stage.box(("room", cell_at(0, 2))).intersected(stage.box(("centre",))).center()
    assert under != QPointF() and not [spot for spot in stage.spots_at(under) if spot[0] == "room"]


def test_a_monster_is_led_by_dropping_the_card_on_it_and_clicking_a_room(user, game, sit):
    game.rooms(EAST, EAST2, EAST3)
    rat = game.standee(game.lurk(EAST))
    bell = game.give(game.trick("on_standee", term("lead", 2)))
    sit()
    user.then_settle(user.drag, held(user, bell), ("monster", rat.id))
    assert user.lit() == {("room", EAST2), ("room", EAST3)}
    user.then_settle(user.click, "room", EAST2)
    assert user.view.monsters[0].cell == EAST2


def test_the_keyboard_alone_walks(user, game, sit):
    game.rooms(EAST)
    game.box()
    sit()
    user.key(Qt.Key.Key_Right)
    user.then_settle(user.key, Qt.Key.Key_Return)
    assert user.view.heroes[0].cell == EAST


@pytest.mark.parametrize("spot", ["room", "monster"])
def test_a_designers_markup_stays_text(user, game, sit, spot):
    game.room(EAST, face=game.face(name="<b>room"))
    rat = game.standee(game.lurk(EAST, name="<i>rat"))
    sit()
    user.hover(spot, EAST if spot == "room" else rat.id)
    assert "<i>rat" in user.tip() and (spot == "monster" or "<b>room" in user.tip())


def test_a_double_click_makes_one_move(user, game, sit):
    game.rooms(EAST)
    sit()
    user.then_settle(user.click, "room", EAST)
    view, at = user.table.viewport(), user.place_of(("room", EAST2))
    for kind, buttons in ((QEvent.Type.MouseButtonDblClick, LEFT), (QEvent.Type.MouseButtonRelease, Qt.NoButton)):
        QApplication.sendEvent(view, QMouseEvent(kind, at, at, LEFT, buttons, Qt.KeyboardModifier.NoModifier))
    assert user.table.live and user.asked == "ask.steps"


def test_zooming_holds_an_animation_and_a_click_that_skips_it_does_nothing_else(user, game, sit):
    game.rooms(EAST)
    sit()
    user.match.animator.pace = 1000
    user.click("room", EAST)
    user.wait(lambda: user.match.animator.running and user.view.heroes[0].cell == EAST)
    wheel(user, user.table.stage.board_window.center(), -1)
    assert user.match.animator.running
    user.match.animator.pace = 0
    user.click("room", EAST2)
    user.settle()
    assert user.table.live and (user.asked, len(user.view.rooms)) == ("ask.steps", 2)


def test_the_arrow_keys_visit_everything_once_though_the_map_pans(user, game, sit):
    game.rooms(*[cell_at(x, y) for x in range(-3, 4) for y in range(-3, 4)])
    game.wear(1, slot="head")
    sit()
    spots, visited = user.table.selection.live_spots(), []
    for _ in spots:
        user.key(Qt.Key.Key_Right)
        visited += user.table.selection.pointed
    assert len(spots) > 24 and sorted(visited) == sorted(spots)


def test_a_monsters_tip_leaves_its_routes_in_sight(user, game, sit):
    game.room(EAST, arrows="EENNSS")
    game.rooms(EAST2, NORTH_EAST, cell_at(1, 1))
    rat = game.standee(game.lurk(EAST, movement="plodder"))
    sit()
    user.hover("monster", rat.id)
    assert user.tip() and len(drawn(user, "route")) == 6
    tip = user.match.tips.geometry().translated(-user.table.pos())
    centres = [user.table.stage.box(("room", cell)).center().toPoint() for cell in (EAST2, NORTH_EAST, cell_at(1, 1))]
    assert not any(map(tip.contains, centres))
