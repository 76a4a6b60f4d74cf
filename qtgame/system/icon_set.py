"""The game-icons.net set, as data."""

from __future__ import annotations

import json
from functools import cache

from qtgame.system.paths import RESOURCES

PLAIN_ICON = "card-random"


@cache
def icon_bodies() -> dict[str, str]:
    """The SVG of each, by name."""
    icons = json.loads((RESOURCES / "icons" / "game-icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}
