"""Reaction windows neither nag nor leak."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from qtgame.play.overlays import Cover
from tests.games.munchkin.table import term
from tests.play.munchkin.spots import held, sums
from tests.play.test_one_screen import faces_up

AFTER_A_BOT = ("normal", "", "normal")
THREE_PEOPLE = ("Ann", "Ben", "Cat")


def potion(game, seat):
    return game.give(game.oneshot("on_side", term("aid", 3)), seat)


def test_with_nothing_that_bears_on_a_fight_a_person_is_not_stopped(user, game, sit):
    game.wear(1, seat=1)
    game.give(game.design("level", {"when": "on_player", "do": [term("gain_levels", 1)]}), 1)
    game.set_levels(5, 1, 1)
    game.stack(game.monster(2))
    sit(*AFTER_A_BOT)
    assert user.asked == "ask.start" and "Otter kills" in user.log()


def test_step_in_stops_at_the_next_chance_and_only_there(user, game, sit):
    game.wear(1)
    game.kick()
    game.skip_to("ask.end")
    sit()
    user.then_settle(user.press, "step-in")
    user.then_settle(user.press, "main")
    assert (user.asked, user.view.active) == ("ask.before_kick", 1)
    user.then_settle(user.press_labelled, "Pass")
    assert (user.asked, user.view.active) == ("ask.start", 0) and not user.find("step-in").isChecked()


@pytest.mark.parametrize(("level", "asked"), [(5, "ask.start"), (9, "ask.interfere")])
def test_passing_until_my_turn_skips_fights_but_not_a_winning_one(user, game, sit, level, asked):
    potion(game, 0)
    game.set_levels(1, 5, level)
    game.next_turn()
    game.stack(game.monster(1, treasures=0))
    game.fight(1, treasures=0)
    sit()
    assert user.asked == "ask.interfere"
    user.then_settle(user.press, "skip")
    assert user.asked == asked and not user.find("skip").isChecked()


def test_passing_until_my_turn_stops_when_i_am_the_target(user, game, sit):
    game.give(game.oneshot(term("answer", to="curse"), "cancel"))
    game.set_levels(9, 1, 1)
    game.give(game.curse(term("lose_levels", 2)), 1)
    game.kick()
    game.skip_to("ask.end")
    sit()
    user.then_settle(user.press, "skip")
    user.then_settle(user.press, "main")
    assert user.asked == "ask.answer" and not user.find("skip").isChecked()


@pytest.mark.parametrize("game", [{"timed": True}], indirect=True)
def test_a_timed_window_passes_by_itself_unless_a_card_is_picked_up(user, game, sit):
    tea = potion(game, 1)
    game.set_levels(5, 1, 1)
    game.fight(2)
    sit(*AFTER_A_BOT)
    clock = user.table.countdown.shrinking
    assert clock.duration() == 2600
    user.click(*held(user, tea))
    assert clock.state() == clock.State.Stopped and user.asked == "ask.interfere"

    sit(*AFTER_A_BOT)
    user.then_settle(user.table.countdown.shrinking.setCurrentTime, 2600)
    assert "Otter kills" in user.log()


@pytest.mark.parametrize("holder", [None, 1, 2])
def test_the_shared_prompt_is_the_same_whoever_holds_a_reaction(user, game, sit, holder):
    if holder is not None:
        potion(game, holder)
    game.set_levels(5, 1, 1)
    monster = game.fight(2, treasures=0)
    sit(*THREE_PEOPLE)
    user.then_settle(user.press, "reveal")
    user.then_settle(user.press, "main")
    prompt = user.table.bar.prompt
    assert user.table.bar.sentence() == "Ann is fighting: winning by 3. Does anyone step in?"
    assert [each.label for each in (prompt.main, *prompt.others)] == ["Nobody", "Ben", "Cat"]
    assert user.match.overlay is None and faces_up(user) == {monster}
    user.then_settle(user.press, "main")
    assert "Ann kills" in user.log() and isinstance(user.match.overlay, Cover)


def test_whoever_steps_in_gets_the_screen_behind_a_cover(user, game, sit):
    potion(game, 1)
    tea = potion(game, 2)
    game.set_levels(4, 1, 1)
    monster = game.fight(2)
    game.choose("done")
    sit(*THREE_PEOPLE)
    user.then_settle(user.press_labelled, "Cat")
    assert isinstance(user.match.overlay, Cover)
    user.then_settle(user.press, "reveal")
    assert faces_up(user) == {monster, tea}
    user.then_settle(user.drag, held(user, tea), ("side", "monsters"))
    user.then_settle(user.press_labelled, "Pass")
    user.then_settle(user.press, "reveal")
    assert user.asked == "ask.fight" and sums(user) == (4, 5)


def test_a_hand_is_shown_to_one_person_behind_a_cover(user, game, sit):
    tea = potion(game, 0)
    sit(*THREE_PEOPLE)
    user.then_settle(user.press, "reveal")
    user.press_labelled("Trade…")
    user.press("partner2")
    user.then_settle(user.press, "show")
    assert not faces_up(user)
    user.then_settle(user.press, "reveal")
    assert user.view.seat == 2 and faces_up(user) == {tea}


def test_a_helper_who_is_losing_is_asked_about_any_card(user, game, sit):
    game.give(game.design("level", {"when": "on_player", "do": [term("gain_levels", 1)]}), 1)
    game.fight(2)
    game.enlist(1)
    game.choose("done")
    sit(*AFTER_A_BOT)
    assert user.asked == "ask.interfere" and sums(user) == (2, 2)


def test_one_person_cannot_pass_for_the_others(user, game, sit):
    game.set_levels(5, 1, 1)
    game.fight(2)
    sit(*THREE_PEOPLE)
    user.then_settle(user.press, "reveal")
    assert not user.table.findChild(QPushButton, "skip").isVisible()
    user.then_settle(user.table.stops.changed.emit, False, True)
    user.then_settle(user.press, "main")
    assert user.match.shown.anyone == (1, 2)


def test_undo_cancels_passing_until_my_turn(user, game, sit):
    helm = game.give(game.item(1))
    sit()
    user.then_settle(user.drag, held(user, helm), ("gear",))
    user.then_settle(user.press, "skip")
    user.then_settle(user.press, "undo")
    assert not user.find("skip").isChecked()


def test_the_prompt_to_answer_a_card_names_its_target(user, game, sit):
    game.give(game.oneshot(term("answer", to="oneshot"), "cancel"))
    game.fight(2)
    tea = game.cast(game.oneshot("on_side", term("aid", 3)), "monsters", seat=2)
    sit()
    assert user.table.bar.sentence().startswith(f"{tea} is about to take effect. Target: the monsters' side.")


def test_the_keyboard_aims_a_one_shot_at_ones_own_side_and_lets_go_of_a_hand_that_is_turned_over(user, game, sit):
    potion(game, 0), potion(game, 0)
    game.fight(2)
    sit(*THREE_PEOPLE)
    user.then_settle(user.press, "reveal")
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_Return)
    user.then_settle(user.key, Qt.Key.Key_Return)
    assert sums(user) == (4, 2)
    user.key(Qt.Key.Key_Right)
    user.then_settle(user.key, Qt.Key.Key_Space)
    assert user.match.shown.anyone and not user.table.selection.pointed
