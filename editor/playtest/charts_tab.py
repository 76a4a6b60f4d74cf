"""Who wins and how on the left; on the right, how long it takes and how the figures move."""

from __future__ import annotations

from PySide6.QtWidgets import QFrame, QWidget

from editor.playtest.charts import LengthChart, SharesChart, SpreadChart
from qtgame.games.declaration import Game
from qtgame.play.widgets import STRETCH, column, combo, frame, label, row, scroller
from qtgame.playtest.reading import Reading, decimal
from qtgame.render import theme
from qtgame.system.language import say, tr


def _well(title: str, beside: list[QWidget], *body: QWidget) -> QFrame:
    return frame("well", column(row(label(title, "heading"), STRETCH, *beside), *body, gap=4, margin=10))


class ChartsTab(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._reading: Reading | None = None
        self.shares: dict[str, SharesChart] = {}
        self.length, self.spread = LengthChart(tr("Game length")), SpreadChart(tr("Round by round"))
        self.length.setMinimumHeight(130)
        self._mean = label(role="note")
        shown = next((each.key for each in game.series if each.shown), None)
        self._series = combo("series", [(say(each.label), each.key) for each in game.series], shown)
        self._series.setAccessibleName(tr("Round by round"))
        self._series.currentIndexChanged.connect(self._draw_spread)
        key = label(
            tr("Blue is the middle player, gold the winners. The bands hold 50% and 80% of players."), "note", True
        )
        whiskers = label(tr("The thin line is the range in which the true share probably lies."), "note", True)
        self._left = column(whiskers, STRETCH)
        right = column(
            _well(tr("Game length"), [self._mean], self.length),
            _well(tr("Round by round"), [self._series], self.spread, key),
        )
        right.setStretch(0, 2)
        right.setStretch(1, 3)
        both = row(scroller(self._left), right)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(both)

    def show_reading(self, reading: Reading) -> None:
        self._reading = reading
        for chart in (self.length, self.spread):
            chart.setVisible(bool(reading.finished))  # an empty one would make up its axes
        if not reading.finished:
            return
        for group in reading.charted_shares():
            if group.key not in self.shares:
                self.shares[group.key] = SharesChart(group.title)
                self._left.insertWidget(len(self.shares) - 1, _well(group.title, [], self.shares[group.key]))
            factions = reading.content.factions if group.key == "factions" else {}
            tints = [factions[each.id].colour if each.id in factions else "" for each in group.lines]
            self.shares[group.key].show_shares(group, [theme.colour_or(tint, theme.SEATS[0]) for tint in tints])
        self._mean.setText(tr("Rounds on average: {mean}", mean=decimal(reading.report["mean_rounds"])))
        self.length.show_lengths(reading.report["lengths"])
        self._draw_spread()

    def _draw_spread(self) -> None:
        if self._reading is not None:
            self.spread.show_spread(self._reading.series(self._series.currentData()))
