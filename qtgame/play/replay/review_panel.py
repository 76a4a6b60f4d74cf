"""A review beside the table: its progress, its chart, and its findings as a list."""

from __future__ import annotations

from bisect import bisect_right
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from qtgame.engine.messages import Event
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Series
from qtgame.play.entries import entry_button
from qtgame.play.narrator import Narrator
from qtgame.play.replay.findings import MISTAKE_ICON, percent, turn_figures, turn_icon, turn_title
from qtgame.play.timeline import Milestone, Point, Timeline
from qtgame.play.widgets import STRETCH, button, column, fill, label, row, scroller
from qtgame.review.whole import Review
from qtgame.system.language import tr

CHANCE = Series("chance", Phrase("Chance to win, %"), True, 100)


class ChanceTimeline(Timeline):
    """On the same axis as the game's own charts, whose moments must be positions too."""

    def __init__(self, beside: Timeline) -> None:
        super().__init__(())
        self.has_landmarks = True
        self._beside = beside
        self._points: list[Point] = []

    def show(self, review: Review) -> None:
        self._points = [
            Point(each.round, {CHANCE.key: [percent(chance) for chance in each.chances]}, each.position)
            for each in review.standings
        ]
        self.milestones[:] = [
            Milestone(
                review.standings.index(turn.swing.after),
                turn_icon(turn),
                Event("", {"seat": turn.swing.seat}),
                turn_title(turn),
            )
            for turn in review.turns
        ]

    def points(self) -> list[Point]:
        return self._points

    def places(self, players: int) -> list[float]:
        moments, places = [point.moment for point in self._beside.points()], self._beside.places(players)
        return [places[bisect_right(moments, point.moment) - 1] for point in self._points] or [0.0]


class ReviewPanel(QWidget):
    started = Signal()
    cancelled = Signal()
    turn_picked = Signal(object)
    mistake_picked = Signal(object)

    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self.review = Review()
        self.running = False
        self._progress = QProgressBar(textVisible=False, maximum=100)
        self._progress.setAccessibleName(tr("Review"))
        self._cancel = button(tr("Cancel"), "cancel-review", self._stop, "pill")
        self._start = button(tr("Review the game"), "start-review", self.start, "main")
        self._note = label(role="muted", wrap=True)
        self._list = scroller()
        page = column(self._note, self._start, row(self._progress, self._cancel), self._list, gap=6)
        page.setStretchFactor(self._list, 1)
        self.setLayout(page)
        self._set_running(False, tr("Find the turning points, and the choices that cost the most."))

    def start(self) -> None:
        self._set_running(True)
        self._progress.setValue(0)
        self.started.emit()

    def _stop(self) -> None:
        self._set_running(False, tr("The review was stopped."))
        self.cancelled.emit()

    def fail(self) -> None:
        self._set_running(False, tr("The review could not be finished."))

    def _set_running(self, running: bool, note: str = "") -> None:
        self.running = running
        self._note.setText(note)
        for widget, shown in (
            (self._progress, running),
            (self._cancel, running),
            (self._start, note),
            (self._note, note),
        ):
            widget.setVisible(bool(shown))

    def show_review(self, review: Review) -> None:
        changed, self.review = review[2:] != self.review[2:], review
        self._progress.setValue(round(review.progress * 100))
        if review.progress == 1:
            self._set_running(False)
        if changed or review.progress == 1:
            fill(self._list, column(*self._mistakes(review), *self._turns(review), STRETCH, gap=4))

    def _whose(self, seat: int, round_number: int) -> list[str]:
        named = [self._narrator.name(seat)] if len(self._narrator.people) != 1 else []
        return [*named, tr("Round {number}", number=round_number)]

    def _mistakes(self, review: Review) -> list[QWidget]:
        rows: list[QWidget] = [
            entry_button(
                MISTAKE_ICON,
                tr("Cost {n} point", "Cost {n} points", n=percent(each.cost)),
                " · ".join(self._whose(each.seat, each.round)),
                f"mistake{index}",
                partial(self.mistake_picked.emit, each),
            )
            for index, each in enumerate(review.mistakes)
        ]
        if not rows and review.progress == 1:
            rows.append(label(tr("The hard bot found no move that was clearly better."), wrap=True))
        return [label(tr("Costliest choices"), "muted"), *rows] if rows else []

    def _turns(self, review: Review) -> list[QWidget]:
        rows: list[QWidget] = [
            entry_button(
                turn_icon(turn),
                turn_title(turn),
                " · ".join(
                    [*self._whose(turn.swing.seat, turn.swing.before.round), "{}% › {}%".format(*turn_figures(turn))]
                ),
                f"turn{index}",
                partial(self.turn_picked.emit, turn),
            )
            for index, turn in enumerate(review.turns)
        ]
        return [label(tr("Turning points"), "muted"), *rows] if rows else []
