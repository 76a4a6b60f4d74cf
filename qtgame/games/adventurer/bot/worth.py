"""What things are worth to a player. A level is worth 10."""

from __future__ import annotations

from typing import Final

from qtgame.effects.running import amount_of
from qtgame.effects.terms import ACTION, NOBODY, Ability, Condition, Node, Source
from qtgame.games.adventurer.belongings import cheat_targets
from qtgame.games.adventurer.character import (
    counts,
    dual_card,
    is_a,
    items,
    of_kind,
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
CARD: Final = 2.0  # any other, unseen

# One point of a standing rule, or one use of a power, to whoever has it.
BY_RULE: Final = {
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
    "carries": 5.0,
    "rally": 1.0,
    "stab": 1.0,
    "hasten": 0.7,
    "reroll": 1.5,
    "charm": 3.0,
    "banish": 2.0,
}
# One point of a verb, on a card that is kept for the right moment.
IN_RESERVE: Final = {
    "aid": 0.9,
    "banish": 6.0,
    "charm": 8.0,
    "twin": 5.0,
    "hasten": 1.0,
    "hinder": 0.7,
    "escape": 3.0,
    "cancel": 4.0,
    "gain_levels": LEVEL,
    "draw_treasures": TREASURE,
    "snatch": 3.0,
    "raise_level": 0.5,
    "lower_level": 0.8,
}
_SPAN: Final = {"fight": 0.45, "turn": 0.45, "lifted": 1.0}
_CURSE: Final = 3.0


def plain_amount(action: Node) -> int:
    amount = action.nodes.get("amount")
    return 1 if amount is None else amount.numbers["n"]


def spite(play: Adventure, seat: int, rival: int) -> float:
    """How much of a rival's loss is this seat's gain: more for the leader, and most near the end."""
    players = play.state.players
    level = players[rival].level
    share = 1.0 / (len(players) - 1)
    if level < max([player.level for player in players]) - 1 or level < players[seat].level:
        return 0.4 * share
    return min(share + 0.14 * max(level - 4, 0), 1.0)


class Worth:
    """A game gives the two tables with its own words added, and overrides whatever its rules make different."""

    def __init__(self, play: Adventure, by_rule: dict[str, float], in_reserve: dict[str, float]) -> None:
        self.play = play
        self.by_rule = by_rule
        self.in_reserve = in_reserve

    def coin(self, seat: int) -> float:
        """One gold piece in the purse."""
        return GOLD

    def luck(self, source: Source, node: Node) -> float:
        """The chance of a condition that rolls a die."""
        return (DIE + 1 - node.numbers["least"]) / DIE

    def chance(self, source: Source, ability: Ability) -> float:
        """That its conditions hold."""
        odds = 1.0
        for node in ability.conditions:
            term = node.term
            assert isinstance(term, Condition)
            odds *= self.luck(source, node) if ACTION in term.needs else term.test(self.play, source, node)
        return odds

    def listed(self, card: str, table: dict[str, float]) -> float:
        worth = 0.0
        for ability in self.play.rules.abilities[card]:
            each = sum([table.get(action.term.op, 0.0) * plain_amount(action) for action in ability.actions])
            worth += each * (0.4 if ability.conditions else 1.0)
        return worth

    def item_use(self, seat: int, item: Thing) -> float:
        """What having it to use is worth, apart from its price."""
        if self.play.rules.designs[item.card].kind != "item":
            return self.listed(item.card, self.in_reserve)
        player = self.play.state.players[seat]
        if player.thing(item.id) is not None and item.equipped:
            return POINT * max(thing_strength(self.play, seat, item), 0.2) if counts(self.play, seat, item) else 0.0
        return POINT * max(gain_from(self.play, seat, item), 0) / 100

    def role(self, seat: int, role: str) -> float:
        """Its powers, and the items that it lets the player use or keeps from them."""
        designs, player = self.play.rules.designs, self.play.state.players[seat]
        worth = self.listed(role, self.by_rule)
        for card in [thing.card for thing in player.things] + [card for card in player.hand if card]:
            for figure, sign in (("only", 1), ("barred", -1)):
                if any(each.node.picks["who"] == role for each in designs[card].passives.get(figure, [])):
                    worth += sign * POINT * designs[card].bonus * 0.8
        return worth

    def cheat_gain(self, seat: int, handle: Handle) -> float:
        player = self.play.state.players[seat]
        design = self.play.rules.designs[player.card(handle)]
        if isinstance(handle, int) and counts(self.play, seat, player.own(handle)):
            return 0.0
        fits = gain_from(self.play, seat, Thing(NOBODY, player.card(handle))) >= 100 * design.bonus and not design.big
        return 0.0 if fits else POINT * design.bonus

    def thing(self, seat: int, thing: Thing) -> float:
        """A card in play: the player's own, or one that they might get."""
        design = self.play.rules.designs[thing.card]
        if design.kind in ROLES:
            return self.role(seat, thing.card)
        if design.kind == "curse":
            return self.listed(thing.card, self.by_rule) * _SPAN.get(design.lasts, 0.0)
        if design.kind in ("attachment", "hireling"):
            return 7.0
        return self.item_use(seat, thing) + GOLD * design.gold

    def card(self, seat: int, card: str) -> float:
        """A card in the hand."""
        design = self.play.rules.designs[card]
        if design.kind == "item":
            hope = 0.0 if suits(self.play, seat, card) else 0.2 * design.bonus
            return self.thing(seat, Thing(NOBODY, card)) + hope
        if design.kind in ROLES:
            places = 1 if dual_card(self.play, seat, design.kind) is None else 2
            vacant = len(of_kind(self.play, seat, design.kind)) < places
            return self.role(seat, card) if vacant and not is_a(self.play, seat, card) else 0.8
        if design.kind == "curse":
            return _CURSE
        if design.cheat:
            return 2.0 + max([self.cheat_gain(seat, each) for each in cheat_targets(self.play, seat)], default=0.0)
        if design.doubles or design.kind == "hireling":
            return 3.0
        return self.listed(card, self.in_reserve) + GOLD * design.gold

    def of(self, seat: int, handle: Handle) -> float:
        if isinstance(handle, str):
            return self.card(seat, handle)
        return self.thing(seat, self.play.state.players[seat].own(handle))

    def _cheapest(self, seat: int, which: str, count: int) -> float:
        return sum(sorted([self.thing(seat, thing) for thing in matching(self.play, seat, which)])[:count], 0.0)

    def outcome(self, source: Source, action: Node) -> float:
        seat, op, amount = source.seat, action.term.op, amount_of(self.play, source, action)
        players = self.play.state.players
        level, held = players[seat].level, len(players[seat].hand)
        if op == "gain_levels":
            return LEVEL * min(amount, TOP_LEVEL - 1 - level)
        if op == "lose_levels":
            return -LEVEL * min(amount, level - 1)
        if op == "sink":
            return -LEVEL * (level - min([player.level for player in players]))
        if op in ("lose_item", "lose_all", "lose_items"):
            return -self._cheapest(seat, action.picks.get("which", "any"), 99 if op == "lose_all" else amount)
        if op in ("lose_race", "lose_class", "lift_curse"):
            return -self._cheapest(seat, op.partition("_")[2], 1)
        if op in ("discard", "discard_hand"):
            return -CARD * min(held, amount if op == "discard" else held)
        return amount * self.in_reserve.get(op, 0.0)

    def ability(self, source: Source, ability: Ability) -> float:
        """To the player that it speaks to."""
        return self.chance(source, ability) * sum([self.outcome(source, action) for action in ability.actions])

    def moment(self, seat: int, card: str, when: str) -> float:
        abilities = [ability for ability in self.play.rules.abilities[card] if ability.when.op == when]
        return sum([self.ability(Source(card, seat), ability) for ability in abilities], 0.0)

    def curse(self, victim: int, card: str) -> float:
        return self.moment(victim, card, "played") + self.thing(victim, Thing(NOBODY, card))

    def estate(self, seat: int) -> float:
        """The items and the hand, which death takes."""
        held = len(self.play.state.players[seat].hand)
        return sum([self.thing(seat, item) for item in items(self.play, seat)], 0.0) + CARD * held
