"""M6–M8, M38, M42: a turn from start to end."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.terms import Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import EachSeat, Phase, clockwise
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.charity import Charity, excess
from qtgame.games.adventurer.combat import shortfall
from qtgame.games.adventurer.designs import DOOR, END, START
from qtgame.games.adventurer.fighting import Changed, add_foe, lift_curses, monsters_in_hand
from qtgame.games.adventurer.piles import draw
from qtgame.games.adventurer.playing import cast
from qtgame.games.adventurer.state import Adventure, Fight
from qtgame.games.munchkin.chances import Interfere, Window, act, free_options
from qtgame.games.munchkin.decks import DOORS, DrawFaceUp, deal_hand
from qtgame.games.munchkin.running import lose_fight
from qtgame.games.munchkin.victory import win


def _rivals(play: Adventure, window: str) -> Frame:
    """They come before the player whose turn it is, so that this player's button does what it says."""
    return EachSeat(clockwise(play.state.active, play.rules.players)[1:], Window(0, window))


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play: Adventure) -> None:
        state, seat = play.state, self.seat
        state.active, state.phase, state.turned = seat, "arrange", ""
        if seat == state.first:
            play.tell("round", round=state.round)
        play.tell("turn", seat=seat)
        for player in state.players:
            player.dead, player.done = False, ()  # M38
        if state.players[seat].returning:
            state.players[seat].returning = False
            play.tell("return", seat=seat)
            deal_hand(play, seat)
        play.push(_rivals(play, START), Window(seat, START), Phase("kick"), DrawFaceUp(seat, DOORS, 1), Kicked())


def _rest_of_turn(play: Adventure) -> list[Frame]:
    return [Phase("charity"), _rivals(play, END), Window(play.state.active, END), GiveCharity(), EndTurn()]


def _start_fight(play: Adventure, card: str) -> None:
    state = play.state
    state.fight, state.phase = Fight(state.active), "fight"
    play.push(Changed(state.active), Interfere(), Settle(), *_rest_of_turn(play))
    add_foe(play, card)


@dataclass(slots=True)
class Kicked(Frame):
    """M6: a monster is fought, a curse hits, and any other card goes to the hand."""

    def run(self, play: Adventure) -> None:
        state, seat = play.state, play.state.active
        card = state.turned = state.spread.pop() if state.spread else ""
        kind = play.rules.designs[card].kind if card else ""
        if kind == "monster":
            _start_fight(play, card)
            return
        play.push(_rivals(play, DOOR), Trouble())
        if kind == "curse":
            state.playing.append(card)
            cast(play, seat, Source(card, seat), 0, state.living(seat))
        elif card:
            state.players[seat].hand.append(card)


@dataclass(slots=True)
class Trouble(Ask):
    """M7: loot the room, which is `done`, or look for trouble."""

    def ask(self, play: Adventure) -> Decision | None:
        seat = play.state.active
        trouble = [Option("trouble", (card,)) for card in monsters_in_hand(play, seat)]
        options = (*free_options(play, seat, DOOR), *trouble)
        return Decision(seat, Message("ask.trouble", {}), options, secret=True, closes=True)

    def answer(self, play: Adventure, option: Option) -> None:
        seat = play.state.active
        if option == DONE:
            play.push(*_rest_of_turn(play))
            play.tell("loot", seat=seat)
            draw(play, seat, DOORS, 1)
        elif option.verb == "trouble":
            card = str(option.args[0])
            play.state.players[seat].hand.remove(card)
            play.tell("trouble", seat=seat, card=card)
            _start_fight(play, card)
        else:
            play.push(self)
            act(play, seat, option)


@dataclass(slots=True)
class Settle(Frame):
    """M26, M35."""

    def run(self, play: Adventure) -> None:
        if play.state.combat().foes and shortfall(play) > 0:
            lose_fight(play)
        else:
            win(play)


@dataclass(slots=True)
class GiveCharity(Frame):
    def run(self, play: Adventure) -> None:
        play.push(Charity(play.state.active, excess(play, play.state.active)))


@dataclass(slots=True)
class EndTurn(Frame):
    def run(self, play: Adventure) -> None:
        state = play.state
        following = (state.active + 1) % play.rules.players
        if following == state.first and state.round >= play.rules.rounds:
            play.finish((), "rounds")  # M42
            return
        play.push(Turn(following))
        lift_curses(play, state.active, "turn")
        play.mark_point()
        state.round += following == state.first


register(
    {
        "munchkin.turn": Turn,
        "munchkin.kicked": Kicked,
        "munchkin.trouble": Trouble,
        "munchkin.settle": Settle,
        "munchkin.give_charity": GiveCharity,
        "munchkin.end_turn": EndTurn,
    }
)
