"""The bar above a replay: its buttons and its slider."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton, QSlider, QStyle

from qtgame.engine.core import POINT
from qtgame.play.narrator import Narrator
from qtgame.play.replay.viewing import Reel
from qtgame.play.widgets import button, combo, face_icon, label, row
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import tr

_ICON = 14


class _Slider(QSlider):
    """A press anywhere takes the handle there, as in a video player."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(
            QStyle.sliderValueFromPosition(0, self.maximum(), round(event.position().x()) - 7, self.width() - 14)
        )
        super().mousePressEvent(event)


class Transport(QFrame):
    sought = Signal(int)
    stepped = Signal(int)  # to the next stop, which is worth animating
    looked_from = Signal(int)
    branched = Signal()
    closed = Signal()

    def __init__(self, reel: Reel, narrator: Narrator) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setFixedHeight(theme.reading(20) + 26)
        self.position = 0
        self.stops: list[int] = []
        self._rounds: list[int] = []
        self.slider = _Slider(Qt.Orientation.Horizontal)
        self.slider.setObjectName("scrub")
        self.slider.setAccessibleName(tr("Replay"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrows work wherever the keyboard is
        self.slider.setStyleSheet(
            f"QSlider::groove {{ height: 4px; border-radius: 2px; background: {theme.LINE}; }}"
            f"QSlider::sub-page {{ border-radius: 2px; background: {theme.GOLD}; }}"
            f"QSlider::handle {{ width: 14px; margin: -5px 0; border-radius: 7px; background: {theme.GOLD}; }}"
        )
        self.slider.valueChanged.connect(lambda index: self.sought.emit(self.stops[index]))
        self.play = self._control("play-button", tr("Play or pause"), "play", "Space", self._toggle)
        self.play.setCheckable(True)
        controls = (
            self._control("previous-button", tr("The start"), "first", "Home", lambda: self.sought.emit(0)),
            self._control("fast-backward-button", tr("A move back"), "back", "Left", self._back),
            self.play,
            self._control("fast-forward-button", tr("A move on"), "on", "Right", self.step),
            self._control("next-button", tr("The end"), "last", "End", lambda: self.sought.emit(self.stops[-1])),
        )
        QShortcut(QKeySequence("PgUp"), self, lambda: self.sought.emit(_before(self._rounds, self.position)))
        QShortcut(QKeySequence("PgDown"), self, lambda: self.sought.emit(_after(self._rounds, self.position)))
        self._round = label(role="muted")
        self._round.setMinimumWidth(self._round.fontMetrics().horizontalAdvance(tr("Round {number}", number=88)) + 4)
        seats = combo("viewer", [(narrator.name(seat), seat) for seat in range(len(reel.setup.seats))], reel.viewer)
        seats.setAccessibleName(tr("Look from this seat"))
        seats.setToolTip(tr("Look from this seat"))
        seats.setMaximumWidth(theme.reading(150))
        seats.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        seats.currentIndexChanged.connect(self.looked_from)
        self._branch = button(tr("Play on from here"), "branch", self.branched.emit)
        close = button(tr("Close"), "close-replay", self.closed.emit, "main")
        close.setShortcut("Esc")
        layout = row(label(tr("Replay"), "title"), 6, *controls, 6, self.slider, 6, self._round, gap=4)
        for each in (*[seats] * reel.over, self._branch, close):
            layout.addSpacing(2)
            layout.addWidget(each)
        layout.setStretchFactor(self.slider, 1)
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)

    def _control(self, icon: str, title: str, name: str, key: str, do: Callable[[], object]) -> QPushButton:
        made = button("", name, do, "small")
        made.setIcon(self._icon(icon))
        made.setFixedSize(34, 32)
        made.setShortcut(key)
        made.setAccessibleName(title)
        made.setToolTip(title)
        return made

    def _icon(self, name: str) -> QIcon:
        return face_icon(IconFace(name, theme.TEXT), _ICON, _ICON, self.devicePixelRatioF())

    def load(self, reel: Reel, told: list[int]) -> None:
        """It stops at the positions that have something `told` in the log, and at the charts' points."""
        events = zip(reel.events, reel.positions, strict=True)
        points = [(event.args["round"], at) for event, at in events if event.key == POINT]
        self.stops = sorted({0, *told, *(at for _, at in points), reel.length})
        self._rounds = sorted({0, *dict(points).values(), reel.length})  # each round's last
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self.stops) - 1)

    def go_to(self, position: int) -> None:
        self.position = position
        with QSignalBlocker(self.slider):
            self.slider.setValue(bisect_right(self.stops, position) - 1)
        self._branch.setEnabled(position < self.stops[-1])

    def show_round(self, number: int) -> None:
        self._round.setText(tr("Round {number}", number=number))

    def step(self) -> None:
        if self.position < self.stops[-1]:
            self.stepped.emit(_after(self.stops, self.position))
        else:
            self.pause()

    def pause(self) -> None:
        self.play.setChecked(False)
        self.play.setIcon(self._icon("play-button"))

    def start_playing(self) -> None:
        """From the next moment that is shown."""
        self.play.setChecked(True)
        self.play.setIcon(self._icon("pause-button"))

    def _toggle(self) -> None:
        if not self.play.isChecked():
            self.pause()
            return
        self.start_playing()
        self.stepped.emit(_after(self.stops, self.position) if self.position < self.stops[-1] else 0)

    def _back(self) -> None:
        self.sought.emit(_before(self.stops, self.position))


def _before(stops: list[int], position: int) -> int:
    return stops[max(bisect_left(stops, position) - 1, 0)]


def _after(stops: list[int], position: int) -> int:
    return stops[min(bisect_right(stops, position), len(stops) - 1)]
