"""The full run, by hand: `python -m tests.conformance --games 2000 --jobs 2`. It stops at the first fault."""

import argparse
import multiprocessing
import os
import sys
import time

from tests.conformance.subjects import ALL, check_seed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.conformance", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="of each game, shared among its player counts")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0, help="the first game's; use it to repeat a fault or to resume")
    parser.add_argument("--game", choices=list(ALL), action="append", help="repeatable; by default, all")
    parser.add_argument("--option", metavar="KEY=VALUE", action="append", default=[], help="of the games chosen")
    args = parser.parse_args()
    options = tuple(option.partition("=")[::2] for option in args.option)
    if args.games < 1 or args.jobs < 1:
        parser.error("--games and --jobs must be at least 1")
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
        for name in args.game or ALL:
            started = reported = time.monotonic()
            decisions = 0
            tasks = [(name, options, seed) for seed in range(args.seed, args.seed + args.games)]
            for done, count in enumerate(pool.imap(check_seed, tasks), 1):
                decisions += count
                now = time.monotonic()
                if now - reported > 10:
                    reported, left = now, (now - started) / done * (args.games - done)
                    print(f"{name}: {done} of {args.games} games, {left / 60:.0f} min left", file=sys.stderr)
            print(f"{name}: {args.games} games and {decisions} decisions conform ({now - started:.0f} s).", flush=True)


if __name__ == "__main__":
    main()
