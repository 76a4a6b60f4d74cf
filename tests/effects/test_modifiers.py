"""Auras: changes that hold only while their source is on the board."""

import pytest

from tests.games.duel.table import ability, term

NEIGHBOURS = term("each_friend", where="adjacent")
ENEMIES = term("each_enemy", where="anywhere")


def aura(op, **blanks):
    return ability("always", term(op, **blanks))


@pytest.mark.parametrize("figure", ["attack", "evasion", "move"])
def test_raise_holds_only_within_reach(duel, figure):
    duel.place("a1", aura("raise", amount=2, figure=figure, target=NEIGHBOURS))
    friend = duel.place("a2", **{figure: 1})
    assert getattr(friend, figure) == 3
    duel.move("a2", "a3")
    assert getattr(friend, figure) == 1


@pytest.mark.parametrize("figure", ["attack", "evasion", "move"])
def test_lower_ends_with_its_source(duel, figure):
    friend = duel.place("a1", **{figure: 3})
    duel.place("h6", aura("lower", amount=2, figure=figure, target=ENEMIES), seat=1)
    assert getattr(friend, figure) == 1
    duel.cast(term("destroy", target=ENEMIES))
    assert getattr(friend, figure) == 3


@pytest.mark.parametrize("figure", ["attack", "evasion", "move"])
def test_no_figure_goes_below_zero(duel, figure):
    friend = duel.place("a1", **{figure: 1})
    duel.place("h6", aura("lower", amount=5, figure=figure, target=ENEMIES), seat=1)
    assert getattr(friend, figure) == 0


def test_evasion_counts_for_six_at_most(duel):
    assert duel.place("a1", aura("raise", amount=4, figure="evasion", target="self"), evasion=5).evasion == 6


def test_auras_add_up_and_work_while_their_source_is_summoning_sick(duel):
    friend = duel.place("b1", attack=1)
    duel.summon("a1", aura("raise", amount=2, figure="attack", target=NEIGHBOURS))
    duel.summon("c1", aura("raise", amount=4, figure="attack", target=NEIGHBOURS))
    assert friend.attack == 7


def test_a_unit_whose_attack_is_lowered_to_zero_makes_no_strike(duel):
    duel.place("c3", attack=2)
    duel.place("c4", aura("lower", amount=2, figure="attack", target=ENEMIES), seat=1)
    duel.fight()
    assert duel.told("strike", "cell") == ["c4"]


def test_armour_comes_off_each_hit_down_to_zero(duel):
    duel.place("c3", attack=5)
    duel.place("b4", attack=3)
    duel.place("d4", attack=1)
    turtle = duel.place("c4", aura("armour", amount=2, target="self"), seat=1)
    duel.fight()
    assert turtle.damage == 3 + 1 + 0


def test_income_is_paid_to_the_owner_while_the_unit_stands(duel):
    duel.place("a1", aura("income", amount=3))
    duel.next_turn(2)
    assert [player.babos for player in duel.players] == [7, 2]
    duel.cast(term("destroy", target=term("each_friend", where="anywhere")))
    duel.next_turn(2)
    assert duel.players[0].babos == 9


def test_an_aura_follows_its_condition(duel):
    rage = ability("always", term("raise", amount=2, figure="attack", target="self"), only_if=["wounded"])
    bear = duel.place("h6", rage, seat=1, attack=1)
    assert bear.attack == 1
    duel.cast(term("damage", amount=1, target=ENEMIES))
    assert bear.attack == 3
    duel.cast(term("heal", amount=1, target=ENEMIES), at="e2")
    assert bear.attack == 1
