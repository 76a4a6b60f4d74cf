import pytest
from PySide6.QtCore import Qt

from qtgame.play.overlays import Cover
from qtgame.play.tables.wuxia.dossier import Dossier
from tests.play.wuxia.spots import cells, face, play

THREE = pytest.mark.parametrize("game", [{"players": 3}], indirect=True)


@pytest.mark.parametrize("game", [{"dealt": True}], indirect=True)
def test_a_card_is_passed_by_dragging_it_to_the_rival_but_never_the_monasterys_own(user, game, sit):
    sit()
    card = user.view.quan[2]
    user.hover("home")
    assert "never leaves" in user.tip() and ("home",) not in user.lit()
    user.then_settle(user.drag, ("quan", 2), ("player", 1))
    assert user.view.players[1].given == card and f"You pass {card} to Bot" in user.log()


def test_a_deck_shows_the_chi_on_its_back_and_warns_of_what_would_be_lost(user, game, sit):
    card = game.stack_mission(1, chi=4)
    game.set(chi=13)
    sit()
    user.hover("deck", 1)
    assert face(user, "deck", 1).count == "+4 Chi" and "2 Chi would be lost" in user.tip()
    user.then_settle(user.click, "deck", 1)
    assert user.view.missions == (card,) and face(user, "gauge", "chi").value == 15


def test_with_disciples_on_two_levels_the_one_to_train_is_picked_on_the_track(user, game, sit):
    game.set(disciples=[1, 2])
    game.skip_to("ask.action")
    sit()
    user.click("action", "train")
    assert {("level", 1), ("level", 2)} < user.lit()
    user.then_settle(user.click, "level", 2)
    assert "a fighter and +2 Chi, +1 Glory; on the next level, +1 Dan, +2 Glory" in user.table.bar.sentence()
    user.then_settle(user.press_labelled, "Graduate")
    assert (face(user, "gauge", "fighters").fighters, face(user, "level", 1).disciples) == (4, 1)


def test_quan_says_why_it_is_barred_and_with_full_chi_offers_three_cards(user, game, sit):
    game.skip_to("ask.action")
    sit()
    user.hover("action", "quan")
    assert "It needs 15 Chi, and you have 3" in user.tip()

    game.set(chi=15)
    sit()
    user.then_settle(user.click, "action", "quan")
    wanted = user.view.drawn[1]
    assert user.lit() == {("drawn", index) for index in range(3)}
    user.click("drawn", 1)
    user.then_settle(user.press_labelled, "Keep this card")
    assert user.view.quan == (wanted,)


@THREE
def test_the_bidding_shows_what_each_has_paid_and_offers_only_higher_bids(user, game, sit):
    game.set(1, chi=6)
    game.set(2, chi=5)
    game.skip_to("ask.bid")
    game.choose("bid", 2)
    sit("normal", "", "normal")
    assert [face(user, "bidder", seat).standing for seat in range(3)] == ["paid 2 Chi", "yet to bid", "yet to bid"]
    assert user.lit() == {("bid", chi) for chi in range(3, 7)}
    for chi, words in ((2, "more than the last"), (7, "only 6 Chi"), (4, "outbid you: Badger"), (5, "Nobody could")):
        user.hover("bid", chi)
        assert words in user.tip()
    user.then_settle(user.click, "bid", 5)
    assert (user.view.bidder, user.view.players[1].chi) == (1, 1)


def test_a_mission_is_activated_and_two_early_fighters_are_stationed(user, game, sit):
    card = game.give_mission(price_one=1, price_two=3, marked={"b2": "well"})
    game.skip_to("ask.bid")
    game.choose("bid", 3)
    sit("Ann", "Ben")
    user.then_settle(user.press, "reveal")
    user.click("mission", user.view.missions.index(card))
    user.then_settle(user.press_labelled, "Activate")
    assert face(user, "active").objective == "Hold the well." and face(user, "cell", "b2").marked
    user.then_settle(user.press_labelled, "Two for 3 Supplies")
    assert cells(user, "ring") == {"b4", "c3", "c4", "d2", "d3", "d4"}
    for cell in ("c3", "d4"):
        user.then_settle(user.click, "cell", cell)
    assert user.view.scene.armies[0].fighters == ("c3", "d4") and user.view.players[0].supplies == 2


def test_a_hint_names_the_button_for_two_early_fighters_not_that_for_one(user, game, sit):
    game.activate()
    sit()
    two = user.match.shown.decision.options[-1:]
    user.table.show_hint(two)
    assert "press “Two for 4 Supplies”" in user.table.bar.sentence()


