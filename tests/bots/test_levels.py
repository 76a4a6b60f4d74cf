"""What holds for the bots of every game. The full win rates are measured with `qtgame simulate`."""

import json
import re
from dataclasses import replace

import pytest

from qtgame.bots.levels import bot_choice, hint
from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.engine.match import Match
from qtgame.games.packs import Content
from qtgame.games.registry import GAMES
from qtgame.playtest.batch import Batch
from tests.playtest.outcomes import play_games, report


@pytest.fixture(params=GAMES.values(), ids=GAMES, scope="module")
def game(request):
    return request.param


@pytest.fixture(scope="module")
def packs(game):
    with Database(None) as database:
        return choose_packs(database, game, ())


def rules_of(game, packs):
    return game.rules(Content(packs), game.players[0], {})[0]


def choices(game, packs, level, seed):
    match, made = Match.start(rules_of(game, packs), seed), []
    while match.decision is not None and len(made) < (60 if level.startswith("hard") else 400):
        made.append(match.choose(bot_choice(level, game, match, seed, len(made))))
    return made


@pytest.mark.parametrize(
    ("strong", "weak"),
    [pytest.param("normal", "random", marks=pytest.mark.whole), ("easy", "random"), ("normal", "easy")],
)
def test_each_level_beats_those_under_it(game, packs, strong, weak):
    batch = Batch(game.id, packs, {}, (strong,) + (weak,) * (game.players[0] - 1), 1)
    wins = report(batch, play_games(batch, range(10 if weak == "random" else 30)))["wins"]
    assert wins[0] > 1.5 * max(wins[1:])


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard:16"])
def test_a_bot_plays_the_same_whatever_the_cards_are_called(game, packs, level):
    names = {card.id: f"card-{number}" for number, card in enumerate(reversed(packs[0].all_cards()))}

    def rename(card):
        abilities = re.sub(r'"who": "(.*?)"', lambda found: f'"who": "{names[found[1]]}"', json.dumps(card.abilities))
        return replace(card, id=names[card.id], name={}, abilities=json.loads(abilities))

    def rename_mission(mission):
        marked = [replace(each, element=names[each.element]) for each in mission.marked]
        return replace(rename(mission), marked=marked, laid=[names[element] for element in mission.laid])

    renamed = replace(
        packs[0],
        cards=list(map(rename, packs[0].cards)),
        missions=list(map(rename_mission, packs[0].missions)),
        villages=[replace(rename(each), roads=[names[road] for road in each.roads]) for each in packs[0].villages],
        rooms=list(map(rename, packs[0].rooms)),
        fixtures=list(map(rename, packs[0].fixtures)),
    )
    expected = [(verb, tuple(names.get(arg, arg) for arg in args)) for verb, args in choices(game, packs, level, 3)]
    assert choices(game, [renamed], level, 3) == expected


@pytest.mark.parametrize("trials", [0, 6])
def test_a_hint_is_always_a_whole_legal_move(game, packs, trials):
    rules = rules_of(game, packs)
    match = Match.start(rules, 5)
    for number in range(60 if trials else 200):
        for option in hint(game, rules, match.view(match.decision.seat), 5, number, trials):
            match.choose(option)
        if match.decision is None:
            break
        assert not match.decision.follows
