"""The base packs' scenarios are what the editor stores when they are made in it, from blank."""

import pytest
from PySide6.QtCore import Qt

from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from tests.editor import scenario_work as work
from tests.sampling import only

SHIPPED = {
    each.id: (pack.game, each)
    for pack in map(read_pack, sorted(BASE_PACKS.glob("*.json")))
    for each in pack.scenarios
    if not each.grade and not each.tutorial
}


def tell_the_story(designer, scenario):
    for field in ("name", "introduction"):
        for code, text in getattr(scenario, field).items():
            designer.type(f"{field}-{code}", text)
    designer.press("icon")
    designer.type("icon-search", scenario.icon)
    designer.press("use")
    designer.type("id", scenario.id)
    designer.click(designer.find("id"), designer.find("id").rect().center())
    designer.key(Qt.Key.Key_Return)
    for goal in scenario.goals:
        work.add_goal(designer, goal)
    designer.type("rounds", scenario.rounds)
    designer.choose("outlast", scenario.outlast)


def seat_the_players(designer, scenario):
    designer.press("tab-seats")
    designer.choose("seats", len(scenario.seats))
    designer.choose("starter", scenario.starter)
    for seat, role in enumerate(scenario.seats):
        designer.choose(f"seat{seat}", role.kind)
        for name, value in role.figures.items():
            designer.fill(f"{name}{seat}", value)
    for name, value in scenario.figures.items():
        designer.fill(name, value)
    for name, value in scenario.options.items():
        designer.choose(f"option-{name}", value)
    if scenario.seed is not None:
        designer.type("seed", scenario.seed)


@pytest.mark.parametrize("name", only(list(SHIPPED)[::2], SHIPPED))
def test_a_shipped_scenario_can_be_made_from_blank(designer, name):
    game, shipped = SHIPPED[name]
    work.start(designer, game)
    tell_the_story(designer, shipped)
    seat_the_players(designer, shipped)
    designer.press("tab-events")
    for event in shipped.events:
        work.add_event(designer, event)
    designer.press("tab-table")
    for number, piece in enumerate(shipped.pieces):
        work.lay(designer, piece)
        assert designer.thing.pieces[number:] == [piece]

    assert designer.stored().scenarios == [shipped]
    assert designer.problems() == []
