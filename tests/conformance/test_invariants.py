"""Each invariant can fail: a game is broken in one way at a time, and that fault must be named."""

from dataclasses import replace

import pytest

from qtgame.games.adventurer.state import Foe
from qtgame.games.quest import building
from qtgame.games.quest.dungeon import ENTRANCE, Room
from qtgame.games.wuxia import battle, field, gauges
from tests.conformance.checks import Nonconformance, check_random_game
from tests.conformance.invariants import INVARIANTS, wuxia_limits
from tests.conformance.subjects import prepare
from tests.games.quest.table import EAST, EAST2, EAST3, WEST
from tests.games.quest.table import Table as QuestTable
from tests.games.wuxia.table import Table


def no_limits(player, gauge, amount):
    return amount


def knock_out_leaves_a_ghost(grid, scene, cell):
    scene.armies[scene.board[cell]].cells.remove(cell)


def reserve_never_runs_out(grid, scene, seat, cell):
    field.bring_on(grid, scene, seat, cell)
    scene.armies[seat].reserve += 1


def flags_stay_up(grid, scene, start, goal):
    flags = scene.flags
    field.shift(grid, scene, start, goal)
    scene.flags = flags


@pytest.mark.parametrize(
    ("module", "name", "broken", "fault"),
    [
        (gauges, "within_limits", no_limits, r"W1: seat \d has"),
        (battle, "knock_out", knock_out_leaves_a_ghost, "the board and the armies disagree"),
        (battle, "bring_on", reserve_never_runs_out, "fields fighters that it doesn't have"),
        (battle, "shift", flags_stay_up, "has no pair"),
    ],
)
@pytest.mark.patches_rules
def test_broken_rules_are_found(monkeypatch, module, name, broken, fault):
    monkeypatch.setattr(module, name, broken)
    with pytest.raises(Nonconformance, match=fault):
        for seed in range(10):
            check_random_game(*prepare("wuxia", 2), seed)


def faults(wuxia):
    return list(wuxia_limits(wuxia.rules, wuxia.state))


@pytest.mark.rule("W1")
@pytest.mark.parametrize(
    ("field", "least", "most"),
    [("chi", 0, 15), ("supplies", 0, 15), ("glory", 0, 30), ("dan", 0, 7), ("fighters", 1, 9)],
)
def test_each_limit_is_watched_at_both_ends(field, least, most):
    wuxia = Table()
    found = []
    for value in (least - 1, least, most, most + 1):
        wuxia.set(1, **{field: value})
        found.append(len(faults(wuxia)))
    assert found == [1, 0, 0, 1]


@pytest.mark.rule("W1", "W32")
def test_only_the_deciding_battle_excuses_chi_past_its_limit():
    ordinary, deciding = Table(), Table()
    ordinary.battle()
    deciding.skip_to("ask.action")
    deciding.empty_decks()
    deciding.skip_to("ask.act")
    for wuxia in (ordinary, deciding):
        wuxia.set(chi=20)
    assert (faults(ordinary), faults(deciding)) == (["W1: seat 0 has 20 chi"], [])


def remap(quest, **changes):
    quest.state.dungeon = replace(quest.dungeon, **changes)


def seal(quest):
    quest.rooms(*[cell for link in quest.dungeon.links if ENTRANCE in link.cells for cell in link.cells])
    for link in quest.dungeon.outer_links():
        quest.link(*link.cells, "wall")


def move_monster(quest, cell):
    quest.state.put(replace(quest.standee("idler"), cell=cell))


# Each spoils a position in which seat 0 fights in the east, and a second monster idles beyond.
SPOILS = {
    "two rooms share a cell": lambda quest: remap(quest, rooms=(*quest.dungeon.rooms, Room(EAST, quest.face()))),
    "not one for each side": lambda quest: remap(quest, links=quest.dungeon.links[:-1]),
    "one for each side of each room": lambda quest: remap(quest, rooms=quest.dungeon.rooms[:-1]),
    "the Entrance has changed": lambda quest: quest.link(ENTRANCE, WEST, "locked"),
    "Q3: the Entrance": lambda quest: quest.room(ENTRANCE),
    "a room is cut off": lambda quest: quest.link(EAST, EAST2, "wall"),
    "the dungeon is sealed": seal,
    "a tile is in two places": lambda quest: quest.room(EAST3, face="room-0"),
    "owes gold": lambda quest: quest.litter(EAST, gold=-1),
    "alive at 5 health": lambda quest: quest.set_health(5),
    "alive at 0 health": lambda quest: setattr(quest.heroes[1], "health", 0),
    "at Level 11": lambda quest: quest.set_levels(11),
    "at Level 0": lambda quest: quest.set_levels(0),
    "at Level 10": lambda quest: (quest.set_levels(1, 10), quest.set_health(4, 0)),
    "seat 0 owes gold": lambda quest: quest.set_gold(-1),
    "seat 1 is in no room": lambda quest: setattr(quest.heroes[1], "cell", WEST),
    "seat 1 is dead, and has something": lambda quest: quest.set_health(4, 0),
    "when everyone is dead": lambda quest: quest.set_health(0, 0, 0),
    "won without beating the Boss": lambda quest: quest.adventure.finish((0,), "level"),
    "idler is in the Entrance": lambda quest: move_monster(quest, ENTRANCE),
    "or in no room": lambda quest: move_monster(quest, WEST),
    "the player whose turn it is": lambda quest: setattr(quest.state, "active", 1),
    "a fighter is not in the room": lambda quest: setattr(quest.state.fight, "helper", 1),
    "the Boss is not fought one to one": lambda quest: setattr(quest.state.fight, "foes", (Foe(1, "idler", 1, True),)),
    "not the room's gang": lambda quest: move_monster(quest, EAST),
}


@pytest.mark.parametrize("fault", SPOILS)
def test_each_fault_of_a_dungeon_is_named(fault):
    def found():
        return "; ".join(each for check in INVARIANTS["quest"] for each in check(quest.rules, quest.state))

    quest = QuestTable()
    quest.fight(5)
    quest.lurk(EAST2, name="idler")
    assert found() == ""
    SPOILS[fault](quest)
    assert fault in found()


@pytest.mark.patches_rules
def test_a_random_game_finds_a_dungeon_whose_tiles_stay_in_the_box(monkeypatch):
    def with_tile(dungeon, room, tiles, kinds, dice, real=building._with_tile):
        return real(dungeon, room, dungeon.tiles, kinds, dice)

    monkeypatch.setattr(building, "_with_tile", with_tile)
    with pytest.raises(Nonconformance, match="a tile is in two places"):
        check_random_game(*prepare("quest", 2, (("rounds", 4),)), 0)
