"""Whatever the vocabularies let a designer write can be worded and played."""

import random

import pytest

from qtgame.effects.terms import DO, IF, WHEN, Number, Pick, Ref
from qtgame.engine.match import Match
from qtgame.engine.words import ENGLISH
from qtgame.games.munchkin.game import KINDS, MUNCHKIN
from tests.games.munchkin.table import card, setup_for

MOST_CHOICES = 20_000
DESIGNS = dict.fromkeys(KINDS, 3) | {"monster": 12, "item": 8, "oneshot": 8}


def any_value(chance, blank):
    if isinstance(blank, Pick):
        return chance.choice(list(blank.choices))
    if isinstance(blank, Ref):
        kind = chance.choice(blank.kinds)
        return f"{kind}-{chance.randrange(DESIGNS[kind])}"
    # Mostly small, or the first card played would empty the decks.
    return (
        blank.high if chance.random() < 0.02 else blank.low + chance.randrange(3) * (400 if blank.name == "gold" else 1)
    )


def any_term(chance, vocabulary, term, when):
    data = {"op": term.op}
    for blank in term.params:
        if isinstance(blank, Number | Pick | Ref):
            data[blank.name] = any_value(chance, blank)
        else:
            data[blank.name] = any_terms(chance, vocabulary, blank.role, when, 1)[0]
    return data


def any_terms(chance, vocabulary, role, when, count):
    terms = list(vocabulary.offered(role, when).values())
    # A term that few moments allow is the likelier where one does.
    weights = [1 if set(term.needs) <= {"action", "standing"} else 6 for term in terms]
    return (
        [any_term(chance, vocabulary, term, when) for term in chance.choices(terms, weights, k=count)] if terms else []
    )


def any_ability(chance, vocabulary):
    when = chance.choice(list(vocabulary.of(WHEN).values()))
    return {
        WHEN: any_term(chance, vocabulary, when, when),
        IF: any_terms(chance, vocabulary, IF, when, chance.choice([0, 0, 0, 1, 2])),
        DO: any_terms(chance, vocabulary, DO, when, chance.randint(1, 3)),
    }


def any_cards(chance):
    return [
        card(
            f"{kind}-{number}",
            kind,
            *[any_ability(chance, KINDS[kind].vocabulary) for _ in range(chance.randint(1, 3))],
            copies=2,
            **{figure.field.name: any_value(chance, figure.field) for figure in KINDS[kind].figures},
        )
        for kind, count in DESIGNS.items()
        for number in range(count)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_random_abilities_are_worded_as_whole_sentences(seed):
    content = setup_for(any_cards(random.Random(seed)), 2).content
    for each in content.cards.values():
        text = MUNCHKIN.rules_text(each, content, ENGLISH)
        assert not text[0].islower()
        assert text.count(".") == len(each.abilities)
        assert not set(text) & set("{}_|")


@pytest.mark.parametrize("seed", range(20))
def test_a_game_of_random_abilities_ends_with_every_card_accounted_for(seed):
    chance = random.Random(seed)
    rules = setup_for(any_cards(chance), 2 + seed % 5, rounds=6).rules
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
