"""What every table shows of a seat in the same way: its panel, the label of its hand, and its page."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from qtgame.engine.core import View
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.rulebook import explaining_label
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.stage import Stage
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, row
from qtgame.render import paint, theme
from qtgame.render.faces import EmblemFace, LabelFace
from qtgame.system.language import tr


def seat_panel(view: View, seat: int) -> PanelFace:
    """Lit during the seat's turn."""
    return PanelFace(seat == view.active and not view.ending)


def draw_hand_label(stage: Stage, box: QRectF, owner: str | None, count: int, limit: int, colour: str) -> None:
    """`owner` is None for the viewer's own hand."""
    stage.put(("hand title",), box, LabelFace(owner or tr("Your hand"), bold=True, align=paint.LEFT))
    size = tr("{count} of {limit}", count=count, limit=limit)
    stage.put(("hand size",), box.translated(0, 20), LabelFace(size, colour, align=paint.LEFT))


class SeatPage(Dialog):
    """All that is known of a seat: its sums, and beside them its cards."""

    def __init__(self, parent: QWidget, narrator: Narrator, seat: int) -> None:
        super().__init__(parent, narrator.name(seat))
        self._seat = seat

    def _lay_out(self, note: QLabel, sums: str, sums_width: int, cards: QWidget | QLayout) -> None:
        words = explaining_label(sums)
        words.setFixedWidth(theme.reading(sums_width))
        emblem, name = Picture(EmblemFace(self._seat), 18, 18), ElidedLabel(self.windowTitle(), "title")
        heading = row(emblem, name, note, STRETCH, button(tr("Close"), "close", self.accept))
        self.setLayout(column(heading, row(column(words, STRETCH), cards, gap=16), gap=12, margin=20))
