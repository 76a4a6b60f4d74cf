"""Each check can fail: the test game is broken in one way at a time, and the suite must name that fault."""

from dataclasses import replace
from itertools import count

import pytest

from qtgame.engine.core import Play
from qtgame.engine.errors import IllegalChoice
from qtgame.engine.match import Match
from qtgame.engine.messages import Message
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Line
from tests.conformance import checks
from tests.conformance.checks import Nonconformance, check_first_options_end, check_random_game
from tests.conformance.subjects import prepare
from tests.engine.brawl import BRAWL, BrawlRules, BrawlState, Discard, Interfere, React, Settle

BREAKS = []
CALLS = count()


def breaks(owner, method, fault):
    """The function stands in for the method, and is handed the sound one first."""

    def note(broken):
        BREAKS.append(pytest.param(owner, method, broken, fault, id=broken.__name__))

    return note


@breaks(React, "ask", "nobody has an option")
def no_way_to_pass(ask, self, play):
    decision = ask(self, play)
    return decision and decision._replace(options=decision.options[1:])


@breaks(React, "ask", "listed twice")
def doubled_options(ask, self, play):
    decision = ask(self, play)
    return decision and decision._replace(options=decision.options * 2)


@breaks(React, "ask", "ask.other has no wording")
def unworded_prompt(ask, self, play):
    decision = ask(self, play)
    return decision and decision._replace(prompt=Message("ask.other", {}))


@breaks(React, "ask", "who is asked gives a secret away|changed its view")
def asks_only_those_who_can_react(ask, self, play):
    decision = ask(self, play)
    return decision if decision and len(decision.options) > 1 else None


@breaks(React, "ask", "changed its decision")
def prompt_shows_the_deck(ask, self, play):
    decision = ask(self, play)
    return decision and decision._replace(prompt=Message("ask.react", {"card": play.state.deck[-1:]}))


@breaks(Discard, "run", "appeared or vanished")
def discard_vanishes(run, self, play):
    play.state.table.pop()


@breaks(BrawlState, "copy", "playing on a copy changed the original")
def copy_shares_hands(copy, self):
    return replace(copy(self), hands=self.hands)


@breaks(BrawlState, "copy", "a copy differs")
def copy_forgets_a_field(copy, self):
    return replace(copy(self), monster=0)


@breaks(Settle, "run", "continues differently")
def state_kept_outside_the_state(run, self, play):
    play.state.monster = next(CALLS) % 2 * 9
    run(self, play)


@breaks(checks, "decode", "a JSON round trip differs")
def field_is_not_saved(decode, data):
    return decode({name: value for name, value in data.items() if name != "monster"})


@breaks(Settle, "run", "when nobody listens")
def listening_rolls_a_die(run, self, play):
    if play.listening:
        play.state.dice.d6()
    run(self, play)


@breaks(Match, "choose", "an illegal choice changed the match")
def pays_before_checking(choose, self, option):
    try:
        return choose(self, option)
    except IllegalChoice:
        self.state.monster += 1
        raise


@breaks(Match, "choose", "an illegal choice was accepted")
def takes_anything(choose, self, option):
    return choose(self, option if option in self.decision.options else self.decision.options[0])


@breaks(BrawlRules, "view", "changed its view")
def view_shows_the_top_card(view, self, state, seat):
    return replace(view(self, state, seat), phase=state.deck[-1])


@breaks(BrawlRules, "sample", "a sample has other cards")
def sample_loses_a_card(sample, self, view, dice):
    state = sample(self, view, dice)
    state.deck.pop()
    return state


@breaks(Play, "confide", "tells seat .* of a card that it can't know")
def draws_are_told_to_all(confide, self, seat, key, secret, /, **args):
    self.tell(key, **args, **secret)


@breaks(Play, "finish", "the event boast changes when saved")
def event_holds_a_tuple(finish, self, winners, ending):
    self.tell("boast", winners=winners)
    finish(self, winners, ending)


def peeking(*names):
    """A view that smuggles these fields of the true state out, where comparing views can't see them."""

    def broken(view, self, state, seat):
        sight = view(self, state, seat)
        object.__setattr__(sight, "kept", {name: getattr(state.copy(), name) for name in names})
        return sight

    return broken


def assert_found(fault, game=BRAWL):
    _, rules, cards = prepare("brawl", 3)
    with pytest.raises(Nonconformance, match=fault):
        for seed in range(3):
            check_random_game(game, rules, cards, seed)


def swap(monkeypatch, owner, method, broken):
    sound = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *args, **named: broken(sound, *args, **named))


@pytest.mark.parametrize(("owner", "method", "broken", "fault"), BREAKS)
def test_broken_rules_are_found(monkeypatch, owner, method, broken, fault):
    swap(monkeypatch, owner, method, broken)
    assert_found(fault)


@pytest.mark.parametrize(
    ("kept", "fault"),
    [
        (["dice"], "knows the coming rolls"),
        (["hands", "deck"], "sampling never reshuffles"),
    ],
)
def test_sample_that_peeks_is_found(monkeypatch, kept, fault):
    swap(monkeypatch, BrawlRules, "view", peeking(*kept))
    swap(monkeypatch, BrawlRules, "sample", lambda sample, *args: replace(sample(*args), **args[1].kept))
    assert_found(fault)


def test_sample_that_shuffles_the_deck_but_knows_the_hands_is_found(monkeypatch):
    def shuffling_the_deck(sample, self, view, dice):
        state = replace(sample(self, view, dice), **view.kept)
        dice.shuffle(state.deck)
        return state

    swap(monkeypatch, BrawlRules, "view", peeking("hands", "deck"))
    swap(monkeypatch, BrawlRules, "sample", shuffling_the_deck)
    assert_found("always knows a rival's secrets")


def test_bot_that_peeks_is_found(monkeypatch):
    def judge(rules, view, decision, beginner):
        return [float(i == len(view.kept["deck"][-1]) % 2) for i in range(len(decision.options))]

    swap(monkeypatch, BrawlRules, "view", peeking("deck"))
    assert_found("changed its bot's choice", replace(BRAWL, judge=judge))


def test_missing_wording_is_found():
    prompts = {key: line for key, line in BRAWL.lines.items() if not key.startswith("ending.")}
    assert_found(r"ending\.\w+ has no wording", replace(BRAWL, lines=prompts))
    assert_found("play needs 'cost'", replace(BRAWL, lines=BRAWL.lines | {"play": Line(Phrase("{cost}"))}))
    assert_found("the phase fight has no wording", replace(BRAWL, phases={}))
    assert_found("charts are not as declared", replace(BRAWL, series=()))


def test_first_option_that_goes_nowhere_is_found(monkeypatch):
    monkeypatch.setattr(Interfere, "answer", lambda self, play, option: play.push(self))
    with pytest.raises(Nonconformance, match="never ends"):
        check_first_options_end(prepare("brawl", 3)[1], 0, most=1000)
