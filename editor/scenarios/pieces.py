"""The list of what a scenario lays out, and the form of the piece that is selected."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.document.bench import Link, Subject
from editor.document.values import value_at
from editor.scenarios import arranging
from editor.widgets.controls import PlainList
from editor.widgets.fields import ChoiceField, Choices, Fields
from editor.widgets.flow import flowing
from editor.widgets.forms import captioned, figure_field
from qtgame.engine.words import Phrase
from qtgame.games.packs import Content, Piece, Scenario
from qtgame.games.scenarios.checks import staging_of
from qtgame.play.widgets import STRETCH, button, column, fill, label, row, scroller
from qtgame.render import theme
from qtgame.system.language import language, say, tr

_SCROLL_BAR = 14


def seat_choices(scenario: Scenario) -> list[tuple[str, int]]:
    return [(tr("Player {number}", number=seat + 1), seat) for seat in range(len(scenario.seats))]


class Pieces(QWidget):
    chose = Signal(object)  # a piece's index, or None

    def __init__(self, subject: Subject, content: Callable[[], Content], seat: Callable[[], int]) -> None:
        super().__init__()
        self._subject, self._content, self._seat = subject, content, seat
        self._staging = staging_of(subject.bench.game)
        self.chosen: int | None = None
        self._formed: object = None
        self._fields = Fields()
        self._list = PlainList("pieces", tr("Laid out"))
        self._list.currentRowChanged.connect(lambda row: self.choose(None if row < 0 else row))
        self._list.installEventFilter(self)
        self._area = scroller()
        self._raise = button(tr("Higher"), "raise-piece", self._raise_piece, "small")
        self._raise.setToolTip(tr("Nearer the top of its deck"))
        self._remove = button(tr("Take it off"), "remove-piece", lambda: self.remove(self.chosen), "small")
        heading = row(label(tr("Laid out"), "caption"), STRETCH, self._raise, self._remove, gap=4)
        layout = column(heading, self._list, self._area, gap=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Delete:
            self.remove(self.chosen)
            return True
        return False

    def _piece(self) -> Piece | None:
        piece: Piece | None = None if self.chosen is None else value_at(self._subject.first(), ("pieces", self.chosen))
        return piece

    def _line(self, piece: Piece, content: Content) -> tuple[str, str, str]:
        zone, card = self._staging.zones.get(piece.zone), content.cards.get(piece.card)
        name = piece.card if card is None else language().pick(card.name)
        words = filter(None, (name, piece.place or (say(zone.label) if zone and piece.card else "")))
        token = [] if piece.card else [say(zone.label) if zone else piece.zone]
        colour = theme.SEATS[piece.seat] if 0 <= piece.seat < len(theme.SEATS) else theme.MUTED
        return " · ".join([*token, *words]), card.icon if card else zone.icon if zone else "", colour

    def refresh(self) -> None:
        pieces, content = self._subject.first().pieces, self._content()
        lines = [self._line(piece, content) for piece in pieces]
        if self._piece() is None:
            self.chosen = None
        self._list.show_lines(lines, -1 if self.chosen is None else self.chosen)
        self._show_form()

    def choose(self, index: int | None) -> None:
        self.chosen = index
        self.refresh()
        self.chose.emit(self.chosen)

    def _show_form(self) -> None:
        piece = self._piece()
        zone = None if piece is None else self._staging.zones.get(piece.zone)
        self._remove.setEnabled(piece is not None)
        self._raise.setEnabled(zone is not None and zone.places is None)
        self._area.setVisible(zone is not None)
        if piece is None or zone is None:
            return
        if self._formed != (self.chosen, piece.zone):
            self._formed, self._fields = (self.chosen, piece.zone), Fields()
            made = [self._choice("zone", tr("Where"), self._zones)]
            made += (
                [self._choice("seat", tr("Whose"), lambda: seat_choices(self._subject.first()))] if zone.seated else []
            )
            made += [self._choice("place", tr("Place"), self._places)] if zone.places is not None else []
            for figure in zone.figures:
                name = figure.field.name
                link = self._subject.link("pieces", self.chosen or 0, "figures", name, default=figure.first_value())
                made.append(captioned(say(figure.label), figure_field(self._fields, figure, f"piece-{name}", link)))
            fill(self._area, column(flowing(*made, gap=6), STRETCH)).show()
        self._fields.refresh()
        self._fit_form()

    def _fit_form(self) -> None:
        """The list gets all the room that the form doesn't need, and never less than half."""
        if (form := self._area.widget()) is not None:
            self._area.setFixedHeight(min(form.heightForWidth(self.width() - _SCROLL_BAR) + 4, self.height() // 2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_form()

    def _choice(self, field: str, caption: str, choices: Callable[[], Choices]) -> QWidget:
        link = Link(lambda: getattr(self._piece(), field), partial(self._change, field), self._subject.bench)
        return captioned(caption, self._fields.add(ChoiceField(f"piece-{field}", link, choices, snug=True)))

    def _zones(self) -> Choices:
        piece = self._piece()
        zones = [] if piece is None else arranging.zones_for(self._staging, arranging.thing_of(piece), self._content())
        return [(say(self._staging.zones[zone].label), zone) for zone in zones]

    def _places(self) -> Choices:
        piece = self._piece()
        places = None if piece is None else self._staging.zones[piece.zone].places
        return [] if places is None else [(place, place) for place in places(self._subject.first())]

    def _change(self, field: str, value: Any, typed: bool) -> None:
        if (piece := self._piece()) is not None:
            self.put(replace(piece, **{field: value}), self.chosen)

    def put(self, piece: Piece, index: int | None) -> None:
        """In place of the piece with that index, or as a new one. It is then the selected one."""
        scenario = self._subject.first()
        fitted = arranging.fitted(self._staging, scenario, piece, self._seat())
        changed = arranging.placed(self._staging, scenario, fitted, index)
        if self._subject.alter(lambda _: changed, Phrase("Place a piece")):
            self.choose(next((at for at, each in enumerate(changed.pieces) if each is fitted), None))

    def remove(self, index: int | None) -> None:
        if index is not None:
            self.chosen = None
            self._subject.alter(lambda each: arranging.taken_off(self._staging, each, index), Phrase("Take it off"))

    def _raise_piece(self) -> None:
        if self.chosen is not None:
            changed, index = arranging.raised(self._subject.first(), self.chosen)
            if self._subject.alter(lambda _: changed, Phrase("Place a piece")):
                self.choose(index)
