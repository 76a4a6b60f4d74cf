"""Characters, their gear, and the sums of a fight."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from qtgame.play.narrator import signed
from qtgame.render import paint, theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import DieFace, Face
from qtgame.render.icons import draw_icon

_NAMED_FROM = 66  # the width at which a tile has room for a name


@dataclass(frozen=True)
class PortraitFace(Face):
    seat: int
    icon: str
    level: int
    dead: bool
    bleed = 4

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side, colour = box.width(), theme.SEATS[self.seat]
        tint = theme.LINE if self.dead else theme.mix(colour, theme.NIGHT, 0.35)
        paint.art(painter, box, side / 2, "tombstone" if self.dead else self.icon, tint, paint.inset(box, side * 0.17))
        paint.rounded(painter, box, side / 2, None, colour, 2)
        coin = max(side * 0.38, 20)
        paint.badge(
            painter, QRectF(side - coin + 3, side - coin + 3, coin, coin), str(self.level), theme.GOLD, theme.INK
        )


@dataclass(frozen=True)
class NameFace(Face):
    """A player's emblem and name, and their strength at the right."""

    seat: int
    name: str
    strength: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = box.height() * 0.78
        width = paint.text(
            painter, box, signed(self.strength, False), theme.font(size, bold=True), theme.TEXT, paint.RIGHT
        )
        sword = QRectF(box.right() - width - size - 2, 0, size - 2, box.height())
        draw_icon(painter, "crossed-swords", sword, theme.MUTED)
        paint.emblem(painter, paint.around(QPointF(6, box.center().y()), 11), self.seat)
        place = QRectF(16, 0, sword.left() - 18, box.height())
        paint.text(painter, place, self.name, theme.font(size, serif=True), theme.TEXT, paint.LEFT)


@dataclass(frozen=True)
class PipsFace(Face):
    """The way to the last level."""

    level: int
    top: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        step = (box.width() + 3) / self.top
        for index in range(self.top):
            pip = QRectF(step * index, 0, step - 3, box.height())
            lit = index < self.level
            paint.rounded(painter, pip, 3, theme.GILT if lit else theme.TABLE, None if lit else theme.LINE)
        draw_icon(painter, "crown", paint.inset(pip, 2), theme.INK if self.level >= self.top else theme.MUTED)


@dataclass(frozen=True)
class ChipFace(Face):
    """A race or class, or a dual card, which has no words."""

    icon: str
    words: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, theme.CORNER, theme.RAISED, theme.LINE)
        side = box.height() - 5
        least = paint.text_width(self.words, theme.font(theme.SMALLEST))
        if least > box.width():
            draw_icon(painter, self.icon, paint.around(box.center(), side), theme.legible(theme.PAPER))
            return
        if self.words and least > box.width() - side - 9:
            paint.text(painter, box, self.words, theme.font(13), theme.TEXT)  # the name matters more than the icon
            return
        draw_icon(painter, self.icon, QRectF(3, 2.5, side, side), theme.legible(theme.PAPER))
        paint.text(painter, box.adjusted(side + 6, 0, -3, 0), self.words, theme.font(13), theme.TEXT, paint.LEFT)


@dataclass(frozen=True)
class TokenFace(Face):
    """A rival's card in play, at a glance."""

    icon: str
    tint: str
    counts: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 4, theme.mix(self.tint, theme.PANEL, 0.62 if self.counts else 0.9), theme.PANEL)
        strong = theme.mix(self.tint, theme.INK if theme.is_light() else paint.WHITE, 0.6)
        colour = strong if self.counts else theme.mix(theme.MUTED, theme.PANEL, 0.3)
        draw_icon(painter, self.icon, paint.inset(box, box.width() * 0.14), colour)


