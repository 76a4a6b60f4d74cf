import pytest

from qtgame.play.settings import Settings
from qtgame.render.style import apply_theme
from tests.editor.designer import Designer


@pytest.fixture
def designer(qapp, qtbot, tmp_path, warm_home):
    """Someone at the editor, which is open on its welcome page. Games that it starts have animations off."""
    apply_theme(qapp)
    settings = Settings()
    settings.pace, settings.language = "off", "en"
    person = Designer(qtbot, tmp_path).launch()
    yield person
    person.quit()
