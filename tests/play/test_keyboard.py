"""A whole game of each, from the home screen to the end screen, with no mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.play.settings import Settings
from tests.sampling import only

KEY, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
FORM = {"players": 2, "seat1": "random", "short": 1}
SEEDS = {"duel": 9, "munchkin": 14, "quest": 38, "wuxia": 9}  # of short games


def focused(user):
    """With no window manager, a window must be given the keyboard."""
    window = QApplication.activeModalWidget() or user.window
    if not window.isActiveWindow():
        window.activateWindow()
        user.wait(window.isActiveWindow)
    return window.focusWidget() or window


def press(user, key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(focused(user), key, modifier)


def repeat(user, key, until):
    for _ in range(80):
        if until():
            return
        press(user, key)
    raise AssertionError(f"{key.name} never gets there")


def tab_to(user, name):
    wanted = user.find(name)
    repeat(user, KEY.Key_Tab, lambda: focused(user) is wanted)


def use(user, spot):
    selection = user.table.selection
    repeat(user, KEY.Key_Right, lambda: selection.typing and selection.pointed == [spot])
    press(user, KEY.Key_Return)


def follow_hint(user):
    table = user.table
    if table.form is not None:
        press(user, KEY.Key_Escape)
    press(user, KEY.Key_H, CTRL)
    user.wait(lambda: bool(table.hint))
    gesture, button = table.selection.hinted, user.hinted_button()
    assert focused(user) is table
    if gesture is None:
        if button != "main":
            tab_to(user, button)
        press(user, KEY.Key_Space)
    else:
        use(user, gesture.target or gesture.source)
    if table.form is not None:
        tab_to(user, "send")
        press(user, KEY.Key_Space)


@pytest.mark.parametrize("game", only(["duel", "munchkin"], SEEDS))
def test_a_whole_game(user, game):
    Settings().remember_form(game, FORM)
    user.launch()
    tab_to(user, f"new-{game}")
    press(user, KEY.Key_Space)
    tab_to(user, "seed")
    QTest.keyClicks(focused(user), str(SEEDS[game]))
    user.then_settle(press, user, KEY.Key_Return)
    moves = 0
    while not user.view.ending:
        user.then_settle(follow_hint, user)
        moves += 1
    assert user.view.winners == (0,) and moves > 15
    user.then_settle(press, user, KEY.Key_Return)
    assert user.view.round == 1
