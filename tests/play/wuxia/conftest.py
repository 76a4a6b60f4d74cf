import pytest

from qtgame.engine.records import encode
from qtgame.games.wuxia.game import WUXIA
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat
from tests.games.wuxia.table import Table, pack_of


@pytest.fixture
def game(request):
    return Table(**getattr(request, "param", {}))


@pytest.fixture
def sit(user, game):
    """Opens the arranged game in the window. A seat is a bot's level, or else a person's name."""

    def sit(*seats):
        seats = seats or ("", *["normal"] * (game.count - 1))
        kinds = tuple(Seat(each) if each == "normal" else Seat("human", each) for each in seats)
        setup = Request(WUXIA, kinds, 1, options=game._options).settle([pack_of(game._cards.values())])
        user.sit_at(Journal(setup, encode(game.state), game.events.copy(), []))

    return sit
