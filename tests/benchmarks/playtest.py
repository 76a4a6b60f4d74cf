"""The lab at full size: `python -m tests.benchmarks.playtest [CHECK...] [--scale 0.1]`.

The checks are speed, memory, chance, luck and planted; all by default. The exit code is 1 if a target is missed.
"""

import json
import math
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil

from qtgame.games.registry import GAMES
from qtgame.playtest.batch import Batch, play_game
from qtgame.playtest.processes import cores
from qtgame.playtest.stats import RISK, holm, p_value, wilson
from qtgame.playtest.tally import Tally
from tests.benchmarks.harness import flags_parser, scratch_home
from tests.games.proving import base_pack
from tests.playtest.planted import EVEN, batch, cards, playtest

MOST_SECONDS, LEAST_SPEED_UP, MOST_GROWTH = 60, 1.7, 1.1
_ITEM, _TRICK = {"slot": "none", "size": "small"}, {"kind": "trick"}
_COMMON, _STRIKE = {"rarity": "common"}, {"kind": "strike"}
_EVERYWHERE = "xxxxx/xxxxx/xxoxx/xxxxx/xxxxx"
# An overpowered card and a useless one: what the card to copy is like, and the copy's figures. Neither has abilities.
PLANTS = {
    "duel": ((_COMMON, {"attack": 9, "health": 9, "cost": 1, "move": 4}), (_COMMON, {"cost": 99})),
    "munchkin": ((_ITEM, {"bonus": 40}), (_TRICK, {})),
    "quest": ((_ITEM, {"bonus": 40}), (_TRICK, {})),
    "wuxia": ((_STRIKE, {"power": 9, "cost": 0, "dan": 0, "pattern": _EVERYWHERE}), (_STRIKE, {"cost": 15, "dan": 7})),
}
PLANTED_GAMES = {"duel": 1000, "munchkin": 1000, "quest": 600, "wuxia": 1000}


def simulate(games, jobs, *flags):
    """The command as a user runs it: its report, its seconds from start to end, and its processes' peak megabytes."""
    line = ["-m", "qtgame", "simulate", "duel", "--seed", "1", "--json", "--games", games, "--jobs", jobs, *flags]
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        process = psutil.Popen([sys.executable, *map(str, line)], stdout=out)
        while True:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
                process.wait(0.2)
                break
            except (psutil.TimeoutExpired, psutil.NoSuchProcess):
                continue
        seconds = time.perf_counter() - started
        out.seek(0)
        return json.load(out) | {"seconds": 0}, seconds, peak / 2**20


def speed(scale):
    games = round(1000 * scale)
    simulate(1, 1)  # makes the database
    (alone, one, _), (shared, two, _) = simulate(games, 1), simulate(games, 2)
    print(f"{games} duels: {one:.1f} s with one job, {two:.1f} s with two, {one / two:.2f}x. Same: {alone == shared}")
    with ThreadPoolExecutor() as pool:  # two cores that share their hardware are not twice one
        apart = max(seconds for _, seconds, _ in pool.map(simulate, [games // 2] * 2, [1, 1]))
    print(f"Two separate commands of half the games each, the most that this machine allows: {one / apart:.2f}x")
    return alone == shared and two < MOST_SECONDS * scale and one / two >= LEAST_SPEED_UP


def memory(scale):
    sizes = [round(games * scale) for games in (1000, 10_000)]
    small, large = (simulate(games, 2, "--seats", "random,random")[2] for games in sizes)
    print(f"Peak memory of all processes: {small:.0f} MB for {sizes[0]} duels, {large:.0f} MB for {sizes[1]}")
    return large < small * MOST_GROWTH


def chance(scale):
    """Batches of duels whose five cards are the same but for their names."""
    count = round(200 * scale)
    tables = [playtest(batch(EVEN, seed=seed), 100, jobs=cores())["cards"] for seed in range(count)]
    lines = [line for table in tables for line in table]
    flagged = sum(any(line["verdict"].startswith("too") for line in table) for table in tables)
    covered = sum(line["low"] <= 0 <= line["high"] for line in lines)
    print(f"Identical cards: a flag in {flagged} of {count} batches; {covered / len(lines):.1%} of intervals hold 0")
    return wilson(flagged, count)[0] <= RISK and wilson(covered, len(lines))[1] >= 1 - RISK


def luck(scale):
    """Each card must come as often as the rules say that it should, or its effect would be biased."""
    sound = True
    for name, game in GAMES.items():
        games, tally = Batch(name, [base_pack(name)], {}, ("normal",) * game.usual_players, 1), Tally()
        rules = games.rules()
        for number in range(round(300 * scale)):
            tally.add(play_game(games, rules, number, noting=True), game.usual_players)
        errors = {card: math.sqrt(sums.bb) for card, sums in tally.cards.items() if tally.drawn[card] >= 20}
        odd = holm({card: p_value(tally.cards[card].b, error) for card, error in errors.items()})
        print(f"{name}: of {len(errors)} cards, these came more or less often than their chances: {sorted(odd)}")
        sound = sound and not odd
    return sound


def plant(pack, card, like, figures):
    model = next(each for each in pack.cards if like.items() <= (each.figures | {"kind": each.kind}).items())
    return replace(model, id=card, copies=2, abilities=[], figures=model.figures | figures)


def planted(scale):
    found = True
    for name, (strong, useless) in PLANTS.items():
        pack = base_pack(name)
        added = [plant(pack, "overpowered", *strong), plant(pack, "useless", *useless)]
        added += [plant(pack, twin, strong[0], {}) for twin in ("twin-a", "twin-b")]
        seats = ("normal",) * min(GAMES[name].players)
        games = Batch(name, [replace(pack, cards=[*pack.cards, *added])], {}, seats, 1)
        report = playtest(games, round(PLANTED_GAMES[name] * scale), jobs=cores())
        lines, ranks = cards(report), [line["id"] for line in report["cards"]]
        print(f"{name}: {report['games']} games, {report['failed']} failed")
        for card in (each.id for each in added):
            line = lines[card]
            print(
                f"  {card}: {ranks.index(card) + 1} of {len(ranks)}, {line['effect']} ({line['low']} to {line['high']})"
                f", {line['verdict']}, used in {line['used']} of {line['seen']}"
            )
        found = found and (ranks[0], lines["overpowered"]["verdict"]) == ("overpowered", "too_strong")
        found = found and (lines["useless"]["never_used"] or lines["useless"]["verdict"] == "too_weak")
    return found


def main():
    checks = {each.__name__: each for each in (speed, memory, chance, luck, planted)}
    parser = flags_parser()
    parser.add_argument("checks", nargs="*")
    parser.add_argument("--scale", type=float, default=1, help="of the number of games")
    args = parser.parse_args()
    if unknown := set(args.checks) - set(checks):
        parser.error(f"no such check: {', '.join(unknown)}")
    with scratch_home():
        missed = [name for name in args.checks or checks if not checks[name](args.scale)]
    print(f"Missed: {', '.join(missed)}" if missed else "All targets are met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
