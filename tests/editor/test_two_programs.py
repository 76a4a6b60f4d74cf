"""The editor beside another editor, beside a game, and killed."""

import subprocess
import sys
from pathlib import Path

import pytest

import qtgame
from editor.document import workshop
from qtgame.content.database import Database
from qtgame.content.library import load_pack, store_pack
from qtgame.engine.errors import StorageError
from qtgame.engine.words import Phrase
from tests.content.tiny import TINY
from tests.editor.designer import Designer

ROOT = Path(__file__).parents[2]

# Each says when it is ready, waits for a line, and then prints a line for each thing that it has done.
EDITOR = """
import itertools, sys
from qtgame.play.app import application
from tests.editor.designer import Designer
app = application()
designer = Designer(None, None).launch("tiny")
designer.window.workshop.refused.connect(lambda refusal: print("refused", refusal.cause, flush=True))
print("ready", flush=True), input()
for number in itertools.count():
    designer.press("new")
    designer.type("name-en", f"Goat {number}")
    designer.type("attack", 7)
    designer.settle()
    print("made", number, flush=True)
"""
GAME = """
from qtgame.games.registry import GAMES
from qtgame.play.app import application
from qtgame.play.settings import Settings
from qtgame.play.window import MainWindow
from qtgame.play.desk import Desk
from qtgame.play.session import Update
from qtgame.saves.setup import Request, Seat
app = application()
Settings().pace = "off"
window = MainWindow()
wanted = Request(GAMES["duel"], (Seat("random"),) * 2, packs=("tiny",), options={"fatigue_round": 3, "fatigue_step": 1})
def hear(reply):
    if not isinstance(reply, Update):
        print("trouble", reply, flush=True)
    elif reply.view.ending:
        print("played", len(reply.setup.content.cards), flush=True)
        window.host.worker.ask(Desk.start, wanted)
window.host.worker.replied.connect(hear)
window.show()
print("ready", flush=True), input()
window.host.worker.ask(Desk.start, wanted)
app.exec()
"""


@pytest.fixture
def start():
    with Database.open() as database:
        store_pack(database, TINY)
    started = []

    def start(*programs):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        started.extend(
            subprocess.Popen([sys.executable, "-c", each], cwd=ROOT, text=True, **pipes) for each in programs
        )
        for process in started:
            assert lines_of(process, "ready", 1)
        for process in started:
            print(file=process.stdin, flush=True)
        return started

    yield start
    for process in started:
        process.kill()
        process.communicate()


def lines_of(process, word, count):
    """The next lines that start with the word. Qt's own remarks are passed over; anything else is a fault."""
    found = []
    while len(found) < count:
        line = process.stdout.readline()
        assert line.startswith((word, "This plugin", "qt.", "XDG", "QStandardPaths")), line + process.stdout.readline()
        found += [line.split()[1:]] * line.startswith(word)
    return found


def test_the_game_and_the_editor_write_to_one_database_at_once(start):
    editor, game = start(EDITOR, GAME)
    first, last = (int(cards) for (cards,) in lines_of(game, "played", 2))
    lines_of(editor, "made", last - len(TINY.cards))
    assert last > first  # the second game saw the cards that were made during the first


def test_killing_the_editor_loses_nothing_that_was_typed(start):
    (editor,) = start(EDITOR)
    lines_of(editor, "made", 5)
    editor.kill()
    done = 5 + sum(line.startswith("made") for line in editor.stdout)
    with Database.open() as database:
        made = load_pack(database, "tiny").cards[len(TINY.cards) :]
    assert [(card.name["en"], card.figures["attack"]) for card in made[:done]] == [
        (f"Goat {n}", 7) for n in range(done)
    ]
    assert len(made) <= done + 1
    assert not qtgame.new_match("duel", packs=["tiny"]).over


@pytest.fixture
def pair(designer, qtbot, tmp_path):
    """Two editors on one card. Neither looks for the other's changes unless a test tells it to."""
    store_pack(designer.database, TINY)
    other = Designer(qtbot, tmp_path).launch("tiny")
    for each in (designer.begin("tiny"), other):
        each.window.looking.stop()
    yield designer, other
    other.quit()


def test_changes_to_different_fields_of_one_card_both_stand(pair):
    one, other = pair
    one.type("attack", 9)
    other.type("health", 8)
    figures = one.stored().cards[0].figures
    assert (figures["attack"], figures["health"]) == (9, 8)
    assert other.find("attack").value() == 9
    other.press("undo")
    figures = one.stored().cards[0].figures
    assert (figures["attack"], figures["health"]) == (9, 2)


@pytest.mark.parametrize(("answer", "name"), [("mine", "Tup"), ("cancel", "Aries")])
def test_a_change_to_the_same_field_is_asked_about(pair, answer, name):
    one, other = pair
    one.type("name-en", "Aries")
    other.type("name-en", "Tup")
    assert "There: “Aries”. Here: “Tup”." in other.question()
    assert other.stored().cards[0].name["en"] == "Aries"
    other.press(answer)
    assert other.stored().cards[0].name["en"] == other.find("name-en").text() == name


def test_editing_a_card_that_was_deleted_elsewhere_can_bring_it_back(pair):
    one, other = pair
    one.press("delete")
    other.type("attack", 9)
    assert "changed or deleted in another window" in other.question()
    other.press("mine")
    assert {card.id: card.figures["attack"] for card in one.stored().cards}["ram"] == 9


def test_an_undo_that_would_overwrite_the_other_editor_is_asked_about_and_can_be_passed_over(pair):
    one, other = pair
    one.type("health", 5)
    one.type("attack", 9)
    other.window.workshop.catch_up()
    other.type("attack", 4)
    one.press("undo")
    assert "There: “4”" in one.question()
    one.press("cancel")
    one.press("undo")
    figures = one.stored().cards[0].figures
    assert (figures["attack"], figures["health"]) == (4, 2)


def test_an_editor_takes_in_the_others_changes_by_itself(pair):
    one, other = pair
    other.window.looking.start(10)
    one.type("name-en", "Aries")
    other.wait(lambda: other.find("name-en").text() == "Aries")
    assert "another window" in other.window.status.text()
    one.open("pack")
    one.press("delete-pack")
    one.press("confirm")
    other.wait(lambda: other.page is None)


@pytest.mark.parametrize("answer", ["mine", "cancel"])
def test_an_edit_to_a_pack_that_was_deleted_elsewhere_can_bring_it_back(pair, answer):
    one, other = pair
    one.open("pack")
    one.press("delete-pack")
    one.press("confirm")
    other.type("attack", 9)
    assert other.question() == "The pack has been changed or deleted in another window."
    other.press(answer)
    if answer == "mine":
        assert [card.figures["attack"] for card in other.stored().cards] == [9, 2, 5]
    else:
        assert other.page is None


def test_a_change_that_the_database_refuses_waits_in_its_field_to_be_tried_again(designer, monkeypatch):
    def full(*_):
        raise StorageError(Phrase("The disk is full."))

    store_pack(designer.database, TINY)
    designer.begin("tiny")
    with monkeypatch.context() as patch:
        patch.setattr(workshop, "write_rows", full)
        designer.type("name-en", "Aries")
    assert designer.question() == "The disk is full."
    designer.press("again")
    assert designer.stored().cards[0].name["en"] == "Aries"
