"""A bot's purse and hand: what to buy, what to save for, where to draw from and what to let go."""

from __future__ import annotations

import math
from typing import Final, NamedTuple

from qtgame.engine.messages import Option
from qtgame.games.duel.board import COLUMNS, NAME, START_ZONE, WIDTH, distance
from qtgame.games.duel.foresight import foresee
from qtgame.games.duel.masks import FAR_ROW, cells_of
from qtgame.games.duel.position import PERIL, WIN, Piece, Position, rows_to_go
from qtgame.games.duel.state import LIBRARY_COST, RARITIES, SPEEDS
from qtgame.games.duel.sums import collector_cost
from qtgame.games.duel.view import UnitView, standing_collectors
from qtgame.games.duel.worth import bargain

_FAR_OFF: Final = 0.85  # what is left of an enemy's weight for each row between it and the player
_SAFE_FORCE: Final = 6.0  # this much more enemy than friend on the board makes units twice as urgent
_SAFE_DISTANCE: Final = 3.0  # turns: a collector that no enemy can reach sooner counts as safe
_PAYS_OFF: Final = 0.8  # an investment must return this part of what cards would, even with money to spare
_HOARD: Final = 4  # turns of income: with cards for longer than this in hand, only better ones are worth drawing


class Wish(NamedTuple):
    cost: int
    appeal: float  # worth for each Babos$


def recruit(position: Position, card: str) -> Piece:
    """The card as the summoning-sick unit that it would become."""
    design = position.rules.designs[card]
    unit = UnitView(
        id=0,
        card=card,
        seat=position.seat,
        cell=NAME[START_ZONE[position.seat][0] if position.seat == 0 else START_ZONE[1][-1]],
        attack=design.attack,
        health=design.health,
        evasion=design.evasion,
        move=design.move,
        armour=0,
        speed=SPEEDS[design.speed],
        damage=0,
        sick=True,
        moved=False,
        struck=False,
        stunned=0,
        boosts=(),
    )
    return position.piece(unit)


