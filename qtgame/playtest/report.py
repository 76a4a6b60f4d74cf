"""Sums a batch's outcomes up."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterable
from typing import Any

from qtgame.playtest.batch import Batch, Outcome


def report(batch: Batch, outcomes: Iterable[Outcome]) -> dict[str, Any]:
    """The JSON of `qtgame simulate`, described in `docs/commands.md`."""
    started = time.perf_counter()
    players = len(batch.seats)
    wins, by_order = [0] * players, [0] * players
    endings: Counter[str] = Counter()
    factions: dict[str, dict[str, int]] = {}
    no_winner = rounds = decisions = 0
    for outcome in outcomes:
        for seat in outcome.winners:
            wins[(seat + outcome.shift) % players] += 1
            by_order[(seat - outcome.first) % players] += 1
        for seat, side in enumerate(outcome.sides):
            tally = factions.setdefault(side, {"played": 0, "wins": 0})
            tally["played"] += 1
            tally["wins"] += seat in outcome.winners
        endings[outcome.ending] += 1
        no_winner += not outcome.winners
        rounds += outcome.rounds
        decisions += outcome.decisions
    games = endings.total()
    return {
        "game": batch.game,
        "games": games,
        "seed": batch.seed,
        "seats": list(batch.seats),
        "wins": wins,
        "wins_by_turn_order": by_order,
        "factions": dict(sorted(factions.items())),
        "no_winner": no_winner,
        "mean_rounds": round(rounds / games, 2),
        "decisions": decisions,
        "seconds": round(time.perf_counter() - started, 2),
        "endings": dict(sorted(endings.items())),
    }
