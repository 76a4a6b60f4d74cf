"""W31: the score."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.engine.messages import Part
from qtgame.games.wuxia.state import MOST_SUPPLIES, WuxiaState

POINTS: Final = {
    "monastery": 25,
    "done": 5,
    "villages": 5,
    "fighters": 4,
    "dan": 3,
    "disciples": 2,
    "glory": 1,
    "quan": 1,
    "supplies": -2,
    "missions": -3,
}


class Term(NamedTuple):
    key: str
    things: int
    each: int

    def part(self) -> Part:
        return Part(f"score.{self.key}", self.things * self.each)


def score_terms(state: WuxiaState, seat: int) -> list[Term]:
    player = state.players[seat]
    counts = (
        0 if player.fallen else 1,
        len(player.done),
        state.villages.count(seat),
        player.fighters,
        player.dan,
        len(player.disciples),
        player.glory,
        1 + len(player.quan) + len(player.passing),
        MOST_SUPPLIES - player.supplies,
        len(player.missions),
    )
    return [Term(key, count, each) for (key, each), count in zip(POINTS.items(), counts, strict=True)]


def score(state: WuxiaState, seat: int) -> int:
    return sum([term.things * term.each for term in score_terms(state, seat)])
