from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from qtgame.play.overlays import Cover
from qtgame.play.settings import Settings
from tests.games.quest.table import EAST, EAST2, ENTRANCE, WEST, ability, term
from tests.play.inspection import squeezed
from tests.play.munchkin.spots import held, laid, sums, tick


def labels(user):
    return [button.label for button in user.table.bar.prompt.others]


def test_a_fight_shows_its_odds_then_its_dice_and_a_card_changes_one(user, game, sit):
    game.set_levels(3, 1, 1)
    game.stand(ENTRANCE, WEST, WEST)
    flip = game.give(game.trick("on_die", "flip_die"))
    game.fight(3)
    game.load_dice(2, 4)
    sit()
    assert user.table.stage.sprites["balance",].face.left == "41.7% to win"
    user.then_settle(user.press_labelled, "Roll the dice")
    assert sums(user) == (5, 7) and "Losing by 2" in user.table.bar.sentence()
    user.then_settle(user.drag, held(user, flip), ("die", 0))
    assert sums(user) == (8, 7)
    user.then_settle(user.press_labelled, "Finish the fight")
    assert user.view.players[0].level == 4 and "You win, 8 to 7." in user.log()


def test_a_loser_picks_the_room_to_retreat_to(user, game, sit):
    game.rooms(EAST2)
    game.fight(20)
    game.roll()
    sit()
    user.then_settle(user.press, "main")
    assert user.lit() == {("room", ENTRANCE), ("room", EAST2)}
    user.then_settle(user.click, "room", EAST2)
    assert user.view.heroes[0][:2] == (EAST2, 3) and user.table.stage.sprites["health",].face.lit == 3


def test_help_is_asked_for_with_gold_and_the_form_gives_the_new_odds(user, game, sit):
    game.set_levels(1, 6, 1)
    game.fight(6, treasures=2)
    game.plead(1, treasures=1, gold=200)
    sit("normal", "", "normal")
    assert user.find("gold").currentText() == "Otter gives: 200 gold"
    verdict = user.table.form.verdict.text()
    assert "Together: 7 + 2 dice against 6 + 1 die." in verdict and "goes from 0% to 90.7%." in verdict
    user.then_settle(user.press, "send")
    assert "You join the fight." in user.log() and user.view.heroes[1].cell == EAST


def test_two_people_trade_an_item_for_gold_with_their_hands_covered_between_them(user, game, sit):
    hat = game.wear(1, slot="head")
    game.skip_to("ask.steps")
    sit("Ann", "Ben", "normal")
    assert isinstance(user.match.overlay, Cover) and user.view.hand == ()
    user.then_settle(user.press, "reveal")
    user.drag(laid(user, hat), ("player", 1))
    user.select("gold", -200)
    user.then_settle(user.press, "send")
    assert user.find("gold").currentText() == "You give: 200 gold" and user.view.seat < 0
    user.then_settle(user.press, "send")
    assert [hero.gold for hero in user.view.heroes] == [500, 100, 300] and user.view.players[1].things[0].card == hat


def test_levels_are_bought_with_items_and_gold_pays_the_rest(user, game, sit):
    game.set_gold(900)
    plate = game.wear(0, gold=1200)
    game.wear(0, gold=100)
    sit()
    user.press_labelled("Buy a level…")
    assert "100 short of a level" in user.table.form.total.text() and not user.table.form._main.isEnabled()
    tick(user, "wares", plate)
    assert "200 left over is lost" in user.table.form.total.text()
    user.find("levels").setValue(2)
    assert "coins: 800 of your 900" in user.table.form.total.text()
    user.then_settle(user.press, "send")
    assert (user.view.players[0].level, user.view.heroes[0].gold) == (3, 100)


def test_a_room_offers_its_search_and_its_deal_while_they_can_be_made(user, game, sit):
    game.room(EAST, ability(term("deal", gold=300), term("heal", 2)))
    game.stand(EAST)
    game.set_health(1)
    game.load_dice(4)
    sit()
    assert labels(user) == ["Trade…", "Search", "Pay 300: heal 2"]
    assert "33.3%" in user.table.bar.prompt.others[1].tip
    user.then_settle(user.press_labelled, "Pay 300: heal 2")
    user.then_settle(user.press_labelled, "Search")
    assert user.view.heroes[0] == (EAST, 3, 100, 1) and labels(user) == ["Trade…", "Search"]


def test_a_full_backpack_drops_an_item_which_is_picked_up_for_a_step(user, game, sit):
    game.wear(5, slot="head")
    first, _ = (game.wear(1, slot="head", equipped=False) for _ in range(2))
    third = game.give(game.item(2, slot="head"))
    sit()
    user.then_settle(user.drag, held(user, third), ("gear",))
    assert "Your backpack holds only 2 items." in user.table.bar.sentence()
    user.then_settle(user.drag, laid(user, first), ("room", ENTRANCE))
    user.hover("gold")
    user.hover("room", ENTRANCE)
    assert f"Lying here: {first}." in user.tip()
    user.then_settle(user.press_labelled, "Pick up")
    user.then_settle(user.click, "spread", 0)
    assert user.asked == "ask.overflow" and user.view.heroes[0].steps == 2


