"""Q30: what the cards that move players, monsters and rooms would gain a bot, on its own turn or against the leader."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.running import amount_of
from qtgame.effects.terms import Ability, Node, Source
from qtgame.games.adventurer.bot.worth import GAME, spite
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.quest.bot.chores import Chores
from qtgame.games.quest.bot.foresight import outlook, prospect, spares_of
from qtgame.games.quest.bot.survey import Survey
from qtgame.games.quest.bot.trials import copy_of_game
from qtgame.games.quest.bot.worth import STEP, QuestWorth
from qtgame.games.quest.designs import COLOURS, MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE, beyond
from qtgame.games.quest.map_verbs import leads
from qtgame.games.quest.routes import arrow
from qtgame.games.quest.state import Monster
from qtgame.games.quest.steps import steps_left
from qtgame.games.quest.sums import muster

_MAP_OPS: Final = (
    "teleport",
    "gain_steps",
    "send_home",
    "summon",
    "lead",
    "scare",
    "scare_all",
    "swap_rooms",
    "discard_room",
)
_MAY_MOVE_ON: Final = 0.6  # a monster left with a rival may be gone before their turn
_NEARBY: Final = 0.3  # of what a room holds, for a player next door to it


class MapPlays:
    def __init__(self, worth: QuestWorth, seat: int, beginner: bool) -> None:
        self.worth = worth
        self.play = worth.quest
        self.seat = seat
        self.beginner = beginner
        self._survey: Survey | None = None

    def survey(self) -> Survey:
        """The dearest thing that a bot works out, so it is done once, and only if needed."""
        if self._survey is None:
            self._survey = Survey(self.worth, self.seat, self.beginner)
        return self._survey

    def score(self, source: Source, ability: Ability) -> float:
        gains = [self._gain(source, action) for action in ability.actions if action.term.op in _MAP_OPS]
        return self.worth.chance(source, ability) * sum(gains, 0.0) if gains else 0.0

    def _gain(self, source: Source, action: Node) -> float:
        state, op, target = self.play.state, action.term.op, source.other
        amount, monster = amount_of(self.play, source, action), state.monster(target)
        if op in ("teleport", "gain_steps", "send_home", "summon"):
            return self._own_gain(op, amount) if source.seat == self.seat == state.active else 0.0
        if op == "lead" and monster is not None:
            return max([self.lead(monster, cell) for cell in leads(self.play, target, amount)], default=0.0)
        if op == "scare" and monster is not None:
            return -self._meeting(monster, monster.cell)
        if op == "scare_all":
            return -sum([self._meeting(each, target) for each in state.gang(target)], 0.0)
        if op == "swap_rooms":
            others = [room.cell for room in state.dungeon.rooms if room.cell not in (ENTRANCE, target)]
            return max([self.swap(target, cell) for cell in others], default=0.0) if state.seats_in(target) else 0.0
        return self._collapse(target) if op == "discard_room" else 0.0

    def _own_gain(self, op: str, amount: int) -> float:
        state, seat = self.play.state, self.seat
        if op == "summon":
            if state.gang(state.heroes[seat].cell):
                return 0.0
            return max([self.summon(card) for card in dict.fromkeys(state.discards[MONSTER_DECK])], default=0.0)
        survey, cell, left = self.survey(), state.heroes[seat].cell, steps_left(self.play, seat)
        now = survey.best_from(cell, left)
        if op == "gain_steps":
            return survey.best_from(cell, left + amount) + STEP * amount - now
        cells = [ENTRANCE] if op == "send_home" else [room.cell for room in state.dungeon.rooms if room.cell != cell]
        likeliest = sorted(cells, key=lambda each: -max(survey.goals.get(each, -GAME), survey.rest(each)))[:3]
        return max([self.teleport(each) for each in likeliest], default=now) - now

    def teleport(self, cell: int) -> float:
        return self.survey().best_from(cell, steps_left(self.play, self.seat)) - self.survey().chores.toll(cell)

    def _fight(self, seat: int, card: str, cards: tuple[str, ...]) -> float:
        """What it would be worth to the player to find this monster alone in their room."""
        trial, cell = copy_of_game(self.play), self.play.state.heroes[seat].cell
        trial.state.monsters = (Monster(trial.state.number(), card, cell, seat, cards),)
        muster(trial, seat, cell)
        return prospect(outlook(self.worth, trial), spares_of(self.worth, seat) if seat == self.seat else [])

    def summon(self, card: str) -> float:
        return self._fight(self.seat, card, ())

    def _meeting(self, monster: Monster, cell: int) -> float:
        """What it is worth to the bot that the monster be in this room, for the sake of those who are there."""
        gain = 0.0
        for seat in self.play.state.seats_in(cell):
            share = 1.0 if seat == self.seat else -spite(self.play, self.seat, seat)
            likelihood = 1.0 if seat == self.play.state.active else _MAY_MOVE_ON
            gain += share * self._fight(seat, monster.card, monster.cards) * likelihood
        return gain

    def lead(self, monster: Monster, cell: int) -> float:
        return self._meeting(monster, cell) - self._meeting(monster, monster.cell)

    def swap(self, cell: int, other: int) -> float:
        """It carries players: the bot towards the Boss, or the leader away from it."""
        state, gain = self.play.state, 0.0
        for start, end in ((cell, other), (other, cell)):
            for seat in state.seats_in(start):
                if state.players[seat].level == TOP_LEVEL:
                    share = 1.0 if seat == self.seat else -1.0
                    gain += share * self.worth.moved(seat, self.worth.from_home(end))
        return gain

    def _collapse(self, cell: int) -> float:
        """To be rid of a gang next door, or to take prey and piles from under a rival's nose."""
        state, gain = self.play.state, 0.0
        for seat in state.living(self.seat):
            if state.dungeon.are_near(state.heroes[seat].cell, cell):
                held = sum([self._fight(seat, each.card, each.cards) for each in state.gang(cell)], 0.0)
                held += Chores(self.worth, seat).pile(cell)
                gain += _NEARBY * held * (-1.0 if seat == self.seat else 2 * spite(self.play, self.seat, seat))
        return gain

    def retreat(self, cell: int) -> float:
        """Q28: monsters there are met next turn, so a room that has some is as good as that fight."""
        survey = self.survey()
        return survey.rest(cell) + 2 * min(survey.fights.get(cell, 0.0), 0.0)

    def colour(self, number: int, seat: int) -> float:
        """Q17: prey is worth a card to whoever has its colour. Q20: any other monster clings to them."""
        monster = self.play.state.monster(number)
        assert monster is not None
        prey = self._fight(self.seat, monster.card, monster.cards) > 0
        if seat == self.seat:
            return 1.0 if prey else -1.0
        return 0.0 if prey else spite(self.play, self.seat, seat)

    def turn(self, cell: int, quarters: int) -> float:
        """Q7: with the fewest arrows towards the way back, which is where a loser retreats."""
        state = self.play.state
        room, back = replace(state.dungeon.room(cell), turn=quarters), state.heroes[self.seat].cell
        return -float(sum([beyond(cell, arrow(self.play, room, colour)) == back for colour in range(len(COLOURS))]))
