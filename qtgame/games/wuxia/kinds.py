"""The kinds of card, with the sentence that each one's figures make."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Number, Pick
from qtgame.effects.wording import word_list
from qtgame.engine.words import Language, Phrase
from qtgame.games.declaration import CardKind, FactionRef, Figure
from qtgame.games.packs import Card, Content, Mission
from qtgame.games.patterns import Pattern, read_pattern
from qtgame.games.wuxia.designs import CAPTURE, COUNT, DENY, GUARD, HOLD, LEAP, MOST, MOST_MARKED, STRIKE, THROW
from qtgame.games.wuxia.faults import mission_faults, quan_faults, village_doubts, village_faults
from qtgame.games.wuxia.state import MOST_CHI, MOST_DAN, MOST_SUPPLIES
from qtgame.games.wuxia.vocabulary import DAO_WORDS, ELEMENT_WORDS, MISSION_WORDS, NO_WORDS, VILLAGE_WORDS

_OBJECTIVES: Final = {
    HOLD: (Phrase("Hold all"), Phrase("Hold the {names}.")),
    COUNT: (Phrase("Hold some"), Phrase("Hold {need} of these: {names}.")),
    MOST: (Phrase("Hold the most"), Phrase("Hold more of these than any rival: {names}.")),
    DENY: (Phrase("Keep rivals off"), Phrase("Keep rivals off the {names}.")),
    CAPTURE: (Phrase("Capture"), Phrase("Name a rival. Hold the {names}, and their monastery falls.")),
}
_TECHNIQUES: Final = {
    STRIKE: Phrase("Strike an enemy on the pattern with power {n}."),
    LEAP: Phrase("Leap to a free cell of the pattern."),
    THROW: Phrase("Throw an enemy on the pattern {n} cell away.", "Throw an enemy on the pattern {n} cells away."),
    GUARD: Phrase("+{n} against a strike from the pattern."),
}
_SITES: Final = {
    "none": Phrase("None", context="site"),
    "south": Phrase("South"),
    "west": Phrase("West"),
    "north": Phrase("North"),
    "east": Phrase("East"),
}


def objective(card: Card, content: Content, language: Language) -> str:
    marked = card.marked if isinstance(card, Mission) else []
    names = [language.pick(content.names.get(each.element, {})) or each.element for each in marked]
    kind = str(card.figures["objective"])
    listed = ", ".join(names) if kind in (COUNT, MOST) else word_list(names, language)
    return language.say(_OBJECTIVES[kind][1], names=listed, need=card.figures["need"])


def _technique(card: Card, content: Content, language: Language) -> str:
    anywhere = card.kind == GUARD and not read_pattern("pattern", card.figures["pattern"])
    phrase = Phrase("+{n} against any strike.") if anywhere else _TECHNIQUES[card.kind]
    return language.say(phrase, n=card.figures.get("power", 0))


def _monastery(card: Card, content: Content, language: Language) -> str:
    return language.say(Phrase("Bring a fighter onto your edge."))


def _element(card: Card, content: Content, language: Language) -> str:
    return language.say(Phrase("No fighter can stand here.")) if card.figures["ground"] == "obstacle" else ""


def _quan(label: Phrase, tint: str, *power: Figure) -> CardKind:
    figures = (
        Figure(Phrase("Cost"), Number("cost", 0, MOST_CHI), "corner"),
        *power,
        Figure(Phrase("Dan"), Number("dan", 0, MOST_DAN), "subtitle", usual=0),
        Figure(Phrase("Pattern"), Pattern("pattern"), start="x/o"),
    )
    return CardKind(label, figures, NO_WORDS, tint, _technique, faults=quan_faults)


_POWER: Final = Figure(Phrase("Power"), Number("power", 1, 9), "rank")
_GROUNDS: Final = {"open": Phrase("Open", context="Element"), "obstacle": Phrase("Obstacle")}

KINDS: Final = {
    "monastery": CardKind(
        Phrase("Monastery"), (Figure(Phrase("Monastery"), FactionRef("faction")),), NO_WORDS, "", _monastery
    ),
    STRIKE: _quan(Phrase("Strike", context="Quan"), "#b0413a", _POWER),
    LEAP: _quan(Phrase("Leap"), "#2b8f83"),
    THROW: _quan(Phrase("Throw"), "#b5752c", Figure(Phrase("Range"), Number("power", 1, 4), "rank")),
    GUARD: _quan(Phrase("Guard"), "#7355a8", _POWER),
    "dao": CardKind(Phrase("Dao"), (), DAO_WORDS, "#3f6f9e"),
    "element": CardKind(
        Phrase("Element"),
        (Figure(Phrase("Ground"), Pick("ground", _GROUNDS), "subtitle", usual="open"),),
        ELEMENT_WORDS,
        "#8a7334",
        _element,
    ),
    "mission": CardKind(
        Phrase("Mission"),
        (
            Figure(Phrase("Chi on the back"), Number("chi", 0, MOST_CHI), start=2),
            Figure(Phrase("Battle rounds"), Number("rounds", 1, 12), "bar", "sands-of-time", start=4),
            Figure(Phrase("Objective"), Pick("objective", {key: words[0] for key, words in _OBJECTIVES.items()})),
            Figure(Phrase("Elements needed"), Number("need", 0, MOST_MARKED)),
            Figure(
                Phrase("Supplies for one early fighter"),
                Number("price_one", 0, MOST_SUPPLIES),
                "bar",
                "person",
                start=1,
            ),
            Figure(Phrase("Supplies for two"), Number("price_two", 0, MOST_SUPPLIES), "bar", "backup", start=3),
        ),
        MISSION_WORDS,
        "#a2362f",
        describe=objective,
        section="missions",
        faults=mission_faults,
    ),
    "village": CardKind(
        Phrase("Village"),
        (
            Figure(Phrase("From the west"), Number("x", 0, 100), start=50),
            Figure(Phrase("From the south"), Number("y", 0, 100), start=50),
            Figure(Phrase("Road to a monastery"), Pick("site", _SITES)),
        ),
        VILLAGE_WORDS,
        "#4f7a44",
        section="villages",
        faults=village_faults,
        doubts=village_doubts,
    ),
}
