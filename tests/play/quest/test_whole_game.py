from PySide6.QtTest import QTest

from qtgame.games.quest.game import QUEST
from qtgame.play.desk import Desk
from qtgame.play.overlays import EndScreen
from qtgame.play.settings import Settings
from qtgame.saves.setup import Request, Seat


def test_a_whole_short_game_by_mouse_from_the_home_screen_to_the_boss(user):
    user.launch()
    user.press("new-quest")
    user.select("players", 2)
    user.select("seat1", "random")
    user.find("short").click()
    QTest.keyClicks(user.find("seed"), "13")
    user.then_settle(user.press, "start")
    assert user.view.players[0].level == 3
    asked = []
    while not user.view.ending:
        asked.append(user.asked)
        user.follow_hint(dragging=len(asked) % 2 == 0)

    end = user.match.overlay
    assert isinstance(end, EndScreen) and (user.view.ending, user.view.winners) == ("boss", (0,))
    assert "You call out the Boss" in user.log()
    assert {"ask.lay_out", "ask.steps", "ask.turn_tile", "ask.fight", "ask.dice"} <= set(asked)
    assert [line.getData()[1][-1] for line in end.chart.lines] == [hero.health for hero in user.view.heroes]


def test_a_game_is_resumed_from_its_autosave(user):
    user.launch()
    user.then_settle(user.window.host.worker.ask, Desk.start, Request(QUEST, (Seat("human"), Seat("easy")), 1))
    for _ in range(15):
        user.follow_hint()
    before = user.view, user.log(), user.match.shown.decision
    user.launch()
    user.then_settle(user.press, "continue")
    assert (user.view, user.log(), user.match.shown.decision) == before and len(user.view.rooms) > 1


def test_every_event_of_a_game_can_be_animated_and_skipped(user):
    Settings().pace = "slow"
    user.launch()
    seats = (Seat("normal"), Seat("normal"), Seat("easy"), Seat("random"))
    user.window.host.worker.ask(Desk.start, Request(QUEST, seats, 5, options={"rounds": 3}))
    assert user.hurry_to_the_end() > 30 and user.match.overlay.result.text() == "Nobody wins"
    assert not [key for key in user.table.stage.sprites if key[0] in ("passing", "trail")]
