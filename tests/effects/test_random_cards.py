"""Whatever the vocabulary lets a designer write can be worded and played."""

import random

import pytest

from qtgame.engine.match import Match
from qtgame.engine.words import ENGLISH
from qtgame.games.duel.game import DUEL
from qtgame.games.duel.vocabulary import VOCABULARY
from qtgame.games.packs import Content
from tests.games.duel.table import FACTIONS, card, rules_for
from tests.games.inventor import Inventor

MOST_CHOICES = 20_000


def any_cards(chance):
    inventor = Inventor(DUEL, chance.random())
    return [
        card(
            f"{faction}-{number}",
            *[inventor.ability(VOCABULARY) for _ in range(chance.randint(1, 4))],
            faction=faction,
            copies=2,
            rarity="common" if number < 8 else "uncommon",
            attack=chance.randrange(4),
            health=chance.randint(1, 5),
            evasion=chance.randrange(4),
            cost=chance.randrange(3),
            speed=chance.choice(["fast", "medium", "slow"]),
            move=chance.randrange(7),
        )
        for faction in FACTIONS
        for number in range(10)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_random_abilities_are_worded_as_whole_sentences(seed):
    for each in any_cards(random.Random(seed)):
        text = DUEL.rules_text(each, Content([]), ENGLISH)
        assert text[0].isupper()
        assert text.count(".") == len(each.abilities)
        assert not set(text) & set("{}_|")


@pytest.mark.parametrize("seed", range(20))
def test_a_game_of_random_abilities_ends_with_every_card_accounted_for(seed):
    chance = random.Random(seed)
    rules = rules_for(any_cards(chance), fatigue_round=12, fatigue_step=1)
    match = Match.start(rules, seed, listening=True)
    cards = sorted(rules.census(match.state))
    for _ in range(MOST_CHOICES):
        if match.decision is None:
            break
        options = match.decision.options
        # Seldom the first option, which declines: units have to meet for most abilities to happen.
        match.choose(chance.choice(options[1:] if options[1:] and chance.random() < 0.9 else options))
        units = match.view(0).units
        assert sorted(rules.census(match.state)) == cards
        assert len({unit.cell for unit in units}) == len(units)
        assert all(unit.health > 0 and unit.damage >= 0 for unit in units)
        assert all(player.babos >= 0 and 0 <= player.health <= 25 for player in match.state.players)
    assert len(match.state.winners) == 1
    assert any(event.key == "ability" for event in match.take_events())
