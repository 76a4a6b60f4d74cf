"""D2: the board. A cell is a number in the state and a name (a1 to h6) everywhere else. Seat 0 owns rows 1 and 2."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

WIDTH: Final = 8
DEPTH: Final = 6
CELLS: Final = WIDTH * DEPTH
COLUMNS: Final = "abcdefgh"

NAME: Final = tuple(f"{COLUMNS[cell % WIDTH]}{cell // WIDTH + 1}" for cell in range(CELLS))
CELL: Final = {name: cell for cell, name in enumerate(NAME)}


def distance(cell: int, other: int) -> int:
    return abs(cell % WIDTH - other % WIDTH) + abs(cell // WIDTH - other // WIDTH)


def advance(cell: int, seat: int) -> int:
    """How many rows the cell is from the seat's back row: 0 to 5."""
    return cell // WIDTH if seat == 0 else DEPTH - 1 - cell // WIDTH


ADJACENT: Final = tuple(tuple(other for other in range(CELLS) if distance(cell, other) == 1) for cell in range(CELLS))
START_ZONE: Final = tuple(tuple(cell for cell in range(CELLS) if advance(cell, seat) < 2) for seat in (0, 1))


def paths(board: Sequence[object], start: int, steps: int) -> dict[int, int]:
    """D13: each cell within reach over free cells (None on `board`), mapped to the cell before it on a shortest way."""
    came_from: dict[int, int] = {}
    edge = [start]
    for _ in range(steps):
        reached = []
        for cell in edge:
            for other in ADJACENT[cell]:
                if board[other] is None and other != start and other not in came_from:
                    came_from[other] = cell
                    reached.append(other)
        edge = reached
    return came_from


def route(came_from: dict[int, int], goal: int) -> list[str]:
    """The names of the cells on the way, from the start to the goal."""
    cells = [goal]
    while cells[-1] in came_from:
        cells.append(came_from[cells[-1]])
    return [NAME[cell] for cell in reversed(cells)]
