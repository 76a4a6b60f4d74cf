"""What the home screen shows of the game before its rules are loaded."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.cover import Cover

COVER: Final[Cover] = Cover(
    id="duel",
    title=Phrase("Battle for Weakness"),
    blurb=Phrase("Mountains against Swamp. Buy an army, march it across the board and strike your rival down."),
    icon="crossed-swords",
    players=(2,),
)
