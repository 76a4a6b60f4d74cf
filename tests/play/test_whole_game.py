from PySide6.QtTest import QTest

import qtgame
from qtgame.games.duel.game import DUEL
from qtgame.play.desk import Desk
from qtgame.play.overlays import EndScreen
from qtgame.play.settings import Settings
from qtgame.saves.setup import Request, Seat
from tests.play.user import PATIENCE


def start_against(user, level, seed):
    user.launch()
    user.press("new-duel")
    user.select("seat1", level)
    QTest.keyClicks(user.find("seed"), str(seed))
    user.then_settle(user.press, "start")


def saved_match(user):
    path = user.folder / "now.qtsave"
    user.window.host.worker.ask(Desk.save, path)
    user.wait(path.exists)
    return qtgame.load_match(path)


def test_a_whole_game_by_mouse_from_the_home_screen_to_the_end_screen(user):
    start_against(user, "easy", seed=4)
    moves = 0
    while not user.view.ending:
        user.follow_hint(dragging=moves % 2 == 0)
        moves += 1

    match, end = saved_match(user), user.match.overlay
    assert match.over and moves > 30
    assert isinstance(end, EndScreen) and end.isVisible()
    assert end.result.text() == ("You win!" if match.winners == (0,) else "Bot wins")
    for chart in (end.chart, user.match.charts.pinned[0]):
        for key, lines in match.series().items():
            chart.show_series(key)
            assert [list(line.getData()[1]) for line in chart.lines] == lines
    assert f"Round {user.view.round}" in user.log()

    user.then_settle(user.press, "rematch")
    assert user.view.round == 1 and not user.view.ending
    assert user.match.setup.seed != 4 and user.match.setup.seats == (Seat("human"), Seat("easy"))


def test_a_game_is_resumed_from_its_autosave_and_played_to_its_end(user):
    start_against(user, "random", seed=2)
    for _ in range(25):
        user.follow_hint()
    before = user.view, user.log(), user.match.shown.decision

    user.launch()
    user.then_settle(user.press, "continue")
    assert (user.view, user.log(), user.match.shown.decision) == before

    user.follow_hint()
    user.then_settle(user.menu, "Hand my seat", "Normal bot")
    assert user.view.winners == (0,)
    user.press("home")
    user.wait(lambda: user.window.centralWidget().findChild(type(user.find("browse")), "resume-1") is None)
    assert not user.window.centralWidget().findChild(type(user.find("browse")), "continue").isEnabled()


def test_every_event_of_a_game_can_be_animated_and_skipped(user):
    Settings().pace = "slow"
    user.launch()
    user.window.host.worker.ask(Desk.start, Request(DUEL, (Seat("normal"), Seat("normal")), 5))
    skipped = []

    def hurried_to_the_end():
        if user.match is not None and user.match.animator.running:
            skipped.append(user.match.shown.number)
            user.click("player", 0)
        return user.match is not None and user.match.overlay is not None

    user.wait(hurried_to_the_end, patience=10 * PATIENCE)
    assert len(skipped) > 30
    pieces = {key[1] for key in user.table.stage.sprites if key[0] in ("unit", "passing")}
    assert pieces == {unit.id for unit in user.view.units}
