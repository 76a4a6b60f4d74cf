"""What is laid over the table: the cover between people's turns, and the end screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from qtgame.engine.core import View
from qtgame.play.chart import Chart
from qtgame.play.chart_export import legend
from qtgame.play.narrator import Narrator, reader, seat_name
from qtgame.play.timeline import Timeline
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, frame, label, rich_label, row
from qtgame.render import theme
from qtgame.render.faces import EmblemFace, IconFace
from qtgame.saves.setup import Seat
from qtgame.system.language import tr


def result(narrator: Narrator, view: View) -> str:
    return outcome(narrator.setup.seats, view.winners)


def outcome(seats: Sequence[Seat], winners: tuple[int, ...]) -> str:
    if not winners:
        return tr("Nobody wins")
    if winners == (reader(seats),):
        return tr("You win!")
    names = ", ".join(seat_name(seats, seat) for seat in winners)
    return tr("{name} wins", name=names) if len(winners) == 1 else tr("A shared win: {names}", names=names)


class Overlay(QFrame):
    """Takes the keyboard itself, so that the Space that ended a turn can't also press its button."""

    def __init__(self, parent: QWidget, role: str, main: QPushButton) -> None:
        super().__init__(parent)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._main = main

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self._main.click()
        else:
            super().keyPressEvent(event)


class Cover(Overlay):
    def __init__(self, parent: QWidget, narrator: Narrator, seat: int, lift: Callable[[], object]) -> None:
        main = button(tr("Show my cards"), "reveal", lift, "main")
        super().__init__(parent, "cover", main)
        lines: list[QWidget] = [
            Picture(IconFace("blindfold", theme.LINE), 140, 140),
            label(tr("Pass the screen to"), "muted"),
        ]
        name = row(
            STRETCH, Picture(EmblemFace(seat), 26, 26), ElidedLabel(narrator.name(seat), "banner"), STRETCH, gap=12
        )
        below = (label(tr("Everyone else, look away."), "muted"), main)
        centred = [row(STRETCH, widget, STRETCH) for widget in (*lines, *below)]
        self.setLayout(column(STRETCH, *centred[:2], name, *centred[2:], STRETCH, gap=16, margin=24))


class EndScreen(Overlay):
    def __init__(
        self,
        parent: QWidget,
        narrator: Narrator,
        view: View,
        timeline: Timeline,
        summary: str,
        back: list[QPushButton],
        onward: list[QPushButton],
    ) -> None:
        """`back` are the buttons that look at this game again. The last of `onward` is the main one."""
        super().__init__(parent, "veil", onward[-1])
        onward[-1].setProperty("role", "main")
        lost = narrator.you is not None and narrator.you not in view.winners
        icon = IconFace("broken-shield", theme.MUTED) if lost else IconFace("laurels-trophy", theme.GOLD)
        self.result = ElidedLabel(result(narrator, view), "banner")
        reason = QLabel(narrator.word(f"ending.{view.ending}", {}))
        facts = label(tr("Round {number} · seed {seed}", number=view.round, seed=narrator.setup.seed), "muted")
        facts.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.chart = Chart(narrator, timeline)
        if telling := next((key for key in (view.ending, "score") if key in self.chart.tabs), ""):
            self.chart.show_series(telling)
        key = row(legend(narrator), button(tr("Export…"), "export", self.chart.export, "pill"))
        key.setStretch(0, 1)
        heading = row(Picture(icon, 84, 84), column(self.result, reason, facts, gap=2), STRETCH, gap=20)
        buttons = row(*back, STRETCH, *onward)
        self.summary = rich_label(summary)
        self.summary.setWordWrap(False)
        middle = row(*([self.summary] if summary else []), column(self.chart, key, gap=14), gap=24)
        middle.setStretch(middle.count() - 1, 1)
        body = column(heading, middle, buttons, gap=14, margin=28)
        body.setStretch(1, 1)
        card = frame("panel", body)
        card.setFixedSize(1000 if summary else 820, 540)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))
