"""What things are worth to a player. A level is worth 10."""

from __future__ import annotations

from typing import Final

from qtgame.effects.running import amount_of
from qtgame.effects.terms import ACTION, NOBODY, Ability, Condition, Node, Source
from qtgame.games.adventurer.belongings import cheat_targets, doubles, is_cheat
from qtgame.games.adventurer.character import (
    counts,
    dual_card,
    is_a,
    items,
    of_kind,
    strength,
    suits,
    thing_strength,
)
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.designs import ROLES
from qtgame.games.adventurer.equipment import gain_from
from qtgame.games.adventurer.losses import matching
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Handle, Thing

GAME: Final = 1000.0
LEVEL: Final = 10.0
POINT: Final = 2.6  # of lasting strength
GOLD: Final = 0.005  # half of what it brings in a sale, since a sale takes time to gather and leaves change
TREASURE: Final = 5.5
DOOR: Final = 2.0

# One point of a standing rule, or one use of a power, to whoever has it.
_BY_RULE: Final = {
    "stronger": POINT,
    "weaker": -POINT,
    "fleet": 1.0,
    "slow": -1.0,
    "wins_ties": 2.0,
    "any_big": 3.0,
    "bigger_hand": 0.7,
    "smaller_hand": -0.7,
    "helper_levels": 4.0,
    "no_help": -3.0,
    "no_gear": -12.0,
    "double_sale": 3.5,
    "no_selling": -2.0,
    "scavenge": 2.5,
    "carries": 5.0,
    "rally": 1.0,
    "stab": 1.0,
    "hasten": 0.7,
    "reroll": 1.5,
    "charm": 3.0,
    "banish": 2.0,
    "steal": 3.0,
}
# One point of a verb, on a card that is kept for the right moment.
_IN_RESERVE: Final = {
    "aid": 0.9,
    "banish": 6.0,
    "charm": 8.0,
    "twin": 5.0,
    "wander": 3.5,
    "hasten": 1.0,
    "hinder": 0.7,
    "escape": 3.0,
    "cancel": 4.0,
    "gain_levels": LEVEL,
    "crown": LEVEL,
    "draw_treasures": TREASURE,
    "draw_doors": DOOR,
    "snatch": 3.0,
    "raise_level": 0.5,
    "lower_level": 0.8,
}
_SPAN: Final = {"fight": 0.45, "turn": 0.45, "lifted": 1.0}
_CURSE: Final = 3.0


def plain_amount(action: Node) -> int:
    amount = action.nodes.get("amount")
    return 1 if amount is None else amount.numbers["n"]


def chance(play: Adventure, source: Source, ability: Ability) -> float:
    """That its conditions hold."""
    odds = 1.0
    for node in ability.conditions:
        term = node.term
        assert isinstance(term, Condition)
        odds *= (DIE + 1 - node.numbers["least"]) / DIE if ACTION in term.needs else term.test(play, source, node)
    return odds


def _listed(play: Adventure, card: str, table: dict[str, float]) -> float:
    worth = 0.0
    for ability in play.rules.abilities[card]:
        each = sum([table.get(action.term.op, 0.0) * plain_amount(action) for action in ability.actions])
        worth += each * (0.4 if ability.conditions else 1.0)
    return worth


def item_use(play: Adventure, seat: int, item: Thing) -> float:
    """What having it to use is worth, apart from its price."""
    if play.rules.designs[item.card].kind != "item":
        return _listed(play, item.card, _IN_RESERVE)
    player = play.state.players[seat]
    if player.thing(item.id) is not None and item.equipped:
        return POINT * max(thing_strength(play, seat, item), 0.2) if counts(play, seat, item) else 0.0
    return POINT * max(gain_from(play, seat, item), 0) / 100


def role_worth(play: Adventure, seat: int, role: str) -> float:
    """Its powers, and the items that it lets the player use or keeps from them."""
    designs, player = play.rules.designs, play.state.players[seat]
    worth = _listed(play, role, _BY_RULE)
    for card in [thing.card for thing in player.things] + [card for card in player.hand if card]:
        for figure, sign in (("only", 1), ("barred", -1)):
            if any(each.node.picks["who"] == role for each in designs[card].passives.get(figure, [])):
                worth += sign * POINT * designs[card].bonus * 0.8
    return worth


def cheat_gain(play: Adventure, seat: int, handle: Handle) -> float:
    player = play.state.players[seat]
    design = play.rules.designs[player.card(handle)]
    if isinstance(handle, int) and counts(play, seat, player.own(handle)):
        return 0.0
    fits = gain_from(play, seat, Thing(NOBODY, player.card(handle))) >= 100 * design.bonus and not design.big
    return 0.0 if fits else POINT * design.bonus


