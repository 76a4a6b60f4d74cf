"""Finished matches, and how the user has done in them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import col, select

from qtgame.bots.levels import BOTS, level_of
from qtgame.content.database import Database
from qtgame.games.packs import Texts
from qtgame.saves.autosave import AutosaveRow, scenario_of, seats_of
from qtgame.saves.setup import Seat, people_in


class Finished(NamedTuple):
    id: int
    game: str
    seats: tuple[Seat, ...]
    round: int
    updated: float
    winners: tuple[int, ...]
    ending: str  # empty if its row is damaged
    scenario: Texts | None
    branch: bool


class Record(NamedTuple):
    wins: int
    games: int


def finished(database: Database) -> list[Finished]:
    """Newest first."""
    query = select(AutosaveRow).where(col(AutosaveRow.over)).order_by(col(AutosaveRow.updated).desc())
    with database.reading() as session:
        return [_finished(row) for row in session.exec(query)]


def _finished(row: AutosaveRow) -> Finished:
    seats = seats_of(row)
    try:
        winners, ending = tuple(seat for seat in range(len(seats)) if seat in json.loads(row.winners)), row.ending
    except (TypeError, ValueError):
        winners, ending = (), ""
    return Finished(row.id or 0, row.game, seats, row.round, row.updated, winners, ending, scenario_of(row), row.branch)


def games_played(database: Database) -> frozenset[str]:
    with database.reading() as session:
        return frozenset(session.exec(select(AutosaveRow.game).where(col(AutosaveRow.over)).distinct()))


def records(matches: Iterable[Finished]) -> dict[tuple[str, str], Record]:
    """By game and by the level of the strongest rival.

    Only whole games of one person against bots count: not scenarios, and not branches, whose future was known.
    """
    found: dict[tuple[str, str], Record] = {}
    for match in matches:
        people, levels = people_in(match.seats), [level_of(seat.kind) for seat in match.seats]
        rivals = [level for level in BOTS if level in levels]
        if len(people) == 1 and rivals and match.ending and match.scenario is None and not match.branch:
            wins, games = found.get((match.game, rivals[-1]), (0, 0))
            found[match.game, rivals[-1]] = Record(wins + (people[0] in match.winners), games + 1)
    return found
