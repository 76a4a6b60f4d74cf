"""The tutorials that come with the games, and what a tutorial does when the player or the game strays."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, Qt

from qtgame.content.database import Database
from qtgame.games.packs import Piece, TutorialStep
from qtgame.games.registry import GAMES
from qtgame.saves import autosave, progress
from tests.play.test_scenarios import GEESE, RAID, store

STEPS = [
    TutorialStep({"en": "<b>You</b> have a goose."}, ["hand", 0]),
    TutorialStep({"en": "Put it on c2."}, move=[["play", "goose"], ["place", "c2"]]),
    TutorialStep({"en": "That is all."}, ["charts"]),
]


def begin(user, game):
    user.launch()
    assert user.find(f"tutorial-{game}").property("role") == "main"
    user.then_settle(user.press, f"tutorial-{game}")


def is_in_sight(user, box):
    return user.match.rect().contains(box.center()) and not user.match.tutor.geometry().intersects(box)


def follow_step(user):
    """With the mouse, as the tutor says."""
    tutor, table, guide = user.match.tutor, user.table, user.table.guide
    lesson = tutor.lesson
    assert tutor.isVisible() and not lesson.lost, lesson
    assert user.match.rect().contains(tutor.geometry()), lesson
    assert tutor.words.height() >= tutor.words.heightForWidth(tutor.words.width()), lesson
    assert not lesson.spot or lesson.spot in table.stage.sprites or lesson.spot[0] in tutor.landmarks, lesson
    if not lesson.move:
        user.then_settle(user.press, "tutor-next")
    elif table.form is not None:
        user.then_settle(user.press, "send")
    elif guide.button is not None:
        pressed = table.bar.widget_for(guide.button)
        assert is_in_sight(user, QRect(pressed.geometry()).translated(table.pos())), lesson
        user.then_settle(user.press_through, pressed.objectName())
    else:
        number, gesture = user.match.shown.number, guide.gestures[0]
        for spot in filter(None, (gesture.source, gesture.target)):
            assert is_in_sight(user, table.on_screen(spot)), lesson
            user.click(*spot)
        if table.form is not None:
            user.press("send")
        user.settle(number)
    following = user.match.shown.lesson
    assert following is None or following.number == lesson.number + 1, lesson


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_is_completed_by_mouse_and_remembered(user, game):
    begin(user, game)
    steps = user.match.setup.scenario.tutorial
    for _ in steps:
        follow_step(user)

    assert 12 <= len(steps) <= 32 and sum(bool(step.move) for step in steps) >= len(steps) / 2
    assert user.view.winners == (0,) and not user.match.tutor.isVisible()
    user.find("real-game")
    user.launch()
    assert user.find(f"tutorial-{game}").property("role") == ""
    assert user.find(f"new-{game}").property("role") == "main"


def begin_own(user, steps=STEPS):
    own = replace(RAID, seed=1, pieces=[Piece("hand", "goose", 0)] * 2, goals=[], events=[], tutorial=steps)
    store(replace(GEESE, scenarios=[own]))
    user.launch()
    user.then_settle(user.press, "scenario-raid")


def stored():
    with Database.open() as database:
        return progress.solved(database), len(autosave.unfinished(database, 9))


def test_a_users_tutorial_allows_only_its_move_and_then_gives_way_to_free_play(user):
    begin_own(user)
    assert user.match.briefing is None and user.match.tutor.words.text() == "<b>You</b> have a goose."
    assert user.table.selection.gestures == []
    user.then_settle(user.key, Qt.Key.Key_Space)
    assert {each.target for each in user.table.selection.gestures} == {("cell", "c2")}
    user.drag(("hand", 0), ("cell", "d2"))
    user.key(Qt.Key.Key_Space)
    assert user.table.live and not user.match.bar.hint_button.isEnabled()
    user.then_settle(user.drag, ("hand", 0), ("cell", "c2"))
    assert stored() == (set(), 0) and not user.match.shown.can_undo
    follow_step(user)
    assert stored() == ({("geese", "raid")}, 1)
    user.then_settle(user.drag, ("hand", 0), ("cell", "d2"))


def test_a_skipped_tutorial_is_a_free_game_and_is_not_done(user):
    begin_own(user)
    user.then_settle(user.press, "tutor-skip")
    assert not user.match.tutor.isVisible() and stored() == (set(), 1)
    user.then_settle(user.drag, ("hand", 0), ("cell", "d2"))


def test_a_step_whose_move_cant_be_made_ends_the_tutorial_with_a_word(user):
    begin_own(user, [replace(STEPS[1], move=[["play", "swan"]]), STEPS[2]])
    assert "has gone differently" in user.match.tutor.words.text()
    user.then_settle(user.press, "tutor-next")
    assert user.table.selection.gestures and stored() == (set(), 1)


def test_a_tile_may_be_turned_and_space_still_makes_the_steps_move(user):
    begin(user, "quest")
    while not (move := user.match.shown.lesson.move) or move[0].verb != "turn":
        follow_step(user)
    number = user.match.shown.lesson.number
    user.press_labelled("Turn it")
    assert user.find("main").isEnabled()
    user.then_settle(user.key, Qt.Key.Key_Space)
    assert user.match.shown.lesson.number == number + 1
