"""A JSON file, an entry at a time. Read whole, a small zip could fill the memory before anything was counted."""

from __future__ import annotations

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from qtgame.content.limits import LARGEST_NUMBER, LONGEST_ENTRY, MEGABYTE, MOST_DEPTH
from qtgame.content.qtpack.archive import Archive
from qtgame.content.qtpack.faults import at, in_entry
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase

TOO_DEEP = Phrase("It is nested more than {most} deep.")
TOO_LARGE = Phrase("A number is larger than {most}.")
_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_WORD = 16  # of JSON outside its strings, such as `false`, which the end of a piece may cut


class Entry(NamedTuple):
    file: str
    line: int
    text: str
    data: Any

    def fault(self, cause: Any) -> BadFile:
        return in_entry(self.file, self.line, self.data, cause)


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        name = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise BadFile(Phrase("“{name}” is given twice."), name=name)
    return fields


_QUICK, _CAREFUL = json.JSONDecoder(), json.JSONDecoder(object_pairs_hook=_unrepeated)


class _Reader:
    """Holds enough of the text ahead for the longest entry."""

    def __init__(self, name: str, file: IO[bytes], careful: bool) -> None:
        self._name, self._file, self._json = name, file, _CAREFUL if careful else _QUICK
        start = file.read(4)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._text, self._at, self._line, self._ended = "", 0, 1, False
        self._add(start)

    def _add(self, data: bytes) -> None:
        self._ended = not data
        try:
            self._text, self._at = self._text[self._at :] + self._decoder.decode(data, self._ended), 0
        except UnicodeError as error:
            raise at(self._name, BadFile(Phrase("It is damaged, or not saved as UTF-8."))) from error

    def _pass(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _next(self) -> str:
        """The next character that isn't a space."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._pass(space.end() if space else self._at)
            if self._ended or len(self._text) - self._at > LONGEST_ENTRY + _LONGEST_WORD:
                return self._text[self._at : self._at + 1]
            self._add(self._file.read(MEGABYTE))

    def takes(self, mark: str) -> bool:
        found = self._next() == mark
        self._at += len(mark) * found
        return found

    def expect(self, mark: str) -> None:
        if not self.takes(mark):
            raise self._broken()

    def fault(self, phrase: Phrase, **blanks: object) -> BadFile:
        return in_entry(self._name, self._line, None, BadFile(phrase, **blanks))

    def _broken(self) -> BadFile:
        near = self._text[self._at : self._at + 30].partition("\n")[0].strip()
        if not near and self._ended and not self._text[self._at :].strip():
            return self.fault(Phrase("The JSON ends too soon."))
        return self.fault(Phrase("The JSON is broken before “{near}”. Check the commas and quotes."), near=near)

    def entry(self) -> Entry:
        self._next()
        too_long = Phrase("An entry is longer than {most} characters.")
        try:
            data, end = self._json.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if error.pos - self._at > LONGEST_ENTRY or (not self._ended and error.msg.startswith("Unterminated")):
                raise self.fault(too_long, most=LONGEST_ENTRY) from error
            self._pass(error.pos)
            raise self._broken() from error
        except RecursionError as error:
            raise self.fault(TOO_DEEP, most=MOST_DEPTH) from error
        except ValueError as error:  # Python's own limit on digits
            raise self.fault(TOO_LARGE, most=LARGEST_NUMBER) from error
        except BadFile as error:
            raise in_entry(self._name, self._line, None, error) from error
        if end - self._at > LONGEST_ENTRY:
            raise self.fault(too_long, most=LONGEST_ENTRY)
        entry = Entry(self._name, self._line, self._text[self._at : end], data)
        self._pass(end)
        return entry


def only_entry(archive: Archive, name: str) -> Entry:
    with archive.open(name) as file:
        reader = _Reader(name, file, True)
        entry = reader.entry()
        reader.expect("")
        return entry


def entries(archive: Archive, name: str, careful: bool) -> Iterator[Entry]:
    """Of a file that is one list. Being `careful`, which is slower, it refuses a key that is given twice."""
    with archive.open(name) as file:
        reader = _Reader(name, file, careful)
        if not reader.takes("["):
            raise reader.fault(Phrase("The file must be a list in square brackets."))
        if not reader.takes("]"):
            yield reader.entry()
            while reader.takes(","):
                yield reader.entry()
            reader.expect("]")
        reader.expect("")
