"""Sets of cells as the bits of a number, with which a bot can try many moves cheaply."""

from __future__ import annotations

from typing import Final

from qtgame.games.duel.board import ADJACENT, CELLS, DEPTH, WIDTH, advance

EVERYWHERE: Final = (1 << CELLS) - 1
_LEFT_EDGE: Final = sum([1 << cell for cell in range(0, CELLS, WIDTH)])
_NOT_LEFT: Final = EVERYWHERE ^ _LEFT_EDGE
_NOT_RIGHT: Final = EVERYWHERE ^ (_LEFT_EDGE << (WIDTH - 1))

AROUND: Final = [sum([1 << other for other in ADJACENT[cell]]) for cell in range(CELLS)]
FAR_ROW: Final = [sum([1 << cell for cell in range(CELLS) if advance(cell, seat) == DEPTH - 1]) for seat in (0, 1)]


def beside(cells: int) -> int:
    """The cells next to any of these."""
    return ((cells & _NOT_RIGHT) << 1 | (cells & _NOT_LEFT) >> 1 | cells << WIDTH | cells >> WIDTH) & EVERYWHERE


def walk(cell: int, steps: int, free: int) -> int:
    """D13: where a unit can end its move, its own cell included."""
    reached = 1 << cell
    for _ in range(min(steps, CELLS)):
        reached |= beside(reached) & free
    return reached


def cells_of(cells: int) -> list[int]:
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


def share_out(wishes: list[int]) -> list[int]:
    """Give each wish a different one of its cells, or 0 if none is left. Earlier wishes are served first."""
    given = [0] * len(wishes)
    for index in range(len(wishes)):
        _serve(index, wishes, given, set())
    return given


def _serve(index: int, wishes: list[int], given: list[int], tried: set[int]) -> bool:
    """Take a cell that nobody has, or else one whose holder can be served elsewhere."""
    spare = wishes[index] & ~sum(given)
    if spare:
        given[index] = spare & -spare
        return True
    tried.add(index)
    for holder, cell in enumerate(given):
        if cell & wishes[index] and holder not in tried and _serve(holder, wishes, given, tried):
            given[index] = cell
            return True
    return False
