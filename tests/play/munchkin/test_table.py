from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QPushButton

from qtgame.play.settings import Settings
from qtgame.play.tables.adventurer.character_sheet import CharacterSheet
from tests.games.munchkin.table import ability, always, term
from tests.play.inspection import squeezed
from tests.play.munchkin.spots import equipped, held, laid, sums, tick


def test_items_are_laid_out_equipped_and_put_away_by_dragging(user, game, sit):
    cap, helm = game.give(game.item(1, slot="head")), game.wear(3, slot="head")
    sit()
    user.then_settle(user.drag, held(user, cap), ("gear",))
    assert equipped(user) == {helm}
    user.then_settle(user.drag, laid(user, cap), ("slot", "head"))
    assert equipped(user) == {cap}
    user.then_settle(user.drag, laid(user, cap), ("slot", "pack"))
    assert equipped(user) == set()
    user.then_settle(user.click, "best")
    assert equipped(user) == {helm} and user.view.players[0].strength == 4
    user.then_settle(user.press, "undo")
    assert equipped(user) == set()


def test_a_sale_shows_its_total_and_the_levels_that_it_buys(user, game, sit):
    game.put("halfling")
    lute, plank = game.wear(gold=700), game.give(game.item(gold=300))
    vase = game.wear(gold=400)
    sit()
    user.press_labelled("Sell…")
    tick(user, "wares", plank)
    assert (
        "400 short of a level" in user.table.form.total.text()
        and not user.table.form.findChild(QPushButton, "send").isEnabled()
    )
    tick(user, "wares", lute)
    tick(user, "wares", vase)
    said = user.table.form.total.text()
    assert "2100 gold" in said and "buys 2 levels" in said and "100 left over" in said
    user.then_settle(user.press, "send")
    assert user.view.players[0].level == 3 and not user.view.hand


def test_the_fight_is_itemised_and_follows_a_card_dropped_on_a_side(user, game, sit):
    ladle, tea = game.wear(2), game.give(game.oneshot("on_side", term("aid", 3)))
    game.put("elf")
    game.fight(4, always(term("hates", 1, who="elf")))
    sit()
    sprites = user.table.stage.sprites
    assert sums(user) == (3, 5) and sprites["balance",].face.right == "Losing by 2"
    assert [row[:2] for row in sprites["side", "players"].face.rows] == [("Level", 1), (ladle, 2)]
    assert sprites["side", "monsters"].face.rows[1][:2] == ("Against Elf", 1)
    assert sprites["odds",].face.words == "50% to run away"
    user.then_settle(user.drag, held(user, tea), ("side", "players"))
    assert sums(user) == (6, 5) and user.find("main").text() == "Finish the fight"


def test_a_power_is_paid_for_card_by_card(user, game, sit):
    game.put("warrior")
    first, second = game.give_blanks(2)
    game.fight(3)
    sit()
    user.click(*laid(user, "warrior"))
    user.then_settle(user.press_labelled, "Use the power")
    for card in (first, second):
        user.then_settle(user.drag, held(user, card), ("pile", 0))
    assert sums(user) == (3, 3) and user.table.stage.sprites["balance",].face.right == "A tie, which the players win"


def test_a_curse_is_dropped_on_a_rival_whose_cards_open_on_a_click(user, game, sit):
    curse, hat = game.give(game.curse(term("lose_levels", 1))), game.wear(2, seat=2)
    game.set_levels(1, 1, 4)
    sit()
    user.then_settle(user.drag, held(user, curse), ("player", 2))
    assert user.view.players[2].level == 3 and f"You play {curse} on Badger." in user.log()
    user.click("player", 2)
    assert [each.accessibleName() for each in user.window.findChild(CharacterSheet).shelf.cards.values()] == [hat]


def test_charity_is_given_by_dropping_a_card_on_the_lowest_player(user, game, sit):
    cards = game.give_blanks(6)
    game.set_levels(3, 2, 1)
    game.fight(1, treasures=0)
    game.skip_to("ask.end")
    sit()
    assert "1 card must go to charity." in user.table.bar.sentence()
    user.then_settle(user.press, "main")
    user.click(*held(user, cards[0]))
    assert user.lit() == {held(user, cards[0]), ("player", 2)}
    user.then_settle(user.click, "player", 2)
    assert f"You hand {cards[0]} to Badger." in user.log()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda game: game.item(1), "can't be laid out in a fight"),
        (lambda game: game.monster(1), "look for trouble"),
        (lambda game: game.oneshot("before_run", "escape"), "just before a Run Away roll"),
    ],
)
def test_pointing_at_a_card_that_cannot_be_played_says_why(user, game, sit, make, reason):
    game.give(make(game))
    game.fight(9)
    sit()
    user.hover("hand", 0)
    assert reason in user.tip()


@pytest.mark.parametrize("game", [{"players": 6}], indirect=True)
@pytest.mark.parametrize("code, size", [("en", "normal"), ("ru", "normal"), ("ru", "larger")])
def test_six_laden_players_in_a_crowded_fight_fit_1280_by_720(user, game, sit, code, size):
    Settings().language, Settings().text_size = code, size
    for seat in range(6):
        for role in ("halfling", "wizard"):
            game.put(role, seat)
        for _ in range(9):
            game.wear(1, seat=seat, gold=300)
    game.give_blanks(10)
    game.fight(30)
    for _ in range(2):
        monster = game.give(game.monster(20), 1)
        game.cast(game.design("trick", ability("in_fight", "wander")), seat=1)
        game.choose("bring", monster)
    game.skip_to("ask.fight")
    sit("", *["normal"] * 5)
    stage = user.table.stage
    assert all(QRectF(user.table.rect()).contains(sprite.box) for sprite in stage.sprites.values())
    parts = [("player", seat) for seat in range(6)] + [("centre",), ("gear",), ("prompt",), ("hand", 0), ("deck", 1)]
    assert not [pair for pair in combinations(parts, 2) if stage.box(pair[0]).intersects(stage.box(pair[1]))]
    drawn = stage.sprites["side", "players"].face
    assert sum(row[1] for row in drawn.rows) == drawn.total == 10
    user.press("main")
    assert user.table.form.height() < 690 and not squeezed(user.window)


def test_items_that_do_not_count_are_taken_back_in_a_line_of_their_own(user, game, sit):
    helm = game.wear(3, slot="head")
    game.fight(9, always(term("ignores", slot="head")))
    sit()
    rows = user.table.stage.sprites["side", "players"].face.rows
    assert [row[:2] for row in rows] == [("Level", 1), (helm, 3), ("Ignored by the monster", -3)]
