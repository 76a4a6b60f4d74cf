from tests.games.munchkin.table import term
from tests.play.munchkin.spots import equipped, held, laid, sums, tick


def test_a_person_asks_a_bot_for_help_and_takes_its_counter_offer(user, game, sit):
    game.set_levels(3, 1, 2)
    game.wear(6, seat=2)
    game.fight(8, treasures=3)
    sit()
    user.press_labelled("Ask for help…")
    assert "Together: 11 against 8. That wins the fight." in user.table.form.verdict.text()
    user.press("partner1")
    assert "Together: 4 against 8. That is not enough." in user.table.form.verdict.text()
    user.press("partner2")
    user.find("treasures").setValue(0)
    user.then_settle(user.press, "send")

    assert user.asked == "ask.counter" and user.find("send").text() == "Accept"
    price = user.view.deal.terms.treasures
    assert price > 0
    user.then_settle(user.press, "send")
    assert sums(user) == (11, 8) and user.view.fight.helper == 2
    user.then_settle(user.press, "main")
    while user.asked == "ask.take":
        user.then_settle(user.click, "spread", 0)
    assert [player.hand_size for player in user.view.players] == [3 - price, 0, price]
    assert user.view.players[0].level == 4


def test_a_bot_asks_a_person_who_counters_and_helps(user, game, sit):
    game.set_levels(1, 6, 1)
    game.fight(5, treasures=4)
    sit("normal", "", "normal")
    assert user.asked == "ask.plea" and user.find("send").text() == "Accept"
    user.find("treasures").setValue(3)
    assert user.find("send").text() == "Counter-offer"
    user.then_settle(user.press, "send")
    assert "You join the fight for 3 treasures." in user.log()


def test_a_person_interferes_in_a_bots_fight(user, game, sit):
    game.set_levels(9, 1, 1)
    nephew = game.give(game.lasting("enhancer", term("raise_level", 10)), 1)
    monster = game.fight(2)
    sit("normal", "", "normal")
    assert user.asked == "ask.interfere" and sums(user) == (9, 2)
    user.then_settle(user.drag, held(user, nephew), ("foe", user.view.fight.foes[0].id))
    assert sums(user) == (9, 12)
    user.then_settle(user.press_labelled, "Pass")
    assert f"You play {nephew} on {monster}." in user.log() and "Otter must run away." in user.log()


def test_dropping_an_item_on_a_rival_begins_a_gift_that_can_become_a_trade(user, game, sit):
    sword, boots = game.wear(3, slot="one_hand"), game.wear(1, seat=1, slot="feet")
    sit()
    user.drag(laid(user, sword), ("player", 1))
    assert user.find("gives").ticked() == [laid(user, sword)[1]]
    tick(user, "takes", boots)
    user.then_settle(user.press, "send")
    assert (equipped(user), equipped(user, 1)) == ({boots}, {sword})


def test_cancelling_a_form_changes_nothing(user, game, sit):
    game.wear(3)
    sit()
    before = user.view
    user.press_labelled("Trade…")
    user.press("cancel")
    assert user.table.live and user.view == before and not user.match.bar.undo_button.isEnabled()


def test_a_game_saved_while_terms_are_drafted_goes_on_in_the_form(user, game, sit):
    sword = game.wear(3)
    game.choose("barter", seat=0)
    game.choose("trade", 1)
    game.choose("give", sword)
    sit()
    user.then_settle(user.press_through, "main")
    assert equipped(user, 1) == {sword}
