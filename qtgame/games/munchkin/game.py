"""What the game declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.kinds import OPTIONS, TERM_NAMES, card_kinds, treasure_back
from qtgame.games.declaration import Back, Game, Series
from qtgame.games.munchkin import vocabulary
from qtgame.games.munchkin.bot.judge import judge
from qtgame.games.munchkin.bot.lookahead import LOOKAHEAD
from qtgame.games.munchkin.cover import COVER
from qtgame.games.munchkin.decks import DECKS
from qtgame.games.munchkin.lines import LINES, REASONS
from qtgame.games.munchkin.rules import MunchkinRules
from qtgame.games.munchkin.staging import STAGING

KINDS: Final = card_kinds(vocabulary.BY_KIND, {})

MUNCHKIN: Final = Game(
    **COVER._asdict(),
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
    reasons=REASONS,
    terms={"deck": {"door": Phrase("Door", context="deck"), "treasure": Phrase("Treasure", context="deck")}},
    build=MunchkinRules,
    judge=judge,
    lookahead=LOOKAHEAD,
    usual_players=4,
    backs={
        "door": Back(Phrase("Doors"), "wooden-door", "#a8622f", DECKS["door"]),
        "treasure": treasure_back(DECKS["treasure"]),
    },
    term_names=TERM_NAMES,
    staging=STAGING,
)
