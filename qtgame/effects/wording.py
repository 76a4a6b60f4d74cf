"""Rules text, generated from the tree that the interpreter runs, so that a card can't say one thing and do another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from qtgame.effects.terms import Ability, Ceiling, Listing, Node, Pick, Ref
from qtgame.engine.words import Language, Phrase, Unsaid

_AND: Final = Phrase("{first} and {second}")
_THEN: Final = Phrase("{first}, then {second}")
_LIST: Final = Phrase("{first}, {second}")
_IF: Final = Phrase("if {condition}, {action}")
_WHILE: Final = Phrase("while {condition}, {action}")

Names = Mapping[str, dict[str, str]]  # of the cards that an ability may refer to, in each language


def word_ability(ability: Ability, language: Language, names: Names | None = None) -> str:
    passive = ability.when.timing == "passive"
    joint = _LIST if isinstance(ability.when, Listing) else _AND if passive else _THEN
    effect = _join([word_clause(node, language, names) for node in ability.actions], joint, language)
    if ability.conditions:
        condition = word_conditions(ability, language, names)
        effect = language.say(_WHILE if passive else _IF, condition=condition, action=effect)
    text = language.say(ability.when.phrase, effect=effect, **_blanks(ability.moment, language, names))
    return text[:1].upper() + text[1:]


def word_conditions(ability: Ability, language: Language, names: Names | None = None) -> str:
    return _join([word_clause(node, language, names) for node in ability.conditions], _AND, language)


def word_list(items: list[str], language: Language) -> str:
    """A, B and C."""
    return _join([_join(items[:-1], _LIST, language), items[-1]], _AND, language) if items[1:] else "".join(items)


def _join(clauses: list[str], joint: Phrase, language: Language) -> str:
    text = clauses[0]
    for clause in clauses[1:]:
        text = language.say(joint, first=text, second=clause)
    return text


def word_clause(node: Node, language: Language, names: Names | None = None) -> str:
    term, blanks = node.term, _blanks(node, language, names)
    if isinstance(term, Ceiling):
        (bound,) = node.nodes.values()
        if bound.numbers["n"] == 0:
            return language.say(term.none, things=language.say(bound.term.phrase, n=Unsaid(0)).strip(), **blanks)
    amount = node.nodes.get("amount")
    if amount is None:
        return language.say(term.phrase, **blanks)
    action = language.say(term.phrase, n=amount.numbers["n"], **blanks)
    return language.say(amount.term.phrase, action=action)


def _blanks(node: Node, language: Language, names: Names | None) -> dict[str, object]:
    blanks: dict[str, object] = dict(node.numbers)
    for param in node.term.params:
        if isinstance(param, Pick):
            blanks[param.name] = language.noun(param.choices[node.picks[param.name]])
        elif isinstance(param, Ref):
            card = node.picks[param.name]
            blanks[param.name] = language.pick((names or {}).get(card, {})) or card
    for name, child in node.nodes.items():
        if name != "amount":
            blanks[name] = language.noun(child.term.phrase, **_blanks(child, language, names))
    return blanks
