"""The words of goals and scripted events. Each game adds what it counts, and its verbs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from qtgame.effects.common import NUMBER, ROLL
from qtgame.effects.terms import (
    ACTION,
    DO,
    IF,
    WHEN,
    Ceiling,
    Condition,
    Node,
    Number,
    Param,
    Pick,
    Ref,
    Slot,
    Source,
    Term,
    Verb,
    Vocabulary,
    When,
)
from qtgame.engine.core import ROUND, TURN
from qtgame.engine.words import Phrase

SCRIPT: Final = "@scenario"  # stands for a card wherever a scripted event is at work
START: Final = "start"
ONE_ROUND: Final = "one_round"
FETCHED: Final = "card"  # the blank of a verb that takes a card from its deck; the scenario sees that there is one
LAST_ROUND: Final = 199
_QUANTITY: Final = "quantity"

GOAL: Final = When("goal", WHEN, Phrase("{effect}."), (), (), "trigger", ())  # no dice: it is tested again and again
_ROUND: Final = Number("round", 1, LAST_ROUND)
_WHO: Final = Pick(
    "who", {"you": Phrase("you have"), "a_rival": Phrase("a rival has"), "every_rival": Phrase("every rival has")}
)


@dataclass(frozen=True)
class Quantity(Term):
    """So many of something that a seat has."""

    count: Callable[[Any, int], int]


def quantity(op: str, phrase: Phrase, most: int, count: Callable[[Any, int], int]) -> Quantity:
    return Quantity(op, _QUANTITY, phrase, (Number("n", 0, most),), (), count)


def _of_seats(test: Callable[[Any, int, Node], bool]) -> Callable[[Any, Source, Node], bool]:
    def holds(play: Any, source: Source, node: Node) -> bool:
        who = node.picks["who"]
        seats = [seat for seat in range(play.rules.players) if (seat == source.seat) == (who == "you")]
        results = [test(play, seat, node) for seat in seats]
        return all(results) if who == "every_rival" else any(results)

    return holds


def about_seats(op: str, phrase: Phrase, test: Callable[[Any, int, Node], bool], *params: Param) -> Condition:
    """A condition on the reader, on any rival, or on all of them. Its phrase starts with `{who}`."""
    return Condition(op, IF, phrase, (_WHO, *params), (), _of_seats(test))


def about_table(op: str, phrase: Phrase, test: Callable[[Any, Node], bool], *params: Param) -> Condition:
    def holds(play: Any, source: Source, node: Node) -> bool:
        return test(play, node)

    return Condition(op, IF, phrase, params, (), holds)


def fetching(
    op: str, phrase: Phrase, kinds: tuple[str, ...], do: Callable[[Any, int, Node], None], *more: Param
) -> Verb:
    def apply(play: Any, source: Source, node: Node, amount: int, target: int) -> None:
        play.revealed = True
        do(play, source.seat, node)

    return Verb(op, DO, phrase, (Ref(FETCHED, kinds), *more), (ACTION,), apply)


def _surplus(play: Any, seat: int, node: Node) -> int:
    wanted = node.nodes[_QUANTITY]
    term = wanted.term
    assert isinstance(term, Quantity)
    return term.count(play, seat) - wanted.numbers["n"]


def _nothing(play: Any, source: Source, node: Node, amount: int, target: int) -> None:
    """The event's message is all that there is to it."""


def _moment(op: str, phrase: Phrase, *params: Param) -> When:
    return When(op, WHEN, phrase, params, (), "trigger", (ACTION,))


_SHARED: Final[list[Term]] = [
    _moment(ONE_ROUND, Phrase("At the start of round {round}: {effect}."), _ROUND),
    _moment(START, Phrase("When the scenario begins: {effect}.")),
    _moment(ROUND, Phrase("At the start of a round: {effect}.")),
    _moment(TURN, Phrase("At the start of your turn: {effect}.")),
    about_seats(
        "at_least",
        Phrase("{who} at least {quantity}"),
        lambda play, seat, node: _surplus(play, seat, node) >= 0,
        Slot(_QUANTITY, _QUANTITY),
    ),
    Ceiling(
        "at_most",
        IF,
        Phrase("{who} at most {quantity}"),
        (_WHO, Slot(_QUANTITY, _QUANTITY)),
        (),
        _of_seats(lambda play, seat, node: _surplus(play, seat, node) <= 0),
        Phrase("{who} no {things}"),
    ),
    about_table(
        "from_round",
        Phrase("it is round {round} or later"),
        lambda play, node: play.state.round >= node.numbers["round"],
        _ROUND,
    ),
    ROLL,
    NUMBER,
    Verb("say", DO, Phrase("only show the message"), (), (ACTION,), _nothing),
]


def scenario_words(*terms: Term) -> Vocabulary:
    return Vocabulary(*_SHARED, *terms)
