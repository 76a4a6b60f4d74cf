"""M37: death, and looting the body."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Frame
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import Received, kept_in_death
from qtgame.games.adventurer.piles import discard
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.victory import Take


def die(play: Adventure, seat: int) -> None:
    state = play.state
    player = state.players[seat]
    if player.dead:
        return
    player.dead = player.returning = play.revealed = True
    kept = kept_in_death(play, seat)
    state.spread += player.hand + [thing.card for thing in player.things if thing not in kept]
    player.hand, player.things = [], kept
    play.tell("death", seat=seat)
    looters = _by_level(play, list(state.others(seat)))[: len(state.spread)]
    play.push(*[Take(looter, 1) for looter in looters], ClearBody(), *[Received(looter, 1) for looter in looters])


def _by_level(play: Adventure, seats: list[int]) -> list[int]:
    """From the highest down. Shuffling first is the die that breaks ties."""
    play.state.dice.shuffle(seats)
    return sorted(seats, key=lambda seat: -play.state.players[seat].level)


@dataclass(slots=True)
class ClearBody(Frame):
    def run(self, play: Adventure) -> None:
        for card in play.state.spread:
            discard(play, card)
        play.state.spread = []


register({"munchkin.clear_body": ClearBody})
