import pytest

from tests.games.wuxia.table import Table


@pytest.fixture
def wuxia():
    return Table()
