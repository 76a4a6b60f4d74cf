"""What each card does to the chance of winning, and whether that deserves a flag.

A seat's luck with a card is how often it came, less the sum of its chances at each draw. That averages zero whatever
the seat does and however often it draws, so only the card itself can tie it to winning. The effect is the slope of
winning on that luck.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from qtgame.games.packs import Card, Content
from qtgame.playtest.notes import ONE
from qtgame.playtest.stats import Z, holm, p_value
from qtgame.playtest.tally import CardSums, Tally

MATTERS = 0.05  # the smallest effect that is flagged
LARGE = 0.10  # a card is called fair only once an effect of this size is ruled out
LEAST_SEEN = 20  # games, before anything is said of a card
LEAST_GAMES = 100  # before a card is blamed for not turning up

STRONG, WEAK, FAIR, FEW, FIXED = "too_strong", "too_weak", "fair", "not_enough_games", "not_by_chance"


class Effect(NamedTuple):
    size: float
    error: float

    def span(self) -> dict[str, float]:
        ends = {"low": self.size - Z * self.error, "high": self.size + Z * self.error}
        return {key: round(min(max(value, -1.0), 1.0), 4) for key, value in ({"effect": self.size} | ends).items()}

    def shrunk(self) -> float:
        """Towards zero, as far as it is in doubt, so that a card's lucky few games don't put it first."""
        return self.size * MATTERS**2 / (MATTERS**2 + self.error**2)


def win_rate(tally: Tally, players: int) -> float:
    return tally.wins.total() / (players * tally.finished) if tally.finished else 0.0


def scatter(sums: CardSums, rate: float) -> float:
    """The variance of the slope's numerator, with each game as one cluster."""
    return max(sums.aa - 2 * rate * sums.ab + rate * rate * sums.bb, 0.0)


def effects(tally: Tally, players: int) -> dict[str, Effect]:
    """Of the cards that chance has dealt."""
    rate, found = win_rate(tally, players), {}
    for card, sums in tally.cards.items():
        if sums.xx and tally.drawn[card] and 0 < rate < 1:
            # A few games that all went one way show too little scatter, so it is never taken below a coin's.
            variance = max(scatter(sums, rate), rate * (1 - rate) * sums.xx)
            found[card] = Effect(ONE * (sums.a - rate * sums.b) / sums.xx, ONE * math.sqrt(variance) / sums.xx)
    return found


def card_table(tally: Tally, content: Content, players: int, laid_out: set[str]) -> list[dict[str, Any]]:
    """The strongest first. It has every kind of card that was drawn or used: the rest are scenery."""
    measured = effects(tally, players)
    compared = {card: each for card, each in measured.items() if tally.drawn[card] >= LEAST_SEEN}
    telling = holm({card: p_value(*each) for card, each in compared.items()})
    kinds = {content.kinds.get(card) for card in tally.seen}
    dealt = {content.kinds.get(card) for card in tally.drawn}

    def verdict(card: Card) -> str:
        effect, drawn = compared.get(card.id), tally.drawn[card.id]
        if effect is None:
            certain = drawn >= LEAST_SEEN and not tally.cards.get(card.id, CardSums()).xx
            return FIXED if certain or card.id in laid_out or card.kind not in dealt else FEW
        if abs(effect.size) >= MATTERS:
            return FEW if card.id not in telling else STRONG if effect.size > 0 else WEAK
        return FAIR if abs(effect.size) + Z * effect.error <= LARGE else FEW

    def is_idle(card: str) -> bool:
        seen = tally.seen[card]
        sure = seen >= LEAST_SEEN or (not seen and tally.finished >= LEAST_GAMES)
        return sure and not tally.used[card] and card not in laid_out

    def line(card: Card) -> dict[str, Any]:
        example = tally.firsts.get(("used", card.id), tally.firsts.get(("seen", card.id)))
        return {
            "id": card.id,
            "kind": card.kind,
            "name": card.name,
            "seen": tally.seen[card.id],
            "used": tally.used[card.id],
            **(measured[card.id].span() if card.id in measured else dict.fromkeys(("effect", "low", "high"))),
            "verdict": verdict(card),
            "never_used": is_idle(card.id),
            "example": None if example is None else example + 1,
        }

    def rank(line: dict[str, Any]) -> tuple[int, float, str]:
        effect = measured.get(line["id"])
        if effect is None:
            return 2, -line["seen"], line["id"]
        return {STRONG: -1, WEAK: 1}.get(line["verdict"], 0), -effect.shrunk(), line["id"]

    listed = [card for card in content.cards.values() if card.kind in kinds and (card.copies or tally.seen[card.id])]
    return sorted(map(line, listed), key=rank)
