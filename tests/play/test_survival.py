"""The window when the database is damaged, and when something unexpected goes wrong."""

from PySide6.QtWidgets import QApplication

from qtgame.content.backups import FILE_NAME
from qtgame.play.desk import Desk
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


def test_an_unexpected_error_is_logged_and_can_be_copied(user, home):
    user.launch()
    user.window.host.worker.ask(Desk.offer, "duel", "too many")
    user.press("copy")
    report = QApplication.clipboard().text()
    assert "TypeError" in report and "Traceback" in report and report in (home / "errors.log").read_text("utf-8")
    assert "errors.log" in user.message()
