import pytest

from qtgame.engine.errors import IllegalChoice
from qtgame.engine.frames import clockwise
from qtgame.engine.match import CHOICE_STEPS, STEP_LIMIT, Match
from qtgame.engine.messages import DONE, ONLOOKER, Option
from qtgame.engine.records import encode
from tests.engine.fights import RULES, asked, fight, follow, play, target, told


@pytest.mark.parametrize("choice", [play("cancel"), "done", ["done", ()], None, 0, (), ("play", [{}])])
def test_illegal_choice_is_named_and_changes_nothing(choice):
    match = fight(["curse", "cancel"], [], [])
    before = encode(match.state), match.decision
    with pytest.raises(IllegalChoice) as refusal:
        match.choose(choice)
    assert repr(choice) in str(refusal.value)
    assert (encode(match.state), match.decision) == before
    assert told(match) == []


def test_equal_tuple_is_taken_as_the_listed_option():
    assert type(fight(["curse"], [], []).choose(("play", ("curse",)))) is Option


def test_concession_in_the_middle_of_a_reaction_ends_the_game():
    match = fight(["curse"], [], [])
    match.choose(play("curse"))
    match.concede(1)
    assert (match.decision, match.state.winners, match.state.ending) == (None, (), "concession")
    assert told(match) == ["play", "concede", "point", "end"]
    with pytest.raises(IllegalChoice, match="game is over"):
        match.choose(DONE)
    with pytest.raises(IllegalChoice, match="game is over"):
        match.concede(0)


def test_endless_effect_is_undone_and_play_goes_on():
    match = fight(["loop"], [], [], deck=["jinx"])
    follow(match, play("loop"), DONE, DONE)
    assert [(event.key, event.args["card"]) for event in match.take_events()] == [("play", "loop"), ("endless", "loop")]
    assert (match.state.monster, match.state.deck, match.state.discards) == (3, ["jinx"], ["loop"])
    assert asked(match) == (1, "ask.interfere", None)


def test_endless_effect_that_asks_questions_stops_too():
    match = fight(["nag"], [], [])
    follow(match, play("nag"), DONE, DONE)
    for _ in range(STEP_LIMIT // CHOICE_STEPS):
        if match.decision.prompt.key == "target":
            match.choose(target(2))
    assert asked(match) == (1, "ask.interfere", None)
    assert told(match)[-1] == "endless"
    assert match.state.levels == [3, 3, 1]  # choices made stand


def test_a_roll_marks_the_choice_as_revealing_and_the_next_choice_clears_it():
    match = fight(["gamble"], [], [])
    follow(match, play("gamble"), DONE)
    assert not match.play.revealed
    match.choose(DONE)
    assert match.play.revealed
    match.choose(DONE)
    assert not match.play.revealed


def test_drawn_card_is_told_only_to_its_seat():
    match = Match.start(RULES, 3, listening=True)
    draws = [event for event in match.take_events() if event.key == "draw" and event.args["seat"] == 1]
    heard = {seat: [event.args for event in draws if event.reaches(seat)] for seat in (ONLOOKER, 0, 1, 2)}
    assert heard.pop(1) == [{"seat": 1, "card": match.state.hands[1][-1]}]
    assert list(heard.values()) == [[{"seat": 1}]] * 3


def test_first_event_is_the_charts_starting_point_and_a_silent_match_has_none():
    assert told(Match.start(RULES, 3, listening=True))[0] == "point"
    assert told(Match.start(RULES, 3)) == []


def test_clockwise_wraps_round():
    assert clockwise(2, 4) == (2, 3, 0, 1)
