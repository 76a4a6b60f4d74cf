import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtgame.engine.core import Running
from qtgame.engine.frames import Phase, Sequence
from qtgame.engine.messages import Option
from qtgame.engine.records import decode, encode, plain, register
from tests.engine.boxes import Box

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.builds(Phase, st.just("$")),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner) | st.builds(Box, inner),
    max_leaves=10,
)


@given(VALUES)
def test_values_come_back_from_json_with_their_types(value):
    assert repr(decode(json.loads(json.dumps(encode(value))))) == repr(value)


def test_records_are_saved_by_name():
    assert encode(Sequence((Phase("buy"),))) == {
        "$": "sequence",
        "frames": {"$": "tuple", "items": [{"$": "phase", "name": "buy"}]},
    }


@pytest.mark.parametrize("value", [1.5, {"a": 1}, {1}, lambda: None])
def test_what_a_state_may_not_hold_is_refused(value):
    with pytest.raises(KeyError):
        encode([value])


@pytest.mark.parametrize("data", [1.5, {}, {"$": "os.system"}, {"$": "phase"}, {"$": "phase", "name": "a", "more": 1}])
def test_foreign_data_is_refused(data):
    with pytest.raises((KeyError, TypeError)):
        decode(data)


def test_a_name_is_registered_once():
    with pytest.raises(ValueError, match="phase"):
        register({"phase": Running})
    assert decode(encode(Phase("buy"))) == Phase("buy")


def test_plain_form_is_json_without_private_fields():
    @dataclass
    class Sight:
        moves: tuple
        by_seat: dict
        _secret: str

    assert plain(Sight((Option("to", ("a1",)),), {0: (1, 2)}, "hidden")) == {
        "moves": [{"verb": "to", "args": ["a1"]}],
        "by_seat": {"0": [1, 2]},
    }
