import json
from copy import deepcopy

from hypothesis import example, given, settings
from hypothesis import strategies as st

from qtgame.engine.records import encode
from qtgame.saves.changes import apply, diff
from tests.engine.boxes import Box, Crate

# Few distinct leaves, so that two values often have parts in common.
LEAVES = st.sampled_from([None, 0, 1, False, True, "a"])
VALUES = st.recursive(
    LEAVES | st.lists(LEAVES, max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner) | st.builds(Box, inner) | st.builds(Crate, inner),
    max_leaves=6,
)


@settings(max_examples=150)
@given(VALUES, VALUES)
@example([1, 1], [1, 1, 1])
@example([1, 2, 1], [1])
def test_applying_the_difference_gives_the_new_value(old, new):
    old, new = (encode(Box(value)) for value in (old, new))
    data = deepcopy(old)
    apply(data, json.loads(json.dumps(diff(old, new))))
    assert data == new


def test_drawing_from_a_long_deck_is_one_small_change():
    deck = list(range(200))
    assert diff(encode(Box(deck)), encode(Box(deck[:-1]))) == [[["content"], 199, 200, []]]


def test_later_changes_do_not_reach_back_into_earlier_ones():
    data, first = {"a": 0, "b": []}, [[["a"], [1]], [["b"], 0, 0, [[1]]]]
    before = deepcopy(first)
    apply(data, first)
    apply(data, [[["a", 0], 2], [["b", 0, 0], 2]])
    assert (data, first) == ({"a": [2], "b": [[2]]}, before)
