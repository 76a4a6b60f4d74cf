import pytest

from tests.games.duel.table import Table


@pytest.mark.rule("D14")
@pytest.mark.parametrize("active", [0, 1])
def test_strikes_go_by_speed_and_the_active_player_leads_at_each(active):
    duel = Table(first=active)
    for column, speed in zip("ace", ["slow", "fast", "medium"], strict=True):
        duel.place(f"{column}4", seat=1 - active, speed=speed)
        duel.place(f"{column}3", seat=active, speed=speed)
    duel.fight()
    assert duel.told("strike", "cell") == ["c3", "c4", "e3", "e4", "a3", "a4"]


@pytest.mark.rule("D14", "D17")
def test_slow_unit_killed_by_a_fast_one_never_strikes(duel):
    scout = duel.place("c3", seat=0, attack=2, health=1, speed="fast")
    duel.place("c4", seat=1, attack=5, health=2, speed="slow")
    duel.fight()
    assert duel.unit_at("c4") is None
    assert scout.damage == 0


@pytest.mark.rule("D14", "D17")
@pytest.mark.parametrize(("defender_speed", "survivor"), [("fast", "c4"), ("medium", "c3")])
def test_a_defender_gets_in_first_only_if_it_is_faster(duel, defender_speed, survivor):
    duel.place("c3", health=1, speed="medium")
    duel.place("c4", seat=1, health=1, speed=defender_speed)
    duel.fight()
    assert [unit.cell for unit in duel.view().units] == [survivor]


@pytest.mark.rule("D15")
def test_targets_are_the_orthogonally_adjacent_enemies(duel):
    duel.place("d3", speed="fast")
    duel.place("e3")
    for cell in ("d4", "d2", "c3", "c4", "e2", "d5"):
        duel.place(cell, seat=1)
    duel.end_moving()
    assert duel.offers("strike") == {("d3", "d4"), ("d3", "d2"), ("d3", "c3")}


@pytest.mark.rule("D15")
def test_a_unit_strikes_once_at_the_target_that_its_owner_picks(duel):
    duel.place("d3", attack=3)
    spared, picked = duel.place("c3", seat=1), duel.place("d4", seat=1)
    duel.strike("d3", "d4")
    duel.fight()
    assert (spared.damage, picked.damage) == (0, 3)


@pytest.mark.rule("D15")
@pytest.mark.parametrize("order", ["ac", "ca"])
def test_the_owner_picks_the_order(duel, order):
    for column in "ac":
        duel.place(f"{column}3")
        duel.place(f"{column}4", seat=1)
    for column in order:
        duel.strike(f"{column}3", f"{column}4")
    assert duel.told("strike", "cell") == [f"{column}3" for column in order]


@pytest.mark.rule("D15")
def test_the_opponent_picks_targets_for_units_that_nobody_attacked(duel):
    bystander = duel.place("c4", attack=0)
    duel.place("d3", attack=0)
    duel.place("d4", seat=1, attack=2)
    duel.end_moving()
    assert duel.decision.seat == 1
    assert duel.offers("strike") == {("d4", "c4"), ("d4", "d3")}
    duel.strike("d4", "c4")
    assert bystander.damage == 2


@pytest.mark.rule("D15")
def test_a_strike_may_be_declined_and_is_not_offered_again_in_that_turn(duel):
    scout, enemy = duel.place("c3", speed="fast"), duel.place("c4", seat=1)
    duel.end_moving()
    duel.choose("done")
    duel.fight()
    assert (scout.damage, enemy.damage) == (1, 0)


@pytest.mark.rule("D15")
def test_a_unit_with_no_attack_makes_no_strike(duel):
    duel.place("c6", attack=0)
    duel.place("c5", seat=1, attack=0)
    duel.end_moving()
    assert (duel.state.active, duel.prompt) == (1, "ask.buy")


@pytest.mark.rule("D15")
def test_a_unit_may_move_and_then_strike(duel):
    duel.place("c2")
    enemy = duel.place("c4", seat=1)
    duel.move("c2", "c3")
    duel.fight()
    assert enemy.damage == 1


