"""What Missions, Dao cards, Elements and villages can do."""

from __future__ import annotations

from typing import Final

from qtgame.effects.common import HOW_MUCH, NUMBER, counting, repeating
from qtgame.effects.terms import ACTION, DO, WHEN, Listing, Node, Source, Term, Verb, Vocabulary
from qtgame.engine.words import Phrase
from qtgame.games.wuxia.gauges import CHI, DAN, DISCIPLES, FIGHTERS, GLORY, SUPPLIES, change, reading
from qtgame.games.wuxia.monastery import DrawQuan
from qtgame.games.wuxia.state import Wuxia
from qtgame.games.wuxia.villages import LoseVillage, TakeVillage

# Each verb that moves a gauge: which, the direction, and its wording.
CHANGES: Final = {
    "gain_chi": (CHI, 1, Phrase("+{n} Chi")),
    "lose_chi": (CHI, -1, Phrase("−{n} Chi")),
    "gain_glory": (GLORY, 1, Phrase("+{n} Glory")),
    "lose_glory": (GLORY, -1, Phrase("−{n} Glory")),
    "gain_supplies": (SUPPLIES, 1, Phrase("+{n} Supply", "+{n} Supplies")),
    "lose_supplies": (SUPPLIES, -1, Phrase("−{n} Supply", "−{n} Supplies")),
    "gain_dan": (DAN, 1, Phrase("+{n} Dan")),
    "lose_dan": (DAN, -1, Phrase("−{n} Dan")),
    "gain_disciple": (DISCIPLES, 1, Phrase("+{n} disciple", "+{n} disciples")),
    "lose_disciple": (DISCIPLES, -1, Phrase("−{n} disciple", "−{n} disciples")),
    "lose_fighter": (FIGHTERS, -1, Phrase("−{n} fighter", "−{n} fighters")),
}


def _changing(op: str) -> Verb:
    gauge, sign, phrase = CHANGES[op]

    def apply(play: Wuxia, source: Source, node: Node, amount: int, target: int) -> None:
        change(play, source.seat, gauge, sign * amount)

    return Verb(op, DO, phrase, (HOW_MUCH,), (ACTION,), apply)


def _gauge(gauge: str, at_least: Phrase, at_most: Phrase, per: Phrase | None = None) -> list[Term]:
    def count(play: Wuxia, source: Source) -> int:
        return reading(play.state.players[source.seat], gauge)

    return counting(gauge, count, at_least, at_most, per)


def _villages(play: Wuxia, source: Source) -> int:
    return play.state.villages.count(source.seat)


_TERMS: Final[list[Term]] = [
    NUMBER,
    *[_changing(op) for op in CHANGES],
    repeating("take_village", Phrase("+{n} village", "+{n} villages"), TakeVillage),
    repeating("lose_village", Phrase("−{n} village", "−{n} villages"), LoseVillage),
    repeating("draw", Phrase("+{n} Quan card", "+{n} Quan cards"), DrawQuan),
    *_gauge(CHI, Phrase("you have {n} Chi or more"), Phrase("you have {n} Chi or less")),
    *_gauge(GLORY, Phrase("you have {n} Glory or more"), Phrase("you have {n} Glory or less")),
    *_gauge(SUPPLIES, Phrase("you have {n} or more Supplies"), Phrase("you have {n} or fewer Supplies")),
    *_gauge(DAN, Phrase("your Dan is {n} or more"), Phrase("your Dan is {n} or less"), Phrase("{action} per Dan")),
    *_gauge(
        DISCIPLES,
        Phrase("you have {n} or more disciples"),
        Phrase("you have {n} or fewer disciples"),
        Phrase("{action} per disciple"),
    ),
    *_gauge(
        FIGHTERS,
        Phrase("you have {n} or more fighters"),
        Phrase("you have {n} or fewer fighters"),
        Phrase("{action} per fighter"),
    ),
    *counting(
        "villages",
        _villages,
        Phrase("you have {n} or more villages"),
        Phrase("you have {n} or fewer villages"),
        Phrase("{action} per village"),
    ),
]


def _at(moments: dict[str, Phrase]) -> Vocabulary:
    return Vocabulary(
        *[Listing(op, WHEN, phrase, (), (), "trigger", (ACTION,)) for op, phrase in moments.items()], *_TERMS
    )


MISSION_WORDS: Final = _at({"success": Phrase("Reward: {effect}."), "failure": Phrase("Failure: {effect}.")})
DAO_WORDS: Final = _at({"drawn": Phrase("{effect}.")})
ELEMENT_WORDS: Final = _at({"held": Phrase("Held after the battle: {effect}.")})
VILLAGE_WORDS: Final = _at({"taken": Phrase("Taking it: {effect}."), "lost": Phrase("Losing it: {effect}.")})
NO_WORDS: Final = Vocabulary()
