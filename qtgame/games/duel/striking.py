"""Which strike a bot makes next."""

from __future__ import annotations

from collections import Counter
from typing import Final

from qtgame.engine.messages import Option
from qtgame.games.duel.board import CELL, WIDTH
from qtgame.games.duel.foresight import foresee
from qtgame.games.duel.masks import AROUND
from qtgame.games.duel.position import WIN, Piece, Position, hit
from qtgame.games.duel.strikes import COLLECTOR, PLAYER

_NO_CHOICE: Final = 100.0  # a unit with one target goes first, so that the others choose knowing how it went
_FREE_SWING: Final = 0.01  # a strike that costs nothing is better made than not


def strike_scores(position: Position, options: tuple[Option, ...]) -> list[float]:
    choices = Counter([option.args[0] for option in options if option.args])
    finishing = position.view.active == position.seat and bool(position.finishers())
    scores = []
    for option in options:
        score = 0.0
        if option.args:
            unit, target = position.at[CELL[str(option.args[0])]], str(option.args[1])
            if target == PLAYER:
                score = WIN if finishing else position.health_worth(1 - unit.seat, unit.attack)
                score += foresee(position, unit, unit.cell, "hits_player")
            elif target == COLLECTOR:
                score = position.raid(unit, unit.cell % WIDTH)
            else:
                score = _FREE_SWING + _at_unit(position, unit, position.at[CELL[target]])
            if score > 0 and choices[option.args[0]] == 1:
                score += _NO_CHOICE
        scores.append(score)
    return scores


def _at_unit(position: Position, unit: Piece, enemy: Piece) -> float:
    damage = hit(unit, enemy)
    worth = position.loss(enemy, damage)
    if not position.careful:
        return worth
    beside = [friend for friend in position.friends if AROUND[enemy.cell] >> friend.cell & 1]
    if damage >= enemy.health:
        worth += foresee(position, unit, unit.cell, "kills") + _death_rattle(position, enemy)
        if _strikes_later(position, enemy, unit):
            worth += max([position.blow(enemy, friend) for friend in beside])
    else:
        helpers = [
            friend for friend in beside if friend is not unit and friend.can_strike and friend.speed >= unit.speed
        ]
        if damage + enemy.exposed * sum([hit(friend, enemy) for friend in helpers]) >= enemy.health:
            worth = enemy.stake * damage / enemy.health  # its part in a kill
        if damage:
            worth += foresee(position, enemy, enemy.cell, "damaged")
    worth += foresee(position, unit, unit.cell, "hits", enemy if damage < enemy.health else None)
    worth += foresee(position, enemy, enemy.cell, "is_hit", unit)
    if enemy.evasion:
        worth = enemy.exposed * worth + (1.0 - enemy.exposed) * foresee(position, enemy, enemy.cell, "evades", unit)
    return worth


def _death_rattle(position: Position, enemy: Piece) -> float:
    """How much worse its ability on death is now than usual: the usual is in its stake, and comes some day anyway."""
    return foresee(position, enemy, enemy.cell, "dies") + enemy.appraisal.on_death


def _strikes_later(position: Position, enemy: Piece, unit: Piece) -> bool:
    """D14: whether the enemy's step is still to come."""
    return enemy.can_strike and enemy.speed >= unit.speed + (position.view.active != unit.seat)
