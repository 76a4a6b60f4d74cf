"""Whatever the vocabularies let a designer write can be worded and played."""

import random

import pytest

from qtgame.engine.match import Match
from qtgame.engine.words import ENGLISH
from qtgame.games.quest.game import QUEST
from tests.conformance.invariants import INVARIANTS
from tests.games.inventor import Inventor
from tests.games.quest.table import setup_for

MOST_CHOICES = 20_000
KEEN_ON = {"explore": 4, "walk": 2, "boss": 20, "play": 4, "search": 3, "deal": 4}
CHORES = dict.fromkeys(("barter", "arrange", "drop", "leave"), 0.1)  # always on offer, they would crowd the cards out


@pytest.mark.parametrize("seed", range(10))
def test_random_abilities_are_worded_as_whole_sentences(seed):
    content = setup_for(Inventor(QUEST, seed).whole_set(), 2).content
    for each in [each for each in content.cards.values() if each.abilities]:
        text = QUEST.rules_text(each, content, ENGLISH)
        assert not text[0].islower()
        assert text.count(".") == len(each.abilities)
        assert not set(text) & set("{}_|")


def play_at_random(seed, rounds):
    chance = random.Random(seed)
    rules = setup_for(Inventor(QUEST, seed).whole_set(), 2 + seed % 3, rounds=rounds).rules
    match = Match.start(rules, seed, listening=True)
    for player in match.state.players:
        player.level = chance.choice([1, 5, 9, 9])
    cards = sorted(rules.census(match.state))
    for _ in range(MOST_CHOICES):
        if match.decision is None:
            break
        assert QUEST.line(match.decision.prompt.key)
        options = match.decision.options
        match.choose(chance.choices(options, [(KEEN_ON | CHORES).get(option.verb, 1) for option in options])[0])
        assert sorted(rules.census(match.state)) == cards
        assert [fault for invariant in INVARIANTS["quest"] for fault in invariant(rules, match.state)] == []
    return match


@pytest.mark.parametrize("seed", range(20))
def test_a_game_of_random_cards_and_rooms_ends_sound_with_every_card_accounted_for(seed):
    match = play_at_random(seed, rounds=6)
    assert match.state.ending in ("boss", "monsters", "rounds")
    assert any(event.key == "ability" for event in match.take_events())
