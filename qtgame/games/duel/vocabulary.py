"""When the duel's abilities happen, what they can ask, and whom they can reach."""

from __future__ import annotations

from typing import Final

from qtgame.effects.common import ALWAYS, NUMBER, PLAYED, ROLL, counting, trigger
from qtgame.effects.terms import ACTION, IF, OTHER, SELF, Condition, Node, Pick, Selector, Source, Term, Vocabulary
from qtgame.engine.words import Phrase
from qtgame.games.duel.board import DEPTH, NAME, WIDTH, advance, distance
from qtgame.games.duel.state import Duel
from qtgame.games.duel.verbs import UNIT, VERBS

_WHERE: Final = Pick(
    "where",
    {
        "adjacent": Phrase("next to it"),
        "near": Phrase("within 2 cells"),
        "column": Phrase("in its column"),
        "row": Phrase("in its row"),
        "anywhere": Phrase("on the board"),
    },
)


def _place(duel: Duel, source: Source) -> int:
    unit = duel.state.unit(source.piece)
    return source.place if unit is None else unit.cell


def in_area(where: str, centre: int, cell: int) -> bool:
    if where == "adjacent":
        return distance(centre, cell) == 1
    if where == "near":
        return distance(centre, cell) <= 2
    if where == "column":
        return centre % WIDTH == cell % WIDTH
    return where == "anywhere" or centre // WIDTH == cell // WIDTH


def _others(duel: Duel, source: Source, side: str, where: str) -> list[int]:
    centre = _place(duel, source)
    return [
        unit.id
        for unit in duel.state.units
        if unit.id != source.piece
        and (side == "unit" or (unit.seat == source.seat) == (side == "friend"))
        and in_area(where, centre, unit.cell)
    ]


def cell_of(duel: Duel, piece: int) -> str:
    unit = duel.state.unit(piece)
    assert unit is not None
    return NAME[unit.cell]


def _units(mode: str, side: str, phrase: Phrase) -> Selector:
    def select(duel: Duel, source: Source, node: Node) -> list[int]:
        return _others(duel, source, side, node.picks["where"])

    needs = () if mode == "each" else (ACTION,)
    return Selector(f"{mode}_{side}", UNIT, phrase, (_WHERE,), needs, mode, select, cell_of)


def _itself(duel: Duel, source: Source, node: Node) -> list[int]:
    return [source.piece]


def _the_other(duel: Duel, source: Source, node: Node) -> list[int]:
    return [source.other]


def _wounded(duel: Duel, source: Source, node: Node) -> bool:
    unit = duel.state.unit(source.piece)
    return unit is not None and unit.damage > 0


def _in_enemy_half(duel: Duel, source: Source, node: Node) -> bool:
    return advance(_place(duel, source), source.seat) >= DEPTH // 2


def _in_own_half(duel: Duel, source: Source, node: Node) -> bool:
    return not _in_enemy_half(duel, source, node)


def _went_second(duel: Duel, source: Source, node: Node) -> bool:
    return source.seat != duel.state.first


_MOMENTS: Final[list[Term]] = [
    PLAYED,
    ALWAYS,
    trigger("turn_start", Phrase("At the start of your turn: {effect}."), SELF),
    trigger("hits", Phrase("On hitting a unit: {effect}."), SELF, OTHER),
    trigger("hits_player", Phrase("On hitting the opponent: {effect}."), SELF),
    trigger("kills", Phrase("On a kill: {effect}."), SELF),
    trigger("is_hit", Phrase("When hit: {effect}."), SELF, OTHER),
    trigger("damaged", Phrase("On surviving damage: {effect}."), SELF),
    trigger("evades", Phrase("On evading: {effect}."), SELF, OTHER),
    trigger("dies", Phrase("On death: {effect}.")),
]

_CONDITIONS: Final[list[Term]] = [
    ROLL,
    Condition("wounded", IF, Phrase("it is wounded"), (), (SELF,), _wounded),
    Condition("in_enemy_half", IF, Phrase("it is in the enemy half"), (), (), _in_enemy_half),
    Condition("in_own_half", IF, Phrase("it is in your half"), (), (), _in_own_half),
    Condition("went_second", IF, Phrase("you went second"), (), (), _went_second),
    *counting(
        "collectors",
        lambda duel, source: duel.state.players[source.seat].standing_collectors(),
        Phrase("you have at least {n} collector", "you have at least {n} collectors"),
        Phrase("you have at most {n} collector", "you have at most {n} collectors"),
        Phrase("{action} for each of your collectors"),
    ),
    *counting(
        "libraries",
        lambda duel, source: duel.state.players[source.seat].opened,
        Phrase("you have at least {n} open library", "you have at least {n} open libraries"),
        Phrase("you have at most {n} open library", "you have at most {n} open libraries"),
        Phrase("{action} for each of your open libraries"),
    ),
    *counting(
        "adjacent_friends",
        lambda duel, source: len(_others(duel, source, "friend", "adjacent")),
        Phrase("at least {n} friend is next to it", "at least {n} friends are next to it"),
        Phrase("at most {n} friend is next to it", "at most {n} friends are next to it"),
        Phrase("{action} for each friend next to it"),
    ),
    *counting(
        "adjacent_enemies",
        lambda duel, source: len(_others(duel, source, "enemy", "adjacent")),
        Phrase("at least {n} enemy is next to it", "at least {n} enemies are next to it"),
        Phrase("at most {n} enemy is next to it", "at most {n} enemies are next to it"),
        Phrase("{action} for each enemy next to it"),
    ),
    *counting(
        "health",
        lambda duel, source: duel.state.players[source.seat].health,
        Phrase("you have at least {n} health"),
        Phrase("you have at most {n} health"),
    ),
]

_TARGETS: Final[list[Term]] = [
    Selector("self", UNIT, Phrase("this unit"), (), (SELF,), "each", _itself, cell_of),
    Selector("other", UNIT, Phrase("that enemy"), (), (OTHER,), "each", _the_other, cell_of),
    _units("each", "enemy", Phrase("each enemy {where}")),
    _units("each", "friend", Phrase("each friend {where}")),
    _units("each", "unit", Phrase("each other unit {where}")),
    _units("chosen", "enemy", Phrase("a chosen enemy {where}")),
    _units("chosen", "friend", Phrase("a chosen friend {where}")),
    _units("random", "enemy", Phrase("a random enemy {where}")),
    _units("random", "friend", Phrase("a random friend {where}")),
]

VOCABULARY: Final = Vocabulary(*_MOMENTS, *_CONDITIONS, NUMBER, *_TARGETS, *VERBS)
