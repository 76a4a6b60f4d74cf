"""The cells of what Missions, villages and rooms have beyond a plain card."""

from __future__ import annotations

import re
from typing import Any

from qtgame.content.sheets.cells import Expected, read_text
from qtgame.content.sheets.shorthand import Finder, quoted, unquoted
from qtgame.games.packs import Marked
from qtgame.system.language import tr

_PLACED, _LISTED = ("marked", "fixed"), ("laid", "roads")
_ITEM = re.compile(r'(?:"(?:[^"]|"")*"|[^;,\n])+')
_CELL = re.compile(r"[a-z][0-9]{1,2}", re.IGNORECASE)


def write_further(key: str, value: Any) -> str:
    if key in _PLACED:
        return "; ".join(" ".join([quoted(each.element), *each.cells]) for each in value)
    return "; ".join(map(quoted, value)) if key in _LISTED else str(value)


def read_further(key: str, cell: str, find: Finder) -> Any:
    text = read_text(cell)
    items = [item for each in _ITEM.findall(text) if (item := each.strip())]
    if key in _PLACED:
        return [_placed(item, find) for item in items]
    if key in _LISTED:
        return [find(unquoted(item), ()) for item in items]
    if key == "tint" and not re.fullmatch(r"(#[0-9a-fA-F]{6})?", text):
        raise Expected(tr("a colour, such as “#5c5a2e”"))
    return text.upper().replace(" ", "") if key == "arrows" else text


def _placed(item: str, find: Finder) -> Marked:
    words, cells = item.split(" "), list[str]()
    while words[1:] and (not words[-1] or _CELL.fullmatch(words[-1])):
        cells[:0] = words.pop().lower().split()
    return Marked(find(unquoted(" ".join(words)), ()), cells)
