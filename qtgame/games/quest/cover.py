"""What the home screen shows of the game before its rules are loaded."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover

COVER: Final[Cover] = Cover(
    id="quest",
    title=Phrase("Dungeon Delve"),
    blurb=Phrase("Explore a growing dungeon, dodge its roaming gangs, reach Level 10 and get home to beat the Boss."),
    icon="dungeon-gate",
    players=(2, 3, 4),
)
