"""M6–M8, M38, M42: a turn from start to end."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.terms import Source
from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.chances import Interfere, Window, act, free_options, rivals_window
from qtgame.games.adventurer.charity import GiveCharity
from qtgame.games.adventurer.combat import shortfall, treasures
from qtgame.games.adventurer.designs import DOOR, END, START, TREASURES
from qtgame.games.adventurer.fighting import Changed, EndFight, add_foe, monsters_in_hand
from qtgame.games.adventurer.piles import crown_winners, draw
from qtgame.games.adventurer.playing import cast
from qtgame.games.adventurer.rounds import begin_turn, next_seat, pass_turn
from qtgame.games.adventurer.running import lose_fight
from qtgame.games.adventurer.state import Adventure, Fight
from qtgame.games.adventurer.victory import win
from qtgame.games.munchkin.decks import DOORS, DrawFaceUp, deal_hand


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play: Adventure) -> None:
        state, seat = play.state, self.seat
        begin_turn(play, seat, "arrange")
        for player in state.players:
            player.dead = False  # M38
        if state.players[seat].returning:
            state.players[seat].returning = False
            play.tell("return", seat=seat)
            deal_hand(play, seat)
        play.push(rivals_window(play, START), Window(seat, START), Phase("kick"), DrawFaceUp(seat, DOORS, 1), Kicked())
        play.push(*play.cues(seat))


def rest_of_turn(play: Adventure) -> list[Frame]:
    return [Phase("charity"), rivals_window(play, END), Window(play.state.active, END), GiveCharity(), EndTurn()]


def _start_fight(play: Adventure, card: str) -> None:
    state = play.state
    state.fight, state.phase = Fight(state.active), "fight"
    play.push(Changed(state.active), Interfere(), Settle(), *rest_of_turn(play))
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
        play.push(rivals_window(play, DOOR), Trouble())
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
            play.push(*rest_of_turn(play))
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
            lose_fight(play, EndFight())
        else:
            win(play, DrawFaceUp(play.state.active, TREASURES, treasures(play)), EndFight())
            crown_winners(play)


@dataclass(slots=True)
class EndTurn(Frame):
    def run(self, play: Adventure) -> None:
        pass_turn(play, Turn(next_seat(play)))


register(
    {
        "munchkin.turn": Turn,
        "munchkin.kicked": Kicked,
        "munchkin.trouble": Trouble,
        "munchkin.settle": Settle,
        "munchkin.end_turn": EndTurn,
    }
)
