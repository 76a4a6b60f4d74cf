"""What the duel declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Number, Pick
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Back, CardKind, FactionRef, Figure, Game, Series
from qtgame.games.duel.cover import COVER
from qtgame.games.duel.judge import judge
from qtgame.games.duel.lines import LINES, REASONS
from qtgame.games.duel.lookahead import LOOKAHEAD
from qtgame.games.duel.rules import build_rules
from qtgame.games.duel.staging import STAGING
from qtgame.games.duel.verbs import FIGURES
from qtgame.games.duel.vocabulary import VOCABULARY
from qtgame.games.options import FIRST, RANDOM, GameOption

RARITY_LABELS: Final = {
    "common": Phrase("Common"),
    "uncommon": Phrase("Uncommon"),
    "rare": Phrase("Rare"),
    "epic": Phrase("Epic"),
    "legendary": Phrase("Legendary"),
}
SPEED_LABELS: Final = {"fast": Phrase("Fast"), "medium": Phrase("Medium"), "slow": Phrase("Slow")}

UNIT_KIND: Final = CardKind(
    Phrase("Unit"),
    (
        Figure(Phrase("Faction"), FactionRef("faction")),
        Figure(Phrase("Rarity"), Pick("rarity", RARITY_LABELS), "subtitle"),
        Figure(Phrase("Attack"), Number("attack", 0, 99), "bar", "broadsword", start=1),
        Figure(Phrase("Health"), Number("health", 1, 99), "bar", "hearts"),
        Figure(Phrase("Evasion"), Number("evasion", 0, 6), "bar", "dodging"),
        Figure(Phrase("Cost"), Number("cost", 0, 99), "corner", start=1),
        Figure(Phrase("Speed"), Pick("speed", SPEED_LABELS), "subtitle", start="medium"),
        Figure(Phrase("Movement"), Number("move", 0, 12), "bar", "boot-prints", start=2),
    ),
    VOCABULARY,
)

DUEL: Final = Game(
    **COVER._asdict(),
    base_pack="duel-base",
    kinds={"unit": UNIT_KIND},
    options=(
        GameOption("faction", "faction", Phrase("Faction"), RANDOM),
        FIRST,
        GameOption("second_draws", "flag", Phrase("The second player draws on their first turn"), False),
        GameOption("collector_step", "number", Phrase("Each further collector costs more by"), 2, 1, 9),
        GameOption("collector_health", "number", Phrase("A collector's health"), 3, 1, 20),
        GameOption("collector_income", "number", Phrase("A collector's income"), 1, 1, 9),
        GameOption("fatigue_round", "number", Phrase("Fatigue starts in round"), 40, 1, 200),
        GameOption("fatigue_step", "number", Phrase("Rounds until fatigue grows"), 5, 1, 50),
    ),
    series=(
        Series("health", Phrase("Health"), True),
        Series("babos", Phrase("Babos$")),
        Series("units", Phrase("Units")),
    ),
    phases={
        "draw": Phrase("Draw", context="phase"),
        "income": Phrase("Income", context="phase"),
        "buy": Phrase("Buy", context="phase"),
        "move": Phrase("Move", context="phase"),
        "strike": Phrase("Strike", context="phase"),
    },
    lines=LINES,
    reasons=REASONS,
    terms={
        "rarity": {
            "common": Phrase("common", context="library"),
            "uncommon": Phrase("uncommon", context="library"),
            "rare": Phrase("rare", context="library"),
            "epic": Phrase("epic", context="library"),
            "legendary": Phrase("legendary", context="library"),
        },
        "speed": {
            "fast": Phrase("fast", context="units"),
            "medium": Phrase("medium", context="units"),
            "slow": Phrase("slow", context="units"),
        },
        "figure": FIGURES,
    },
    build=build_rules,
    judge=judge,
    lookahead=LOOKAHEAD,
    backs={"unit": Back(Phrase("Units"), kinds=("unit",), piles=("faction", "rarity"))},
    faction_icons={"emblem": Phrase("Emblem"), "collector": Phrase("Collector"), "terrain": Phrase("Terrain")},
    term_names={"always": Phrase("Always")},
    staging=STAGING,
)
