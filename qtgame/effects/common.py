"""Terms that any game can take into its vocabulary."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from qtgame.effects.terms import (
    ACTION,
    AMOUNT,
    DO,
    IF,
    SELF,
    STANDING,
    WHEN,
    Amount,
    Condition,
    Node,
    Number,
    Slot,
    Source,
    Term,
    Verb,
    When,
)
from qtgame.engine.core import Frame, Play
from qtgame.engine.words import Phrase

HOW_MUCH: Final = Slot("amount", AMOUNT)
_TIMES: Final = (Number("n", 1, 99),)
_BOUND: Final = (Number("n", 0, 99),)


def _once(play: Play[Any, Any], source: Source) -> int:
    return 1


def _rolls(play: Play[Any, Any], source: Source, node: Node) -> bool:
    roll: int = play.state.dice.d6()
    success = roll >= node.numbers["least"]
    play.tell("lucky" if success else "unlucky", card=source.card, piece=source.piece, roll=roll)
    return success


PLAYED: Final = When("played", WHEN, Phrase("On play: {effect}."), (), (), "played", (ACTION, SELF))
ALWAYS: Final = When("always", WHEN, Phrase("{effect}."), (), (), "passive", (STANDING, SELF))
NUMBER: Final = Amount("number", AMOUNT, Phrase("{action}"), _TIMES, (), _once)
ROLL: Final = Condition("roll", IF, Phrase("a d6 shows {least} or more"), (Number("least", 2, 6),), (ACTION,), _rolls)


def trigger(op: str, phrase: Phrase, *gives: str) -> When:
    return When(op, WHEN, phrase, (), (), "trigger", (ACTION, *gives))


def counting(
    name: str, count: Callable[[Any, Source], int], at_least: Phrase, at_most: Phrase, per: Phrase | None = None
) -> list[Term]:
    """The conditions `NAME_at_least` and `NAME_at_most`, and the amount `per_NAME`, for something that is counted."""

    def enough(play: Any, source: Source, node: Node) -> bool:
        return count(play, source) >= node.numbers["n"]

    def few(play: Any, source: Source, node: Node) -> bool:
        return count(play, source) <= node.numbers["n"]

    terms: list[Term] = [
        Condition(f"{name}_at_least", IF, at_least, _BOUND, (), enough),
        Condition(f"{name}_at_most", IF, at_most, _BOUND, (), few),
    ]
    if per is not None:
        terms.append(Amount(f"per_{name}", AMOUNT, per, _TIMES, (), count))
    return terms


def repeating(op: str, phrase: Phrase, once: Callable[[int], Frame]) -> Verb:
    """A verb that has a frame happen to the card's owner so many times."""

    def apply(play: Play[Any, Any], source: Source, node: Node, amount: int, target: int) -> None:
        play.push(*[once(source.seat)] * amount)

    return Verb(op, DO, phrase, (HOW_MUCH,), (ACTION,), apply)


def drawing(draw_one: Callable[[int], Frame]) -> Verb:
    return repeating("draw", Phrase("draw {n} card", "draw {n} cards"), draw_one)
