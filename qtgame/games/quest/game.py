"""What the game declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.kinds import OPTIONS, TERM_NAMES, treasure_back
from qtgame.games.declaration import Back, Game, Landmark, Series
from qtgame.games.options import GameOption
from qtgame.games.quest.bot.judge import judge
from qtgame.games.quest.bot.lookahead import LOOKAHEAD
from qtgame.games.quest.cover import COVER
from qtgame.games.quest.designs import DECKS
from qtgame.games.quest.kinds import KINDS
from qtgame.games.quest.lines import COLOUR_WORDS, LINES, REASONS
from qtgame.games.quest.rules import QuestRules
from qtgame.games.quest.staging import STAGING
from qtgame.games.quest.state import FULL_HEALTH

QUEST: Final = Game(
    **COVER._asdict(),
    base_pack="quest-base",
    kinds=KINDS,
    options=(
        *OPTIONS,
        GameOption("short", "flag", Phrase("Short game: start at Level 3"), False),
        GameOption("one_level", "flag", Phrase("Only one level may be bought in a turn"), False),
    ),
    series=(
        Series("health", Phrase("Health"), True, FULL_HEALTH),
        Series("level", Phrase("Level")),
        Series("gold", Phrase("Gold", context="coins")),
        Series("strength", Phrase("Strength")),
    ),
    phases={
        "draw": Phrase("Draw", context="phase"),
        "fight": Phrase("Fight", context="phase"),
        "steps": Phrase("Steps", context="phase"),
        "charity": Phrase("Charity", context="phase"),
        "monsters": Phrase("Monsters", context="phase"),
    },
    lines=LINES,
    reasons=REASONS,
    terms={
        "deck": {
            "monster": Phrase("Monster", context="deck"),
            "treasure": Phrase("Treasure", context="deck"),
            "intervention": Phrase("Intervention", context="deck"),
        },
        "colour": COLOUR_WORDS,
    },
    build=QuestRules,
    judge=judge,
    lookahead=LOOKAHEAD,
    usual_players=4,
    landmarks=(Landmark("death", "death-skull", rare=True),),
    backs={
        "monster": Back(Phrase("Monsters"), "horned-skull", "#a8433f", DECKS["monster"]),
        "treasure": treasure_back(DECKS["treasure"]),
        "intervention": Back(Phrase("Interventions"), "magic-swirl", "#6a5aa8", DECKS["intervention"]),
    },
    term_names=TERM_NAMES
    | {
        "found": Phrase("When it is found"),
        "deal": Phrase("A deal for gold"),
        "free_deal": Phrase("A free deal"),
        "favours": Phrase("a race or class has +N"),
        "hampers": Phrase("a race or class has −N"),
        "inspires": Phrase("a race or class has +N dice"),
        "boosts": Phrase("items with a keyword give +N each"),
        "dulls": Phrase("items with a keyword give −N each"),
        "charges": Phrase("items with a keyword give +N dice each"),
        "bans": Phrase("items with a keyword don't count"),
        "immune": Phrase("items with a keyword don't count against it"),
        "emboldens": Phrase("monsters have +N"),
        "cows": Phrase("monsters have −N"),
        "enrages": Phrase("monsters have +N dice"),
        "size_limit": Phrase("large monsters are kept out"),
    },
    staging=STAGING,
)