@dataclass(frozen=True)
class TileFace(Face):
    """A card in play: its art, its bonus and, if there is room, its name."""

    name: str
    icon: str
    tint: str
    bonus: str
    big: bool
    counts: bool
    level: str = ""  # a monster's
    bleed = 4

    @staticmethod
    def of(card: CardFace, *, bonus: str = "", big: bool = False, counts: bool = True, level: str = "") -> TileFace:
        return TileFace(card.name, card.icon, card.tint, bonus, big, counts, level)

    def _lettering(self, width: float) -> tuple[QFont, list[str]]:
        """In the first type in which the name takes two lines at most. Its art says more than a stump would."""
        sizes = (13, theme.SMALLEST) if width > 96 else (theme.SMALLEST,)
        fonts = [*(theme.font(size, serif=True) for size in sizes), theme.font(theme.SMALLEST)]
        for font in fonts if width >= _NAMED_FROM else ():
            lines = [line.replace("- ", "-") for line in paint.wrap(self.name.replace("-", "- "), font, width - 4)]
            if len(lines) <= 2 and all(paint.text_width(line, font) <= width - 4 for line in lines):
                return font, lines
        return fonts[0], []

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.glow(painter, box, 6, "#000000", self.bleed, 0.5)
        paint.rounded(painter, box, 6, theme.PAPER)
        font, lines = self._lettering(box.width())
        step = font.pixelSize() + 2
        picture = paint.inset(box, 3).adjusted(0, 0, 0, -(2 * step + 1) * bool(lines))
        paint.art(
            painter,
            picture,
            4,
            self.icon,
            self.tint,
            paint.inset(picture, min(picture.width(), picture.height()) * 0.1),
        )
        top = picture.bottom() + 2 + step * (2 - len(lines)) / 2
        for index, line in enumerate(lines):
            paint.text(painter, QRectF(2, top + step * index, box.width() - 4, step), line, font, theme.INK)
        if self.bonus:
            coin = QRectF(2, 2, 23, 21) if box.height() >= 56 else QRectF(-4, box.bottom() - 13, 20, 17)
            paint.badge(painter, coin, self.bonus, theme.mix(theme.DARK.legal, theme.NIGHT, 0.5), "#ffffff")
        if self.level:
            paint.badge(painter, QRectF(2, 2, 24, 24), self.level, theme.GILT, theme.INK)
        if self.big:
            mark = QRectF(picture.right() - 17, picture.bottom() - 17, 16, 16)
            paint.rounded(painter, mark, 4, theme.faded(theme.NIGHT, 0.75))
            draw_icon(painter, "weight", paint.inset(mark, 2), theme.PAPER)
        if not self.counts:
            paint.rounded(painter, box, 6, theme.faded(theme.TABLE, 0.45))


@dataclass(frozen=True)
class HollowFace(Face):
    """An empty place for a card."""

    icon: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, theme.TABLE, theme.LINE, dashed=True)
        draw_icon(painter, self.icon, paint.around(box.center(), min(box.width(), box.height()) * 0.5), theme.LINE)


@dataclass(frozen=True)
class CaptionFace(Face):
    """The caption of a place or, `ruled` to their end, of several."""

    words: str
    size: int
    ruled: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = paint.text(painter, box, self.words, theme.font(self.size, bold=True), theme.MUTED, paint.LEFT)
        if self.ruled and box.width() > width + 16:
            paint.rounded(
                painter, QRectF(round(width) + 6, box.height() // 2, box.width() - width - 10, 1), 0, theme.LINE
            )


@dataclass(frozen=True)
class MedalFace(Face):
    """An icon on a disc."""

    icon: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, box.width() / 2, theme.TABLE, theme.LINE)
        draw_icon(painter, self.icon, paint.inset(box, box.width() * 0.19), theme.GOLD)


