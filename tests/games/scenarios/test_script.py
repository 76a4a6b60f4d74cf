"""Events, goals and round limits, which work alike in every game."""

from dataclasses import replace

import pytest

from qtgame.bots.levels import BOTS, HUMAN
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Goal, Piece, Role
from qtgame.games.registry import GAMES
from qtgame.games.scenarios.checks import SEAT_KINDS, scenario_faults
from qtgame.games.scenarios.wording import word_goal, word_goals
from qtgame.saves.document import read_save, write_save
from qtgame.system.language import load_language
from tests.games.proving import base_content
from tests.games.scenarios.stage import Stage, at_least, at_most, event, faults_of, holds, story, term

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_events_happen_at_their_moments_once_or_every_time(game):
    events = [
        event("start", "say"),
        event("round", "say"),
        event("round", "say", once=False),
        event("turn", "say", seat=1, once=False),
        event(term("one_round", round=2), "say", once=False),
        event("round", "say", only_if=[term("from_round", round=2)]),
        event("start", "say", only_if=[term("from_round", round=2)]),
    ]
    stage = Stage(game, events=events, rounds=3).wait()
    assert stage.told("scripted", "index") == [0, 1, 2, 3, 2, 4, 5, 3, 2, 3]


def test_an_event_that_hangs_on_a_die_waits_for_a_lucky_roll():
    stage = Stage("duel", events=[event("turn", "say", only_if=[term("roll", least=6)])], rounds=30).wait()
    assert (stage.told("scripted", "index"), stage.told("lucky", "roll")) == ([0], [6])
    assert all(roll < 6 for roll in stage.told("unlucky", "roll"))


@each_game
@pytest.mark.parametrize(("outlast", "winners"), [(True, (1,)), (False, (0, 2))])
def test_the_last_round_is_played_to_its_end_and_then_the_hero_wins_or_loses(game, outlast, winners):
    seats = [{}] * min(3, max(GAMES[game].players))
    stage = Stage(game, seats=seats, figures={"round": 4}, rounds=5, outlast=outlast, hero=1).wait()
    assert (stage.state.ending, stage.state.round, stage.told("round", "round")) == ("last_round", 5, [4, 5])
    assert stage.state.winners == tuple(seat for seat in winners if seat < len(seats))


@each_game
@pytest.mark.parametrize(("wins", "ending", "winners"), [(True, "goal", (1,)), (False, "defeat", (0,))])
def test_a_goal_ends_the_game_as_soon_as_it_holds(game, wins, ending, winners):
    state = Stage(game, goals=[Goal(wins, [term("from_round", round=2)])], hero=1).wait().state
    assert (state.ending, state.winners, state.round) == (ending, winners, 2)


@each_game
def test_a_goal_that_holds_as_a_turn_ends_is_not_overtaken_by_the_next_ones_events(game):
    goal, events = Goal(True, [term("from_round", round=2)]), [event("round", "say", once=False)]
    stage = Stage(game, goals=[goal], events=events).wait()
    assert (stage.state.ending, stage.told("scripted", "index")) == ("goal", [0])


def test_the_opening_events_happen_before_any_goal_is_judged():
    arrival = event("turn", term("summon", card="woolly-recruit", column=1, row=1))
    assert not holds("duel", at_most("units", 0), events=[arrival])
    assert holds("duel", at_most("units", 0))


def test_a_goal_needs_all_of_its_conditions_and_the_first_goal_listed_decides():
    rich, poor = at_least("babos", 0), at_least("babos", 99)
    goals = [Goal(True, [rich, poor]), Goal(False, [rich]), Goal(True, [rich])]
    assert Stage("duel", goals=goals).state.ending == "defeat"


def test_the_round_after_the_last_never_counts_for_a_goal():
    stage = Stage("duel", goals=[Goal(True, [term("from_round", round=3)])], rounds=2).wait()
    assert stage.state.ending == "last_round"


def test_a_condition_asks_about_the_hero_any_rival_or_all_of_them():
    seats = [{"level": 2}, {"level": 5}, {"level": 3}]
    whom = ("you", "a_rival", "every_rival")
    assert [holds("munchkin", at_least("level", 4, who), seats=seats) for who in whom] == [False, True, False]
    assert [holds("munchkin", at_most("level", 4, who), seats=seats, hero=1) for who in whom] == [False, True, True]


