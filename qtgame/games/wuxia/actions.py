"""W18–W20: the actions that a player has in a battle."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.engine.messages import Message
from qtgame.games.wuxia.designs import GUARD, LEAP, THROW, Canon
from qtgame.games.wuxia.field import is_open
from qtgame.games.wuxia.grid import OFF
from qtgame.games.wuxia.state import Player, Scene
from qtgame.games.wuxia.strikes import BLOW_COST, ready

ENTER: Final = "enter"
STEP: Final = "step"
BLOW: Final = "blow"


class Action(NamedTuple):
    """`kind` is one of the three above, or that of the Quan card."""

    kind: str
    card: str
    start: int
    target: int


def actions_a_turn(dan: int) -> int:
    return 4 if dan >= 6 else 3 if dan >= 3 else 2


def landing(rules: Canon, scene: Scene, card: str, start: int, target: int) -> int:
    """Where a throw puts its enemy; OFF if that cell isn't free for them."""
    cell = rules.grid.beyond(start, target, rules.quans[card].power)
    return cell if cell != OFF and is_open(scene, cell, scene.board[target]) else OFF


def _is_enemy(scene: Scene, cell: int, seat: int) -> bool:
    return scene.board[cell] >= 0 and scene.board[cell] != seat


def card_actions(rules: Canon, scene: Scene, seat: int, card: str) -> list[Action]:
    quan, army = rules.quans[card], scene.armies[seat]
    actions: list[Action] = []
    if quan.kind == GUARD:
        return actions
    for start in army.cells:
        for target in quan.reach[army.edge][start]:
            fits = is_open(scene, target, seat) if quan.kind == LEAP else _is_enemy(scene, target, seat)
            if fits and (quan.kind != THROW or landing(rules, scene, card, start, target) != OFF):
                actions.append(Action(quan.kind, card, start, target))
    return actions


def legal_actions(rules: Canon, player: Player, scene: Scene, seat: int) -> list[Action]:
    grid, army = rules.grid, scene.armies[seat]
    entries = grid.edges[army.edge] if army.reserve else []
    actions = [Action(ENTER, "", OFF, cell) for cell in entries if is_open(scene, cell, seat)]
    for start in army.cells:
        for target in grid.beside[start]:
            if is_open(scene, target, seat):
                actions.append(Action(STEP, "", start, target))
            elif _is_enemy(scene, target, seat) and player.chi >= BLOW_COST:
                actions.append(Action(BLOW, "", start, target))
    for card in dict.fromkeys(player.quan):
        if ready(rules, player, army.used, card):
            actions += card_actions(rules, scene, seat, card)
    return actions


def refuse_card(rules: Canon, player: Player, scene: Scene, seat: int, card: str) -> Message | None:
    """Why a card can't be played as an action now."""
    quan, army = rules.quans[card], scene.armies[seat]
    if quan.dan > player.dan:
        return Message("no.dan", {"least": quan.dan, "dan": player.dan})
    if quan.cost > player.chi:
        return Message("no.chi", {"cost": quan.cost, "chi": player.chi})
    if not ready(rules, player, army.used, card):
        return Message("no.used", {})
    if quan.kind == GUARD:
        return Message("no.guard_now", {})
    if not army.cells:
        return Message("no.fighter", {})
    return None if card_actions(rules, scene, seat, card) else Message(f"no.{quan.kind}", {})
