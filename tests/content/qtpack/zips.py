"""Pack files, as the app writes them and as people change them."""

import base64
import json
import struct
import zipfile
import zlib
from dataclasses import replace

import pytest

from qtgame.content.images import PNG, picture_id
from qtgame.content.qtpack.faults import BadPack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.content.qtpack.writing import write_zip
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Picture
from qtgame.system.work import finish
from tests.content.tiny import TINY


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width=2, height=2, extra=b""):
    """A black one. Only its first rows are there if it is very large."""
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    rows = bytes(min(height * (1 + (width + 7) // 8), 8_000_000))
    return PNG + head + extra + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def picture(data):
    return Picture(picture_id(data), {"en": "Night"}, base64.b64encode(data).decode())


def with_art(pack, data):
    art = picture(data)
    return replace(pack, pictures=[art], cards=[replace(pack.cards[0], icon=art.id), *pack.cards[1:]])


PAINTED = with_art(TINY, png())


def written(pack, path):
    """Whether or not it could be imported."""
    finish(write_zip(pack, path))
    return path


def members(path):
    with zipfile.ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def documents(path):
    return {name: json.loads(data) for name, data in members(path).items() if name.endswith(".json")}


def zipped(files, path, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data if isinstance(data, bytes | str) else json.dumps(data, indent=1))
    return path


def edited(pack, path, change):
    """`change` is given the files, those of JSON parsed."""
    files = members(written(pack, path)) | documents(path)
    change(files)
    return zipped(files, path)


def read(path):
    return finish(read_qtpack(path)).pack


def faults(path):
    with pytest.raises(BadPack) as refusal:
        read(path)
    assert str(path) in str(refusal.value)
    return refusal.value.lines(ENGLISH)


_ODD = {
    str: ["", " ", "moon", "random", "@x", "<b>x</b>", "{0}", "a:b", "1,1", "-1", "²", "99,99", "picture:0", "Ж" * 900],
    int: [-1, 0, 1, 2, 7, 99, 1000, 10**9, -(10**9), 10**20],
    bool: [True, False],
}


def spoil(files, chance):
    """Loses, doubles or swaps a value at any depth, mostly for one of its type. Returns its file and its entry."""
    name = chance.choice([each for each in files if each.endswith(".json") and files[each]])
    entry = files[name] if isinstance(files[name], dict) else chance.choice(files[name])
    spots, queue = [], [entry]
    for holder in queue:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            spots.append((holder, key))
            queue += [holder[key]] * isinstance(holder[key], dict | list)
    holder, key = chance.choice(spots)
    old, luck = holder[key], chance.random()
    alike = [each[other] for each, other in spots if type(each[other]) is type(old)]
    if luck < 0.15:
        del holder[key]
    elif luck < 0.22:
        holder[key] = chance.choice([None, 1.5, "moon", 3, True, [], {}, [[]], {"op": "moon"}])
    elif isinstance(old, list) and luck < 0.7:
        holder[key] = json.loads(json.dumps(old * chance.choice([0, 2, 9])))
    else:
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, _ODD.get(type(old), [type(old)()])]))))
    return name, entry
