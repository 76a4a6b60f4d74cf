"""What the workbook reader gives as empty cells though they aren't: errors, formulas with no saved result, and the
merged cells of an ODS file. An empty cell can mean 0, so these must be told from it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

_VALUES = (b"</v>", b"</is>", b"</text:p>")
_SIGNS = (b'="e"', b"<f", b":f", b'="error"', b"rows-spanned")  # an error, a formula or a merge


class Unread(NamedTuple):
    cells: dict[tuple[int, int], str]  # by row and column, from 0
    spans: list[tuple[int, int, int]]  # top row, column, bottom row


def scan(archive: ZipFile, most: int) -> tuple[int, bool]:
    """A quick look: about how many values there are, up to just over `most`, and whether any may be unread."""
    count, doubtful = 0, False
    for name in archive.namelist():
        if name == "content.xml" or "worksheets/" in name:
            with archive.open(name) as part:
                tail = b""
                while count <= most and (chunk := part.read(1 << 20)):
                    count += sum(map(chunk.count, _VALUES))
                    text, tail = tail + chunk, chunk[-64:]
                    doubtful = doubtful or any(sign in text for sign in _SIGNS)
    return count, doubtful


def unread_cells(archive: ZipFile) -> dict[str, Unread]:
    """By tab."""
    if "content.xml" in archive.namelist():
        return dict(_in_ods(archive))
    return {name: Unread(dict(_in_xlsx(archive, part)), []) for name, part in _xlsx_parts(archive).items()}


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


def _xlsx_parts(archive: ZipFile) -> dict[str, str]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    sheets = map(_attributes, fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"))
    return {sheet["name"]: parts[sheet["id"]] for sheet in sheets}


def _in_xlsx(archive: ZipFile, part: str) -> Iterator[tuple[tuple[int, int], str]]:
    row = -1
    for _, element in iterparse(archive.open(part)):
        if _local(element.tag) == "row":
            row, column = int(element.get("r", row + 2)) - 1, -1
            space = element.tag.removesuffix("row")
            for cell in element:
                column = _column(cell.get("r", "")) if "r" in cell.attrib else column + 1
                value, formula, kind = cell.findtext(f"{space}v"), cell.findtext(f"{space}f"), cell.get("t")
                if kind == "e":
                    yield (row, column), value or "#N/A"
                elif formula is not None and not value and kind not in ("str", "inlineStr"):
                    yield (row, column), _unsaved(f"={formula}")
            element.clear()


def _unsaved(formula: str) -> str:
    """One that names a cell is marked as an error. Another may be a name, such as “=1+1”."""
    return f"#{formula}" if re.search(r"[A-Z]\$?[0-9]", formula) else formula


def _column(place: str) -> int:
    number = 0
    for letter in place.rstrip("0123456789"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _in_ods(archive: ZipFile) -> Iterator[tuple[str, Unread]]:
    found, row = Unread({}, []), 0
    for _, element in iterparse(archive.open("content.xml")):
        if _local(element.tag) == "table":
            yield _attributes(element).get("name", ""), found
            found, row = Unread({}, []), 0
        elif _local(element.tag) == "table-row":
            rows, column = int(_attributes(element).get("number-rows-repeated", 1)), 0
            for cell in element:
                about = _attributes(cell)
                columns = int(about.get("number-columns-repeated", 1))
                if text := _lost_in_ods(cell, about):
                    found.cells.update({(row + y, column + x): text for y in range(rows) for x in range(columns)})
                if (span := int(about.get("number-rows-spanned", 1))) > 1:
                    found.spans.append((row, column, row + span - 1))
                column += columns
            row += rows
            element.clear()


def _lost_in_ods(cell: Element, about: dict[str, str]) -> str:
    kinds = [value for name, value in cell.attrib.items() if _local(name) == "value-type"]
    if "error" in kinds:
        return "".join(cell.itertext()).strip() or "#N/A"
    return _unsaved(about["formula"].removeprefix("of:")) if "formula" in about and not kinds and not len(cell) else ""
