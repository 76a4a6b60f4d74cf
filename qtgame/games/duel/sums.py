"""Every figure that is added up: units' figures under auras, income and prices."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.running import Bonus, standing
from qtgame.engine.messages import Part, total
from qtgame.games.duel.state import BOOSTABLE, FIRST_COLLECTOR_COST, INCOME, Duel, Tables, Unit

DIE: Final = 6


class Figures(NamedTuple):
    """A unit's figures as they stand. `armour` comes off each hit."""

    attack: int
    evasion: int
    move: int
    armour: int


def auras(duel: Duel) -> list[Bonus]:
    """What all passive abilities on the board give right now."""
    bonuses: list[Bonus] = []
    for unit in duel.state.units:
        for ability in duel.rules.designs[unit.card].passives:
            bonuses += standing(duel, unit.source(), ability)
    return bonuses


def full_health(rules: Tables, unit: Unit) -> int:
    return rules.designs[unit.card].health + unit.boosts[1]


def figures(rules: Tables, unit: Unit, bonuses: list[Bonus]) -> Figures:
    design = rules.designs[unit.card]
    attack = design.attack + unit.boosts[0]
    evasion = design.evasion + unit.boosts[2]
    move = design.move + unit.boosts[3]
    armour = 0
    for bonus in bonuses:
        if bonus.target == unit.id:
            if bonus.figure == "attack":
                attack += bonus.amount
            elif bonus.figure == "evasion":
                evasion += bonus.amount
            elif bonus.figure == "move":
                move += bonus.amount
            elif bonus.figure == "armour":
                armour += bonus.amount
    return Figures(max(attack, 0), min(max(evasion, 0), DIE), max(move, 0), armour)


def figure_parts(rules: Tables, unit: Unit, bonuses: list[Bonus], figure: str) -> list[Part]:
    """One figure, item by item."""
    parts = []
    if figure in BOOSTABLE:
        parts.append(Part("part.printed", getattr(rules.designs[unit.card], figure)))
        boost = unit.boosts[BOOSTABLE.index(figure)]
        if boost:
            parts.append(Part("part.boost", boost))
    parts += _aura_parts(bonuses, unit.id, figure)
    beyond = 0 if figure == "health" else total(parts) - getattr(figures(rules, unit, bonuses), figure)
    return [*parts, Part("part.limit", -beyond)] if beyond else parts


def income_parts(duel: Duel, seat: int, bonuses: list[Bonus]) -> list[Part]:
    """D8, D23."""
    parts = [Part("part.income", INCOME)]
    collected = duel.state.players[seat].standing_collectors() * duel.rules.collector_income
    if collected:
        parts.append(Part("part.collectors", collected))
    return parts + _aura_parts(bonuses, seat, "income")


def _aura_parts(bonuses: list[Bonus], target: int, figure: str) -> list[Part]:
    return [Part("part.card", b.amount, b.card) for b in bonuses if b.target == target and b.figure == figure]


def collector_cost(rules: Tables, collectors: int) -> int:
    """D22: the price for a player who has this many standing."""
    return FIRST_COLLECTOR_COST + rules.collector_step * collectors


def fatigue(rules: Tables, round_number: int) -> int:
    """D26: the health that a player loses at the start of their turn."""
    late = round_number - rules.fatigue_round
    return 0 if late < 0 else 1 + late // rules.fatigue_step
