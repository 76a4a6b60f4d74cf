"""Changes to a Mission's three lists of Elements."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from editor.document.values import GONE, value_at, with_value
from qtgame.games.packs import Marked, Mission
from qtgame.games.wuxia.designs import MOST_FIXED, MOST_LAID, MOST_MARKED
from qtgame.games.wuxia.grid import GRIDS, OFF, SIZES

MARKED, FIXED, LAID = "marked", "fixed", "laid"
_MOST = {MARKED: MOST_MARKED, FIXED: MOST_FIXED, LAID: MOST_LAID}


class Spot(NamedTuple):
    """A place in one of the lists."""

    role: str
    number: int


def is_full(mission: Mission, role: str) -> bool:
    return len(getattr(mission, role)) >= _MOST[role]


def spots_of(mission: Mission) -> list[Spot]:
    return [Spot(role, number) for role in _MOST for number in range(len(getattr(mission, role)))]


def element_at(mission: Mission, spot: Spot) -> str:
    return str(value_at(mission, spot if spot.role == LAID else (*spot, "element")))


def spots_on(mission: Mission, size: int) -> dict[int, Spot]:
    """By cell."""
    names = {
        spot: value_at(mission, (*spot, "cells", SIZES.index(size))) for spot in spots_of(mission) if spot.role != LAID
    }
    return {GRIDS[size].cells[name]: spot for spot, name in names.items() if name in GRIDS[size].cells}


def _nearest_free(mission: Mission, size: int, across: float, up: float) -> str:
    """To a point given in shares of the Scene's side. Empty if no inner cell is free."""
    grid, taken = GRIDS[size], spots_on(mission, size)

    def distance(cell: int) -> float:
        return (cell % size - across * (size - 1)) ** 2 + (cell // size - up * (size - 1)) ** 2

    free = [cell for cell in grid.inner if cell not in taken]
    return grid.names[min(free, key=distance)] if free else ""


def added(mission: Mission, role: str, element: str, size: int = SIZES[0], cell: int = OFF) -> Mission:
    """On that cell, or in the middle, and at the like place on the other sizes."""
    if role == LAID:
        return replace(mission, laid=[*mission.laid, element])
    across, up = (0.5, 0.5) if cell == OFF else (cell % size / (size - 1), cell // size / (size - 1))
    return _appended(mission, role, Marked(element, [_nearest_free(mission, each, across, up) for each in SIZES]))


def _appended(mission: Mission, role: str, placed: Marked) -> Mission:
    changed: Mission = with_value(mission, (role,), [*getattr(mission, role), placed])
    return changed


def removed(mission: Mission, spot: Spot) -> Mission:
    changed: Mission = with_value(mission, spot, GONE)
    return changed


def swapped(mission: Mission, spot: Spot, element: str) -> Mission:
    changed: Mission = with_value(mission, spot if spot.role == LAID else (*spot, "element"), element)
    return changed


def recast(mission: Mission, spot: Spot, role: str) -> Mission:
    if LAID in (spot.role, role):
        return added(removed(mission, spot), role, element_at(mission, spot))
    return _appended(removed(mission, spot), role, value_at(mission, spot))


def moved(mission: Mission, spot: Spot, size: int, cell: int) -> Mission:
    """An Element that is on that cell takes this one's."""
    index, other = SIZES.index(size), spots_on(mission, size).get(cell)
    cells = [*value_at(mission, (*spot, "cells")), *[""] * len(SIZES)][: len(SIZES)]
    if other is not None:
        mission = with_value(mission, (*other, "cells", index), cells[index])
    cells[index] = GRIDS[size].names[cell]
    changed: Mission = with_value(mission, (*spot, "cells"), cells)
    return changed
