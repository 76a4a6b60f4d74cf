"""A test for each condition that is this game's own."""

import pytest

from tests.games.quest.table import always, term


def holds(quest, condition):
    before = quest.strength()
    quest.put(quest.design("race", always(term("stronger", 1), only_if=[condition])))
    return quest.strength() > before


@pytest.mark.rule("Q26")
def test_d10_is_a_die_of_ten_faces(quest):
    quest.set_levels(5)
    charm = quest.design("trick", {"when": "own_turn", "if": ["d10"], "do": [term("gain_gold", gold=10)]}, copies=0)
    for _ in range(50):
        quest.cast(charm)
        quest.players[0].done = ()  # or the limit on plays in a turn would stop it
    lucky, unlucky = quest.told("lucky", "roll"), quest.told("unlucky", "roll")
    assert (set(lucky), set(unlucky), quest.gold[0]) == ({1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}, 300 + 10 * len(lucky))


@pytest.mark.rule("Q14")
@pytest.mark.parametrize(
    ("keyword", "equipped", "held"), [("icy", True, True), ("icy", False, False), ("loud", True, False)]
)
def test_wields_asks_for_an_equipped_item(quest, keyword, equipped, held):
    quest.wear(1, keyword=keyword, equipped=equipped)
    assert holds(quest, term("wields", keyword="icy")) == held


def test_faces_asks_for_a_monster_of_that_size_in_ones_fight(quest):
    assert not holds(quest, term("faces", size="large"))
    quest.fight(5, size="large")
    assert [holds(quest, term("faces", size=size)) for size in ("large", "medium")] == [True, False]


def test_health_at_least_includes_its_bound(quest):
    quest.set_health(3)
    assert [holds(quest, term("health_at_least", n=n)) for n in (3, 4)] == [True, False]


def test_health_at_most_includes_its_bound(quest):
    quest.set_health(3)
    assert [holds(quest, term("health_at_most", n=n)) for n in (3, 2)] == [True, False]
