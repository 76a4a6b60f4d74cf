"""The window when the database is damaged, and when something unexpected goes wrong."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from qtgame.content.backups import FILE_NAME, Recovery, back_up_if_due, damaged, identity, last_good_backup, set_aside
from qtgame.play.desk import Desk
from qtgame.play.keeping import offer_recovery
from tests.content.mishaps import lose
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
    come_back(user)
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
    come_back(user)
    user.window.host.backups.failed.emit(damaged(home / FILE_NAME))
    assert QApplication.activeModalWidget() is None


def come_back(user):
    """To the window, and wait until the worker has done what that asks of it."""
    replies, done = [], object()
    user.window.host.worker.replied.connect(replies.append)
    user.window.activateWindow()
    user.wait(user.window.isActiveWindow)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.ActivationChange))
    user.window.host.worker.ask(lambda desk: desk._reply(done))
    user.wait(lambda: any(each is done for each in replies))


def test_after_a_loss_the_home_screen_offers_recovery_and_notices_one_made_elsewhere(user, home):
    keep(played("duel", 1, most=9))
    back_up_if_due(home / FILE_NAME, date.today())
    user.launch()
    user.wait(lambda: user.window.home.listed)
    come_back(user)
    lose(home)
    user.window.host.go_home()
    assert "has gone" in user.message()
    assert user.find("tutorial-duel").isEnabled()
    come_back(user)
    user.press("recover")
    assert "has gone" in user.message()
    come_back(user)
    set_aside(home / FILE_NAME, last_good_backup(home / FILE_NAME))
    come_back(user)
    assert user.find("continue").isEnabled() and not user.window.home.listed[0].damaged


def test_an_offer_that_comes_late_leaves_the_sound_database_alone(qtbot, home, warm_home):
    error = damaged(path := home / FILE_NAME)
    back_up_if_due(path, date.today())
    set_aside(path, last_good_backup(path))
    sound = identity(path)
    qtbot.addWidget(offer := offer_recovery(None, error, Recovery.carry_out))
    offer.findChild(QPushButton, "restore").click()
    assert identity(path) == sound and len(list(home.glob("*-damaged-*.db"))) == 1
