"""How Wuxia plays between normal bots: `python -m tests.benchmarks.wuxia --games 1000`."""

import multiprocessing
import os
from collections import Counter
from statistics import mean, quantiles

from qtgame.bots.levels import NORMAL, bot_choice
from qtgame.engine.match import Match
from qtgame.engine.messages import DONE
from tests.benchmarks.harness import flags_parser
from tests.conformance.subjects import prepare

_CONTESTS = ("ask.bid", "ask.raise", "ask.oppose", "ask.oppose_again")


def passer(decision):
    """Never bids, and never sends an army."""
    return DONE if decision.prompt.key in _CONTESTS else None


def spoiler(decision):
    """Never bids, but opposes as a normal bot does."""
    return DONE if decision.prompt.key in _CONTESTS[:2] else None


def trainer(decision):
    """Passes, and trains to the top level whenever it has a disciple."""
    trains = [option for option in decision.options if option.verb == "train"]
    return trains[-1] if trains else DONE if decision.prompt.key == "ask.graduate" else passer(decision)


HABITS = {"passer": passer, "spoiler": spoiler, "trainer": trainer}


def play(task):
    """A count of what happened in one game. With a habit, one seat follows it wherever it has a say."""
    players, seed, habit, options = task
    game, rules, _ = prepare("wuxia", players, options)
    match, odd = Match.start(rules, seed, listening=True), seed % players
    seen, number = Counter(), 0
    while (decision := match.decision) is not None:
        own = HABITS[habit](decision) if habit and decision.seat == odd else None
        option = match.choose(own or bot_choice(NORMAL, game, match, seed, number))
        number += 1
        seen["asked"] += decision.seat == odd and len(decision.options) > 1
        seen[f"chose.{option.verb}"] += 1
        seen.update(event.key for event in match.take_events())
    state = match.state
    seen[f"ending.{state.ending}"] += 1
    for seat in state.winners:
        seen[f"place.{(seat - state.first) % players}"] += 1 / len(state.winners)
        seen["odd wins"] += (seat == odd) / len(state.winners)
    return seen


def describe(players, games):
    seen = sum(games, Counter())
    count = len(games)
    asked = [each["asked"] for each in games]
    deciles = quantiles(asked, n=10)
    endings = {key[7:]: f"{value / count:.1%}" for key, value in seen.most_common() if key.startswith("ending.")}
    return [
        f"{players} seats, {count} games, {seen['round'] / count:.1f} rounds, {seen['activate'] / count:.1f} Missions",
        f"opposed {seen['battle'] / seen['activate']:.1%}; owners win {seen['success'] / seen['battle']:.1%}",
        "wins by place: " + ", ".join(f"{seen[f'place.{place}'] / count:.1%}" for place in range(players)),
        "a game: " + ", ".join(f"{verb} {seen[f'chose.{verb}'] / count:.2f}" for verb in ("train", "dao", "quan")),
        "a battle: " + ", ".join(f"{key} {seen[key] / seen['battle']:.2f}" for key in _IN_BATTLE),
        f"endings: {endings}",
        f"decisions for one seat: mean {mean(asked):.0f}; 8 in 10 games from {deciles[0]:.0f} to {deciles[-1]:.0f}",
    ]


_IN_BATTLE = ("send", "vanguard", "knockout", "leap", "strike", "throw", "guard", "flag", "rout")


def main():
    parser = flags_parser()
    parser.add_argument("--games", type=int, default=1000, help="at each number of seats")
    parser.add_argument("--habit-games", type=int, default=200, help="for each bot with a fixed habit")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--option", metavar="KEY=VALUE", action="append", default=[])
    args = parser.parse_args()
    options = tuple(option.partition("=")[::2] for option in args.option)
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:

        def run(players, count, habit):
            return pool.map(play, [(players, args.seed + game, habit, options) for game in range(count)], 5)

        for players in args.players:
            print(*describe(players, run(players, args.games, "")), sep="\n  ", flush=True)
            for habit in HABITS if args.habit_games else ():
                wins = mean(each["odd wins"] for each in run(players, args.habit_games, habit))
                print(f"  the {habit} wins {wins:.1%} of {args.habit_games}", flush=True)


if __name__ == "__main__":
    main()
