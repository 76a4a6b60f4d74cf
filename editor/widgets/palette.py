"""A list of things to be put on a canvas: dragged there, or picked up with a click and put down with another."""

from __future__ import annotations

from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from editor.widgets.controls import PlainList
from qtgame.play.widgets import Picture
from qtgame.render import theme
from qtgame.render.faces import IconFace

DRAG_FROM = 8  # pixels
_GHOST = 44


class Entry(NamedTuple):
    value: Any
    name: str
    icon: str
    colour: str = ""


class Palette(PlainList):
    """Its drags are its own, not the system's, which would hide from a canvas what is being carried until the drop."""

    held = Signal(object)  # what is picked up now; None if nothing is
    carried = Signal(QPoint)  # over this point of the screen
    dropped = Signal(object, QPoint)
    sent = Signal(object)  # by a double click or Enter, to wherever it fits best

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, title)
        self.entries: list[Entry] = []
        self.holding: Any = None
        self._pressed: QPoint | None = None
        self._again = False  # the press was on what was already picked up
        self._ghost: Picture | None = None
        self.setIconSize(QSize(20, 20))

    def offer(self, entries: list[Entry]) -> None:
        if entries != self.entries:
            self.entries = entries
            self.put_down()
            self.show_lines([(entry.name, entry.icon, entry.colour) for entry in entries])

    def put_down(self) -> None:
        self._pressed = None
        if self._ghost is not None:
            self._ghost.hide()
            self._ghost.deleteLater()
            self._ghost = None
        self.clearSelection()
        if self.holding is not None:
            self.holding = None
            self.held.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        if row < 0 or event.button() != Qt.MouseButton.LeftButton:
            self.put_down()
            return
        self.setCurrentRow(row)
        self._again, self.holding = self.holding == self.entries[row].value, self.entries[row].value
        self._pressed = event.position().toPoint()
        self.held.emit(self.holding)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None or (self._ghost is None and (point - self._pressed).manhattanLength() <= DRAG_FROM):
            return
        if self._ghost is None:
            self._ghost = Picture(IconFace(self.entries[self.currentRow()].icon, theme.GOLD), _GHOST, _GHOST)
            self._ghost.setParent(self.window())
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._ghost.show()
        self._ghost.move(self.viewport().mapTo(self.window(), point) - self._ghost.rect().center())
        self.carried.emit(self.viewport().mapToGlobal(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        value, dragged, pressed, self._pressed = self.holding, self._ghost is not None, self._pressed, None
        if dragged or (self._again and pressed is not None):
            self.put_down()
        if dragged:
            self.dropped.emit(value, self.viewport().mapToGlobal(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._send(self.indexAt(event.position().toPoint()).row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._send(self.currentRow())
        elif event.key() == Qt.Key.Key_Escape:
            self.put_down()
        else:
            super().keyPressEvent(event)

    def _send(self, row: int) -> None:
        self.put_down()
        if row >= 0:
            self.sent.emit(self.entries[row].value)
