import pytest

from tests.games.quest.table import Table


@pytest.fixture
def game(request):
    return Table(**getattr(request, "param", {}))
