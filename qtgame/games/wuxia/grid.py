"""W2, W17: the Scene's cells. Row 1 is the edge of the Mission's owner, and edges are counted clockwise from it."""

from __future__ import annotations

from typing import Final

SIZES: Final = (5, 6, 7)  # for two, three and four players
OFF: Final = -1
EDGES: Final = 4


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        cells = range(size * size)
        self.names = [f"{'abcdefg'[cell % size]}{cell // size + 1}" for cell in cells]
        self.cells = {name: cell for cell, name in enumerate(self.names)}
        around = [[self.shifted(cell, x, y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0))] for cell in cells]
        self.beside = [[other for other in others if other != OFF] for others in around]
        self.inner = [cell for cell in cells if len(self.beside[cell]) == 4]
        self.edges = [[self.turned(cell, edge) for cell in range(1, size - 1)] for edge in range(EDGES)]
        # For pairs, each looked for from one end only: the cell between, and the other end.
        ends = [(self.shifted(cell, 2, 0), self.shifted(cell, 0, 2)) for cell in cells]
        self.across = [[((cell + end) // 2, end) for end in ends[cell] if end != OFF] for cell in cells]
        self.apart = [[abs(a % size - b % size) + abs(a // size - b // size) for b in cells] for a in cells]

    def shifted(self, cell: int, right: int, up: int) -> int:
        x, y = cell % self.size + right, cell // self.size + up
        return y * self.size + x if 0 <= x < self.size and 0 <= y < self.size else OFF

    def turned(self, cell: int, quarters: int) -> int:
        """Where the cell goes when the Scene is turned clockwise."""
        for _ in range(quarters % EDGES):
            cell = (self.size - 1 - cell % self.size) * self.size + cell // self.size
        return cell

    def beyond(self, start: int, cell: int, distance: int) -> int:
        """That far past `cell`, straight or diagonally away from `start`."""
        right, up = cell % self.size - start % self.size, cell // self.size - start // self.size
        return self.shifted(cell, _sign(right) * distance, _sign(up) * distance)

    def steps_from(self, starts: list[int], blocked: list[int]) -> list[int]:
        """To each cell, going round those that are blocked; OFF where there is no way."""
        steps = [OFF] * len(self.names)
        for cell in starts:
            steps[cell] = 0
        queue = starts.copy()
        for cell in queue:
            for other in self.beside[cell]:
                if steps[other] == OFF and other not in blocked:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps


def _sign(value: int) -> int:
    return 1 if value > 0 else -1 if value < 0 else 0


GRIDS: Final = {size: Grid(size) for size in SIZES}
