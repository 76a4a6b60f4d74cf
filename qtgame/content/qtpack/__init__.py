"""The `.qtpack` file: a pack as one zip, to give to someone else. docs/packs.md describes it."""

import re
from pathlib import Path

from qtgame.content.limits import MOST_LISTING

SUFFIX = "qtpack"
_ZIP = b"PK\x03\x04"
_MANIFEST = re.compile(rb"PK(\x03\x04.{26}|\x01\x02.{42})([^\0]{0,500}[/\\])?manifest\.json", re.DOTALL)


def is_pack_file(path: Path) -> bool:
    """By its content, or else by its name, so that a damaged pack is explained as one."""
    return path.suffix.lower() in (f".{SUFFIX}", ".zip") or _has_manifest(path)


def _has_manifest(path: Path) -> bool:
    """A zip lists its files at its end, and one that was cut off may still begin with the manifest."""
    try:
        if not path.is_file():  # reading a pipe would wait, or use it up
            return False
        with path.open("rb") as file:
            if not (start := file.read(1000)).startswith(_ZIP):
                return False
            file.seek(max(path.stat().st_size - MOST_LISTING, 0))
            return bool(_MANIFEST.match(start) or _MANIFEST.search(file.read(MOST_LISTING)))
    except OSError:
        return False
