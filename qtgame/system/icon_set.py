"""The game-icons.net set, as data."""

from __future__ import annotations

import json
import re
from functools import cache

from qtgame.system.paths import RESOURCES

PLAIN_ICON = "card-random"
_BODY = re.compile(rb'"[\w-]+": \{\s*"body": (".*")')


@cache
def _file() -> bytes:
    return (RESOURCES / "icons" / "game-icons.json").read_bytes()


@cache
def icon_names() -> frozenset[str]:
    return frozenset(json.loads(_file())["icons"])


@cache
def icon_body(name: str) -> str:
    """Its SVG, or the plain icon's. It is searched for, as parsing all 6 MB would hold up the first paint."""
    start = _file().find(f"{json.dumps(name)}: {{".encode())
    found = _BODY.match(_file(), start) if start >= 0 else None
    return icon_body(PLAIN_ICON) if found is None else str(json.loads(found[1]))