@each_game
def test_a_save_goes_on_as_the_game_would_and_no_event_happens_twice(game, tmp_path):
    stage = Stage(game, events=[event("turn", "say"), event(term("one_round", round=3), "say")], rounds=3)
    write_save(stage.wait(lambda: stage.state.round == 2).journal, tmp_path / "mid.qtsave")
    played_on = stage.wait().journal
    stage.journal = read_save(tmp_path / "mid.qtsave")
    assert stage.journal.setup.scenario == played_on.setup.scenario
    assert stage.wait().told("scripted", "index") == [0, 1]
    assert stage.state == played_on.match.state


def test_a_move_can_be_undone_and_an_event_stays_spent():
    stage = Stage("duel", Piece("hand", "woolly-recruit", 0), events=[event("turn", term("gain", amount=5))], rounds=2)
    before = stage.state.copy()
    stage.choose("play", "woolly-recruit")
    stage.choose("place", "a1")
    stage.journal.rewind(stage.journal.undo_point())
    assert stage.state == before
    assert stage.wait().told("scripted", "index") == [0]


def test_a_move_that_leads_to_an_event_cannot_be_undone():
    stage = Stage("duel", events=[event("turn", "say", seat=1)])
    stage.wait(lambda: stage.told("scripted", "index"))
    assert stage.journal.steps[-1].revealed


def test_goals_are_worded_from_what_is_judged():
    scenario = story(goals=[Goal(True, [term("lacks", who="a_rival", card="woolly-recruit")])], rounds=4)
    won, lost, _ = word_goals(GAMES["duel"], scenario, base_content("duel"), ENGLISH)
    name = base_content("duel").names["woolly-recruit"]["en"]
    assert (won, lost) == (f"You win if a rival has no {name} on the board.", "You lose when round 4 ends.")


@pytest.mark.parametrize(
    ("condition", "english", "russian"),
    [
        (at_most("units", 0, "a_rival"), "a rival has no units", "у соперника нет бойцов"),
        (at_most("babos", 0), "you have no Babos$", "у вас нет Babos$"),
        (at_most("units", 1), "you have at most 1 unit", "у вас не больше 1 бойца"),
    ],
)
def test_at_most_none_is_worded_as_none(condition, english, russian):
    for code, words in (("en", english), ("ru", russian)):
        line = word_goal(GAMES["duel"], Goal(True, [condition]), base_content("duel"), load_language(code))
        assert line.endswith(f" {words}.")


def test_a_scenario_that_adds_only_ways_to_lose_says_how_it_is_won():
    assert word_goals(GAMES["duel"], story(rounds=4), base_content("duel"), ENGLISH)[-1].startswith("Win as")


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"seats": [{}]}, "seats", "can't seat 1"),
        ({"hero": 2}, "hero", "player 3, who has no seat"),
        ({"starter": -2}, "starter", "has no seat"),
        ({"options": {"luck": 1}}, "options", "Unknown option"),
        ({"figures": {"round": 0}}, "round", "from 1 to 199"),
        ({"figures": {"round": 5}, "rounds": 4}, "rounds", "from 5 to 199"),
        ({"seats": [{}, {"health": 26}]}, "health1", "from 1 to 25"),
        ({"goals": [Goal(True, [])]}, "goal0", "1 to 8 clauses"),
        ({"goals": [Goal(True, [term("roll", least=4)])]}, "goal0", "can't be “roll”"),
        ({"events": [event("start", "say", seat=2)]}, "event0", "has no seat"),
        ({"events": [event("start", term("fetch", card="moon"))]}, "event0", "not in the packs"),
    ],
)
def test_a_fault_is_found_in_its_field_and_stops_play(fields, field, cause):
    assert cause in faults_of("duel", **fields)[field]
    with pytest.raises(BadSetup, match=f"Scenario “story”: .*{cause}"):
        Stage("duel", **fields)


def test_a_seat_is_for_a_person_or_one_of_the_bots():
    assert set(SEAT_KINDS) == {HUMAN, *BOTS}
    scenario = replace(story(), seats=[Role("human"), Role("robot")])
    assert [fault.field for fault in scenario_faults(GAMES["duel"], scenario, base_content("duel"))] == ["seats"]
