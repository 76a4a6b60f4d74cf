import pytest

from qtgame.render import theme


@pytest.fixture(autouse=True)
def fonts(qapp):
    theme.load_fonts()
