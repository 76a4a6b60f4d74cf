"""CSV and its relatives: bytes to text, and text to cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from qtgame.content.sheets.grid import Book, Budget, Tab
from qtgame.content.sheets.words import names_cards
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase

# Those that spreadsheets save English and Russian in, by codec. With more to choose from, short files are misjudged.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "mac-roman": "Mac Roman",
    "mac-cyrillic": "Mac Cyrillic",
    "cp850": "DOS 850",
    "cp866": "DOS 866",
    "koi8-r": "KOI8-R",
}
_SEPARATORS = ",;\t|"
_SAMPLE = 20_000
_NOT_TEXT = Phrase("it is not a CSV, TSV, XLSX or ODS file")


def read_delimited(data: bytes, encoding: str) -> Book:
    guess = "" if encoding else _guess_encoding(data)
    try:
        text = data.decode(encoding or guess).removeprefix("\ufeff")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadFile(Phrase("line {line} is not in {name}"), line=line, name=encoding or guess) from error
    except (LookupError, ValueError) as error:
        raise BadFile(Phrase("there is no encoding “{name}”"), name=encoding) from error
    told = re.match(r'"?sep=(.)"?[^\w\r\n]*(?:\r\n?|\n)', text, re.IGNORECASE)
    text = text[told.end() :] if told else text
    separator = told[1] if told else max(_SEPARATORS, key=lambda each: _likelihood(text[:_SAMPLE], each))
    return Book([split_text(text, separator)], "" if guess.startswith("utf") else guess)


def _guess_encoding(data: bytes) -> str:
    if not (wide := b"\0" in data[:_SAMPLE]):
        with suppress(UnicodeError):
            data.decode("utf-8")
            return "utf-8"
    import chardet

    # English would outvote a few Russian names, so those go alone. A lone accent needs the words around it.
    russian = b" ".join(word[0] for word in islice(re.finditer(rb"[\x80-\xff]{3,}", data), 2000))
    start = len(data) - len(data.lstrip(bytes(range(0x80))))
    sample = data[:_SAMPLE] if wide else russian or data[max(0, start - 1000) : start + _SAMPLE]
    found = chardet.detect(sample, include_encodings=[*ENCODINGS, "utf-8-sig", "utf-32"], compat_names=False)
    if found["encoding"] is None:
        raise BadFile(_NOT_TEXT)
    # The two differ in their capitals, which a short file has too few of to judge by.
    return (
        "cp1251"
        if found["encoding"] == "mac-cyrillic" and not re.search(rb"[\x80-\x9f]", sample)
        else found["encoding"]
    )


def _likelihood(text: str, separator: str) -> tuple[bool, int, int]:
    """The right separator sets a heading of names apart, and gives most rows one width."""
    rows = [cells for cells in islice(_rows(text, separator, Budget()), 200) if cells[1:]]
    widths = Counter(map(len, rows))
    count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return any(names_cards(cell) for cells in rows[:30] for cell in cells), count, width


def split_text(text: str, separator: str) -> Tab:
    budget = Budget()
    return Tab("", budget.lines(_rows(text, separator, budget)))


def _rows(text: str, separator: str, budget: Budget) -> Iterator[list[str]]:
    """Not by the csv module: a spreadsheet leaves a cell such as `"Big" Ben` unquoted, and csv would eat the marks."""
    mark = re.escape(separator)
    bare_row = re.compile(r'([^"\r\n]{0,2000}+)(?:\r\n?|\n|\Z)')
    cell = re.compile(rf'(?: *+"([^"]*+(?:""[^"]*+)*+)" *+|([^{mark}\r\n]*+))(?:({mark})|\r\n?|\n|\Z)')
    place = 0
    while place < len(text):
        if found := bare_row.match(text, place):
            cells, place = found[1].split(separator), found.end()
            budget.spend(len(cells))
        else:
            cells = []
            for found in cell.finditer(text, place):
                cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
                budget.spend(1)
                if not found[3]:
                    place = found.end()
                    break
        yield cells
