import pytest

from qtgame.bots.levels import BOTS, Bot
from qtgame.playtest.batch import Batch, Outcome
from tests.content.tiny import set_up
from tests.playtest.outcomes import report
from tests.playtest.planted import playtest


def simulate(seats, games, jobs=1, seed=1, **options):
    result = playtest(Batch.of(set_up(seed, seats, **options)), games, jobs=jobs)
    assert result["failures"] == []
    return result


def test_same_seed_gives_the_same_report_whatever_the_jobs():
    alone = simulate(("easy", "random"), 11, fatigue_round=1)
    assert alone["games"] == 11
    assert simulate(("easy", "random"), 11, jobs=2, fatigue_round=1) == alone
    assert simulate(("easy", "random"), 11, seed=2, fatigue_round=1)["decisions"] != alone["decisions"]


@pytest.fixture
def asked(monkeypatch):
    """Adds the bots `idle`, which only passes, and `rusher`. Returns the decisions put to either."""
    decisions = []

    def idle(game, rules, view, decision, dice):
        decisions.append(("idle", decision))
        return decision.options[0]

    def rusher(game, rules, view, decision, dice):
        decisions.append(("rusher", decision))
        if decision.prompt.key == "ask.to":
            return (min if view.seat else max)(decision.options, key=lambda option: option.args[0][1])
        return decision.options[1]

    monkeypatch.setitem(BOTS, "idle", Bot(BOTS["random"].label, idle))
    monkeypatch.setitem(BOTS, "rusher", Bot(BOTS["random"].label, rusher))
    return decisions


@pytest.mark.parametrize(("seats", "wins"), [(("rusher", "idle"), [3, 0]), (("idle", "rusher"), [0, 3])])
def test_wins_follow_the_order_of_the_seats_as_they_rotate(asked, seats, wins):
    result = simulate(seats, 3, first=0, fatigue_round=40)
    assert (result["wins"], result["endings"]) == (wins, {"health": 3})
    assert result["wins_by_turn_order"] == ([2, 1] if seats[0] == "rusher" else [1, 2])
    assert {decision.seat for bot, decision in asked if bot == "idle"} == {0, 1}


def test_decisions_count_only_real_choices(asked):
    result = simulate(("rusher", "idle"), 2)
    assert all(len(decision.options) > 1 for _, decision in asked)
    assert result["decisions"] == len(asked)


def test_report_sums_three_seats_shared_wins_and_games_that_nobody_won():
    outcomes = [
        Outcome(shift=0, first=1, winners=(0,), sides=["a", "b", "b"], rounds=3, decisions=10, ending="level"),
        Outcome(shift=1, first=2, winners=(1, 2), sides=["a", "b", "a"], rounds=4, decisions=20, ending="level"),
        Outcome(shift=2, first=0, winners=(), sides=["b", "b", "a"], rounds=6, decisions=30, ending="time"),
    ]
    result = report(Batch("any", [], {}, ("normal", "easy", "random"), 5), outcomes)
    assert result == {
        "game": "any",
        "games": 3,
        "seed": 5,
        "seats": ["normal", "easy", "random"],
        "wins": [2, 0, 1],
        "wins_by_turn_order": [1, 0, 2],
        "factions": {"a": {"played": 4, "wins": 2}, "b": {"played": 5, "wins": 1}},
        "no_winner": 1,
        "mean_rounds": 4.33,
        "decisions": 60,
        "seconds": 0,
        "endings": {"level": 2, "time": 1},
        "packs": [],
        "scenario": None,
        "failed": 0,
        "failures": [],
        "lengths": [{"rounds": rounds, "games": 1, "example": 1} for rounds in (3, 4, 6)],
        "ending_examples": {"level": 1, "time": 1},
        "series": {},
        "cards": [],
    }
