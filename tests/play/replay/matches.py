"""Matches to look back over."""

from functools import cache

from qtgame.bots.levels import bot_choice
from qtgame.content.database import Database
from qtgame.games.registry import GAMES
from qtgame.saves.autosave import Autosave
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.games.proving import base_pack


def begun(game, seed, seats=None, **options):
    seats = seats or ("human",) + ("normal",) * (GAMES[game].usual_players - 1)
    return Journal.begin(Request(GAMES[game], tuple(map(Seat, seats)), seed, options=options).settle([base_pack(game)]))


@cache
def _played(game, seed, person, seats, most):
    journal = begun(game, seed, seats)
    while (decision := journal.match.decision) is not None and len(journal.steps) < most:
        kind = journal.setup.seats[decision.seat].kind
        level = person if kind == "human" else kind
        journal.choose(bot_choice(level, GAMES[game], journal.match, seed, len(journal.steps)))
    return journal


def played(game, seed, person="easy", seats=None, most=100_000):
    """A bot plays for the person."""
    return _played(game, seed, person, seats, most).copy()


def keep(*journals):
    with Database.open() as database:
        for journal in journals:
            Autosave(database).write(journal)
