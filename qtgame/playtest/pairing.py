"""Two versions of the packs, played on the same seeds. Differences are taken game by game, so shared luck cancels."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from qtgame.playtest.batch import Outcome
from qtgame.playtest.stats import Z, holm, p_value
from qtgame.playtest.tally import Tally, scores
from qtgame.playtest.verdicts import LEAST_SEEN, MATTERS, Effect, effects, scatter, win_rate

Measure = tuple[str, int | str]  # a key of the report, and a place or a faction in it
ROUNDS: Measure = ("mean_rounds", "")
_ORDER = ("factions", "wins_by_turn_order", "wins", "no_winner", "mean_rounds")


def _measures(outcome: Outcome, players: int) -> dict[Measure, int]:
    found = {ROUNDS: outcome.rounds, ("no_winner", ""): int(not outcome.winners)}
    for seat in range(players):
        won = int(seat in outcome.winners)
        found["wins_by_turn_order", (seat - outcome.first) % players] = won
        found["wins", (seat + outcome.shift) % players] = won
        if outcome.sides and outcome.sides.count(outcome.sides[seat]) == 1:  # against itself, it says nothing
            found["factions", outcome.sides[seat]] = won
    return found


@dataclass
class Pairs:
    """Running sums over the seeds whose games both finished."""

    totals: Counter[str] = field(default_factory=Counter)
    measures: Counter[tuple[Measure, str]] = field(default_factory=Counter)
    cards: Counter[tuple[str, str]] = field(default_factory=Counter)  # products of the two games' a and b

    def add(self, this: Outcome, other: Outcome, players: int) -> None:
        self.totals.update(games=1, other_winner=int(this.winners != other.winners))
        theirs = _measures(other, players)
        for key, value in _measures(this, players).items():
            if key in theirs:
                parts = {"games": 1, "this": value, "other": theirs[key], "squares": (value - theirs[key]) ** 2}
                self.measures.update({(key, name): part for name, part in parts.items()})
        twins = scores(other)
        for card, sums in scores(this).items():
            if (twin := twins.get(card)) is not None:
                self.cards[card, "aa"] += sums.a * twin.a
                self.cards[card, "ab"] += sums.a * twin.b
                self.cards[card, "ba"] += sums.b * twin.a
                self.cards[card, "bb"] += sums.b * twin.b

    def merge(self, other: Pairs) -> None:
        self.totals.update(other.totals)
        self.measures.update(other.measures)
        self.cards.update(other.cards)

    def measure_table(self, mixed_seats: bool) -> list[dict[str, Any]]:
        keys = {key for key, _ in self.measures if mixed_seats or key[0] != "wins"}
        lines: dict[Measure, dict[str, Any]] = {}
        p_values = {}
        for key in sorted(keys, key=lambda each: (_ORDER.index(each[0]), each[1])):
            games, this, other, squares = (self.measures[key, name] for name in ("games", "this", "other", "squares"))
            change = (this - other) / games
            reach = Z * math.sqrt(max(squares / games - change * change, 0.0) / max(games - 1, 1))
            p_values[key] = p_value(this - other, math.sqrt(squares))  # McNemar's test, where the measure is a win
            figures = {"this": this / games, "other": other / games, "change": change}
            figures |= {"low": change - reach, "high": change + reach}
            lines[key] = {"measure": key[0], "of": key[1], "games": games}
            lines[key] |= {name: round(value, 4) for name, value in figures.items()}
        telling = holm(p_values)
        return [line | {"changed": key in telling} for key, line in lines.items()]

    def card_table(self, this: Tally, other: Tally, players: int) -> list[dict[str, Any]]:
        """Of the cards that both versions have drawn often enough, the clearest change first."""
        ours, theirs = effects(this, players), effects(other, players)
        rate, their_rate = win_rate(this, players), win_rate(other, players)
        changes = {}
        for card in ours.keys() & theirs.keys():
            if min(this.drawn[card], other.drawn[card]) >= LEAST_SEEN:
                aa, ab, ba, bb = (self.cards[card, name] for name in ("aa", "ab", "ba", "bb"))
                spread = math.sqrt(scatter(this.cards[card], rate) * scatter(other.cards[card], their_rate))
                likeness = (aa - their_rate * ab - rate * ba + rate * their_rate * bb) / spread if spread else 0.0
                one, two = ours[card], theirs[card]
                variance = one.error**2 + two.error**2 - 2 * likeness * one.error * two.error
                changes[card] = Effect(one.size - two.size, math.sqrt(max(variance, 0.0)))
        p_values = {card: p_value(*change) for card, change in changes.items()}
        telling = {card for card in holm(p_values) if abs(changes[card].size) >= MATTERS}
        return [
            {
                "id": card,
                "this": ours[card].span()["effect"],
                "other": theirs[card].span()["effect"],
                "change": round(changes[card].size, 4),
                "low": round(changes[card].size - Z * changes[card].error, 4),
                "high": round(changes[card].size + Z * changes[card].error, 4),
                "changed": card in telling,
            }
            for card in sorted(changes, key=lambda card: (card not in telling, -abs(changes[card].shrunk()), card))
        ]
