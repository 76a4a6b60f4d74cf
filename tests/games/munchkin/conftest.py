import pytest

from tests.games.munchkin.table import Table


@pytest.fixture
def table():
    return Table()
