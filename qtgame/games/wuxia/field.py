"""W22–W24: fighters on the Scene, the flags of their pairs, and who holds what."""

from __future__ import annotations

from qtgame.effects.terms import NOBODY
from qtgame.games.wuxia.designs import DENY, MOST, MissionDesign
from qtgame.games.wuxia.grid import Grid
from qtgame.games.wuxia.state import FREE, OBSTACLE, Scene


def mover(scene: Scene) -> int:
    """W18: whose turn it is. The start moves on by one each round."""
    return scene.seats[(scene.round - 1 + scene.turn) % len(scene.seats)]


def obstacle_cells(scene: Scene) -> list[int]:
    return [cell for cell, what in enumerate(scene.board) if what == OBSTACLE]


def open_elements(scene: Scene) -> list[int]:
    """The cells of those that can be held."""
    return [cell for cell, element in enumerate(scene.elements) if element and scene.board[cell] != OBSTACLE]


def is_open(scene: Scene, cell: int, seat: int) -> bool:
    """A fighter of this seat may come to stand there."""
    flag = scene.flags[cell]
    return scene.board[cell] == FREE and flag in (NOBODY, seat)


def bring_on(grid: Grid, scene: Scene, seat: int, cell: int) -> None:
    army = scene.armies[seat]
    army.reserve -= 1
    army.brought += 1
    army.cells.append(cell)
    scene.board[cell] = seat
    raise_flags(grid, scene)


def shift(grid: Grid, scene: Scene, start: int, goal: int) -> None:
    seat = scene.board[start]
    cells = scene.armies[seat].cells
    cells[cells.index(start)] = goal
    scene.board[start], scene.board[goal] = FREE, seat
    raise_flags(grid, scene)


def knock_out(grid: Grid, scene: Scene, cell: int) -> None:
    scene.armies[scene.board[cell]].cells.remove(cell)
    scene.board[cell] = FREE
    raise_flags(grid, scene)


def raise_flags(grid: Grid, scene: Scene) -> None:
    """W22. An earlier flag stays; of two that would go up at once, that of the mover, or the next after them."""
    board, before, count = scene.board, scene.flags, len(scene.seats)
    flags = [NOBODY] * len(board)
    for offset in range(count):
        seat = scene.seats[(scene.round - 1 + scene.turn + offset) % count]
        for cell in scene.armies[seat].cells:
            for between, end in grid.across[cell]:
                if (
                    board[end] == seat
                    and board[between] == FREE
                    and (flags[between] == NOBODY or before[between] == seat)
                ):
                    flags[between] = seat
    scene.flags = flags


def last_side(scene: Scene) -> int:
    """W23: the only side with fighters left, if there is just one."""
    found = NOBODY
    for seat in scene.seats:
        army = scene.armies[seat]
        if army.reserve or army.cells:
            if found != NOBODY:
                return NOBODY
            found = seat
    return found


def holder(scene: Scene, cell: int) -> int:
    """Of the open Element on this cell, were the battle to end now."""
    if scene.round and last_side(scene) != NOBODY:
        return last_side(scene)
    return scene.board[cell] if scene.board[cell] != FREE else scene.flags[cell]


def objective_met(design: MissionDesign, scene: Scene) -> bool:
    owner = scene.seats[0]
    holders = [holder(scene, cell) for cell in scene.marked]
    best_rival = max([holders.count(seat) for seat in scene.seats[1:]], default=0)
    if design.objective == DENY:
        return best_rival == 0
    return holders.count(owner) > best_rival if design.objective == MOST else holders.count(owner) >= design.need
