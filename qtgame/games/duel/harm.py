"""Damage and death, whether they come from a strike, an ability or fatigue."""

from __future__ import annotations

from qtgame.effects.running import triggered
from qtgame.engine.core import Frame
from qtgame.games.duel.board import NAME
from qtgame.games.duel.state import Duel, Unit
from qtgame.games.duel.sums import full_health


def wound(duel: Duel, unit: Unit, amount: int, key: str, by: str) -> list[Frame]:
    """D17: damage stays, and at 0 health the unit goes at once. Returns the abilities that this sets off."""
    unit.damage += amount
    left = max(full_health(duel.rules, unit) - unit.damage, 0)
    duel.tell(key, card=by, other=unit.card, piece=unit.id, n=amount, left=left)
    if left == 0:
        return kill(duel, unit)
    return triggered(duel.rules, unit.source(), "damaged") if amount else []


def kill(duel: Duel, unit: Unit) -> list[Frame]:
    duel.state.remove(unit)
    put_under(duel, unit.seat, unit.card)
    duel.tell("death", card=unit.card, piece=unit.id, owner=unit.seat, cell=NAME[unit.cell])
    return triggered(duel.rules, unit.source(), "dies")


def put_under(duel: Duel, seat: int, card: str) -> None:
    duel.state.players[seat].libraries[duel.rules.designs[card].rarity].insert(0, card)


def lose_health(duel: Duel, seat: int, amount: int, key: str, by: str = "") -> None:
    """D25: a player whose health reaches 0 loses at once."""
    player = duel.state.players[seat]
    player.health = max(player.health - amount, 0)
    duel.tell(key, seat=seat, card=by, n=amount, left=player.health)
    if player.health == 0:
        duel.finish((1 - seat,), "fatigue" if key == "fatigue" else "health")
