"""Q5, Q33: a turn from start to end."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.chances import Window, act, free_options, rivals_window
from qtgame.games.adventurer.charity import GiveCharity
from qtgame.games.adventurer.designs import DOOR, END, START
from qtgame.games.adventurer.piles import draw
from qtgame.games.adventurer.rounds import begin_turn, next_seat, pass_turn
from qtgame.games.quest.baggage import PICK_UP, pick_up, refuse_pick_up
from qtgame.games.quest.designs import INTERVENTIONS
from qtgame.games.quest.fights import BOSS, Confront, call_boss, fight_is_due, refuse_boss
from qtgame.games.quest.health import come_back
from qtgame.games.quest.monsters import MonstersMove
from qtgame.games.quest.rummaging import SEARCH, deals_in, refuse_chore, refuse_deal, refuse_search, search, strike_deal
from qtgame.games.quest.state import Hero, Quest
from qtgame.games.quest.steps import steps_left, ways
from qtgame.games.quest.walking import after_step, set_out


@dataclass(slots=True)
class Turn(Frame):
    seat: int

    def run(self, play: Quest) -> None:
        state, seat = play.state, self.seat
        begin_turn(play, seat, "draw")
        state.heroes = [Hero(hero.cell, hero.health) for hero in state.heroes]
        if state.players[seat].dead:
            come_back(play, seat)
        draw(play, seat, INTERVENTIONS, 1)
        play.push(*play.cues(seat), rivals_window(play, START), *turn_after_draw())
        play.push(play.rules.tidy(seat))  # Q13: a larger backpack may have been on a condition that has lapsed


def turn_after_draw() -> list[Frame]:
    steps: list[Frame] = [Ambush(), Phase("steps"), Steps()]
    return [*steps, Phase("charity"), GiveCharity(), Phase("monsters"), MonstersMove(), EndTurn()]


@dataclass(slots=True)
class Ambush(Frame):
    """With no fight to prepare for, the player's own window at the start of the turn is that of their steps."""

    def run(self, play: Quest) -> None:
        if fight_is_due(play):
            play.push(Window(play.state.active, START), Confront())


def step_options(play: Quest, seat: int) -> list[Option]:
    dungeon, cell = play.state.dungeon, play.state.heroes[seat].cell
    options = [Option("walk" if dungeon.has_room(goal) else "explore", (goal,)) for goal in ways(play, seat)]
    if not refuse_chore(play, seat):
        options += [] if refuse_search(play, seat, cell) else [SEARCH]
        options += [Option("deal", (n,)) for n in deals_in(play, cell) if not refuse_deal(play, seat, cell, n)]
        options += [] if refuse_pick_up(play, seat) else [PICK_UP]
    return options if refuse_boss(play, seat) else [*options, BOSS]


@dataclass(slots=True)
class Steps(Ask):
    """Until the player stops, which is `done`, or dies."""

    def ask(self, play: Quest) -> Decision | None:
        seat = play.state.active
        if play.state.players[seat].dead:
            return None
        options = (*free_options(play, seat, DOOR), *step_options(play, seat))
        return Decision(seat, Message("ask.steps", {"n": steps_left(play, seat)}), options, secret=True, closes=True)

    def answer(self, play: Quest, option: Option) -> None:
        seat = play.state.active
        if option == DONE:
            play.push(rivals_window(play, END), LastCall())
            return
        play.push(Confront(), self)
        if option.verb in ("walk", "explore"):
            set_out(play, ways(play, seat)[int(option.args[0])].cells)
        elif option == BOSS:
            call_boss(play, seat)
        elif option == PICK_UP:
            play.push(*after_step(play))
            pick_up(play, seat)
        elif option == SEARCH:
            play.push(*after_step(play))
            search(play, seat)
        elif option.verb == "deal":
            play.push(*after_step(play))
            strike_deal(play, seat, int(option.args[0]))
        else:
            act(play, seat, option)


@dataclass(slots=True)
class LastCall(Frame):
    """Q9: a monster that comes before charity is fought, and the player then goes on."""

    def run(self, play: Quest) -> None:
        if fight_is_due(play):
            play.push(Confront(), Steps())


@dataclass(slots=True)
class EndTurn(Frame):
    def run(self, play: Quest) -> None:
        pass_turn(play, Turn(next_seat(play)))


register(
    {
        "quest.turn": Turn,
        "quest.ambush": Ambush,
        "quest.steps": Steps,
        "quest.last_call": LastCall,
        "quest.end_turn": EndTurn,
    }
)
