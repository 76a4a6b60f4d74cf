import pytest

from tests.games.wuxia.table import Table

pytestmark = pytest.mark.rule("W17")

INNER = {f"{column}{row}" for column in "bcd" for row in (2, 3, 4)}
SOUTH, NORTH = ({f"{column}{row}" for column in "bcdef"} for row in (1, 7))
WEST, EAST = ({f"{column}{row}" for row in range(2, 7)} for column in "ag")


@pytest.mark.rule("W19")
@pytest.mark.parametrize(
    "edges",
    [
        {2: SOUTH, 3: NORTH},
        {2: SOUTH, 1: NORTH},
        {2: SOUTH, 0: WEST, 1: NORTH},
        {2: SOUTH, 3: WEST, 0: NORTH, 1: EAST},
    ],
)
def test_the_owner_has_the_south_edge_a_lone_rival_the_north_and_more_go_clockwise(edges):
    wuxia = Table(4)
    wuxia.battle(2, rivals=list(edges)[1:])
    for seat, cells in edges.items():
        assert (wuxia.decision.seat, wuxia.offers("enter")) == (seat, cells)
        wuxia.decline()


@pytest.mark.parametrize(("players", "cells"), [(2, ("b3", "d3")), (4, ("c4", "f5"))])
def test_the_mission_fixes_the_cells_of_its_objective(players, cells):
    layout = dict(zip(cells, ("well", "shrine"), strict=True))
    for seed in range(4):
        wuxia = Table(players, seed)
        wuxia.activate(marked=layout)
        assert (wuxia.scene.elements, wuxia.scene.marked) == (layout, cells)


def test_on_the_scene_with_no_centre_a_lot_turns_the_whole_layout():
    layouts = set()
    for seed in range(16):
        wuxia = Table(3, seed)
        wuxia.activate(marked={"c3": "well", "c2": "shrine"})
        cells = {element: cell for cell, element in wuxia.scene.elements.items()}
        layouts.add((cells["well"], cells["shrine"]))
        assert set(wuxia.scene.marked) == set(cells.values())
    assert layouts == {("c3", "c2"), ("c4", "b4"), ("d4", "d5"), ("d3", "e3")}


def test_those_who_fight_lay_the_other_elements_in_turn_and_in_the_listed_order():
    wuxia = Table(4)
    wuxia.battle(2, rivals=[0], laid=["rock", "shrine", "bridge"])
    for seat, element, cell in ((2, "rock", "b2"), (0, "shrine", "f6"), (2, "bridge", "c5")):
        assert (wuxia.asked, wuxia.decision.prompt.args["card"]) == ((seat, "ask.lay"), element)
        wuxia.choose("lay", cell)
    assert wuxia.scene.elements == {"d4": "well", "b2": "rock", "f6": "shrine", "c5": "bridge"}
    assert wuxia.asked == (2, "ask.act")


@pytest.mark.rule("W13")
def test_elements_are_laid_on_inner_cells_with_no_fighter_and_no_element(wuxia):
    wuxia.activate(laid=["shrine", "rock"])
    wuxia.choose("field", 1)
    wuxia.choose("station", "b2")
    wuxia.choose("send")
    assert wuxia.offers("lay") == INNER - {"c3", "b2"}
    wuxia.choose("lay", "d4")
    assert wuxia.offers("lay") == INNER - {"c3", "b2", "d4"}


def test_a_fighter_can_stand_on_an_open_element_but_not_on_an_obstacle(wuxia):
    wuxia.battle(laid=["rock"])
    wuxia.choose("lay", "b2")
    wuxia.place("c2")
    assert {goal for _, goal in wuxia.offers("step")} == {"c1", "c3", "d2"}


def test_an_obstacle_may_not_close_the_last_way_to_an_element(wuxia):
    wuxia.battle(laid=["rock"] * 4)
    for cell in ("c2", "b3", "d3"):
        wuxia.choose("lay", cell)
    assert wuxia.offers("lay") == {"b2", "d2", "b4", "d4"}


def test_an_element_may_not_be_laid_where_obstacles_already_shut_it_in(wuxia):
    wuxia.battle(marked={"b2": "well"}, laid=["rock"] * 4 + ["shrine"])
    for cell in ("c2", "b3", "d3", "c4"):
        wuxia.choose("lay", cell)
    assert wuxia.offers("lay") == {"d2", "b4", "d4"}


def test_an_element_with_no_cell_to_go_on_is_left_out(wuxia):
    wuxia.battle(marked=dict.fromkeys(["b2", "d2", "b4", "d4"], "well"), laid=["rock"] * 4 + ["shrine", "rock"])
    for cell in ("c2", "b3", "d3", "c4"):
        wuxia.choose("lay", cell)
    assert (wuxia.decision.prompt.args["card"], wuxia.offers("lay")) == ("rock", {"c3"})
    wuxia.choose("lay", "c3")
    assert wuxia.prompt == "ask.act"
    assert "shrine" not in wuxia.scene.elements.values()
