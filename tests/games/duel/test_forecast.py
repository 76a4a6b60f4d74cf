"""The odds shown before a strike equal a count over every roll of the dice, played through the engine."""

from fractions import Fraction
from itertools import product

import pytest

from qtgame.engine.core import Play
from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, Option
from qtgame.games.duel.board import CELL
from qtgame.games.duel.forecast import exchanges
from tests.games.duel.table import ability, term

ROLLS = list(product(range(1, 7), repeat=2))
SPEEDS = ("fast", "medium", "slow")


def forecast(duel, start, goal=None):
    return {each.target: each for each in exchanges(Play(duel.rules, duel.state), CELL[start], CELL[goal or start])}


def hits_in_every_future(duel, cell, target):
    """For each pair of rolls, the `hit` events of the turn if just these two units strike each other."""
    wanted = {Option("strike", (cell, target)), Option("strike", (target, cell))}
    for rolls in ROLLS:
        state = duel.state.copy()
        state.dice.script = rolls
        match = Match(duel.rules, state, listening=True)
        while match.state.active == duel.state.active:
            match.choose(next((option for option in match.decision.options if option in wanted), DONE))
        yield from (event.args for event in match.take_events() if event.key == "hit")


def assert_true_to_life(duel, exchange, cell):
    hits = list(hits_in_every_future(duel, cell, exchange.target))
    for blow, victim in ((exchange.blow, exchange.target), (exchange.reply, cell)):
        taken = [(hit["n"], hit["left"] == 0) for hit in hits if hit["piece"] == duel.unit_at(victim).id]
        assert blow.chance == Fraction(len(taken), len(ROLLS))
        if taken:
            assert taken.count((blow.damage, blow.kills)) == max(map(taken.count, taken))


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("evasions", [(0, 0), (1, 4), (6, 2)])
@pytest.mark.parametrize("healths", [(9, 9), (3, 9), (9, 2), (3, 2)])
def test_the_odds_of_a_plain_exchange(duel, speed, evasions, healths):
    duel.place("c3", attack=2, health=healths[0], evasion=evasions[0], speed="medium")
    duel.place("c4", seat=1, attack=3, health=healths[1], evasion=evasions[1], speed=speed)
    exchange = forecast(duel, "c3")["c4"]
    assert (exchange.first, exchange.evasion) == (speed != "fast", evasions[1])
    assert_true_to_life(duel, exchange, "c3")


@pytest.mark.parametrize("cell", ["c3", "c4"])
@pytest.mark.parametrize(("field", "value"), [("sick", True), ("stunned", 2), ("struck", True), ("damage", 8)])
def test_the_odds_when_one_of_the_two_is_not_at_its_best(duel, cell, field, value):
    duel.place("c3", evasion=1)
    duel.place("c4", seat=1, evasion=2)
    setattr(duel.state.at(CELL[cell]), field, value)
    assert_true_to_life(duel, forecast(duel, "c3")["c4"], "c3")


def test_the_odds_from_a_cell_that_the_unit_has_yet_to_reach_count_the_auras_there(duel):
    neighbours = term("each_friend", where="adjacent")
    unit = duel.place("c2", attack=2, evasion=1)
    duel.place("b3", ability("always", term("raise", amount=2, figure="attack", target=neighbours)))
    duel.place("c4", ability("always", term("armour", amount=1, target="self")), seat=1, health=3, evasion=2)
    exchange = forecast(duel, "c2", "c3")["c4"]
    assert unit.cell == "c2"
    assert exchange.blow == (Fraction(2, 3), 3, True)
    duel.move("c2", "c3")
    assert_true_to_life(duel, exchange, "c3")


@pytest.mark.parametrize("speeds", list(product(SPEEDS, repeat=2)))
def test_the_odds_in_the_middle_of_the_strikes_leave_out_only_the_steps_gone_by(duel, speeds):
    duel.place("c3", evasion=1, health=1, speed=speeds[0])
    duel.place("c4", seat=1, evasion=2, health=1, speed=speeds[1])
    duel.end_moving()
    while duel.state.active == 0:
        assert_true_to_life(duel, forecast(duel, "c3")["c4"], "c3")
        duel.choose("done")


@pytest.mark.parametrize("attack", [0, 1])
@pytest.mark.parametrize("evasion", [0, 2, 4])
def test_the_odds_against_a_unit_that_the_first_blow_enrages(duel, attack, evasion):
    rage = ability("always", term("raise", amount=2, figure="attack", target="self"), only_if=["wounded"])
    duel.place("c3", health=2, evasion=1)
    duel.place("c4", rage, seat=1, attack=attack, evasion=evasion)
    assert_true_to_life(duel, forecast(duel, "c3")["c4"], "c3")


def test_the_player_and_a_collector_are_hit_for_certain_and_never_reply(duel):
    duel.players[1].collectors[2] = 3
    duel.place("c6", attack=3)
    odds = forecast(duel, "c6")
    assert (odds["player"].blow, odds["collector"].blow) == ((1, 3, False), (1, 3, True))
    assert odds["player"].reply.chance == odds["collector"].reply.chance == 0


def test_a_unit_that_has_struck_the_player_cannot_do_so_again(duel):
    duel.place("c6")
    duel.place("h6")
    duel.strike("c6", "player")
    assert forecast(duel, "c6")["player"].blow.chance == 0