def test_a_potion_that_cannot_reach_the_fight_says_why(user, game, sit):
    game.rooms(EAST)
    game.stand(EAST, WEST, WEST)
    potion = game.give(game.oneshot("on_side", term("aid", 3)), 1)
    game.give(game.lasting("enhancer", term("raise_level", 5)), 1)
    game.set_levels(9)
    game.fight(1, cell=EAST2)
    sit("normal", "", "normal")
    user.hover(*held(user, potion))
    assert "It reaches only the same or an adjacent room" in user.tip()


def test_a_death_is_marked_on_the_health_chart_and_the_other_series_are_a_click_away(user, game, sit):
    game.set_health(1)
    game.fight(20)
    game.roll()
    sit("", "", "")
    while not user.view.players[0].dead:
        user.then_settle(user.press, "reveal" if user.match.overlay else "main")
    chart = user.match.charts.pinned[0]
    places, health = chart.lines[0].getData()
    assert chart.key == "health" and [icon.x() for icon in chart.icons] == [places[list(health).index(0)]]
    user.press("chart-gold")
    assert [line.getData()[1][-1] for line in chart.lines] == [0, 300, 300]


@pytest.mark.parametrize("code, size", [("en", "normal"), ("ru", "normal"), ("ru", "larger")])
@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("game", [{"players": 4}], indirect=True)
def test_nothing_is_clipped_at_1280_by_720_with_four_laden_players(user, game, sit, code, size, fighting):
    Settings().language, Settings().text_size = code, size
    game.room(EAST, ability("free_deal", term("gain_gold", gold=100)))
    game.stand(EAST)
    game.litter(EAST, gold=500)
    for seat in range(4):
        for _ in range(12):
            game.wear(1, seat=seat, gold=300)
    game.give_blanks(10)
    if fighting:
        for _ in range(5):
            game.lurk(EAST2, 9)
        game.go(EAST2)
    sit("", *["normal"] * 3)
    stage = user.table.stage
    assert user.window.size().toTuple() == (1280, 720) and not squeezed(user.window)
    assert all(QRectF(user.table.rect()).contains(each.box) for each in stage.sprites.values() if not each.on_board)
    parts = [("player", seat) for seat in range(4)] + [("centre",), ("prompt",), ("hand", 9), ("deck", 1), ("colours",)]
    assert not [pair for pair in combinations(parts, 2) if stage.box(pair[0]).intersects(stage.box(pair[1]))]
    things = [stage.box(("thing", thing.id)) for thing in user.view.players[0].things]
    assert all(stage.box(("player", 0)).contains(box) for box in things)


def test_at_one_health_no_escape_is_promised(user, game, sit):
    game.set_health(1)
    game.fight(20)
    sit()
    assert "losing means death" in user.table.bar.sentence()
    user.then_settle(user.press_labelled, "Roll the dice")
    assert user.table.bar.prompt.main.label == "Accept death"
    assert user.table.stage.sprites["odds",].face.words == "Losing kills"


def test_a_gamble_is_not_labelled_as_a_sure_deal_and_one_out_of_reach_says_why(user, game, sit):
    gamble = ability(term("deal", gold=100), term("gain_gold", gold=300)) | {"if": [term("roll", least=5)]}
    game.room(EAST, gamble, ability(term("deal", gold=900), term("draw_treasures", 1)))
    game.stand(EAST)
    sit()
    assert labels(user)[2:] == ["Deal for 100"] and "5 or more" in user.table.bar.prompt.others[2].tip
    user.hover("room", EAST)
    assert "You have too little gold for it." in user.tip()


def test_the_boss_is_forecast_as_a_plain_one_and_then_shown_at_level_20(user, game, sit):
    game.set_levels(10)
    game.stack(game.monster(3))
    sit()
    assert "That is for a plain Boss" in user.table.bar.prompt.others[-1].tip
    user.then_settle(user.press_labelled, "Fight the Boss")
    assert sums(user) == (10, 20) and user.table.stage.sprites["foe", user.view.fight.foes[0].id].face.corner == "20"


def test_at_one_screen_a_card_drawn_for_a_colour_needs_no_cover(user, game, sit):
    game.skip_to("ask.steps")
    game.load_dice(3)
    sit("Ann", "Ben", "Cat")
    user.then_settle(user.press, "reveal")
    user.then_settle(user.press, "main")
    assert user.view.players[2].hand_size == 1 and user.match.shown.asked == 1
