"""The game-icons.net set, drawn in any colour."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgame.render.pictures import draw_picture
from qtgame.system.icon_set import icon_body


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    """The name and the colour may be a pack's, so neither is written into the SVG as it came."""
    body = icon_body(name)
    return QSvgRenderer(
        f'<svg viewBox="0 0 512 512">{body.replace("currentColor", QColor(colour).name())}</svg>'.encode()
    )


def draw_icon(painter: QPainter, name: str, box: QRectF, colour: str, opacity: float = 1.0) -> None:
    """Or a picture. As large as fits, centred in the box."""
    side = min(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(box.center())
    painter.save()
    painter.setOpacity(painter.opacity() * opacity)
    if not draw_picture(painter, name, square, side / 6):
        _renderer(name, colour).render(painter, square)
    painter.restore()
