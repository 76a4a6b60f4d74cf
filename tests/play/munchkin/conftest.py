from dataclasses import replace

import pytest

from qtgame.saves.setup import Seat
from tests.games.munchkin.table import Table


@pytest.fixture
def game(request):
    return Table(**getattr(request, "param", {}))


@pytest.fixture
def sit(user, game):
    """Opens the arranged game in the window. A seat is a bot's level, or else a person's name."""

    def sit(*seats):
        journal = game.journal()
        seats = seats or ("", "normal", "normal")
        kinds = tuple(Seat(each) if each in ("normal", "easy") else Seat("human", each) for each in seats)
        journal.setup = replace(journal.setup, seats=kinds)
        user.sit_at(journal)

    return sit
