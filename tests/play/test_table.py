import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtgame.engine.messages import Option
from qtgame.play.settings import Settings
from qtgame.saves.setup import Seat
from tests.games.duel.table import ability, term
from tests.play.positions import piece, position
from tests.play.user import LEFT

START_ZONE = {("cell", f"{column}{row}") for column in "abcdefgh" for row in (1, 2)}


def test_a_picked_card_lights_its_cells_and_escape_puts_it_down(user):
    user.sit_at(position(piece("goat", "hand", cost=2), piece("wall", "a1", move=0), spare=1))
    assert user.lit() == {("hand", 0)}
    user.click("hand", 0)
    assert user.lit() == START_ZONE - {("cell", "a1")} | {("hand", 0)}
    user.key(Qt.Key.Key_Escape)
    assert user.lit() == {("hand", 0)}
    assert user.view.players[0].babos == 2


def test_a_card_dropped_outside_the_start_zone_goes_back_unpaid(user):
    user.sit_at(position(piece("goat", "hand", cost=2)))
    user.drag(("hand", 0), ("cell", "d4"))
    assert user.table.live and user.table.selection.picked is None
    user.then_settle(user.drag, ("hand", 0), ("cell", "d2"))
    assert user.cells() == {"goat": "d2"} and user.view.players[0].babos == 0


def test_libraries_and_collectors_are_bought_with_a_click(user):
    user.sit_at(position(babos=5))
    user.then_settle(user.click, "library", 0, 1)
    user.then_settle(user.click, "slot", 0, 2)
    me = user.view.players[0]
    assert (me.opened, me.collectors[2], me.babos) == (2, 3, 0)


def test_moving_a_unit_ends_the_buying_and_one_undo_takes_both_back(user):
    user.sit_at(position(piece("ram", "c2"), piece("goat", "hand")))
    user.click("cell", "c2")
    assert user.lit() == {("cell", name) for name in ("c2", "c1", "c3", "b2", "d2")}
    user.then_settle(user.click, "cell", "c3")
    assert (user.cells(), user.view.phase) == ({"ram": "c3"}, "move")
    user.then_settle(user.press, "undo")
    assert (user.cells(), user.asked) == ({"ram": "c2"}, "ask.buy")
    assert "moves to" not in user.log() and not user.match.bar.undo_button.isEnabled()


def test_undo_during_a_drag_lets_go_of_the_card(user):
    user.sit_at(position(piece("goat", "hand"), piece("ram", "hand")))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    user.lift(("hand", 0), ("cell", "b1"))
    user.then_settle(user.match.bar.undo.emit)
    user.drop(("cell", "b1"))
    assert user.table.live and user.view.hand == ("goat", "ram") and not user.view.units


def test_the_odds_are_shown_before_a_move_next_to_an_enemy(user):
    ram = piece("ram", "c3", attack=3, speed="fast")
    user.sit_at(position(ram, piece("toad", "d4", seat=1, attack=2, health=3, evasion=2)))
    user.click("cell", "c3")
    user.hover("cell", "c4")
    assert user.tip().splitlines() == [
        "ram strikes before toad",
        "67% to kill it (it evades on 1–2)",
        "33% to take 2 damage",
    ]
    assert ("threat", "cell", "d4") in user.table.stage.sprites


def test_a_strike_with_two_targets_is_asked_for_with_its_odds(user):
    enemies = piece("toad", "d4", seat=1, attack=0, evasion=3), piece("newt", "c5", seat=1, attack=0)
    user.sit_at(position(piece("ram", "c4", attack=2), *enemies, rolls=(6,)))
    user.then_settle(user.press, "main")
    assert user.lit() == {("cell", "c4"), ("cell", "d4"), ("cell", "c5")}
    user.hover("cell", "d4")
    assert "50% to deal 2 damage (it evades on 1–3)" in user.tip()
    user.then_settle(user.click, "cell", "d4")
    assert "toad rolls 6 and fails to evade.\nram hits toad for 2." in user.log()


@pytest.mark.parametrize("auto", [True, False])
def test_a_strike_with_one_target_resolves_by_itself_unless_that_is_turned_off(user, auto):
    Settings().auto_routine = auto
    user.sit_at(position(piece("ram", "c6", attack=4)))
    user.then_settle(user.press, "main")
    assert user.view.players[1].health == (21 if auto else 25)
    if not auto:
        user.then_settle(user.click, "player", 1)
        assert user.view.players[1].health == 21


def test_an_ability_asks_for_its_target_in_its_own_words(user):
    sling = ability("played", term("damage", amount=2, target=term("chosen_enemy", where="anywhere")))
    user.sit_at(position(piece("slinger", "hand", sling), piece("toad", "a5", seat=1), piece("newt", "b5", seat=1)))
    user.then_settle(user.drag, ("hand", 0), ("cell", "a1"))
    assert user.table.bar.sentence() == "slinger: choose a target. Deal 2 damage to a chosen enemy on the board."
    user.then_settle(user.click, "cell", "b5")
    assert {unit.card: unit.damage for unit in user.view.units} == {"toad": 0, "newt": 2, "slinger": 0}


