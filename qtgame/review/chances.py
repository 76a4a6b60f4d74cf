"""Each seat's chance of winning, through a match."""

from __future__ import annotations

from typing import NamedTuple

from qtgame.engine.core import State
from qtgame.engine.messages import CONCEDE
from qtgame.games.declaration import Game
from qtgame.saves.replay import Replay
from qtgame.saves.setup import Setup


class Standing(NamedTuple):
    position: int
    round: int
    chances: tuple[float, ...]


def can_review(setup: Setup) -> bool:
    """The game must have weights for its positions, and those know nothing of a scenario's goals."""
    scenario = setup.scenario
    return setup.game.lookahead.weights is not None and (scenario is None or not (scenario.goals or scenario.rounds))


def calibrated(game: Game, chances: list[float]) -> tuple[float, ...]:
    """The lookahead's weights serve every number of seats, though a lead is safer at a small table."""
    odds = [chance ** (game.lookahead.sharpness or {}).get(len(chances), 1.0) for chance in chances]
    return tuple(each / sum(odds) for each in odds)


def chances_in(setup: Setup, state: State) -> tuple[float, ...]:
    chances = setup.game.lookahead.chances(setup.rules, state)
    return tuple(chances) if state.ending else calibrated(setup.game, chances)


def standings(replay: Replay) -> list[Standing]:
    """At the start, as each of the game's ticks begins, and at the end or just before a concession."""
    setup = replay.journal.setup
    rules, lookahead = setup.rules, setup.game.lookahead
    found: list[Standing] = []
    last, end = -1, replay.length - (bool(replay.steps) and replay.steps[-1].option == CONCEDE)
    for position, state in zip(range(end + 1), replay.states(), strict=False):
        tick = lookahead.tick(rules, state)
        if tick > last or position == end:
            last = tick
            found.append(Standing(position, state.round, chances_in(setup, state)))
    if setup.scenario is None:  # the weights are fitted to turns that have begun, and misjudge a bare table
        found[0] = found[0]._replace(chances=(1 / rules.players,) * rules.players)
    return found
