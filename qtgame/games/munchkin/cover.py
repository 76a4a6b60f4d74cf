"""What the home screen shows of the game before its rules are loaded."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover

COVER: Final[Cover] = Cover(
    id="munchkin",
    title=Phrase("Kick the Door"),
    blurb=Phrase("Race to Level 10. Beat monsters, grab the loot, haggle for help and betray the leader."),
    icon="wooden-door",
    players=(2, 3, 4, 5, 6),
)
