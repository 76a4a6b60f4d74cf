"""The faces of a monastery's sheet, of a rival's in brief, and of the score."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgame.games.wuxia.gauges import CHI, DAN, DISCIPLES, FIGHTERS, GLORY, SUPPLIES
from qtgame.play.narrator import signed
from qtgame.play.tables.rows import split, take
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

# Each gauge's icon, and its colour on a dark ground.
_LOOKS = {
    CHI: ("yin-yang", "#8fd3f4"),
    GLORY: ("laurels", theme.DARK.gold),
    SUPPLIES: ("bowl-of-rice", "#dcc48c"),
    DAN: ("black-belt", theme.DARK.danger),
    FIGHTERS: ("high-punch", theme.DARK.text),
    DISCIPLES: ("meditation", theme.DARK.text),
}


@dataclass(frozen=True)
class HeadingFace(Face):
    seat: int
    icon: str
    title: str
    name: str
    score: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        draw_icon(painter, self.icon, QRectF(0, 0, side, side), theme.SEATS[self.seat])
        words = box.adjusted(side + 8, 0, 0, 0)
        paint.text(painter, take(words, side * 0.55), self.title, theme.font(18, serif=True), theme.TEXT, paint.LEFT)
        paint.emblem(painter, paint.around(QPointF(words.left() + 5, words.center().y()), 11), self.seat)
        score = paint.text(painter, words, self.score, theme.font(13, bold=True), theme.TEXT, paint.RIGHT)
        paint.text(painter, words.adjusted(16, 0, -score - 6, 0), self.name, theme.font(13), theme.MUTED, paint.LEFT)


@dataclass(frozen=True)
class GaugeFace(Face):
    gauge: str
    label: str
    value: int
    limit: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        icon, colour = _LOOKS[self.gauge][0], theme.legible(_LOOKS[self.gauge][1])
        thick = round(box.height() * 0.25)
        top = take(box, box.height() - thick - 2, 2)
        draw_icon(painter, icon, QRectF(0, 1, 18, top.height() - 2), colour)
        paint.text(painter, top.adjusted(25, 0, -60, 0), self.label, theme.font(), theme.TEXT, paint.LEFT)
        limit = paint.text(painter, top, f" / {self.limit}", theme.font(theme.LABEL), theme.MUTED, paint.RIGHT)
        figure = theme.font(17, bold=True)
        paint.text(painter, top.adjusted(0, 0, -limit, 0), str(self.value), figure, theme.TEXT, paint.RIGHT)
        step = (box.width() + 2) / self.limit
        for notch in range(self.limit):
            place = QRectF(step * notch, box.top(), step - 2, thick)
            paint.rounded(painter, place, 2, colour if notch < self.value else theme.TRACK)


@dataclass(frozen=True)
class LevelFace(Face):
    """A place on the training track."""

    seat: int
    level: int
    disciples: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, theme.TABLE, theme.LINE)
        small = theme.font(theme.SMALLEST)
        paint.text(painter, QRectF(5, 2, 12, 14), str(self.level), small, theme.MUTED, paint.LEFT)
        colour, opacity = (theme.SEATS[self.seat], 1.0) if self.disciples else (theme.MUTED, 0.16)
        draw_icon(painter, _LOOKS[DISCIPLES][0], paint.inset(box, 5).translated(2, 0), colour, opacity)
        if self.disciples > 1:
            coin = QRectF(box.right() - 19, box.bottom() - 19, 18, 18)
            paint.badge(painter, coin, str(self.disciples), theme.PAPER, theme.INK)


@dataclass(frozen=True)
class FightersFace(Face):
    """Those who are away from home are dim."""

    seat: int
    label: str
    fighters: int
    at_home: int
    note: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        font = theme.font(theme.LABEL)
        left = paint.text(painter, box, self.label, theme.font(theme.LABEL, bold=True), theme.MUTED, paint.LEFT) + 8
        right = box.right() - paint.text(painter, box, self.note, font, theme.MUTED, paint.RIGHT) - 4
        side = box.height()
        step = min(side, (right - left - side) / max(self.fighters - 1, 1))
        for index in range(self.fighters):
            colour = theme.SEATS[self.seat] if index < self.at_home else theme.LINE
            draw_icon(painter, _LOOKS[FIGHTERS][0], QRectF(left + step * index, 0, side, side), colour)


@dataclass(frozen=True)
class BriefFace(Face):
    seat: int
    name: str
    icon: str
    monastery: str
    score: str
    figures: tuple[tuple[str, int], ...]

    def fits(self, width: float) -> bool:
        """Whether the monastery's name can be written whole. Without a name, its icon stands there."""
        name = paint.text_width(self.name, theme.font(15, serif=True))
        score = paint.text_width(self.score, theme.font(theme.LABEL, bold=True))
        return name + paint.text_width(self.monastery, theme.font(theme.SMALLEST)) + score + 32 <= width

    def paint(self, painter: QPainter, box: QRectF) -> None:
        top = take(box, box.height() / 2)
        paint.emblem(painter, paint.around(QPointF(7, top.center().y()), 12), self.seat)
        right = paint.text(painter, top, self.score, theme.font(theme.LABEL, bold=True), theme.TEXT, paint.RIGHT)
        top.adjust(20, 0, -right - 6, 0)
        top.adjust(paint.text(painter, top, self.name, theme.font(15, serif=True), theme.TEXT, paint.LEFT) + 6, 1, 0, 1)
        if self.monastery:
            paint.text(painter, top, self.monastery, theme.font(theme.SMALLEST), theme.MUTED, paint.LEFT)
        elif top.width() >= 18:
            draw_icon(painter, self.icon, QRectF(top.left(), top.top() - 1, 18, top.height()), theme.SEATS[self.seat])
        for index, (gauge, value) in enumerate(self.figures):
            place = split(box.adjusted(0, 0, 8, 0), index, len(self.figures), 0)
            icon, colour = _LOOKS[gauge]
            draw_icon(painter, icon, QRectF(place.left(), place.top(), 15, place.height()), theme.legible(colour))
            figure = theme.font(bold=True)
            paint.text(painter, place.adjusted(19, 0, 0, 0), str(value), figure, theme.TEXT, paint.LEFT)


@dataclass(frozen=True)
class ScoreFace(Face):
    """Each row is a label, how its points are worked out, and the points."""

    title: str
    rows: tuple[tuple[str, str, int], ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, theme.PANEL, theme.LINE)
        box = box.adjusted(12, 4, -12, -6)
        title = take(box, min(box.height() * 0.16, 34))
        total = signed(sum(points for _, _, points in self.rows), plus=False)
        right = paint.text(painter, title, total, theme.font(20, bold=True), theme.GOLD, paint.RIGHT)
        heading = theme.font(16, serif=True)
        paint.text(painter, title.adjusted(0, 0, -right - 6, 0), self.title, heading, theme.TEXT, paint.LEFT)
        step = box.height() / len(self.rows)
        size = min(step * 0.72, theme.BODY)
        for index, (label, working, points) in enumerate(self.rows):
            row = QRectF(box.left(), box.top() + step * index, box.width(), step)
            words = theme.TEXT if points else theme.MUTED
            colour = theme.LEGAL if points > 0 else theme.DANGER if points else theme.MUTED
            paint.text(painter, row, signed(points, bool(points)), theme.font(size, bold=True), colour, paint.RIGHT)
            row.adjust(0, 0, -34, 0)
            right = paint.text(painter, row, working, theme.font(size - 1), theme.MUTED, paint.RIGHT)
            paint.text(painter, row.adjusted(0, 0, -right - 4, 0), label, theme.font(size), words, paint.LEFT)