@dataclass(frozen=True)
class BlankFace(Face):
    """A part of the table that can be pointed at."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        return


@dataclass(frozen=True)
class ButtonFace(Face):
    words: str
    enabled: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, theme.RAISED if self.enabled else theme.PANEL, theme.LINE)
        font = theme.font(13)
        lines = paint.wrap(self.words, font, box.width() - 8)
        top = (box.height() - 15 * len(lines)) / 2
        for index, line in enumerate(lines):
            place = QRectF(0, top + 15 * index, box.width(), 15)
            paint.text(
                painter, place, line, font, theme.TEXT if self.enabled else theme.mix(theme.MUTED, theme.PANEL, 0.4)
            )


@dataclass(frozen=True)
class SumFace(Face):
    """One side of a fight: its total, and under that each line as (label, amount, whether it starts a fighter)."""

    title: str
    total: int
    colour: str
    rows: tuple[tuple[str, int, bool], ...]
    seat: int = -1  # whose emblem goes before the title, if there is room

    HEAD = 36
    LEAST_ROW = 16

    def paint(self, painter: QPainter, box: QRectF) -> None:
        head = QRectF(6, 2, box.width() - 12, 30)
        width = paint.text(
            painter, head, signed(self.total, False), theme.font(30, bold=True), self.colour, paint.RIGHT
        )
        title = head.adjusted(0, 0, -width - 6, 0)
        if self.seat >= 0 and paint.text_width(self.title, theme.font(13, serif=True)) <= title.width() - 17:
            paint.emblem(painter, paint.around(QPointF(title.left() + 6, title.center().y()), 11), self.seat)
            title.setLeft(title.left() + 17)
        paint.text(painter, title, self.title, theme.font(17, serif=True), theme.TEXT, paint.LEFT)
        paint.rounded(painter, QRectF(6, self.HEAD - 2, head.width(), 1), 0, theme.LINE)
        step = min((box.height() - self.HEAD - 2) // max(len(self.rows), 1), 22)
        size = 14 if step >= 19 else 13
        for index, (label, amount, leads) in enumerate(self.rows):
            line = QRectF(6, self.HEAD + 2 + step * index, head.width(), step)
            colour = theme.TEXT if leads else theme.LEGAL if amount > 0 else theme.DANGER
            width = paint.text(
                painter, line, signed(amount, not leads), theme.font(size, bold=True), colour, paint.RIGHT
            )
            paint.text(painter, line.adjusted(0, 0, -width - 6, 0), label, theme.font(size), theme.TEXT, paint.LEFT)


@dataclass(frozen=True)
class BalanceFace(Face):
    """A tug of war: the players' share of all the strength, against a mark at the middle; or their `chance`."""

    share: float
    colour: str
    left: str
    right: str
    chance: bool = False
    bleed = 4

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = box.height() / 2
        paint.rounded(painter, box, radius, theme.mix(theme.HEALTH, theme.NIGHT, 0.12))
        ours = QRectF(0, 0, max(box.width() * self.share, box.height()), box.height())
        if self.share or not self.chance:
            paint.rounded(painter, ours, radius, theme.mix(theme.on_piece(self.colour), theme.NIGHT, 0.42))
        if self.chance:
            line = box.adjusted(12, 0, -12, 0)
            width = paint.text(painter, line, self.left, theme.font(14, bold=True), "#ffffff", paint.LEFT)
            paint.text(painter, line.adjusted(width + 12, 0, 0, 0), self.right, theme.font(13), "#ffffff", paint.RIGHT)
            return
        paint.rounded(painter, paint.around(box.center(), 2, box.height() + 8), 1, theme.TEXT)
        half = QRectF(12, 0, box.width() / 2 - 24, box.height())
        paint.text(painter, half, self.left, theme.font(13), theme.DARK.text, paint.LEFT)
        paint.text(
            painter, half.translated(box.width() / 2, 0), self.right, theme.font(14, bold=True), "#ffffff", paint.LEFT
        )


@dataclass(frozen=True)
class FactFace(Face):
    """An icon and a few words."""

    icon: str
    words: str
    size: int = 13
    least: int = 0  # a roll that is needed, which is shown as a die if there is room

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_icon(painter, self.icon, QRectF(6, 1, box.height() - 2, box.height() - 2), theme.GOLD)
        width = paint.text(
            painter,
            box.adjusted(box.height() + 10, 0, 0, 0),
            self.words,
            theme.font(self.size, self.size > 13),
            theme.TEXT,
            paint.LEFT,
        )
        side = box.height() - 4
        left = round(box.height() + 16 + width)
        if self.least and left + side + 10 <= box.width():
            paint.text(
                painter,
                QRectF(left + side + 2, 0, 10, box.height()),
                "+" * (self.least < 6),
                theme.font(13),
                theme.TEXT,
            )
            painter.translate(left, 2)
            DieFace(self.least, theme.PAPER).paint(painter, QRectF(0, 0, side, side))
