"""The games under test: all of the registry with their base packs, and the test-only game."""

from functools import cache

from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from tests.conformance.checks import check_first_options_end, check_random_game
from tests.engine.brawl import BRAWL, PACK
from tests.games.proving import base_content

ALL = {**GAMES, BRAWL.id: BRAWL}
SUBJECTS = [(game.id, players) for game in ALL.values() for players in game.players]


@cache
def prepare(name, players, options=()):
    """The game, its rules, and the ids of its cards."""
    game = ALL[name]
    content = Content([PACK]) if game is BRAWL else base_content(name)
    return game, game.rules(content, players, dict(options))[0], frozenset(content.cards)


def check_seed(task):
    """One game of the full run, which takes the player counts in turn."""
    name, options, seed = task
    counts = ALL[name].players
    game, rules, cards = prepare(name, counts[seed % len(counts)], options)
    check_first_options_end(rules, seed)
    return check_random_game(game, rules, cards, seed)
