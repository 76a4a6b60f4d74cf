"""A game's picture on the home screen."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgame.render import paint, theme
from qtgame.render.faces import Face, pixmap
from qtgame.render.icons import draw_icon

_LEAST_CARD = 180  # a smaller one is scaled down, since its text would not shrink with it


@dataclass(frozen=True)
class _FanFace(Face):
    """A hand of the game's cards, or its icon until they are loaded."""

    icon: str
    cards: tuple[Face, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.6)
        light.setColorAt(0, QColor(theme.mix(theme.RAISED, theme.GOLD, 0.16)))
        light.setColorAt(1, QColor(theme.TABLE))
        paint.rounded(painter, box, theme.CORNER, light)
        if not self.cards:
            draw_icon(painter, self.icon, paint.inset(box, box.height() / 4), theme.LINE)
        roomy = box.width() > 1.3 * box.height() > 1.3 * _LEAST_CARD
        cards = self.cards if roomy else self.cards[::2]  # or they would be tiny, or lie under the corners' buttons
        height = min(box.height() * 0.76, box.width() * 1.55 / max(len(cards), 1))
        whole = max(height, _LEAST_CARD)
        card = QRectF(0, 0, whole * theme.CARD_RATIO, whole)
        middle = (len(cards) - 1) / 2
        for index in sorted(range(len(cards)), key=lambda each: -abs(each - middle)):
            offset = index - middle
            painter.save()
            painter.translate(box.center() + QPointF(offset * 0.56, offset**2 * 0.03 - 0.06) * height)
            painter.scale(height / whole, height / whole)
            painter.rotate(offset * 7)
            painter.translate(-card.center())
            cards[index].paint(painter, card)
            painter.restore()


class Fan(QWidget):
    def __init__(self, icon: str) -> None:
        super().__init__()
        self._face = _FanFace(icon, ())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def deal(self, cards: tuple[Face, ...]) -> None:
        self._face = _FanFace(self._face.icon, cards)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap(self._face, self.width(), self.height(), self.devicePixelRatioF()))
