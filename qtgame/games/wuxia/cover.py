"""What the home screen shows of the game before its rules are loaded."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover

COVER: Final[Cover] = Cover(
    id="wuxia",
    title=Phrase("Wuxia: Battles of the Monasteries"),
    blurb=Phrase("Bid your Chi for Missions, then hold the Scene with what is left. Glory and villages follow."),
    icon="pagoda",
    players=(2, 3, 4),
)
