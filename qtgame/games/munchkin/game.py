"""What the game declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.kinds import OPTIONS, card_kinds
from qtgame.games.declaration import Game, Series
from qtgame.games.munchkin import vocabulary
from qtgame.games.munchkin.bot.judge import judge
from qtgame.games.munchkin.lines import LINES
from qtgame.games.munchkin.rules import MunchkinRules

KINDS: Final = card_kinds(vocabulary.BY_KIND, {})

MUNCHKIN: Final = Game(
    id="munchkin",
    title=Phrase("Kick the Door"),
    blurb=Phrase("Race to Level 10. Beat monsters, grab the loot, haggle for help and betray the leader."),
    icon="wooden-door",
    players=(2, 3, 4, 5, 6),
    base_pack="munchkin-base",
    kinds=KINDS,
    options=OPTIONS,
    series=(Series("level", Phrase("Level"), True), Series("strength", Phrase("Strength"))),
    phases={
        "arrange": Phrase("Arrange", context="phase"),
        "kick": Phrase("Kick the door", context="phase"),
        "fight": Phrase("Fight", context="phase"),
        "charity": Phrase("Charity", context="phase"),
    },
    lines=LINES,
    terms={"deck": {"door": Phrase("Door", context="deck"), "treasure": Phrase("Treasure", context="deck")}},
    build=MunchkinRules,
    judge=judge,
    usual_players=4,
)
