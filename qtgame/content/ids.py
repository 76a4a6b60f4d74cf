"""What an id may be. It needs no database, whose libraries are slow to load."""

from __future__ import annotations

import re

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase

LONGEST_ID = 64


def check_id(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", name) or len(name) > LONGEST_ID:
        raise BadSetup(
            Phrase(
                "An id is up to {most} small Latin letters, digits, hyphens and underscores, and starts with a letter "
                "or a digit: “high-passes”, not “{value}”."
            ),
            most=LONGEST_ID,
            value=name,
        )
    return name
