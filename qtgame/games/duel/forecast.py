"""The odds of a strike, for a player to see before committing to it."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from qtgame.engine.core import Play
from qtgame.games.duel.board import CELL, WIDTH
from qtgame.games.duel.state import Duel, Unit
from qtgame.games.duel.strikes import COLLECTOR, PLAYER, Strikes, awake, evades, hit_damage, targets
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
        blow = Blow(Fraction(attack > 0 and _yet_to_strike(duel, unit)), attack, attack >= health)
        return Exchange(target, 0, True, blow, Blow(Fraction(0), 0, False))
    enemy = state.at(CELL[target])
    first = _step(duel, unit) < _step(duel, enemy)
    if first:
        blow, reply = _trade(duel, unit, enemy)
    else:
        reply, blow = _trade(duel, enemy, unit)
    return Exchange(target, figures(rules, enemy, auras(duel)).evasion, first, blow, reply)


def _trade(duel: Duel, early: Unit, late: Unit) -> tuple[Blow, Blow]:
    """Both blows, in order. Where a wound would change the second, its damage is that of the likelier case."""
    opening, unhurt = _blow(duel, early, late), _blow(duel, late, early)
    after_miss = (1 - opening.chance) * unhurt.chance
    if opening.kills or not opening.chance:
        return opening, unhurt._replace(chance=after_miss)
    late.damage += opening.damage  # an aura may hold only while its unit is wounded
    hurt = _blow(duel, late, early)
    late.damage -= opening.damage
    after_hit = opening.chance * hurt.chance
    return opening, (hurt if after_hit >= after_miss else unhurt)._replace(chance=after_miss + after_hit)


def _yet_to_strike(duel: Duel, unit: Unit) -> bool:
    step = Strikes(unit.seat, duel.rules.designs[unit.card].speed)
    gone_by = duel.state.phase == "strike" and step not in duel.state.stack
    return awake(unit) and not unit.struck and not gone_by


def _step(duel: Duel, unit: Unit) -> int:
    """D14."""
    return 2 * duel.rules.designs[unit.card].speed + (unit.seat != duel.state.active)


def _blow(duel: Duel, unit: Unit, victim: Unit) -> Blow:
    bonuses = auras(duel)
    striker, target = figures(duel.rules, unit, bonuses), figures(duel.rules, victim, bonuses)
    damage = hit_damage(striker, target)
    able = _yet_to_strike(duel, unit) and striker.attack > 0
    lands = sum(not evades(target.evasion, roll) for roll in range(1, DIE + 1)) if able else 0
    return Blow(Fraction(lands, DIE), damage, damage >= full_health(duel.rules, victim) - victim.damage)
