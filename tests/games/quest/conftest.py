import pytest

from tests.games.quest.table import Table


@pytest.fixture
def quest():
    return Table()
