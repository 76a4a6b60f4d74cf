"""Where a window is and how large: kept between runs, and full screen with F11."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from qtgame.play.settings import Place, Settings

_SIZE = QSize(1440, 900)
_FRAME = QMargins(4, 32, 4, 4)  # which a window's box leaves out
_WAS_MAXIMISED = "was_maximised"
_State = Qt.WindowState


def _is_maximised(window: QWidget) -> bool:
    """Some window managers forget that during full screen."""
    return window.isMaximized() or (window.isFullScreen() and bool(window.property(_WAS_MAXIMISED)))


def set_full_screen(window: QWidget, on: bool) -> None:
    """A maximised window is so again afterwards."""
    maximised = _is_maximised(window)
    window.setProperty(_WAS_MAXIMISED, maximised)
    state = _State.WindowMaximized if maximised else _State.WindowNoState
    if on != window.isFullScreen():
        window.setWindowState(state | _State.WindowFullScreen if on else state)


def toggle_full_screen(window: QWidget) -> None:
    set_full_screen(window, not window.isFullScreen())


def fitted(box: QRect, screens: Sequence[QRect]) -> QRect:
    """Wholly on the screen that has most of it, with its title bar in reach; or in the middle of the first."""

    def shared(screen: QRect) -> int:
        part = screen.intersected(box)
        return part.width() * part.height()

    screen = max(screens, key=shared)
    room = screen.marginsRemoved(_FRAME) if box.top() <= screen.top() or not screen.contains(box) else screen
    place = QRect(box.topLeft(), box.size().boundedTo(room.size()))
    if not shared(screen):
        place.moveCenter(room.center())
    place.moveLeft(max(min(place.left(), room.right() + 1 - place.width()), room.left()))
    place.moveTop(max(min(place.top(), room.bottom() + 1 - place.height()), room.top()))
    return place


class Placement(QObject):
    """The window is remembered as it closes, under `name` if it has one."""

    def __init__(self, window: QWidget, name: str) -> None:
        super().__init__(window)
        self._name = name
        QShortcut(QKeySequence("F11"), window, self._toggle, autoRepeat=False)
        window.installEventFilter(self)

    @property
    def _window(self) -> QWidget:
        window = self.parent()
        assert isinstance(window, QWidget)
        return window

    def _toggle(self) -> None:
        toggle_full_screen(self._window)

    def show(self) -> None:
        window, place = self._window, Settings().place(self._name) if self._name else None
        if place is None:
            room = window.screen().availableSize()
            window.resize(_SIZE.boundedTo(room))
            maximised, full = room.width() < _SIZE.width() or room.height() <= _SIZE.height(), False
        else:
            box = QRect(place.x, place.y, place.width, place.height)
            box.setSize(box.size().expandedTo(window.minimumSize()))
            window.setGeometry(fitted(box, [screen.availableGeometry() for screen in QGuiApplication.screens()]))
            maximised, full = place.maximised, place.full_screen
        if maximised:
            window.setWindowState(_State.WindowMaximized)
        set_full_screen(window, full)
        window.setVisible(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self._name:
            window = self._window
            box = window.normalGeometry() if window.normalGeometry().isValid() else window.geometry()
            place = Place(box.x(), box.y(), box.width(), box.height(), _is_maximised(window), window.isFullScreen())
            Settings().remember_place(self._name, place)
        return False
