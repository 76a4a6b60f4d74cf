"""M39, M42: one turn giving way to the next."""

from __future__ import annotations

from qtgame.engine.core import Frame
from qtgame.games.adventurer.fighting import lift_curses
from qtgame.games.adventurer.state import Adventure


def begin_turn(play: Adventure, seat: int, phase: str) -> None:
    state = play.state
    state.active, state.phase, state.turned = seat, phase, ""
    if seat == state.first:
        play.tell("round", round=state.round)
    play.tell("turn", seat=seat)
    for player in state.players:
        player.done = ()


def next_seat(play: Adventure) -> int:
    return (play.state.active + 1) % play.rules.players


def pass_turn(play: Adventure, following: Frame) -> None:
    state = play.state
    round_ends = next_seat(play) == state.first
    if round_ends and state.round >= play.rules.rounds:
        play.finish((), "rounds")
        return
    play.push(following)
    lift_curses(play, state.active, "turn")
    play.mark_point()
    state.round += round_ends
