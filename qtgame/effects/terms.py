"""The schema of the effect language, and the trees built from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from qtgame.engine.records import register
from qtgame.engine.words import Phrase

NOBODY: Final = -1

# What a moment can give and a term can need. A game may add its own.
ACTION: Final = "action"  # things happen: dice, choices, changes
STANDING: Final = "standing"  # nothing happens: a figure is different for as long as the card is in play
SELF: Final = "self"  # the card's own piece is in play
OTHER: Final = "other"  # a second piece took part

# Roles: where in an ability a term may stand. Each kind of target is a role that the game names.
WHEN: Final = "when"
IF: Final = "if"
DO: Final = "do"
AMOUNT: Final = "amount"


@dataclass(slots=True)
class Source:
    """Whose ability is at work. `place` is where its piece last stood, for abilities that outlive it."""

    card: str
    seat: int
    piece: int = NOBODY
    place: int = NOBODY
    other: int = NOBODY


class Number(NamedTuple):
    name: str
    low: int
    high: int


class Pick(NamedTuple):
    """One word of a fixed list."""

    name: str
    choices: dict[str, Phrase]


class Slot(NamedTuple):
    """A nested term of the given role."""

    name: str
    role: str


class Ref(NamedTuple):
    """Another card of the packs in play, of one of these kinds. Its id is kept among a node's picks."""

    name: str
    kinds: tuple[str, ...]


Param = Number | Pick | Slot | Ref


@dataclass(frozen=True)
class Term:
    """A word of the language: its name in packs, its wording, and its blanks."""

    op: str
    role: str
    phrase: Phrase
    params: tuple[Param, ...]
    needs: tuple[str, ...]


class Node:
    """A term with its blanks filled in."""

    __slots__ = ("nodes", "numbers", "picks", "term")

    def __init__(self, term: Term, numbers: dict[str, int], picks: dict[str, str], nodes: dict[str, Node]) -> None:
        self.term = term
        self.numbers = numbers
        self.picks = picks
        self.nodes = nodes


@dataclass(frozen=True)
class When(Term):
    """A moment. `timing` is played, trigger, passive or reaction. Its phrase wraps `{effect}`."""

    timing: str
    gives: tuple[str, ...]


@dataclass(frozen=True)
class Listing(When):
    """A moment whose actions are worded as a plain list."""


@dataclass(frozen=True)
class Condition(Term):
    test: Callable[[Any, Source, Node], bool]


@dataclass(frozen=True)
class Ceiling(Condition):
    """An upper bound: the `n` of its one nested term. A bound of 0 is worded by `none`, with the number left out."""

    none: Phrase


@dataclass(frozen=True)
class Amount(Term):
    """Its number `n` times what `count` finds. Its phrase wraps `{action}`, which is worded with `n`."""

    count: Callable[[Any, Source], int]


@dataclass(frozen=True)
class Selector(Term):
    """Finds targets. `mode` is each, chosen or random; `label` names a target in an option."""

    mode: str
    select: Callable[[Any, Source, Node], list[int]]
    label: Callable[[Any, int], int | str]


@dataclass(frozen=True)
class Verb(Term):
    """`apply` gets the play, the source, the node, the amount, and one target (NOBODY if it takes none)."""

    apply: Callable[[Any, Source, Node, int, int], None]


@dataclass(frozen=True)
class Modifier(Term):
    """A standing change to a figure: the one named here, or else the one in its `figure` blank."""

    sign: int
    figure: str


class Ability(NamedTuple):
    when: When
    conditions: tuple[Node, ...]
    actions: tuple[Node, ...]
    moment: Node  # `when` with its blanks filled in


class Vocabulary:
    """The closed set of terms that one kind of card may use."""

    def __init__(self, *terms: Term) -> None:
        self.terms = terms
        self._roles: dict[str, dict[str, Term]] = {}
        self._offered: dict[tuple[str, tuple[str, ...]], dict[str, Term]] = {}
        for term in terms:
            self._roles.setdefault(term.role, {})[term.op] = term

    def of(self, role: str) -> dict[str, Term]:
        return self._roles.get(role, {})

    def offered(self, role: str, when: When) -> dict[str, Term]:
        """The terms of a role that make sense at this moment."""
        key = role, when.gives
        if key not in self._offered:
            terms = self.of(role).items()
            self._offered[key] = {op: term for op, term in terms if all(need in when.gives for need in term.needs)}
        return self._offered[key]

    def only(self, *ops: str) -> list[Term]:
        return [term for term in self.terms if term.op in ops]


register({"source": Source})
