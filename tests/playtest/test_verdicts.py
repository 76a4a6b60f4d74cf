"""The lab is right about cards whose worth is known. `tests/benchmarks/playtest.py` does this at full size."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from qtgame.engine.core import DRAWN, USED
from qtgame.engine.messages import Event
from qtgame.games.packs import Content
from qtgame.playtest.batch import Outcome
from qtgame.playtest.notes import read_notes
from qtgame.playtest.stats import holm, quantiles, wilson
from qtgame.playtest.tally import Tally
from qtgame.playtest.verdicts import card_table
from tests.content.tiny import TINY, unit
from tests.playtest.planted import CHAMPION, EVEN, PLAIN, PLANTED, batch, cards, playtest


@pytest.fixture(scope="module")
def planted():
    return playtest(batch(), 200)


def test_planted_cards_are_found(planted):
    found = cards(planted)
    assert (planted["cards"][0]["id"], found["champion"]["verdict"]) == ("champion", "too_strong")
    assert 0.2 < found["champion"]["low"] < found["champion"]["effect"] < found["champion"]["high"]
    assert {name for name, line in found.items() if line["never_used"]} == {"statue", "legend"}
    assert (found["statue"]["used"], found["legend"]["seen"]) == (0, 0)
    assert found["statue"]["seen"] > 150


def test_twins_are_not_told_apart(planted):
    one, other = cards(planted)["castor"], cards(planted)["pollux"]
    assert one["low"] < other["high"] and other["low"] < one["high"]


def test_a_few_games_prove_nothing():
    report = playtest(batch(), 12)
    assert {(line["verdict"], line["never_used"]) for line in report["cards"]} == {("not_enough_games", False)}


NAMES = "abcdef"
RACE = Content([replace(TINY, cards=[unit(name, 2) for name in NAMES])])


def race(dice, games, boost):
    """Two seats draw from one deck, and the one that is going to win draws more. Only `a` can matter."""
    tally = Tally()
    for number in range(games):
        deck, events, winner = dice.sample(NAMES * 2, 12), [], dice.randrange(2)
        for seat in (0, 1, winner, winner, winner):
            events.append(Event(DRAWN, {"seat": seat, "card": deck.pop(), "rest": deck.copy(), "pile": ""}))
        holders = [each.args["seat"] for each in events if each.args["card"] == "a"]
        if holders and dice.random() < abs(boost):
            winner = holders[0] if boost > 0 else 1 - holders[0]
        events += [Event(USED, {"card": each.args["card"]}) for each in events]
        notes = read_notes(events, SimpleNamespace(players=2, referee=None))
        tally.add(Outcome(0, 0, (winner,), [], 1, 1, "end", number, notes), 2)
    return card_table(tally, RACE, 2, set())


def test_identical_cards_are_flagged_no_more_often_than_chance_allows_though_winners_draw_more():
    dice = random.Random(1)
    tables = [race(dice, 60, 0) for _ in range(150)]
    lines = [line for table in tables for line in table]
    assert sum(any(line["verdict"].startswith("too") for line in table) for table in tables) <= 0.05 * len(tables)
    assert 0.93 < sum(line["low"] <= 0 <= line["high"] for line in lines) / len(lines) < 0.99


def test_a_weak_card_is_ranked_last_and_with_enough_games_the_others_are_fair():
    table = race(random.Random(2), 2500, -0.2)
    assert (table[-1]["id"], table[-1]["verdict"]) == ("a", "too_weak")
    assert {line["verdict"] for line in table[:-1]} == {"fair"}


def test_a_version_compared_with_itself_has_not_changed():
    comparison = playtest(batch(EVEN), 25, against=batch(EVEN, seed=9))["comparison"]
    lines = comparison["measures"] + comparison["cards"]
    assert (comparison["games"], comparison["other_winner"], len(comparison["cards"])) == (25, 0, len(PLAIN))
    assert {(line["change"], line["low"], line["high"], line["changed"]) for line in lines} == {(0, 0, 0, False)}


def test_a_comparison_finds_the_card_that_was_mended():
    mended = replace(
        PLANTED, cards=[unit("champion", 2, cost=99) if each is CHAMPION else each for each in PLANTED.cards]
    )
    report = playtest(batch(mended), 60, against=batch())
    first = report["comparison"]["cards"][0]
    assert (first["id"], first["changed"]) == ("champion", True)
    assert first["low"] < first["change"] < first["high"] < 0
    rounds = report["comparison"]["measures"][-1]
    assert (rounds["measure"], rounds["changed"]) == ("mean_rounds", True)
    assert rounds["change"] == pytest.approx(
        report["mean_rounds"] - report["comparison"]["other"]["mean_rounds"], abs=0.02
    )


def test_formulas():
    assert holm({"a": 0.01, "b": 0.02, "c": 0.06}) == {"a", "b"}
    assert holm({"a": 0.02, "b": 0.02, "c": 0.02}) == set()
    assert wilson(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert quantiles({1: 1, 5: 8, 9: 1}, [0.1, 0.5, 0.95]) == [1, 5, 9]
