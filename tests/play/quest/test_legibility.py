from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from qtgame.play.settings import Settings
from qtgame.play.tables.quest.camera import MapCamera
from qtgame.play.tables.quest.room_plan import figure_boxes, plan_room
from qtgame.render import paint
from qtgame.render.style import apply_theme
from tests.games.quest.table import EAST, cell_at

BINGO = "Deal, 100 gold: if a d6 shows 5 or more, gain 300 gold and then draw 2 Interventions"


def overlapping(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]


@pytest.mark.parametrize(
    ("caption", "rows", "shown"),
    [
        ("Icy items +2 each. Flaming items don't count", 1, "Icy items +2 each. Flaming items don't count"),
        (f"Quack +2. {BINGO}", 1, "Quack +2. Deal, 100 gold"),
        (BINGO, 2, "Deal, 100 gold"),
        ("word " * 40, 0, "Special rule"),
    ],
)
def test_a_rooms_rules_are_whole_or_named_and_marked_but_never_broken_off(qapp, caption, rows, shown):
    apply_theme(qapp)
    plan = plan_room("Hall", caption, "Special rule", 112, rows)
    assert (" ".join(plan.caption), plan.abridged) == (shown, shown != caption)


@pytest.mark.parametrize("side", [100, 112, 165])
@pytest.mark.parametrize("count", [1, 4, 6])
def test_figures_keep_clear_of_a_rooms_words_and_of_each_other(qapp, side, count):
    apply_theme(qapp)
    plan = plan_room("Hall", "Monsters +2. Search +2", "", side, 1 + (count > 4))
    boxes = figure_boxes(QRectF(0, 0, side, side), plan, count)
    assert all(plan.free_top <= box.top() and box.bottom() <= plan.free_bottom for box in boxes)
    assert not overlapping(boxes)


@pytest.mark.parametrize("window", [QRectF(0, 0, 732, 426), QRectF(0, 0, 820, 560)])
@pytest.mark.parametrize("focus", range(-2, 3))
def test_a_map_five_rooms_wide_is_not_cut_off_at_the_side(window, focus):
    camera, rooms = MapCamera(), [cell_at(x, 0) for x in range(-2, 3)]
    camera.frame(rooms, [cell_at(-3, 0), cell_at(3, 0)], window)
    camera.follow(cell_at(focus, 0), None, window, window)
    assert all(window.contains(paint.around(camera.centre_of(cell, window), camera.zoom)) for cell in rooms)


def test_a_gang_of_five_and_its_dice_lie_apart_and_a_paid_loss_no_longer_threatens_death(user, game, sit):
    game.set_health(2)
    for _ in range(5):
        game.lurk(EAST, 9)
    game.go(EAST)
    game.roll()
    sit()
    user.then_settle(user.press, "main")
    sprites = user.table.stage.sprites
    boxes = [paint.inset(sprite.box, -1) for key, sprite in sprites.items() if key[0] in ("foe", "die")]
    assert len(boxes) == 5 + 6 and not overlapping(boxes)
    assert (user.asked, user.view.heroes[0].health) == ("ask.flee", 1)
    assert sprites["reward",].face.words == "The fight is lost" and "to run away" in sprites["odds",].face.words


def test_a_purchase_calls_gold_what_the_rest_of_the_game_does(user, game, sit):
    Settings().language = "ru"
    game.wear(1, gold=600)
    game.wear(1, gold=500)
    game.set_gold(600)
    game.act("buy")
    sit()
    assert "голдов" in user.table.bar.sentence()
