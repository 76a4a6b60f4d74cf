"""M41, Q33: the windows in which a seat may do whatever the rules allow at that time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import EachSeat, clockwise, still_to_ask
from qtgame.engine.messages import DONE, Chance, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.bargain import BARTER, Barter, open_deal, plea_options, refuse_barter
from qtgame.games.adventurer.belongings import drop_options, lay, lay_options, lose
from qtgame.games.adventurer.designs import DICE, END, FIGHT, LAY_OUT, RUN, START
from qtgame.games.adventurer.equipment import ARRANGE, Arrange, refuse_arranging
from qtgame.games.adventurer.fighting import Changed
from qtgame.games.adventurer.playable import moment_of, play_options
from qtgame.games.adventurer.playing import use
from qtgame.games.adventurer.state import Adventure

WINDOW_SECONDS: Final = 2.6  # M28
_CHANGES: Final = ("play", "lay", "drop", "join")


def free_options(play: Adventure, seat: int, window: str) -> list[Option]:
    options = [DONE]
    options += lay_options(play, seat, play.state.players[seat].hand, window)
    if not refuse_arranging(play, seat):
        options.append(ARRANGE)
    if window == LAY_OUT:
        return options
    options += play_options(play, seat, window)
    options += drop_options(play, seat)
    options += play.rules.own_options(play, seat, window)
    if not refuse_barter(play, seat):
        options.append(BARTER)
    if window == FIGHT:
        options += plea_options(play, seat)
    return options


def act(play: Adventure, seat: int, option: Option) -> None:
    """Carry out one of `free_options`."""
    player = play.state.players[seat]
    if option == ARRANGE:
        play.push(Arrange(seat))
    elif option == BARTER:
        play.push(Barter(seat))
    elif option.verb == "play":
        use(play, seat, option)
    elif option.verb == "lay":
        lay(play, seat, str(option.args[0]))
    elif option.verb == "drop":
        lose(play, seat, player.own(option.args[0]), "discard")
    elif option.verb == "ask_help":
        open_deal(play, seat, int(option.args[0]), True)
    else:
        play.rules.act(play, seat, option)


def opening_window(first: int, players: int) -> Frame:
    """M2: everyone lays out what they were dealt, the first player last."""
    return EachSeat(clockwise(first + 1, players), Window(0, LAY_OUT))


def rivals_window(play: Adventure, window: str) -> Frame:
    """They come before the player whose turn it is, so that this player's button does what it says."""
    return EachSeat(clockwise(play.state.active, play.rules.players)[1:], Window(0, window))


def _bears(play: Adventure, seat: int, window: str, options: list[Option]) -> bool:
    """Whether any option is made for this window or is a curse on a fight. For a losing helper, anything may tell."""
    player = play.state.players[seat]
    if window == FIGHT and play.state.is_fighting(seat) and play.rules.may_lose(play):
        return any(option.verb in _CHANGES for option in options)
    for option in options:
        if option.verb == "join":
            return True
        if option.verb == "play":
            curse = play.rules.designs[player.card(option.args[0])].kind == "curse"
            if moment_of(play, seat, option).windows[0] == window or (curse and window == FIGHT):
                return True
    return False


@dataclass(slots=True)
class Window(Ask):
    """One seat, until it passes. Everyone is asked, since skipping a seat would tell what it holds."""

    seat: int
    window: str

    def for_seat(self, seat: int) -> Frame:
        return Window(seat, self.window)

    def ask(self, play: Adventure) -> Decision | None:
        state, seat, window = play.state, self.seat, self.window
        if state.players[seat].dead:
            return None
        options = free_options(play, seat, window)
        if window == LAY_OUT or (seat == state.active and window in (START, END)):
            return Decision(seat, Message(f"ask.{window}", {}), tuple(options), secret=True, closes=True)
        flight = None if state.fight is None else state.fight.flight
        if window == RUN and flight is not None:
            chance = Chance(still_to_ask(state, seat), True, _bears(play, seat, RUN, options), seat == flight.seat)
            return Decision(seat, Message("ask.run", {"rival": flight.seat}), tuple(options), True, chance=chance)
        prompt = Message(play.rules.rival_prompts[window], {"rival": state.active})
        chance = Chance(still_to_ask(state, seat), False, False, False)
        return Decision(seat, prompt, tuple(options), secret=True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        if option != DONE:
            play.push(self)
            act(play, self.seat, option)


@dataclass(slots=True)
class Interfere(Ask):
    """M28: round the table until everyone has passed since the last change. M35: or until no monster is left."""

    window: str = FIGHT

    def ask(self, play: Adventure) -> Decision | None:
        fight = play.state.combat()
        if not fight.foes or not fight.waiting:
            return None
        seat = fight.waiting[0]
        options = free_options(play, seat, self.window)
        if seat == fight.fighter:
            prompt = Message(f"ask.{self.window}", {})
            return Decision(seat, prompt, tuple(options), secret=True, closes=True, notice=True)
        decisive = play.rules.is_decisive(play)
        bears = _bears(play, seat, self.window, options)
        seats = tuple([each for each in fight.waiting if each != fight.fighter])
        chance = Chance(seats, True, bears, decisive or seat == fight.helper, WINDOW_SECONDS * play.rules.timed)
        prompt = Message("ask.meddle" if self.window == DICE else "ask.interfere", {"rival": fight.fighter})
        return Decision(seat, prompt, tuple(options), True, chance=chance)

    def answer(self, play: Adventure, option: Option) -> None:
        fight = play.state.combat()
        seat = fight.waiting[0]
        play.push(self)
        if option == DONE:
            fight.waiting = fight.waiting[1:]
            return
        if option.verb in _CHANGES:
            play.push(Changed(seat))
        act(play, seat, option)


register({"munchkin.window": Window, "munchkin.interfere": Interfere})