def test_a_card_over_the_limit_is_picked_and_then_discarded(user):
    user.sit_at(position(piece("goat", "hand", cost=9), spare=9))
    assert user.asked == "ask.discard"
    user.click("hand", 0)
    user.then_settle(user.press, "main")
    assert "You discard goat." in user.log()


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        (("hand", 1), "It costs 7 Babos$, and you have 2."),
        (("library", 0, 2), "Libraries open in order"),
        (("slot", 0, 3), "Open another library first"),
        (("cell", "a1"), "Its movement is 0"),
    ],
)
def test_pointing_at_what_cannot_be_played_says_why(user, spot, reason):
    user.sit_at(position(piece("goat", "hand"), piece("troll", "hand", cost=7), piece("wall", "a1", move=0)))
    user.hover(*spot)
    assert reason in user.tip()


def test_a_changed_figure_is_itemised_beside_the_enlarged_card(user):
    aura = ability("always", term("raise", figure="attack", amount=2, target=term("each_friend", where="adjacent")))
    user.sit_at(position(piece("ram", "c2", attack=3), piece("banner", "d2", aura)))
    user.hover("cell", "c2")
    assert user.tip().split()[-7:] == ["Attack", "On", "the", "card", "3", "banner", "+2"]
    assert user.match.tips.picture.face.name == "ram"


def test_the_hint_marks_the_winning_move_on_the_board(user):
    user.sit_at(position(piece("ram", "c5", attack=3), health=(25, 3)))
    user.press("hint")
    user.wait(lambda: ("hint", "cell", "c6") in user.table.stage.sprites)
    assert ("arrow",) in user.table.stage.sprites
    user.then_settle(user.click, "cell", "c6")
    user.then_settle(user.press, "main")
    assert user.match.overlay.result.text() == "You win!"


def test_a_game_saved_between_the_halves_of_a_move_goes_on(user):
    journal = position(piece("goat", "hand"))
    journal.choose(Option("play", ("goat",)))
    user.sit_at(journal)
    user.then_settle(user.click, "cell", "e2")
    assert user.cells() == {"goat": "e2"}


def test_the_board_zooms_pans_and_still_takes_clicks(user):
    user.sit_at(position(piece("ram", "d3")))
    table, before = user.table, user.table.stage.box(("cell", "d3"))
    hand_and_panels = table.stage.box(("player", 0))
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(before.center(), before.center(), QPoint(), QPoint(0, 360), *none, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(table.viewport(), wheel)
    zoomed = table.stage.box(("cell", "d3"))
    assert zoomed.width() > 1.6 * before.width() and zoomed.contains(before.center())
    assert table.stage.box(("player", 0)) == hand_and_panels

    empty = user.place_of(("cell", "e3"))
    QTest.mousePress(table.viewport(), LEFT, pos=empty.toPoint())
    user.move_mouse(table.viewport(), empty + QPointF(30, 0))
    QTest.mouseRelease(table.viewport(), LEFT, pos=empty.toPoint())
    assert table.stage.box(("cell", "d3")).left() == pytest.approx(zoomed.left() + 30, abs=1)

    user.then_settle(user.drag, ("cell", "d3"), ("cell", "e3"))
    assert user.cells() == {"ram": "e3"}


def test_a_person_in_the_second_seat_has_their_side_at_the_bottom(user):
    user.sit_at(position(piece("toad", "a6", seat=1), seats=(Seat("normal"), Seat("human"))))
    box = user.table.stage.box
    assert box(("cell", "a6")).top() > box(("cell", "a1")).top()
    assert box(("player", 1)).top() > box(("player", 0)).top()


def test_the_chart_gives_values_on_hover_and_the_log_shows_a_card(user):
    user.sit_at(position(piece("ram", "c6", attack=4)))
    user.then_settle(user.press, "main")
    chart, log = user.match.charts.pinned[0], user.match.log
    user.move_mouse(chart.plot.viewport(), QPointF(chart.plot.width() - 5, 50))
    assert chart.readout.isVisible() and chart.readout.text().endswith(": 21")

    assert log.document().find("ram").isNull() is False
    inside = log.document().find("ram")
    inside.setPosition(inside.selectionStart() + 1)
    user.move_mouse(log.viewport(), log.cursorRect(inside).center())
    assert user.match.tips.isVisible() and user.match.tips.picture.face.name == "ram"


def test_a_double_click_presses_one_button_not_the_next_as_well(user):
    user.sit_at(position(piece("ram", "c2"), piece("goat", "hand")))
    user.then_settle(user.press, "main")
    at = QPointF(5, 5)
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(user.find("main"), QMouseEvent(kind, at, at, LEFT, LEFT, Qt.KeyboardModifier(0)))
    assert user.table.live and user.asked == "ask.move"


def test_space_never_gives_a_strike_up(user):
    enemies = piece("toad", "d4", seat=1, attack=0), piece("newt", "c5", seat=1, attack=0)
    user.sit_at(position(piece("ram", "c4"), *enemies))
    user.then_settle(user.key, Qt.Key.Key_Space)
    user.key(Qt.Key.Key_Space)
    assert user.table.live and user.asked == "ask.strike"
    user.then_settle(user.press, "other0")
    assert "ram hits" not in user.log().partition("Bot gains")[0]


def test_units_with_no_attack_promise_no_strikes(user):
    user.sit_at(position(piece("wall", "c4", attack=0, move=0), piece("toad", "c5", seat=1, attack=0), babos=3))
    assert user.find("main").text() == "End turn"
