"""Replay, review and history, by mouse and keyboard."""

import csv
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from qtgame.content.database import Database
from qtgame.saves.autosave import unfinished
from qtgame.saves.document import journal_to_json, restore
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Seat
from tests.play.replay.matches import keep, played
from tests.play.user import LEFT, PATIENCE


def at_rest(user):
    """The replay, once it shows what was last asked for."""

    def shown():
        replay = user.window.host.replay
        return bool(
            replay and replay.shown and replay.shown.position == replay.bar.position and not replay.animator.running
        )

    user.wait(shown)
    return user.window.host.replay


def click_point(chart, index):
    place = chart.lines[0].getData()[0][index]
    scene = chart.plot.getViewBox().mapViewToScene(QPointF(place, 5))
    QTest.mouseClick(chart.plot.viewport(), LEFT, pos=chart.plot.mapFromScene(scene))


def test_a_line_of_the_log_shows_that_moment_and_closing_goes_back_to_the_game(user):
    user.sit_at(played("duel", 1, most=40))
    before, log = user.view, user.match.log
    line = log.document().find("You play").block()
    words = line.text()
    log.setTextCursor(QTextCursor(line))
    QTest.mouseClick(log.viewport(), LEFT, pos=log.cursorRect().center())
    replay = at_rest(user)
    assert replay.table.bar.sentence().startswith(words)
    assert [unit.seat for unit in replay.shown.update.view.units].count(0) == 1
    assert replay.findChild(QWidget, "tab-hands") is None

    user.then_settle(user.press, "close-replay")
    assert user.view == before and user.table.live


def test_a_finished_game_is_stepped_scrubbed_seen_from_a_rival_and_played_on(user):
    journal = played("duel", 1)
    user.sit_at(journal)
    click_point(user.match.overlay.chart, 9)
    replay = at_rest(user)
    start = replay.shown
    assert start.update.figures["health"] == [line[9] for line in journal.series()["health"]]
    assert replay.charts.pinned[0].cursor_line.value() == replay.charts.pinned[0].lines[0].getData()[0][9]
    user.press("on")
    assert at_rest(user).shown.position > start.position
    user.press("back")
    assert at_rest(user).shown == start
    QTest.mouseClick(user.find("scrub"), LEFT, pos=user.find("scrub").rect().center())
    middle = at_rest(user).shown
    assert 0.3 < middle.position / replay.reel.length < 0.7

    user.press("tab-hands")
    names = journal.setup.content.names
    assert all(names[card]["en"] in replay.hands.toPlainText() for view in middle.views for card in view.hand)
    user.select("viewer", 1)
    user.wait(lambda: replay.shown.update.view == middle.views[1])
    user.then_settle(user.press, "branch")
    assert not user.view.ending and user.view.round - middle.update.view.round in (0, 1)


def test_it_plays_by_itself_with_animations_until_it_is_paused(user):
    user.launch()
    user.window.settings.pace = "fast"
    keep(played("duel", 1))
    user.press("history")
    user.press("replay")
    replay = at_rest(user)
    user.press("play")
    user.wait(lambda: replay.animator.running)
    user.wait(lambda: replay.bar.position >= replay.bar.stops[2])
    user.press("last")
    assert at_rest(user).shown.update.view.ending and not replay.bar.play.isChecked()


def test_a_review_can_be_stopped_and_its_advice_tried(user):
    user.sit_at(played("duel", 3, person="random"))
    user.press("review")
    replay = at_rest(user)
    user.press("cancel-review")
    user.press("start-review")
    user.wait(lambda: not replay.review.running, patience=5 * PATIENCE)
    review = replay.review.review
    assert review.progress == 1 and replay.chance_chart.isVisible()
    assert [line.getData()[1][-1] for line in replay.chance_chart.lines] == [0, 100]

    user.press("turn0")
    assert "the chance to win went from" in at_rest(user).table.bar.sentence()
    user.press("mistake0")
    user.wait(lambda: replay.shown.advice is not None)
    assert "Better by" in replay.table.bar.sentence()
    seen = replay.shown.update.view
    user.then_settle(user.press, "main")
    user.wait(lambda: user.table.hint is not None)
    assert (user.view, user.table.hint) == (seen, review.mistakes[0].better)


def export(user, name):
    user.press("export")
    user.wait(lambda: any(each.isVisible() for each in user.window.findChildren(QFileDialog)))
    dialog = next(each for each in user.window.findChildren(QFileDialog) if each.isVisible())
    user.find("fileNameEdit").setText(str(path := user.folder / name))
    dialog.accept()
    user.wait(path.exists)
    return path


def test_history_has_results_rates_and_charts_to_export(user):
    won, lost = played("duel", 2, "normal", ("human", "random")), played("duel", 3, person="random")
    lost.setup = replace(lost.setup, seats=(Seat("human", "=Ann"), Seat("normal")))
    keep(restore(journal_to_json(Replay(won).branch(len(won.steps))), "a save"))
    keep(won, played("duel", 1, most=9), lost)
    user.launch()
    user.press("history")
    rates = [user.find(f"rate-duel-{level}").text() for level in ("random", "easy", "normal")]
    assert rates == ["100% (1 of 1)", "—", "0% (0 of 1)"]
    listed = user.find("past")
    assert [listed.item(row).text().split(" · ")[0] for row in range(listed.count())] == ["Bot wins", *["You win!"] * 2]

    heading, *rows = csv.reader(export(user, "chart.csv").read_text("utf-8-sig").splitlines())
    assert heading[:4] == ["Point", "Round", "Health: =Ann", "Health: Bot"]
    assert [int(row[2]) for row in rows] == lost.series()["health"][0]
    picture = QImage(str(export(user, "chart.png")))
    colours = {picture.pixelColor(x, y).name() for x in range(0, picture.width(), 9) for y in range(picture.height())}
    assert {"#56b4e9", "#f08a4b"} <= colours

    user.press("delete")
    user.press("confirm")
    user.wait(lambda: listed.count() == 2)
    user.press("replay")
    at_rest(user)
    user.window.activateWindow()
    user.wait(user.window.isActiveWindow)
    QTest.keyClick(user.window, Qt.Key.Key_Escape)
    user.find("replay")
    assert user.find("past").currentRow() == 0


def test_a_damaged_game_is_listed_counts_for_nothing_and_can_be_deleted(user):
    keep(played("duel", 1))
    with Database.open() as database, database.writing() as session:
        session.connection().exec_driver_sql("""UPDATE autosave SET scenario = '{"en": 5}', winners = '7'""")
        session.connection().exec_driver_sql("DELETE FROM autosave_entry WHERE number = 3")
    user.launch()
    user.press("history")
    assert user.find("rate-duel-normal").text() == "—"
    user.press("delete")
    user.press("confirm")
    user.wait(lambda: user.find("past").count() == 0)


def test_a_double_press_of_rematch_starts_one_game(user):
    user.sit_at(played("duel", 1))
    rematch = user.find("rematch")
    user.then_settle(lambda: (rematch.click(), rematch.click()))
    user.quit()
    with Database.open() as database:
        assert len(unfinished(database, 9)) == 1
