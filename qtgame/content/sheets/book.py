"""Reads a spreadsheet file of any kind, which it tells by its content."""

from __future__ import annotations

from pathlib import Path

from qtgame.content.limits import MEGABYTE
from qtgame.content.sheets.delimited import read_delimited
from qtgame.content.sheets.grid import MOST_TEXT, Book
from qtgame.content.sheets.workbook import read_workbook
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.system.files import cause_of
from qtgame.system.work import Work

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_book(path: Path, encoding: str = "") -> Work[Book]:
    try:
        book = yield from _read(path, encoding)
        if not any(tab.lines for tab in book.tabs):
            raise BadFile(Phrase("it is empty"))
    except (OSError, BadFile) as error:
        cause = cause_of(error) if isinstance(error, OSError) else error
        raise BadFile(Phrase("Can't read {path}: {cause}."), path=path, cause=cause) from error
    return book


def _read(path: Path, encoding: str) -> Work[Book]:
    with path.open("rb") as file:
        start = file.peek(len(_ZIP))
        data = b"" if start.startswith((_ZIP, _OLD_OFFICE)) else file.read(MOST_TEXT + 1)
    if start.startswith(_ZIP):
        return (yield from read_workbook(path))
    if start.startswith(_OLD_OFFICE):
        raise BadFile(Phrase("it is an old XLS file, or has a password. Save it as XLSX, with none"))
    if len(data) > MOST_TEXT:
        raise BadFile(Phrase("it is larger than {most} MB"), most=MOST_TEXT // MEGABYTE)
    return read_delimited(data, encoding)
