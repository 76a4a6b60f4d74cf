"""Faces that every table uses to speak to the player: rings, arrows, floating words and the prompt."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTextDocument

from qtgame.render import paint, theme
from qtgame.render.faces import Face


def emblem_coin(painter: QPainter, coin: QRectF, seat: int, fill: paint.Fill, rim: float) -> None:
    """A seat's emblem on a dark disc, which shows on any ground. `rim` is a share of the disc's width."""
    paint.rounded(painter, coin, coin.width() / 2, fill)
    paint.emblem(painter, paint.inset(coin, coin.width() * rim), seat)


@dataclass(frozen=True)
class RingFace(Face):
    """`kind` is able (it can be picked), picked, target, place (a free target), reach (of a pattern) or cursor."""

    colour: str
    kind: str
    disc: bool = False
    bleed = 9

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, colour = box.width() / 2 if self.disc else theme.CORNER, theme.signal(self.colour)
        if self.kind == "place":
            paint.rounded(painter, box, radius, theme.faded(colour, 0.17), theme.faded(colour, 0.7), 1.5)
            paint.rounded(painter, paint.around(box.center(), 12), 6, colour, theme.faded(theme.NIGHT, 0.7), 1.5)
        elif self.kind == "reach":
            paint.rounded(painter, paint.inset(box, 1), 4, theme.faded(colour, 0.3), colour, 2, dashed=True)
        elif self.kind == "cursor":
            if theme.is_light():  # dark dashes alone would be lost on a dark piece
                paint.rounded(painter, paint.inset(box, -3), radius + 3, None, theme.PANEL, 2)
            paint.rounded(painter, paint.inset(box, -3), radius + 3, None, colour, 2, dashed=True)
        else:
            strong = self.kind != "able"
            paint.glow(painter, box, radius, colour, self.bleed if strong else 6, 0.7 if strong else 0.45)
            paint.rounded(painter, box, radius, None, colour, 2.5 if strong or theme.is_light() else 1.5)


@dataclass(frozen=True)
class ArrowFace(Face):
    """Along points that are measured from its box's corner."""

    points: tuple[tuple[float, float], ...]
    colour: str
    bleed = 14

    def paint(self, painter: QPainter, box: QRectF) -> None:
        points = [QPointF(*point) for point in self.points]
        before, tip = next((pair for pair in reversed(list(pairwise(points))) if pair[0] != pair[1]), (None, None))
        if before is None or tip is None:
            return
        forward = (tip - before) / math.hypot((tip - before).x(), (tip - before).y())
        across = QPointF(-forward.y(), forward.x())
        neck = tip - forward * 13
        head = QPolygonF([tip, neck + across * 8, neck - across * 8])
        for colour, extra in ((theme.faded(theme.NIGHT, 0.6), 2.5), (QColor(theme.on_piece(self.colour)), 0.0)):
            painter.setPen(QPen(colour, 4 + extra, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline([*points[:-1], neck])
            painter.setPen(QPen(colour, 1 + extra, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(colour)
            painter.drawPolygon(head)


def _towards(start: QPointF, end: QPointF, distance: float) -> QPointF:
    line = end - start
    return start + line * (distance / max(math.hypot(line.x(), line.y()), 1))


def shortened(way: list[QPointF], start: float, end: float) -> list[QPointF]:
    return [_towards(way[0], way[1], start), *way[1:-1], _towards(way[-1], way[-2], end)]


def arrow(points: list[QPointF], colour: str) -> tuple[QRectF, ArrowFace]:
    box = QPolygonF(points).boundingRect()
    return box, ArrowFace(tuple((point.x() - box.x(), point.y() - box.y()) for point in points), colour)


@dataclass(frozen=True)
class ShoutFace(Face):
    words: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        path = QPainterPath()
        path.addText(0, 0, theme.font(30 if len(self.words) < 5 else 19, bold=True), self.words)
        path.translate(box.center() - path.boundingRect().center())
        painter.strokePath(path, QPen(QColor(theme.NIGHT), 6, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(path, QColor(theme.on_piece(self.colour)))


@dataclass(frozen=True)
class PromptFace(Face):
    """`kept` is the width left free for the buttons."""

    html: str
    live: bool
    kept: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = theme.mix(theme.signal(theme.GOLD), theme.PANEL, 0.4) if self.live else theme.LINE
        paint.rounded(painter, box, theme.CORNER, theme.PANEL, edge)
        document = self.document(box)
        painter.translate(16, (box.height() - document.size().height()) / 2)
        document.drawContents(painter)

    def document(self, box: QRectF) -> QTextDocument:
        """In the largest type that fits."""
        document = QTextDocument()
        document.setDocumentMargin(0)
        document.setHtml(f'<div style="color:{theme.TEXT if self.live else theme.MUTED}">{self.html}</div>')
        document.setTextWidth(box.width() - 28 - self.kept)
        for size in range(theme.reading(15), theme.SMALLEST - 1, -1):
            document.setDefaultFont(theme.font(size))
            if document.size().height() <= box.height() - 4:
                break
        return document


@dataclass(frozen=True)
class PanelFace(Face):
    active: bool
    bleed = 9

    def paint(self, painter: QPainter, box: QRectF) -> None:
        gold = theme.signal(theme.GOLD)
        if self.active:
            paint.glow(painter, box, theme.CORNER, gold, self.bleed, 0.5)
        paint.rounded(
            painter,
            box,
            theme.CORNER,
            theme.PANEL,
            gold if self.active else theme.LINE,
            1.5 if self.active else 1,
        )
