"""The duel's own faces: the board, tokens, collectors and the players' panels."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

SPEED_ICONS = {"fast": "rabbit", "medium": "footprint", "slow": "snail"}


@dataclass(frozen=True)
class BoardFace(Face):
    far: str
    near: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = paint.vertical(box, theme.mix(self.far, theme.TABLE, 0.8), theme.mix(self.near, theme.TABLE, 0.8))
        paint.rounded(painter, box, 12, fill, theme.LINE)


@dataclass(frozen=True)
class CellFace(Face):
    colour: str
    terrain: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, self.colour)
        if self.terrain:
            draw_icon(painter, self.terrain, paint.around(box.center(), box.height() * 0.42), theme.TEXT, 0.07)


@dataclass(frozen=True)
class TokenFace(Face):
    icon: str
    tint: str
    gem: str
    seat: int
    attack: int
    health: int
    evasion: int
    armour: int
    speed: str
    attack_change: int
    wounded: bool
    has_ability: bool
    status: str  # why it can't act, in a word
    bleed = 5

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.width()
        paint.glow(painter, box, theme.CORNER, "#000000", self.bleed, 0.55)
        picture = paint.around(box.center() - QPointF(0, side * 0.03), side * 0.64)
        paint.art(painter, box, theme.CORNER, self.icon, self.tint, picture)
        if self.status:
            paint.rounded(painter, box, theme.CORNER, theme.faded(theme.NIGHT, 0.38))
        paint.rounded(painter, box, theme.CORNER, None, theme.SEATS[self.seat], max(side / 34, 2))
        small = max(side * 0.19, 12)
        paint.emblem(painter, paint.around(QPointF(side * 0.16, side * 0.16), small * 0.68), self.seat)
        corner = paint.around(QPointF(side - small * 0.8, small * 0.8), small)
        draw_icon(painter, SPEED_ICONS[self.speed], corner, theme.PAPER)
        coin = max(side * 0.3, 19)
        low = side - coin - 1
        self._defences(painter, side, low)
        change = "#c9ffe4" if self.attack_change > 0 else "#ffc9c2" if self.attack_change else "#ffffff"
        attack_fill = theme.mix(theme.LEGAL, theme.NIGHT, 0.5) if self.attack_change > 0 else theme.ATTACK
        paint.badge(painter, QRectF(1, low, coin, coin), str(self.attack), attack_fill, change)
        paint.badge(
            painter,
            QRectF(low, low, coin, coin),
            str(self.health),
            theme.HEALTH,
            "#ffe08a" if self.wounded else "#ffffff",
        )
        gem = paint.around(QPointF(side / 2, side * 0.89), side * 0.22, max(side * 0.05, 3))
        paint.rounded(painter, gem, 2, self.gem)
        if self.has_ability:
            draw_icon(
                painter, "round-star", paint.around(QPointF(side / 2, side * 0.79), max(side * 0.12, 8)), theme.GOLD
            )
        if self.status:
            font = theme.font(side * 0.14)
            tag = paint.around(
                box.center() - QPointF(0, side * 0.1),
                min(paint.text_width(self.status, font) + 12, side),
                font.pixelSize() + 5,
            )
            paint.rounded(painter, tag, tag.height() / 2, theme.faded(theme.NIGHT, 0.85))
            paint.text(painter, tag, self.status, font, theme.TEXT)

    def _defences(self, painter: QPainter, side: float, above: float) -> None:
        size = max(side * 0.2, 14)
        for value, left, colour in ((self.evasion, 3.0, theme.PAPER), (self.armour, side - size - 3, theme.MUTED)):
            if value:
                box = QRectF(left, above - size - 1, size, size)
                if colour == theme.PAPER:
                    paint.rounded(painter, box, 3, colour, theme.faded(theme.NIGHT, 0.7))  # a die: the roll that evades
                else:
                    draw_icon(painter, "shield", paint.inset(box, -size * 0.16), "#cfd6e2")
                paint.text(painter, box, str(value), theme.font(size * 0.72, bold=True), theme.INK)


@dataclass(frozen=True)
class SlotFace(Face):
    """A collector's slot, which also names its column."""

    column: str
    seat: int
    icon: str
    health: int
    price: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not self.health:
            paint.rounded(painter, box, 6, None, theme.faded(theme.MUTED, 0.35), dashed=True)
            words, colour = (f"{self.column} · {self.price}", theme.LEGAL) if self.price else (self.column, theme.MUTED)
            paint.text(painter, box, words, theme.font(theme.LABEL), colour)
            return
        paint.rounded(painter, box, 6, theme.RAISED, theme.SEATS[self.seat], 1.5)
        side = min(box.height() - 6, box.width() * 0.42)
        shift = QPointF(box.width() * 0.21, 0)
        draw_icon(painter, self.icon, paint.around(box.center() - shift, side), theme.GOLD)
        paint.badge(
            painter, paint.around(box.center() + shift, max(side * 0.72, 17)), str(self.health), theme.HEALTH, "#ffffff"
        )


