"""A trial's seed is random, so these hold whatever is dealt and rolled."""

from qtgame.games.quest.dungeon import ENTRANCE
from tests.editor import card_work as work


def give_ability(designer, when, op, **blanks):
    designer.press("add-ability")
    work.write_ability(designer, 0, {"when": when, "do": [{"op": op, **blanks}]})


def try_it(designer):
    player = designer.try_it()
    player.settle()
    return player


def play_until(player, reached):
    """Declining whatever is asked on the way. What can't be declined, such as a curse's choice, follows the hint."""
    for _ in range(30):
        if reached():
            return True
        if player.table.form is None and player.table.bar.prompt.main is not None:
            player.then_settle(player.press, "main")
        else:
            player.follow_hint()
    return False


def harm_done_by(player, card):
    player.click("hand", player.view.hand.index(card.id))
    player.then_settle(player.click, "cell", "d2")
    return 25 - player.view.players[1].health


def test_a_new_unit_is_played_and_only_the_next_game_sees_an_edit(designer):
    work.start(designer, "duel")
    card = work.make(designer, "Avalanche Caller", cost=6, attack=4)
    give_ability(designer, "played", "hurt_opponent", amount=3)
    player = try_it(designer)
    designer.type("ability0-do0-amount-n", 5)
    assert harm_done_by(player, card) == 3

    player = try_it(designer)
    designer.type("ability0-do0-amount-n", 7)
    assert harm_done_by(player, card) == 5

    player.menu("Concede")
    player.then_settle(player.press, "confirm")
    player.then_settle(player.press, "rematch")
    assert harm_done_by(player, card) == 7


def test_a_new_munchkin_card_is_in_hand_and_works(designer):
    work.start(designer, "munchkin")
    card = work.make(designer, "Honorary Degree", "level")
    give_ability(designer, "on_player", "gain_levels", amount=3)
    player = try_it(designer)
    assert play_until(player, lambda: "Your turn." in player.log() and not player.match.shown.decision.chance)
    player.then_settle(player.drag, ("hand", player.view.hand.index(card.id)), ("player", 0))
    assert play_until(player, lambda: "You go up to Level 4." in player.log())


def test_a_new_room_is_the_next_to_be_found_and_its_property_works(designer):
    work.start(designer, "quest", "rooms")
    work.make(designer, "Counting House", "room")
    give_ability(designer, "entered", "gain_gold", gold=400)
    designer.press("face1")
    work.select(designer, "Counting House")
    player = try_it(designer)
    assert play_until(player, lambda: player.asked == "ask.steps")
    door = next(key[1] for key in player.table.stage.sprites if key[0] == "room" and key[1] != ENTRANCE)
    player.then_settle(player.click, "room", door)
    assert play_until(player, lambda: "You gain 400 gold." in player.log())
    assert "You discover Counting House." in player.log()


def test_a_new_mission_is_active_and_pays_its_reward(designer):
    """No rival can reach its Element, by the owner's edge, in one round."""
    work.start(designer, "wuxia", "missions")
    mission = work.make(designer, "Mind the Well", rounds=1, objective="deny")
    designer.drag(*work.on_scene(designer, 5, mission.marked[0].cells[0]), *work.on_scene(designer, 5, "c2"))
    work.write_ability(designer, 0, {"when": "success", "do": [{"op": "gain_glory", "amount": 9}]})
    player = try_it(designer)
    assert player.view.scene.mission == mission.id
    assert play_until(player, lambda: "You complete Mind the Well.\nYou: +9 Glory." in player.log())
