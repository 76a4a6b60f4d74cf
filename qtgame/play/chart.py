"""A live chart of the series that the game declares: a line per seat, with values on hover."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QLabel, QMenu, QWidget

from qtgame.games.declaration import Series
from qtgame.play.chart_export import offer_export
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.timeline import Timeline
from qtgame.play.widgets import STRETCH, button, column, frame, label, row
from qtgame.render import theme
from qtgame.render.faces import IconFace, pixmap
from qtgame.render.paint import emblem_path
from qtgame.system.language import say, tr

_ICON = 13
_ROUND = 28  # pixels
_CHROME = 58  # the height of the heading, the margins and the axis


def _ticks(top: float, most: int) -> list[int]:
    """Round whole numbers from 0, no more than `most` steps of them, that reach at least `top`."""
    step = next(base * 10**power for power in range(12) for base in (1, 2, 5) if base * 10**power * most >= top)
    return list(range(0, math.ceil(top / step) * step + 1, step))


def style_plot(plot: Any) -> None:
    """In the theme's colours, and with none of pyqtgraph's panning and zooming."""
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(theme.TABLE)
        axis.setTickPen(theme.LINE)
        axis.setTextPen(theme.MUTED)
        axis.setStyle(tickFont=theme.reading_font(theme.SMALLEST), tickLength=0, tickTextOffset=4)


class Chart(QWidget):
    picked = Signal(int)  # the moment of a point that was clicked

    def __init__(
        self,
        narrator: Narrator,
        timeline: Timeline,
        offered: Sequence[Series] | None = None,
        pick: Callable[[str], object] | None = None,
        series: Sequence[Series] = (),
    ) -> None:
        """Its heading has a button for each series `offered`. By default that is all, and one takes this chart over.

        `series` are those of the timeline, if they are not the game's.
        """
        super().__init__()
        self.narrator = narrator
        self._timeline = timeline
        self.series = tuple(series or narrator.setup.game.series)
        self._drawn: tuple[object, ...] | None = None
        self.recent = False  # in a long game it shows the last rounds only, unless its menu says otherwise
        self._whole = False
        self.key = next((each.key for each in self.series if each.shown), self.series[0].key)
        self._title = label(role="heading")
        self.tabs = {
            each.key: button(say(each.label), f"chart-{each.key}", partial(pick or self.show_series, each.key), "pill")
            for each in (self.series if offered is None else offered)
        }
        self.plot = self._make_plot()
        seats = range(len(narrator.setup.seats))
        self._guide = pg.InfiniteLine(pen=pg.mkPen(theme.MUTED, style=Qt.PenStyle.DashLine))
        self.cursor_line = pg.InfiniteLine(pen=pg.mkPen(theme.GOLD, width=1.5))
        self.cursor_line.hide()
        self.lines = [pg.PlotCurveItem(antialias=True) for _ in seats]
        self._ends = pg.ScatterPlotItem(pen=None, size=10, antialias=True)
        self._values = [pg.TextItem(color=theme.SEATS[seat], anchor=(-0.1, 0.5)) for seat in seats]
        self._symbols = [emblem_path(seat) for seat in seats]
        self.posts = pg.PlotCurveItem(pen=pg.mkPen(theme.LINE, style=Qt.PenStyle.DotLine), connect="pairs")
        self.icons: list[QGraphicsPixmapItem] = []
        for item in (self.posts, self._guide, self.cursor_line, *self.lines, self._ends, *self._values):
            self.plot.addItem(item)
        for value in self._values:
            value.setFont(theme.reading_font(theme.LABEL, bold=True))
        self.readout = QLabel(self.plot)
        self.readout.setProperty("role", "tip")
        self.readout.setTextFormat(Qt.TextFormat.RichText)
        self.readout.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._hover(None)
        self.setLayout(
            column(row(self._title, STRETCH, *self.tabs.values(), gap=4), frame("well", row(self.plot, margin=4)))
        )
        self.show_series(self.key)

    def _make_plot(self) -> Any:
        plot = pg.PlotWidget(background=theme.TABLE, enableMenu=False)
        style_plot(plot)
        plot.showGrid(y=True, alpha=0.7)
        plot.viewport().installEventFilter(self)
        plot.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        return plot

    def show_series(self, key: str) -> None:
        self.key = key
        self._series = next(series for series in self.series if series.key == key)
        for offered, tab in self.tabs.items():
            tab.setVisible(offered != key)
        self._title.setText(say(self._series.label))
        self.plot.setAccessibleName(say(self._series.label))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        points = self._timeline.points()
        if any(each.point >= len(points) for each in self._timeline.milestones):
            return  # in the middle of an update, whose own point is still to come
        wanted = self.key, points, len(self._timeline.milestones), self.size(), self._whole
        if not points or self._drawn == wanted:
            return
        self._drawn = wanted
        places = self._timeline.places(len(self.lines))
        start = max(places[-1] - self._rounds(), places[0]) if self.recent and not self._whole else places[0]
        crowded = sum(place >= start for place in places) > self.width() / 3
        for seat, line in enumerate(self.lines):
            line.setPen(theme.SEATS[seat], width=1.3 if crowded else 2)
            line.setData(places, [point.values[self.key][seat] for point in points])
        values = [value for point in points for value in point.values[self.key]]
        heights = _ticks(max(*values, self._series.top or 5), 5)
        top, bottom = heights[-1], min(*values, 0)
        span = max(places[-1] - start, 5)
        rounds = range(0, math.floor(start + span) + 1, _ticks(span, 6)[1])
        self.plot.getAxis("left").setWidth(theme.reading(max(7 * len(str(top)) + 8, 26)))
        self.plot.getAxis("left").setTicks([[(value, str(value)) for value in heights]])
        self.plot.getAxis("bottom").setTicks([[(value, str(value)) for value in rounds]])
        margin = (top - bottom) * 0.07
        pixel = (top - bottom) / max(self.height() - _CHROME, 40) * 1.14
        ceiling = top + (_ICON + 4) * pixel if self._timeline.has_landmarks else top + margin
        across = start or -span * 0.03, start + span * (1.16 if top < 1000 else 1.26)
        self.plot.setRange(xRange=across, yRange=(bottom - margin, ceiling), padding=0)
        self._label_ends(places[-1], points[-1].values[self.key], top, pixel * theme.reading(11))
        self._mark_milestones(places, bottom, top, ceiling, (self.width() - 34) / 1.19 / span)

    def _rounds(self) -> int:
        """As many as can be told apart."""
        return max(self.width() // _ROUND, 5)

    def _mark_milestones(self, places: list[float], bottom: float, top: float, ceiling: float, room: float) -> None:
        """`room` is a round's width in pixels: icons shrink to it rather than overlap."""
        milestones = self._timeline.milestones
        self.posts.setData([places[each.point] for each in milestones for _ in "ab"], [bottom, top] * len(milestones))
        while len(self.icons) < len(milestones):
            self.icons.append(QGraphicsPixmapItem())
            self.icons[-1].setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
            self.plot.getViewBox().addItem(self.icons[-1], ignoreBounds=True)
        for icon in self.icons[len(milestones) :]:
            icon.hide()
        side = round(min(max(room, 8), _ICON))
        for icon, milestone in zip(self.icons, milestones, strict=False):
            seat = milestone.event.args.get("seat")
            face = IconFace(milestone.icon, theme.MUTED if seat is None else theme.SEATS[seat])
            icon.setPixmap(pixmap(face, side, side, self.devicePixelRatioF()))
            icon.setOffset(-side // 2, 0)
            icon.setPos(places[milestone.point], ceiling)
            icon.show()

    def _label_ends(self, place: float, last: list[int], top: float, gap: float) -> None:
        colours = theme.SEATS[: len(last)]
        self._ends.setData(
            [place] * len(last), last, symbol=self._symbols, brush=[pg.mkBrush(each) for each in colours]
        )
        height = top + gap * 1.3
        ranked = sorted(range(len(last)), key=lambda each: -last[each])
        for rank, seat in enumerate(ranked):
            floor = min(*last, 0) + gap * (len(last) - 1 - rank)
            height = max(min(last[seat], height - gap), floor)  # close figures neither overprint nor drop off the chart
            self._values[seat].setText(str(last[seat]))
            self._values[seat].setPos(place, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self._hover(event.position().toPoint())
            clicked = event.type() == QEvent.Type.MouseButtonRelease and event.button() == Qt.MouseButton.LeftButton
            if clicked and (points := self._timeline.points()):
                self.picked.emit(points[self._nearest(event.position().toPoint())].moment)
        elif isinstance(event, QContextMenuEvent):
            self._offer(event.globalPos())
            return True
        elif event.type() == QEvent.Type.Leave:
            self._hover(None)
        return False

    def _offer(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.recent:
            menu.addAction(tr("Show the last rounds") if self._whole else tr("Show all rounds"), self._toggle_whole)
        menu.addAction(tr("Export…"), self.export)
        menu.popup(place)

    def _toggle_whole(self) -> None:
        self._whole = not self._whole
        self.refresh()

    def export(self) -> None:
        twin = Chart(self.narrator, self._timeline, (), series=self.series)
        twin.show_series(self.key)
        offer_export(self.window(), self.narrator, self._timeline, self.series, twin)

    def mark(self, moment: int) -> None:
        """Draw a line at the last point that is no later than this."""
        passed = sum(point.moment <= moment for point in self._timeline.points())
        self.cursor_line.setVisible(bool(passed))
        self.cursor_line.setPos(self._timeline.places(len(self.lines))[max(passed - 1, 0)])

    def _nearest(self, position: QPoint) -> int:
        pointed = self.plot.getViewBox().mapSceneToView(self.plot.mapToScene(position)).x()
        places = self._timeline.places(len(self.lines))
        return min(range(len(places)), key=lambda each: abs(places[each] - pointed))

    def _hover(self, position: QPoint | None) -> None:
        points = self._timeline.points()
        self._guide.setVisible(position is not None and bool(points))
        self.readout.setVisible(position is not None and bool(points))
        if position is None or not points:
            return
        index = self._nearest(position)
        self._guide.setPos(self._timeline.places(len(self.lines))[index])
        when = tr("Round {number}", number=points[index].round) if index else tr("Set-up")
        values = [f"{self.narrator.seat(seat)}: {value}" for seat, value in enumerate(points[index].values[self.key])]
        near = [each for each in self._timeline.milestones if points[each.point].round == points[index].round]
        told = [each.words or self.narrator.word(each.event.key, each.event.args) for each in near if index]
        lines = [tinted(when, theme.MUTED), *told, (" · " if told else "<br>").join(values)]
        lines[0] += tinted(" · " + tr("click to see"), theme.MUTED)
        self.readout.setText("<br>".join(lines))
        self.readout.setWordWrap(bool(told))
        self.readout.setMaximumWidth(self.plot.width())
        self.readout.adjustSize()
        left = position.x() + 12 if position.x() < self.plot.width() / 2 else position.x() - 12 - self.readout.width()
        left = max(min(left, self.plot.width() - self.readout.width()), 0)
        self.readout.move(left, max(self.plot.height() - self.readout.height() - 24, 0))
