"""The duel's own faces: the board, tokens, collectors and the players' panels."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

SPEED_ICONS = {"fast": "rabbit", "medium": "footprint", "slow": "snail"}
RESTING, STUNNED = "night-sleep", "knocked-out-stars"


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
    status: str  # the icon for why it can't act
    move: int = 0
    bleed = 5

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        """The figures stand in a column at each side, which leaves the middle to the art."""
        side = box.height()
        paint.glow(painter, box, theme.CORNER, "#000000", self.bleed, 0.55)
        picture = paint.around(box.center() - QPointF(2, side * 0.04), min(side * 0.72, box.width() * 0.52))
        paint.art(painter, box, theme.CORNER, self.icon, self.tint, picture)
        if self.status:
            paint.rounded(painter, box, theme.CORNER, theme.faded(theme.NIGHT, 0.42))
        paint.rounded(painter, box, theme.CORNER, None, theme.SEATS[self.seat], max(side / 34, 2))
        coin = max(side * 0.3, 19)
        self._top(painter, box, coin * 0.95)
        self._middle(painter, box, max(side * 0.2, 14))
        self._bottom(painter, box, coin)

    def _top(self, painter: QPainter, box: QRectF, size: float) -> None:
        paint.emblem(painter, paint.around(QPointF(size * 0.55, size * 0.55), size * 0.5), self.seat)
        _disc(painter, QRectF(box.right() - size - 1, 1, size, size), SPEED_ICONS[self.speed], theme.PAPER, theme.NIGHT)
        if self.status:
            fill = theme.GOLD if self.status == STUNNED else theme.PAPER
            _disc(painter, QRectF(size * 0.85, -4, size, size), self.status, theme.INK, fill)

    def _middle(self, painter: QPainter, box: QRectF, size: float) -> None:
        top, font = box.center().y() - size / 2, theme.font(size * 0.8, bold=True)
        if self.evasion:
            die = QRectF(3, top, size, size)
            paint.rounded(painter, die, 3, theme.PAPER, theme.faded(theme.NIGHT, 0.7))
            paint.text(painter, die, str(self.evasion), font, theme.INK)
        width = size * 0.9 + paint.text_width(str(self.move), font) + 3
        plate = QRectF(box.right() - width - 1, top, width, size)
        paint.rounded(painter, plate, 4, theme.faded(theme.NIGHT, 0.9))
        draw_icon(painter, "boot-prints", QRectF(plate.left() + 1, top, size * 0.8, size), theme.GOLD)
        paint.text(painter, plate.adjusted(0, 0, -2, 0), str(self.move), font, theme.PAPER, paint.RIGHT)

    def _bottom(self, painter: QPainter, box: QRectF, coin: float) -> None:
        side, low = box.height(), box.bottom() - coin - 1
        change = "#c9ffe4" if self.attack_change > 0 else "#ffc9c2" if self.attack_change else "#ffffff"
        attack_fill = theme.mix(theme.LEGAL, theme.NIGHT, 0.5) if self.attack_change > 0 else theme.ATTACK
        paint.badge(painter, QRectF(1, low, coin, coin), str(self.attack), attack_fill, change)
        health = QRectF(box.right() - coin - 1, low, coin, coin)
        paint.badge(painter, health, str(self.health), theme.HEALTH, "#ffe08a" if self.wounded else "#ffffff")
        middle = box.center().x()
        if self.armour:
            shield = health.translated(-coin * 0.8, 0)
            draw_icon(painter, "shield", shield, "#cfd6e2")
            paint.text(painter, shield, str(self.armour), theme.font(coin * 0.55, bold=True), theme.INK)
            middle -= coin * 0.4
        gem = paint.around(QPointF(middle, side * 0.91), side * 0.22, max(side * 0.05, 3))
        paint.rounded(painter, gem, 2, self.gem)
        if self.has_ability:
            star = paint.around(QPointF(middle, side * 0.8), max(side * 0.14, 9))
            draw_icon(painter, "round-star", paint.inset(star, -1.5), theme.NIGHT, 0.8)
            draw_icon(painter, "round-star", star, theme.GOLD)


def _disc(painter: QPainter, box: QRectF, icon: str, colour: str, fill: str) -> None:
    paint.rounded(painter, box, box.width() / 2, fill, theme.faded(colour, 0.45))
    draw_icon(painter, icon, paint.inset(box, box.width() * 0.15), colour)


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
    order: str  # who went first, which some cards ask

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        disc = QRectF(0, 0, side, side)
        paint.art(painter, disc, side / 2, self.icon, self.tint, paint.inset(disc, side * 0.2))
        paint.rounded(painter, disc, side / 2, None, theme.SEATS[self.seat], 2)
        left, middle = side + 10, side / 2
        paint.emblem(painter, QRectF(left, middle - 15, 12, 12), self.seat)
        font = theme.font(theme.SMALLEST, bold=True)
        width = paint.text_width(self.order, font) + 12
        chip = QRectF(box.right() - width, middle - 18, width, 17)
        paint.rounded(painter, chip, chip.height() / 2, theme.RAISED, theme.LINE)
        paint.text(painter, chip, self.order, font, theme.MUTED)
        name = QRectF(left + 18, middle - 22, chip.left() - left - 22, 24)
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
