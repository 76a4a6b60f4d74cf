"""Running sums over games. All are whole numbers, so tallies add up to the same in any order and any grouping."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields
from operator import add
from typing import NamedTuple

from qtgame.playtest.batch import Outcome
from qtgame.playtest.notes import Notes

MOST_FAILURES = 100  # that are listed; all are counted
CRASH, STALL, DEATH = "crash", "stall", "death"


class Failure(NamedTuple):
    number: int
    cause: str  # CRASH, STALL, or DEATH of its process
    detail: str = ""


class CardSums(NamedTuple):
    """With x a seat's luck with the card in one game: a is the winners' x, and b that of all seats."""

    a: int = 0
    b: int = 0
    xx: int = 0
    aa: int = 0
    ab: int = 0
    bb: int = 0


def scores(outcome: Outcome) -> dict[str, CardSums]:
    """One game's part of the sums."""
    sums: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for seat, luck in enumerate([] if outcome.notes is None else outcome.notes.luck):
        won = seat in outcome.winners
        for card, x in luck.items():
            each = sums[card]
            each[0] += x * won
            each[1] += x
            each[2] += x * x
    return {card: CardSums(a, b, xx, a * a, a * b, b * b) for card, (a, b, xx) in sums.items()}


@dataclass
class Tally:
    totals: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)  # by place in the batch's list of seats
    wins_by_order: Counter[int] = field(default_factory=Counter)
    sides: Counter[str] = field(default_factory=Counter)
    wins_by_side: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    values: Counter[tuple[str, int, int, bool]] = field(default_factory=Counter)  # series, round, value, won
    drawn: Counter[str] = field(default_factory=Counter)  # these three count games
    seen: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    cards: dict[str, CardSums] = field(default_factory=dict)
    # The first game that used each card, saw it, had each length and each ending.
    firsts: dict[tuple[str, str | int], int] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)

    @property
    def finished(self) -> int:
        return self.endings.total()

    @property
    def games(self) -> int:
        return self.finished + self.totals["failed"]

    def add(self, outcome: Outcome | Failure, players: int) -> None:
        if isinstance(outcome, Failure):
            self.totals["failed"] += 1
            self._list([outcome])
            return
        for seat in outcome.winners:
            self.wins[(seat + outcome.shift) % players] += 1
            self.wins_by_order[(seat - outcome.first) % players] += 1
        for seat, side in enumerate(outcome.sides):
            self.sides[side] += 1
            self.wins_by_side[side] += seat in outcome.winners
        self.endings[outcome.ending] += 1
        self.lengths[outcome.rounds] += 1
        self.totals.update(no_winner=int(not outcome.winners), rounds=outcome.rounds, decisions=outcome.decisions)
        self._note_firsts(dict.fromkeys([("rounds", outcome.rounds), ("ending", outcome.ending)], outcome.number))
        if outcome.notes is not None:
            self._add_notes(outcome, outcome.notes)

    def _add_notes(self, outcome: Outcome, notes: Notes) -> None:
        self.drawn.update(notes.drawn)
        self.seen.update(notes.drawn | notes.used)
        self.used.update(notes.used)
        self._add_cards(scores(outcome))
        marks = [("seen", card) for card in notes.drawn] + [("used", card) for card in notes.used]
        self._note_firsts(dict.fromkeys(marks, outcome.number))
        self.values.update(
            (key, when, value, seat in outcome.winners)
            for when, point in notes.points.items()
            for key, values in point.items()
            for seat, value in enumerate(values)
        )

    def merge(self, other: Tally) -> None:
        for each in fields(self):
            if isinstance(mine := getattr(self, each.name), Counter):
                mine.update(getattr(other, each.name))
        self._add_cards(other.cards)
        self._note_firsts(other.firsts)
        self._list(other.failures)

    def _add_cards(self, cards: dict[str, CardSums]) -> None:
        for card, sums in cards.items():
            self.cards[card] = CardSums(*map(add, self.cards[card], sums)) if card in self.cards else sums

    def _note_firsts(self, firsts: dict[tuple[str, str | int], int]) -> None:
        for key, number in firsts.items():
            if number <= self.firsts.get(key, number):
                self.firsts[key] = number

    def _list(self, failures: list[Failure]) -> None:
        self.failures = sorted(self.failures + failures)[:MOST_FAILURES]
