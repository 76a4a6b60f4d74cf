"""The odds of a strike, for a player to see before committing to it."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from qtgame.engine.core import Play
from qtgame.games.duel.board import CELL, WIDTH
from qtgame.games.duel.state import Duel, Unit
from qtgame.games.duel.strikes import COLLECTOR, PLAYER, awake, evades, hit_damage, targets
from qtgame.games.duel.sums import DIE, auras, figures, full_health


class Blow(NamedTuple):
    """One unit's strike at another: the chance that it is made and lands, and what it does then."""

    chance: Fraction
    damage: int
    kills: bool


class Exchange(NamedTuple):
    """Two units trading strikes in this turn, leaving aside other units and triggered abilities."""

    target: str  # a cell, PLAYER or COLLECTOR
    evasion: int
    first: bool  # the unit strikes before its target can
    blow: Blow
    reply: Blow


def exchanges(duel: Duel, start: int, goal: int) -> list[Exchange]:
    """What the unit on `start` could strike from `goal`, which may be where it stands."""
    trial: Duel = Play(duel.rules, duel.state.copy())
    unit = trial.state.at(start)
    trial.state.shift(unit, goal)
    return [_exchange(trial, unit, target) for target in targets(trial.state, unit)]


def _exchange(duel: Duel, unit: Unit, target: str) -> Exchange:
    rules, state = duel.rules, duel.state
    if target in (PLAYER, COLLECTOR):
        rival = state.players[1 - unit.seat]
        attack = figures(rules, unit, auras(duel)).attack
        health = rival.health if target == PLAYER else rival.collectors[unit.cell % WIDTH]
        blow = Blow(Fraction(attack > 0 and awake(unit)), attack, attack >= health)
        return Exchange(target, 0, True, blow, Blow(Fraction(0), 0, False))
    enemy = state.at(CELL[target])
    blow, reply = _blow(duel, unit, enemy), _blow(duel, enemy, unit)
    first = _step(duel, unit) < _step(duel, enemy)
    if not first and state.phase == "strike":
        reply = reply._replace(chance=Fraction(0))  # its step has gone by
    if first and blow.kills:
        reply = reply._replace(chance=reply.chance * (1 - blow.chance))
    elif not first and reply.kills:
        blow = blow._replace(chance=blow.chance * (1 - reply.chance))
    return Exchange(target, figures(rules, enemy, auras(duel)).evasion, first, blow, reply)


def _step(duel: Duel, unit: Unit) -> int:
    """D14."""
    return 2 * duel.rules.designs[unit.card].speed + (unit.seat != duel.state.active)


def _blow(duel: Duel, unit: Unit, victim: Unit) -> Blow:
    bonuses = auras(duel)
    striker, target = figures(duel.rules, unit, bonuses), figures(duel.rules, victim, bonuses)
    damage = hit_damage(striker, target)
    able = awake(unit) and not unit.struck and striker.attack > 0
    lands = sum(not evades(target.evasion, roll) for roll in range(1, DIE + 1)) if able else 0
    return Blow(Fraction(lands, DIE), damage, damage >= full_health(duel.rules, victim) - victim.damage)
