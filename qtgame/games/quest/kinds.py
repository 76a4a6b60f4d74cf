"""The kinds of card: those of `adventurer` with this game's further figures, and the parts of the dungeon."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Number, Pick
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.kinds import card_kinds
from qtgame.games.declaration import CardKind, Figure
from qtgame.games.quest.designs import USUAL_ARROWS, room_faults
from qtgame.games.quest.dungeon import DOOR, HIDDEN, LOCKED, PASSAGE, WALL
from qtgame.games.quest.vocabulary import BY_KIND, FIND, KEYWORDS, NO_WORDS, ROOM

SIZE_LABELS: Final = {
    "tiny": Phrase("Tiny", context="monster"),
    "small": Phrase("Small", context="monster"),
    "medium": Phrase("Medium", context="monster"),
    "large": Phrase("Large", context="monster"),
}
MOVEMENT_LABELS: Final = {
    "roamer": Phrase("Roamer"),
    "plodder": Phrase("Plodder"),
    "contrary": Phrase("Contrary"),
    "hunter": Phrase("Hunter"),
    "smasher": Phrase("Smasher"),
    "lurker": Phrase("Lurker"),
}
LINK_LABELS: Final = {
    PASSAGE: Phrase("Passage"),
    DOOR: Phrase("Door", context="link"),
    LOCKED: Phrase("Locked door"),
    HIDDEN: Phrase("Hidden door"),
    WALL: Phrase("Wall"),
}
FLOORS: Final = {
    "flagstones": Phrase("Flagstones"),
    "bricks": Phrase("Bricks"),
    "planks": Phrase("Planks"),
    "chequers": Phrase("Chequers"),
    "cobbles": Phrase("Cobbles"),
    "diamonds": Phrase("Diamonds"),
    "rings": Phrase("Rings"),
    "water": Phrase("Water"),
}
_KEYWORDS: Final = {"none": Phrase("None", context="keyword")} | {name: words[0] for name, words in KEYWORDS.items()}
_KEYWORD: Final = Figure(Phrase("Keyword"), Pick("keyword", _KEYWORDS), "subtitle", usual="none")
_FLOOR: Final = Figure(Phrase("Floor"), Pick("floor", FLOORS))

KINDS: Final = card_kinds(
    BY_KIND,
    {
        "monster": (
            Figure(Phrase("Size"), Pick("size", SIZE_LABELS), "subtitle"),
            Figure(Phrase("Movement", context="of a monster"), Pick("movement", MOVEMENT_LABELS), "subtitle"),
        ),
        "item": (_KEYWORD,),
        "oneshot": (_KEYWORD,),
    },
) | {
    "room": CardKind(
        Phrase("Room"),
        (_FLOOR,),
        ROOM,
        "#6b5f4e",
        section="rooms",
        faults=room_faults,
        starts=(("arrows", USUAL_ARROWS),),
    ),
    "entrance": CardKind(Phrase("Entrance"), (_FLOOR,), ROOM, "#55704a", section="rooms"),
    "link": CardKind(
        Phrase("Link"), (Figure(Phrase("Link"), Pick("link", LINK_LABELS)),), NO_WORDS, "#7a5a36", section="fixtures"
    ),
    "find": CardKind(
        Phrase("Search"),
        (Figure(Phrase("Least result"), Number("roll", 0, 99), "corner"),),
        FIND,
        "#8a7334",
        section="fixtures",
    ),
    "boss": CardKind(Phrase("Boss"), (), BY_KIND["monster"], "#7d1f2a", section="fixtures"),
}
