"""The view of a map that grows: how large its cells are, and which part of it is in the window."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from qtgame.games.quest.dungeon import place_of
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.rows import clamp

_SMALLEST, _LARGEST = 40, 300
_ROOMY = 186  # a small map is shown no larger than this
_LEGIBLE = 112  # rooms still show their rules at this size, which is worth it to show more of the map
_PEEK = 0.6  # of a cell: enough of an unexplored space to read and click
_EDGE = 0.1  # of a cell, kept clear round the map for the outer links


def _between(value: float, one: float, other: float) -> float:
    return min(max(value, min(one, other)), max(one, other))


def _bounds_of(cells: list[int]) -> QRectF:
    xs, ys = zip(*map(place_of, cells), strict=True)
    reach = 0.5 + _EDGE
    return QRectF(QPointF(min(xs) - reach, min(ys) - reach), QPointF(max(xs) + reach, max(ys) + reach))


class MapCamera(Camera):
    """`zoom` is a cell's size in pixels, and `pan` the Entrance's place from the middle of the window.

    Left alone, it shows the whole map for as long as rooms can be read, and after that follows the action.
    """

    roams = True

    def __init__(self) -> None:
        super().__init__()
        self._bounds = self._built = QRectF(-0.5, -0.5, 1, 1)  # in cells: with the unexplored spaces, and without
        self._whole = False  # the player asked for all of the map, however small
        self._chosen = False  # the player has set the zoom
        self._moved = False  # the player has panned, since the action last moved
        self._followed: object = None

    def centre_of(self, cell: int, window: QRectF) -> QPointF:
        return window.center() + self.pan + QPointF(*place_of(cell)) * self.zoom

    def frame(self, rooms: list[int], frontier: list[int], window: QRectF) -> None:
        """Fit the map as it now is."""
        self._bounds, self._built = _bounds_of(rooms + frontier), _bounds_of(rooms)
        if not self._chosen:
            zoom = int(min(self._best_zoom(window), _ROOMY))
            self.pan *= zoom / self.zoom
            self.zoom = zoom
        self._confine(window)

    def _best_zoom(self, window: QRectF) -> float:
        """For the whole map; or else for its whole width; or else for reading."""
        fitting = min(window.width() / self._bounds.width(), window.height() / self._bounds.height())
        if self._whole or fitting >= _LEGIBLE:
            return max(fitting, _SMALLEST)
        readable = clamp(window.height() / 3.7, 126, 172)
        for width in (self._bounds.width(), self._built.width() + _PEEK):
            if window.width() / width >= _LEGIBLE:
                return min(window.width() / width, readable)
        return readable

    def follow(self, cell: int, reason: object, window: QRectF, clear: QRectF) -> None:
        """Bring a cell and its neighbours into the `clear` part of the window, once for each reason to."""
        if (cell, reason) == self._followed and self._moved:
            return
        self._followed, self._moved = (cell, reason), False
        self._confine(window)
        across, down = (max(side / 2 - self.zoom * 1.5, 0) for side in (clear.width(), clear.height()))
        off = self.centre_of(cell, window) - clear.center()
        wanted = self.pan - off + QPointF(_between(off.x(), -across, across), _between(off.y(), -down, down))
        if (self._built.width() + _PEEK) * self.zoom <= window.width():  # no room need be cut off at the side
            slack = (window.width() - self._built.width() * self.zoom) / 2
            middle = -self._built.center().x() * self.zoom
            wanted.setX(_between(wanted.x(), middle - slack, middle + slack))
        self.pan = QPointF(wanted)
        self._confine(window)
        if not clear.adjusted(0, self.zoom * 0.4, 0, -self.zoom * 0.4).contains(self.centre_of(cell, window)):
            self.pan.setY(round(wanted.y()))  # a panel would hide it

    def zoom_by(self, factor: float, fixed: QPointF, window: QRectF) -> None:
        """A factor of 0 fits the whole map or, if that was already asked for, goes back to following."""
        if factor == 0:
            self._whole, self._chosen, self._moved = not self.shows_whole(), False, False
        elif factor != 1:
            self._zoom_to(clamp(self.zoom * factor, _SMALLEST, _LARGEST), fixed, window)
            self._chosen = self._moved = True

    def shows_whole(self) -> bool:
        return self._whole and not self._chosen

    def pan_by(self, shift: QPointF, window: QRectF) -> None:
        if not shift.isNull():
            self.pan += shift
            self._moved = True
        if self._moved:
            self._confine(window)

    def _confine(self, window: QRectF) -> None:
        """A map that fits is centred, and one that doesn't fills the window. A hand may pull either half way out."""
        bounds = QRectF(self._bounds.topLeft() * self.zoom, self._bounds.bottomRight() * self.zoom)
        spare = [
            max((size - room) / 2, 0)
            for size, room in ((bounds.width(), window.width()), (bounds.height(), window.height()))
        ]
        if self._moved:
            spare = [bounds.width() / 2, bounds.height() / 2]
        middle = -bounds.center()
        self.pan = QPointF(
            round(_between(self.pan.x(), middle.x() - spare[0], middle.x() + spare[0])),
            round(_between(self.pan.y(), middle.y() - spare[1], middle.y() + spare[1])),
        )
