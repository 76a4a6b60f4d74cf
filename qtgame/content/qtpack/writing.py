"""A pack into its file. Equal packs give the same bytes, on any system and at any time."""

from __future__ import annotations

import base64
import json
import zipfile
from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any

from qtgame.content.images import PNG
from qtgame.content.qtpack import layout
from qtgame.content.qtpack.faults import BadPack
from qtgame.content.qtpack.reading import read_qtpack
from qtgame.effects.terms import DO, IF, WHEN
from qtgame.engine.words import ENGLISH, Phrase
from qtgame.games.packs import PICTURE, Pack, Picture
from qtgame.system.files import replacing
from qtgame.system.work import Work, part_of

_FIRST = {key: rank for rank, key in enumerate(("op", WHEN, IF, DO))}  # the other keys follow the alphabet
_UNIX, _READABLE = 3, 0o100644
_WRITING = 0.4  # of the work; the rest is reading it back
_encode = json.JSONEncoder(ensure_ascii=False).encode


@cache
def _usual(model: type) -> dict[str, object]:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory() for each in fields(model)
    }


def _plain(value: Any) -> Any:
    """As JSON, with keys in a fixed order, and without the fields that are as usual."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(value[key]) for key in sorted(value, key=lambda key: (_FIRST.get(key, len(_FIRST)), key))}
    if is_dataclass(value):
        own = vars(value)
        return {name: _plain(own[name]) for name, usual in _usual(value.__class__).items() if own[name] != usual}
    return value


def _entry(part: object, margin: str) -> str:
    """A line for each field, and for each ability, piece or event."""
    lines = []
    for name, value in _plain(part).items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rows = ",\n".join(f"{margin}    {_encode(each)}" for each in value)
            lines.append(f'{margin}  "{name}": [\n{rows}\n{margin}  ]')
        else:
            lines.append(f'{margin}  "{name}": {_encode(value)}')
    return f"{margin}{{\n" + ",\n".join(lines) + f"\n{margin}}}"


def _credits(pack: Pack) -> str:
    """In one language, so that the file is the same whoever exports it."""
    lines = [
        " ".join(filter(None, (ENGLISH.pick(dict(sorted(pack.name.items()))) or pack.id, pack.version))),
        "A pack for Tabletop Workshop.",
        "",
        f"Author: {pack.author or 'not stated'}",
        f"Licence: {pack.licence or 'not stated'}",
        "",
        "Icons are named, not included. They are from game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0.",
    ]
    if pack.pictures:
        lines += ["", "Pictures, as supplied by the author:"]
        lines += [f"  {_file(each)}: {ENGLISH.pick(dict(sorted(each.name.items())))}" for each in pack.pictures]
    return "\n".join(lines) + "\n"


def _file(picture: Picture) -> str:
    is_png = picture.data.startswith(base64.b64encode(PNG[:6]).decode())
    digits = "".join(filter(str.isalnum, picture.id.removeprefix(PICTURE)))
    return f"pictures/{digits}.{'png' if is_png else 'jpg'}"


def _bytes(picture: Picture) -> bytes:
    try:
        return base64.b64decode(picture.data)
    except ValueError:
        return b""  # which the reading back will name


def _utf8(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _members(pack: Pack) -> Iterator[tuple[str, bytes] | None]:
    """None is yielded for each entry, as a measure of the work."""
    yield layout.MANIFEST, _utf8(_entry(layout.manifest_of(pack), "") + "\n")
    for section in layout.ENTRIES:
        texts = []
        for part in getattr(pack, section):
            if isinstance(part, Picture):
                yield _file(part), _bytes(part)
                part = layout.PictureFile(part.id, part.name, _file(part))
            texts.append(_utf8(_entry(part, "  ")))
            yield None
        if texts:
            yield layout.file_of(section), b"[\n" + b",\n".join(texts) + b"\n]\n"
    yield layout.CREDITS, _utf8(_credits(pack))


def write_zip(pack: Pack, path: Path) -> Work[None]:
    """Not compressed: builds of zlib differ in their bytes, and pictures, which are most of a pack, don't shrink."""
    done, whole = 0, sum(len(getattr(pack, section)) for section in layout.ENTRIES)
    with zipfile.ZipFile(path, "w") as zipped:
        for member in _members(pack):
            if member is None:
                done += 1
                yield done / whole
            else:
                info = zipfile.ZipInfo(member[0])  # dated 1980
                info.create_system, info.external_attr = _UNIX, _READABLE << 16
                zipped.writestr(info, member[1])


def write_qtpack(pack: Pack, path: Path) -> Work[None]:
    """It is read back first, so that nobody is sent a file that they can't open."""
    with replacing(path) as draft:
        yield from part_of(write_zip(pack, draft), 0, _WRITING)
        try:
            yield from part_of(read_qtpack(draft), _WRITING, 1)
        except BadPack as error:
            phrase = Phrase("The pack “{name}” is not exported, since nobody could import it.")
            raise BadPack(phrase, name=pack.id, faults=error.blanks["faults"]) from error
