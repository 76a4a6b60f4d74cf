import math

import pytest
from PySide6.QtCore import Qt

from qtgame.play.tables.wuxia.state_map import SITES
from tests.editor import card_work as work

FAR_REEDS, LAST_BEND, WILDS = (12, 16), (86, 84), (50, 2)


@pytest.fixture
def state(designer):
    work.start(designer, "wuxia", "villages")
    return designer.find("map")


def place(village):
    return village.figures["x"], village.figures["y"]


def test_a_village_is_dragged_about_the_map_and_one_undo_takes_it_back(designer, state):
    designer.drag(state, state.point(FAR_REEDS), state, state.point(WILDS))
    (village,) = designer.stored().villages
    assert village.id == "far-reeds" and math.dist(place(village), WILDS) < 1.5
    designer.press("undo")
    assert designer.stored().villages == []


def test_a_drop_on_another_village_or_a_monastery_builds_a_road_or_takes_it_up(designer, state):
    designer.drag(state, state.point(LAST_BEND), state, state.point(FAR_REEDS))
    assert [(each.id, place(each), each.roads) for each in designer.stored().villages] == [
        ("last-bend", LAST_BEND, ["far-reeds"])
    ]
    designer.drag(state, state.point(FAR_REEDS), state, state.point(LAST_BEND))
    assert [each.roads for each in designer.stored().villages] == [[]]

    site = next(iter(SITES))
    for expected in (site, "none"):
        designer.drag(state, state.point(LAST_BEND), state, state.point(SITES[site]))
        assert designer.stored().villages[0].figures["site"] == expected


def test_a_double_click_founds_a_village_and_copies_hide_neither_it_nor_each_other(designer, state):
    designer.double_click(state, state.point(WILDS))
    designer.type("name-en", "Newtown")
    (village,) = designer.stored().villages
    assert math.dist(place(village), WILDS) < 1.5

    designer.press("duplicate")
    work.select(designer, "Newtown", "Newtown (copy)")
    designer.press("duplicate")
    assert len({place(each) for each in designer.stored().villages}) == 4


def test_a_tile_gets_its_other_face_and_each_face_its_own_arrows(designer):
    work.start(designer, "quest", "rooms")
    work.make(designer, "Pantry", "room")
    work.point_arrows(designer, "WWEESS")
    designer.press("face1")
    designer.find("face1").setFocus()
    designer.key(Qt.Key.Key_Left)
    front, back = designer.stored().rooms
    assert front.tile == back.tile != "" and (front.arrows, back.arrows) == ("WWEESS", "WESWNS")


def test_delete_on_a_scene_takes_off_the_element_and_not_the_mission(designer):
    work.start(designer, "wuxia", "missions")
    mission = work.make(designer, "Errand")
    scene, middle = work.on_scene(designer, 5, mission.marked[0].cells[0])
    designer.click(scene, middle)
    scene.setFocus()
    designer.key(Qt.Key.Key_Delete)
    assert [each.marked for each in designer.stored().missions] == [[]]
