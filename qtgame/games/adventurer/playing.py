"""M11, M24, M25, M28, M30, M39: playing a card or using a power, from its target to its effect."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import Resolve, triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import EachSeat, is_cancelled, still_to_ask
from qtgame.engine.messages import DONE, Chance, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import add_thing, give_up
from qtgame.games.adventurer.designs import ANSWER
from qtgame.games.adventurer.piles import discard, discard_hand
from qtgame.games.adventurer.playable import (
    moment_of,
    payments,
    play_options,
    source_of,
    targets,
    use_key,
    uses_left,
)
from qtgame.games.adventurer.state import PLAYERS, Adventure, Played


def use(play: Adventure, seat: int, option: Option, answers: int = NOBODY) -> None:
    """`answers` is the height on the stack of the card that this one answers."""
    player, handle, index = play.state.players[seat], option.args[0], int(option.args[1])
    card, moment = player.card(handle), moment_of(play, seat, option)
    piece = int(handle) if moment.cost else NOBODY
    player.done += ("play",)
    if not moment.cost:
        if isinstance(handle, str):
            player.hand.remove(handle)
        else:
            player.things.remove(player.own(handle))
        play.state.playing.append(card)
    if moment.aim:
        play.push(Aim(seat, card, index, piece))
    else:
        _set_off(play, seat, card, index, piece, answers)


def _set_off(play: Adventure, seat: int, card: str, index: int, piece: int, target: int) -> None:
    moment, source = play.rules.designs[card].moments[index], source_of(play, seat, card, index, piece, target)
    if moment.cost:
        play.tell("power", seat=seat, card=card)
        if moment.cost == "hand":
            discard_hand(play, seat)
            play.push(Resolve(source, index))
        else:
            play.push(Pay(source, index, False))
        return
    foe = play.state.combat().foe(target) if moment.aim == "monster" else None
    if foe is not None:
        play.tell("play_at", seat=seat, card=card, other=foe.card)
    elif moment.aim == "side":
        play.tell("play_for_players" if target == PLAYERS else "play_for_monsters", seat=seat, card=card)
    elif moment.aim in ("player", "rival") and target != seat:
        play.tell("play_on", seat=seat, card=card, rival=target)
    else:
        play.tell("play", seat=seat, card=card)
    cast(play, seat, source, index, play.state.others(seat))


def cast(play: Adventure, seat: int, source: Source, index: int, may_answer: tuple[int, ...]) -> None:
    """Have the last of the cards in `playing` take effect, unless it is cancelled first."""
    state = play.state
    play.note_use(source.card)
    play.push(Land(seat, source, index), PutAway(len(state.playing) - 1))
    if play.rules.designs[source.card].kind in play.rules.answerable:
        play.push(EachSeat(may_answer, React(seat, source.card, source.seat, len(state.stack) - 1)))


@dataclass(slots=True)
class Aim(Ask):
    seat: int
    card: str
    index: int
    piece: int

    def ask(self, play: Adventure) -> Decision | None:
        options = tuple(targets(play, self.seat, self.card, self.index)) or (DONE,)
        prompt = Message("ask.aim", {"card": self.card, "ability": self.index})
        return Decision(self.seat, prompt, options, secret=True, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            target = targets(play, self.seat, self.card, self.index)[option]
            _set_off(play, self.seat, self.card, self.index, self.piece, target)
        elif self.piece == NOBODY:
            discard(play, play.state.playing.pop())


@dataclass(slots=True)
class Pay(Ask):
    """One card for one use of a power. A burst goes on until its player stops."""

    source: Source
    index: int
    again: bool

    def ask(self, play: Adventure) -> Decision | None:
        source = self.source
        options = [Option("discard", (handle,)) for handle in payments(play, source.seat, source.piece)]
        left = uses_left(play, source, self.index)
        if not options or left <= 0 or play.state.players[source.seat].thing(source.piece) is None:  # M9
            return None
        args = {"card": source.card, "ability": self.index, "target": source.other, "n": left}
        if self.again:
            return Decision(source.seat, Message("ask.pay_more", args), (DONE, *options), secret=True)
        return Decision(source.seat, Message("ask.pay", args), tuple(options), secret=True, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        source, fight = self.source, play.state.fight
        if option == DONE:
            return
        moment = play.rules.designs[source.card].moments[self.index]
        if moment.own_turn:
            play.state.players[source.seat].done += (f"{source.card} {self.index}",)
        elif fight is not None:
            fight.used += (use_key(play, source, self.index),)
        if moment.cost == "burst":
            play.push(Pay(source, self.index, True))
        play.push(Resolve(source, self.index))
        give_up(play, source.seat, option.args[0])


@dataclass(slots=True)
class React(Ask):
    """M41: a chance to answer the card that waits at `height`. Skipping a seat with no answer would give that away."""

    seat: int
    card: str
    victim: int
    height: int

    def for_seat(self, seat: int) -> Frame:
        return React(seat, self.card, self.victim, self.height)

    def ask(self, play: Adventure) -> Decision | None:
        if is_cancelled(play.state, self.height):
            return None
        options = play_options(play, self.seat, ANSWER)
        prompt = Message("ask.answer", {"card": self.card, "rival": self.victim})
        chance = Chance(still_to_ask(play.state, self.seat), True, bool(options), self.seat == self.victim)
        return Decision(self.seat, prompt, (DONE, *options), secret=True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            play.push(self)  # for another try, should this answer be cancelled in its turn
            use(play, self.seat, option, self.height)


@dataclass(slots=True)
class Land(Frame):
    """The card takes effect. M39: a lasting curse stays with its victim. M24, M30: a fight's cards stay to its end."""

    seat: int
    source: Source
    index: int

    def run(self, play: Adventure) -> None:
        state, source = play.state, self.source
        design = play.rules.designs[source.card]
        aim = design.moments[self.index].aim
        if design.kind == "curse":
            if design.lasts != "now":
                add_thing(play, source.seat, state.playing.pop())
                play.tell("cursed", seat=source.seat, card=source.card)
            play.push(*triggered(play.rules, source, "played"))
            return
        if aim in ("side", "monster"):
            fight = state.combat()
            foe = fight.foe(source.other)
            fight.played += (Played(state.playing.pop(), self.seat, source.other if foe is None else foe.family),)
        if design.kind != "enhancer":
            play.push(Resolve(source, self.index))


@dataclass(slots=True)
class PutAway(Frame):
    """Discard the card that was played on top of `under` others, unless it has found a place."""

    under: int

    def run(self, play: Adventure) -> None:
        if len(play.state.playing) > self.under:
            discard(play, play.state.playing.pop())


register(
    {
        "adventurer.aim": Aim,
        "adventurer.pay": Pay,
        "adventurer.react": React,
        "adventurer.land": Land,
        "adventurer.put_away": PutAway,
    }
)
