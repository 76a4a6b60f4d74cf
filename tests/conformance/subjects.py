"""The games under test: all of the registry with their base packs, and the test-only game."""

from functools import cache

from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from tests.conformance.checks import check_first_options_end, check_random_game
from tests.engine.brawl import BRAWL, PACK

ALL = {**GAMES, BRAWL.id: BRAWL}
SUBJECTS = [(game.id, players) for game in ALL.values() for players in game.players]


@cache
def prepare(name, players, options=()):
    """The game, its rules, and the ids of its cards."""
    game = ALL[name]
    if game is BRAWL:
        content = Content([PACK])
    else:
        with Database(None) as database:
            content = Content(choose_packs(database, game, ()))
    return game, game.rules(content, players, dict(options))[0], frozenset(content.cards)


def check_seed(task):
    """One game of the full run, which takes the player counts in turn."""
    name, options, seed = task
    counts = ALL[name].players
    game, rules, cards = prepare(name, counts[seed % len(counts)], options)
    check_first_options_end(rules, seed)
    return check_random_game(game, rules, cards, seed)
