"""`hard` against `normal`: `python -m tests.benchmarks.hard GAME`. The exit code is 1 if the target is missed.

These are the games of `simulate GAME --seats hard:200,normal,…` with the same seed. Its choices are timed on the CPU.
"""

import multiprocessing
import sys
import time
from functools import partial
from statistics import mean, quantiles

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.registry import GAMES
from qtgame.playtest.batch import Batch
from qtgame.playtest.stats import wilson
from tests.benchmarks.harness import flags_parser
from tests.games.proving import base_pack

TARGETS = {"duel": (2, 0.65), "wuxia": (2, 0.65), "munchkin": (4, 0.33), "quest": (4, 0.33)}
THINKING_TIME = 2.0


def play(batch, number):
    game, seed, seats = GAMES[batch.game], batch.seed_of(number), batch.seats_of(number)
    match, asked, seconds = Match.start(batch.rules(), seed), 0, []
    while (decision := match.decision) is not None:
        start = time.process_time()
        option = bot_choice(seats[decision.seat], game, match, seed, asked)
        if seats[decision.seat] != "normal" and len(decision.options) > 1:
            seconds.append(time.process_time() - start)
        match.choose(option)
        asked += 1
    return seats.index(batch.seats[0]) in match.state.winners, seconds


def main():
    parser = flags_parser()
    parser.add_argument("game", choices=list(TARGETS))
    for flag, default in (("--games", 200), ("--trials", 200), ("--seed", 100_000), ("--jobs", None)):
        parser.add_argument(flag, type=int, default=default)
    flags = parser.parse_args()
    players, target = TARGETS[flags.game]
    pack = base_pack(flags.game)
    batch = Batch(flags.game, [pack], {}, (f"hard:{flags.trials}", *["normal"] * (players - 1)), flags.seed)
    with multiprocessing.get_context("spawn").Pool(flags.jobs) as pool:
        games = pool.map(partial(play, batch), range(flags.games), chunksize=1)
    wins, seconds = sum(won for won, _ in games), [each for _, times in games for each in times]
    low, high = wilson(wins, flags.games)
    print(f"{flags.game}: {wins} of {flags.games}, {wins / flags.games:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(
        f"{len(seconds)} choices: mean {mean(seconds):.3f} s, 99% within {quantiles(seconds, n=100)[-1]:.2f} s, "
        f"worst {max(seconds):.2f} s, {sum(each > THINKING_TIME for each in seconds)} over {THINKING_TIME:g} s"
    )
    return int(wins < target * flags.games)


if __name__ == "__main__":
    sys.exit(main())
