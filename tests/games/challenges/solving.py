"""Plays the challenges that come with a game."""

from functools import cache
from itertools import count

from qtgame.bots.levels import HUMAN, bot_choice
from qtgame.engine.match import Match
from qtgame.engine.messages import Option
from qtgame.games.registry import find_game
from qtgame.saves.setup import Request
from tests.games.proving import base_pack


def challenges(game):
    return {each.id: each for each in base_pack(game).scenarios if each.grade}


@cache
def setup_of(game, name):
    return Request(find_game(game), (), scenario=name).settle([base_pack(game)])


def played(game, name, policy, seed=None):
    """Whether the hero wins. `policy` is a bot's level, or a function of the match and the decision's number."""
    setup = setup_of(game, name)
    seed = setup.seed if seed is None else seed
    match, numbers = Match.start(setup.rules, seed), count()
    while (decision := match.decision) is not None:
        kind, number = setup.seats[decision.seat].kind, next(numbers)
        level = policy if kind == HUMAN else kind
        match.choose(level(match, number) if callable(level) else bot_choice(level, setup.game, match, seed, number))
    return setup.scenario.hero in match.state.winners


def idly(match, number):
    return match.decision.options[0]


def following(solution):
    """Options such as "play wall; place a1; done". Chances to step in that it doesn't take are let go by."""
    left = [
        Option(verb, tuple(int(arg) if arg.lstrip("-").isdecimal() else arg for arg in args))
        for verb, *args in map(str.split, solution.split(";"))
    ]

    def choose(match, number):
        decision = match.decision
        if left and left[0] in decision.options:
            return left.pop(0)
        assert not left or len(decision.options) == 1 or decision.chance, f"{left[0]} is not among {decision.options}"
        return decision.options[0]

    return choose
