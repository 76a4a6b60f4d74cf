"""A term needs a test named after it, in the file for its kind: here, or with Kick the Door if it is the same term."""

from pathlib import Path

import pytest

from qtgame.games.quest.kinds import KINDS
from tests.games.munchkin import test_vocabulary as shared

TERMS = [term for kind in KINDS.values() for term in kind.vocabulary.terms]
OWN_TERMS = [term for term in TERMS if not any(term is other for other in shared.TERMS)]


@pytest.mark.parametrize("kind", shared.FILES, ids=lambda kind: kind.__name__)
def test_every_term_has_a_test_of_its_own(kind):
    ops = {term.op for term in OWN_TERMS if isinstance(term, kind)}
    source = Path(__file__).with_name(shared.FILES[kind]).read_text(encoding="utf-8")
    assert ops - shared.subjects(source, ops) == set()


def test_every_term_is_of_a_kind_that_has_a_file():
    assert [term.op for term in TERMS if not isinstance(term, tuple(shared.FILES))] == []


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_terms_of_a_role_share_a_name(kind):
    terms = KINDS[kind].vocabulary.terms
    assert len({(term.role, term.op) for term in terms}) == len(terms)
