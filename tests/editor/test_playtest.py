"""The Playtest page, worked with the mouse."""

import multiprocessing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from qtgame.content.library import store_pack
from qtgame.games.packs import Role, Scenario
from qtgame.playtest.batch import Batch
from qtgame.playtest.lab import Lab
from tests.content.tiny import SHORT
from tests.play.user import PATIENCE
from tests.playtest.planted import PLANTED, playtest

BRIEF = Scenario("brief", {"en": "Brief"}, [Role("human"), Role("normal")], options=SHORT)


@pytest.fixture
def lab(designer):
    store_pack(designer.database, replace(PLANTED, scenarios=[BRIEF]))
    designer.window.resize(1280, 720)
    designer.begin("planted").open("playtest")
    designer.choose("scenario", "brief")
    designer.type("seed", 7)
    return designer


def start(lab, games):
    lab.type("games", games)
    lab.press("start")


def finish(lab):
    lab.wait(lambda: lab.find("start").isEnabled(), 10 * PATIENCE)
    return lab.page.reading.report


def pick(lab, name, row):
    table = lab.find(name)
    lab.click(table.viewport(), table.visualRect(table.model().index(row, 0)).center())
    return table.rows[row]


def test_a_designer_finds_a_broken_card_mends_it_and_compares(lab):
    start(lab, 60)
    report = finish(lab)
    assert report | {"seconds": 0} == playtest(lab.page.desk.lab.batches[0], 60)
    assert (report["seed"], report["scenario"], report["seats"]) == (7, "brief", ["normal", "normal"])
    lab.press("flag-too_strong")
    assert [(row.id, row.cells[-1]) for row in lab.find("ranking").rows] == [("champion", "Too strong")]
    pick(lab, "ranking", 0)
    assert "more often" in lab.page.tabs["cards"].words.text()

    lab.press("tab-charts")
    charts = lab.page.tabs["charts"]
    assert sum(charts.length.bars.opts["height"]) == 60
    assert list(charts.shares["wins_by_turn_order"].bars.opts["width"]) == [
        n / 60 for n in report["wins_by_turn_order"]
    ]
    lab.choose("series", "units")
    assert charts.spread.lines["median"].yData[0] == 0

    lab.press("export-report")
    lab.pick_file(lab.folder / "report")
    lab.wait((lab.folder / "report.html").exists)

    lab.press("tab-cards")
    lab.press("go-to-card")
    assert lab.thing.id == "champion"
    lab.type("cost", 99)
    lab.key(Qt.Key.Key_Tab)
    lab.command("playtest")
    assert "The packs have changed since." in lab.page.status._whole
    lab.choose("against", ":earlier")
    start(lab, 60)
    assert finish(lab)["comparison"]["other"]["cards"] == report["cards"]
    assert {row.id: row.cells[-1] for row in lab.find("changes").rows}["cards", "champion"] == "Lower now"

    lab.press("tab-games")
    number = pick(lab, "notable", 0).id[0]
    lab.press("open-game")
    lab.wait(lambda: lab.window.trials.window is not None and lab.window.trials.window.host.match is not None)
    assert lab.window.trials.window.host.match.setup.seed == lab.page.desk.lab.batches[0].seed_of(number - 1)


def test_it_runs_on_behind_other_pages_and_stops_with_what_it_has(lab):
    start(lab, 100_000)
    lab.open("cards")
    lab.wait(lambda: lab.window.playtests.running.played > 0)
    lab.window.speak("ru")
    lab.open("playtest")
    lab.press("stop")
    report = finish(lab)
    assert (report["complete"], report["games"] > 0, multiprocessing.active_children()) == (False, True, [])
    assert lab.window.width() == 1280 and lab.window.height() == 720
    lab.window.resize(1100, 640)
    lab.settle()
    assert lab.find("ranking").columnWidth(0) >= 160
    lab.press("tab-games")
    lab.press("watch-game")
    lab.wait(lambda: lab.window.trials.window.host.match is not None)
    assert lab.window.trials.window.host.match.setup.seed == lab.page.desk.lab.batches[0].seed_of(0)


def test_another_pack_in_play_does_not_replace_the_cards_under_test(designer):
    for pack in (PLANTED, replace(PLANTED, id="rival", cards=[replace(each, copies=1) for each in PLANTED.cards])):
        store_pack(designer.database, pack)
    designer.window.resize(1280, 720)
    designer.begin("planted").open("playtest")
    designer.page.desk.others = {"rival"}
    start(designer, 1)
    finish(designer)
    assert [pack.id for pack in designer.page.desk.lab.batches[0].packs] == ["rival", "planted"]


def test_deleting_the_pack_stops_its_playtest(lab):
    start(lab, 100_000)
    lab.open("pack")
    lab.press("delete-pack")
    lab.press("confirm")
    assert (lab.window.playtests.running, multiprocessing.active_children()) == (None, [])


def test_failed_games_are_listed_with_their_seeds(lab):
    stalling = Batch("duel", [PLANTED], {}, ("random", "random"), 7, patience=1)
    lab.page.desk.lab = played = Lab(stalling, 2)
    list(played.run())
    lab.open("cards")
    lab.open("playtest")
    assert lab.find("tab-games").text() == "Games: 2 failed"
    for tab in ("charts", "games"):
        lab.press(f"tab-{tab}")
    assert [row.cells[1] for row in lab.find("notable").rows] == [str(stalling.seed_of(n)) for n in (0, 1)]


def test_what_cannot_be_played_is_explained(lab):
    lab.type("seed", "lucky")
    lab.press("start")
    assert "must be a whole number" in lab.question()
    assert lab.window.playtests.running is None
