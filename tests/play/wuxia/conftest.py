import pytest

from qtgame.saves.setup import Seat
from tests.games.wuxia.table import Table


@pytest.fixture
def game(request):
    return Table(**getattr(request, "param", {}))


@pytest.fixture
def sit(user, game):
    """Opens the arranged game in the window. A seat is a bot's level, or else a person's name."""

    def sit(*seats):
        seats = seats or ("", *["normal"] * (game.count - 1))
        kinds = tuple(Seat(each) if each == "normal" else Seat("human", each) for each in seats)
        user.sit_at(game.journal(kinds))

    return sit
