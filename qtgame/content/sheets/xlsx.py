"""The exported workbook: the cards with drop-downs, and a tab of the words that abilities are written in."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

import xlsxwriter

from qtgame.content.sheets.cells import kept_as_text
from qtgame.content.sheets.fields import KIND
from qtgame.content.sheets.shorthand import spaced, written
from qtgame.content.sheets.writing import HELP_TAB, Cell
from qtgame.content.term_labels import term_label
from qtgame.effects.terms import DO, IF, WHEN, Number, Param, Pick, Slot
from qtgame.games.declaration import Game
from qtgame.system.language import language, say, tr
from qtgame.system.work import Work

_WIDEST = 50
_SPARE_ROWS = 500


def as_workbook(game: Game, rows: list[list[Cell]]) -> Work[bytes]:
    data = io.BytesIO()
    book = xlsxwriter.Workbook(data, {"in_memory": True})
    bold, text = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "@"})
    literal = book.add_format({"num_format": "@", "quote_prefix": True})  # still text after it is edited
    tab = book.add_worksheet(tr("Cards", context="title"))
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            if isinstance(cell, int):
                tab.write_number(down, across, cell)
            elif cell:
                style = bold if down == 0 else literal if cell[0] in "=+-@'" else text
                _write_text(tab, down, across, kept_as_text(cell), style)
        yield 0.5 + down / len(rows) / 2
    for across, key in enumerate(rows[0]):
        tab.set_column(across, across, min(_WIDEST, 3 + max(len(str(row[across])) for row in rows[:200])))
        if choices := _choices(game, str(key)):
            rule = {"validate": "list", "source": choices, "error_type": "warning"}
            tab.data_validation(1, across, len(rows) + _SPARE_ROWS, across, rule)
    tab.freeze_panes(1, 3)
    tab.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    words = book.add_worksheet(say(HELP_TAB))
    for down, line in enumerate(_help(game)):
        for across, cell in enumerate(line):
            words.write_string(down, across, cell, None if down else bold)
    words.autofit(600)
    words.freeze_panes(1, 0)
    book.close()
    return data.getvalue()


def _write_text(tab: Any, down: int, across: int, cell: str, style: object) -> None:
    """XlsxWriter takes a string in “<r>” tags for its own markup, unless it comes in parts."""
    if cell.startswith("<r>") and cell.endswith("</r>"):
        tab.write_rich_string(down, across, cell[:1], cell[1:2], cell[2:], style)
    else:
        tab.write_string(down, across, cell, style)


def _choices(game: Game, key: str) -> list[str]:
    if key == KIND.key:
        return list(game.kinds)
    fields = [figure.field for kind in game.kinds.values() for figure in kind.figures]
    picks = [each for each in fields if each.name == key and isinstance(each, Pick)]
    return list(dict.fromkeys(choice for pick in picks for choice in pick.choices))


def _blank(blank: Param) -> str:
    if isinstance(blank, Number):
        return f"{blank.low}…{blank.high}"
    if isinstance(blank, Pick):
        return "|".join(map(spaced, blank.choices))
    return blank.role.upper() if isinstance(blank, Slot) else "CARD"


def _help(game: Game) -> Iterator[list[str]]:
    yield ["WHEN: if IF and IF, DO, DO; WHEN: DO", tr("Write"), tr("Meaning"), tr("Kinds of card")]
    terms = (term for kind in game.kinds.values() for role in (IF, DO) for term in kind.vocabulary.of(role).values())
    slots = {blank.role for term in terms for blank in term.params if isinstance(blank, Slot)}
    for role in (WHEN, IF, DO, *sorted(slots)):
        users: dict[tuple[str, str], list[str]] = {}
        for name, kind in game.kinds.items():
            for term in kind.vocabulary.of(role).values():
                users.setdefault((written(term, _blank), term_label(game, term, language())), []).append(name)
        yield from ([role.upper(), words, meaning, ", ".join(kinds)] for (words, meaning), kinds in users.items())
