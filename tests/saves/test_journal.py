import pytest

from qtgame.engine.errors import IllegalChoice
from qtgame.engine.messages import DONE, Option
from qtgame.saves.journal import Journal
from tests.content.tiny import TINY, play_on, played, set_up, story, with_figures
from tests.engine.fights import follow


def opening():
    return Journal.begin(set_up(first=0))


def take(journal, verb):
    journal.choose(next(option for option in journal.match.decision.options if option.verb == verb))


def test_card_and_its_place_are_taken_back_together_with_their_cost():
    journal = opening()
    assert journal.undo_point() is None
    take(journal, "play")
    assert journal.undo_point() == 0
    take(journal, "place")
    take(journal, "play")
    take(journal, "place")
    assert journal.undo_point() == 2
    journal.rewind(2)
    journal.rewind(journal.undo_point())
    assert story(journal) == story(opening())


def test_undo_stops_at_a_rivals_choice():
    journal = opening()
    follow(journal, DONE, DONE)
    assert (journal.match.decision.seat, journal.undo_point()) == (1, None)
    journal.choose(DONE)
    assert journal.undo_point() == 2
    journal.rewind(2)
    assert journal.undo_point() is None


def test_undo_stops_at_a_draw():
    journal = opening()
    follow(journal, DONE, DONE, DONE, DONE, Option("draw", ("common",)))
    assert (journal.match.decision.seat, journal.undo_point()) == (0, None)


@pytest.mark.parametrize("evasion", [0, 3])
def test_a_strike_is_taken_back_only_if_no_die_was_rolled(evasion):
    journal = Journal.begin(set_up(pack=with_figures(TINY, evasion=evasion), fatigue_round=8))
    seen = set()
    while journal.match.decision is not None:
        step = play_on(journal, 1).steps[-1]
        if step.option.verb == "strike" and journal.match.decision and journal.match.decision.seat == step.seat:
            rolled = any("roll" in event.args for event in step.events)
            assert (journal.undo_point() is None) == rolled
            seen.add(rolled)
    assert bool(evasion) in seen
    assert journal.undo_point() is None


def test_undo_steps_over_a_choice_that_the_app_made():
    journal = opening()
    take(journal, "play")
    take(journal, "place")
    journal.choose(DONE, unasked=True)
    assert journal.undo_point() == 0


@pytest.mark.parametrize("kept", [0, 1, 17, 59])
def test_going_back_and_choosing_the_same_gives_the_same_game(kept):
    journal = played(60)
    journal.rewind(kept)
    assert story(journal) == story(played(kept))
    assert story(play_on(journal, 60 - kept)) == story(played(60))


def test_copy_keeps_a_history_of_its_own():
    journal = played(20)
    twin = play_on(journal.copy(), 10)
    twin.rewind(5)
    assert story(play_on(journal, 10)) == story(played(30))
    assert story(twin) == story(played(5))


def test_illegal_choice_is_not_recorded():
    journal = played(5)
    with pytest.raises(IllegalChoice):
        journal.choose(Option("cheat"))
    assert story(journal) == story(played(5))


def test_series_run_from_set_up_to_the_final_position_with_a_point_a_turn():
    journal = play_on(played(0))
    turns = sum(event.key == "turn" for event in journal.events())
    final = journal.setup.rules.measure(journal.match.state)
    series = journal.series()
    assert [line[0] for line in series["health"]] == [25, 25]
    assert {key: [line[-1] for line in lines] for key, lines in series.items()} == final
    assert {len(line) for lines in series.values() for line in lines} == {turns + 1}
