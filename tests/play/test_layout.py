from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel, QPushButton

from qtgame.play.settings import Settings
from qtgame.play.widgets import ElidedLabel
from tests.play.positions import piece, position


def squeezed(window):
    widgets = [each for kind in (QLabel, QPushButton) for each in window.findChildren(kind) if each.isVisible()]
    lines = [each for each in widgets if each.text() and not (isinstance(each, QLabel) and each.wordWrap())]
    return [each.text() for each in lines if each.width() < each.sizeHint().width() - 4 * isinstance(each, ElidedLabel)]


@pytest.mark.parametrize("code, size", [("en", "normal"), ("ru", "normal"), ("ru", "larger")])
def test_nothing_is_clipped_at_1280_by_720(user, code, size):
    Settings().language, Settings().text_size = code, size
    user.launch()
    user.press("new-duel")
    assert user.find("start").window().height() < 680 and not squeezed(user.window)

    user.sit_at(position(piece("goat", "hand"), spare=9))
    stage = user.table.stage
    assert user.window.size().toTuple() == (1280, 720) and not squeezed(user.window)
    assert all(QRectF(user.table.rect()).contains(sprite.box) for sprite in stage.sprites.values())
    parts = [("hand", index) for index in range(10)] + [("player", 0), ("player", 1), ("board",), ("prompt",)]
    assert not [pair for pair in combinations(parts, 2) if stage.box(pair[0]).intersects(stage.box(pair[1]))]