@dataclass(frozen=True)
class HeadingFace(Face):
    seat: int
    name: str
    detail: str
    icon: str
    tint: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        disc = QRectF(0, 0, side, side)
        paint.art(painter, disc, side / 2, self.icon, self.tint, paint.inset(disc, side * 0.2))
        paint.rounded(painter, disc, side / 2, None, theme.SEATS[self.seat], 2)
        left, middle = side + 10, side / 2
        paint.emblem(painter, QRectF(left, middle - 15, 12, 12), self.seat)
        name = QRectF(left + 18, middle - 22, box.width() - left - 18, 24)
        paint.text(painter, name, self.name, theme.font(20 if side > 50 else 17, serif=True), theme.TEXT, paint.LEFT)
        paint.text(
            painter,
            QRectF(left, middle + 2, box.width() - left, 18),
            self.detail,
            theme.font(13),
            theme.MUTED,
            paint.LEFT,
        )


def _figure(painter: QPainter, box: QRectF, icon: str, colour: str, value: int) -> float:
    """An icon and a large number. Returns where they end."""
    draw_icon(painter, icon, QRectF(1, 2, 22, box.height() - 4), colour)
    return 28 + paint.text(
        painter, box.adjusted(28, 0, 0, 0), str(value), theme.font(22, bold=True), theme.TEXT, paint.LEFT
    )


@dataclass(frozen=True)
class HealthFace(Face):
    health: int
    most: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        _figure(painter, box, "hearts", theme.DANGER, self.health)
        track = QRectF(62, box.center().y() - 6, box.width() - 62, 12)
        paint.rounded(painter, track, 6, theme.TRACK)
        if self.health:
            track.setWidth(max(track.width() * min(self.health / self.most, 1), 12))
            paint.rounded(
                painter, track, 6, paint.vertical(track, theme.mix(theme.DARK.danger, "#ffffff", 0.15), theme.HEALTH)
            )


@dataclass(frozen=True)
class PurseFace(Face):
    babos: int
    income: str
    hand: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        left = _figure(painter, box, "two-coins", theme.signal(theme.GOLD), self.babos) + 8
        font = theme.font(13 if box.width() > 240 else theme.LABEL)
        right = paint.text(painter, box, self.hand, font, theme.MUTED, paint.RIGHT)
        paint.text(painter, box.adjusted(left, 0, -right - 4, 0), self.income, font, theme.MUTED, paint.LEFT)


@dataclass(frozen=True)
class LockFace(Face):
    """A library that is not open yet."""

    colour: str
    price: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.rounded(painter, box, 6, theme.TABLE, theme.faded(self.colour, 0.6), dashed=True)
        lock = paint.around(box.center() - QPointF(0, box.height() * 0.16), min(box.height() * 0.36, 22))
        draw_icon(painter, "padlock", lock, self.colour, 0.75)
        below = QRectF(0, box.height() * 0.58, box.width(), box.height() * 0.32)
        paint.text(painter, below, self.price, theme.font(13, bold=True), theme.MUTED)
