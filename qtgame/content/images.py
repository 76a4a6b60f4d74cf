"""PNG and JPEG files, as far as they can be known without decoding them."""

from __future__ import annotations

import struct
import zlib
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


def is_whole(data: bytes) -> bool:
    """False for a file that is cut off, and for a PNG whose pixels fail their checksums."""
    return _is_whole_png(data) if data.startswith(PNG) else data.startswith(_JPEG) and _is_whole_jpeg(data)


def _is_whole_png(data: bytes) -> bool:
    place, has_pixels = len(PNG), False
    while (end := place + 12 + int.from_bytes(data[place : place + 4])) <= len(data):
        kind = data[place + 4 : place + 8]
        if kind == b"IEND" or not kind.isalpha():
            return has_pixels and kind == b"IEND"
        if kind[:1].isupper() and zlib.crc32(data[place + 4 : end - 4]) != int.from_bytes(data[end - 4 : end]):
            return False
        place, has_pixels = end, has_pixels or kind == b"IDAT"
    return False


def _is_whole_jpeg(data: bytes) -> bool:
    """The end mark is sought only from the pixels on, since a thumbnail before them has its own."""
    place = len(_JPEG)
    for _ in range(2 * _MOST_SEGMENTS):
        if data.startswith(b"\xff\xda", place):
            return data.find(b"\xff\xd9", place) > 0
        place += 1 if data.startswith(b"\xff\xff", place) else 2 + int.from_bytes(data[place + 2 : place + 4])
    return False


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
