"""The itemised sums that the screen lists add up to the figures that play uses."""

import pytest

from qtgame.engine.core import Play
from qtgame.engine.messages import Part, total
from qtgame.games.duel.sums import auras, figure_parts, income_parts
from tests.games.duel.table import ability, term

FRIENDS = term("each_friend", where="anywhere")
ENEMIES = term("each_enemy", where="anywhere")


def parts(duel, piece, figure):
    return figure_parts(duel.rules, duel.state.unit(piece.id), auras(Play(duel.rules, duel.state)), figure)


def tangle(duel, figure):
    """A unit on c3 whose figure is 2 as printed, +1 for good, +3 from a friend and −2 from an enemy."""
    unit = duel.place("c3", **{figure: 2})
    duel.cast(term("boost", amount=1, figure=figure, target=FRIENDS), at="h1")
    duel.place("h2", ability("always", term("raise", amount=3, figure=figure, target=FRIENDS)), name="banner")
    duel.place("h6", ability("always", term("lower", amount=2, figure=figure, target=ENEMIES)), seat=1, name="fog")
    return unit


@pytest.mark.parametrize("figure", ["attack", "evasion", "move"])
def test_a_figure_lists_each_of_its_sources(duel, figure):
    unit = tangle(duel, figure)
    assert parts(duel, unit, figure) == [
        Part("part.printed", 2),
        Part("part.boost", 1),
        Part("part.card", 3, "banner"),
        Part("part.card", -2, "fog"),
    ]
    assert getattr(unit, figure) == 4


def test_a_hit_deals_the_listed_attack_less_the_listed_armour(duel):
    unit = tangle(duel, "attack")
    turtle = duel.place("c4", ability("always", term("armour", amount=1, target="self")), seat=1)
    listed = total(parts(duel, unit, "attack")) - total(parts(duel, turtle, "armour"))
    duel.strike("c3", "c4")
    assert turtle.damage == listed == 3


def test_the_listed_evasion_is_the_highest_roll_that_evades(duel):
    unit = tangle(duel, "evasion")
    duel.place("c4", seat=1, attack=1)
    duel.place("b3", seat=1, attack=2)
    listed = total(parts(duel, unit, "evasion"))
    duel.load_dice(listed, listed + 1)
    duel.fight()
    assert unit.damage == 2


def test_the_listed_movement_is_how_far_the_unit_goes(duel):
    unit = tangle(duel, "move")
    assert total(parts(duel, unit, "move")) == 4
    assert duel.reach("c3") & {"g3", "h3"} == {"g3"}


def test_the_listed_health_is_what_the_unit_can_take(duel):
    unit = duel.cast(term("boost", amount=2, figure="health", target="self"), health=3)
    assert total(parts(duel, unit, "health")) == unit.health == 5


def test_the_listed_income_is_what_is_paid(duel):
    duel.players[1].collectors[:2] = [3, 3]
    duel.place("a1", ability("always", term("income", amount=5)))
    duel.place("a6", ability("always", term("income", amount=3)), seat=1, name="mint")
    play = Play(duel.rules, duel.state)
    assert income_parts(play, 1, auras(play)) == [
        Part("part.income", 2),
        Part("part.collectors", 2),
        Part("part.card", 3, "mint"),
    ]
    duel.next_turn()
    assert duel.players[1].babos == duel.view().players[1].income == 7
