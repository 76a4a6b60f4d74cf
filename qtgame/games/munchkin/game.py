"""What the game declares about itself."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Number, Pick
from qtgame.engine.words import Phrase
from qtgame.games.declaration import CardKind, Figure, Game, Series
from qtgame.games.munchkin import vocabulary
from qtgame.games.munchkin.bot.judge import judge
from qtgame.games.munchkin.lines import LINES
from qtgame.games.munchkin.rules import MunchkinRules
from qtgame.games.options import FIRST, GameOption

SLOT_LABELS: Final = {
    "head": Phrase("Headgear"),
    "armour": Phrase("Armour", context="slot"),
    "feet": Phrase("Footgear"),
    "one_hand": Phrase("One hand"),
    "two_hands": Phrase("Two hands"),
    "none": Phrase("No slot"),
}
_SIZES: Final = {"small": Phrase("Small"), "big": Phrase("Big")}
_SPANS: Final = {
    "now": Phrase("At once"),
    "fight": Phrase("Next fight"),
    "turn": Phrase("Next turn"),
    "lifted": Phrase("Until lifted"),
}
_GOLD: Final = Figure(Phrase("Gold"), Number("gold", 0, 9900), "bar", "two-coins")

KINDS: Final = {
    "monster": CardKind(
        Phrase("Monster"),
        (
            Figure(Phrase("Level"), Number("level", 1, 99), "corner"),
            Figure(Phrase("Levels won"), Number("levels", 1, 9), "bar", "upgrade"),
            Figure(Phrase("Treasures"), Number("treasures", 0, 9), "bar", "open-treasure-chest"),
        ),
        vocabulary.MONSTER,
        "#a8433f",
    ),
    "curse": CardKind(
        Phrase("Curse"),
        (Figure(Phrase("Lasts"), Pick("lasts", _SPANS), "subtitle", usual="now"),),
        vocabulary.CURSE,
        "#7445a8",
    ),
    "race": CardKind(Phrase("Race"), (), vocabulary.ROLE, "#4f7f2f"),
    "class": CardKind(Phrase("Class"), (), vocabulary.ROLE, "#4a6f9e"),
    "enhancer": CardKind(Phrase("Enhancer"), (), vocabulary.ENHANCER, "#a34a86"),
    "attachment": CardKind(Phrase("Attachment"), (), vocabulary.ATTACHMENT, "#5f6b85"),
    "trick": CardKind(Phrase("Trick"), (), vocabulary.PLAYED, "#a8622f"),
    "item": CardKind(
        Phrase("Item"),
        (
            Figure(Phrase("Bonus"), Number("bonus", 0, 99), "bonus", usual=0),
            Figure(Phrase("Size"), Pick("size", _SIZES), "subtitle", usual="small"),
            Figure(Phrase("Slot"), Pick("slot", SLOT_LABELS), "subtitle", usual="none"),
            _GOLD,
        ),
        vocabulary.ITEM,
        "#a67c1c",
    ),
    "oneshot": CardKind(Phrase("One-shot"), (_GOLD,), vocabulary.PLAYED, "#2b8a80"),
    "level": CardKind(Phrase("Level up"), (), vocabulary.PLAYED, "#8a9a2b"),
    "hireling": CardKind(Phrase("Hireling"), (), vocabulary.HIRELING, "#8a6a4a"),
}

MUNCHKIN: Final = Game(
    id="munchkin",
    title=Phrase("Kick the Door"),
    blurb=Phrase("Race to Level 10. Beat monsters, grab the loot, haggle for help and betray the leader."),
    icon="wooden-door",
    players=(2, 3, 4, 5, 6),
    base_pack="munchkin-base",
    kinds=KINDS,
    options=(
        FIRST,
        GameOption("timed", "flag", Phrase("People have only 2.6 seconds to start interfering"), False),
        GameOption("rounds", "number", Phrase("Nobody wins after round"), 200, 1, 999),
    ),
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
