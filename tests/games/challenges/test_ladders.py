"""What holds for every game's challenges. The file named after a game has their solutions."""

from importlib import import_module

import pytest

from qtgame.games.registry import GAMES
from qtgame.games.scenarios.checks import GRADES
from qtgame.system.icon_set import icon_names
from tests.games.challenges.solving import challenges, following, idly, played
from tests.games.proving import base_pack

ALL = [(game, name) for game in GAMES for name in challenges(game)]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_at_least_five_and_every_grade(game):
    grades = [each.grade for each in challenges(game).values()]
    assert len(grades) >= 5 and set(grades) == set(GRADES)


@pytest.mark.parametrize(("game", "name"), ALL)
def test_its_solution_wins_and_doing_nothing_loses(game, name):
    solution = import_module(f"tests.games.challenges.{game}").SOLUTIONS[name]
    assert played(game, name, following(solution))
    assert not played(game, name, idly)


@pytest.mark.parametrize(("game", "name"), [each for each in ALL if challenges(each[0])[each[1]].grade > 1])
def test_past_the_first_grade_the_obvious_moves_lose(game, name):
    assert not played(game, name, "normal")


@pytest.mark.parametrize("game", GAMES)
def test_challenges_and_tutorials_have_a_seed_an_icon_and_both_languages(game):
    for each in base_pack(game).scenarios:
        if each.grade or each.tutorial:
            assert each.seed is not None and each.icon in icon_names()
            for texts in (each.name, each.introduction, *(part.message for part in (*each.events, *each.tutorial))):
                assert texts["en"] != texts["ru"]
