"""A term added to the vocabulary needs a test in the file for its kind."""

from pathlib import Path

import pytest

from qtgame.effects.terms import Amount, Condition, Modifier, Selector, Verb, When
from qtgame.games.duel.vocabulary import VOCABULARY

FILES = {
    When: "test_moments.py",
    Condition: "test_conditions.py",
    Amount: "test_conditions.py",
    Selector: "test_selectors.py",
    Verb: "test_verbs.py",
    Modifier: "test_modifiers.py",
}


@pytest.mark.parametrize("kind", FILES)
def test_every_term_is_used_by_the_tests_of_its_kind(kind):
    source = Path(__file__).with_name(FILES[kind]).read_text(encoding="utf-8")
    assert [term.op for term in VOCABULARY.terms if isinstance(term, kind) and f'"{term.op}"' not in source] == []


def test_no_two_terms_of_a_role_share_a_name():
    assert len({(term.role, term.op) for term in VOCABULARY.terms}) == len(VOCABULARY.terms)
