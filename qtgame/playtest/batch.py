"""Plays a batch of bot games, in this process or in several. A game depends only on the batch and its number."""

from __future__ import annotations

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from qtgame.bots.levels import BEST, HUMAN, bot_choice
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.games.options import Options
from qtgame.games.packs import Content, Pack, Scenario
from qtgame.games.registry import find_game
from qtgame.games.scenarios.script import rules_for
from qtgame.saves.setup import SEEDS, Setup

_CHUNK = 10


class Batch(NamedTuple):
    """Plain values only, so that it can be sent to another process."""

    game: str
    packs: list[Pack]
    options: Options
    seats: tuple[str, ...]
    seed: int
    scenario: Scenario | None = None

    @staticmethod
    def of(setup: Setup) -> Batch:
        """A bot takes each seat that a scenario gives to a person."""
        seats = tuple(BEST if seat.kind == HUMAN else seat.kind for seat in setup.seats)
        return Batch(setup.game.id, setup.content.packs, setup.options, seats, setup.seed, setup.scenario)


class Outcome(NamedTuple):
    shift: int  # seat 0 was played by the bot at this place in the batch's list
    first: int
    winners: tuple[int, ...]
    sides: list[str]
    rounds: int
    decisions: int
    ending: str


def play_games(batch: Batch, numbers: range) -> list[Outcome]:
    game = find_game(batch.game)
    players = len(batch.seats)
    rules, _ = rules_for(game, Content(batch.packs), players, batch.options, batch.scenario)
    outcomes = []
    for number in numbers:
        seed = Dice.seeded(batch.seed, "game", number).below(SEEDS)
        shift = number % players if batch.scenario is None else 0  # its seats are not alike
        match = Match.start(rules, seed)
        asked = decisions = 0
        while (decision := match.decision) is not None:
            match.choose(bot_choice(batch.seats[(decision.seat + shift) % players], game, match, seed, asked))
            asked += 1
            decisions += len(decision.options) > 1
        end = match.state
        outcomes.append(Outcome(shift, end.first, end.winners, rules.sides(end), end.round, decisions, end.ending))
    return outcomes


def play_batch(batch: Batch, games: int, jobs: int) -> Iterator[Outcome]:
    """Outcomes in the order of their numbers, as they come."""
    chunks = [range(start, min(start + _CHUNK, games)) for start in range(0, games, _CHUNK)]
    jobs = min(jobs, len(chunks))
    if jobs <= 1:
        for chunk in chunks:
            yield from play_games(batch, chunk)
        return
    # Ctrl+C is left to this process, which then cancels the rest.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        for outcomes in pool.map(partial(play_games, batch), chunks):
            yield from outcomes
    finally:
        pool.shutdown(cancel_futures=True)
