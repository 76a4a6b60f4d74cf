"""Abilities as a form writes them: in their shortest JSON, and valid at every step of the way."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from qtgame.effects.common import NUMBER
from qtgame.effects.terms import (
    ACTION,
    AMOUNT,
    DO,
    IF,
    STANDING,
    WHEN,
    Number,
    Param,
    Pick,
    Ref,
    Selector,
    Slot,
    Term,
    Vocabulary,
    When,
)

Data = dict[str, Any]


def spelled_out(data: object, role: str) -> Data:
    """A term's JSON as a dictionary, whichever short form it was in."""
    if isinstance(data, dict):
        return data
    return {"op": NUMBER.op, "n": data} if role == AMOUNT and isinstance(data, int) else {"op": data}


def shortened(fields: Data) -> Any:
    if fields.keys() == {"op", "n"} and fields["op"] == NUMBER.op:
        return fields["n"]
    return fields["op"] if len(fields) == 1 else fields


def compact(data: Any) -> Any:
    """Any JSON made of terms, with each in its shortest form and no empty list of conditions."""
    if isinstance(data, list):
        return [compact(each) for each in data]
    if not isinstance(data, dict):
        return data
    fields = {name: compact(value) for name, value in data.items() if value != []}
    return shortened(fields) if "op" in fields else fields


def clauses_of(ability: Data, role: str) -> list[Any]:
    clauses = ability.get(role)
    return list(clauses) if isinstance(clauses, list) else []


def with_clauses(ability: Data, role: str, clauses: list[Any]) -> Data:
    changed = ability | {role: clauses}
    return {key: changed[key] for key in (WHEN, IF, DO) if changed.get(key)}


def _is_likely(term: Term) -> bool:
    """A plain amount, a target that is chosen, or a verb that suits few moments and so may be why one was picked."""
    if isinstance(term, Selector):
        return term.mode == "chosen"
    return term is NUMBER or (term.role == DO and not set(term.needs) <= {ACTION, STANDING})


class Writer:
    """`kinds` gives the kind of each card that a term may refer to."""

    def __init__(self, vocabulary: Vocabulary, kinds: Mapping[str, str]) -> None:
        self.vocabulary = vocabulary
        self._kinds = kinds

    def cards_for(self, blank: Ref) -> list[str]:
        return [card for card, kind in self._kinds.items() if kind in blank.kinds]

    def term(self, data: object, role: str) -> Term | None:
        return self.vocabulary.of(role).get(str(spelled_out(data, role).get("op")))

    def moment(self, ability: Data) -> When:
        """The first of the vocabulary stands in for one that it lacks."""
        when = self.term(ability.get(WHEN), WHEN) or next(iter(self.vocabulary.of(WHEN).values()))
        assert isinstance(when, When)
        return when

    def expanded(self, data: object, role: str) -> Data:
        """A term with no short forms in it, so that every blank has a path."""
        fields, term = dict(spelled_out(data, role)), self.term(data, role)
        for blank in term.params if term is not None else ():
            if isinstance(blank, Slot):
                fields[blank.name] = self.expanded(fields.get(blank.name), blank.role)
        return fields

    def expanded_ability(self, ability: Data) -> Data:
        clauses = {role: [self.expanded(each, role) for each in clauses_of(ability, role)] for role in (IF, DO)}
        return {WHEN: self.expanded(ability.get(WHEN), WHEN), **clauses}

    def filled(self, term: Term, when: When, old: object = None) -> Any:
        """The term, with each blank as it was in `old` if that still fits, and else at its first value."""
        before = spelled_out(old, term.role)
        blanks = {blank.name: self._value(blank, when, before.get(blank.name)) for blank in term.params}
        return shortened({"op": term.op} | blanks)

    def first(self, role: str, when: When) -> Any:
        return self.filled(max(self.vocabulary.offered(role, when).values(), key=_is_likely), when)

    def new_ability(self) -> Data:
        when = self.moment({})
        return {WHEN: self.filled(when, when), DO: [self.first(DO, when)]}

    def at_moment(self, ability: Data, moment: object) -> Data:
        """The ability with another `when`. The clauses that make no sense there go."""
        changed = ability | {WHEN: moment}
        when = self.moment(changed)
        for role in (IF, DO):
            offered = self.vocabulary.offered(role, when)
            terms = [(offered.get(str(spelled_out(old, role).get("op"))), old) for old in clauses_of(ability, role)]
            kept = [self.filled(term, when, old) for term, old in terms if term is not None]
            changed = with_clauses(changed, role, kept or ([self.first(DO, when)] if role == DO else []))
        return changed

    def _value(self, blank: Param, when: When, old: object) -> Any:
        if isinstance(blank, Number):
            return (
                old if isinstance(old, int) and blank.low <= old <= blank.high else min(max(blank.low, 1), blank.high)
            )
        if isinstance(blank, Pick):
            return old if isinstance(old, str) and old in blank.choices else next(iter(blank.choices))
        if isinstance(blank, Ref):
            cards = self.cards_for(blank)
            return old if old in cards else next(iter(cards), "")
        term = self.vocabulary.offered(blank.role, when).get(str(spelled_out(old, blank.role).get("op")))
        return self.first(blank.role, when) if term is None else self.filled(term, when, old)


def with_references(data: object, role: str, vocabulary: Vocabulary, change: Callable[[str], str]) -> Any:
    """A term, with `change` applied to the id of each card that it refers to."""
    if not isinstance(data, dict):
        return data
    fields: Data = dict(data)
    term = vocabulary.of(role).get(str(fields.get("op")))
    for blank in term.params if term is not None else ():
        if blank.name not in fields or isinstance(blank, (Number, Pick)):
            continue
        value = fields[blank.name]
        fields[blank.name] = (
            change(str(value)) if isinstance(blank, Ref) else with_references(value, blank.role, vocabulary, change)
        )
    return fields


def ability_with_references(ability: Data, vocabulary: Vocabulary, change: Callable[[str], str]) -> Data:
    return {
        role: [with_references(each, role, vocabulary, change) for each in data]
        if isinstance(data, list)
        else with_references(data, role, vocabulary, change)
        for role, data in ability.items()
    }
