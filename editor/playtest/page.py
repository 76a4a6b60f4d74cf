"""The page: a playtest's progress, and its results under tabs."""

from __future__ import annotations

import math
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QStackedLayout, QWidget

from editor.document.bench import Bench
from editor.page import Page
from editor.playtest.cards_tab import CardsTab
from editor.playtest.charts_tab import ChartsTab
from editor.playtest.comparison_tab import ComparisonTab
from editor.playtest.form import Form
from editor.playtest.games_tab import GamesTab
from editor.playtest.opening import open_game, watch_game
from editor.widgets.forms import discard, holding
from qtgame.engine.errors import BadSetup, QtgameError
from qtgame.games.problems import section_of, worded_by_name
from qtgame.play.choosers import FileType, choose_to_save
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, frame, label, notice, restyle, row
from qtgame.playtest.lab import Lab
from qtgame.playtest.reading import Reading
from qtgame.playtest.spreadsheet import write_csv
from qtgame.playtest.webpage import write_html
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import language, tr

if TYPE_CHECKING:
    from editor.window import EditorWindow

_LOOK_EVERY_MS = 150
_REDRAW_SECONDS = 0.8
_DRAWING_SHARE = 0.1  # of the window's time, at most: it also has the workers to feed
_STEPS = 1000


class PlaytestPage(Page):
    def __init__(self, parent: QWidget, bench: Bench, section: str, window: EditorWindow) -> None:
        super().__init__(parent, bench, section)
        self._window, self._runs = window, window.playtests
        self.desk = self._runs.desks[bench.pack_id]
        self.reading: Reading | None = None
        self.tabs: dict[str, Any] = {}
        self._due, self._was_running = 0.0, False
        self._form = Form(bench, self.desk, self._start, self._stop)
        self.status = ElidedLabel("", "muted")
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self._bar.setFixedWidth(150)
        self._bar.setStyleSheet(f"QProgressBar {{ background: {theme.faint()}; }}")
        titles = {
            "cards": tr("Cards", context="title"),
            "charts": tr("Charts"),
            "comparison": tr("Comparison"),
            "games": tr("Games"),
        }
        self._buttons = {
            name: button(text, f"tab-{name}", partial(self._turn_to, name)) for name, text in titles.items()
        }
        for each in self._buttons.values():
            each.setCheckable(True)
        self._export = button(tr("Export the report…"), "export-report", self._ask_where)
        self._stack = QStackedLayout()
        panel = frame("panel", column(self._stack, margin=10))
        heading = row(*self._buttons.values(), STRETCH, self._export, gap=6)
        self._results = holding(column(heading, row(self._bar, self.status, STRETCH, gap=10), panel))
        self._invitation = _invitation()
        self.setLayout(column(self._results, self._invitation))
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._lay_out()

    @property
    def running(self) -> bool:
        return self.desk.lab is not None and self._runs.running is self.desk.lab

    def side_panel(self) -> QWidget:
        return self._form

    def refresh(self) -> None:
        self._form.refresh()
        self._show_status()

    def reveal(self, ids: list[str], field: str = "") -> None:
        """It has nothing to select."""

    def _start(self) -> None:
        try:
            lab = self._form.lab()
        except BadSetup as error:
            notice(self, tr("It can't be played yet"), worded_by_name(error, language(), self.bench.content)).open()
            return
        self.setFocus()  # the form is about to be switched off
        self._runs.start(self.desk, lab)
        if len(lab.batches) > 1:
            self.desk.tab = "comparison"
        self._lay_out()

    def _stop(self) -> None:
        self._runs.stop()
        self._look()

    def _lay_out(self) -> None:
        lab, self.reading = self.desk.lab, None
        for tab in self.tabs.values():
            self._stack.removeWidget(tab)
            discard(tab)
        self.tabs = {}
        self._invitation.setVisible(lab is None)
        self._results.setVisible(lab is not None)
        self._form.show_running(self.running)
        if lab is None:
            return
        self.tabs = {
            "cards": CardsTab(self.desk, self._go_to, partial(self._open, lab)),
            "charts": ChartsTab(self.bench.game),
            "games": GamesTab(lab.batches[0], lab.games, partial(self._open, lab), partial(self._watch, lab)),
        } | ({"comparison": ComparisonTab(self._go_to)} if len(lab.batches) > 1 else {})
        for tab in self.tabs.values():
            self._stack.addWidget(tab)
        self._buttons["comparison"].setVisible("comparison" in self.tabs)
        self._redraw(lab)
        self._show_status()

    def _look(self) -> None:
        lab, ended = self.desk.lab, self._was_running and not self.running
        if lab is None or self.reading is None or not (self.running or ended):
            return
        if ended or (lab.played != self.reading.report["games"] and time.monotonic() >= self._due):
            self._redraw(lab)
        self._show_status()

    def _redraw(self, lab: Lab) -> None:
        started, self._was_running = time.monotonic(), self.running
        reading = self.reading = Reading(lab.report(), lab.contents)
        failed = reading.report["failed"] + (reading.comparison["other"]["failed"] if reading.comparison else 0)
        self._buttons["games"].setText(tr("Games: {count} failed", count=failed) if failed else tr("Games"))
        restyle(self._buttons["games"], "troubled", bool(failed))
        self._export.setEnabled(bool(lab.played))
        self._turn_to(self.desk.tab if self.desk.tab in self.tabs else "cards")
        self._due = started + max(_REDRAW_SECONDS, (time.monotonic() - started) / _DRAWING_SHARE)

    def _turn_to(self, name: str) -> None:
        self.desk.tab = name
        for each, tab in self._buttons.items():
            tab.setChecked(each == name)
        self._stack.setCurrentWidget(self.tabs[name])
        self.tabs[name].show_reading(self.reading)

    def _show_status(self) -> None:
        lab = self.desk.lab
        self._form.show_running(self.running)
        if lab is None or self.reading is None:
            return
        self._bar.setVisible(self.running)
        self._bar.setValue(_STEPS * lab.played // lab.games)
        if self.running:
            words = [tr("Games played: {count} of {games}.", count=lab.played, games=lab.games), _time_left(lab)]
        else:
            words = [self.reading.headline(), "" if lab.played == lab.games else tr("It was stopped early.")]
            words += [tr("The packs have changed since.")] if self._is_stale(lab) else []
        self.status.set_whole(" ".join(filter(None, words)))

    def _is_stale(self, lab: Lab) -> bool:
        workshop = self.bench.workshop
        return any(pack.id not in workshop.stamps or workshop.load(pack.id) != pack for pack in lab.batches[0].packs)

    def _go_to(self, card: str) -> None:
        workshop, played = self.bench.workshop, [] if self.desk.lab is None else self.desk.lab.batches[0].packs
        homes = [pack.id for pack in reversed(played) if any(each.id == card for each in pack.all_cards())]
        # An inherited card is shown in the open pack, where a change to it would go.
        inherited = not homes or homes[0] in [pack.id for pack in self.bench.content.packs]
        pack = self.bench.pack_id if inherited else homes[0]
        if pack in workshop.stamps and (found := workshop.content(pack).cards.get(card)) is not None:
            self._window.reveal(section_of(self.bench.game, found), [card], pack=pack)
        else:
            self.said.emit(tr("That card is no longer in the pack."))

    def _open(self, lab: Lab, number: int, version: int = 0) -> None:
        open_game(self._window, self._window.trials, lab.batches[version], number)

    def _watch(self, lab: Lab, number: int, version: int) -> None:
        watch_game(self._window.trials, lab.batches[version], number)

    def _ask_where(self) -> None:
        types = [FileType(tr("A web page"), ["html"]), FileType("CSV", ["csv"])]
        choose_to_save(self, tr("Export"), types, f"{self.bench.pack_id}-playtest", self._write)

    def _write(self, path: Path) -> None:
        if self.reading is None:
            return
        try:
            (write_csv if path.suffix.lower() == ".csv" else write_html)(self.reading, path)
        except QtgameError as error:
            notice(self, tr("Export"), error.worded(language())).open()
        else:
            self.said.emit(tr("Wrote {path}.", path=path))


def _time_left(lab: Lab) -> str:
    if not lab.played:
        return ""
    minutes = lab.seconds * (lab.games - lab.played) / lab.played / 60
    if minutes < 1:
        return tr("Less than a minute to go.")
    return tr("About {n} minute to go.", "About {n} minutes to go.", n=math.ceil(minutes))


def _invitation() -> QWidget:
    lines = [
        Picture(IconFace("round-bottom-flask", theme.GOLD), 72, 72),
        label(tr("Is any card too strong?"), "title"),
        label(
            tr(
                "Bots play your pack many times over, and every card is ranked by how much it helps to win. "
                "A thousand games find the glaring faults, and ten thousand the subtle ones. "
                "You can go on editing while they play."
            ),
            "muted",
            wrap=True,
        ),
    ]
    layout = column(STRETCH, *lines, STRETCH, gap=12, margin=24)
    lines[-1].setFixedSize(theme.reading(440), theme.reading(100))
    lines[-1].setProperty("alignment", Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    for each in lines:
        layout.setAlignment(each, Qt.AlignmentFlag.AlignHCenter)
    return frame("panel", layout)