def thing_worth(play: Adventure, seat: int, thing: Thing) -> float:
    """A card in play: the player's own, or one that they might get."""
    design = play.rules.designs[thing.card]
    if design.kind in ROLES:
        return role_worth(play, seat, thing.card)
    if design.kind == "curse":
        return _listed(play, thing.card, _BY_RULE) * _SPAN.get(design.lasts, 0.0)
    if design.kind in ("attachment", "hireling"):
        return 7.0
    return item_use(play, seat, thing) + GOLD * design.gold


def card_worth(play: Adventure, seat: int, card: str) -> float:
    """A card in the hand."""
    design = play.rules.designs[card]
    if design.kind == "item":
        hope = 0.0 if suits(play, seat, card) else 0.2 * design.bonus
        return thing_worth(play, seat, Thing(NOBODY, card)) + hope
    if design.kind in ROLES:
        vacant = len(of_kind(play, seat, design.kind)) < 1 + (dual_card(play, seat, design.kind) is not None)
        return role_worth(play, seat, card) if vacant and not is_a(play, seat, card) else 0.8
    if design.kind == "monster":
        beatable = design.level < strength(play, seat)
        return 5.0 + design.treasures if beatable else 0.3 + 0.05 * design.level
    if design.kind == "curse":
        return _CURSE
    if is_cheat(play, card):
        return 2.0 + max([cheat_gain(play, seat, each) for each in cheat_targets(play, seat)], default=0.0)
    if doubles(play, card) or design.kind == "hireling":
        return 3.0
    return _listed(play, card, _IN_RESERVE) + GOLD * design.gold


def worth_of(play: Adventure, seat: int, handle: Handle) -> float:
    if isinstance(handle, str):
        return card_worth(play, seat, handle)
    return thing_worth(play, seat, play.state.players[seat].own(handle))


def _cheapest(play: Adventure, seat: int, which: str, count: int) -> float:
    return sum(sorted([thing_worth(play, seat, thing) for thing in matching(play, seat, which)])[:count])


def _outcome(play: Adventure, source: Source, action: Node) -> float:
    seat, op, amount = source.seat, action.term.op, amount_of(play, source, action)
    players = play.state.players
    level, held = players[seat].level, len(players[seat].hand)
    if op == "crown":
        return GAME if level == TOP_LEVEL - 1 else LEVEL
    if op == "gain_levels":
        return LEVEL * min(amount, TOP_LEVEL - 1 - level)
    if op == "lose_levels":
        return -LEVEL * min(amount, level - 1)
    if op == "sink":
        return -LEVEL * (level - min([player.level for player in players]))
    if op in ("lose_item", "lose_all", "lose_items"):
        return -_cheapest(play, seat, action.picks.get("which", "any"), 99 if op == "lose_all" else amount)
    if op in ("lose_race", "lose_class", "lift_curse"):
        return -_cheapest(play, seat, op.partition("_")[2], 1)
    if op in ("discard", "discard_hand"):
        return -DOOR * min(held, amount if op == "discard" else held)
    if op == "die":
        lost = sum([thing_worth(play, seat, item) for item in items(play, seat)]) + DOOR * held
        return min(3 * TREASURE - lost, -5.0)  # M38: a new hand makes up for some of it
    return amount * _IN_RESERVE.get(op, 0.0)


def ability_worth(play: Adventure, source: Source, ability: Ability) -> float:
    """To the player that it speaks to."""
    return chance(play, source, ability) * sum([_outcome(play, source, action) for action in ability.actions])


def moment_worth(play: Adventure, seat: int, card: str, when: str) -> float:
    abilities = [ability for ability in play.rules.abilities[card] if ability.when.op == when]
    return sum([ability_worth(play, Source(card, seat), ability) for ability in abilities])


def curse_worth(play: Adventure, victim: int, card: str) -> float:
    return moment_worth(play, victim, card, "played") + thing_worth(play, victim, Thing(NOBODY, card))


def spite(play: Adventure, seat: int, rival: int) -> float:
    """How much of a rival's loss is this seat's gain: more for the leader, and most near the end."""
    players = play.state.players
    level = players[rival].level
    share = 1.0 / (len(players) - 1)
    if level < max([player.level for player in players]) - 1 or level < players[seat].level:
        return 0.4 * share
    return min(share + 0.14 * max(level - 4, 0), 1.0)
