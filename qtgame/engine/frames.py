"""Frames that any game can use to order its own."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final

from qtgame.engine.core import Frame, Play, State
from qtgame.engine.records import register


@dataclass(slots=True)
class Sequence(Frame):
    """Several frames as one, so that they can be passed on or cancelled together."""

    frames: tuple[Frame, ...]

    def run(self, play: Play[Any, Any]) -> None:
        play.push(*self.frames)


@dataclass(slots=True)
class EachSeat(Frame):
    """A frame that has a `seat` field, once for each of these seats in order."""

    seats: tuple[int, ...]
    frame: Frame

    def run(self, play: Play[Any, Any]) -> None:
        if self.seats:
            play.push(self.frame.for_seat(self.seats[0]), EachSeat(self.seats[1:], self.frame))


@dataclass(slots=True)
class Phase(Frame):
    """Move on to the named part of the turn."""

    name: str

    def run(self, play: Play[Any, Any]) -> None:
        play.state.phase = self.name


_CANCELLED: Final = Sequence(())


def cancel(state: State, height: int) -> None:
    """The frame waiting at this index of the stack never happens.

    It is blanked, not deleted, because other reactions and the running effect know their places by height.
    """
    state.stack[height] = _CANCELLED


def is_cancelled(state: State, height: int) -> bool:
    return state.stack[height] == _CANCELLED


def still_to_ask(state: State, seat: int) -> tuple[int, ...]:
    """For a question on top of the stack that `EachSeat` put there: its seat, and those that follow."""
    rest = state.stack[-2]
    return (seat, *rest.seats) if isinstance(rest, EachSeat) else (seat,)


def clockwise(start: int, players: int) -> tuple[int, ...]:
    return tuple([(start + offset) % players for offset in range(players)])


register({"sequence": Sequence, "each_seat": EachSeat, "phase": Phase})
