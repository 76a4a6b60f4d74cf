"""Each invariant can fail: Wuxia is broken in one way at a time, and a random game must name that fault."""

import pytest

from qtgame.games.wuxia import battle, field, gauges
from tests.conformance.checks import Nonconformance, check_random_game
from tests.conformance.invariants import wuxia_limits
from tests.conformance.subjects import prepare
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
