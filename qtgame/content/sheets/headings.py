"""Which field a column holds, by its heading."""

from __future__ import annotations

import re
from collections import defaultdict
from enum import IntEnum
from typing import NamedTuple

from qtgame.content.sheets.cells import cleaned, is_numeric
from qtgame.content.sheets.fields import PREVIEW, TEXTS, readable_fields
from qtgame.content.sheets.grid import letter_of
from qtgame.content.sheets.words import Lexicon, in_every_language, language_of, plain, synonyms
from qtgame.games.declaration import Game
from qtgame.system.language import LANGUAGES

_UNUSED = "unused"
_BRACKETS = re.compile(r"(.*?)[(\[](.*)[)\]]\W*", re.DOTALL)
_LONGEST = 60
_SHORTEST_GUESS = 3
_NEVER_GUESSED = ("copies", "id")  # “Number” may be either
_TEXT_KEYS = [each.key for each in TEXTS]


class Sureness(IntEnum):
    UNKNOWN = 0
    GUESSED = 1  # misspelt or cut short
    LOOSE = 2
    SURE = 3
    TOLD = 4


class Column(NamedTuple):
    place: int
    title: str  # its heading, or its letter if that is blank or repeated
    key: str  # of its field; empty if it isn't used
    sureness: Sureness


class Headings:
    def __init__(self, game: Game, told: dict[str, str]) -> None:
        self._told = {_folded(title): key for title, key in told.items()}
        self.matched: set[str] = set()
        fields = readable_fields(game)
        labels = {key: in_every_language(each.label) for key, each in fields.items()}
        for figure in (figure for kind in game.kinds.values() for figure in kind.figures):
            labels[figure.field.name] += in_every_language(figure.label)
        usual, loose = ({k: words for k, words in synonyms(t).items() if k in fields} for t in ("headings", "loose"))
        unused = {_UNUSED: [*synonyms("other")[_UNUSED], PREVIEW.key, *in_every_language(PREVIEW.label)]}
        self._sure = Lexicon({key: [key] for key in fields}, labels, usual, unused)
        kinds = [word for name, kind in game.kinds.items() for word in (name, *in_every_language(kind.label))]
        self._loose = Lexicon(loose, {"name": kinds})

    def unmatched(self, told: dict[str, str]) -> list[str]:
        return [title for title in told if _folded(title) not in self.matched]

    def field_of(self, heading: str, guessing: bool = True) -> tuple[str, Sureness]:
        if heading.endswith(("#", "№")):
            return "", Sureness.SURE
        forms = _forms(heading, self._sure) if len(heading) <= _LONGEST and not is_numeric(heading) else []
        ways = [(self._sure.known, Sureness.SURE), (self._loose.known, Sureness.LOOSE)]
        if guessing and len(plain(heading)) >= _SHORTEST_GUESS:
            ways += [(self._sure.shortened, Sureness.GUESSED), (self._sure.misspelt, Sureness.GUESSED)]
        for way, sureness in ways:
            for words, code in forms:
                if (key := way(words)) and (not code or key in (*_TEXT_KEYS, "abilities", _UNUSED)):
                    if key in _NEVER_GUESSED and sureness == Sureness.GUESSED:
                        continue
                    if key == "abilities" and code:  # rules in a language are prose
                        key = "table_rule"
                    return ("" if key == _UNUSED else f"{key}_{code}" if code else key), sureness
        return "", Sureness.UNKNOWN

    def recognised(self, cells: list[str], guessing: bool) -> list[str]:
        """The keys that a row would give as headings."""
        filled = filter(None, map(cleaned, cells))
        keys = [self._told.get(_folded(cell)) or self.field_of(cell, guessing)[0] for cell in filled]
        return [key for key in keys if key]

    def columns(self, cells: list[str], width: int) -> list[Column]:
        """Two may be left with one field, if neither is the surer."""
        headings = [*map(cleaned, cells), *[""] * (width - len(cells))]
        times: dict[str, int] = defaultdict(int)
        for heading in headings:
            times[_folded(heading)] += 1
        columns = []
        for place, heading in enumerate(headings):
            letter = letter_of(place)
            title = heading if heading and times[_folded(heading)] == 1 else letter
            names = [_folded(title), *([] if letter.casefold() in times else [letter.casefold()])]
            if told := next((name for name in names if name in self._told), None):
                self.matched.add(told)
                columns.append(Column(place, title, self._told[told], Sureness.TOLD))
            else:
                columns.append(Column(place, title, *self.field_of(heading)))
        return _by_language(_surest(columns))


def _folded(heading: str) -> str:
    return " ".join(heading.casefold().split())


def _forms(heading: str, fields: Lexicon) -> list[tuple[str, str]]:
    """Ways to read it, each with the language that it names. “Speed (move)” is no plain “Speed”."""
    words = plain(heading)
    forms = [(words, "")]
    if numbered := re.fullmatch(r"(.+?) ?[1-9]", words):
        forms += [(numbered[1], "")] if fields.known(numbered[1]) == "abilities" else []
    for code, marks in synonyms("languages").items():
        forms += [(words.removesuffix(f" {mark}"), code) for mark in marks if words.endswith(f" {mark}")]
        forms += [(words.removeprefix(f"{mark} "), code) for mark in marks if words.startswith(f"{mark} ")]
    if found := _BRACKETS.fullmatch(heading):
        outer, inner = found.groups()
        forms.append((f"{inner} {outer}", ""))
        if fields.known(inner) in (None, _UNUSED, fields.known(outer)):
            forms.append((outer, ""))
    return forms


def _surest(columns: list[Column]) -> list[Column]:
    best: dict[str, Sureness] = {}
    for column in columns:
        best[column.key] = max(best.get(column.key, column.sureness), column.sureness)
    return [each if each.sureness == best[each.key] else each._replace(key="") for each in columns]


def _by_language(columns: list[Column]) -> list[Column]:
    """“Name” beside “Название”, or beside “name_ru”, is the English one."""
    for key in _TEXT_KEYS:
        plain_ones = [each for each in columns if each.key == key]
        free = [code for code in LANGUAGES if all(each.key != f"{key}_{code}" for each in columns)]
        for column in plain_ones:
            if len(plain_ones) > 1 or len(free) < len(LANGUAGES):
                code = free[0] if len(free) == 1 else language_of(column.title)
                columns[column.place] = column._replace(key=f"{key}_{code}")
    return _surest(columns)
