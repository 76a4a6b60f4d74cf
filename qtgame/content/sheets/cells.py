"""One cell: text that stays text, and numbers as people write them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal

from qtgame.content.limits import LONGEST_TEXT
from qtgame.content.sheets.grid import UNSEEN
from qtgame.content.sheets.words import plain, synonyms
from qtgame.effects.terms import Number
from qtgame.system.language import tr

_ERROR = r"#(?:N/A|Н/Д|[A-ZА-Я/0]{3,10}[!?]|DATE [-0-9:., a-z]+)$|Err:\d+$|Ошибка:\d+$|#=.*"
_ERRORS = re.compile(_ERROR)
_RISKY = re.compile(rf"'*(?:\s*[=+\-@]|[\t\r]|[–—]$|{_ERROR})")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")  # and half characters, which UTF-7 can spell
_EDGES = re.compile(rf"\A[{UNSEEN}]+|(?<![{UNSEEN}])[{UNSEEN}]+\Z")
_DECIMAL = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{0,15})?(?:e[+-]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"([1-9][0-9]{0,2})[., ']([0-9]{3})(?:[.,]0{1,2})?")
_WITH_UNIT = re.compile(r"([^\W\d_]*|[×$])\s*([+-]?)\s?([0-9][0-9., ']*?(?:e[+-]?[0-9]+)?)\s*([^\W\d_]*\.?\$?|×)")
_MOST_SHOWN = 60


class Expected(Exception):
    """A cell is not what its column needs. The message says what that is."""


def guarded(text: str) -> str:
    """A spreadsheet would run “=1+1” as a formula, so it goes behind an apostrophe."""
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def kept_as_text(text: str) -> str:
    """For a cell that is typed as text: only what would not read back as itself is guarded."""
    return guarded(text) if text.startswith("'") or _ERRORS.match(text) or is_dash(text) else text


def cleaned(text: str) -> str:
    """Without what can't be seen: spaces at its ends, the kind of line break, and how accents are stored."""
    if text.isascii() and "\r" not in text:
        return text.strip()
    return _EDGES.sub("", unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")))


def is_dash(cell: str) -> bool:
    return cell in ("-", "–", "—")


def is_numeric(cell: str) -> bool:
    return _DECIMAL.fullmatch(cell.strip().lstrip("+-")) is not None


def shown(cell: str) -> str:
    """Short, on one line, and safe for a terminal."""
    short = cell if len(cell) <= _MOST_SHOWN else f"{cell[: _MOST_SHOWN - 1]}…"
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], short.replace("\n", " ⏎ "))


def read_text(cell: str) -> str:
    if _ERRORS.match(cell):
        raise Expected(tr("text, not a date or a formula with no result"))
    if _CONTROL.search(cell) or "\ufffd" in cell:
        raise Expected(tr("text with no control or damaged characters"))
    if len(cell) > LONGEST_TEXT:
        raise Expected(tr("up to {most} characters", most=LONGEST_TEXT))
    return unguarded(cell)


def read_number(cell: str, wanted: Number, neighbours: Callable[[], list[str]]) -> int:
    """`neighbours` gives the column's cells, whose style tells whether “1,000” is one or a thousand."""
    readings = _readings(cell, wanted)
    if len(readings) > 1:
        others = [(each, _readings(each, wanted)) for each in neighbours()]
        decimal = {bool(re.search(r"[.,]0+$", each)) for each, found in others if len(found) == 1}
        if len(decimal) != 1:
            raise Expected(tr("{one} or {other}, written with no mark", one=readings[0], other=readings[1]))
        return readings[0] if True in decimal else readings[1]
    if not readings:
        expected = tr("a whole number from {low} to {high}", low=wanted.low, high=wanted.high)
        unsaved = tr("{expected}; a formula needs its result, which a spreadsheet program saves", expected=expected)
        raise Expected(unsaved if cell.startswith(("=", "#=")) else expected)
    return readings[0]


def _readings(cell: str, wanted: Number) -> list[int]:
    """Those that are whole and in range: as a decimal, then as thousands."""
    text = unicodedata.normalize("NFKC", unguarded(cell[:40])).casefold().replace("−", "-")
    found = _WITH_UNIT.fullmatch(text)
    if found is None or len(cell) > 40 or not all(_is_unit(word, wanted.name) for word in (found[1], found[4])):
        return []
    sign, digits = -1 if found[2] == "-" else 1, found[3]
    values = [Decimal(digits.replace(",", "."))] if _DECIMAL.fullmatch(digits) else []
    values += [Decimal(grouped[1] + grouped[2])] if (grouped := _THOUSANDS.fullmatch(digits)) else []
    return [sign * int(each) for each in values if each == int(each) and wanted.low <= sign * each <= wanted.high]


def _is_unit(word: str, field: str) -> bool:
    known = ["", field, *synonyms("units").get(field, []), *synonyms("headings").get(field, [])]
    return plain(word) in known
