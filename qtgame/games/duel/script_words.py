"""What the goals and events of the duel's scenarios can ask and do."""

from __future__ import annotations

from typing import Final

from qtgame.effects.running import triggered
from qtgame.effects.terms import ACTION, Node, Number, Ref, Selector, Source
from qtgame.engine.words import Phrase
from qtgame.games.duel.board import CELLS, DEPTH, NAME, WIDTH, distance
from qtgame.games.duel.state import RARITIES, START_HEALTH, Duel, Unit
from qtgame.games.duel.verbs import UNIT
from qtgame.games.duel.vocabulary import VOCABULARY, cell_of
from qtgame.games.scenarios.terms import FETCHED, about_seats, fetching, quantity, scenario_words

_CARD: Final = Ref("card", ("unit",))
_ROW: Final = Number("row", 1, DEPTH)


def _units(duel: Duel, seat: int) -> list[Unit]:
    return [unit for unit in duel.state.units if unit.seat == seat]


def _fields(duel: Duel, seat: int, node: Node) -> bool:
    return any(unit.card == node.picks["card"] for unit in _units(duel, seat))


def _in_row(duel: Duel, seat: int, node: Node) -> bool:
    return any(unit.cell // WIDTH == node.numbers["row"] - 1 for unit in _units(duel, seat))


def _from_library(duel: Duel, seat: int, card: str) -> bool:
    library = duel.state.players[seat].libraries[duel.rules.designs[card].rarity]
    if card not in library:
        return False
    library.remove(card)
    return True


def _fetch(duel: Duel, seat: int, node: Node) -> None:
    card = node.picks[FETCHED]
    if _from_library(duel, seat, card):
        duel.state.players[seat].hand.append(card)
        duel.tell("fetch", seat=seat, card=card)


def _summon(duel: Duel, seat: int, node: Node) -> None:
    """On the cell that is named or, if that is taken, the nearest free one."""
    card, wanted = node.picks[FETCHED], (node.numbers["row"] - 1) * WIDTH + node.numbers["column"] - 1
    free = sorted([(distance(wanted, cell), cell) for cell in range(CELLS) if duel.state.board[cell] is None])
    if free and _from_library(duel, seat, card):
        unit = duel.state.add(card, seat, free[0][1])
        duel.tell("summon", seat=seat, card=card, piece=unit.id, cell=NAME[unit.cell])
        duel.push(*triggered(duel.rules, unit.source(), "played"))


def _selecting(mode: str, own: bool, phrase: Phrase) -> Selector:
    def select(duel: Duel, source: Source, node: Node) -> list[int]:
        return [unit.id for unit in _units(duel, source.seat if own else 1 - source.seat)]

    return Selector(f"{mode}_{'friend' if own else 'enemy'}", UNIT, phrase, (), (ACTION,), mode, select, cell_of)


SCRIPT_WORDS: Final = scenario_words(
    quantity("units", Phrase("{n} unit", "{n} units"), CELLS, lambda duel, seat: len(_units(duel, seat))),
    quantity(
        "health",
        Phrase("{n} health", context="at least"),
        START_HEALTH,
        lambda duel, seat: duel.state.players[seat].health,
    ),
    quantity("babos", Phrase("{n} Babos$", context="at least"), 999, lambda duel, seat: duel.state.players[seat].babos),
    quantity(
        "collectors",
        Phrase("{n} collector", "{n} collectors", context="at least"),
        WIDTH,
        lambda duel, seat: duel.state.players[seat].standing_collectors(),
    ),
    quantity(
        "libraries",
        Phrase("{n} open library", "{n} open libraries"),
        len(RARITIES),
        lambda duel, seat: duel.state.players[seat].opened,
    ),
    about_seats("fields", Phrase("{who} {card} on the board"), _fields, _CARD),
    about_seats(
        "lacks", Phrase("{who} no {card} on the board"), lambda duel, seat, node: not _fields(duel, seat, node), _CARD
    ),
    about_seats("in_row", Phrase("{who} a unit in row {row}"), _in_row, _ROW),
    fetching(
        "summon",
        Phrase("bring {card} onto column {column}, row {row}"),
        ("unit",),
        _summon,
        Number("column", 1, WIDTH),
        _ROW,
    ),
    fetching("fetch", Phrase("take {card} into your hand"), ("unit",), _fetch),
    *VOCABULARY.only("gain", "steal", "draw", "heal_owner", "hurt_owner", "hurt_opponent"),
    *VOCABULARY.only("damage", "heal", "boost", "weaken", "stun", "push", "destroy", "send_back"),
    _selecting("each", False, Phrase("each enemy unit")),
    _selecting("each", True, Phrase("each of your units")),
    _selecting("random", False, Phrase("a random enemy unit")),
    _selecting("random", True, Phrase("a random unit of yours")),
)
