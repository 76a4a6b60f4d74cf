"""The card and the few lines that appear beside whatever is pointed at."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHideEvent, QTextDocument
from PySide6.QtWidgets import QLabel, QWidget

from qtgame.play.floating import place_beside
from qtgame.play.narrator import rules_linked, stacked, tinted, without_whys
from qtgame.play.widgets import Picture
from qtgame.render import theme
from qtgame.render.cards import ENLARGED, CardFace
from qtgame.system.language import tr

_TEXT_WIDTH = 290
_TALLEST = 170  # of the words under a card
_PADDING = 20
_SLACK = 16


class Tip(NamedTuple):
    html: str = ""
    card: CardFace | None = None


class TipBox(QWidget):
    """Floats over its parent. It takes the mouse only while it is pinned, so that its links can be reached."""

    followed = Signal(str)  # a link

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
        self.words.linkActivated.connect(self._follow)
        self.pinned = False
        self._shown: tuple[Tip, QRect, tuple[QRect, ...]] | None = None
        self.hide()

    def show_tip(self, tip: Tip | None, beside: QRect, avoid: tuple[QRect, ...] = ()) -> None:
        """Beside a rectangle of the parent, hiding as little of `avoid` as it can."""
        if tip is None or not (tip.html or tip.card):
            self.hide()
            return
        self._shown = tip, beside, avoid
        if not self.pinned and rules_linked(tip.html):
            invitation = tinted(tr("Why? Right-click, or press W."), theme.MUTED)
            tip = tip._replace(html=without_whys(tip.html) + stacked(invitation))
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
        self.move(place_beside(self, beside, avoid))
        self.show()
        self.raise_()

    def rules(self) -> list[str]:
        return rules_linked(self._shown[0].html) if self.isVisible() and self._shown is not None else []

    def pin(self) -> None:
        """If it has a rule to show."""
        if self._shown is not None and self.rules():
            self._set_pinned(True)
            self.show_tip(*self._shown)

    def let_go_at(self, pointer: QPoint) -> None:
        """A pinned tip goes once the pointer has left the way to it."""
        if self.pinned and self._shown is not None:
            reach = self.geometry().united(self._shown[1]).adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
            if not reach.contains(pointer):
                self.hide()

    def _set_pinned(self, on: bool) -> None:
        self.pinned = on
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not on)

    def _follow(self, link: str) -> None:
        self.hide()
        self.followed.emit(link)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_pinned(False)

    def _natural_width(self, html: str) -> int:
        document = QTextDocument()
        document.setDefaultFont(self.words.font())
        document.setHtml(html)
        document.setTextWidth(theme.reading(_TEXT_WIDTH))
        return round(document.idealWidth()) + _PADDING
