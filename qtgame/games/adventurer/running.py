"""M36: running away."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import triggered
from qtgame.effects.terms import Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import EachSeat
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.chances import Window
from qtgame.games.adventurer.combat import hangs_on_roll, least_roll, spares
from qtgame.games.adventurer.designs import ROLLED, RUN
from qtgame.games.adventurer.fighting import void_terms
from qtgame.games.adventurer.playable import play_options
from qtgame.games.adventurer.playing import use
from qtgame.games.adventurer.state import Adventure, Flight, Foe
from qtgame.games.adventurer.verbs import roll_to_run


def lose_fight(play: Adventure, end: Frame) -> None:
    fight = play.state.combat()
    void_terms(play)
    if not play.state.players[fight.fighter].dead:  # Q28: the loss itself may kill
        play.tell("lost", seat=fight.fighter)
    foes = tuple([foe.id for foe in fight.foes])
    play.push(*[Flee(seat, foes) for seat in fight.fighters()], end)


def _chase(play: Adventure) -> tuple[Flight, Foe]:
    fight = play.state.combat()
    flight = fight.flight
    foe = None if flight is None else fight.foe(flight.foe)
    assert flight is not None and foe is not None
    return flight, foe


def _gets_away(play: Adventure) -> bool:
    flight, foe = _chase(play)
    return flight.roll >= least_roll(play, flight.seat, foe)


@dataclass(slots=True)
class Flee(Ask):
    """From each monster, in the order that the player chooses. M37: the dead run no further."""

    seat: int
    foes: tuple[int, ...]

    def ask(self, play: Adventure) -> Decision | None:
        if not self.foes or play.state.players[self.seat].dead:
            return None
        return Decision(self.seat, Message("ask.flee", {}), tuple([Option("monster", (foe,)) for foe in self.foes]))

    def answer(self, play: Adventure, option: Option) -> None:
        fight, seat, number = play.state.combat(), self.seat, int(option.args[0])
        play.push(Flee(seat, tuple([foe for foe in self.foes if foe != number])))
        fight.flight = Flight(seat, number)
        foe = _chase(play)[1]
        if spares(play, seat, foe):
            fight.flight = None
            play.tell("spared", seat=seat, card=foe.card)
        else:
            play.push(EachSeat((*play.state.others(seat), seat), Window(seat, RUN)), Roll(), Rolled(), Outcome())


@dataclass(slots=True)
class Roll(Frame):
    def run(self, play: Adventure) -> None:
        if hangs_on_roll(play):
            roll_to_run(play)


@dataclass(slots=True)
class Rolled(Ask):
    """M13, M16: powers that mend a failed roll. They are on cards in play, so asking tells nothing."""

    def ask(self, play: Adventure) -> Decision | None:
        flight, foe = _chase(play)
        options = [] if not flight.roll or _gets_away(play) else play_options(play, flight.seat, ROLLED)
        if not options:
            return None
        args = {"card": foe.card, "roll": flight.roll, "least": least_roll(play, flight.seat, foe)}
        return Decision(flight.seat, Message("ask.rolled", args), (DONE, *options), secret=True)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            play.push(self)
            use(play, _chase(play)[0].seat, option)


@dataclass(slots=True)
class Outcome(Frame):
    """A monster that catches a player does its Bad Stuff at once."""

    def run(self, play: Adventure) -> None:
        flight, foe = _chase(play)
        escaped = _gets_away(play)
        play.state.combat().flight = None
        play.tell("escape" if escaped else "caught", seat=flight.seat, card=foe.card)
        play.push(*triggered(play.rules, Source(foe.card, flight.seat, foe.id), "escaped" if escaped else "bad_stuff"))


register({"munchkin.flee": Flee, "munchkin.roll": Roll, "munchkin.rolled": Rolled, "munchkin.outcome": Outcome})
