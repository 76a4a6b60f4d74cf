"""The patterns of rooms' floors, as lines and patches over the room's tint."""

from __future__ import annotations

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtgame.render import paint

_LINE = QColor(0, 0, 0, 52)
_PATCH = QColor(0, 0, 0, 34)


def _courses(path: QPainterPath, rows: int, across: int, stagger: float) -> None:
    for row in range(rows):
        top, bottom = row / rows, (row + 1) / rows
        path.moveTo(0, top)
        path.lineTo(1, top)
        for joint in range(across + 1):
            x = (joint + row * stagger % 1) / across
            path.moveTo(x, top)
            path.lineTo(x, bottom)


def _chequers(path: QPainterPath) -> None:
    for row in range(6):
        for column in range(row % 2, 6, 2):
            path.addRect(column / 6, row / 6, 1 / 6, 1 / 6)


def _cobbles(path: QPainterPath) -> None:
    for row in range(7):
        for column in range(7):
            path.addRoundedRect(QRectF((column - row % 2 / 2) / 6 + 0.01, row / 7 + 0.01, 0.147, 0.123), 0.05, 0.05)


def _diamonds(path: QPainterPath) -> None:
    for line in range(-4, 5):
        for start, end in ((0, 1), (1, 0)):
            path.moveTo(line / 4, start)
            path.lineTo(line / 4 + 1, end)


def _rings(path: QPainterPath) -> None:
    for ring in range(1, 7):
        path.addEllipse(QPointF(0.5, 0.5), ring * 0.115, ring * 0.115)


def _water(path: QPainterPath) -> None:
    for row in range(9):
        path.moveTo(0, row / 8)
        for step in range(1, 41):
            path.lineTo(step / 40, row / 8 + 0.018 * math.sin(step * math.pi / 5))


# Each draws on a floor one unit across.
_PATTERNS: dict[str, Callable[[QPainterPath], None]] = {
    "flagstones": lambda path: _courses(path, 5, 5, 0),
    "bricks": lambda path: _courses(path, 8, 4, 0.5),
    "planks": lambda path: _courses(path, 7, 1, 0.38),
    "chequers": _chequers,
    "cobbles": _cobbles,
    "diamonds": _diamonds,
    "rings": _rings,
    "water": _water,
}


def paint_floor(painter: QPainter, box: QRectF, floor: str) -> None:
    path = QPainterPath()
    _PATTERNS[floor](path)
    painter.save()
    painter.setClipRect(paint.inset(box, 1))
    painter.translate(box.topLeft())
    painter.scale(box.width(), box.height())
    if floor == "chequers":
        painter.fillPath(path, _PATCH)
    else:
        painter.strokePath(path, QPen(_LINE, 1.2 / box.width()))
    painter.restore()
