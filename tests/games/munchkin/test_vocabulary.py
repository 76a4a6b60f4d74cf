"""A term added to a vocabulary needs a test named after it, in the file for its kind."""

import ast
from pathlib import Path

import pytest

from qtgame.effects.terms import Amount, Condition, Modifier, Verb, When
from qtgame.games.munchkin.game import KINDS

FILES = {
    When: "test_moments.py",
    Condition: "test_conditions.py",
    Amount: "test_conditions.py",
    Verb: "test_verbs.py",
    Modifier: "test_standing_rules.py",
}
TERMS = [term for kind in KINDS.values() for term in kind.vocabulary.terms]


def subjects(source, ops):
    """Of the ops that a test's name starts with, the longest, if the test also uses it."""
    found = set()
    for test in ast.parse(source).body:
        if isinstance(test, ast.FunctionDef):
            op = max([op for op in ops if test.name.startswith(f"test_{op}_")], key=len, default=None)
            if op and repr(op) in ast.unparse(test):
                found.add(op)
    return found


@pytest.mark.parametrize("kind", FILES, ids=lambda kind: kind.__name__)
def test_every_term_has_a_test_of_its_own(kind):
    ops = {term.op for term in TERMS if isinstance(term, kind)}
    assert ops - subjects(Path(__file__).with_name(FILES[kind]).read_text(encoding="utf-8"), ops) == set()


def test_every_term_is_of_a_kind_that_has_a_file():
    assert [term.op for term in TERMS if not isinstance(term, tuple(FILES))] == []


def test_a_mention_in_the_test_of_another_term_is_not_enough():
    source = "def test_discard_hand_empties_it(): play('discard_hand', 'discard')\ndef test_die_kills(): pass"
    assert subjects(source, {"discard", "discard_hand", "die"}) == {"discard_hand"}


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_terms_of_a_role_share_a_name(kind):
    terms = KINDS[kind].vocabulary.terms
    assert len({(term.role, term.op) for term in terms}) == len(terms)
