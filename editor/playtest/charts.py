"""The charts of a playtest. Each keeps its items, and is given new figures as the games come in."""

from __future__ import annotations

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent, QWheelEvent

from qtgame.play.chart import style_plot
from qtgame.playtest.drawings import ticks
from qtgame.playtest.reading import Shares, percent
from qtgame.render import theme

_LINE = 36  # pixels, for a name and its bar


class _Plot(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, title: str) -> None:
        super().__init__(background=theme.TABLE, enableMenu=False)
        style_plot(self)
        self.setAccessibleName(title)
        for side in ("left", "bottom"):
            self.getAxis(side).setZValue(-10)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls

    def frame_in(self, first: float, last: float, bottom: float, top: float) -> None:
        heights = ticks(bottom, top, 4)
        self.showGrid(y=True, alpha=0.7)
        self.getAxis("left").setWidth(theme.reading(max(7 * len(str(heights[-1])) + 8, 26)))
        self.getAxis("left").setTicks([[(value, str(value)) for value in heights]])
        self.getAxis("bottom").setTicks([[(value, str(value)) for value in ticks(first, last, 8)]])
        margin, side = (heights[-1] - heights[0]) * 0.07, max(last - first, 1) * 0.03
        self.setRange(xRange=(first - side, last + side), yRange=(heights[0] - margin, heights[-1] + margin), padding=0)


class SharesChart(_Plot):
    """A bar for each, under its name, with its interval as a whisker."""

    def __init__(self, title: str) -> None:
        self._labels: list[tuple[Any, Any]] = []
        self._names: list[str] = []
        super().__init__(title)
        self.hideAxis("left")
        self.hideAxis("bottom")
        track = theme.faint()
        self._tracks = pg.BarGraphItem(x0=0, width=[], y=[], height=0.24, pen=pg.mkPen(None), brush=track)
        self.bars = pg.BarGraphItem(x0=0, width=[], y=[], height=0.24, pen=pg.mkPen(None), brush=theme.SEATS[0])
        self._whiskers = pg.PlotCurveItem(pen=pg.mkPen(theme.TEXT, width=2), connect="pairs")
        for item in (self._tracks, self.bars, self._whiskers):
            self.addItem(item)

    def show_shares(self, group: Shares, colours: list[str]) -> None:
        lines = group.lines
        places = [-place - 0.78 for place in range(len(lines))]
        while len(self._labels) < len(lines):
            self._labels.append(
                (pg.TextItem(color=theme.TEXT, anchor=(0, 0.5)), pg.TextItem(color=theme.TEXT, anchor=(1, 0.5)))
            )
            for side, text in enumerate(self._labels[-1]):
                text.textItem.document().setDocumentMargin(0)
                text.setFont(theme.reading_font(13, bold=bool(side)))
                text.setPos(side, 0.66 - len(self._labels))
                self.addItem(text)
        for (_, figure), line in zip(self._labels, lines, strict=False):
            figure.setText(percent(line.value))
        self._names = [line.name for line in lines]
        self._tracks.setOpts(width=[1] * len(lines), y=places)
        self.bars.setOpts(width=[line.value for line in lines], y=places, brushes=colours)
        self._whiskers.setData([end for line in lines for end in line.interval], [y for y in places for _ in "ab"])
        self.setFixedHeight(theme.reading(_LINE) * len(lines))
        self.setRange(xRange=(-0.005, 1.005), yRange=(-len(lines), 0), padding=0)
        self._name_bars()

    def _name_bars(self) -> None:
        metrics = QFontMetrics(theme.reading_font(13))
        for (text, _), name in zip(self._labels, self._names, strict=False):
            text.setText(
                metrics.elidedText(name, Qt.TextElideMode.ElideRight, self.viewport().width() - theme.reading(54))
            )

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._names:
            self._name_bars()


class LengthChart(_Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.bars = pg.BarGraphItem(x=[], height=[], width=0.84, pen=pg.mkPen(None), brush=theme.SEATS[0])
        self.addItem(self.bars)

    def show_lengths(self, lengths: list[dict[str, int]]) -> None:
        rounds, games = [each["rounds"] for each in lengths], [each["games"] for each in lengths]
        self.bars.setOpts(x=rounds, height=games)
        self.frame_in(rounds[0] - 1, rounds[-1] + 1, 0, max(games))


class SpreadChart(_Plot):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.lines = {key: pg.PlotCurveItem() for key in ("p10", "p25", "p75", "p90")}
        for low, high in (("p10", "p90"), ("p25", "p75")):
            self.addItem(pg.FillBetweenItem(self.lines[low], self.lines[high], brush=theme.faded(theme.SEATS[0], 0.2)))
        for key, colour in (("median", theme.SEATS[0]), ("winners", theme.signal(theme.GOLD))):
            self.lines[key] = pg.PlotCurveItem(pen=pg.mkPen(colour, width=2), antialias=True)
            self.addItem(self.lines[key])

    def show_spread(self, points: list[dict[str, Any]]) -> None:
        values = [0]
        for key, line in self.lines.items():
            known = [each for each in points if each[key] is not None]
            line.setData([each["round"] for each in known], [each[key] for each in known])
            values += [each[key] for each in known]
        if points:
            self.frame_in(points[0]["round"], points[-1]["round"], min(values), max(values))
