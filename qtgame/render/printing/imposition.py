"""Where on which page each piece goes. All measures are millimetres."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QRectF

from qtgame.render.printing.pieces import INCH, Piece, Size

# A PDF's page is a whole number of points, and backs must be mirrored about the middle of that.
PAPERS: dict[str, tuple[int, int]] = {"a4": (595, 842), "letter": (612, 792)}
MARGIN = 7  # from the paper's edge to the nearest cut: few printers reach further


def paper_size(paper: str) -> Size:
    width, height = PAPERS[paper]
    return width * INCH / 72, height * INCH / 72


class Grid(NamedTuple):
    """As many pieces of a size as fit, centred. The page is always upright, so it always turns on its long edge."""

    paper: Size
    piece: Size
    bleed: float

    def _count(self, axis: int) -> int:
        return int((self.paper[axis] - 2 * MARGIN + 2 * self.bleed) // (self.piece[axis] + 2 * self.bleed))

    def _start(self, axis: int, index: int) -> float:
        step = self.piece[axis] + 2 * self.bleed
        return (self.paper[axis] - self._count(axis) * step) / 2 + index * step + self.bleed

    def capacity(self) -> int:
        return self._count(0) * self._count(1)

    def place(self, slot: int, mirrored: bool = False) -> QRectF:
        row, column = divmod(slot, self._count(0))
        column = self._count(0) - 1 - column if mirrored else column
        return QRectF(self._start(0, column), self._start(1, row), *self.piece)


class Page(NamedTuple):
    """Each piece comes with whether its back is shown. A `reverse` page is the other side of the one before."""

    grid: Grid
    sides: list[tuple[Piece, bool]]
    sheet: int
    reverse: bool = False


def impose(pieces: list[Piece], paper: str, bleed: float, duplex: bool) -> list[Page]:
    """On one side only, plain backs are left out, and a second face follows its first, to be glued to it."""
    by_size: dict[Size, list[tuple[Piece, bool]]] = {}
    for piece in pieces:
        glued = not duplex and not piece.back_name and piece.back != piece.front
        by_size.setdefault(piece.size, []).extend([(piece, False), (piece, True)][: 1 + glued] * piece.copies)
    pages: list[Page] = []
    for size, sides in by_size.items():
        grid = Grid(paper_size(paper), size, bleed)
        for start in range(0, len(sides), grid.capacity()):
            front = Page(grid, sides[start : start + grid.capacity()], pages[-1].sheet + 1 if pages else 1)
            pages.append(front)
            if duplex:
                pages.append(front._replace(sides=[(piece, True) for piece, _ in front.sides], reverse=True))
    return pages
