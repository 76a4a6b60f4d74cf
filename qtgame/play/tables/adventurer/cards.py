"""Cards as widgets, for dialogs: a row of them to tick, and a rival's character in full."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from html import escape

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QLabel, QScrollArea, QWidget

from qtgame.games.adventurer.character import counts, hand_limit, strength_parts
from qtgame.games.adventurer.state import Adventure
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator, stacked
from qtgame.play.tables.marks import RingFace
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, label, row
from qtgame.render import theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import EmblemFace, LabelFace, pixmap
from qtgame.system.language import tr

_MARGIN = RingFace.bleed
_CAPTION = 14


class CardButton(QAbstractButton):
    def __init__(self, face: CardFace, caption: str, width: int) -> None:
        super().__init__()
        self._face, self._caption = face, caption
        self._size = width, round(width / theme.CARD_RATIO)
        self.setFixedSize(QSize(*self._size) + QSize(2 * _MARGIN, 2 * _MARGIN + _CAPTION))
        self.setAccessibleName(face.name)
        self.setToolTip(stacked(f"<b>{escape(face.name)}</b>", escape(face.text)))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, edge = self.devicePixelRatioF(), _MARGIN - self._face.bleed
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isChecked() or not self.isCheckable() else 0.72)
            painter.drawPixmap(edge, edge, pixmap(self._face, *self._size, ratio))
            painter.setOpacity(1)
            if self.isChecked():
                painter.drawPixmap(0, 0, pixmap(RingFace(theme.GOLD, "picked"), *self._size, ratio))
            if self.hasFocus():
                painter.drawPixmap(0, 0, pixmap(RingFace(theme.TEXT, "cursor"), *self._size, ratio))
            painter.drawPixmap(
                0, self.height() - _CAPTION - 3, pixmap(LabelFace(self._caption), self.width(), 16, ratio)
            )


class Shelf(QScrollArea):
    """Cards in rows that scroll. Each is given as a key, its face and a caption."""

    changed = Signal()

    def __init__(self, name: str, columns: int, rows: int, width: int = 104) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        self._columns, self._width = columns, width
        self.cards: dict[Hashable, CardButton] = {}
        self._height = rows * (round(width / theme.CARD_RATIO) + 2 * _MARGIN + _CAPTION)
        self.setFixedWidth(columns * (width + 2 * _MARGIN) + 12)

    def stock(
        self, cards: Sequence[tuple[Hashable, CardFace, str]], ticked: Iterable[Hashable] | None, empty: str
    ) -> None:
        """With None for `ticked` they are only shown."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        chosen = set(ticked or ())
        self.cards = {}
        for place, (key, face, caption) in enumerate(sorted(cards, key=lambda each: each[0] not in chosen)):
            card = self.cards[key] = CardButton(face, caption, self._width)
            card.setCheckable(ticked is not None)
            card.setChecked(key in chosen)
            card.setFocusPolicy(Qt.FocusPolicy.NoFocus if ticked is None else Qt.FocusPolicy.TabFocus)
            card.setCursor(Qt.CursorShape.ArrowCursor if ticked is None else Qt.CursorShape.PointingHandCursor)
            card.toggled.connect(self.changed)
            grid.addWidget(card, *divmod(place, self._columns))
        if not cards:
            grid.addWidget(label(empty, "muted"))
        self.setFixedHeight(self._height if cards else 24)
        page = QWidget()
        page.setLayout(grid)
        self.setWidget(page)
        page.setAutoFillBackground(False)

    def ticked(self) -> list[Hashable]:
        return [key for key, card in self.cards.items() if card.isChecked()]


def rich_label(html: str = "") -> QLabel:
    """For what the narrator has worded, and so escaped."""
    made = QLabel(html, wordWrap=True)
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    return made


class CharacterSheet(Dialog):
    def __init__(self, parent: QWidget, play: Adventure, narrator: Narrator, seat: int) -> None:
        super().__init__(parent, narrator.name(seat))
        player = play.state.players[seat]
        self.shelf = Shelf("cards", 5, 1 + (len(player.things) > 5), 136)
        cards = [
            (thing.id, narrator.face(thing.card), "" if counts(play, seat, thing) else tr("Doesn't count now"))
            for thing in player.things
        ]
        self.shelf.stock(cards, None, tr("No cards in play."))
        held = tr("Hand: {count} of {limit}", count=len(player.hand), limit=hand_limit(play, seat))
        sums = rich_label(stacked(f"<b>{tr('Strength')}</b>") + narrator.parts(strength_parts(play, seat)))
        sums.setFixedWidth(200)
        heading = row(
            Picture(EmblemFace(seat), 18, 18),
            ElidedLabel(narrator.name(seat), "title"),
            label(" · ".join(filter(None, (narrator.level(seat), held))), "muted"),
            STRETCH,
            button(tr("Close"), "close", self.accept),
        )
        self.setLayout(column(heading, row(column(sums, STRETCH), self.shelf, gap=16), gap=12, margin=20))
