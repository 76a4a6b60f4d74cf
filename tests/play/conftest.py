import pytest

from qtgame.play.settings import Settings
from qtgame.render.style import apply_theme
from tests.play.user import User


@pytest.fixture
def user(qapp, qtbot, tmp_path):
    """Someone at the app, with animations off."""
    apply_theme(qapp)
    settings = Settings()
    settings.pace, settings.language = "off", "en"
    person = User(qtbot, tmp_path)
    yield person
    person.quit()
