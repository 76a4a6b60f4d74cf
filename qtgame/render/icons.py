"""The game-icons.net set, drawn in any colour."""

from __future__ import annotations

import json
from functools import cache, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgame.render.pictures import draw_picture
from qtgame.system.paths import RESOURCES

_MISSING = "card-random"


@cache
def _bodies() -> dict[str, str]:
    icons = json.loads((RESOURCES / "icons" / "game-icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


def icon_names() -> set[str]:
    return set(_bodies())


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    body = _bodies().get(name) or _bodies()[_MISSING]
    return QSvgRenderer(f'<svg viewBox="0 0 512 512">{body.replace("currentColor", colour)}</svg>'.encode())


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
