"""The frame stack, on an interrupt inside an interrupt."""

import json

import pytest

from qtgame.engine.match import Match
from qtgame.engine.messages import DONE
from qtgame.engine.records import decode, encode
from qtgame.engine.words import ENGLISH
from qtgame.games.packs import Content
from tests.engine.brawl import BRAWL, PACK
from tests.engine.fights import RULES, asked, fight, follow, play, target, told

HANDS = (["cancel"], ["curse"], ["cancel"])
STORY = [
    ((0, "ask.interfere", None), DONE),
    ((1, "ask.interfere", None), play("curse")),
    ((2, "ask.react", "curse"), DONE),
    ((0, "ask.react", "curse"), play("cancel")),
    ((1, "ask.react", "cancel"), DONE),
    ((2, "ask.react", "cancel"), play("cancel")),
    ((0, "ask.react", "cancel"), DONE),
    ((1, "ask.react", "cancel"), DONE),
    ((1, "target", "curse"), target(0)),
    ((2, "ask.interfere", None), DONE),
    ((0, "ask.interfere", None), DONE),
    ((1, "ask.interfere", None), DONE),
]
CHOICES = [option for _, option in STORY]


def test_curse_stands_when_its_cancel_is_cancelled():
    match = fight(*HANDS)
    for question, option in STORY:
        assert asked(match) == question
        match.choose(option)
    assert [key for key in told(match) if key != "ability"] == [*["play"] * 3, "cancel", "cursed", "lost", "point"]
    assert match.state.levels == [2, 3, 3]
    assert match.state.discards == ["cancel", "cancel", "curse"]


def through_json(match):
    return Match(RULES, decode(json.loads(json.dumps(encode(match.state)))), listening=True)


@pytest.mark.parametrize("clone", [Match.copy, through_json])
@pytest.mark.parametrize("made", range(len(STORY)))
def test_a_clone_made_at_any_decision_continues_identically(clone, made):
    match = fight(*HANDS)
    follow(match, *CHOICES[:made])
    match.take_events()
    twin = clone(match)
    for option in CHOICES[made:]:
        assert twin.decision == match.decision
        before = encode(match.state)
        twin.choose(option)
        assert encode(match.state) == before
        match.choose(option)
        assert encode(twin.state) == encode(match.state)
        assert twin.take_events() == match.take_events()


def test_cancelled_curse_is_discarded_and_nobody_else_is_asked_about_it():
    match = fight(*HANDS)
    follow(match, DONE, play("curse"), play("cancel"), DONE, DONE)
    assert asked(match) == (2, "ask.interfere", None)
    assert match.state.discards == ["cancel", "curse"]
    follow(match, DONE, DONE, DONE)
    assert match.state.levels == [4, 3, 3]


def test_seats_not_yet_asked_may_still_answer_a_card_whose_cancel_failed():
    match = fight(["cancel"], ["curse", "cancel"], ["cancel"])
    follow(match, DONE, play("curse"), play("cancel"), DONE, play("cancel"), DONE, DONE)
    assert asked(match) == (0, "ask.react", "curse")


def test_effect_goes_on_after_cancelling_a_frame_beneath_it():
    match = fight(["potion"], ["riposte"], [], deck=["jinx"])
    follow(match, play("potion"), play("riposte"), DONE, DONE)
    assert asked(match) == (1, "target", "riposte")
    assert match.state.effect.card == "riposte"
    match.choose(target(2))
    assert (match.state.monster, match.state.levels, match.state.hands[1]) == (3, [3, 3, 2], ["jinx"])
    assert match.state.effect is None


@pytest.mark.parametrize(("cancels", "monster"), [(80, 1), (81, 3)])
def test_long_war_of_cancels_is_not_mistaken_for_an_endless_effect(cancels, monster):
    match = fight(["potion", *["cancel"] * 30], ["cancel"] * 30, ["cancel"] * 30)
    follow(match, play("potion"), *[play("cancel")] * cancels)
    while match.state.table:
        match.choose(DONE)
    assert "endless" not in told(match)
    assert match.state.monster == monster


def test_reaction_is_worded_from_its_tree():
    text = BRAWL.rules_text(Content([PACK]).cards["riposte"], Content([PACK]), ENGLISH)
    assert text == "In answer to a card: cancel it, then a chosen player loses 1 level, then draw 1 card."
