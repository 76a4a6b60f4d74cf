"""What an ability would be worth to the deciding seat on the board as it stands."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Ability, Node
from qtgame.games.duel.board import CELLS, DEPTH, WIDTH, advance
from qtgame.games.duel.position import Piece, Position, rows_to_go
from qtgame.games.duel.state import START_HEALTH
from qtgame.games.duel.view import standing_collectors
from qtgame.games.duel.vocabulary import in_area
from qtgame.games.duel.worth import FOR_OWNER, body, roll_chance

_TURN_SHARE: Final = 0.2  # the part of a unit's worth that it gives in one turn
_REPLAYED: Final = 0.35  # the part of its worth that a unit keeps by going back to the hand, to be paid for again
_ROW: Final = 0.05  # the part of a unit's stake that each row of its march is worth


def foresee(position: Position, source: Piece, cell: int, when: str, other: Piece | None = None) -> float:
    """All of a unit's abilities of one moment, were the unit on this cell."""
    worth = 0.0
    for ability in position.rules.abilities[source.card]:
        if ability.when.op == when:
            worth += ability_worth(position, source, cell, ability, other)
    return worth


def ability_worth(position: Position, source: Piece, cell: int, ability: Ability, other: Piece | None) -> float:
    chance = 1.0
    for condition in ability.conditions:
        chance *= _chance(position, source, cell, condition)
    if not chance:
        return 0.0
    return chance * sum([_action(position, source, cell, action, other) for action in ability.actions])


def done_to(position: Position, action: Node, amount: int, target: Piece) -> float:
    """One action on one unit."""
    change = _change(position, action, amount, target)
    return change if target.seat == position.seat else -change


def _chance(position: Position, source: Piece, cell: int, condition: Node) -> float:
    op = condition.term.op
    if op == "roll":
        return roll_chance(condition)
    if op == "wounded":
        return float(source.damage > 0)
    if op == "went_second":
        return float(source.seat != position.view.first)
    if op in ("in_enemy_half", "in_own_half"):
        return float((advance(cell, source.seat) >= DEPTH // 2) == (op == "in_enemy_half"))
    counted, _, bound = op.partition("_at_")
    count, n = _count(position, source, cell, counted), condition.numbers.get("n", 0)
    return float(count >= n if bound == "least" else count <= n)


def _count(position: Position, source: Piece, cell: int, counted: str) -> int:
    player = position.view.players[source.seat]
    if counted == "collectors":
        return standing_collectors(player)
    if counted == "libraries":
        return player.opened
    if counted == "health":
        return player.health
    if counted in ("adjacent_friends", "adjacent_enemies"):
        return len(_others(position, source, cell, "friend" if counted == "adjacent_friends" else "enemy", "adjacent"))
    return 1


def _others(position: Position, source: Piece, cell: int, side: str, where: str) -> list[Piece]:
    if side == "unit":
        pieces = position.pieces
    else:
        pieces = position.friends if (side == "friend") == (source.seat == position.seat) else position.enemies
    return [piece for piece in pieces if piece is not source and in_area(where, cell, piece.cell)]


def _action(position: Position, source: Piece, cell: int, action: Node, other: Piece | None) -> float:
    amount = 1
    how_much = action.nodes.get("amount")
    if how_much is not None:
        amount = how_much.numbers["n"] * _count(position, source, cell, how_much.term.op.removeprefix("per_"))
    if amount <= 0:
        return 0.0
    ours = source.seat == position.seat
    selector = action.nodes.get("target")
    if selector is None:
        worth = _for_owner(position, source.seat, action.term.op, amount)
        return worth if ours else -worth
    if "where" not in selector.picks:
        target = source if selector.term.op == "self" else other
        return 0.0 if target is None else done_to(position, action, amount, target)
    mode, _, side = selector.term.op.partition("_")
    targets = _others(position, source, cell, side, selector.picks["where"])
    worths = [done_to(position, action, amount, each) for each in targets]
    if not worths:
        return 0.0
    if mode == "chosen":
        return max(worths) if ours else min(worths)
    return sum(worths) / (len(worths) if mode == "random" else 1)


def _for_owner(position: Position, seat: int, verb: str, amount: int) -> float:
    players = position.view.players
    if verb == "hurt_opponent":
        return position.health_worth(1 - seat, amount)
    if verb == "hurt_owner":
        return -position.health_worth(seat, amount)
    if verb == "heal_owner":
        return -position.health_worth(seat, -min(amount, START_HEALTH - players[seat].health))
    if verb == "steal":
        return min(amount, players[1 - seat].babos) * (position.par(0) + position.par(1))
    if verb == "gain":
        return amount * position.par(seat)
    return amount * FOR_OWNER.get(verb, 0.0)


def _change(position: Position, action: Node, amount: int, unit: Piece) -> float:
    """What the unit's owner gains by it."""
    verb = action.term.op
    if verb == "damage":
        return -position.loss(unit, amount)
    if verb == "destroy":
        return -unit.stake
    if verb == "send_back":
        return _REPLAYED * unit.appraisal.worth - unit.stake
    if verb == "stun":
        return -(_TURN_SHARE * unit.body + 0.5 * unit.menace) if unit.wakes else 0.0
    if verb == "push":
        rows = _room_behind(position, unit, amount)
        held_off = rows_to_go(unit) <= unit.move < rows_to_go(unit) + rows
        return -_ROW * rows * unit.stake - (0.5 * unit.menace if held_off else 0.0)
    if verb == "heal":
        return _refigured(unit, "health", min(amount, unit.damage))
    if verb == "armour":
        return _refigured(unit, "armour", amount)
    if verb in ("boost", "raise", "weaken", "lower"):
        return _refigured(unit, action.picks["figure"], amount if verb in ("boost", "raise") else -amount)
    return 0.0


def _room_behind(position: Position, unit: Piece, most: int) -> int:
    step = WIDTH if unit.seat else -WIDTH
    rows, cell = 0, unit.cell + step
    while rows < most and 0 <= cell < CELLS and cell not in position.at:
        rows, cell = rows + 1, cell + step
    return rows


def _refigured(unit: Piece, figure: str, by: int) -> float:
    attack = max(unit.attack + by * (figure == "attack"), 0)
    changed = body(
        attack,
        unit.health + by * (figure == "health"),
        unit.evasion + by * (figure == "evasion"),
        unit.armour + by * (figure == "armour"),
        unit.speed,
        unit.move + by * (figure == "move"),
    )
    return changed - unit.body + unit.menace * (attack - unit.attack) / max(unit.attack, 1)
