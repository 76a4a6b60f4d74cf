"""Packs and scenarios as the play window offers them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtWidgets import QLabel

from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.games.packs import Faction, Goal, Pack, Piece, Role, Scenario, ScriptedEvent
from qtgame.play.chart import Chart
from tests.content.tiny import unit

GOOSE = unit("goose", 7, faction="geese", cost=0)
ONE_UNIT = {"op": "at_least", "who": "you", "quantity": {"op": "units", "n": 1}}
RAID = Scenario(
    "raid",
    {"en": "The <Raid>"},
    [Role("human", {"dealt": 0}), Role("random", {"dealt": 0})],
    "goose",
    {"en": "They come at dawn."},
    options={"first": 0, "faction0": "geese"},
    pieces=[Piece("hand", "goose", 0)],
    goals=[Goal(True, [ONE_UNIT])],
    rounds=3,
    events=[ScriptedEvent(0, {"when": {"op": "one_round", "round": 2}, "do": ["say"]}, {"en": "<i>Dawn</i> breaks."})],
)
GEESE = Pack(
    "geese",
    "duel",
    {"en": "Geese & Co"},
    "1",
    "",
    "",
    factions=[Faction("geese", {"en": "Geese"}, "#aa3366", {"emblem": "goose"})],
    cards=[GOOSE],
    expands="duel-base",
    scenarios=[RAID],
)


def store(pack):
    with Database.open() as database:
        store_pack(database, pack)


def briefing(user):
    user.wait(lambda: user.match is not None and user.match.briefing is not None)
    return [each.text() for each in user.match.briefing.findChildren(QLabel)]


@pytest.fixture
def started(monkeypatch):
    """The arguments of each program that the window starts."""
    calls = []
    monkeypatch.setattr(QProcess, "startDetached", lambda program, args: (calls.append(args), (True, 1))[1])
    return calls


def test_new_game_offers_a_pack_made_while_the_app_is_open_and_its_base_comes_along(user):
    user.launch().find("new-duel")
    store(GEESE)
    user.press("new-duel")
    user.find("pack-duel-base").setChecked(False)
    user.press("start")
    assert "Tick at least one pack." in [each.text() for each in user.window.findChildren(QLabel)]
    user.find("pack-geese").setChecked(True)
    assert user.find("pack-duel-base").isChecked()
    user.select("faction0", "geese")
    user.then_settle(user.press, "start")
    assert [pack.id for pack in user.match.setup.content.packs] == ["duel-base", "geese"]
    assert user.view.hand == ("goose",) * 7


def test_a_pack_with_an_error_is_refused_with_the_cause(user):
    store(replace(GEESE, cards=[replace(GOOSE, copies=2)]))
    user.launch().press("new-duel")
    user.find("pack-geese").setChecked(True)
    user.press("start")
    assert "too few common cards" in user.message()
    assert user.match is None


def test_a_scenario_is_listed_introduced_and_won(user):
    store(GEESE)
    user.launch().press("scenario-raid")
    assert briefing(user) == [
        "The <Raid>",
        "They come at dawn.",
        "Goals",
        "You win if you have at least 1 unit.",
        "You lose when round 3 ends.",
        "The game can also be won and lost as usual.",
    ]
    assert not user.table.live
    user.key(Qt.Key.Key_Return)
    assert "Round 1 of 3" in [each.text() for each in user.match.bar.findChildren(QLabel)]
    user.press("goals")
    assert "They come at dawn." in briefing(user)
    user.press("carry-on")
    user.then_settle(user.drag, ("hand", 0), ("cell", "d2"))
    assert (user.view.winners, user.view.ending) == ((0,), "goal")
    assert user.match.overlay.result.text() == "You win!"


def test_an_events_message_stops_play_and_stays_in_the_log(user):
    store(GEESE)
    user.launch().press("scenario-raid")
    user.press("carry-on")
    user.settle()
    user.press("main")
    assert briefing(user) == ["The <Raid>", "<i>Dawn</i> breaks."]
    user.press("carry-on")
    user.settle()
    assert "<i>Dawn</i> breaks." in user.log()
    assert user.table.live


def test_the_editor_button_starts_the_editor(user, started):
    user.launch().press("editor")
    user.press("editor")  # an impatient second click
    assert started == [["-P", "-m", "editor"]]


@pytest.mark.parametrize("game", ["duel", "munchkin", "quest", "wuxia"])
def test_a_position_becomes_a_scenario_that_opens_in_the_editor_and_on_the_home_screen(user, started, game):
    user.launch().press(f"new-{game}")
    user.then_settle(user.press, "start")
    figures = user.match.shown.figures
    user.menu("Make a scenario")
    user.find("name").setText("Tight spot")
    user.press("make")
    user.wait(lambda: bool(started))
    assert started[0][-3:] == [f"my-{game}-scenarios", "--scenario", "tight-spot"]
    with Database.open() as database:
        assert load_pack(database, f"my-{game}-scenarios").expands == f"{game}-base"
    user.menu("Home")
    user.press("scenario-tight-spot")
    assert briefing(user)[0] == "Tight spot"
    assert user.match.shown.figures == figures


def test_the_chart_of_a_scenario_starts_at_its_first_round(user):
    store(replace(GEESE, scenarios=[replace(RAID, figures={"round": 9}, rounds=12)]))
    user.launch().press("scenario-raid")
    user.press("carry-on")
    user.settle()
    chart = user.match.findChildren(Chart)[0]
    assert chart.lines[0].getData()[0][0] == 8
    assert chart.plot.viewRange()[0][0] == 8


def test_a_challenge_is_ticked_once_it_is_won_and_a_look_at_one_leaves_no_game(user):
    store(replace(GEESE, scenarios=[replace(RAID, grade=3)]))
    for wins in (False, True):
        user.launch()
        user.press("challenges-duel")
        assert user.find("scenario-raid").text() == "Try"
        user.press("scenario-raid")
        briefing(user)
        user.press("carry-on")
        if wins:
            user.then_settle(user.drag, ("hand", 0), ("cell", "c2"))
    user.press("challenges")
    assert user.find("scenario-raid").text() == "Again" and user.find("challenges-duel").text() == "Challenges 1/7"
    assert user.window.centralWidget().listed[0].unfinished == ()
