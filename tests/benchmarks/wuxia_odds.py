"""Fits the weights by which Wuxia's bots foresee a battle: `python -m tests.benchmarks.wuxia_odds --games 200`.

Copy the weights into `qtgame/games/wuxia/bot/prospects.py` after a change to the cards or to the bots' tactics.
"""

import multiprocessing
import os
from collections import defaultdict
from statistics import mean

import numpy as np

from qtgame.bots.levels import NORMAL, bot_choice
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.games.wuxia.bot.prospects import odds_terms
from tests.benchmarks.harness import flags_parser
from tests.conformance.subjects import prepare

# Some of these are answered by lot. Otherwise a battle that the bots think is lost is never fought, and never learnt.
_EXPLORED = ("ask.vanguard", "ask.oppose")
_LOT_ONE_IN = 3


def battles(task):
    """Each battle of one game: its Mission, its terms as it began, and whether the owner won."""
    players, seed = task
    game, rules, _ = prepare("wuxia", players)
    match, dice = Match.start(rules, seed, listening=True), Dice.seeded(seed, "odds")
    fought, number = [], 0
    while (decision := match.decision) is not None:
        by_lot = decision.prompt.key in _EXPLORED and dice.below(_LOT_ONE_IN) == 0
        match.choose(dice.pick(list(decision.options)) if by_lot else bot_choice(NORMAL, game, match, seed, number))
        number += 1
        for event in match.take_events():
            if event.key == "battle":
                scene = match.state.scene
                owner, *rivals = [match.state.players[seat] for seat in scene.seats]
                early = len(scene.armies[scene.seats[0]].cells)
                begun = scene.mission, odds_terms(rules.missions[scene.mission], owner, owner.chi, early, rivals)
            elif event.key in ("success", "failure"):
                fought.append((*begun, event.key == "success"))
    return fought


def fit(terms, won):
    """Logistic regression by Newton's method. A weak pull towards 0 keeps a rare term finite."""
    weights, pull = np.zeros(terms.shape[1]), np.eye(terms.shape[1])
    for _ in range(20):
        chance = 1 / (1 + np.exp(-terms @ weights))
        curvature = (terms.T * (chance * (1 - chance))) @ terms + pull
        weights += np.linalg.solve(curvature, terms.T @ (won - chance) - pull @ weights)
    return weights


def main():
    parser = flags_parser()
    parser.add_argument("--games", type=int, default=200, help="at each number of seats")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    args = parser.parse_args()
    tasks = [(players, args.seed + game) for players in (2, 3, 4) for game in range(args.games)]
    with multiprocessing.get_context("spawn").Pool(args.jobs) as pool:
        missions, terms, won = zip(*[battle for game in pool.map(battles, tasks, 5) for battle in game], strict=True)
    terms, won = np.array(terms, float), np.array(won, float)
    weights = fit(terms, won)
    chances = 1 / (1 + np.exp(-terms @ weights))
    by_mission = defaultdict(list)
    for mission, result, chance in zip(missions, won, chances, strict=True):
        by_mission[mission].append((result, chance))
    for mission, results in sorted(by_mission.items()):
        wins, foreseen = map(mean, zip(*results, strict=True))
        print(f"{mission:24} {len(results):5} battles, owners win {wins:4.0%}, foreseen {foreseen:4.0%}")
    print(f"{len(won)} battles, {np.mean((chances > 0.5) == won):.1%} called rightly")
    print("_WEIGHTS: Final =", [round(float(weight), 2) for weight in weights])


if __name__ == "__main__":
    main()
