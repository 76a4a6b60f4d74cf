"""A pack past each limit, and the words that refuse it."""

import json
import struct
import zipfile

from qtgame.content import limits
from qtgame.content.images import picture_id
from tests.content.qtpack.zips import members, png, written, zipped
from tests.content.tiny import TINY

_CARD = (
    '{"id": "c%d", "kind": "unit", "name": {"en": "Ram", "ru": "Баран 🐏"}, "icon": "goat", "copies": %d, "figures": '
    + json.dumps(TINY.cards[0].figures)
    + "}"
)


def cards(count, copies=1, last=""):
    return {"cards.json": f"[{','.join([_CARD % (number, copies) for number in range(count)] + [last] * bool(last))}]"}


def art(data):
    return {"pictures.json": [{"id": picture_id(data), "name": {}, "file": "a.png"}], "a.png": data}


def claiming(size, name, files=None):
    """Only the zip's list says so: making the real thing would take seconds."""

    def make(path):
        with zipfile.ZipFile(zipped(members(written(TINY, path)) | (files or {}), path), "a") as archive:
            archive.writestr("note", "")
            archive.getinfo(name).file_size = size

    return make


def having(files):
    return lambda path: zipped(members(written(TINY, path)) | files(), path)


def crowded(path):
    """A list of a million files."""
    listing = (b"PK\1\2" + bytes(24) + b"\1" + bytes(17) + b"a") * 1_000_000
    path.write_bytes(listing + struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 9, 9, len(listing), 0, 0))


OVERSIZED = {
    "more than 50000 cards": having(lambda: cards(limits.MOST_CARDS + 1)),
    "more than 1000 copies": having(lambda: cards(3, last=_CARD % (9, 10**9))),
    "copies in all": having(lambda: cards(201, 1000)),
    "more than 500 MB": claiming(limits.MOST_UNPACKED, "note"),
    "JSON is larger than 64 MB": claiming(limits.MOST_JSON, "cards.json"),
    "larger than 100 MB": claiming(limits.MOST_PICTURE_BYTES + 1, "a.png", art(png())),
    "file is damaged": claiming(2, "cards.json", {"cards.json": b"[]" + bytes(20_000_000)}),
    "50 megapixels": having(lambda: art(png(7072, 7072))),
    "20000 pixels": having(lambda: art(png(20_001, 1))),
    "nested more than 32": having(lambda: {"cards.json": "[" * 34 + "]" * 34}),
    "line 1: It is nested": having(lambda: {"cards.json": "[" * 1_000_000}),
    "3000000 values": having(lambda: {"cards.json": f"[{('[' + '{},' * 1000 + '0],') * 3000}0]"}),
    "60000 values": having(lambda: {"cards.json": f'[{{"figures": [{"0," * 900_000}0]}}]'}),
    "more faults than these": having(lambda: {"cards.json": [{}] * 1000}),
    "values are wrong": having(lambda: {"cards.json": [{"figures": dict.fromkeys(range(59_000), 0.5)}]}),
    "entry is longer": having(lambda: {"cards.json": f"[[{'[],' * 5_000_000}0]]"}),
    "longer than 2000000": having(lambda: {"cards.json": f'["😀{"a" * 20_000_000}"]'}),
    "text is longer": having(lambda: {"cards.json": [{"name": {"en": "a" * (limits.LONGEST_TEXT + 1)}}]}),
    "50 abilities": having(lambda: {"cards.json": [{"abilities": [{}] * 51}]}),
    "more than 500 entries": having(lambda: {"scenarios.json": [{}] * 501}),
    "too many files": crowded,
}
