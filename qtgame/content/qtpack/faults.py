"""What is wrong with a pack file: every fault at once, each with its place."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from qtgame.engine.errors import BadFile, QtgameError
from qtgame.engine.words import Language, Phrase

MOST_FAULTS = 1000
_LONGEST_SHOWN = 400
_TEXT, _NUMBER = Phrase("text in quotes"), Phrase("a whole number")
_OBJECT = Phrase("an object in curly brackets")
_EXPECTED = {  # by the type of Pydantic's error
    "string_type": _TEXT,
    "int_type": _NUMBER,
    "bool_type": Phrase("true or false"),
    "list_type": Phrase("a list in square brackets"),
    "dict_type": _OBJECT,
    "dataclass_type": _OBJECT,
}


def printable(text: str) -> str:
    """A stranger's text as one short line, which can't give a terminal orders."""
    short = text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"
    return "".join(each if each.isprintable() else " " if each.isspace() else ascii(each)[1:-1] for each in short)


class BadPack(BadFile):
    """Its phrase is a heading, and its blank `faults` has the lines under that."""

    def lines(self, language: Language) -> list[str]:
        faults = self.blanks["faults"]
        assert isinstance(faults, list)
        lines = [printable(fault.worded(language)) for fault in faults[:MOST_FAULTS]]
        return lines + [language.say(Phrase("There are more faults than these."))] * (len(faults) > MOST_FAULTS)

    def heading(self, language: Language) -> str:
        return super().worded(language)

    def worded(self, language: Language) -> str:
        lines = self.lines(language)
        return ("\n  " if lines[1:] else " ").join([self.heading(language), *lines])


def unreadable(path: Path, faults: list[QtgameError]) -> BadPack:
    return BadPack(Phrase("The pack {path} can't be opened."), path=path, faults=faults)


def at(place: object, cause: QtgameError) -> BadFile:
    return BadFile(Phrase("{place}: {cause}"), place=place, cause=cause)


def in_entry(file: str, line: int, data: object, cause: QtgameError) -> BadFile:
    name = data.get("id") if isinstance(data, dict) else None
    if isinstance(name, str) and name:
        phrase = Phrase("{file}, line {line}, “{name}”: {cause}")
        return BadFile(phrase, file=file, line=line, name=name[:100], cause=cause)
    return BadFile(Phrase("{file}, line {line}: {cause}"), file=file, line=line, cause=cause)


def shape_faults(error: ValidationError) -> Iterator[BadFile]:
    """Pydantic's findings, in words that can be translated."""
    if error.error_count() > MOST_FAULTS:  # listing them would take hundreds of megabytes
        yield BadFile(Phrase("Too many of its values are wrong to list them."))
        return
    for each in error.errors(include_url=False):
        path, expected = each["loc"], _EXPECTED.get(each["type"])
        if path[-3:-2] in (("figures",), ("options",)) and path[-1] in ("int", "str"):  # it tells of each type
            if path[-1] == "str":
                continue
            path, expected = path[:-1], Phrase("a whole number, or text in quotes")
        name, value = ".".join(map(str, path)), json.dumps(each["input"], ensure_ascii=False)[:60]
        if each["type"] == "missing":
            yield BadFile(Phrase("“{name}” is missing."), name=name)
        elif each["type"] == "unexpected_keyword_argument":
            yield BadFile(Phrase("Unknown field “{name}”."), name=name)
        elif expected is None:
            yield at(name, BadFile(Phrase("{value} can't stand here."), value=value))
        else:
            cause = BadFile(Phrase("Expected {expected}, not {value}."), expected=expected, value=value)
            yield at(name, cause) if name else cause
