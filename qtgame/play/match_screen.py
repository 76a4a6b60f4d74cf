"""A match in the window: shows the worker's updates one after another, and sends the player's moves back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from qtgame.bots.levels import BOTS, HUMAN
from qtgame.engine.messages import Option
from qtgame.play.beside import browse_cards, follow_link, point_at_card, side_width
from qtgame.play.briefing import Briefing, messages_in
from qtgame.play.charts import Charts
from qtgame.play.desk import Desk, Hint
from qtgame.play.dialogs import NameDialog
from qtgame.play.log import Log
from qtgame.play.narrator import Narrator
from qtgame.play.overlays import Cover, EndScreen, Overlay, result
from qtgame.play.session import Update
from qtgame.play.sound.soundtrack import Soundtrack
from qtgame.play.tables.motion import Animator, Tween
from qtgame.play.tables.registry import TABLES
from qtgame.play.tables.table_view import TableView
from qtgame.play.timeline import Point, Timeline
from qtgame.play.tips import TipBox
from qtgame.play.top_bar import TopBar
from qtgame.play.tutor import Tutor
from qtgame.play.widgets import button, column, confirm, frame, label, literal, row
from qtgame.play.worker import Worker
from qtgame.review.chances import can_review
from qtgame.saves.setup import Setup
from qtgame.system.language import language, say, tr


class MatchScreen(QWidget):
    rules = Signal(object)
    rematch = Signal(object)
    save = Signal()
    browse = Signal()
    settings = Signal()
    home = Signal()
    shortcuts = Signal()
    new_game = Signal(object)
    challenges = Signal(object)

    def __init__(self, setup: Setup, worker: Worker | None, pace: float) -> None:
        """With no worker it only shows what it is given."""
        super().__init__()
        self._worker = worker
        self._narrator = Narrator(setup)
        self._queue: deque[Update] = deque()
        self._timeline = Timeline(setup.game.landmarks)
        self.shown: Update | None = None
        self.overlay: Overlay | None = None
        self.briefing: Briefing | None = None  # while it is up, play waits
        self.animator = Animator(self, pace)
        self._soundtrack = Soundtrack(TABLES[setup.game.id].sounds)
        self.bar = TopBar(setup)
        self.tips = TipBox(self)
        self.table = TableView(TABLES[setup.game.id], self.tips)
        self.charts = Charts(self._narrator, self._timeline)
        self.log = Log()
        side = column(self.charts, 4, label(tr("Log"), "heading"), self.log, margin=12)
        side.setStretch(3, 1)
        self._side = frame("side", side)
        self._page = column(self.bar, row(self.table, self._side, gap=0), gap=0)
        self.setLayout(self._page)
        self.setFocusProxy(self.table)
        self.tutor = Tutor(
            self, self.table, {"charts": self.charts, "log": self.log, "stops": self.table.stops, **self.bar.landmarks}
        )
        self.tutor.read_on.connect(partial(self._ask, Desk.read_on))
        self.tutor.skipped.connect(self._skip_tutorial)
        self.table.moved.connect(self._choose)
        self.table.spoke_up.connect(self._speak_up)
        self.table.peeked.connect(self._reveal)
        self.table.stops.changed.connect(self._set_stops)
        self.table.hurried.connect(self.hurry)
        self.table.sliding.connect(self.animator.hold)
        self.table.result_wanted.connect(self._show_end)
        self.animator.finished.connect(self._finish)
        self.bar.undo.connect(self._undo)
        self.bar.hint.connect(self._hint)
        self.bar.rules.connect(partial(self.rules.emit, setup.game))
        self.bar.goals.connect(self._show_goals)
        self.bar.menu.aboutToShow.connect(self._fill_menu)
        self.log.card_pointed.connect(self._point_at_card)
        self.log.picked.connect(self._look_back)
        self.charts.picked.connect(self._look_back)
        self.tips.followed.connect(partial(follow_link, self, setup))
        QShortcut(QKeySequence("F2"), self, partial(browse_cards, self, setup))
        QShortcut(QKeySequence("F3"), self, self._look_back)

    @property
    def setup(self) -> Setup:
        return self._narrator.setup

    def receive(self, update: Update) -> None:
        self._queue.append(update)
        self.table.stops.show_state(update.step_in, update.skipping)
        if not self.animator.running and self.briefing is None:
            self._start()

    def show_hint(self, hint: Hint) -> None:
        if self.shown is not None and self.shown.number == hint.number and self.table.live and self.shown.decision:
            self.table.show_hint(hint.move)

    def hurry(self) -> None:
        """Skip what is being animated and all that is waiting to be."""
        while self.animator.running:
            self.animator.skip()

    def _start(self) -> None:
        update = self.shown = self._queue.popleft()
        if update.busy and self._worker is not None:
            self._worker.ask(Desk.proceed, update.number)  # the bot thinks while this one is animated
        if update.setup is not self.setup:
            self._narrator = Narrator(update.setup)
            self.charts.set_narrator(self._narrator)
        if update.history is not None:
            self.log.rewrite(self._narrator, update.history)
            self._timeline.clear()
            self._timeline.add(update.history)
        self._timeline.add(update.events)
        self.tutor.teach(None)
        self.table.withdraw()
        asking = update.decision is not None or (update.busy and update.asked == update.person)
        self.bar.hint_button.setEnabled(asking and not update.teaching)
        self.bar.undo_button.setEnabled(update.can_undo)
        self.animator.play(self._story(update))

    def _story(self, update: Update) -> Iterator[Tween]:
        for event in update.events:
            self.log.add(self._narrator, [event])
            if self.animator.pace:
                yield from self._soundtrack.along(event, self.table.animate(event))

    def _finish(self) -> None:
        update = self.shown
        assert update is not None
        view = update.view
        self._soundtrack.arrive(update, self.animator.pace > 0)
        self._timeline.set_now(None if view.ending else Point(view.round, update.figures))
        self.charts.refresh()
        self.bar.show_view(view)
        self._lay_over(
            Cover(self, self._narrator, update.asked, self._reveal)
            if update.cover and update.asked is not None
            else None
        )
        opening = update.fresh and self.setup.is_briefed() and not update.teaching
        messages = messages_in(self._narrator, (update.history or ()) if update.fresh else update.events)
        if opening or messages:
            self._brief(list(dict.fromkeys(messages)), opening)
        else:
            self._carry_on()

    def _show_table(self, update: Update) -> None:
        lesson = update.lesson
        outcome = result(self._narrator, update.view) if update.view.ending and lesson is None else ""
        self.table.show_update(update, self._narrator, outcome, None if lesson is None else lesson.move)
        self.tutor.teach(lesson)

    def _carry_on(self) -> None:
        assert self.shown is not None
        self._show_table(self.shown)
        if self._queue:
            self._start()
        elif self.shown.view.ending and self.shown.lesson is None:
            self._show_end()

    def _show_goals(self) -> None:
        self.hurry()
        if self.briefing is None and self.shown is not None:
            self._brief([], True)

    def _brief(self, messages: list[str], in_full: bool) -> None:
        """The table is shown with nothing asked, so that no form opens and no clock runs behind the words."""
        assert self.shown is not None
        self.table.withdraw()
        self._show_table(self.shown._replace(decision=None, anyone=(), lesson=None))
        self.briefing = Briefing(self, self._narrator, messages, in_full, self._close_briefing)
        self.tips.hide()
        self._fit()
        self.briefing.show()
        self.briefing.setFocus()

    def _close_briefing(self) -> None:
        if self.briefing is not None:
            self.briefing.hide()
            self.briefing.deleteLater()
            self.briefing = None
            (self.overlay or self.table).setFocus()
            self._carry_on()

    def _lay_over(self, overlay: Overlay | None) -> None:
        if overlay is None and self.overlay is None:
            return
        if self.overlay is not None:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = overlay
        self.table.setEnabled(overlay is None)
        self.tips.hide()
        if overlay is not None:
            self._fit()
            overlay.show()
        (overlay or self.table).setFocus()

    def _show_end(self) -> None:
        assert self.shown is not None
        summary = "" if self.table.table is None else self.table.table.summary()
        back = [
            button(tr("Look at the table"), "dismiss", partial(self._lay_over, None)),
            button(tr("Replay"), "replay", partial(self._look_back, 0)),
        ]
        if can_review(self.setup):
            back.append(button(tr("Review"), "review", partial(self._look_back, -1, True)))
        end = EndScreen(self, self._narrator, self.shown.view, self._timeline, summary, back, self._onward(self.shown))
        end.chart.picked.connect(self._look_back)
        self._lay_over(end)

    def _onward(self, update: Update) -> list[QPushButton]:
        """What to do after the end, the likeliest last."""
        setup, scenario = self.setup, self.setup.scenario
        home = button(tr("Home"), "home", self.home.emit)
        verb = tr("Rematch") if scenario is None else tr("Play it again")
        again = button(verb, "rematch", partial(self.rematch.emit, replace(setup, seats=update.rematch)))
        if scenario is None or setup.rehearsal:
            return [home, again]
        if scenario.tutorial:
            return [home, button(tr("Play a real game"), "real-game", partial(self.new_game.emit, setup.game))]
        if scenario.grade:
            more = button(tr("Challenges"), "challenges", partial(self.challenges.emit, setup.game))
            return [home, again, more] if scenario.hero in update.view.winners else [home, more, again]
        return [home, again]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(side_width(self))
        self.charts.fit(self.height())
        self._page.activate()  # now, or the table would first be drawn at a size that it is about to lose
        if self.briefing is not None:
            self.briefing.setGeometry(self.rect().adjusted(0, self.bar.height(), 0, 0))
        if self.overlay is not None:
            beside = self._side.width() if isinstance(self.overlay, Cover) else 0  # the log shows no secrets then
            self.overlay.setGeometry(self.rect().adjusted(0, self.bar.height(), -beside, 0))

    def _ask(self, job: Callable[[Desk, int], object]) -> None:
        if self._worker is not None and self.shown is not None:
            self._worker.ask(job, self.shown.number)

    def _skip_tutorial(self) -> None:
        if self._worker is not None:
            self._worker.ask(Desk.skip_tutorial)

    def _choose(self, move: tuple[Option, ...]) -> None:
        if self._worker is not None and self.shown is not None:
            self._worker.ask(Desk.choose, self.shown.number, move)

    def _speak_up(self, seat: int | None) -> None:
        if self._worker is not None and self.shown is not None:
            self._worker.ask(Desk.speak_up, self.shown.number, seat)

    def _set_stops(self, step_in: bool, skipping: bool) -> None:
        if self._worker is not None:
            self._worker.ask(Desk.set_stops, step_in, skipping)

    def _reveal(self) -> None:
        self._ask(Desk.reveal)

    def _undo(self) -> None:
        self.hurry()
        if self._worker is not None and self.shown is not None and self.shown.can_undo and self.briefing is None:
            self._worker.ask(Desk.undo, self.shown.number)

    def _hint(self) -> None:
        self.hurry()
        if (
            self._worker is not None
            and self.shown is not None
            and self.shown.decision is not None
            and self.briefing is None
        ):
            self.table.await_hint()
            self._worker.ask(Desk.hint, self.shown.number)

    def _point_at_card(self, card: str) -> None:
        point_at_card(self.tips, self._side, self._narrator, card)

    def _look_back(self, event: int = -1, review: bool = False) -> None:
        """At one of the log's events, by their count; by default, at the last moment."""
        if self._worker is not None and self.shown is not None and not self.shown.teaching:
            self._worker.ask(Desk.replay, self.shown.view.seat, event, review)

    def _fill_menu(self) -> None:
        menu, worker, update = self.bar.menu, self._worker, self.shown
        menu.clear()
        menu.addAction(tr("Save…") + "\tCtrl+S", self.save.emit)
        menu.addAction(tr("Open a saved game…") + "\tCtrl+O", self.browse.emit)
        menu.addSeparator()
        menu.addAction(tr("Cards", context="title") + "\tF2", partial(browse_cards, self, self.setup))
        menu.addAction(tr("Replay") + "\tF3", self._look_back).setEnabled(update is not None and not update.teaching)
        menu.addSeparator()
        if worker is not None and update is not None and not update.view.ending:
            self._add_seat_actions(worker, update)
            menu.addAction(tr("Make a scenario from this position…"), partial(self._keep_position, worker, update))
            menu.addSeparator()
        menu.addAction(tr("Keys") + "\tCtrl+/", self.shortcuts.emit)
        menu.addAction(tr("Settings"), self.settings.emit)
        menu.addAction(tr("Home"), self.home.emit)

    def _keep_position(self, worker: Worker, update: Update) -> None:
        note = tr("The scenario opens in the editor, where every hand and deck can be seen.")
        dialog = NameDialog(self, tr("Make a scenario"), note, tr("Round {number}", number=update.view.round))
        hero = update.view.active if update.person is None else update.person
        dialog.accepted.connect(lambda: worker.ask(Desk.keep_position, hero, {language().code: dialog.name()}))
        dialog.open()

    def _add_seat_actions(self, worker: Worker, update: Update) -> None:
        menu = self.bar.menu
        for seat, each in enumerate(self.setup.seats):
            name = self._narrator.name(seat)
            if each.kind != HUMAN:
                menu.addAction(
                    literal(tr("Let a person play for {name}", name=name)),
                    partial(worker.ask, Desk.reseat, seat, HUMAN),
                )
                continue
            mine = seat == self._narrator.you
            levels = menu.addMenu(
                literal(tr("Hand my seat to a bot") if mine else tr("Let a bot play for {name}", name=name))
            )
            for level, bot in BOTS.items():
                levels.addAction(say(bot.label), partial(worker.ask, Desk.reseat, seat, level))
        people = len(self._narrator.people)
        if update.person is not None and (people == 1 or len(self.setup.seats) == 2):  # it would end the others' game
            concede = partial(worker.ask, Desk.concede, update.person)
            question = tr("Give this game up?")
            if update.person != self._narrator.you:
                question = tr("{name}, give this game up?", name=self._narrator.name(update.person))
            menu.addAction(tr("Concede"), lambda: confirm(self, question, tr("Concede"), concede))
