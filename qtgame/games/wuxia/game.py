"""What Wuxia declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.engine.words import Phrase
from qtgame.games.declaration import Back, Game, Landmark, Series
from qtgame.games.options import FIRST, RANDOM, GameOption
from qtgame.games.wuxia.bot.judge import judge
from qtgame.games.wuxia.bot.lookahead import LOOKAHEAD
from qtgame.games.wuxia.cover import COVER
from qtgame.games.wuxia.designs import TECHNIQUES
from qtgame.games.wuxia.gauges import CHI, DAN, DISCIPLES, GLORY, LIMITS, SUPPLIES
from qtgame.games.wuxia.kinds import KINDS
from qtgame.games.wuxia.lines import LINES, REASONS
from qtgame.games.wuxia.rules import build_rules
from qtgame.games.wuxia.staging import STAGING

GAUGES: Final = {
    CHI: Phrase("Chi"),
    GLORY: Phrase("Glory"),
    SUPPLIES: Phrase("Supplies"),
    DAN: Phrase("Dan"),
    DISCIPLES: Phrase("Disciples"),
}

WUXIA: Final = Game(
    **COVER._asdict(),
    base_pack="wuxia-base",
    kinds=KINDS,
    options=(
        GameOption("monastery", "faction", Phrase("Monastery"), RANDOM),
        FIRST,
        GameOption("open_bidding", "flag", Phrase("Bidding goes on until all but one have passed"), False),
        GameOption("short", "flag", Phrase("A short game, with half of the Missions"), False),
    ),
    series=(
        Series(CHI, GAUGES[CHI], True, LIMITS[CHI]),
        Series(GLORY, GAUGES[GLORY], True, LIMITS[GLORY]),
        Series(SUPPLIES, GAUGES[SUPPLIES], top=LIMITS[SUPPLIES]),
        Series(DAN, GAUGES[DAN]),
        Series("fighters", Phrase("Fighters")),
        Series("villages", Phrase("Villages")),
        Series("score", Phrase("Score")),
    ),
    phases={
        "mission": Phrase("Mission"),
        "monastery": Phrase("Monastery"),
        "bidding": Phrase("Bidding"),
        "armies": Phrase("Armies"),
        "battle": Phrase("Battle"),
    },
    lines=LINES,
    reasons=REASONS,
    terms={"gauge": GAUGES},
    build=build_rules,
    judge=judge,
    lookahead=LOOKAHEAD,
    usual_players=3,
    landmarks=(
        Landmark("unopposed", "scroll-unfurled"),
        Landmark("battle", "crossed-swords"),
        Landmark("deciding_battle", "crossed-swords"),
    ),
    backs={
        "quan": Back(Phrase("Quan"), "kimono", "#7355a8", TECHNIQUES),
        "mission": Back(Phrase("Missions", context="title"), "tied-scroll", "#c2443a", ("mission",)),
        "dao": Back(Phrase("Dao"), "yin-yang", "#3f6f9e", ("dao",)),
    },
    faction_icons={"emblem": Phrase("Emblem")},
    term_names={"drawn": Phrase("When it is drawn")},
    staging=STAGING,
)
