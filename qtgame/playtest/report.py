"""Turns a tally into the JSON of `qtgame simulate`, described in `docs/commands.md`. There, games count from 1."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

from qtgame.games.packs import Content
from qtgame.playtest.batch import Batch
from qtgame.playtest.stats import quantiles
from qtgame.playtest.tally import Tally
from qtgame.playtest.verdicts import card_table

Report = dict[str, Any]
_QUANTILES = {"p10": 0.1, "p25": 0.25, "median": 0.5, "p75": 0.75, "p90": 0.9}


def full_report(batch: Batch, tally: Tally, seconds: float, content: Content, laid_out: set[str]) -> Report:
    places = range(len(batch.seats))
    return {
        "game": batch.game,
        "games": tally.games,
        "seed": batch.seed,
        "seats": list(batch.seats),
        "wins": [tally.wins[place] for place in places],
        "wins_by_turn_order": [tally.wins_by_order[place] for place in places],
        "factions": {
            side: {"played": tally.sides[side], "wins": tally.wins_by_side[side]} for side in sorted(tally.sides)
        },
        "no_winner": tally.totals["no_winner"],
        "mean_rounds": round(tally.totals["rounds"] / max(tally.finished, 1), 2),
        "decisions": tally.totals["decisions"],
        "seconds": round(seconds, 2),
        "endings": dict(sorted(tally.endings.items())),
        "packs": [pack.id for pack in batch.packs],
        "scenario": None if batch.scenario is None else batch.scenario.id,
        "failed": tally.totals["failed"],
        "failures": [
            {
                "number": number + 1,
                "seed": batch.seed_of(number),
                "seats": list(batch.seats_of(number)),
                "cause": cause,
                "detail": detail,
            }
            for number, cause, detail in tally.failures
        ],
        "lengths": [
            {"rounds": rounds, "games": games, "example": tally.firsts["rounds", rounds] + 1}
            for rounds, games in sorted(tally.lengths.items())
        ],
        "ending_examples": {ending: tally.firsts["ending", ending] + 1 for ending in sorted(tally.endings)},
        "series": _series(tally, len(batch.seats)),
        "cards": card_table(tally, content, len(batch.seats), laid_out),
    }


def _series(tally: Tally, players: int) -> dict[str, list[dict[str, int | None]]]:
    everyone: defaultdict[tuple[str, int], Counter[int]] = defaultdict(Counter)
    winners: defaultdict[tuple[str, int], dict[int, int]] = defaultdict(dict)
    for (key, when, value, won), count in tally.values.items():
        everyone[key, when][value] += count
        if won:
            winners[key, when][value] = count
    series: dict[str, list[dict[str, int | None]]] = {}
    for (key, when), counts in sorted(everyone.items()):
        series.setdefault(key, []).append(
            {
                "round": when,
                "games": counts.total() // players,
                **dict(zip(_QUANTILES, quantiles(counts, list(_QUANTILES.values())), strict=True)),
                "winners": quantiles(winners[key, when], [0.5])[0] if (key, when) in winners else None,
            }
        )
    return series
