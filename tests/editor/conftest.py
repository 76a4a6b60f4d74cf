from functools import cache

import pytest

from qtgame.content.backups import FILE_NAME
from qtgame.content.database import Database
from qtgame.content.library import refresh_base_packs
from qtgame.play.settings import Settings
from qtgame.render.style import apply_theme
from tests.editor.designer import Designer


@cache
def _shared_database():
    return Database(None)


def database_in(folder):
    """One serves every test, each time on another file: a new one would compile all of its SQL again."""
    database = _shared_database()
    database.close()
    database.path = folder / FILE_NAME
    refresh_base_packs(database)
    return database


@pytest.fixture
def designer(qapp, qtbot, tmp_path, home, warm_home):
    """Someone at the editor, which is open on its welcome page. Games that it starts have animations off."""
    apply_theme(qapp)
    settings = Settings()
    settings.pace, settings.language = "off", "en"
    person = Designer(qtbot, tmp_path).launch(database=database_in(home))
    yield person
    person.quit()
    qapp.clipboard().clear()  # with no display, Qt would free Python's data after Python has ended