def test_a_village_is_picked_on_the_enlarged_map_and_then_flies_the_flag(user, game, sit):
    game.give_villages("v12")
    game.follow_dao(take_village=1)
    sit()
    assert user.lit() == {("village", name) for name in ("v11", "v13", "v22")}
    large = user.table.stage.box(("map",)).width()
    user.hover("village", "v44")
    assert "No road joins it" in user.tip()
    user.then_settle(user.click, "village", "v22")
    assert face(user, "village", "v22").seat == 0 and user.table.stage.box(("map",)).width() < large / 2


def test_the_score_is_itemised_for_oneself_on_the_table_and_for_a_rival_on_hover(user, game, sit):
    game.give_quan("leap", "x/o", seat=1, copies=2)
    game.set(1, dan=2)
    sit()
    rows = {label: (working, points) for label, working, points in face(user, "score").rows}
    assert rows["Supplies under 15"] == ("10 × −2", -20)
    assert sum(points for _, points in rows.values()) == user.view.players[0].score == 22
    user.hover("player", 1)
    assert "Dan 2 × 3 +6" in " ".join(user.tip().split()) and "Quan cards 3 × 1 +3" in " ".join(user.tip().split())


def test_a_rivals_dossier_holds_only_the_cards_that_have_been_seen(user, game, sit):
    seen, _ = game.give_quan("leap", "x/o", seat=1), game.give_quan("strike", "x/o", seat=1)
    game.set(1, shown=[seen])
    sit()
    user.click("player", 1)
    shown = [card.accessibleName() for card in user.window.findChild(Dossier).quan.cards.values()]
    assert shown == [f"{user.view.players[1].faction}-card", seen]


def test_at_one_screen_no_hand_is_drawn_until_its_owner_lifts_the_cover(user, game, sit):
    secret = game.give_quan("strike", "x/o", seat=1)
    game.skip_to("ask.action", 1)
    sit("Ann", "Ben")

    def hand():
        return {key[0] for key in user.table.stage.spots()} & {"quan", "mission", "quan back", "mission back"}

    assert user.match.overlay is None and hand() == {"quan back", "mission back"}
    user.then_settle(user.click, "action", "dao")
    assert isinstance(user.match.overlay, Cover)
    user.then_settle(user.press, "reveal")
    anns, bens = game.players[0].missions[0], game.players[1].missions[0]
    assert hand() == {"mission"} and f"{anns}." in user.log() and f"{bens}." not in user.log()
    user.then_settle(user.press, "main")
    user.then_settle(user.press, "reveal")
    assert user.view.quan == (secret,) and hand() == {"quan", "mission"}


def test_at_one_screen_a_player_may_ask_for_their_cards_before_an_open_choice(user, game, sit):
    card = game.give_mission()
    sit("Ann", "Ben")
    assert user.view.missions == ()
    user.then_settle(user.press_labelled, "Show my cards")
    assert (user.asked, user.view.missions) == ("ask.draw", (card,))
    user.then_settle(user.click, "deck", 0)
    assert (user.match.shown.decision.seat, user.view.missions) == (1, ())


def test_a_win_by_glory_is_shown_by_that_chart_and_not_by_scores(user, game, sit):
    game.empty_decks(1)
    game.follow_dao(gain_glory=28)
    sit()
    assert (user.match.overlay.chart.key, user.match.overlay.summary.text()) == ("glory", "")


def test_a_round_can_be_played_by_keyboard(user, game, sit):
    game.stack_mission(0, chi=2)
    game.stack_dao(gain_glory=5)
    sit()
    for keys in ("Right Return", "Right Right Return", "Right Right Return"):
        number = user.match.shown.number
        for key in keys.split():
            user.key(getattr(Qt.Key, f"Key_{key}"))
        user.settle(number)
    assert "You: +5 Glory" in user.log() and "You bid 2 Chi" in user.log()


def test_a_capture_card_dropped_on_the_table_puts_a_defender_on_the_gate(user, game, sit):
    game.give_mission(objective="capture", marked={"c3": "gate"})
    game.skip_to("ask.bid")
    game.choose("bid", 3)
    sit()
    play(user, ("mission", 0), ("frame",))
    assert user.view.scene.defender == 1 and face(user, "tag", "c3").name == "gate"
    assert face(user, "active").objective.endswith("The monastery at stake: Bot.")
