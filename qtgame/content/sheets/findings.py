"""What an import has to say: faults, which stop it, and notes on all that it guessed or left out."""

from __future__ import annotations

from typing import Any, NamedTuple

from qtgame.content.sheets.cells import shown
from qtgame.system.language import tr

_MOST_LISTED = 6


class Place(NamedTuple):
    tab: str  # empty if the file has one tab
    row: int

    def __str__(self) -> str:
        return f"{shown(self.tab)}!{self.row}" if self.tab else str(self.row)


class Flaw(NamedTuple):
    """A fault of a cell, or of the whole table if it has no row."""

    message: str
    tab: str = ""
    row: int = 0
    column: str = ""
    value: str = ""
    expected: str = ""


def in_short(words: list[str]) -> str:
    rest = len(words) - _MOST_LISTED
    first = ", ".join(words[:_MOST_LISTED])
    return f"{first} {tr('and {count} more', count=rest)}" if rest > 0 else first


def in_quotes(cells: list[str]) -> str:
    return in_short([tr("“{words}”", words=shown(cell)) for cell in cells])


class Findings:
    def __init__(self) -> None:
        self._flaws: dict[Flaw, None] = {}
        self._notes: dict[str, list[Place]] = {}

    def refuse(self, message: str) -> None:
        self._flaws[Flaw(message)] = None

    def refuse_cell(self, place: Place, column: str, value: str, expected: str) -> None:
        blanks: dict[str, Any] = {"row": place, "column": shown(column), "expected": expected}
        if value:
            message = tr("Row {row}, {column}: “{value}”. Expected: {expected}.", value=shown(value), **blanks)
        else:
            message = tr("Row {row}, {column}: empty. Expected: {expected}.", **blanks)
        self._flaws[Flaw(message, *place, column, value, expected)] = None

    def note(self, text: str, place: Place | None = None) -> None:
        """The same note on many rows is said once."""
        self._notes.setdefault(text, []).extend([] if place is None else [place])

    @property
    def flaws(self) -> list[Flaw]:
        return sorted(self._flaws, key=lambda flaw: (flaw.tab, flaw.row))

    @property
    def notes(self) -> list[str]:
        return [_with_rows(text, places) for text, places in self._notes.items()]


def _with_rows(text: str, places: list[Place]) -> str:
    rows = list(dict.fromkeys(map(str, places)))
    if len(rows) > 1:
        return tr("Rows {rows}: {note}", rows=in_short(rows), note=text)
    return tr("Row {row}: {note}", row=rows[0], note=text) if rows else text
