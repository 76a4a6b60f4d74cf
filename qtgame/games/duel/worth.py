"""What a card is worth on no board in particular, from its figures and its effect tree alone."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final, NamedTuple

from qtgame.effects.terms import Ability, Node
from qtgame.games.duel.state import Tables
from qtgame.games.duel.sums import DIE

_BULK: Final = 0.55  # over a half, because one big unit beats two of half its attack and half its health
_HARMLESS: Final = 0.25  # a unit with no attack still stands in the way
_LEAST_HIT_CHANCE: Final = 0.12  # abilities can reach even a unit that evades every strike
_HITS_TAKEN: Final = 3.0  # in a unit's life; armour takes its share off each
_BY_SPEED: Final = (1.1, 1.0, 0.92)
_BY_MOVE: Final = (0.55, 0.88, 1.0, 1.08, 1.12)
_CARD_PRICE: Final = 0.5  # draws are scarce too, so even a free card has a price

# How often each moment comes in a unit's life.
TIMES: Final = {
    "played": 1.0,
    "always": 1.0,
    "turn_start": 4.0,
    "hits": 2.0,
    "hits_player": 0.8,
    "kills": 0.9,
    "is_hit": 2.0,
    "damaged": 1.5,
    "evades": 2.0,  # at an even chance to evade
    "dies": 0.8,
}
# What one point of a verb does for the unit that it is done to.
FOR_UNIT: Final = {
    "damage": -0.55,
    "heal": 0.17,  # much of it finds no wound
    "boost": 0.7,
    "weaken": -0.6,
    "stun": -0.9,
    "push": -0.15,
    "destroy": -6.0,
    "send_back": -3.0,
    "raise": 0.7,
    "lower": -0.7,
    "armour": 1.0,
}
BY_FIGURE: Final = {"attack": 1.0, "health": 0.5, "evasion": 0.9, "move": 0.4}
# What one point of a verb without a target does for the card's owner.
FOR_OWNER: Final = {
    "hurt_opponent": 0.5,
    "hurt_owner": -0.5,
    "heal_owner": 0.3,
    "gain": 1.1,
    "steal": 1.3,
    "draw": 0.9,
    "income": 6.0,
}
# How many units of one side an area usually holds.
CROWD: Final = {"adjacent": 0.7, "near": 1.2, "column": 0.6, "row": 0.7, "anywhere": 3.0}
# The usual value of each thing that conditions and amounts count.
USUAL: Final = {"collectors": 1.5, "libraries": 3.0, "adjacent_friends": 0.7, "adjacent_enemies": 0.7, "health": 17.0}


class Appraisal(NamedTuple):
    worth: float
    lasting: float  # the part of `worth` that comes from abilities at work while the unit stands
    on_play: float
    on_death: float
    on_hit: float  # each time that it hits a unit
    when_hit: float
    placed: tuple[Ability, ...]  # abilities that give more or less according to where it stands


class Prices(NamedTuple):
    cards: dict[str, Appraisal]
    libraries: dict[str, list[float]]  # by faction and rarity, the worth that one Babos$ buys there


def hit_chance(evasion: int) -> float:
    """D16."""
    return 1.0 - min(max(evasion, 0), DIE) / DIE


def body(attack: int, health: int, evasion: int, armour: int, speed: int, move: int) -> float:
    """The worth of figures: it grows with the damage that the unit can deal before it falls."""
    toughness = (health + 0.5 + armour * _HITS_TAKEN) / max(hit_chance(evasion), _LEAST_HIT_CHANCE)
    might = math.pow((max(attack, 0) + _HARMLESS) * toughness, _BULK)
    return might * _BY_SPEED[speed] * _BY_MOVE[min(max(move, 0), len(_BY_MOVE) - 1)]


def bargain(worth: float, cost: int) -> float:
    """Worth for each Babos$ spent on a card."""
    return worth / (cost + _CARD_PRICE)


def roll_chance(condition: Node) -> float:
    return (DIE + 1 - condition.numbers["least"]) / DIE


def _chance(condition: Node) -> float:
    op = condition.term.op
    if op == "roll":
        return roll_chance(condition)
    counted, _, bound = op.partition("_at_")
    if counted not in USUAL:
        return 0.5
    usual = USUAL[counted]
    margin = usual - condition.numbers["n"] if bound == "least" else condition.numbers["n"] - usual
    return min(max(0.5 + (margin + 0.5) / (usual + 2.0), 0.05), 1.0)


def _amount(action: Node) -> float:
    amount = action.nodes.get("amount")
    if amount is None:
        return 1.0
    return amount.numbers["n"] * USUAL.get(amount.term.op.removeprefix("per_"), 1.0)


def _friends_reached(target: Node) -> float:
    """Enemies count as negative friends, so a blast that spares nobody comes to little."""
    op = target.term.op
    if "where" not in target.picks:
        return 1.0 if op == "self" else -1.0
    mode, _, side = op.partition("_")
    crowd = CROWD[target.picks["where"]]
    if mode != "each":
        crowd = min(crowd, 1.3 if mode == "chosen" else 1.0)  # a choice finds a better target than a lot does
    return crowd * (1.0 if side == "friend" else -1.0 if side == "enemy" else -0.3)


def _once(ability: Ability) -> float:
    """What the ability gives its owner each time that its moment comes."""
    worth = 0.0
    for action in ability.actions:
        target = action.nodes.get("target")
        if target is None:
            worth += _amount(action) * FOR_OWNER.get(action.term.op, 0.0)
        else:
            point = FOR_UNIT.get(action.term.op, 0.0) * BY_FIGURE[action.picks.get("figure", "attack")]
            worth += _amount(action) * point * _friends_reached(target)
    for condition in ability.conditions:
        worth *= _chance(condition)
    return worth


def _depends_on_place(ability: Ability) -> bool:
    if ability.when.op not in ("always", "turn_start"):
        return False
    nodes = list(ability.conditions) + [node for action in ability.actions for node in action.nodes.values()]
    return any(
        node.picks.get("where", "anywhere") != "anywhere" or "half" in node.term.op or "adjacent" in node.term.op
        for node in nodes
    )


def _appraise(rules: Tables, card: str) -> Appraisal:
    design = rules.designs[card]
    once = dict.fromkeys(TIMES, 0.0)
    for ability in rules.abilities[card]:
        once[ability.when.op] = once.get(ability.when.op, 0.0) + _once(ability)
    times = dict(TIMES)
    times["evades"] *= 2.0 * (1.0 - hit_chance(design.evasion))
    if design.attack == 0:
        times["hits"] = times["hits_player"] = times["kills"] = 0.0
    lasting = sum([once[when] * often for when, often in times.items() if when not in ("played", "dies")])
    figures = body(design.attack, design.health, design.evasion, 0, design.speed, design.move)
    return Appraisal(
        worth=figures + lasting + once["played"] + once["dies"] * times["dies"],
        lasting=lasting,
        on_play=once["played"],
        on_death=once["dies"],
        on_hit=once["hits"],
        when_hit=once["is_hit"] + once["damaged"],
        placed=tuple([ability for ability in rules.abilities[card] if _depends_on_place(ability)]),
    )


@lru_cache(maxsize=8)
def prices(rules: Tables) -> Prices:
    """Worked out once for each set of rules, which never changes."""
    cards = {card: _appraise(rules, card) for card in rules.designs}
    libraries = {
        faction: [
            sum([bargain(max(cards[card].worth, 0.0), rules.designs[card].cost) for card in library])
            / max(len(library), 1)
            for library in deck
        ]
        for faction, deck in rules.decks.items()
    }
    return Prices(cards, libraries)
