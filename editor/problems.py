"""The live list of what is wrong with the open pack."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from itertools import chain

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidgetItem

from editor.background import Chore
from editor.document.bench import Bench
from editor.widgets.controls import PlainList
from editor.widgets.forms import icon
from qtgame.content.looks import look_warnings
from qtgame.games.problems import Problem, pack_problems
from qtgame.play.widgets import STRETCH, column, label, restyle, row
from qtgame.render import theme
from qtgame.render.fitting import fit_warnings
from qtgame.system.language import language, tr

_PAUSE_MS = 200
_MOST_LISTED = 500
_LINE, _MOST_LINES = 24, 3


class Problems(QFrame):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Problem] = []
        self.lines: list[str] = []
        self.check = Chore(self, self._check, _PAUSE_MS)
        self._bench: Bench | None = None
        self._misfits: list[Problem] = []
        self._count = label(role="pill")
        self.list = PlainList("problems", tr("Problems"))
        self.list.setIconSize(QSize(14, 14))
        self.list.setFont(theme.reading_font(13))
        self.list.setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        title = label(tr("Problems"))
        title.setFont(theme.reading_font(bold=True))
        self.setProperty("role", "panel")
        self.setLayout(column(row(title, self._count, STRETCH), self.list, gap=2, margin=8))
        self._show([])

    def watch(self, bench: Bench | None) -> None:
        """Check this pack again, after a pause."""
        if bench is not self._bench:
            self._bench, self._misfits = bench, []
            self._show([])
        self.setVisible(bench is not None)
        self.check.start()

    def _check(self) -> Iterator[None]:
        """What fits takes longest to find, so until it is found again, the last such warnings stand."""
        bench, found, misfits = self._bench, [], []
        if bench is None:
            return
        looks = look_warnings(bench.game, bench.draft.pack, bench.content)
        for problem in chain(pack_problems(bench.game, bench.pack_id, bench.workshop.load), looks):
            found += [problem] if problem else []
            yield
        self._show(found + self._misfits)
        for problem in fit_warnings(bench.game, bench.draft.pack, bench.content):
            misfits += [problem] if problem else []
            yield
        self._misfits = misfits
        self._show(found + misfits)

    def _show(self, found: list[Problem]) -> None:
        self.found = sorted(found, key=lambda problem: not problem.error)
        content, shown = None if self._bench is None else self._bench.content, self.found[:_MOST_LISTED]
        lines = [f"{each.title(language())}: {each.worded(language(), content)}" for each in shown]
        self._count.setText(str(len(found)) if found else tr("None", context="problems"))
        restyle(self._count, "current", bool(found))
        self.list.setVisible(bool(found))
        self.list.setFixedHeight(theme.reading(_LINE) * min(len(found), _MOST_LINES) + 2)
        if lines != self.lines:
            self.lines = lines
            self.list.clear()
            for problem, line in zip(shown, lines, strict=True):
                mark = icon("cancel", theme.DANGER, 14) if problem.error else icon("hazard-sign", theme.GOLD, 14)
                item = QListWidgetItem(mark, line)
                item.setSizeHint(QSize(0, theme.reading(_LINE)))
                item.setToolTip(f"<qt>{escape(line)}</qt>")
                self.list.addItem(item)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self.found[self.list.row(item)])
