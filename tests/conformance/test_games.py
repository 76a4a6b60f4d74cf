"""A sample of the conformance run. `python -m tests.conformance` is the whole."""

import pytest

from tests.conformance.checks import check_first_options_end, check_random_game
from tests.conformance.subjects import SUBJECTS, prepare
from tests.sampling import only

# A budget of decisions, not of games, so that a short game gets more seeds.
DECISIONS = 1000
# Random players take a hundred rounds to win these.
SHORTENED = {"munchkin": (("rounds", 4),), "quest": (("rounds", 4),)}
FEWER = {"quest": 450}  # its bot, which is asked twice at each decision, is the slowest
# Each game's fewest and most seats are always checked.
ENDS = {end(each for each in SUBJECTS if each[0] == name) for name, _ in SUBJECTS for end in (min, max)}
SAMPLE = only(ENDS, SUBJECTS)


@pytest.mark.parametrize(("name", "players"), SAMPLE)
def test_random_games_conform(name, players):
    seed, checked = 0, 0
    while checked < FEWER.get(name, DECISIONS):
        checked += check_random_game(*prepare(name, players, SHORTENED.get(name, ())), seed)
        seed += 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_wuxia_conforms_with_its_options_on(players):
    assert check_random_game(*prepare("wuxia", players, (("open_bidding", True), ("short", True))), players)


def test_quest_conforms_with_its_options_on():
    assert check_random_game(*prepare("quest", 3, (("rounds", 3), ("short", True), ("one_level", True))), 3)


@pytest.mark.parametrize(("name", "players"), SAMPLE)
def test_always_taking_the_first_option_ends_the_game(name, players):
    _, rules, _ = prepare(name, players)
    for seed in range(3):
        check_first_options_end(rules, seed)