class Purse:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.babos = position.me.babos
        self.income = max(position.me.income, 1)
        self.collectors = standing_collectors(position.me)
        self.par = position.par(position.seat)
        threat = sum([enemy.body * math.pow(_FAR_OFF, rows_to_go(enemy)) for enemy in position.enemies])
        guard = sum([unit.body * math.pow(_FAR_OFF, max(3 - rows_to_go(unit), 0)) for unit in position.friends])
        self.urgency = 1.0 + position.style.worry * max(threat - 0.5 * guard, 0.0) / _SAFE_FORCE
        self.patience = math.pow(position.style.patience, math.sqrt(self.urgency))

    def buy_scores(self, options: tuple[Option, ...]) -> list[float]:
        """Each purchase by its appeal, unless it would put off a better one that is being saved for."""
        position = self.position
        cards = {card: self._card(card) for card in dict.fromkeys(position.view.hand)}
        library, collector = self._library(), self._collector()
        goal, best = Wish(0, 0.0), 0.0
        for wish in [*cards.values(), library, collector]:
            if wish.cost > self.babos and self._discounted(wish) > best:
                goal, best = wish, self._discounted(wish)
        scores = []
        for option in options:
            if not option.args:
                scores.append(0.0)
                continue
            what = str(option.args[0])
            wish = cards[what] if option.verb == "play" else library if option.verb == "open" else collector
            score = wish.appeal
            if option.verb == "collector":
                score = self._if_it_pays(score * self._safety(COLUMNS.index(what)))
            if score < best and wish.cost and self._wait(goal.cost + wish.cost) > self._wait(goal.cost):
                score -= best
            scores.append(score if score else -1.0)
        return scores

    def draw_score(self, rarity: int) -> float:
        """The mean appeal of the library's cards, counting the wait for the money."""
        position = self.position
        rules, appraisals = position.rules, position.prices.cards
        library = rules.decks[position.me.faction][rarity]
        stocked = sum([rules.designs[card].cost for card in position.view.hand]) > _HOARD * self.income
        total = 0.0
        for card in library:
            cost = rules.designs[card].cost
            wait = 0 if stocked else self._wait(cost - self.income)  # D8: income comes after the draw
            total += bargain(appraisals[card].worth, cost) * math.pow(self.patience, wait / 2)
        return total / max(len(library), 1)

    def keep_score(self, card: str) -> float:
        cost = self.position.rules.designs[card].cost
        far_off = max(self._wait(cost) - _HOARD, 0)
        return bargain(self.position.prices.cards[card].worth, cost) * math.pow(self.patience, far_off)

    def _wait(self, cost: int) -> int:
        """Turns until this much has been saved."""
        return max(-((self.babos - cost) // self.income), 0)

    def _discounted(self, wish: Wish) -> float:
        return wish.appeal * math.pow(self.patience, self._wait(wish.cost))

    def _card(self, card: str) -> Wish:
        position = self.position
        appraisal, cost = position.prices.cards[card], position.rules.designs[card].cost
        worth = appraisal.worth
        if cost <= self.babos:
            free = [cell for cell in START_ZONE[position.seat] if cell not in position.at]
            if free and any(ability.when.op == "played" for ability in position.rules.abilities[card]):
                unit = recruit(position, card)
                worth += max([foresee(position, unit, cell, "played") for cell in free]) - appraisal.on_play
            if worth > WIN / 2:
                return Wish(cost, worth)
            if position.in_peril and self._can_block(free):
                worth += PERIL
        return Wish(cost, bargain(worth, cost) * self.urgency)

    def _can_block(self, cells: list[int]) -> bool:
        """Whether one more unit on one of these cells would weaken an attack that is lethal now."""
        position = self.position
        incoming = position.incoming(position.free)
        if incoming < position.lives[position.seat]:
            return False
        return any(position.incoming(position.free & ~(1 << cell)) < incoming for cell in cells)

    def _collector_worth(self) -> float:
        return self.position.rules.collector_income * self.position.horizon() * self.par

    def _if_it_pays(self, appeal: float) -> float:
        return appeal if appeal >= _PAYS_OFF * self.par else 0.0

    def _collector(self) -> Wish:
        cost = collector_cost(self.position.rules, self.collectors)
        allowed = self.collectors < self.position.me.opened - 1  # D21
        return Wish(cost, self._if_it_pays(self._collector_worth() / cost) if allowed else 0.0)

    def _library(self) -> Wish:
        """A library brings better cards for all later money, and the right to one more collector."""
        position = self.position
        me = position.me
        if me.opened == len(RARITIES):
            return Wish(0, 0.0)
        cost = LIBRARY_COST[me.opened]
        libraries = position.prices.libraries[me.faction]
        stocked = max([libraries[rarity] if me.libraries[rarity] else 0.0 for rarity in range(me.opened)])
        budget = max(self.income * position.horizon() + self.babos - cost, 0.0)
        worth = position.style.upgrade * max(libraries[me.opened] - stocked, 0.0) * budget
        appeal = worth / cost
        if self.collectors == me.opened - 1:
            appeal = max(
                appeal, (worth + self._collector_worth()) / (cost + collector_cost(position.rules, self.collectors))
            )
        # Money that the hand can't use has nothing better to do.
        idle = self.babos - cost >= sum([position.rules.designs[card].cost for card in position.view.hand])
        return Wish(cost, appeal if idle else self._if_it_pays(appeal))

    def _safety(self, column: int) -> float:
        """From 0 to 1: how long a collector in this column would be left in peace."""
        position = self.position
        front = cells_of(FAR_ROW[1 - position.seat])[column]
        turns = _SAFE_DISTANCE
        room = float(WIDTH)
        for enemy in position.enemies:
            gap = distance(enemy.cell, front)
            if enemy.attack and (enemy.move or not gap):
                turns = min(turns, gap / max(enemy.move, 1))
                room = min(room, gap)
        # Between safe columns, prefer one far from enemies, then a corner, which has fewer ways in.
        return (
            (1.0 + turns)
            / (1.0 + _SAFE_DISTANCE)
            * (1.0 - 0.002 * (WIDTH - room) - 0.001 * min(column, WIDTH - 1 - column))
        )
