"""A batch of bot games. A game depends only on the batch and its number, counted from 0."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from qtgame.bots.levels import HUMAN, NORMAL, bot_choice
from qtgame.engine.core import Rules
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.engine.messages import Option
from qtgame.games.options import Options
from qtgame.games.packs import Content, Pack, Scenario
from qtgame.games.registry import find_game
from qtgame.games.scenarios.script import rules_for
from qtgame.playtest.notes import Notes, read_notes
from qtgame.saves.setup import SEEDS, Setup

PATIENCE = 10_000
_LONGEST = 100  # times the patience, for a game whose rounds do go by


class Stalled(Exception):
    """The game goes on asking, and gets nowhere."""


class Batch(NamedTuple):
    """Plain values only, so that it can be sent to another process."""

    game: str
    packs: list[Pack]
    options: Options
    seats: tuple[str, ...]
    seed: int
    scenario: Scenario | None = None
    patience: int = PATIENCE  # with more decisions than this in one round, a game has stalled

    @staticmethod
    def of(setup: Setup) -> Batch:
        """A bot takes each seat that a scenario gives to a person."""
        seats = tuple(NORMAL if seat.kind == HUMAN else seat.kind for seat in setup.seats)
        return Batch(setup.game.id, setup.content.packs, setup.options, seats, setup.seed, setup.scenario)

    def rules(self) -> Rules:
        return rules_for(find_game(self.game), Content(self.packs), len(self.seats), self.options, self.scenario)[0]

    def seed_of(self, number: int) -> int:
        return Dice.seeded(self.seed, "game", number).below(SEEDS)

    def shift_of(self, number: int) -> int:
        return number % len(self.seats) if self.scenario is None else 0  # its seats are not alike

    def seats_of(self, number: int) -> tuple[str, ...]:
        shift = self.shift_of(number)
        return self.seats[shift:] + self.seats[:shift]


class Outcome(NamedTuple):
    shift: int  # seat 0 was played by the bot at this place in the batch's list
    first: int
    winners: tuple[int, ...]
    sides: list[str]
    rounds: int
    decisions: int
    ending: str
    number: int = 0
    notes: Notes | None = None


def play_out(batch: Batch, number: int, match: Match, choose: Callable[[Option], object]) -> int:
    """Have the bots `choose` until the match is over. Returns how many of their decisions were real choices."""
    game, seats, seed = find_game(batch.game), batch.seats_of(number), batch.seed_of(number)
    asked = decisions = last_round = limit = 0
    while (decision := match.decision) is not None:
        if match.state.round > last_round:
            last_round, limit = match.state.round, min(asked + batch.patience, _LONGEST * batch.patience)
        if asked >= limit:
            raise Stalled
        choose(bot_choice(seats[decision.seat], game, match, seed, asked))
        asked += 1
        decisions += len(decision.options) > 1
    return decisions


def play_game(batch: Batch, rules: Rules, number: int, noting: bool = False) -> Outcome:
    match = Match.start(rules, batch.seed_of(number), noting=noting)
    decisions, end = play_out(batch, number, match, match.choose), match.state
    notes = read_notes(match.take_events(), rules) if noting else None
    shift, sides = batch.shift_of(number), rules.sides(end)
    return Outcome(shift, end.first, end.winners, sides, end.round, decisions, end.ending, number, notes)
