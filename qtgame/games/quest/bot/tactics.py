"""A bot in a fight, or watching one: what to spend to win it, or to spoil it."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Option
from qtgame.games.adventurer.bot.housekeeping import effect_score
from qtgame.games.adventurer.bot.judging import answered_card, bears_on_fight, curse_harm
from qtgame.games.adventurer.bot.worth import TREASURE, spite
from qtgame.games.adventurer.charity import excess
from qtgame.games.adventurer.designs import DICE
from qtgame.games.adventurer.playable import payments, source_of, targets, uses_left
from qtgame.games.quest.bot.foresight import Outlook, outlook
from qtgame.games.quest.bot.housekeeping import end_is_near
from qtgame.games.quest.bot.trials import Fate, after_play
from qtgame.games.quest.bot.worth import QuestWorth
from qtgame.games.quest.fights import is_boss_fight
from qtgame.games.quest.state import Quest

_SAVED_FOR_THE_BOSS: Final = 2.5  # sabotage costs more than its card, which won't be there to stop a win
_SAVED_FOR_THE_NEXT: Final = 5.0  # and even the Boss may be tried again
_GOING_TO_CHARITY: Final = 0.5
_INDIFFERENT: Final = 0.3  # with less spite than this, a rival's fight isn't worth a thought
_BEGINNERS_SPITE: Final = 0.7
_LEAST_GAIN: Final = 0.2


class Tool(NamedTuple):
    """One use of an option, at its best target."""

    option: Option
    cost: float
    gain: float  # by itself, before its cost
    points: float  # by how much it is likely to move the fight the seat's way; 0 if it changes the stakes too


class Tactician:
    def __init__(self, worth: QuestWorth, seat: int, beginner: bool) -> None:
        self.worth = worth
        self.seat = seat
        self.fight = worth.play.state.combat()
        self.now = outlook(worth, worth.quest)
        self.beginner = beginner
        self.side = 1 if seat in self.fight.fighters() else -1
        self.ill_will = _BEGINNERS_SPITE if beginner else spite(worth.play, seat, self.fight.fighter)

    def value(self, seen: Outlook, points: float = 0.0) -> float:
        """To this seat, with so many more points for the players."""
        if self.side < 0:
            return -seen.value(points) * (1.0 if seen.boss else self.ill_will)
        odds, terms = seen.chance(points), self.fight.terms
        fee = TREASURE * min(terms.treasures, seen.treasures) + self.worth.coin(self.seat) * terms.gold
        if self.seat == self.fight.fighter:
            return seen.value(points) - odds * fee
        return odds * fee - (1 - odds) * seen.helper_loss

    def gain(self, fates: list[Fate]) -> float:
        now = self.value(self.now)
        return sum([odds * (self.value(seen) - now) for odds, seen in fates], 0.0)

    def _points(self, fates: list[Fate]) -> float:
        if any(not seen.own_dice and self.now.own_dice for _, seen in fates):
            return 0.0
        return self.side * sum([odds * (seen.lead() - self.now.lead()) for odds, seen in fates], 0.0)

    def aim(self, card: str, index: int, target: int) -> tuple[float, float]:
        """The gain and the points of playing it there."""
        state, moment = self.worth.quest.state, self.worth.play.rules.designs[card].moments[index]
        if moment.aim == "room" and target != state.arena().cell:
            return 0.0, 0.0
        if moment.aim == "player" and state.heroes[target].cell != state.arena().cell:
            return 0.0, 0.0
        fates = after_play(self.worth, self.seat, card, index, target)
        return self.gain(fates), self._points(fates)

    def _tools(self, option: Option) -> list[Tool]:
        worth, play, seat, handle, index = self.worth, self.worth.play, self.seat, option.args[0], int(option.args[1])
        player = play.state.players[seat]
        card = player.card(handle)
        moment = play.rules.designs[card].moments[index]
        if self.side < 0 and self.now.own_dice and DICE in moment.windows and play.rules.designs[card].kind == "curse":
            return []  # after the dice it is spent only if it tells, and no one-shot can make up for it
        aims = [(self.aim(card, index, target), target) for target in targets(play, seat, card, index).values()]
        (gain, points), target = max(aims, key=lambda each: each[0][0] + 0.01 * each[0][1])
        if not moment.cost:
            side_effects = effect_score(worth, seat, card, index, target) if DICE in moment.windows else 0.0
            tool = Tool(option, max(worth.of(seat, handle) - side_effects, 0.0), gain, points)
            return [tool] * max(player.hand.count(card), 1)
        if moment.cost == "hand":
            return [Tool(option, sum([worth.card(seat, each) for each in player.hand], 0.0), gain, points)]
        costs = sorted([max(worth.of(seat, each), 0.3) for each in payments(play, seat, int(handle))])
        uses = uses_left(play, source_of(play, seat, card, index, NOBODY, target), index)
        return [Tool(option, cost, gain, points) for cost in costs[:uses]]

    def best(self, options: tuple[Option, ...]) -> Option | None:
        """The first of the set of plays that gains most, if any does."""
        if self.side < 0 and not self.now.chance():
            return None
        tools = [tool for option in options if option.verb == "play" for tool in self._tools(option)]
        thrift = self._thrift()
        best: Option | None = None
        most = _LEAST_GAIN
        for tool in tools:
            if tool.gain - thrift * tool.cost > most:
                best, most = tool.option, tool.gain - thrift * tool.cost
        useful = sorted([tool for tool in tools if tool.points > 0], key=lambda tool: tool.cost / tool.points)
        points = cost = 0.0
        for count, tool in enumerate(useful):
            points, cost = points + tool.points, cost + thrift * tool.cost
            gain = self.value(self.now, self.side * points) - self.value(self.now) - cost
            if count and gain > most and self._adds_up(useful[: count + 1]):
                best, most = useful[0].option, gain
        if best is None and useful and self.side < 0 and self.now.boss and self.now.chance() > 0.5:
            return useful[0].option  # even too little: another rival may add the rest
        return best

    def _thrift(self) -> float:
        """What a card costs, as a multiple of its worth."""
        play = self.worth.play
        if self.side > 0 or self.beginner:
            return 1.0
        if self.now.boss:
            return _SAVED_FOR_THE_NEXT
        if excess(play, self.seat):
            return _GOING_TO_CHARITY
        return _SAVED_FOR_THE_BOSS if end_is_near(play, self.seat) else 1.0

    def _adds_up(self, tools: list[Tool]) -> bool:
        """Points are all that a set is judged by, so none of it may do harm in another way."""
        return all(tool.gain > -_LEAST_GAIN for tool in tools)


def cares(play: Quest, seat: int, beginner: bool) -> bool:
    fight = play.state.combat()
    if beginner or seat in fight.fighters() or is_boss_fight(play):
        return True
    return spite(play, seat, fight.fighter) >= _INDIFFERENT


def answer_score(worth: QuestWorth, seat: int, option: Option, beginner: bool) -> float:
    """For cancelling the card that was just played."""
    land = answered_card(worth.play.state)
    harm = curse_harm(worth, seat, land)
    if bears_on_fight(worth.play.state, seat, land):
        fates = after_play(worth, land.seat, land.source.card, land.index, land.source.other)
        harm -= Tactician(worth, seat, beginner).gain(fates)
    return harm - worth.of(seat, option.args[0])
