import pytest

from tests.games.munchkin.table import Table


@pytest.fixture
def game(request):
    return Table(**getattr(request, "param", {}))
