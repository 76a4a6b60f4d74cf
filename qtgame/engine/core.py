"""The classes that a game fills in: its rules, state, views and frames, and the play that joins them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from qtgame.engine.dice import Dice
from qtgame.engine.messages import ONLOOKER, Decision, Event, Option
from qtgame.engine.records import plain, register

POINT: Final = "point"  # the event that carries one point of every chart
# Events that only a playtest gets, and no seat.
DRAWN: Final = "drawn"
USED: Final = "used"
# The moments at which a game lets a scenario's script act.
ROUND: Final = "round"
TURN: Final = "turn"


@mypyc_attr(allow_interpreted_subclasses=True)
class Frame:
    """Something still to happen. A frame is a value: it is never changed, so copies of a state share it.

    Subclasses name their own type of `play`. It is not generic, because mypyc can't compile a dataclass that is.
    """

    __slots__ = ()

    def run(self, play: Any) -> None:
        """Do it. The frame is already off the stack, and may push more."""
        raise NotImplementedError

    def effect_of(self) -> str:
        """The card whose effect this is part of, if any. The match cuts such work short when it never ends."""
        return ""

    def for_seat(self, seat: int) -> Frame:
        """The same with another `seat` field. Frames that go round the table all the time have a quicker way."""
        frame: Any = self
        changed: Frame = replace(frame, seat=seat)
        return changed


@mypyc_attr(allow_interpreted_subclasses=True)
class Ask(Frame):
    """A frame that waits for a choice."""

    __slots__ = ()

    def ask(self, play: Any) -> Decision | None:
        """The question, or None if there is nothing to ask. Changes nothing."""
        raise NotImplementedError

    def answer(self, play: Any, option: Option) -> None:
        """Act on a legal option. The frame is already off the stack: it pushes itself to ask again."""
        raise NotImplementedError


@dataclass(slots=True)
class Running:
    """The outermost effect in progress: whose it is, the stack's height under it, and its steps so far."""

    card: str
    floor: int
    steps: int


def copy_of(effect: Running | None) -> Running | None:
    return None if effect is None else Running(effect.card, effect.floor, effect.steps)


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True, kw_only=True)
class State:
    """Everything that changes in a game. It holds only numbers, strings, lists and registered records."""

    dice: Dice
    first: int
    active: int
    round: int = 1
    phase: str = ""
    stack: list[Frame] = field(default_factory=list)
    effect: Running | None = None
    winners: tuple[int, ...] = ()
    ending: str = ""  # empty while the game goes on

    def copy(self) -> State:
        raise NotImplementedError

    def take_flow(self, other: State) -> None:
        """For `copy`: take the fields above that a constructor leaves at their defaults."""
        self.round = other.round
        self.phase = other.phase
        self.stack = other.stack.copy()
        self.effect = copy_of(other.effect)
        self.winners = other.winners
        self.ending = other.ending


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class View:
    """What one seat may know. It is built up from that, never cut down from the state."""

    seat: int
    first: int
    active: int
    round: int
    phase: str
    winners: tuple[int, ...]
    ending: str

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON values."""
        data: dict[str, Any] = plain(self)
        return data


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee:
    """What a scenario adds to a game's rules."""

    def set_up(self, dice: Dice) -> State:
        """In place of the game's own."""
        raise NotImplementedError

    def cues(self, moment: str, seat: int) -> list[Frame]:
        """What is scripted for the start of a round, or of this seat's turn."""
        raise NotImplementedError

    def judge(self, play: Any, asking: bool) -> None:
        """End the game if it is time. Called between frames, outside any effect; `asking` if a question is next."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules:
    """A game's compiled content and options. Never changed once built, so every copy of a match shares it."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.referee: Referee | None = None

    def opening(self, dice: Dice) -> State:
        return self.set_up(dice) if self.referee is None else self.referee.set_up(dice)

    def set_up(self, dice: Dice) -> State:
        """The starting position, with the first frames on its stack."""
        raise NotImplementedError

    def view(self, state: Any, seat: int) -> View:
        raise NotImplementedError

    def sample(self, view: Any, dice: Dice) -> State:
        """A whole state that fits the view, with all that the seat can't know dealt at random."""
        raise NotImplementedError

    def reshuffle(self, state: Any, dice: Dice) -> None:
        """Shuffle the cards that nobody has seen, and leave every hand as it is."""

    def measure(self, state: Any) -> dict[str, list[int]]:
        """The public value of each charted series, by seat."""
        raise NotImplementedError

    def census(self, state: Any) -> list[str]:
        """Every card in the game, wherever it is."""
        raise NotImplementedError

    def sides(self, state: Any) -> list[str]:
        """Each seat's faction, in a game that has them."""
        return []

    def note_opening(self, play: Any) -> None:
        """For a playtest: note the hands that set-up has just dealt."""


