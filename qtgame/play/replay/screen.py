"""A replay in the window: the table at any moment, with the charts, the log, the hands and the review beside it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial
from html import escape
from itertools import islice

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from qtgame.games.lookahead import Move
from qtgame.play.beside import browse_cards, follow_link, point_at_card, side_width
from qtgame.play.chart import Chart
from qtgame.play.charts import Charts
from qtgame.play.desk import Desk
from qtgame.play.log import CardText, Log
from qtgame.play.narrator import Narrator, stacked, tinted
from qtgame.play.overlays import result
from qtgame.play.replay.findings import advice_words, turn_words
from qtgame.play.replay.review_panel import CHANCE, ChanceTimeline, ReviewPanel
from qtgame.play.replay.transport import Transport
from qtgame.play.replay.viewing import Screening, Still
from qtgame.play.rulebook import open_rulebook
from qtgame.play.tables.motion import Animator, Tween
from qtgame.play.tables.registry import TABLES
from qtgame.play.tables.table import Button
from qtgame.play.tables.table_view import TableView
from qtgame.play.timeline import Timeline
from qtgame.play.tips import TipBox
from qtgame.play.widgets import STRETCH, button, column, frame, restyle, row
from qtgame.play.worker import Worker
from qtgame.render import theme
from qtgame.review.chances import can_review
from qtgame.review.choices import Mistake
from qtgame.review.turns import TurningPoint
from qtgame.review.whole import Review
from qtgame.system.language import tr

_BETWEEN_MOVES_MS = 450
_CAPTIONED = 2  # lines of the log


class ReplayScreen(QWidget):
    closed = Signal()

    def __init__(self, screening: Screening, worker: Worker, pace: float) -> None:
        super().__init__()
        self.reel = reel = screening.reel
        self.setup, self._worker = reel.setup, worker
        self._narrator = narrator = Narrator(reel.setup)
        self.shown: Still | None = None
        self._wanted: tuple[int, Mistake | None] = (screening.position, None)
        self._asked: tuple[int, Mistake | None] | None = None  # one at a time, so that scrubbing leaves no queue
        self._turn: TurningPoint | None = None  # the one that is shown
        self._watched: TurningPoint | None = None  # the one that is being played through
        self._animating = False
        self._timeline = Timeline(reel.setup.game.landmarks)
        self._chances = ChanceTimeline(self._timeline)
        self.animator = Animator(self, pace)
        self._onward = QTimer(self, singleShot=True, interval=_BETWEEN_MOVES_MS)
        self.bar = Transport(reel, narrator)
        self.tips = TipBox(self)
        self.table = TableView(TABLES[reel.setup.game.id], self.tips)
        self.table.mode.caption = ""
        self.charts = Charts(narrator, self._timeline, whole=True)
        self.chance_chart = Chart(narrator, self._chances, (), series=[CHANCE])
        self.log, self.hands, self.review = Log(), CardText("hands", tr("Hands")), ReviewPanel(narrator)
        self._lay_out()
        self._connect()
        self.screen_again(screening)
        if screening.review and "review" in self._tabs:
            self._turn_to("review")
            self.review.start()

    def _lay_out(self) -> None:
        pages: dict[str, tuple[str, QWidget]] = {"log": (tr("Log"), self.log)}
        if self.reel.over:
            pages["hands"] = tr("Hands"), self.hands
        if self.reel.over and can_review(self.setup):
            pages["review"] = tr("Review"), self.review
        self._pages, self._tabs = QStackedWidget(), {}
        for name, (title, page) in pages.items():
            self._pages.addWidget(page)
            self._tabs[name] = button(title, f"tab-{name}", partial(self._turn_to, name), "pill")
        side = column(self.chance_chart, self.charts, row(*self._tabs.values(), STRETCH, gap=4), self._pages, margin=12)
        side.setStretch(3, 1)
        self._side = frame("side", side)
        self.chance_chart.hide()
        self._page = column(self.bar, row(self.table, self._side, gap=0), gap=0)
        self.setLayout(self._page)
        self.setFocusProxy(self.table)
        self._turn_to("log")

    def _connect(self) -> None:
        ask = self._worker.ask
        for signal in (self.bar.sought, self.log.picked, self.charts.picked, self.chance_chart.picked):
            signal.connect(self.seek)
        self.bar.stepped.connect(self._step)
        self.bar.looked_from.connect(lambda seat: ask(Desk.look_from, seat, self.bar.position))
        self.bar.branched.connect(self._branch)
        self.bar.closed.connect(self.closed)
        self._onward.timeout.connect(self._play_on)
        self.animator.finished.connect(self._show)
        self.table.hurried.connect(self.animator.skip)
        self.table.sliding.connect(self.animator.hold)
        self.table.moved.connect(self._take_up)
        self.review.started.connect(partial(ask, Desk.review))
        self.review.cancelled.connect(partial(ask, Desk.stop_review))
        self.review.turn_picked.connect(self._show_turn)
        self.review.mistake_picked.connect(lambda mistake: self.seek(mistake.position, mistake))
        self.tips.followed.connect(partial(follow_link, self, self.setup))
        for text in (self.log, self.hands):
            text.card_pointed.connect(partial(point_at_card, self.tips, self._side, self._narrator))
        QShortcut(QKeySequence("F1"), self, lambda: open_rulebook(self.window(), self.setup.game))
        QShortcut(QKeySequence("F2"), self, partial(browse_cards, self, self.setup))

    def screen_again(self, screening: Screening) -> None:
        """The same match, from this seat."""
        self.reel = reel = screening.reel
        self.log.rewrite(self._narrator, reel.events, reel.positions)
        self._timeline.clear()
        self._timeline.add(reel.events, reel.positions)
        self.charts.refresh()
        self.bar.load(reel, self.log.moments)
        self._asked = None
        self.seek(screening.position)

    def _turn_to(self, name: str) -> None:
        self._pages.setCurrentIndex(list(self._tabs).index(name))
        for each, tab in self._tabs.items():
            restyle(tab, "current", each == name)
        if name == "log" and self.shown is not None:
            self.log.mark(self.shown.position)

    def seek(self, position: int, mistake: Mistake | None = None) -> None:
        self.bar.pause()
        self._watched = None
        self._want(position, mistake)

    def _step(self, position: int) -> None:
        self.animator.skip()
        resting = self._asked is None and self.shown is not None and self.shown.advice is None
        self._want(position, None, animated=resting and position > self.bar.position)

    def _play_on(self) -> None:
        if self._watched is not None and self.bar.position >= self._watched.swing.after.position:
            self._show_turn(self._watched)
        elif self.bar.play.isChecked():
            self.bar.step()

    def _show_turn(self, turn: TurningPoint) -> None:
        self.seek(turn.swing.after.position)
        self._turn = turn

    def _want(self, position: int, mistake: Mistake | None, animated: bool = False) -> None:
        self.animator.skip()
        self._onward.stop()
        self._wanted, self._turn, self._animating = (position, mistake), None, animated
        self.bar.go_to(position)
        self._ask()

    def _ask(self) -> None:
        if self._asked is None:
            self._asked = self._wanted
            self._worker.ask(Desk.seek, *self._wanted)

    def receive(self, still: Still) -> None:
        self.animator.skip()
        since, self.shown = self.shown, still
        asked, self._asked = self._asked, None
        if asked != self._wanted:
            self._ask()
        animated = self._animating and since is not None and self._asked is None and self.animator.pace
        self.animator.play(self._story(since.position if since and animated else still.position, still.position))

    def _story(self, start: int, stop: int) -> Iterator[Tween]:
        positions = self.reel.positions
        for event in self.reel.events[bisect_right(positions, start) : bisect_right(positions, stop)]:
            yield from self.table.animate(event)

    def _show(self) -> None:
        still, narrator = self.shown, self._narrator
        assert still is not None
        self.table.mode.caption, self.table.mode.offer = self._told(still), None
        self.table.show_update(still.update, narrator, "", () if still.advice is None else still.advice.better)
        if still.advice is not None and self.table.table is not None:
            self.table.set_caption(
                advice_words(narrator, self.table.table, still.advice), Button(tr("Try it", context="a move"), ())
            )
        elif self._turn is not None:
            self.table.set_caption(turn_words(narrator, self._turn), Button(tr("See how"), ()))
        self.bar.show_round(still.update.view.round)
        self.log.mark(still.position)
        for chart in (self.charts, self.chance_chart):
            chart.mark(still.position)
        self._list_hands(still)
        if self.bar.play.isChecked():
            self._onward.start()

    def _told(self, still: Still) -> str:
        """The last that has happened."""
        reel, view = self.reel, still.update.view
        if view.ending:
            return f"<b>{escape(result(self._narrator, view))}</b> · {self._narrator.word(f'ending.{view.ending}', {})}"
        stop = bisect_right(reel.positions, still.position)
        events = reel.events[bisect_left(reel.positions, reel.positions[stop - 1]) : stop]
        told = filter(None, (self._narrator.word(event.key, event.args) for event in events))
        return " ".join(islice(told, _CAPTIONED)) if still.position else tr("Set-up")

    def _list_hands(self, still: Still) -> None:
        narrator, kind, lines = self._narrator, TABLES[self.setup.game.id], []
        for view in still.views:
            cards = ", ".join(map(narrator.card, kind.hand_of(view))) or tinted(tr("No cards"), theme.MUTED)
            lines.append(f'<p style="margin-bottom:8px">{narrator.seat(view.seat)}<br>{cards}</p>')
        scrolled = self.hands.verticalScrollBar().value()
        self.hands.setHtml(stacked(*lines))
        self.hands.verticalScrollBar().setValue(scrolled)

    def show_review(self, review: Review) -> None:
        if not self.review.running:
            return
        self.review.show_review(review)
        self._chances.show(review)
        if self.chance_chart.isHidden():
            self.chance_chart.show()
            self._fit()
        self.chance_chart.refresh()
        self.chance_chart.mark(self.bar.position)

    def _take_up(self, move: Move) -> None:
        """The caption's button, or the advised move."""
        if (turn := self._turn) is None:
            self._branch(move)
        else:
            self.seek(turn.swing.before.position)
            self._watched = turn
            self.bar.start_playing()

    def _branch(self, move: Move = ()) -> None:
        """With a move, it has just been made on the table."""
        advice = None if self.shown is None or self.shown.position != self.bar.position else self.shown.advice
        self._worker.ask(Desk.branch, self.bar.position, () if advice is None else advice.better, move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(side_width(self))
        self.chance_chart.setFixedHeight(round(self.height() * 0.22))
        crowded = not self.chance_chart.isHidden()
        self.charts.fit(round(self.height() * (0.62 if crowded else 1)), 130 if crowded else 200)
        self._page.activate()  # now, or the table would first be drawn at a size that it is about to lose
