"""The card and the few lines that appear beside whatever is pointed at."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel, QWidget

from qtgame.play.widgets import Picture
from qtgame.render import theme
from qtgame.render.cards import ENLARGED, CardFace

_TEXT_WIDTH = 290
_TALLEST = 170  # of the words under a card
_PADDING = 20
_GAP = 6


class Tip(NamedTuple):
    html: str = ""
    card: CardFace | None = None


class TipBox(QWidget):
    """Floats over its parent and never takes the mouse."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.picture = Picture(None, 0, 0)
        self.picture.setParent(self)
        self.words = QLabel(self)
        self.words.setProperty("role", "tip")
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.words.setWordWrap(True)
        self.words.setFont(theme.reading_font(13))
        self.words.ensurePolished()
        self.hide()

    def show_tip(self, tip: Tip | None, beside: QRect, avoid: tuple[QRect, ...] = ()) -> None:
        """Beside a rectangle of the parent, hiding as little of `avoid` as it can."""
        if tip is None or not (tip.html or tip.card):
            self.hide()
            return
        card = (ENLARGED, round(ENLARGED / theme.CARD_RATIO)) if tip.card else (0, 0)
        self.picture.show_face(tip.card, *card)
        self.words.setText(tip.html)
        self.words.setVisible(bool(tip.html))
        width = ENLARGED if tip.card else self._natural_width(tip.html)
        margin = (self.picture.width() - width) // 2 if tip.card else 0
        height = self.words.heightForWidth(width) if tip.html else 0
        if tip.card and height > _TALLEST:  # beside the card, or the two would outgrow a small window
            width = self._natural_width(tip.html)
            self.words.setGeometry(self.picture.width(), margin, width, self.words.heightForWidth(width))
        else:
            self.words.setGeometry(margin, self.picture.height(), width, height)
        self.resize(self.words.x() + width + margin, max(self.picture.height(), self.words.geometry().bottom() + 1))
        self.move(self._place(beside, avoid))
        self.show()
        self.raise_()

    def _natural_width(self, html: str) -> int:
        document = QTextDocument()
        document.setDefaultFont(self.words.font())
        document.setHtml(html)
        document.setTextWidth(theme.reading(_TEXT_WIDTH))
        return round(document.idealWidth()) + _PADDING

    def _place(self, beside: QRect, avoid: tuple[QRect, ...]) -> QPoint:
        parent = self.parentWidget()
        assert parent is not None
        width, height = self.width(), self.height()
        centred = beside.center() - self.rect().center()
        above, below = beside.top() - height - _GAP, beside.bottom() + _GAP
        left, right = beside.left() - width - _GAP, beside.right() + _GAP
        corners = [(centred.x(), above), (right, centred.y()), (left, centred.y()), (centred.x(), below)]
        corners += [(x, y) for y in (above, below) for x in (left, right)]
        if len(avoid) > 2:  # much to keep in sight, so perhaps only a corner of the window is free
            corners += [(x, y) for y in (parent.height(), 0) for x in (parent.width(), 0)]
        places = [
            QRect(
                max(min(x, parent.width() - width - 4), 4), max(min(y, parent.height() - height - 4), 4), width, height
            )
            for x, y in corners
        ]

        def hidden(place: QRect) -> int:
            overlaps = [place.intersected(each) for each in (*[beside] * 8, *avoid)]
            return sum(each.width() * each.height() for each in overlaps)

        return min(places, key=hidden).topLeft()
