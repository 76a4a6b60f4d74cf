"""What health, gold, steps, and the words that only this game has, are worth."""

from __future__ import annotations

from functools import cache
from typing import Final

from qtgame.effects.running import amount_of
from qtgame.effects.terms import NOBODY, Node, Source
from qtgame.games.adventurer.bot.worth import BY_RULE, CARD, IN_RESERVE, LEVEL, POINT, TREASURE, Worth
from qtgame.games.adventurer.character import big_items, free_hireling, items, sale_price, strength, trait
from qtgame.games.adventurer.equipment import in_the_way
from qtgame.games.adventurer.state import TOP_LEVEL, Handle, Thing
from qtgame.games.quest.designs import MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.odds import chance_to_win
from qtgame.games.quest.state import FULL_HEALTH, Quest
from qtgame.games.quest.verbs import RATES

STEP: Final = 2.0  # what one brings on average, and so what it costs
PIPS: Final = 3.5  # of a die
ROLL_AGAIN: Final = 1.5  # what a die that may be changed is likely to gain
_HEARTS: Final = [0.0, 0.0, 10.0, 5.0, 2.6]  # the second, third and fourth; the first is life itself
_BURDEN: Final = 7.0  # a step in every turn
_LAST_LEVEL: Final = 1.6 * LEVEL  # it can't be bought
_SURPRISE: Final = 1  # the points that a bot expects to find for a fight that it can't foresee

_BY_RULE: Final = BY_RULE | {
    "quicker": _BURDEN,
    "slower": -_BURDEN,
    "more_dice": PIPS * POINT,
    "keen": 1.2,
    "careless": -1.2,
    "picks_locks": 1.5,
    "finds_doors": 1.5,
    "through_walls": 0.7,
    "roomy": 0.7,
    "at_home": 1.5,
    "own_dice": 4.0,
    "flip_die": 5.0,
    "reroll_die": 4.0,
    "raise_die": 1.5,
    "lower_die": 1.5,
    "teleport": 6.0,
    "gain_steps": 2.0,
    "heal": 2.0,
    "rob": 1.0,
    "scare": 2.0,
}
_IN_RESERVE: Final = IN_RESERVE | {
    "add_dice": 3.1,
    "flip_die": 3.0,
    "reroll_die": 2.2,
    "raise_die": 0.9,
    "lower_die": 0.9,
    "more_dice": 1.8,
    "heal": 1.5,
    "lift_curse": 1.5,
    "draw_interventions": CARD,
    "teleport": 4.0,
    "gain_steps": 1.2,
    "lead": 1.2,
    "scare": 2.0,
    "scare_all": 2.0,
    "swap_rooms": 2.0,
    "discard_room": 1.5,
    "summon": 4.0,
    "spawn": 2.5,
    "rob": 2.0,
    "gain_gold": 2.5,
}


@cache
def winning_odds(shortfall: int, own_dice: int, rival_dice: int) -> float:
    return float(chance_to_win(shortfall, own_dice, rival_dice))


def levels_worth(level: int, gained: int) -> float:
    """Of a kill's levels, to a player of this Level."""
    reached = min(level + gained, TOP_LEVEL)
    return LEVEL * (reached - level) + (_LAST_LEVEL - LEVEL) * (level < TOP_LEVEL == reached)


