"""How Dungeon Delve plays, by hand: `python -m tests.benchmarks.quest --games 500`.

The seats' bots move round by one place in each game. Seat 0 also counts what a person there would be asked, with the
default stops, if they chose as its bot does.
"""

import multiprocessing
import time
from collections import Counter
from functools import cache, partial
from statistics import mean, quantiles

from qtgame.bots.levels import bot_choice
from qtgame.engine.match import Match
from qtgame.games.registry import GAMES
from qtgame.play.stops import Stops
from tests.benchmarks.harness import flags_parser
from tests.games.proving import base_content

QUEST = GAMES["quest"]
ENOUGH_ROOMS = 12
EVENTS = {
    "fights": "fight",
    "lost fights": "defeat",
    "gangs fought": "gang_fight",
    "deaths": "death",
    "Boss fights": "boss",
    "lost Boss fights": "lost_boss",
    "help given": "helps",
    "trades": "accept",
    "searches": "search",
    "deals": "any_deal",
    "purchases": "purchase",
    "powers": "power",
}


@cache
def rules_for(players):
    return QUEST.rules(base_content("quest"), players, {})[0]


def is_asked(stops, decision):
    """A compound move counts once, and a question with one answer only if there is something to see."""
    stops.arrive(decision, [0])
    if decision.seat != 0:
        return False
    return not stops.passes(decision, [0]) if decision.chance else len(decision.options) > 1 or decision.notice


def play(bots, seed):
    rules, started = rules_for(len(bots)), time.process_time()
    seats = [bots[(seat + seed) % len(bots)] for seat in range(len(bots))]
    match, stops, counts, boss, roles = Match.start(rules, seed, True), Stops(), Counter(), False, set()
    while (decision := match.decision) is not None:
        asked = is_asked(stops, decision)
        counts["asked"] += asked and not decision.follows
        counts["asked off turn"] += asked and not decision.follows and match.state.active != 0
        option = match.choose(bot_choice(seats[decision.seat], QUEST, match, seed, counts["decisions"]))
        counts["decisions"] += 1
        events = match.take_events()
        stops.chose(decision, option, asked, events, [0])
        for event in events:
            counts[event.key] += 1
            boss = event.key == "boss" or (boss and event.key != "fight")
            counts["lost_boss"] += boss and event.key == "defeat"
            if event.key == "throw":
                counts["gang_fight"] += len(match.state.fight.foes) > 1
            if event.key == "lay" and rules.designs[event.args["card"]].kind in ("race", "class"):
                roles.add((event.args["card"], event.args["seat"]))
    end = match.state
    counts["any_deal"] = counts["deal"] + counts["free_deal"]
    return {
        "counts": counts,
        "rounds": end.round,
        "ending": end.ending,
        "bots": [(seat + seed) % len(bots) for seat in end.winners],
        "places": [(seat - end.first) % len(bots) for seat in end.winners],
        "roles": [(role, seat in end.winners) for role, seat in roles],
        "seconds": time.process_time() - started,
    }


def shares(games, key, count):
    wins = Counter(each for game in games for each in game[key])
    return [f"{wins[index] / len(games):.1%}" for index in range(count)]


def report(bots, games):
    rounds, rooms = [game["rounds"] for game in games], [game["counts"]["explore"] for game in games]
    print(f"endings: {dict(Counter(game['ending'] for game in games))}")
    print(f"with a winner: {mean(bool(game['places']) for game in games):.1%}")
    print("wins by bot:", ", ".join(map(" ".join, zip(bots, shares(games, "bots", len(bots)), strict=True))))
    print("wins by place in turn order:", ", ".join(shares(games, "places", len(bots))))
    tenths = " ".join(f"{each:.0f}" for each in quantiles(rounds, n=10, method="inclusive"))
    print(f"rounds: mean {mean(rounds):.1f}, from {min(rounds)} to {max(rounds)}, deciles {tenths}")
    enough = mean(count >= ENOUGH_ROOMS for count in rooms)
    print(f"rooms explored: mean {mean(rooms):.1f}, least {min(rooms)}, {ENOUGH_ROOMS} or more in {enough:.1%}")
    for name, key in EVENTS.items():
        each = [game["counts"][key] for game in games]
        print(f"{name}: in {mean(map(bool, each)):.0%} of games, {mean(each):.1f} a game")
    held = Counter(role for game in games for role, _ in game["roles"])
    won = Counter(role for game in games for role, wins in game["roles"] if wins)
    print("wins of those who laid out:", ", ".join(f"{role} {won[role] / held[role]:.0%}" for role in sorted(held)))
    asked, off_turn = (mean(game["counts"][key] for game in games) for key in ("asked", "asked off turn"))
    print(f"a person in seat 0 is asked {asked:.0f} times a game, {off_turn:.0f} of them in rivals' turns")
    print(f"processor time: {mean(game['seconds'] for game in games):.2f} s a game")


def main():
    parser = flags_parser()
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest follow it")
    parser.add_argument("--seats", default="normal,normal,normal,normal")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    bots, seeds = args.seats.split(","), range(args.seed, args.seed + args.games)
    if args.jobs == 1:
        games = [play(bots, seed) for seed in seeds]
    else:
        with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
            games = pool.map(partial(play, bots), seeds)
    report(bots, games)


if __name__ == "__main__":
    main()
