from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from tests.play.wuxia.spots import cells, drawn, face, play


def words(text):
    return " ".join(text.split())


def test_a_fighter_is_brought_on_by_the_monasterys_card_or_by_a_click_on_the_edge(user, game, sit):
    game.battle()
    sit()
    assert cells(user, "ring") == {"b1", "c1", "d1"}
    user.then_settle(user.drag, ("home",), ("cell", "b1"))
    assert drawn(user, "fighter") == {"b1": 0} and face(user, "army", 0).reserve == 2
    user.hover("cell", "d1")
    assert "Your upkeep will be 1 Supply" in user.tip() and "Your pair would flag c1" in user.tip()
    user.then_settle(user.click, "cell", "d1")
    assert user.view.scene.armies[0].brought == 2


def test_a_fighter_walks_as_far_as_the_actions_last_and_one_undo_takes_it_back(user, game, sit):
    game.set(dan=3)
    game.battle()
    game.place("a1")
    sit()
    user.click("cell", "a1")
    assert cells(user, "ring") == {"a1", "a2", "a3", "a4", "b1", "b2", "b3", "c1", "c2", "d1"}
    user.then_settle(user.click, "cell", "b2")
    assert drawn(user, "fighter") == {"b2": 0} and user.view.scene.actions == 1
    user.then_settle(user.press, "undo")
    assert drawn(user, "fighter") == {"a1": 0} and user.view.scene.actions == 3


def test_a_click_that_misses_the_picked_fighters_cells_brings_nobody_on(user, game, sit):
    game.battle()
    game.place("a5")
    sit()
    user.click("cell", "a5")
    user.click("cell", "d1")
    assert user.table.live and user.table.selection.picked is None


def test_a_pair_raises_a_flag_that_holds_the_element_and_meets_the_objective(user, game, sit):
    game.battle()
    game.place("b3", "d2")
    sit()
    assert face(user, "active").holders == (("well: nobody", -1),)
    user.click("cell", "d2")
    user.hover("cell", "d3")
    assert "You would hold: well" in user.tip() and "The objective would be met" in user.tip()
    user.then_settle(user.click, "cell", "d3")
    assert drawn(user, "flag") == {"c3": 0}
    assert (face(user, "active").holders, face(user, "active").verdict) == ((("well: You", 0),), "Met, as things stand")


def test_a_strike_shows_its_sum_against_the_targets_before_it_is_made(user, game, sit):
    card = game.give_quan("strike", "x/./o", power=2, cost=1)
    game.set(dan=2)
    game.set(1, dan=4)
    game.battle()
    game.place("c1", "b3")
    game.place("c3", "d3", seat=1)
    sit()
    user.click("cell", "b3")
    user.hover("cell", "c3")
    assert "2 against 4: no effect" in user.tip()
    user.key(Qt.Key.Key_Escape)
    user.click("quan", 0)
    assert cells(user, "reach") == {"c3", "b5"} and cells(user, "ring") == {"c3"}
    user.hover("cell", "c3")
    assert words(user.tip()).startswith(
        f"Your strike {card} 2 Half of the Dan +1 Friends beside the target +1 "
        "The target Stance 1 Half of the Dan +2 A friend beside it +1 4 against 4: a knockout"
    )
    user.then_settle(user.click, "cell", "c3")
    assert "c3" not in drawn(user, "fighter")
    user.hover("quan", 0)
    assert "You have used it in this battle round" in user.tip()


def test_a_throw_shows_where_it_lands_and_asks_which_fighter_throws(user, game, sit):
    game.give_quan("throw", ".x./xox/.x.")
    game.battle()
    game.place("c2", "b3")
    game.place("c3", seat=1)
    sit()
    play(user, ("quan", 0), ("cell", "c3"))
    assert cells(user, "ring") == {"c2", "b3"}
    user.hover("cell", "b3")
    assert "Throws the fighter to d3" in user.tip()
    user.then_settle(user.click, "cell", "b3")
    assert drawn(user, "fighter")["d3"] == 1


@pytest.mark.parametrize("game", [{"players": 3}], indirect=True)
def test_a_pattern_lights_up_turned_for_its_seat_and_the_card_agrees_with_the_screen(user, game, sit):
    game.give_quan("leap", ".x/../o.", seat=1)
    game.battle()
    game.place("b4", seat=1)
    game.turn_of(1)

    def on_screen():
        user.hover("quan", 0)
        assert cells(user, "reach") == {"d3"}  # from the west edge, ahead is east and right is south
        start, goal = (user.table.stage.box(("cell", name)) for name in ("b4", "d3"))
        shift = (goal.center() - start.center()) / (start.width() + 2)
        return round(shift.x()), -round(shift.y())

    sit("normal", "", "normal")
    assert (on_screen(),) == face(user, "quan", 0).pattern == ((1, 2),)
    sit("Ann", "Ben", "normal")
    user.then_settle(user.press, "reveal")
    assert (on_screen(),) == face(user, "quan", 0).pattern == ((2, -1),)