@pytest.mark.rule("D16")
@pytest.mark.parametrize(
    ("evasion", "roll", "damage"), [(3, 1, 0), (3, 3, 0), (3, 4, 5), (1, 1, 0), (1, 2, 5), (5, 6, 5), (6, 6, 0)]
)
def test_a_roll_at_or_under_evasion_avoids_the_whole_hit(duel, evasion, roll, damage):
    duel.place("c3", attack=5)
    frog = duel.place("c4", seat=1, evasion=evasion)
    duel.load_dice(roll)
    duel.strike("c3", "c4")
    assert frog.damage == damage


@pytest.mark.rule("D16")
def test_each_hit_gets_its_own_roll(duel):
    duel.place("c3", attack=1)
    duel.place("b4", attack=2)
    duel.place("d4", attack=4)
    frog = duel.place("c4", seat=1, evasion=2)
    duel.load_dice(6, 1, 6)
    for cell in ("c3", "b4", "d4"):
        duel.strike(cell, "c4")
    assert frog.damage == 1 + 4


@pytest.mark.rule("D16")
def test_evasion_zero_never_works_and_rolls_no_die(duel):
    duel.place("c3")
    rock = duel.place("c4", seat=1, evasion=0)
    duel.load_dice(1)
    duel.strike("c3", "c4")
    assert rock.damage == 1
    assert duel.state.dice.script == (1,)


@pytest.mark.rule("D17")
def test_damage_stays_and_adds_up_from_turn_to_turn(duel):
    duel.place("c3", attack=2)
    troll = duel.place("c4", seat=1, health=4)
    duel.fight()
    duel.next_turn(3)
    assert troll.health == 2
    duel.fight()
    assert not troll.on_board


@pytest.mark.rule("D17")
def test_a_dead_unit_goes_at_once_under_its_owners_library_of_its_rarity(duel):
    duel.place("c3", attack=7)
    duel.place("d4")
    duel.place("c4", seat=1, health=2, rarity="rare", name="troll")
    duel.place("d5", seat=1)
    mine, theirs = (list(player.libraries[2]) for player in duel.players)
    duel.strike("c3", "c4")
    assert duel.offers("strike") == {("d4", "d5")}
    assert [player.libraries[2] for player in duel.players] == [mine, ["troll", *theirs]]
    assert duel.players[1].health == 25


@pytest.mark.rule("D17")
def test_a_dead_unit_is_drawn_last_and_comes_back_whole(duel):
    del duel.players[0].libraries[0][1:]
    duel.place("c3", health=3, damage=2, name="goat")
    duel.place("c4", seat=1)
    duel.fight()
    duel.next_turn()
    assert "goat" not in duel.players[0].hand
    duel.next_turn(2)
    assert duel.play("goat", "a1").health == 3


@pytest.mark.rule("D18")
@pytest.mark.parametrize(("seat", "cell", "healths"), [(0, "c6", [25, 21]), (1, "f1", [21, 25])])
def test_a_unit_in_the_far_row_strikes_the_opponent(seat, cell, healths):
    duel = Table(first=seat)
    duel.place(cell, seat=seat, attack=4)
    duel.strike(cell, "player")
    assert [player.health for player in duel.players] == healths


@pytest.mark.rule("D18")
def test_no_other_row_reaches_a_player(duel):
    for row in "12345":
        duel.place(f"c{row}")
    duel.fight()
    assert duel.told("strike", "cell") == []


@pytest.mark.rule("D18")
@pytest.mark.parametrize(("target", "health", "damage"), [("player", 23, 0), ("d6", 25, 2)])
def test_a_unit_strikes_the_opponent_or_a_unit_but_not_both(duel, target, health, damage):
    duel.place("c6", attack=2)
    guard = duel.place("d6", seat=1)
    duel.strike("c6", target)
    duel.fight()
    assert (duel.players[1].health, guard.damage) == (health, damage)


@pytest.mark.rule("D18")
def test_a_unit_cannot_strike_the_opponent_in_the_opponents_turn(duel):
    duel.place("c1", seat=1)
    duel.place("d1", attack=0)
    duel.end_moving()
    assert duel.offers("strike") == {("c1", "d1")}
