"""Checks an ability's JSON against a vocabulary, and turns it into nodes.

An ability is `{"when": term, "if": [term, …], "do": [term, …]}`. A term is `{"op": op, blank: value, …}`; one with
no blanks may be just its op, and a plain amount just its number.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from qtgame.effects.common import NUMBER
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Ability, Node, Number, Pick, Ref, Vocabulary, When
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase

MOST_CLAUSES: Final = 8


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise BadSetup(
            Phrase("“{name}” must be a whole number from {low} to {high}, not “{value}”."),
            name=name,
            low=low,
            high=high,
            value=value,
        )
    return value


def one_of(name: str, value: object, choices: Iterable[str]) -> str:
    known = list(choices)
    if not isinstance(value, str) or value not in known:
        raise BadSetup(
            Phrase("“{name}” can't be “{value}”. Choose from: {known}."), name=name, value=value, known=", ".join(known)
        )
    return value


def reference(name: str, value: object, wanted: tuple[str, ...], kinds: Mapping[str, str]) -> str:
    """The id of a card of one of the wanted kinds."""
    if value == "":
        raise BadSetup(Phrase("“{name}” needs a card, and none is chosen."), name=name)
    if not isinstance(value, str) or value not in kinds:
        raise BadSetup(Phrase("“{name}” refers to “{value}”, which is not in the packs."), name=name, value=value)
    if kinds[value] not in wanted:
        raise BadSetup(Phrase("“{name}” refers to “{value}”, which is the wrong kind of card."), name=name, value=value)
    return value


def only_keys(data: Iterable[str], known: list[str]) -> None:
    for key in data:
        if key not in known:
            raise BadSetup(Phrase("Unknown field “{name}”. The fields are: {known}."), name=key, known=", ".join(known))


def parse_ability(data: object, vocabulary: Vocabulary, kinds: Mapping[str, str] | None = None) -> Ability:
    """`kinds` gives the kind of each card that the ability may refer to."""
    if not isinstance(data, dict):
        raise BadSetup(Phrase("An ability must have “when” and “do”."))
    only_keys(data, [WHEN, IF, DO])
    reader = _Reader(vocabulary, kinds or {})
    moment = reader.node(data.get(WHEN), WHEN, WHEN, None)
    when = moment.term
    assert isinstance(when, When)
    return Ability(
        when, reader.clauses(data.get(IF, []), IF, 0, when), reader.clauses(data.get(DO), DO, 1, when), moment
    )


def parse_conditions(data: object, vocabulary: Vocabulary, when: When, kinds: Mapping[str, str]) -> Ability:
    """One or more conditions by themselves, as an ability that does nothing."""
    return Ability(when, _Reader(vocabulary, kinds).clauses(data, IF, 1, when), (), Node(when, {}, {}, {}))


class _Reader:
    def __init__(self, vocabulary: Vocabulary, kinds: Mapping[str, str]) -> None:
        self._vocabulary = vocabulary
        self._kinds = kinds

    def clauses(self, data: object, role: str, least: int, when: When) -> tuple[Node, ...]:
        if not isinstance(data, list) or not least <= len(data) <= MOST_CLAUSES:
            raise BadSetup(
                Phrase("“{name}” must be a list of {low} to {high} clauses."), name=role, low=least, high=MOST_CLAUSES
            )
        return tuple(self.node(clause, role, role, when) for clause in data)

    def node(self, data: object, name: str, role: str, when: When | None) -> Node:
        fields: dict[str, object]
        if isinstance(data, dict):
            fields = data
        elif role == AMOUNT and not isinstance(data, str):
            fields = {"op": NUMBER.op, "n": whole_number(name, data, 1, 99)}
        else:
            fields = {"op": data}
        offered = self._vocabulary.of(role) if when is None else self._vocabulary.offered(role, when)
        term = offered[one_of(name, fields.get("op"), offered)]
        only_keys(fields, ["op", *[param.name for param in term.params]])
        node = Node(term, {}, {}, {})
        for param in term.params:
            if param.name not in fields:
                raise BadSetup(Phrase("“{op}” needs “{name}”."), op=term.op, name=param.name)
            value = fields[param.name]
            if isinstance(param, Number):
                node.numbers[param.name] = whole_number(param.name, value, param.low, param.high)
            elif isinstance(param, Pick):
                node.picks[param.name] = one_of(param.name, value, param.choices)
            elif isinstance(param, Ref):
                node.picks[param.name] = reference(param.name, value, param.kinds, self._kinds)
            else:
                node.nodes[param.name] = self.node(value, param.name, param.role, when)
        return node
