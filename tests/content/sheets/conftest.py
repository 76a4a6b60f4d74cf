import pytest

from qtgame.content.database import Database
from tests.content.sheets.desk import Desk


@pytest.fixture(scope="session")
def database_in_memory():
    with Database(None) as database:
        yield database


@pytest.fixture
def desk(database_in_memory, tmp_path):
    """With an empty duel pack."""
    return Desk(database_in_memory, tmp_path).start("duel")
