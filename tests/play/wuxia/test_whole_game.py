from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QContextMenuEvent, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from qtgame.games.wuxia.game import WUXIA
from qtgame.play.desk import Desk
from qtgame.play.overlays import EndScreen
from qtgame.play.settings import Settings
from qtgame.saves.setup import Request, Seat
from tests.play.test_whole_game import saved_match
from tests.play.user import LEFT
from tests.play.wuxia.spots import drawn

SHORT = {"short": True}


def plotted(chart):
    return [list(line.getData()[1]) for line in chart.lines]


def start(user, seats, seed, **options):
    user.launch()
    user.then_settle(user.window.host.worker.ask, Desk.start, Request(WUXIA, seats, seed, options=options))


def test_a_whole_game_by_mouse_with_chi_and_glory_plotted_as_the_match_has_them(user):
    user.launch()
    user.press("new-wuxia")
    QTest.mouseClick(user.find("short"), LEFT)
    QTest.keyClicks(user.find("seed"), "3")
    user.then_settle(user.press, "start")
    chi, glory = user.match.charts.pinned
    asked = []
    while not user.view.ending:
        assert chi.isVisible() and glory.isVisible()
        assert [line[-1] for line in plotted(chi)] == [player.chi for player in user.view.players]
        asked.append(user.asked)
        user.follow_hint(dragging=len(asked) % 2 == 0)

    match, end, log = saved_match(user), user.match.overlay, user.log()
    assert match.over and isinstance(end, EndScreen)
    assert {"ask.exchange", "ask.draw", "ask.action", "ask.oppose", "ask.lay", "ask.act"} <= set(asked)
    assert "You bid" in log and "You bring a fighter" in log
    assert (plotted(chi), plotted(glory)) == (match.series()["chi"], match.series()["glory"])
    assert len(chi.icons) == len(glory.icons) == log.count("The battle for") + log.count("Nobody opposes") > 3


def test_the_end_screen_itemises_every_score(user, game, sit):
    game.empty_decks()
    game.set(dan=3)
    game.next_round()
    sit()
    text = " ".join(QTextDocumentFragment.fromHtml(user.match.overlay.summary.text()).toPlainText().split())
    assert text.startswith("You Bot Monastery +25 +25") and "Dan +9 0" in text and text.endswith("Score 31 22")


def test_another_series_opens_beneath_chi_and_glory_and_closes_again(user):
    start(user, (Seat("human"), Seat("easy")), 1)
    charts = user.match.charts
    user.press("chart-supplies")
    assert [chart.key for chart in (*charts.pinned, charts.extra) if chart.isVisible()] == ["chi", "glory", "supplies"]
    assert [line[0] for line in plotted(charts.extra)] == [5, 5]
    user.press("chart-score")
    assert [line[0] for line in plotted(charts.extra)] == [26, 26]
    user.press("chart-score")
    assert not charts.extra.isVisible() and all(chart.isVisible() for chart in charts.pinned)


def test_a_long_games_chart_shows_its_last_rounds_until_asked_for_all_and_names_a_mission_on_hover(user, game, sit):
    while game.state.round < 11:
        game.next_round()
    card = game.succeed(gain_glory=1)
    game.skip_to("ask.draw", 0)
    sit()
    chart = user.match.charts.pinned[0]
    box = chart.plot.getViewBox()
    assert box.viewRange()[0][0] > 1
    QApplication.sendEvent(chart.plot.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    menu = chart.findChild(QMenu)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    assert box.viewRange()[0][0] < 0
    user.move_mouse(chart.plot.viewport(), chart.plot.mapFromScene(box.mapViewToScene(QPointF(10.7, 5))))
    assert "Round 11" in chart.readout.text() and card in chart.readout.text()


def test_a_game_is_resumed_from_its_autosave_in_the_middle_of_a_battle(user):
    start(user, (Seat("human"), Seat("normal")), 1)
    while user.asked != "ask.act" or not user.view.scene.round > 1:
        user.follow_hint()

    def seen():
        chart = user.match.charts.pinned[0]
        return user.view.to_dict(), user.log(), user.match.shown.decision, plotted(chart), len(chart.icons)

    before = seen()
    user.launch()
    user.then_settle(user.press, "continue")
    assert seen() == before


def test_every_event_can_be_animated_and_leaves_the_fighters_where_the_rules_have_them(user):
    Settings().pace = "slow"
    user.launch()
    seats = (Seat("normal"), Seat("normal"), Seat("easy"), Seat("random"))
    user.window.host.worker.ask(Desk.start, Request(WUXIA, seats, 5, options=SHORT))
    user.wait(lambda: user.match is not None)
    compared, finish = [], user.table.show_update

    def compare(update, *rest):
        scene = update.view.scene
        if scene is not None and ("title",) in user.table.stage.sprites:
            standing = {cell: army.seat for army in scene.armies for cell in army.fighters}
            compared.append(drawn(user, "fighter") == standing)
        finish(update, *rest)

    user.table.show_update = compare
    while user.match.overlay is None and len(compared) <= 120:
        user.wait(lambda: user.match.animator.running or user.match.overlay is not None)
        user.match.hurry()
    user.match.hurry()
    assert len(compared) > 50 and all(compared)
    assert not [key for key in user.table.stage.sprites if key[0] == "passing"]
