"""What each verb does. `cast` plays a card on d2 that does it on play."""

import pytest

from tests.games.duel.table import ability, term

ENEMIES = term("each_enemy", where="anywhere")
FRIENDS = term("each_friend", where="anywhere")
PAYS = term("gain", amount=5)


def test_damage_wounds_and_kills(duel):
    sturdy, frail = duel.place("a4", seat=1, health=4), duel.place("b4", seat=1, health=3, name="frail")
    duel.cast(term("damage", amount=3, target=ENEMIES))
    assert sturdy.health == 1
    assert not frail.on_board
    assert duel.players[1].libraries[0][0] == "frail"


def test_damage_is_not_a_hit_so_neither_evasion_nor_armour_helps(duel):
    shell = ability("always", term("armour", amount=5, target="self"))
    turtle = duel.place("a4", shell, ability("is_hit", PAYS), seat=1, evasion=6)
    duel.cast(term("damage", amount=2, target=ENEMIES))
    assert turtle.damage == 2
    assert duel.players[1].babos == 0


def test_heal_undoes_damage_but_adds_no_health(duel):
    gashed, grazed = duel.place("a1", health=9, damage=5), duel.place("b1", health=9, damage=1)
    duel.cast(term("heal", amount=3, target=FRIENDS))
    assert (gashed.health, grazed.health) == (7, 9)


@pytest.mark.parametrize("figure", ["attack", "health", "evasion", "move"])
def test_boost_raises_one_figure_and_outlasts_its_source(duel, figure):
    printed = {"attack": 1, "health": 2, "evasion": 3, "move": 4}
    friend = duel.place("a1", **printed)
    duel.cast(term("boost", amount=2, figure=figure, target=FRIENDS), term("destroy", target="self"))
    duel.next_turn(2)
    assert {name: getattr(friend, name) for name in printed} == printed | {figure: printed[figure] + 2}


def test_boosted_health_takes_more_to_kill(duel):
    friend = duel.place("a1", health=1)
    duel.cast(term("boost", amount=2, figure="health", target=FRIENDS), term("damage", amount=2, target=FRIENDS))
    assert friend.health == 1


@pytest.mark.parametrize("figure", ["attack", "evasion", "move"])
def test_weaken_lowers_a_figure_for_good(duel, figure):
    enemy = duel.place("a4", seat=1, **{figure: 3})
    duel.cast(term("weaken", amount=2, figure=figure, target=ENEMIES), term("destroy", target="self"))
    duel.next_turn(2)
    assert getattr(enemy, figure) == 1


def test_weaken_stops_at_zero_and_leaves_no_debt(duel):
    enemy = duel.place("a4", seat=1, attack=1)
    duel.cast(term("weaken", amount=5, figure="attack", target=ENEMIES))
    assert enemy.attack == 0
    duel.cast(term("boost", amount=2, figure="attack", target=ENEMIES), at="e2")
    assert enemy.attack == 2


@pytest.mark.parametrize(("seat", "idle_turns"), [(1, 2), (0, 3)], ids=["enemy", "friend"])
def test_stun_stops_strikes_until_its_owners_next_turn_is_over(duel, seat, idle_turns):
    duel.place("a3", seat=seat)
    duel.cast(term("stun", target=term("each_unit", where="anywhere")))
    dummy = duel.place("a4", seat=1 - seat, attack=0)
    for _ in range(idle_turns):
        duel.fight()
        duel.skip_to("ask.buy")
    assert dummy.damage == 0
    duel.fight()
    assert dummy.damage == 1


def test_stun_costs_one_move(duel):
    duel.place("a6", seat=1)
    duel.cast(term("stun", target=ENEMIES))
    duel.next_turn()
    assert duel.reach("a6") == set()
    duel.next_turn(2)
    assert duel.reach("a6") == {"a5", "b6"}


def test_a_stunned_unit_still_evades_and_its_abilities_work(duel):
    duel.place("a3")
    frog = duel.place("a4", ability("evades", term("hurt_opponent", amount=1)), seat=1, evasion=6)
    duel.cast(term("stun", target=ENEMIES))
    duel.fight()
    assert (frog.damage, duel.players[0].health) == (0, 24)


