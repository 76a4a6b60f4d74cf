import pytest

from tests.games.duel.table import Table


@pytest.fixture
def duel():
    return Table()