@pytest.mark.parametrize("near", range(4))
@pytest.mark.parametrize("game", [{"players": 4}], indirect=True)
def test_the_rulers_name_each_cell_from_whichever_edge(user, game, sit, near):
    game.battle()
    game.turn_of(near)
    sit(*["" if seat == near else "normal" for seat in range(4)])
    sprites = user.table.stage.sprites
    rulers = [sprite for key, sprite in sprites.items() if key[0] == "ruler"]
    for name in game.rules.grid.names:
        centre = sprites["cell", name].box.center()
        gaps = [(each.face.words, each.box.center() - centre) for each in rulers]
        assert {mark for mark, gap in gaps if min(abs(gap.x()), abs(gap.y())) < 3} == set(name)
    lowest = max(sprite.box.top() for key, sprite in sprites.items() if key[0] == "cell")
    assert {sprites["cell", name].box.top() for name in cells(user, "ring")} == {lowest}


def struck(game, **guard):
    card = game.give_quan("guard", seat=1, **guard)
    game.battle()
    game.place("c2")
    game.place("c3", seat=1)
    game.choose("blow", "c2", "c3")
    return card


def test_a_guard_is_played_by_a_click_and_space_does_not_waive_it(user, game, sit):
    card = struck(game)
    sit("normal", "")
    assert ("strike",) in user.table.stage.sprites and "1 against 1" in user.table.bar.sentence()
    user.key(Qt.Key.Key_Space)
    assert user.table.live
    user.then_settle(user.click, "quan", 0)
    assert f"You guard with {card}: 1 against 2" in user.log()


@pytest.mark.parametrize("guard", [{}, {"dan": 7}])
def test_at_one_screen_a_strike_waits_whether_or_not_its_target_can_guard(user, game, sit, guard):
    struck(game, **guard)
    sit("Ann", "Ben")
    assert user.table.bar.sentence() == "Ann strikes at c3, 1 against 1. Ben, do you guard?"
    user.key(Qt.Key.Key_Space)
    assert user.table.live
    user.then_settle(user.press_labelled, "Don't guard")
    assert drawn(user, "fighter") == {"c2": 0}


def test_after_one_guard_the_next_strike_does_not_stop_a_player_who_has_none_left(user, game, sit):
    struck(game)
    sit("normal", "")
    user.then_settle(user.click, "quan", 0)
    assert "Your fighter is knocked out" in user.log() and user.asked != "ask.guard"


def test_a_guard_that_is_not_offered_says_why(user, game, sit):
    struck(game)
    game.give_quan("guard", seat=1, cost=9)
    game.give_quan("guard", "xo", seat=1)
    sit("normal", "")
    for index, reason in ((1, "It costs 9 Chi"), (2, "It can't stop this strike")):
        user.hover("quan", index)
        user.wait(lambda reason=reason: reason in user.tip())


def test_a_leap_that_two_fighters_could_make_is_not_forecast_for_either(user, game, sit):
    game.give_quan("leap", "x.x/.o.")
    game.battle()
    game.place("c3", "a3")
    sit()
    user.click("quan", 0)
    user.hover("cell", "b4")
    assert user.tip() == "You will then pick the fighter who does it."
    user.hover("cell", "d4")
    assert user.tip() == "The objective would no longer be met."


def test_bringing_on_a_fighter_who_cannot_be_fed_is_warned_of(user, game, sit):
    game.battle()
    game.set(supplies=0)
    sit()
    user.hover("cell", "c1")
    assert "costs a fighter" in user.tip()


def test_a_failed_mission_says_so_though_its_owner_once_completed_a_copy(user, game, sit):
    game.give_villages("v11", "v12")
    card = game.battle(penalty={"lose_village": 1})
    game.design(replace(game.design_of(card), copies=2))
    game.set(done=[card])
    game.end_battle()
    sit()
    assert (user.asked, face(user, "active").verdict) == ("ask.give_up", "It has failed")


def test_an_element_is_laid_by_a_click_and_an_enlarged_card_never_hides_the_scene(user, game, sit):
    game.give_quan("leap", "x/o")
    game.element_gives("well", gain_chi=2)
    game.battle(laid=["rock"])
    sit()
    assert "No fighter can stand here" in user.table.bar.sentence()
    user.hover("active")
    assert "Elements: well (+2 Chi), rock" in user.tip()
    user.then_settle(user.click, "cell", "b2")
    assert face(user, "cell", "b2").obstacle
    for spot in (("quan", 0), ("cell", "b2")):
        user.hover(*spot)
        user.wait(lambda: user.match.tips.isVisible() and user.match.tips.picture.face is not None)
        scene = user.table.stage.box(("frame",)).toRect().translated(user.table.pos())
        assert not user.match.tips.geometry().intersects(scene)


def test_the_deciding_battle_has_its_own_panel(user, game, sit):
    game.empty_decks()
    game.skip_to("ask.act")
    sit()
    assert face(user, "active").name == "The deciding battle" and face(user, "gauge", "fighters").at_home == 4
