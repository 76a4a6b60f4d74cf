from dataclasses import replace

import pytest

from qtgame.play.settings import Settings
from qtgame.render.style import apply_theme
from qtgame.saves.setup import Seat
from tests.play.user import User


@pytest.fixture
def user(qapp, qtbot, tmp_path, warm_home):
    """Someone at the app, with animations off."""
    apply_theme(qapp)
    settings = Settings()
    settings.pace, settings.language = "off", "en"
    person = User(qtbot, tmp_path)
    yield person
    person.quit()


@pytest.fixture
def sit(user, game):
    """Opens the arranged game in the window. A seat is a bot's level, or else a person's name."""

    def sit(*seats):
        journal = game.journal()
        seats = seats or ("", "normal", "normal")
        kinds = tuple(Seat(each) if each in ("normal", "easy") else Seat("human", each) for each in seats)
        journal.setup = replace(journal.setup, seats=kinds)
        user.sit_at(journal)

    return sit
