"""What the duel's abilities can do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from qtgame.effects.common import HOW_MUCH, drawing
from qtgame.effects.terms import ACTION, DO, STANDING, Modifier, Node, Param, Pick, Slot, Source, Term, Verb
from qtgame.engine.words import Phrase
from qtgame.games.duel.board import CELLS, NAME, WIDTH
from qtgame.games.duel.harm import kill, lose_health, wound
from qtgame.games.duel.state import BOOSTABLE, START_HEALTH, Duel, Unit
from qtgame.games.duel.sums import full_health
from qtgame.games.duel.turn import Draw

UNIT: Final = "unit"  # the role of terms that select units
FIGURES: Final = {
    "attack": Phrase("attack"),
    "health": Phrase("health"),
    "evasion": Phrase("evasion"),
    "move": Phrase("movement"),
}
_TARGET: Final = Slot("target", UNIT)
_ANY_FIGURE: Final = Pick("figure", FIGURES)
# Only damage takes health away, so that there is one way to die of it.
_NOT_HEALTH: Final = Pick("figure", {name: phrase for name, phrase in FIGURES.items() if name != "health"})


def _damage(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    duel.push(*wound(duel, unit, amount, "damage", source.card))


def _heal(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    healed = min(amount, unit.damage)
    if healed:
        unit.damage -= healed
        duel.tell("heal", card=unit.card, piece=unit.id, n=healed, left=full_health(duel.rules, unit) - unit.damage)


def _boost(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    figure = node.picks["figure"]
    unit.boosts = tuple(boost + amount * (name == figure) for name, boost in zip(BOOSTABLE, unit.boosts, strict=True))
    duel.tell("boost" if amount > 0 else "weaken", card=unit.card, piece=unit.id, figure=figure, n=abs(amount))


def _weaken(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    figure = node.picks["figure"]
    left: int = getattr(duel.rules.designs[unit.card], figure) + unit.boosts[BOOSTABLE.index(figure)]
    if left > 0:
        _boost(duel, source, node, -min(amount, left), unit)


def _stun(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    unit.stunned = 3 if unit.seat == duel.state.active else 2  # to the end of its owner's next turn
    duel.tell("stun", card=unit.card, piece=unit.id)


def _push(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    path = [NAME[unit.cell]]
    for _ in range(amount):
        behind = unit.cell + (WIDTH if unit.seat else -WIDTH)
        if not 0 <= behind < CELLS or duel.state.board[behind] is not None:
            break
        duel.state.shift(unit, behind)
        path.append(NAME[behind])
    if len(path) > 1:
        duel.tell("push", card=unit.card, piece=unit.id, cell=path[-1], path=path)


def _destroy(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    duel.push(*kill(duel, unit))


def _send_back(duel: Duel, source: Source, node: Node, amount: int, unit: Unit) -> None:
    duel.state.remove(unit)
    duel.state.players[unit.seat].hand.append(unit.card)
    duel.tell("send_back", card=unit.card, piece=unit.id, owner=unit.seat)


def _hurt_opponent(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
    lose_health(duel, 1 - source.seat, amount, "lose_health", source.card)


def _hurt_owner(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
    lose_health(duel, source.seat, amount, "lose_health", source.card)


def _heal_owner(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
    player = duel.state.players[source.seat]
    healed = min(amount, START_HEALTH - player.health)
    if healed > 0:
        player.health += healed
        duel.tell("regain_health", seat=source.seat, card=source.card, n=healed, left=player.health)


def _gain(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
    duel.state.players[source.seat].babos += amount
    duel.tell("gain", seat=source.seat, card=source.card, n=amount)


def _steal(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
    players = duel.state.players
    taken = min(amount, players[1 - source.seat].babos)
    if taken:
        players[1 - source.seat].babos -= taken
        players[source.seat].babos += taken
        duel.tell("steal", seat=source.seat, card=source.card, n=taken)


def _on_unit(op: str, phrase: Phrase, do: Callable[[Duel, Source, Node, int, Unit], None], *params: Param) -> Verb:
    def apply(duel: Duel, source: Source, node: Node, amount: int, target: int) -> None:
        unit = duel.state.unit(target)
        if unit is not None:  # an earlier target's death may have taken it along
            do(duel, source, node, amount, unit)

    return Verb(op, DO, phrase, (*params, _TARGET), (ACTION,), apply)


def _on_player(op: str, phrase: Phrase, do: Callable[[Duel, Source, Node, int, int], None]) -> Verb:
    return Verb(op, DO, phrase, (HOW_MUCH,), (ACTION,), do)


def _modifier(op: str, phrase: Phrase, sign: int, figure: str, *params: Param) -> Modifier:
    return Modifier(op, DO, phrase, (HOW_MUCH, *params), (STANDING,), sign, figure)


VERBS: Final[list[Term]] = [
    _on_unit("damage", Phrase("deal {n} damage to {target}"), _damage, HOW_MUCH),
    _on_unit("heal", Phrase("heal {target} by {n}"), _heal, HOW_MUCH),
    _on_unit("boost", Phrase("{target} gains +{n} {figure}"), _boost, HOW_MUCH, _ANY_FIGURE),
    _on_unit("weaken", Phrase("{target} loses {n} {figure}"), _weaken, HOW_MUCH, _NOT_HEALTH),
    _on_unit("stun", Phrase("stun {target}"), _stun),
    _on_unit("push", Phrase("push {target} back {n} cell", "push {target} back {n} cells"), _push, HOW_MUCH),
    _on_unit("destroy", Phrase("destroy {target}"), _destroy),
    _on_unit("send_back", Phrase("return {target} to its owner's hand"), _send_back),
    _on_player("hurt_opponent", Phrase("your opponent loses {n} health"), _hurt_opponent),
    _on_player("hurt_owner", Phrase("you lose {n} health"), _hurt_owner),
    _on_player("heal_owner", Phrase("you regain {n} health"), _heal_owner),
    _on_player("gain", Phrase("gain {n} Babos$"), _gain),
    _on_player("steal", Phrase("steal {n} Babos$"), _steal),
    drawing(Draw),
    _modifier("raise", Phrase("{target} has +{n} {figure}"), 1, "", _NOT_HEALTH, _TARGET),
    _modifier("lower", Phrase("{target} has −{n} {figure}"), -1, "", _NOT_HEALTH, _TARGET),
    _modifier("armour", Phrase("{target} takes {n} less from each hit"), 1, "armour", _TARGET),
    _modifier("income", Phrase("you earn {n} more Babos$ a turn"), 1, "income"),
]
