from PySide6.QtTest import QTest

from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.play.desk import Desk
from qtgame.play.overlays import EndScreen
from qtgame.play.settings import Settings
from qtgame.saves.setup import Request, Seat


def test_a_whole_four_seat_game_by_mouse_from_the_home_screen_to_the_end_screen(user):
    user.launch()
    user.press("new-munchkin")
    QTest.keyClicks(user.find("seed"), "3")
    user.then_settle(user.press, "start")
    asked = []
    while not user.view.ending:
        asked.append(user.asked)
        user.follow_hint(dragging=len(asked) % 2 == 0)

    end, levels = user.match.overlay, [player.level for player in user.view.players]
    assert isinstance(end, EndScreen) and len(levels) == 4 and levels[user.view.winners[0]] == 10
    assert {"ask.lay_out", "ask.start", "ask.fight", "ask.trouble", "ask.interfere", "ask.end"} <= set(asked)
    assert [line.getData()[1][-1] for line in end.chart.lines] == levels
    end.chart.show_series("strength")
    assert [line.getData()[1][-1] for line in end.chart.lines] == [player.strength for player in user.view.players]


def test_a_game_is_resumed_from_its_autosave(user):
    user.launch()
    user.then_settle(user.window.host.worker.ask, Desk.start, Request(MUNCHKIN, (Seat("human"), Seat("easy")), 1))
    for _ in range(15):
        user.follow_hint()
    before = user.view, user.log(), user.match.shown.decision
    user.launch()
    user.then_settle(user.press, "continue")
    assert (user.view, user.log(), user.match.shown.decision) == before


def test_every_event_of_a_game_can_be_animated_and_skipped(user):
    Settings().pace = "slow"
    user.launch()
    seats = (Seat("normal"), Seat("normal"), Seat("easy"), Seat("random"))
    user.window.host.worker.ask(Desk.start, Request(MUNCHKIN, seats, 5, options={"rounds": 4}))
    assert user.hurry_to_the_end() > 30 and user.match.overlay.result.text() == "Nobody wins"
    assert not [key for key in user.table.stage.sprites if key[0] == "passing"]
