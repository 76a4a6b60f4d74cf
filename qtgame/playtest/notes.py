"""Reads what the rules noted in one game: each seat's luck with each card, what was used, and the charts' points."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from qtgame.engine.core import DRAWN, POINT, USED, Rules
from qtgame.engine.messages import Event
from qtgame.games.scenarios.script import Script

ONE = 1 << 30  # chances are whole multiples of 1/ONE, so that their sums don't depend on the order of adding


class Notes(NamedTuple):
    luck: list[dict[str, int]]  # by seat and card: how many more times it came than was to be expected, times ONE
    drawn: set[str]
    used: set[str]
    points: dict[int, dict[str, list[int]]]  # each series by seat, at the end of each round


def laid_out(rules: Rules) -> set[str]:
    """The cards that a scenario places, stacks or fetches. No draw of one is taken for chance."""
    return {piece.card for piece in rules.referee.pieces} if isinstance(rules.referee, Script) else set()


def read_notes(events: list[Event], rules: Rules) -> Notes:
    notes, fixed = Notes([{} for _ in range(rules.players)], set(), set(), {}), laid_out(rules)
    shuffled: dict[str, Counter[str]] = {}  # by named pile, what is left of its first shuffle
    for key, args, _ in events:
        if key == USED:
            notes.used.add(args["card"])
        elif key == POINT:
            notes.points[args["round"] - (not notes.points)] = args["values"]  # set-up ends the round before the first
        elif key == DRAWN:
            card, pile = args["card"], args["pile"]
            notes.drawn.add(card)
            pool = shuffled.get(pile)
            if pool is None:
                pool = Counter([card, *args["rest"]])
                for each in fixed:
                    del pool[each]
                if pile:
                    shuffled[pile] = pool
            if pool[card]:
                _score(notes.luck[args["seat"]], card, pool)
                pool[card] -= 1
    return notes


def _score(luck: dict[str, int], card: str, pool: Counter[str]) -> None:
    size = pool.total()
    for each, copies in pool.items():
        luck[each] = luck.get(each, 0) - ONE * copies // size
    luck[card] += ONE
