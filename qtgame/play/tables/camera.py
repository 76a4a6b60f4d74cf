"""How a board is zoomed and panned."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

ZOOM_STEP = 1.2
_MOST_ZOOM = 2.5


class Camera:
    """How far the board is zoomed, and where its middle is from the middle of its window."""

    roams = False  # the board is larger than any window: a drag on it always pans, and it slides rather than redraws

    def __init__(self) -> None:
        self.zoom = 1.0
        self.pan = QPointF()
        self.mark_drawn()

    def zoom_by(self, factor: float, fixed: QPointF, window: QRectF) -> None:
        self._zoom_to(min(max(self.zoom * factor, 1.0), _MOST_ZOOM), fixed, window)
        self.pan_by(QPointF(), window)

    def _zoom_to(self, zoom: float, fixed: QPointF, window: QRectF) -> None:
        """What is under the `fixed` point stays there."""
        offset = fixed - window.center()
        self.pan = offset - (offset - self.pan) * (zoom / self.zoom)
        self.zoom = zoom

    def pan_by(self, shift: QPointF, window: QRectF) -> None:
        slack_x, slack_y = (side * (self.zoom - 1) / 2 for side in (window.width(), window.height()))
        pan = self.pan + shift
        self.pan = QPointF(min(max(pan.x(), -slack_x), slack_x), min(max(pan.y(), -slack_y), slack_y))

    def mark_drawn(self) -> None:
        """For `drift`."""
        self._drawn = self.zoom, QPointF(self.pan)

    def drift(self, window: QRectF) -> tuple[float, QPointF]:
        """The scale and the shift that take the board from where it was last drawn to where it should be."""
        zoom, pan = self._drawn
        scale = self.zoom / zoom
        return scale, window.center() + self.pan - (window.center() + pan) * scale
