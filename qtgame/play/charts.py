"""The charts beside the table."""

from __future__ import annotations

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgame.play.chart import Chart
from qtgame.play.narrator import Narrator
from qtgame.play.timeline import Timeline
from qtgame.play.widgets import column, restyle

_GAP = 8
_SHARES = (0.31, 0.53, 0.68)  # of the window's height, for one, two and more charts


class Charts(QWidget):
    """A lone chart gives way to whichever series is asked for. Several stay, and that series opens beneath them."""

    picked = Signal(int)

    def __init__(self, narrator: Narrator, timeline: Timeline, whole: bool = False) -> None:
        """With `whole`, they show all of a game, however long."""
        super().__init__()
        series = narrator.setup.game.series
        shown, rest = [each for each in series if each.shown], [each for each in series if not each.shown]
        self.extra: Chart | None = None
        self._room = self._least = 0
        if len(shown) < 2:
            self.pinned = [Chart(narrator, timeline)]
        else:
            share = math.ceil(len(rest) / len(shown))  # one heading has no room for all the buttons
            self.pinned = [
                Chart(narrator, timeline, rest[index * share :][:share], self._toggle) for index in range(len(shown))
            ]
            for chart, each in zip(self.pinned, shown, strict=True):
                chart.show_series(each.key)
            self.extra = Chart(narrator, timeline, ())
            self.extra.hide()
        self._all = [*self.pinned, *filter(None, [self.extra])]
        for chart in self._all:
            # Each landmark needs room on the axis.
            chart.recent = not whole and any(not each.rare for each in narrator.setup.game.landmarks)
            chart.picked.connect(self.picked)
        self.setLayout(column(*self._all, gap=_GAP))

    def set_narrator(self, narrator: Narrator) -> None:
        for chart in self._all:
            chart.narrator = narrator

    def refresh(self) -> None:
        for chart in self._open():
            chart.refresh()

    def mark(self, moment: int) -> None:
        for chart in self._all:
            chart.mark(moment)

    def fit(self, window_height: int, least: int = 200) -> None:
        self._room, self._least = window_height, least
        count = len(self._open())
        height = window_height * _SHARES[min(count, len(_SHARES)) - 1]
        self.setFixedHeight(round(min(max(height, least), 340 * count)))

    def _open(self) -> list[Chart]:
        return [chart for chart in self._all if chart is not self.extra or not chart.isHidden()]

    def _toggle(self, key: str) -> None:
        assert self.extra is not None
        opening = self.extra.isHidden() or self.extra.key != key
        self.extra.show_series(key)
        self.extra.setVisible(opening)
        for chart in self.pinned:
            for offered, tab in chart.tabs.items():
                restyle(tab, "current", opening and offered == key)
        self.fit(self._room, self._least)
