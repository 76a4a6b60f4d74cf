"""Whom an ability reaches. `cast` plays its card on d2."""

import pytest

from tests.games.duel.table import Table, ability, term

FRIENDS = {"d1", "e3", "a2", "h5"}
ENEMIES = {"d3", "c2", "d4", "f2", "d6", "b3"}
AREAS = {
    "adjacent": {"d1", "d3", "c2"},
    "near": {"d1", "d3", "c2", "e3", "d4", "f2"},
    "column": {"d1", "d3", "d4", "d6"},
    "row": {"a2", "c2", "f2"},
    "anywhere": FRIENDS | ENEMIES,
}


def crowded(seed=0):
    duel = Table(seed)
    for cell in sorted(FRIENDS | ENEMIES):
        duel.place(cell, seat=int(cell in ENEMIES))
    return duel


def prick(target):
    return term("damage", amount=1, target=target)


def pricked(duel):
    return {unit.cell for unit in duel.view().units if unit.damage}


def test_self_is_the_cards_own_unit():
    duel = crowded()
    duel.cast(prick("self"))
    assert pricked(duel) == {"d2"}


@pytest.mark.parametrize("where", AREAS)
@pytest.mark.parametrize(
    ("op", "side"), [("each_enemy", ENEMIES), ("each_friend", FRIENDS), ("each_unit", FRIENDS | ENEMIES)]
)
def test_each_reaches_all_of_a_side_in_the_area_but_never_the_unit_itself(op, side, where):
    duel = crowded()
    duel.cast(prick(term(op, where=where)))
    assert pricked(duel) == side & AREAS[where]


@pytest.mark.parametrize(("op", "side", "pick"), [("chosen_enemy", ENEMIES, "d4"), ("chosen_friend", FRIENDS, "e3")])
def test_chosen_offers_a_side_in_the_area_and_reaches_just_one(op, side, pick):
    duel = crowded()
    duel.cast(prick(term(op, where="near")))
    assert duel.offers("target") == side & AREAS["near"]
    assert not duel.offers("done")
    duel.choose("target", pick)
    assert pricked(duel) == {pick}


@pytest.mark.parametrize(("op", "cells"), [("random_enemy", ["c2", "f2"]), ("random_friend", ["d1", "e3"])])
def test_random_reaches_any_one_of_a_side_in_the_area(op, cells):
    outcomes = set()
    for seed in range(10):
        duel = crowded(seed)
        duel.cast(prick(term(op, where="row" if op == "random_enemy" else "near")))
        outcomes.add(tuple(pricked(duel)))
    assert outcomes == {(cell,) for cell in cells}


@pytest.mark.parametrize("op", ["each_enemy", "chosen_enemy", "random_enemy"])
def test_with_no_target_that_part_is_skipped_and_the_rest_happens(duel, op):
    duel.cast(prick(term(op, where="anywhere")), term("gain", amount=1))
    assert (duel.prompt, duel.players[0].babos, pricked(duel)) == ("ask.buy", 3, set())


@pytest.mark.parametrize(("moment", "evasion"), [("is_hit", 0), ("evades", 6)])
def test_other_is_the_striker_for_its_target(duel, moment, evasion):
    striker, bystander = duel.place("c3"), duel.place("b4")
    duel.place("c4", ability(moment, prick("other")), seat=1, evasion=evasion)
    duel.strike("c3", "c4")
    assert (striker.damage, bystander.damage) == (1, 0)


def test_other_is_the_target_for_its_striker(duel):
    duel.place("c3", ability("hits", prick("other")), attack=2)
    bystander, target = duel.place("b3", seat=1), duel.place("c4", seat=1)
    duel.strike("c3", "c4")
    assert (target.damage, bystander.damage) == (3, 0)


def test_a_dead_units_owner_chooses_from_around_where_it_fell(duel):
    duel.place("c3")
    duel.place("d4")
    duel.place("h4")
    duel.place("c4", ability("dies", prick(term("chosen_enemy", where="adjacent"))), seat=1, health=1)
    duel.strike("c3", "c4")
    assert (duel.decision.seat, duel.offers("target")) == (1, {"c3", "d4"})


def test_a_unit_that_has_been_pushed_reaches_from_its_new_cell(duel):
    duel.place("c1")
    duel.place("c2")
    duel.cast(term("push", amount=1, target="self"), prick(term("each_friend", where="adjacent")))
    assert pricked(duel) == {"c1"}
