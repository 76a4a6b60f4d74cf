"""One scenario at a time, on four tabs."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QComboBox, QStackedWidget, QWidget

from editor.cards.making import copy_name
from editor.document.bench import Bench, name_of
from editor.page import Page
from editor.scenarios.board_tab import BoardTab
from editor.scenarios.script_tabs import EventsTab, StoryTab
from editor.scenarios.seats_tab import SeatsTab
from editor.trial import fewest_seats
from editor.widgets.controls import refill, select_quietly
from editor.widgets.forms import bring_forward, field_named
from editor.widgets.questions import delete_things
from qtgame.engine.words import Phrase
from qtgame.games.packs import Scenario
from qtgame.games.scenarios.making import bare
from qtgame.play.widgets import STRETCH, button, column, combo, frame, label, row
from qtgame.system.language import language, tr

_TABLE, _STORY = 0, 2  # among the tabs


class ScenariosPage(Page):
    offers = ("new", "duplicate", "delete")

    def __init__(self, parent: QWidget, bench: Bench, section: str) -> None:
        super().__init__(parent, bench, section)
        self._listed: list[tuple[str, str]] = []
        self._which = combo("scenario", [], None)
        self._which.setAccessibleName(tr("Scenario"))
        self._which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._which.setMinimumWidth(120)
        self._which.setMaximumWidth(280)
        self._which.currentIndexChanged.connect(lambda: self.reveal([self._which.currentData()]))
        self.board = BoardTab(self.subject)
        self._tabs: list[Any] = [
            self.board,
            SeatsTab(self.subject),
            StoryTab(self.subject, self.reveal),
            EventsTab(self.subject),
        ]
        self._stack, self._pills = QStackedWidget(), QButtonGroup(self)
        titles = {"table": tr("Table"), "seats": tr("Seats"), "story": tr("Story and goals"), "events": tr("Events")}
        for index, ((name, title), tab) in enumerate(zip(titles.items(), self._tabs, strict=True)):
            pill = button(title, f"tab-{name}", partial(self._show_tab, index))
            pill.setCheckable(True)
            self._pills.addButton(pill, index)
            self._stack.addWidget(tab if tab is self.board else frame("panel", column(tab)))
        nothing = label(
            tr("A scenario is a game with a start, goals and events of your own. Make a new one."), "muted", True
        )
        nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack.addWidget(frame("panel", column(nothing, margin=14)))
        self._own = [button(tr("Delete"), "delete", self.delete), button(tr("Duplicate"), "duplicate", self.duplicate)]
        top = row(
            self._which, 6, *self._pills.buttons(), STRETCH, *self._own, button(tr("New"), "new", self.new), gap=6
        )
        top.setStretch(0, 2)
        self.setLayout(column(top, self._stack, gap=10))
        self._pills.button(_TABLE).setChecked(True)
        self.refresh()

    def listing(self) -> QWidget:
        return self._which

    def to_try(self) -> Any:
        return self.subject.first()

    def refresh(self) -> None:
        scenarios = self.bench.draft.parts[self.section]
        self.subject.ids = [name for name in (*self.subject.ids, *scenarios) if name in scenarios][:1]
        if (listed := [(name_of(each), each.id) for each in scenarios.values()]) != self._listed:
            self._listed = listed
            refill(self._which, listed)
        select_quietly(self._which, next(iter(self.subject.ids), None))
        for each in (self._which, *self._pills.buttons(), *self._own):
            each.setEnabled(bool(scenarios))
        self._stack.setCurrentIndex(self._pills.checkedId() if scenarios else len(self._tabs))
        if scenarios:
            self._tabs[self._pills.checkedId()].refresh()

    def _show_tab(self, index: int) -> None:
        self._pills.button(index).setChecked(True)
        self.refresh()

    def reveal(self, ids: list[str], field: str = "") -> None:
        if ids[:1] != self.subject.ids and ids and self.bench.owns(self.section, ids[0]):
            self.subject.ids, self.board.pieces.chosen = ids[:1], None
        self.refresh()
        if not field or not self.subject.ids:
            return
        if field.startswith("piece"):
            self._show_tab(_TABLE)
            self.board.pieces.choose(int(number) if (number := field.removeprefix("piece")).isdecimal() else None)
            field = "pieces"
        for index in sorted(range(len(self._tabs)), key=lambda each: each != _STORY):  # the others are slow to build
            tab = self._tabs[index]
            tab.refresh()
            if field_named(tab, field) is not None:
                self._show_tab(index)
                bring_forward(tab, field)
                return

    def _add(self, title: Phrase, scenario: Scenario) -> None:
        before = self._pills.checkedId()
        self._pills.button(_STORY).setChecked(True)  # first, or the table would be set only to be hidden
        if self.bench.commit(title, {(self.section, scenario.id): scenario}):
            self.reveal([scenario.id], "name")
        else:
            self._show_tab(before)

    def new(self) -> None:
        game, name = self.bench.game, self.bench.new_id(self.section, "scenario")
        seats = fewest_seats(game)
        made = bare(game, name, {language().code: tr("New scenario")}, seats)
        keys = [key for option in game.options if option.kind == "faction" for key in option.keys(len(seats))]
        sides = dict(zip(keys, self.bench.content.factions, strict=False))  # by lot, the table would show only a guess
        self._add(Phrase("New scenario"), replace(made, options=made.options | sides))

    def duplicate(self) -> None:
        if (old := self.subject.first()) is not None:
            self._add(
                Phrase("Duplicate"), replace(old, id=self.bench.new_id(self.section, "scenario"), name=copy_name(old))
            )

    def delete(self) -> None:
        delete_things(self)
