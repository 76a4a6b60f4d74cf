"""PNG and JPEG files, as far as they can be known without decoding them."""

from __future__ import annotations

import struct
from hashlib import sha256

from qtgame.games.packs import PICTURE

PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # the JPEG segments that give the size
_MOST_SEGMENTS = 200
_NOTES = (b"zTXt", b"iTXt", b"tEXt")


def picture_id(data: bytes) -> str:
    return PICTURE + sha256(data).hexdigest()[:20]


def image_size(start: bytes) -> tuple[int, int] | None:
    """The width and height, from a file's first bytes. None if they are not those of a PNG or a JPEG."""
    try:
        if start.startswith(PNG) and start[12:16] == b"IHDR":
            width, height = struct.unpack_from(">II", start, 16)
            return width, height
        place = len(_JPEG)
        for _ in range(_MOST_SEGMENTS if start.startswith(_JPEG) else 0):
            mark, kind, length = struct.unpack_from(">BBH", start, place)
            if mark != 0xFF or kind < 0xC0 or 0xD0 <= kind <= 0xDA:  # these have no length, or come too late
                break
            if kind in _FRAMES:
                height, width = struct.unpack_from(">HH", start, place + 5)
                return width, height
            place += 1 if kind == 0xFF else 2 + length
    except struct.error:
        pass
    return None


def without_notes(png: bytes) -> bytes:
    """A decoder unpacks a PNG's text, of which a small file can hold gigabytes."""
    kept, place = bytearray(PNG), len(PNG)
    while place < len(png):
        end = place + 12 + int.from_bytes(png[place : place + 4])
        if png[place + 4 : place + 8] not in _NOTES:
            kept += png[place:end]
        if not png[place + 4 : place + 8].isalpha():
            break
        place = end
    return bytes(kept)
