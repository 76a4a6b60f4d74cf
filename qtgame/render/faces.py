"""A face is a frozen value that can paint itself. Each is painted once for its size and pixel ratio.

Scenes show only these pixmaps: a `paint()` written in Python would stall whenever the worker thread is busy.
"""

from __future__ import annotations

import math
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from qtgame.render import paint, theme
from qtgame.render.icons import draw_icon

_BUDGET = 6_000_000  # pixels kept at a pixel ratio of 1


class Face:
    bleed: ClassVar[int] = 0  # how far its shadow or glow reaches outside its box
    circular: ClassVar[bool] = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def rim(self) -> str:
        """The colour of its edge, which in print goes on into the corners and past the cut."""
        return theme.NIGHT


class _Cache:
    def __init__(self) -> None:
        self.pixmaps: OrderedDict[tuple[Face, int, int, float], QPixmap] = OrderedDict()
        self.pixels = 0

    def get(self, face: Face, width: int, height: int, ratio: float) -> QPixmap:
        key = (face, width, height, ratio)
        if key in self.pixmaps:
            self.pixmaps.move_to_end(key)
            return self.pixmaps[key]
        made = self.pixmaps[key] = _render(face, width, height, ratio)
        self.pixels += made.width() * made.height()
        while self.pixels > _BUDGET * ratio * ratio:
            _, oldest = self.pixmaps.popitem(last=False)
            self.pixels -= oldest.width() * oldest.height()
        return made

    def clear(self) -> None:
        self.pixmaps.clear()
        self.pixels = 0


def _render(face: Face, width: int, height: int, ratio: float) -> QPixmap:
    bleed = face.bleed
    canvas = QPixmap(*(max(math.ceil((side + 2 * bleed) * ratio), 1) for side in (width, height)))
    canvas.setDevicePixelRatio(ratio)
    canvas.fill(Qt.GlobalColor.transparent)
    with QPainter(canvas) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.translate(bleed, bleed)
        face.paint(painter, QRectF(0, 0, width, height))
    return canvas


_CACHE = _Cache()
pixmap = _CACHE.get
forget_pixmaps = _CACHE.clear  # for a change of language or of look, since a face words and colours itself


@dataclass(frozen=True)
class IconFace(Face):
    icon: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_icon(painter, self.icon, box, self.colour)


@dataclass(frozen=True)
class ArtFace(Face):
    icon: str
    tint: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.art(painter, box, 6, self.icon, self.tint, paint.inset(box, box.width() * 0.12))


@dataclass(frozen=True)
class EmblemFace(Face):
    seat: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.emblem(painter, paint.inset(box, 1), self.seat)


@dataclass(frozen=True)
class LabelFace(Face):
    words: str
    colour: str = field(default_factory=lambda: theme.MUTED)
    size: int = theme.LABEL
    bold: bool = False
    align: Qt.AlignmentFlag = paint.CENTRE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.text(painter, box, self.words, theme.font(self.size, self.bold), self.colour, self.align)


@dataclass(frozen=True)
class DieFace(Face):
    roll: int
    edge: str = theme.INK
    bleed = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = box.width() / 5
        paint.glow(painter, box, radius, theme.NIGHT, self.bleed, 0.7)
        paint.rounded(painter, box, radius, theme.PAPER, theme.on_piece(self.edge), 2.5)
        if self.roll > 6:  # of a d10
            paint.text(painter, box, str(self.roll), theme.font(box.height() * 0.6, bold=True), theme.INK)
            return
        pairs = [(1, 1), (1, -1), (1, 0)][: self.roll // 2]
        pips = pairs + [(-x, -y) for x, y in pairs] + [(0, 0)] * (self.roll % 2)
        for x, y in pips:
            pip = paint.around(box.center() + QPointF(x, y) * (box.width() / 4.2), box.width() / 5.5)
            paint.rounded(painter, pip, pip.width() / 2, theme.INK)
