"""W20, W21: a strike's sum against its target's, and the guards that can answer it."""

from __future__ import annotations

from typing import Final

from qtgame.engine.messages import Part
from qtgame.games.wuxia.designs import GUARD, Canon
from qtgame.games.wuxia.grid import Grid
from qtgame.games.wuxia.state import Player, Scene

BLOW_COST: Final = 1
BLOW_POWER: Final = 1


def _friends_beside(grid: Grid, scene: Scene, cell: int, seat: int, apart_from: int) -> int:
    count = 0
    for other in grid.beside[cell]:
        if scene.board[other] == seat and other != apart_from:
            count += 1
    return count


def attack_parts(rules: Canon, players: list[Player], scene: Scene, card: str, start: int, target: int) -> list[Part]:
    """With no card, it is a plain blow."""
    seat = scene.board[start]
    power = Part("", rules.quans[card].power, card) if card else Part("part.blow", BLOW_POWER)
    extras = [
        Part("part.half_dan", players[seat].dan // 2),
        Part("part.friends", _friends_beside(rules.grid, scene, target, seat, start)),
    ]
    return [power, *[part for part in extras if part.amount]]


def defence_parts(rules: Canon, players: list[Player], scene: Scene, target: int) -> list[Part]:
    seat = scene.board[target]
    extras = [
        Part("part.half_dan", players[seat].dan // 2),
        Part("part.cover", min(_friends_beside(rules.grid, scene, target, seat, target), 1)),
    ]
    return [Part("part.stance", 1), *[part for part in extras if part.amount]]


def ready(rules: Canon, player: Player, used: list[str], card: str) -> bool:
    """Each copy of a card is usable once a battle round."""
    quan = rules.quans[card]
    return quan.cost <= player.chi and quan.dan <= player.dan and used.count(card) < player.quan.count(card)


def saving_guards(rules: Canon, player: Player, scene: Scene, start: int, target: int, margin: int) -> list[str]:
    """Those that would stop a strike which beats the target's sum by `margin`."""
    army = scene.armies[scene.board[target]]
    guards = []
    for card in dict.fromkeys(player.quan):
        quan = rules.quans[card]
        faces_it = quan.anywhere or start in quan.reach[army.edge][target]
        if quan.kind == GUARD and quan.power > margin and faces_it and ready(rules, player, army.used, card):
            guards.append(card)
    return guards
