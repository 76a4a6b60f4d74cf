"""A game that the product has never heard of gets all of it, for a line in each registry.

A spawned process reads the registry from the source, so nothing here starts one.
"""

from pathlib import Path

import pytest

import qtgame
from qtgame.content.database import Database
from qtgame.content.library import load_pack
from qtgame.games import registry
from qtgame.play.tables.registry import TABLES
from qtgame.playtest.batch import Batch
from qtgame.playtest.processes import Alone
from qtgame.saves.setup import Request, Seat
from tests.conformance.checks import check_first_options_end, check_random_game
from tests.editor.conftest import designer as designer
from tests.fifth.game import COVER, ORCHARD
from tests.fifth.rules import ROUNDS
from tests.fifth.table import OrchardTable
from tests.play.conftest import user as user
from tests.play.inspection import squeezed
from tests.play.replay.test_screens import at_rest
from tests.playtest.planted import playtest


@pytest.fixture(autouse=True)
def registered(monkeypatch, warm_home):
    monkeypatch.setitem(registry.COVERS, COVER.id, COVER)
    monkeypatch.setitem(registry._LOADERS, COVER.id, lambda: ORCHARD)
    monkeypatch.setitem(TABLES, COVER.id, OrchardTable)
    monkeypatch.setattr("qtgame.content.library.BASE_PACKS", Path(__file__).parent)  # the others are loaded already


def set_up(*seats):
    with Database.open() as database:
        return Request(ORCHARD, tuple(map(Seat, seats)), 1).settle([load_pack(database, ORCHARD.base_pack)])


def play_a_card(player, index=0):
    player.then_settle(player.click, "hand", index)


def test_it_conforms():
    setup = set_up("human", "human")
    check_first_options_end(setup.rules, 1)
    assert check_random_game(ORCHARD, setup.rules, frozenset(setup.content.cards), 1) == 2 * ROUNDS


@pytest.mark.parametrize(("level", "games"), [("easy", 40), ("normal", 40), ("hard:20", 10)])
def test_each_bot_beats_chance(level, games):
    wins = playtest(Batch.of(set_up(level, "random")), games)["wins"]
    assert wins[0] > wins[1]


def test_a_saved_match_goes_on_as_it_would_have(tmp_path):
    match = qtgame.new_match("orchard", seed=1)
    for _ in range(3):
        match.choose(match.decision.options[-1])
    match.save(tmp_path / "orchard.qtsave")
    loaded = qtgame.load_match(tmp_path / "orchard.qtsave")
    for each in (match, loaded):
        while not each.over:
            each.choose(each.decision.options[-1])
    assert (loaded.view(0), loaded.series()) == (match.view(0), match.series())


def test_it_is_started_from_its_tile_resumed_finished_charted_and_replayed(user):
    user.launch()
    user.find("tutorial-duel")  # the packs are loaded
    assert squeezed(user.window) == []
    user.press("new-orchard")
    user.select("seat1", "easy")
    user.find("seed").setText("1")
    user.then_settle(user.press, "start")
    play_a_card(user)
    before = user.view, user.log()
    assert "You play " in user.log() and "Bot plays " in user.log()

    user.launch()
    user.then_settle(user.press, "continue")
    assert (user.view, user.log()) == before

    while not user.view.ending:
        play_a_card(user)
    end = user.view
    for chart in (user.match.overlay.chart, user.match.charts.pinned[0]):
        lines = [line.getData()[1] for line in chart.lines]
        assert [(len(line), line[-1]) for line in lines] == [(2 * ROUNDS + 1, apples) for apples in end.apples]

    user.press("home")
    user.press("history")
    user.press("replay")
    assert at_rest(user).shown.update.view.apples == (0, 0)
    user.press("last")
    assert at_rest(user).shown.update.view.apples == end.apples


def test_a_card_is_made_in_a_new_pack_tried_and_playtested(designer, monkeypatch):
    designer.press("expand-orchard")
    designer.press("new")
    designer.type("name-en", "Bumper Crop")
    designer.press("add-ability")
    designer.choose("ability0-do0", "pick")
    designer.type("ability0-do0-amount-n", 40)
    card = designer.thing
    assert designer.page.preview.card.face.text == "On play: pick 40 apples."
    assert designer.stored().cards == [card]

    player = designer.try_it()
    player.settle()
    play_a_card(player, player.view.hand.index(card.id))
    assert "You play Bumper Crop.\nYou: +40 apples." in player.log()
    player.window.close()

    monkeypatch.setattr("editor.playtest.runs.Processes", lambda job, count: Alone(job))
    designer.open("playtest")
    designer.type("games", 60)
    designer.type("seed", 1)
    designer.press("start")
    designer.wait(lambda: designer.page.reading is not None and designer.page.reading.report["games"] == 60)
    designer.press("flag-too_strong")
    assert [row.id for row in designer.find("ranking").rows] == [card.id]
