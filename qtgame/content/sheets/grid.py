"""A spreadsheet as rows of text, and the limits on its size."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase

MOST_ROWS = 100_000  # more than the most cards, since titles and repeated rows count too
MOST_CELLS = 2_000_000
MOST_TEXT = 50_000_000  # bytes of a CSV file
UNSEEN = r"\s\u200b\ufeff"  # for a class of characters
_SEEN = re.compile(f"[^{UNSEEN}]")
TOO_MANY_CELLS = Phrase("it has more than {most} cells, counting the empty ones between those that are filled")


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class Tab(NamedTuple):
    """It has only the lines that hold something. A text file is one tab, with no name."""

    name: str
    lines: list[Line]
    hidden: bool = False


class Book(NamedTuple):
    tabs: list[Tab]
    guessed_encoding: str = ""


class Budget:
    """Counts the rows and cells of all of a file's tabs, and stops the reading as soon as they are too many."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def spend(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS:
            raise BadFile(TOO_MANY_CELLS, most=MOST_CELLS)

    def lines(self, rows: Iterable[list[str]], first: int = 1) -> list[Line]:
        lines = []
        for number, cells in enumerate(rows, first):
            if any(map(_SEEN.search, cells)):
                lines.append(Line(number, cells))
                self._rows += 1
                if self._rows > MOST_ROWS:
                    raise BadFile(Phrase("it has more than {most} rows"), most=MOST_ROWS)
        return lines


def letter_of(index: int) -> str:
    """0 is A, 26 is AA."""
    return (letter_of(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
