"""The faces of the Scene: its frame and cells, Elements, fighters and flags."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtgame.effects.terms import NOBODY
from qtgame.play.tables.marks import emblem_coin
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

SAND = ("#cdb98d", "#bda677")
_STANCES = ("high-punch", "high-kick")


def _name(painter: QPainter, box: QRectF, words: str, size: float, colour: str) -> None:
    """A cell is narrow, so a name is condensed before it is cut short."""
    wanted = paint.text_width(words, theme.font(theme.SMALLEST, bold=True))
    squeeze = min(max(box.width() / max(wanted, 1), 0.7), 1)
    painter.save()
    painter.translate(box.center())
    painter.scale(squeeze, 1)
    place = paint.around(QPointF(), box.width() / squeeze, box.height())
    paint.text(painter, place, words, theme.font(size, bold=True), colour)
    painter.restore()


@dataclass(frozen=True)
class FrameFace(Face):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 12, paint.vertical(box, "#523224", "#3a2219"), "#7a4d2e", 2)


@dataclass(frozen=True)
class TitleFace(Face):
    words: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.text(painter, box, self.words, theme.font(16, serif=True), theme.PAPER, paint.LEFT)


@dataclass(frozen=True)
class PlateFace(Face):
    """Small words on a dark plate, so that they can be read over cells and roads."""

    words: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        font = theme.font(theme.LABEL)
        plate = paint.around(box.center(), min(paint.text_width(self.words, font) + 9, box.width()), 15)
        paint.rounded(painter, plate, 5, theme.faded(theme.INK, 0.75))
        paint.text(painter, plate, self.words, font, theme.PAPER)


@dataclass(frozen=True)
class ArmyFace(Face):
    """A side's reserve, and a pip for each action that it has left."""

    seat: int
    reserve: int
    actions: int
    moving: bool

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = theme.GOLD if self.moving else None
        paint.rounded(painter, box, box.height() / 2, theme.faded(theme.NIGHT, 0.6), edge)
        middle = box.center().y()
        paint.emblem(painter, paint.around(QPointF(13, middle), 11), self.seat)
        draw_icon(painter, _STANCES[0], paint.around(QPointF(29, middle), 15), theme.PAPER)
        paint.text(painter, QRectF(36, 0, 16, box.height()), str(self.reserve), theme.font(13, bold=True), theme.TEXT)
        for action in range(self.actions):
            paint.rounded(painter, paint.around(QPointF(58 + 10 * action, middle), 7), 3.5, theme.GOLD)


@dataclass(frozen=True)
class CellFace(Face):
    """With an Element on it, if it has an icon."""

    colour: str
    icon: str = ""
    name: str = ""
    obstacle: bool = False
    marked: bool = False
    edge_of: int = NOBODY

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 4, self.colour)
        if self.edge_of != NOBODY:  # on sand, two seats' colours can come out much alike
            side = box.width() * 0.2
            with theme.physical():
                emblem_coin(painter, QRectF(3, 3, side + 4, side + 4), self.edge_of, theme.faded(theme.INK, 0.6), 0.22)
        if not self.icon:
            return
        tile = paint.inset(box, 2)
        if self.obstacle:
            paint.rounded(painter, tile, 5, "#46523a", "#2f3827", 1.5)
        elif self.marked:
            paint.rounded(painter, tile, 5, paint.vertical(tile, "#ecc96c", "#d3a747"), "#8a5d12", 2.5)
        ink = "#c4d8a4" if self.obstacle else theme.mix(theme.INK, self.colour, 0.14)
        label = max(box.height() * 0.15, theme.SMALLEST)
        picture = box.adjusted(0, box.height() * 0.1, 0, -label - box.height() * 0.14)
        draw_icon(painter, self.icon, picture if self.name else paint.inset(box, box.height() * 0.17), ink)
        below = QRectF(2, picture.bottom(), box.width() - 4, label + box.height() * 0.08)
        _name(painter, below, self.name, label, theme.PAPER if self.obstacle else theme.INK)


@dataclass(frozen=True)
class TagFace(Face):
    """Names the Element under a fighter."""

    name: str
    marked: bool

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        font = theme.font(theme.SMALLEST, bold=True)
        tag = paint.around(box.center(), min(paint.text_width(self.name, font) + 12, box.width()), box.height())
        paint.rounded(painter, tag, tag.height() / 2, theme.GOLD if self.marked else theme.PAPER, "#6b4a14")
        _name(painter, tag.adjusted(3, 0, -3, 0), self.name, theme.SMALLEST, theme.INK)


@dataclass(frozen=True)
class FighterFace(Face):
    seat: int
    stance: int
    bleed = 5

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        paint.glow(painter, box, side / 2, "#000000", self.bleed, 0.4)
        tint = theme.mix(theme.SEATS[self.seat], theme.NIGHT, 0.3)
        paint.art(painter, box, side / 2, _STANCES[self.stance % len(_STANCES)], tint, paint.inset(box, side * 0.17))
        paint.rounded(painter, box, side / 2, None, theme.PAPER, max(side / 24, 1.5))
        emblem_coin(painter, QRectF(side * 0.68, side * 0.68, side * 0.34, side * 0.34), self.seat, theme.INK, 0.21)


@dataclass(frozen=True)
class FlagFace(Face):
    seat: int

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        paint.rounded(painter, box, side / 2, theme.INK, theme.SEATS[self.seat], 1.5)
        draw_icon(painter, "flying-flag", paint.inset(box, side * 0.2), theme.SEATS[self.seat])
        paint.emblem(painter, QRectF(side * 0.56, side * 0.58, side * 0.22, side * 0.22), self.seat)


@dataclass(frozen=True)
class PairFace(Face):
    """The line between two fighters, along the longer side of its box."""

    seat: int

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        half = QPointF(box.width() / 2, 0) if box.width() > box.height() else QPointF(0, box.height() / 2)
        colour = QColor(theme.mix(theme.SEATS[self.seat], theme.NIGHT, 0.35))
        colour.setAlphaF(0.7)
        painter.setPen(QPen(colour, 3.5, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(box.center() - half, box.center() + half)
