"""Where on the map a bot wants to be.

Each room has a worth that doesn't depend on where the bot stands, less `STEP` for each step of the way there. So a
goal only gets better as it gets nearer, and a bot with no memory keeps to it from step to step and turn to turn.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from qtgame.engine.messages import Option
from qtgame.games.adventurer.bot.worth import CARD, GAME
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.combat import help_barred
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.quest.bot.chores import Chores
from qtgame.games.quest.bot.foresight import against_boss, outlook, prospect, spares_of
from qtgame.games.quest.bot.trials import copy_of_game
from qtgame.games.quest.bot.worth import STEP, QuestWorth
from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.dungeon import ENTRANCE, SIDES, WALL, beyond
from qtgame.games.quest.fights import BOSS
from qtgame.games.quest.routes import route_on, within
from qtgame.games.quest.steps import Way, link_costs, steps_left, ways, ways_from
from qtgame.games.quest.sums import supposing

_LATER: Final = 0.85  # a goal of a later turn may have moved, or been taken
_CURIOSITY: Final = CARD + 2.5  # Q7: the explorer's card, and a room to search
_HELPED_SHARE: Final = 0.45  # of a prize, after a neighbour's fee and the chance that they refuse
_BARS_THE_WAY: Final = 2.0  # less than the cheapest heart, so no bot walks into a fight that it is sure to lose
_NOWHERE: Final = -60.0
_FIDGET: Final = 0.05  # of two rooms that are as good, the nearer
_COLOUR_COUNT: Final = len(COLOURS)


class Survey:
    """A beginner counts on no cards and no helper, and never sees a monster coming."""

    def __init__(self, worth: QuestWorth, seat: int, beginner: bool) -> None:
        self.worth = worth
        self.play = worth.quest
        self.seat = seat
        self.beginner = beginner
        self.chores = Chores(worth, seat)
        self.spares = [] if beginner else spares_of(worth, seat)
        state = self.play.state
        self.fights = {cell: self.fight(cell) for cell in dict.fromkeys([each.cell for each in state.monsters])}
        quiet = [room.cell for room in state.dungeon.rooms if room.cell not in self.fights]
        self.jobs = {cell: self.chores.in_room(cell) for cell in quiet}
        self.boss = 0.0
        if state.players[seat].level == TOP_LEVEL:
            self.boss = prospect(against_boss(worth, seat), self.spares)
        self.goals = self._goals()
        self.later = self._spread()
        self.threats = {} if beginner else self._threats()

    def fight(self, cell: int) -> float:
        state, seat = self.play.state, self.seat
        trial = supposing(self.play, seat, cell)
        seen = outlook(self.worth, trial)
        value = prospect(seen, self.spares)
        if self.beginner or seen.chance() > 0.8:
            return value
        near = [each for each in state.others(seat) if state.dungeon.are_near(state.heroes[each].cell, cell)]
        if near and state.players[seat].level < TOP_LEVEL - 1 and not help_barred(trial):
            aid = max([strength(self.play, each) for each in near])
            helped = seen._replace(own_dice=seen.own_dice + 1, prize=_HELPED_SHARE * seen.prize)
            value = max(value, (value + helped.value(aid)) / 2)
        return value

    def _goals(self) -> dict[int, float]:
        """Only those worth going to."""
        state, goals = self.play.state, dict(self.fights)
        for cell, jobs in self.jobs.items():
            goals[cell] = sum([gain - STEP for gain in jobs.values() if gain > STEP], 0.0)
        goals[ENTRANCE] = goals.get(ENTRANCE, 0.0) + max(self.boss, 0.0)
        if state.dungeon.tiles:
            unknown = self.worth.stranger(self.seat) + _CURIOSITY
            if state.heroes[self.seat].health > 2:
                unknown = max(unknown, 1.0)  # the weak get no stronger by waiting
            for link in state.dungeon.outer_links():
                if link.kind != WALL:
                    goals[link.cells[state.dungeon.has_room(link.cells[0])]] = unknown
        return {cell: gain for cell, gain in goals.items() if gain > 0}

    def _spread(self) -> dict[int, float]:
        """What it is worth to be in each room with steps to come. Monsters bar the way, unless the fight is fair."""
        dungeon, costs = self.play.state.dungeon, link_costs(self.play, self.seat)
        queue = sorted([(-_LATER * gain, cell) for cell, gain in self.goals.items()])
        later: dict[int, float] = {}
        while queue:
            loss, cell = heappop(queue)
            if cell in later:
                continue
            later[cell] = -loss
            explored = dungeon.has_room(cell)
            loss += self.chores.toll(cell) if explored else 0.0
            for side in SIDES:
                other, link = beyond(cell, side), dungeon.link(cell, side)
                risk = max(-self.fights.get(other, 0.0), 0.0)
                if other in later or link not in costs or not dungeon.has_room(other) or risk > _BARS_THE_WAY:
                    continue
                if explored or link != WALL:
                    heappush(queue, (loss + STEP * costs[link] + risk, other))
        return later

    def _threats(self) -> dict[int, float]:
        """For each room, what the monsters that may walk in before the bot's next turn are likely to cost it."""
        feared = [each for each in self.play.state.monsters if self.fights[each.cell] < 0]
        if not feared:
            return {}
        trial = copy_of_game(self.play)
        trial.state.heroes[self.seat].cell = ENTRANCE  # Q20: out of the way, since a monster would stop at the bot
        threats: dict[int, float] = {}
        for monster in feared:
            if self.play.rules.movements[monster.card] == "hunter":
                crossed = list(within(trial, monster, 1)) * (_COLOUR_COUNT // 2)
            else:
                crossed = [cell for colour in range(_COLOUR_COUNT) for cell in route_on(trial, monster, colour)]
            for cell in dict.fromkeys(crossed):
                odds = 1 - (1 - crossed.count(cell) / _COLOUR_COUNT) ** min(self.play.rules.players, 2)
                threats[cell] = max(threats.get(cell, 0.0), -odds * self.fights[monster.cell])
        threats.pop(ENTRANCE, 0.0)  # Q22
        return threats

    def rest(self, cell: int) -> float:
        """Ending the turn there."""
        return self.later.get(cell, _NOWHERE) - self.threats.get(cell, 0.0)

    def arrive(self, cell: int, left: int) -> float:
        """Being there with so many steps left. Those that can't be used are lost."""
        if cell not in self.jobs:
            return max(self.goals.get(cell, -GAME), self.later.get(cell, -GAME))
        best = max(self.jobs[cell].values()) if left else 0.0
        stay = self.rest(cell) - STEP * left + max(best, 0.0)
        if cell == ENTRANCE and self.boss > 0 and BOSS.verb not in self.play.state.players[self.seat].done:
            return max(stay, self.goals[cell])
        return max(stay, self.goals[cell]) if best > STEP else stay

    def walk(self, way: Way, left: int) -> float:
        dungeon = self.play.state.dungeon
        tolls = sum([self.chores.toll(cell) for cell in way.cells if dungeon.has_room(cell)], 0.0)
        return self.arrive(way.cells[-1], left - way.steps) - (STEP + _FIDGET) * way.steps - tolls

    def best_from(self, cell: int, left: int) -> float:
        """The most that so many steps could make of starting there."""
        found = ways_from(self.play, self.seat, cell, left) if cell in self.jobs else {}
        return max([self.arrive(cell, left), *[self.walk(way, left) for way in found.values()]])

    def steps(self) -> dict[Option, float]:
        """For each use of the steps that are left, how much better it is than stopping."""
        play, seat = self.play, self.seat
        cell, left = play.state.heroes[seat].cell, steps_left(play, seat)
        stop = onward = self.rest(cell) - STEP * left
        scores: dict[Option, float] = {}
        for goal, way in ways(play, seat).items():
            score = self.walk(way, left)
            scores[Option("walk" if play.state.dungeon.has_room(goal) else "explore", (goal,))] = score - stop
            if way.steps < left:
                onward = max(onward, self.walk(way, left - 1) - STEP)
        for option, gain in self.jobs.get(cell, {}).items():
            scores[option] = gain + onward - stop if gain > 0.1 else -1.0
        unready = left and any(gain > STEP for gain in self.jobs.get(cell, {}).values())  # healing comes first
        scores[BOSS] = self.boss - stop + self.later.get(cell, 0.0) if self.boss > 0 and not unready else -1.0
        return scores
