"""A scenario's tutorial: its steps beside the game's own table, on which their moves are made."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QKeySequence, QMouseEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from editor.document.bench import Link, Subject
from editor.document.values import GONE, with_value
from editor.scenarios.rehearsing import rehearse
from editor.trial import trial_setup
from editor.widgets.controls import PlainList
from editor.widgets.fields import Fields, ProseField
from editor.widgets.forms import captioned, holding, in_language, own_language_first
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.lookahead import Move
from qtgame.games.packs import Scenario, TutorialStep
from qtgame.games.scenarios.checks import MOST_STEPS
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.tables.registry import TABLES
from qtgame.play.tables.table_view import TableView
from qtgame.play.tips import TipBox
from qtgame.play.tutor import Tutor
from qtgame.play.tutorial import Lesson, move_of, written
from qtgame.play.widgets import STRETCH, button, column, combo, frame, label, row
from qtgame.system.language import language, tr

_ON_THE_TABLE = "*"
_FIRST_SEED = 1


def _seeded(scenario: Scenario) -> Scenario:
    return replace(scenario, seed=_FIRST_SEED) if scenario.seed is None else scenario


class TutorialDialog(Dialog):
    def __init__(self, parent: QWidget, subject: Subject) -> None:
        super().__init__(parent, tr("Tutorial"))
        self._subject, self._fields = subject, Fields()
        self._index = 0
        self._rehearsed: tuple[Scenario, list[tuple[Update, bool]]] | None = None
        self._shown: Update | None = None
        self._trouble = ""
        self._picking = False
        self.table = TableView(TABLES[subject.bench.game.id], TipBox(self))
        self.table.moved.connect(self._record)
        self.table.viewport().installEventFilter(self)
        stage = holding(row(self.table))  # so that the tutor keeps off the form
        self.tutor = Tutor(stage, self.table, {})
        self.tutor.read_on.connect(self._read_on)
        self.tutor.skipped.connect(lambda: self.tutor.teach(None))
        self.setLayout(row(stage, self._make_side(), gap=0))
        self.resize(parent.window().size())
        workshop = subject.bench.workshop
        workshop.changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Undo, self, workshop.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, workshop.redo)

    def showEvent(self, event: QShowEvent) -> None:
        """Only now has the table its real size."""
        super().showEvent(event)
        self._refresh()

    def _make_side(self) -> QWidget:
        self._list = PlainList("steps", tr("Tutorial"))
        self._list.currentRowChanged.connect(self._select)
        self._add = button(tr("Add a step"), "add-step", self._append, "main")
        self._remove = button(tr("Delete"), "remove-step", lambda: self._change((), GONE))
        self._clear = button(tr("Take the move back"), "clear-move", lambda: self._change(("move",), []))
        spots = {
            "": tr("Its move, if it has one"),
            _ON_THE_TABLE: tr("Something on the table…"),
            "charts": tr("The charts"),
            "log": tr("Log"),
            "phases": tr("The turn's phases"),
            "stops": tr("Step in"),
            "hint": tr("Hint"),
            "rules": tr("Rules"),
        }
        self._spot = combo("points-at", [(text, name) for name, text in spots.items()], "")
        self._spot.activated.connect(self._point)
        self.advice = label(wrap=True)
        codes = own_language_first()
        self._words = [self._fields.add(ProseField(f"step-{code}", self._message(code))) for code in codes]
        texts = map(captioned, [in_language(tr("Message"), code) for code in codes], self._words)
        self._form = holding(column(*texts, captioned(tr("Points at"), self._spot), self._clear))
        close = row(STRETCH, button(tr("Close"), "close", self.accept))
        page = column(row(self._add, self._remove), self._list, self._form, self.advice, close, margin=12)
        page.setStretch(1, 1)
        side = frame("side", page)
        side.setFixedWidth(300)
        return side

    def _steps(self) -> list[TutorialStep]:
        scenario: Scenario | None = self._subject.first()
        return [] if scenario is None else scenario.tutorial

    def _message(self, code: str) -> Link:
        def read() -> object:
            return self._subject.read(("tutorial", self._index, "message", code), "")

        def write(text: str, typed: bool) -> None:
            self._change(("message", code), text or GONE, typing=(self._subject, self._index, code))

        return Link(read, write, self._subject.bench)

    def _change(self, path: tuple[str, ...], value: object, typing: object = None) -> None:
        self._subject.alter(lambda each: with_value(each, ("tutorial", self._index, *path), value), typing=typing)

    def _append(self) -> None:
        """After the chosen step. The first fixes the seed, on which all that follows depends."""
        steps = self._steps()
        at = self._index = min(self._index + 1, len(steps))
        longer = [*steps[:at], TutorialStep({}), *steps[at:]]
        self._subject.alter(lambda each: replace(_seeded(each), tutorial=longer), Phrase("Add a step"))
        self._words[0].setFocus()

    def _select(self, index: int) -> None:
        self._index = max(index, 0)
        self._picking = False
        self._refresh()

    def _read_on(self) -> None:
        if self._index + 1 < len(self._steps()):
            self._select(self._index + 1)
        else:
            self.tutor.teach(None)

    def _record(self, move: Move) -> None:
        self._shown = None
        self._change(("move",), written(move))
        self._refresh()

    def _point(self) -> None:
        name = self._spot.currentData()
        self._picking = name == _ON_THE_TABLE
        if not self._picking:
            self._change(("spot",), [name] if name else [])
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress):
            return False
        if not self._picking:
            if self.tutor.lesson is not None and not self.tutor.lesson.move:
                self.tutor.teach(None)  # a move is being begun, and the tutor may hide its end
            return False
        under = [
            (sprite.box.width() * sprite.box.height(), not sprite.spot, index, key)
            for index, (key, sprite) in enumerate(self.table.stage.sprites.items())
            if sprite.group == "table" and sprite.box.contains(event.position())
        ]
        if under:
            self._picking = False
            self._change(("spot",), list(min(under)[-1]))
            self._refresh()
        return True

    def _tables(self) -> list[tuple[Update, bool]]:
        """Played again only when more than the words has changed. With no step yet, the table of the first."""
        scenario = self._subject.first()
        if scenario is None:
            return []
        moves = [TutorialStep({}, move=step.move) for step in scenario.tutorial]
        bare = replace(_seeded(scenario), tutorial=moves or [TutorialStep({})])
        if self._rehearsed is None or self._rehearsed[0] != bare:
            try:
                self._trouble, tables = "", list(rehearse(trial_setup(self._subject.bench, bare), bare.tutorial))
            except BadSetup as error:
                self._trouble, tables = error.worded(language()), []
            self._rehearsed = bare, tables
        return self._rehearsed[1]

    def _refresh(self) -> None:
        steps, tables = self._steps(), self._tables()
        self._index = index = max(min(self._index, len(steps) - 1), 0)
        broken = len(tables) - 1 if tables and not tables[-1][1] else None
        with QSignalBlocker(self._list):
            self._list.clear()
            for number, step in enumerate(steps):
                words = " ".join(language().pick(step.message).split())
                self._list.addItem(f"{number + 1}{' !' if number == broken else ' ›' if step.move else '.'} {words}")
            self._list.setCurrentRow(index)
        self._add.setEnabled(len(steps) < MOST_STEPS)
        for each in (self._form, self._remove):
            each.setEnabled(bool(steps))
        self._fields.refresh()
        self.table.setEnabled(bool(steps) and index < len(tables))
        if steps:
            named = self._spot.findData(steps[index].spot[0] if steps[index].spot else "")
            self._spot.setCurrentIndex(
                named if named >= 0 and not self._picking else self._spot.findData(_ON_THE_TABLE)
            )
            self._clear.setEnabled(bool(steps[index].move))
        if index < len(tables):
            self._show(steps[index] if steps else TutorialStep({}), *tables[index], len(steps))
        else:
            self.tutor.teach(None)
        self.advice.setText(self._trouble or self._advise(steps, broken))

    def _show(self, step: TutorialStep, update: Update, sound: bool, count: int) -> None:
        move = move_of(step) if sound else ()
        if update is not self._shown:
            self._shown = update
            self.table.withdraw()
            self.table.show_update(update, Narrator(update.setup), "", move or None)
        lesson = Lesson(self._index + 1, count, step.message, tuple(step.spot), move)
        self.tutor.teach(lesson if step.message and not self._picking else None)

    def _advise(self, steps: list[TutorialStep], broken: int | None) -> str:
        if not steps:
            return tr("A tutorial is a list of steps. Each says something, and may ask for one move.")
        if self._picking:
            return tr("Click the thing on the table that this step is about.")
        if broken is not None and broken <= self._index:
            return tr(
                "The move of step {number} can't be made now. Make it again, or delete the step.", number=broken + 1
            )
        if self._spot.currentData() not in ("", _ON_THE_TABLE):
            return tr("That is beside the table, so the arrow to it shows only in a game.")
        if steps[self._index].move:
            return tr("The player must make the move that is marked in gold. The next step starts after it.")
        return tr("To ask for a move, make it on the table. With none, the step is only read.")
