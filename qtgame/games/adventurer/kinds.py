"""The kinds of card, and the options, that the games declare alike."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Number, Pick, Vocabulary
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Back, CardKind, Figure
from qtgame.games.options import FIRST, GameOption

OPTIONS: Final = (
    FIRST,
    GameOption("timed", "flag", Phrase("People have only 2.6 seconds to start interfering"), False),
    GameOption("rounds", "number", Phrase("Nobody wins after round"), 200, 1, 999),
)
TERM_NAMES: Final = {
    "always": Phrase("Always"),
    "played": Phrase("When it strikes", context="curse"),
    "on_side": Phrase("On either side of a fight"),
    "lose_item": Phrase("lose an item"),
    "lose_all": Phrase("lose all items of a sort"),
    "only": Phrase("only a race or class may use it"),
    "barred": Phrase("a race or class may not use it"),
    "ignores": Phrase("the gear in a slot doesn't count against it"),
}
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
_GOLD: Final = Figure(Phrase("Gold"), Number("gold", 0, 9900), "bar", "two-coins", start=100)

_KINDS: Final[dict[str, tuple[Phrase, tuple[Figure, ...], str]]] = {
    "monster": (
        Phrase("Monster"),
        (
            Figure(Phrase("Level"), Number("level", 1, 99), "corner"),
            Figure(Phrase("Levels won"), Number("levels", 1, 9), "bar", "upgrade"),
            Figure(Phrase("Treasures"), Number("treasures", 0, 9), "bar", "open-treasure-chest", start=1),
        ),
        "#a8433f",
    ),
    "curse": (
        Phrase("Curse"),
        (Figure(Phrase("Lasts"), Pick("lasts", _SPANS), "subtitle", usual="now"),),
        "#7445a8",
    ),
    "race": (Phrase("Race"), (), "#4f7f2f"),
    "class": (Phrase("Class"), (), "#4a6f9e"),
    "enhancer": (Phrase("Enhancer"), (), "#a34a86"),
    "attachment": (Phrase("Attachment"), (), "#5f6b85"),
    "trick": (Phrase("Trick"), (), "#a8622f"),
    "item": (
        Phrase("Item"),
        (
            Figure(Phrase("Bonus"), Number("bonus", 0, 99), "bonus", usual=0, start=1),
            Figure(Phrase("Size"), Pick("size", _SIZES), "subtitle", usual="small"),
            Figure(Phrase("Slot"), Pick("slot", SLOT_LABELS), "subtitle", usual="none"),
            _GOLD,
        ),
        "#a67c1c",
    ),
    "oneshot": (Phrase("One-shot"), (_GOLD,), "#2b8a80"),
    "level": (Phrase("Level up"), (), "#8a9a2b"),
    "hireling": (Phrase("Hireling"), (), "#8a6a4a"),
}


def treasure_back(kinds: tuple[str, ...]) -> Back:
    return Back(Phrase("Treasures"), "open-treasure-chest", "#c19a2b", kinds)


def card_kinds(vocabularies: dict[str, Vocabulary], further: dict[str, tuple[Figure, ...]]) -> dict[str, CardKind]:
    """Each kind with the game's vocabulary for it, and any further figures that it has there."""
    return {
        name: CardKind(label, figures + further.get(name, ()), vocabularies[name], tint)
        for name, (label, figures, tint) in _KINDS.items()
    }
