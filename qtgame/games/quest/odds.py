"""Q24: the exact chance that one handful of dice beats another."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from typing import Final

from qtgame.games.adventurer.combat import DIE

MOST_DICE: Final = 99  # a side's; a designer's card could ask for thousands, whose odds would take minutes to count


@cache
def _ways_to_reach(dice: int) -> list[int]:
    """At index t, in how many ways so many dice total t or more."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(pips - DIE, 0) : pips]) for pips in range(len(ways) + DIE)]
    return [sum(ways[pips:]) for pips in range(len(ways))]


def chance_to_win(need: int, own_dice: int, rival_dice: int) -> Fraction:
    """That the first dice, less the second, come to `need` or more.

    A die shows n as often as 7 − n, so taking one away is adding one and taking away 7.
    """
    own_dice, rival_dice = min(own_dice, MOST_DICE), min(rival_dice, MOST_DICE)
    ways = _ways_to_reach(own_dice + rival_dice)
    pips = max(need + (DIE + 1) * rival_dice, 0)
    return Fraction(ways[pips] if pips < len(ways) else 0, ways[0])