R_co = TypeVar("R_co", bound=Rules, covariant=True)
S_co = TypeVar("S_co", bound=State, covariant=True)


class Play(Generic[R_co, S_co]):
    """What rule code works with: the rules, the state, and a way to say what happened."""

    def __init__(self, rules: R_co, state: S_co, listening: bool = False, noting: bool = False) -> None:
        self.rules = rules
        self.state = state
        self.listening = listening
        self.noting = noting  # a playtest wants the draws, the uses and the charts' points
        self.events: list[Event] = []
        self.revealed = False  # someone learned a secret, so the choice that led here can't be taken back

    def push(self, *frames: Frame) -> None:
        """Have these happen next, in this order, before all that was already waiting."""
        self.state.stack.extend(frames[::-1])

    def cue_round(self) -> list[Frame]:
        referee = self.rules.referee
        return [] if referee is None else referee.cues(ROUND, ONLOOKER)

    def cue_turn(self, seat: int) -> list[Frame]:
        referee = self.rules.referee
        return [] if referee is None else referee.cues(TURN, seat)

    def cues(self, seat: int) -> list[Frame]:
        """A scenario's events at the start of a turn, in a game whose first player's turn opens the round."""
        return (self.cue_round() if seat == self.state.first else []) + self.cue_turn(seat)

    def tell(self, key: str, /, **args: object) -> None:
        if self.listening:
            self.events.append(Event(key, args, None))

    def confide(self, confidants: tuple[int, ...], key: str, secret: dict[str, object], /, **args: object) -> None:
        """Tell everyone `args`, and some seats `secret` as well."""
        # No parameter may share its name with one of `args`: mypyc would drop that one, positional-only or not.
        if self.listening:
            others = tuple(other for other in range(ONLOOKER, self.rules.players) if other not in confidants)
            self.events.append(Event(key, args | secret, confidants))
            self.events.append(Event(key, args, others))

    def note_draw(self, seat: int, card: str, rest: list[str], pile: str = "") -> None:
        """Chance gave the seat this card, if any, and could as well have given any of `rest`.

        A pile that takes cards back underneath has a name, since only those of its first shuffle come by chance.
        """
        if self.noting and card:
            self.events.append(Event(DRAWN, {"seat": seat, "card": card, "rest": rest.copy(), "pile": pile}, ()))

    def note_deal(self, hands: dict[int, list[str]], rest: list[str], pile: str = "") -> None:
        """Several draws at once, by seat."""
        if self.noting:
            left = rest + [card for hand in hands.values() for card in hand][::-1]
            for seat, hand in hands.items():
                for _ in hand:
                    self.note_draw(seat, left.pop(), left, pile)

    def note_use(self, card: str) -> None:
        """The card did what it is for: it was played, worn in a fight, met or entered."""
        if self.noting:
            self.events.append(Event(USED, {"card": card}, ()))

    def mark_point(self) -> None:
        """Add a point to every chart."""
        if self.listening or self.noting:
            self.events.append(
                Event(POINT, {"round": self.state.round, "values": self.rules.measure(self.state)}, None)
            )

    def finish(self, winners: tuple[int, ...], ending: str) -> None:
        """End the game at once: whatever was waiting never happens."""
        self.state.winners = winners
        self.state.ending = ending
        self.mark_point()
        self.tell("end", winners=list(winners), ending=ending)


register({"running": Running})