def test_push_moves_a_unit_towards_its_owners_edge(duel):
    enemy, friend = duel.place("a3", seat=1), duel.place("b5")
    duel.cast(term("push", amount=2, target=term("each_unit", where="anywhere")))
    assert (enemy.cell, friend.cell) == ("a5", "b3")
    assert duel.unit_at("a3") is None


def test_push_stops_harmlessly_at_a_unit_or_the_edge(duel):
    duel.place("a5")
    pushed = [duel.place(cell, seat=1) for cell in ("a3", "b5", "h6")]
    duel.cast(term("push", amount=3, target=ENEMIES), term("push", amount=3, target="self"), at="a2")
    assert [(unit.cell, unit.damage) for unit in pushed] == [("a4", 0), ("b6", 0), ("h6", 0)]
    assert duel.unit_at("a1")


def test_destroy_is_a_death_whatever_the_health(duel):
    giant = duel.place("a4", ability("dies", PAYS), seat=1, health=99, evasion=6, rarity="epic", name="giant")
    duel.cast(term("destroy", target=ENEMIES))
    assert not giant.on_board
    assert (duel.players[1].libraries[3][0], duel.players[1].babos) == ("giant", 5)


def test_send_back_is_no_death_and_the_unit_is_bought_afresh(duel):
    duel.place("a4", ability("dies", PAYS), seat=1, health=5, damage=3, cost=2, name="troll")
    duel.cast(term("boost", amount=4, figure="attack", target=ENEMIES), term("send_back", target=ENEMIES))
    assert duel.unit_at("a4") is None
    assert (duel.players[1].hand, duel.players[1].babos) == (["troll"], 0)
    duel.next_turn()
    troll = duel.play("troll", "a6")
    assert (troll.health, troll.attack, troll.sick, duel.players[1].babos) == (5, 1, True, 0)


@pytest.mark.parametrize(("verb", "healths"), [("hurt_opponent", [25, 21]), ("hurt_owner", [21, 25])])
def test_hurting_a_player(duel, verb, healths):
    duel.cast(term(verb, amount=4))
    assert [player.health for player in duel.players] == healths


@pytest.mark.parametrize(("before", "after"), [(10, 14), (23, 25), (25, 25)])
def test_heal_owner_stops_at_25(duel, before, after):
    duel.players[0].health, duel.players[1].health = before, 10
    duel.cast(term("heal_owner", amount=4))
    assert [player.health for player in duel.players] == [after, 10]


def test_gained_money_can_be_spent_at_once(duel):
    dear = duel.give(cost=5)
    duel.cast(term("gain", amount=3))
    duel.play(dear, "a1")
    assert [player.babos for player in duel.players] == [0, 0]


@pytest.mark.parametrize(("theirs", "purses"), [(5, [5, 2]), (1, [3, 0]), (0, [2, 0])])
def test_steal_takes_no_more_than_there_is(duel, theirs, purses):
    duel.players[1].babos = theirs
    duel.cast(term("steal", amount=3))
    assert [player.babos for player in duel.players] == purses


def test_draw_asks_for_a_library_for_each_card(duel):
    duel.players[0].opened = 2
    tops = [library[-1] for library in duel.players[0].libraries[:2]]
    duel.cast(term("draw", amount=2))
    duel.choose("draw", "common")
    duel.choose("draw", "uncommon")
    assert (duel.players[0].hand, duel.prompt) == (tops, "ask.buy")


def test_draw_stops_when_the_open_libraries_run_out(duel):
    del duel.players[0].libraries[0][1:]
    duel.cast(term("draw", amount=3))
    duel.choose("draw", "common")
    assert (len(duel.players[0].hand), duel.prompt) == (1, "ask.buy")


def test_the_cards_owner_draws_even_in_the_opponents_turn(duel):
    duel.place("a4", ability("dies", term("draw", amount=1)), seat=1)
    duel.cast(term("destroy", target=ENEMIES))
    assert duel.decision.seat == 1
    duel.choose("draw", "common")
    assert [len(player.hand) for player in duel.players] == [0, 1]
