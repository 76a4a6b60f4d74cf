"""The values that pass between the rules and the players: options, decisions, events and itemised sums."""

from __future__ import annotations

from typing import Any, Final, NamedTuple

ONLOOKER: Final = -1  # the seat of someone who knows only what is public


class Option(NamedTuple):
    """One thing that a seat may do, such as `Option("place", ("c2",))`."""

    verb: str
    args: tuple[int | str, ...] = ()


DONE: Final = Option("done", ())
CONCEDE: Final = Option("concede", ())


class Message(NamedTuple):
    """A prompt or a refusal, left for the window to word."""

    key: str
    args: dict[str, Any]


class Chance(NamedTuple):
    """Marks a decision as a chance to step in, which its first option lets go by."""

    seats: tuple[int, ...]  # this one, and those still to be given the same chance
    live: bool  # something is happening that might be answered; everyone knows this
    bears: bool  # the seat holds something that bears on it; only the seat knows this
    urgent: bool  # the seat is its target, or someone is about to win
    seconds: float = 0.0  # how long a person has to start answering, if that is limited
    once: bool = False  # one answer closes it; otherwise a seat that steps in is asked until it passes


class Decision(NamedTuple):
    """A question to one seat. Its first option always moves play on."""

    seat: int
    prompt: Message
    options: tuple[Option, ...]
    secret: bool = False  # the seat needs its hidden cards to answer
    follows: bool = False  # the second half of a compound move
    closes: bool = False  # its first option ends the part of the turn that can be taken back
    routine: Option | None = None  # what nearly anyone would choose, so the window may do it unasked
    chance: Chance | None = None
    notice: bool = False  # there is something to look at, so a person is asked even if there is only one answer


class Event(NamedTuple):
    """Something that happened. `audience` lists the seats that may know it; None is everyone."""

    key: str
    args: dict[str, Any]
    audience: tuple[int, ...] | None = None

    def reaches(self, seat: int) -> bool:
        return self.audience is None or seat in self.audience


class Part(NamedTuple):
    """One line of a sum: a message key for its label, its amount, and the card behind it if there is one."""

    key: str
    amount: int
    card: str = ""


def total(parts: list[Part]) -> int:
    amount = 0
    for part in parts:
        amount += part.amount
    return amount
