"""Whatever the vocabularies let a designer write can be worded and played."""

import random

import pytest

from qtgame.engine.match import Match
from qtgame.engine.words import ENGLISH
from qtgame.games.munchkin.game import MUNCHKIN
from tests.games.inventor import Inventor
from tests.games.munchkin.table import setup_for

MOST_CHOICES = 20_000


@pytest.mark.parametrize("seed", range(10))
def test_random_abilities_are_worded_as_whole_sentences(seed):
    content = setup_for(Inventor(MUNCHKIN, seed).whole_set(), 2).content
    for each in content.cards.values():
        text = MUNCHKIN.rules_text(each, content, ENGLISH)
        assert not text[0].islower()
        assert text.count(".") == len(each.abilities)
        assert not set(text) & set("{}_|")


@pytest.mark.parametrize("seed", range(20))
def test_a_game_of_random_abilities_ends_with_every_card_accounted_for(seed):
    chance = random.Random(seed)
    rules = setup_for(Inventor(MUNCHKIN, seed).whole_set(), 2 + seed % 5, rounds=6).rules
    match = Match.start(rules, seed, listening=True)
    cards = sorted(rules.census(match.state))
    for _ in range(MOST_CHOICES):
        if match.decision is None:
            break
        assert MUNCHKIN.line(match.decision.prompt.key)
        # Seldom the chores, which are always on offer and would crowd the cards out.
        options = match.decision.options
        weights = [0.1 if option.verb in ("barter", "arrange", "drop") else 1 for option in options]
        match.choose(chance.choices(options, weights)[0])
        assert sorted(rules.census(match.state)) == cards
        assert all(1 <= each.level <= 10 and not (each.dead and each.hand_size) for each in match.view(0).players)
    assert match.state.ending in ("level", "rounds")
    assert any(event.key == "ability" for event in match.take_events())
