"""A designer writes a tutorial by making its moves."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.scenarios.tutorial_dialog import TutorialDialog
from qtgame.games.packs import Piece, TutorialStep
from tests.editor import scenario_work as work
from tests.editor.designer import CTRL

PLAY = [["play", "woken-badger"], ["place", "c2"]]


def click(designer, dialog, *spot):
    designer.click(dialog.table.viewport(), dialog.table.stage.box(spot).center().toPoint())


def write_two_steps(designer):
    work.start(designer, "duel")
    designer.press("tab-table")
    work.lay(designer, Piece("hand", "woken-badger", 0))
    designer.press("tab-story")
    designer.choose("grade", 2)
    designer.press("tutorial")
    dialog = designer.window.findChild(TutorialDialog)
    designer.press("add-step")
    designer.type("step-en", "This is you.")
    QTest.keyClick(designer.find("points-at"), Qt.Key.Key_Down)
    click(designer, dialog, "library", 0, 0)
    designer.press("add-step")
    designer.type("step-en", "Play it.")
    click(designer, dialog, "hand", dialog.table.table.update.view.hand.index("woken-badger"))
    click(designer, dialog, "cell", "c2")
    return dialog


def test_steps_are_typed_pointed_and_played_and_then_teach_in_a_trial(designer):
    dialog = write_two_steps(designer)
    (made,) = designer.stored().scenarios
    steps = [TutorialStep({"en": "This is you."}, ["library", 0, 0]), TutorialStep({"en": "Play it."}, [], PLAY)]
    assert (made.tutorial, made.grade) == (steps, 2) and made.seed is not None
    assert dialog.tutor.isVisible() and designer.problems() == []

    designer.press("add-step")
    assert [unit.cell for unit in dialog.table.table.update.view.units] == ["c2"]
    dialog.activateWindow()
    QTest.keyClick(dialog, Qt.Key.Key_Z, CTRL)
    assert designer.stored().scenarios[0].tutorial == steps
    designer.press("close")
    trial = designer.try_it()
    assert trial.match.tutor.words.text() == "This is you."


def test_a_move_that_a_change_has_made_impossible_is_pointed_out(designer):
    dialog = write_two_steps(designer)
    designer.press("close")
    designer.press("tab-seats")
    designer.type("dealt0", 0)
    designer.press("tab-table")
    designer.find("board").removed.emit(0)
    designer.press("tab-story")
    designer.press("tutorial")
    dialog = designer.window.findChildren(TutorialDialog)[-1]
    designer.find("steps").setCurrentRow(1)
    assert "The move of step 2 can't be made now" in dialog.advice.text()


def test_the_table_shows_before_the_first_step_and_the_tutor_reads_on_and_keeps_off_the_form(designer):
    work.start(designer, "duel")
    designer.press("tutorial")
    dialog = designer.window.findChild(TutorialDialog)
    assert ("board",) in dialog.table.stage.sprites and designer.stored().scenarios[0].seed is None
    for words in ("Welcome.", "Pass."):
        designer.press("add-step")
        designer.type("step-en", words)
    click(designer, dialog, "hand", 0)
    assert not dialog.tutor.isVisible()
    designer.press("main")
    designer.find("steps").setCurrentRow(0)
    designer.press("tutor-next")
    assert dialog.tutor.words.text() == "Pass." and dialog.table.geometry().contains(dialog.tutor.geometry())
