"""What every game's staging needs: the figures of the table, and decks with the right cards in the right places."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.terms import Number, Pick
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Figure
from qtgame.games.packs import Piece, Role, Scenario
from qtgame.games.scenarios.terms import LAST_ROUND

HAND: Final = "hand"
DECK: Final = "deck"  # its first piece is the top card
WAITING: Final = ""  # the zone of a card that an event will fetch: the bottom of its deck

Figures = dict[str, int | str]


def table_figures(phases: dict[str, Phrase]) -> tuple[Figure, ...]:
    return Figure(Phrase("Round"), Number("round", 1, LAST_ROUND)), Figure(Phrase("Phase"), Pick("phase", phases))


def number(label: Phrase, name: str, low: int, high: int, start: int | None = None) -> Figure:
    return Figure(label, Number(name, low, high), start=start)


def flag(label: Phrase, name: str) -> Figure:
    return Figure(label, Pick(name, {"no": Phrase("No"), "yes": Phrase("Yes")}))


def yes_if(true: bool) -> str:
    return "yes" if true else "no"


def in_zone(pieces: list[Piece], zone: str, seat: int | None = None) -> list[Piece]:
    return [piece for piece in pieces if piece.zone == zone and (seat is None or piece.seat == seat)]


def cards_in(pieces: list[Piece], zone: str, seat: int | None = None) -> list[str]:
    return [piece.card for piece in in_zone(pieces, zone, seat)]


def without(deck: list[str], cards: list[str]) -> list[str]:
    """One copy fewer for each of the cards that it has."""
    rest = deck.copy()
    for card in cards:
        if card in rest:
            rest.remove(card)
    return rest


def topped_up(deck: list[str], wanted: list[str]) -> list[str]:
    """With further copies, where a scenario lays out more than the packs print."""
    return deck + without(wanted, deck)


def deal(deck: list[str], count: int) -> list[str]:
    """As many as it has."""
    return [deck.pop() for _ in range(min(count, len(deck)))]


def stacked(bottom: list[str], deck: list[str], top: list[str]) -> list[str]:
    return bottom + deck + top[::-1]


def starter_of(scenario: Scenario, first: int) -> int:
    return first if scenario.starter < 0 else scenario.starter


def with_seats(scenario: Scenario, figures: list[Figures]) -> Scenario:
    """The first seats get these figures, over those that they have."""
    seats = [
        Role(role.kind, role.figures | (figures[seat] if seat < len(figures) else {}))
        for seat, role in enumerate(scenario.seats)
    ]
    return replace(scenario, seats=seats)
