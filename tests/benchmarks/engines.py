"""Random play and the copying of a state, beside catanatron. The exit code is 1 if a target is missed.

    pip install --target build/peer catanatron==3.2.1
    PYTHONPATH=build/peer python -m tests.benchmarks.engines    # with QTGAME_PLAIN=1 for plain Python

It uses one core. Each lap times the peer and then every game, so a drift in the machine's speed cancels in the ratios.
"""

import random
import sys
import time
import timeit
from statistics import mean, median

from qtgame.engine import match as engine
from qtgame.games.registry import GAMES
from tests.benchmarks.harness import flags_parser
from tests.games.proving import base_content

LAPS, SECONDS = 7, 1.5
LEAST_SPEED, MOST_COPY = 2, 0.5


class Peer:
    def __init__(self):
        import catanatron.game  # only now, so that --help can say how to install it

        self.catan = catanatron

    def play(self, seed, steps=None):
        """Every step counts, forced or not."""
        catan = self.catan
        game, count = catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=seed), 0
        while game.winning_color() is None and game.state.num_turns < catan.game.TURNS_LIMIT and count != steps:
            game.play_tick()
            count += 1
        return count, game.state


class Ours:
    def __init__(self, game):
        self.rules = game.rules(base_content(game.id), game.usual_players, {})[0]

    def play(self, seed, steps=None):
        """Forced decisions take their time, and don't count."""
        match, pick, count = engine.Match.start(self.rules, seed), random.Random(seed).choice, 0
        while (decision := match.decision) is not None and count != steps:
            count += len(decision.options) > 1
            match.choose(pick(decision.options))
        return count, match.state


def speed(player, lap):
    """Over whole games, with their set-up."""
    start, steps, seed = time.perf_counter(), 0, 1000 * lap
    while time.perf_counter() - start < SECONDS:
        seed += 1
        steps += player.play(seed)[0]
    return steps / (time.perf_counter() - start)


def midgames(player):
    return [player.play(seed, player.play(seed)[0] // 2)[1] for seed in range(1, 6)]


def copying(states):
    return mean(timeit.timeit(state.copy, number=1000) for state in states) * 1000  # µs


def main():
    flags_parser().parse_args()
    players = {"catanatron": Peer()} | {name: Ours(game) for name, game in GAMES.items()}
    states = {name: midgames(player) for name, player in players.items()}
    laps = [{name: (speed(each, lap), copying(states[name])) for name, each in players.items()} for lap in range(LAPS)]
    print("plain Python" if engine.__file__.endswith(".py") else "compiled", f"rules; medians of {LAPS} laps")
    met = True
    for name in players:
        rate, copy = (median(lap[name][figure] for lap in laps) for figure in (0, 1))
        faster, dearer = (median(lap[name][each] / lap["catanatron"][each] for lap in laps) for each in (0, 1))
        print(f"{name:11}{rate:9,.0f} a second (×{faster:.2f})   a copy {copy:5.1f} µs (×{dearer:.2f})")
        met = met and (name == "catanatron" or (faster >= LEAST_SPEED and dearer <= MOST_COPY))
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