class QuestWorth(Worth):
    """It serves one decision, so it may remember what it has worked out."""

    def __init__(self, quest: Quest) -> None:
        super().__init__(quest, _BY_RULE, _IN_RESERVE)
        self.quest = quest
        self._deaths: dict[int, float] = {}
        self._strangers: dict[int, float] = {}
        self._distances: dict[int, int] = {}

    def coin(self, seat: int) -> float:
        """Q15: gold is for levels, while they can be bought."""
        return 0.008 if self.play.state.players[seat].level < TOP_LEVEL - 1 else 0.003

    def luck(self, source: Source, node: Node) -> float:
        if node.term.op == "d10":
            return min(self.play.state.players[source.seat].level / 10, 1.0)
        return super().luck(source, node)

    def burden(self, seat: int, item: Thing) -> float:
        """Q13: what carrying it costs. A new item isn't blamed for a Big one that it would put out of use."""
        play, design = self.play, self.play.rules.designs[item.card]
        if not design.big or trait(play, seat, "any_big"):
            return 0.0
        bigs = big_items(play, seat)
        if play.state.players[seat].thing(item.id) is not None:
            return _BURDEN * (item in bigs and len(bigs) > 1)
        ousted = in_the_way(play, seat, item, [each for each in bigs if each.equipped])
        return _BURDEN * (free_hireling(play, seat) is None and any(each not in ousted for each in bigs))

    def item_use(self, seat: int, item: Thing) -> float:
        use = super().item_use(seat, item)
        if use > 0 and self.play.rules.designs[item.card].kind == "item":
            use += self.listed(item.card, _BY_RULE) - self.listed(item.card, {"stronger": POINT})
        return use - self.burden(seat, item)

    def death(self, seat: int) -> float:
        """Q29: a new hand and full health make up for a little of it."""
        if seat not in self._deaths:
            player = self.play.state.players[seat]
            lost = self.estate(seat) + self.coin(seat) * player.gold + _LAST_LEVEL * (player.level == TOP_LEVEL)
            self._deaths[seat] = max(0.8 * lost - TREASURE, 12.0)
        return self._deaths[seat]

    def wounds(self, seat: int, health: int, lost: int) -> float:
        """What it costs to lose so much health, out of so much."""
        if lost >= health > 0:
            return self.death(seat)
        return sum(_HEARTS[max(health - lost, 0) + 1 : health + 1], 0.0)

    def stranger(self, seat: int) -> float:
        """A fight with whatever tops the Monster deck, going by levels alone."""
        if seat not in self._strangers:
            play, rules = self.quest, self.quest.rules
            level, own_dice = play.state.players[seat].level, 1 + trait(play, seat, "dice")
            power, hurt = strength(play, seat) + _SURPRISE, self.wounds(seat, play.state.heroes[seat].health, 1)
            worth = 0.0
            for card in rules.decks[MONSTER_DECK]:
                design = rules.designs[card]
                odds = winning_odds(design.level + 1 - power, own_dice, 1)
                worth += odds * (levels_worth(level, design.levels) + TREASURE * design.treasures)
                worth -= (1 - odds) * (hurt + 0.4 * min(design.level, power))
            self._strangers[seat] = worth / max(len(rules.decks[MONSTER_DECK]), 1)
        return self._strangers[seat]

    def from_home(self, cell: int) -> int:
        """In rooms."""
        if not self._distances:
            self._distances = self.quest.state.dungeon.distances()
        return self._distances.get(cell, 0)

    def moved(self, seat: int, distance: float) -> float:
        """Being put so far from the Entrance, where a Level 10 player is going, and which others have left behind."""
        nearer = self.from_home(self.quest.state.heroes[seat].cell) - distance
        return 2 * STEP * nearer if self.play.state.players[seat].level == TOP_LEVEL else -0.4 * STEP * abs(nearer)

    def pawned(self, seat: int, handle: Handle, rate: int) -> float:
        return self.coin(seat) * sale_price(self.play, seat, handle) * rate / 100 - self.of(seat, handle)

    def outcome(self, source: Source, action: Node) -> float:
        state, seat, op = self.quest.state, source.seat, action.term.op
        player, health, amount = state.players[seat], state.heroes[seat].health, amount_of(self.play, source, action)
        if op == "heal":
            healed = min(amount, FULL_HEALTH - health)
            return self.wounds(seat, health + healed, healed)
        if op in ("hurt", "bruise", "die"):
            lost = health if op == "die" else amount if op == "hurt" else min(amount, health - 1)
            return -self.wounds(seat, health, lost)
        if op in ("gain_gold", "lose_gold", "rob"):
            gold = action.numbers["gold"]
            if op != "gain_gold":
                gold = min(gold, state.players[source.other].gold) if op == "rob" else -min(gold, player.gold)
            return self.coin(seat) * gold
        if op == "sell_item":
            rate = RATES[action.picks["rate"]]
            seen: list[Handle] = [item.id for item in items(self.play, seat)]
            seen += [card for card in player.hand if card]  # a rival's have no ids
            priced = [each for each in seen if sale_price(self.play, seat, each)]
            return max([self.pawned(seat, each, rate) for each in priced], default=0.0)
        if op in ("gain_levels", "lose_levels") and player.level == TOP_LEVEL:
            return 0.0 if op == "gain_levels" else -LEVEL * amount - _LAST_LEVEL
        return self._on_map(source, action, amount)

    def _on_map(self, source: Source, action: Node, amount: int) -> float:
        state, seat, op = self.quest.state, source.seat, action.term.op
        if op in ("send_home", "scatter"):
            if state.is_fighting(seat):
                return 0.0
            distances = [self.from_home(room.cell) for room in state.dungeon.rooms]
            return self.moved(seat, 0.0 if op == "send_home" else sum(distances) / len(distances))
        if op == "spawn":
            return 0.0 if state.heroes[seat].cell == ENTRANCE and source.place == NOBODY else self.stranger(seat)
        if op == "lose_steps":
            return -STEP * amount
        if op in ("teleport", "gain_steps", "summon"):
            return 0.0  # what they open up takes a survey of the map
        return super().outcome(source, action)
