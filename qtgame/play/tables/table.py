"""What a game's table must provide. `TableView` turns it into something that can be clicked, dragged and typed at."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Play
from qtgame.engine.dice import Dice
from qtgame.engine.messages import Event, Option
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.sound.names import Sounds
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.motion import Story
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tips import Tip
from qtgame.render.faces import Face
from qtgame.render.printing.kit import Kit
from qtgame.system.language import tr

Move = tuple[Option, ...]

CENTRE: Key = ("centre",)  # the spot for a card that is played on nothing in particular


class Gesture(NamedTuple):
    """A move made on the table: from one spot to another, or with one click if it has no target."""

    source: Key
    target: Key | None
    move: Move
    mark: str = "target"  # the kind of ring that its target wears; "bare" for a click that wears none
    hostile: bool = False

    @property
    def end(self) -> Key:
        return self.target or self.source


class Site(NamedTuple):
    """Where on the table a scenario's pieces of a zone are. What it leaves empty may be anything."""

    box: QRectF
    zone: str
    seat: int = NOBODY
    place: str = ""
    card: str = ""


class Button(NamedTuple):
    label: str
    move: Move
    speaker: int | None = None  # the person who steps in at the shared prompt, or who wants to see their cards
    control: Key | None = None  # it makes no move, but works this control of the table
    tip: str = ""


class Prompt(NamedTuple):
    """One sentence, the gold button that Space presses, and any lesser ones."""

    html: str
    main: Button | None = None
    others: tuple[Button, ...] = ()

    def button_for(self, move: Move) -> Button | None:
        """A button may go on to make forced choices after the move, or open a form that builds the rest of it."""
        buttons = filter(None, (self.main, *self.others))
        for each in sorted(buttons, key=lambda button: button.move != move):
            if each.move and each.move[0].verb == move[0].verb and each.move[1 : len(move)] == move[1 : len(each.move)]:
                return each
        return None


class Form(Dialog):
    """A dialog that builds a move of many options. Once accepted, `result_move` is the whole of it."""

    result_move: Move = ()

    def send(self, move: Move) -> None:
        self.result_move = move
        self.accept()


def guess(update: Update) -> Play[Any, Any]:
    """The rules answer questions about a state, so a table gives them one that fits its view."""
    rules = update.setup.rules
    return Play(rules, rules.sample(update.view, Dice.seeded(0)))


def spots_of(card: object, kind: str, cards: Sequence[str]) -> list[Key]:
    """The spot of each copy of a card, in a row whose spots are (kind, index)."""
    return [(kind, index) for index, each in enumerate(cards) if each == card]


def seat_in_front(update: Update, narrator: Narrator) -> int:
    """Whose side of the table is shown: whoever is asked, else is looking, else a person, the active one first."""
    view, people = update.view, narrator.people
    if update.decision is not None:
        return update.decision.seat
    return view.seat if view.seat >= 0 else view.active if view.active in people else (people or [0])[0]


class Table:
    """Made anew for each update. It knows only that update's view."""

    camera_kind: type[Camera] = Camera
    kit: type[Kit] = Kit
    sounds: ClassVar[Sounds] = {}

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        self.stage = stage
        self.update = update
        self.narrator = narrator
        self.stops_box: QRectF | None = None  # where Step in goes, in a game that has chances to step in
        self.annotated: list[Key] = []  # the spots that `annotate` last drew on, which a tip should not hide
        self.backdrop: Key | None = None  # a sprite that an enlarged card stands beside, so as not to hide it

    @staticmethod
    def hand_of(view: Any) -> tuple[str, ...]:
        """The cards that only the view's own seat has seen."""
        return tuple(getattr(view, "hand", ()))

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        """Put everything on the stage. Returns the place for the prompt."""
        raise NotImplementedError

    def gestures(self) -> list[Gesture]:
        """Every move of the pending decision that is made on the table."""
        raise NotImplementedError

    def sources(self) -> set[Key] | None:
        """The spots that can be played now; None if nothing is asked."""
        return None if self.update.decision is None else {gesture.source for gesture in self.gestures()}

    def prompt(self, picked: Key | None) -> Prompt:
        """Called only while there is a decision."""
        raise NotImplementedError

    def shared_prompt(self) -> Prompt:
        """Called only while several people at one screen are asked whether one of them steps in."""
        people = tuple(Button(self.narrator.name(seat), (), seat) for seat in self.update.anyone)
        return Prompt(tr("Does anyone step in?"), Button(tr("Nobody"), ()), people)

    def form(self, parent: QWidget, move: Move) -> Form | None:
        """The dialog that finishes a move which starts in this way, if it takes one."""
        return None

    def opening_move(self) -> Move | None:
        """A move whose form opens by itself."""
        return None

    def inspect(self, parent: QWidget, spot: Key) -> Dialog | None:
        """What a click opens where there is no move to make."""
        return None

    def operate(self, control: Key) -> bool:
        """Work a spot that changes only what is shown, such as a zoom button. True if it was one."""
        return False

    def heed(self, hint: Move) -> bool:
        """Set the table's controls so that its main button makes the hinted move. True if it has such controls."""
        return False

    def annotate(self, pointed: list[Key], aimed: Gesture | None) -> None:
        """Put on the stage whatever is shown only while something is pointed at."""

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        """What to say about a spot. `aimed` is the move that a click there would make."""
        raise NotImplementedError

    def figure(self, spot: Key) -> Key:
        """The sprite that stands for a spot, such as the piece on a cell. Rings go round it."""
        return spot

    def ghost(self, source: Key) -> tuple[Face, QSizeF] | None:
        """What follows the pointer when this is dragged."""
        return None

    def way(self, gesture: Gesture) -> list[QPointF]:
        """The points that the gesture's arrow passes."""
        return [self.stage.box(spot).center() for spot in (gesture.source, gesture.target) if spot is not None]

    def threatened(self, gesture: Gesture) -> list[Key]:
        """The spots that the gesture would bring within reach."""
        return []

    def within_reach(self, picked: Key | None, pointed: list[Key]) -> list[Key]:
        """The spots that the picked or pointed thing bears on, whether or not it has a move there."""
        return []

    def sites(self) -> list[Site]:
        """For laying a scenario out, once the table is drawn. Of several that would do, the smallest is meant."""
        return []

    def summary(self) -> str:
        """For the end screen: how the result came about, as rich text."""
        return ""

    def animate(self, event: Event) -> Story:
        """Show an event that comes after this table's view."""
        raise NotImplementedError
