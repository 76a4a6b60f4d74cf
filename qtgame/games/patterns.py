"""A pattern of cells around a piece, written as a picture: `.x./x.x/.o.` is three cells ahead of the piece `o`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase

REACH: Final = 2  # so that every pattern fits the 5×5 diagram on a card

Offsets = tuple[tuple[int, int], ...]  # (to the right, ahead)


class Pattern(NamedTuple):
    """A figure that is a pattern."""

    name: str


def read_pattern(name: str, value: object) -> Offsets:
    rows = value.split("/") if isinstance(value, str) else []
    marks = [(mark, x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    pieces = [(x, y) for mark, x, y in marks if mark == "o"]
    if len(pieces) != 1 or len({len(row) for row in rows}) != 1 or any(mark not in "ox." for mark, _, _ in marks):
        raise BadSetup(
            Phrase("“{name}” must be equal rows of “x” and “.” with one “o”, joined by “/”, not “{value}”."),
            name=name,
            value=value,
        )
    left, top = pieces[0]
    offsets = tuple([(x - left, top - y) for mark, x, y in marks if mark == "x"])
    if any(max(abs(right), abs(ahead)) > REACH for right, ahead in offsets):
        raise BadSetup(Phrase("“{name}” may reach no further than {reach} cells."), name=name, reach=REACH)
    return offsets


def write_pattern(offsets: Iterable[tuple[int, int]]) -> str:
    """The smallest picture of these cells."""
    marks = dict.fromkeys(offsets, "x") | {(0, 0): "o"}
    across, along = [right for right, _ in marks], [ahead for _, ahead in marks]
    columns, rows = range(min(across), max(across) + 1), range(max(along), min(along) - 1, -1)
    return "/".join(["".join([marks.get((right, ahead), ".") for right in columns]) for ahead in rows])


def turned(offsets: Offsets, quarters: int) -> Offsets:
    """Clockwise."""
    for _ in range(quarters % 4):
        offsets = tuple([(ahead, -right) for right, ahead in offsets])
    return offsets
