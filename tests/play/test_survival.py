"""The window when the database is damaged, and when something unexpected goes wrong."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel

from qtgame.content.backups import FILE_NAME, set_aside
from qtgame.play.desk import Desk, Past
from tests.play.replay.matches import keep, played


def test_a_damaged_database_is_kept_and_its_daily_backup_restored(user, home):
    keep(played("duel", 1, most=9))
    user.launch()
    user.window.host.backups.timer.timeout.emit()
    user.wait(lambda: any(home.glob("backups/*.db")))
    user.quit()
    (home / FILE_NAME).write_bytes(b"ruined" * 999)

    user.launch()
    user.press("restore")
    user.then_settle(user.press, "continue")
    assert [each.read_bytes() for each in home.glob("*-damaged-*.db")] == [b"ruined" * 999]


@pytest.mark.parametrize("here", [True, False])
def test_after_not_now_the_home_screen_says_that_nothing_is_autosaved_until_that_is_mended(user, home, here):
    def warned():
        return any("not autosaved" in each.text() for each in user.window.home.findChildren(QLabel) if each.isVisible())

    (home / FILE_NAME).write_bytes(b"ruined" * 999)
    user.launch()
    assert "may not be saved" in user.message()
    user.wait(warned)
    if here:
        user.press("recover")
        user.press("afresh")
    else:
        set_aside(home / FILE_NAME, None)
        user.window.host.refresh_home()
    user.wait(lambda: not warned())
    assert [each.read_bytes() for each in home.glob("*-damaged-*.db")] == [b"ruined" * 999]


def test_an_unexpected_error_is_logged_and_can_be_copied(user, home):
    user.launch()
    user.window.host.worker.ask(Desk.offer, "duel", "too many")
    user.press("copy")
    report = QApplication.clipboard().text()
    assert "TypeError" in report and "Traceback" in report and report in (home / "errors.log").read_text("utf-8")
    assert "errors.log" in user.message()


def test_not_now_is_not_asked_again_as_the_window_comes_to_the_front(user, home):
    user.launch()
    user.wait(lambda: user.window.home.listed)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE pack SET name = '{'")
    user.window.host.refresh_home()
    assert "damaged" in user.message()
    replies = []
    user.window.host.worker.replied.connect(replies.append)
    user.window.activateWindow()
    user.wait(user.window.isActiveWindow)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.ActivationChange))
    user.window.host.worker.ask(Desk.history)
    user.wait(lambda: replies)
    assert isinstance(replies[0], Past)
