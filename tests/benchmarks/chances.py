"""Fits the weights by which `hard` weighs a position: `python -m tests.benchmarks.chances GAME --games N`.

It prints the `_WEIGHTS` of the game's `lookahead.py`. Run it after a change to the signs, or a large one to the cards.

Normal bots play, with a slip now and then so that the fit also sees positions which they would avoid. The model is a
softmax over the seats. Its targets are TD(λ) returns, which are much less noisy than who won.
"""

import numpy as np

from qtgame.bots.levels import bot_choice
from qtgame.engine.dice import Dice
from qtgame.engine.match import Match
from qtgame.games.registry import GAMES
from tests.benchmarks.harness import flags_parser
from tests.games.proving import base_content

EASY_ONE_IN, RANDOM_ONE_IN, MOST_ROUNDS = 12, 100, 60
TRACE, RIDGE = 0.75, 3.0


def play(game, rules, seed):
    """The options taken, by their places."""
    match, dice, taken = Match.start(rules, seed), Dice.seeded(seed, "slips"), []
    while (decision := match.decision) is not None and match.state.round < MOST_ROUNDS:
        level = "random" if not dice.below(RANDOM_ONE_IN) else "normal" if dice.below(EASY_ONE_IN) else "easy"
        taken.append(decision.options.index(match.choose(bot_choice(level, game, match, seed, len(taken)))))
    return taken


def read(game, rules, seed, taken):
    """The signs' names, their values by tick and seat, and each seat's share of the win."""
    lookahead, match, ticks = game.lookahead, Match.start(rules, seed), []
    tick = lookahead.tick(rules, match.state)
    for place in taken:
        match.take(match.decision.options[place])
        if match.decision is not None and lookahead.tick(rules, match.state) > tick:
            tick = lookahead.tick(rules, match.state)
            ticks.append(lookahead.signs(rules, match.state))
    winners = match.state.winners
    if not winners or not ticks:
        return None
    values = np.array([[list(signs.values()) for signs in seats] for seats in ticks], dtype=np.float32)
    return list(ticks[0][0]), values, np.array([(seat in winners) / len(winners) for seat in range(rules.players)])


def softmax(merits):
    odds = np.exp(merits - merits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def returns(chances, result):
    targets = np.tile(result, (len(chances), 1))
    for tick in range(len(chances) - 2, -1, -1):
        targets[tick] = (1 - TRACE) * chances[tick + 1] + TRACE * targets[tick + 1]
    return targets


def fit(games):
    """By Newton's method: on the results alone at first, then on the returns."""
    scale = np.concatenate([values.reshape(-1, values.shape[2]) for _, values, _ in games]).std(0) + 1e-6
    weights = np.zeros(len(scale))
    for step in range(14):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for _, values, result in games:
            signs = values / scale
            chances = softmax(signs @ weights)
            slope += np.einsum("ts,tsf->f", (returns(chances, result) if step > 4 else result) - chances, signs)
            centred = (signs - np.einsum("ts,tsf->tf", chances, signs)[:, None]) * np.sqrt(chances)[..., None]
            curve += centred.reshape(-1, len(weights)).T @ centred.reshape(-1, len(weights))
        weights += np.linalg.solve(curve, slope)
    return dict(zip(games[0][0], weights / scale, strict=True))


def main():
    parser = flags_parser()
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, nargs="+", help="seat counts, taken in turn")
    flags = parser.parse_args()
    game = GAMES[flags.game]
    content = base_content(game.id)
    tables = [game.rules(content, players, {})[0] for players in flags.players or [game.usual_players]]
    seats = [(tables[seed % len(tables)], seed) for seed in range(flags.games)]
    games = [found for rules, seed in seats if (found := read(game, rules, seed, play(game, rules, seed)))]
    print("\n".join(f'    "{name}": {weight:.3g},' for name, weight in fit(games).items()))


if __name__ == "__main__":
    main()
