"""The `.qtpack` file: a pack as one zip, to give to someone else. docs/packs.md describes it."""

from pathlib import Path

SUFFIX = "qtpack"


def is_pack_file(path: Path) -> bool:
    """By its name. A pack that was zipped again is a `.zip`, and a mail program may have added that too."""
    return path.suffix.lower() in (f".{SUFFIX}", ".zip")
