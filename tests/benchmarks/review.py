"""Replay and review: `python -m tests.benchmarks.review CHECK GAME`. The exit code is 1 if a target is missed.

`chances` checks the calibration of the win chances over games of normal bots, at every number of seats in turn.
`fit` prints the `sharpness` of the game's lookahead, from other games than those.
`time` reviews games in which an easy bot plays for the person. `jump` needs a display, and seeks in a long game.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.registry import GAMES
from qtgame.review.chances import calibrated
from qtgame.review.whole import review
from qtgame.saves.document import write_save
from qtgame.saves.replay import Replay
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.games.proving import base_content
from tests.play.replay.matches import played

MOST_GAP, ENOUGH_GAMES, MOST_SECONDS, MOST_JUMP_MS = 0.10, 50, 30, 200


def forecasts(game, rules, seed):
    """The lookahead's chances by tick and seat, up to the end, and each seat's share of the win.

    The first is an even split, as a review shows it, which no sharpness changes.
    """
    match, found, tick, asked = Match.start(rules, seed), [], -1, 0
    while match.decision is not None:
        if game.lookahead.tick(rules, match.state) > tick:
            tick = game.lookahead.tick(rules, match.state)
            found.append(game.lookahead.chances(rules, match.state))
        match.choose(bot_choice("normal", game, match, seed, asked))
        asked += 1
    winners = match.state.winners
    found[0] = [1 / rules.players] * rules.players
    return found, [(seat in winners) / max(len(winners), 1) for seat in range(rules.players)]


def games_of(name, seeds):
    game = GAMES[name]
    tables = [game.rules(base_content(name), players, {})[0] for players in game.players]
    return ((seed, *forecasts(game, tables[seed % len(tables)], seed)) for seed in seeds)


def fit(name, flags):
    """The likeliest for each number of seats."""
    games = list(games_of(name, range(flags.seed - (flags.games or 400), flags.seed)))
    for players in GAMES[name].players:
        own = [(np.log(np.maximum(ticks, 1e-9)), won) for _, ticks, won in games if len(won) == players]
        merits = np.concatenate([ticks for ticks, _ in own])
        wins = np.concatenate([np.tile(won, (len(ticks), 1)) for ticks, won in own])

        def surprise(power, merits=merits, wins=wins):
            return -(wins * (power * merits - np.log(np.exp(power * merits).sum(1, keepdims=True)))).sum()

        print(f"{players}: {min(np.arange(0.3, 3, 0.05), key=surprise):.2f},")
    return True


def chances(name, flags):
    rows = [
        (chance, share, 1 / len(won), seed)
        for seed, ticks, won in games_of(name, range(flags.seed, flags.seed + (flags.games or 500)))
        for tick in ticks
        for chance, share in zip(calibrated(GAMES[name], tick), won, strict=True)
    ]
    said, won, even, seed = np.array(rows).T
    tenths, worst = np.minimum((said * 10).astype(int), 9), 0.0
    for tenth in range(10):
        inside = tenths == tenth
        games = len(set(seed[inside]))
        if games >= ENOUGH_GAMES:
            worst = max(worst, abs(said[inside].mean() - won[inside].mean()))
            print(
                f"{said[inside].mean():6.1%} said, {won[inside].mean():6.1%} won: {inside.sum()} cases, {games} games"
            )
    ours, split = np.mean((said - won) ** 2), np.mean((even - won) ** 2)
    print(f"{name}: worst gap {worst:.1%}; Brier score {ours:.3f}, against {split:.3f} for the even split")
    return worst <= MOST_GAP and ours < split


def review_time(name, flags):
    seconds, plays = [], []
    for seed in range(flags.seed, flags.seed + (flags.games or 5)):
        start = time.process_time()
        journal = played(name, seed)
        middle = time.process_time()
        *_, found = review(Replay(journal), [0])
        seconds.append(time.process_time() - middle)
        plays.append(middle - start)
        costs = [round(each.cost * 100) for each in found.mistakes]
        lucky = sum(each.is_lucky for each in found.turns)
        print(
            f"{len(journal.steps)} steps: {seconds[-1]:.1f} s; costs {costs}; {lucky} of {len(found.turns)} turns lucky"
        )
    median = statistics.median(seconds)
    ratio = median / statistics.median(plays)
    print(f"{name}: median {median:.1f} s ({ratio:.0f} times playing the game), worst {max(seconds):.1f} s")
    return median < MOST_SECONDS


def jump(name, flags):
    from qtgame.play.app import application
    from qtgame.play.desk import Desk
    from qtgame.play.window import MainWindow

    seats = ("human",) + ("easy",) * (max(GAMES[name].players) - 1)
    games = (played(name, seed, seats=seats) for seed in range(flags.seed, flags.seed + (flags.games or 3)))
    journal = max(games, key=lambda each: len(each.steps))
    app, window = application(), MainWindow()
    window.resize(1440, 900)
    window.show()

    def until(done):
        start = time.perf_counter()
        while not done():
            app.processEvents()
            time.sleep(0.0005)
        window.repaint()
        return (time.perf_counter() - start) * 1000

    with tempfile.TemporaryDirectory() as folder:
        write_save(journal, path := Path(folder, "long.qtsave"))
        window.begin(path)
        until(lambda: window.host.match)
    window.host.worker.ask(Desk.replay, 0, 0)
    opening = until(lambda: window.host.replay and window.host.replay.shown)
    replay, times = window.host.replay, []
    for position in random.Random(0).sample(range(1, replay.reel.length), 60):
        replay.seek(position)
        times.append(until(lambda position=position: replay.shown.position == position))
    bare = statistics.median(until(lambda: True) for _ in range(20))
    window.close()
    median = statistics.median(times)
    print(f"{name}, {replay.reel.length} steps: opens in {opening:.0f} ms")
    print(f"A jump: median {median:.0f} ms ({median / bare:.1f} bare repaints), worst {max(times):.0f} ms")
    return max(times) < MOST_JUMP_MS


def main():
    checks = {"chances": chances, "fit": fit, "time": review_time, "jump": jump}
    parser = flags_parser()
    parser.add_argument("check", choices=list(checks))
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=700_000, help="of the first game")
    flags = parser.parse_args()
    with scratch_home():
        return int(not checks[flags.check](flags.game, flags))


if __name__ == "__main__":
    sys.exit(main())
