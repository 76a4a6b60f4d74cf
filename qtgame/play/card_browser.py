"""Every card of a game, to search and to read, in a window that can stay open beside the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from qtgame.games.declaration import Game
from qtgame.games.packs import Card, Content
from qtgame.play.catalogue import ListedPack
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, Picture, button, column, combo, face_icon, label, row
from qtgame.render import theme
from qtgame.render.cards import PRINTED, CardFace, card_face
from qtgame.system.language import folded, language, say, tr

_WIDTH = 132
_SIZE = _WIDTH, round(_WIDTH / theme.CARD_RATIO)
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Cards(QAbstractListModel):
    """A card is worded and painted only when it is first needed, since a pack may have thousands."""

    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self._game, self._window = game, parent
        self.content = Content([])
        self.listed: list[Card] = []
        self._faces: dict[str, CardFace] = {}

    def stock(self, content: Content) -> None:
        self.content, self._faces = content, {}

    def face(self, card: Card) -> CardFace:
        if card.id not in self._faces:
            self._faces[card.id] = card_face(self._game, self.content, card, language())
        return self._faces[card.id]

    def sift(self, words: list[str], kind: str) -> None:
        def fits(card: Card) -> bool:
            face = self.face(card)
            text = folded(" ".join([*card.name.values(), *face.subtitle, face.text]))
            return all(word in text for word in words)

        self.beginResetModel()
        cards = [card for card in self.content.cards.values() if kind in ("", card.kind)]
        self.listed = list(filter(fits, cards)) if words else cards
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.listed)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DecorationRole:
            return face_icon(self.face(self.listed[index.row()]), *_SIZE, self._window.devicePixelRatioF())
        if role == Qt.ItemDataRole.AccessibleTextRole:
            face = self.face(self.listed[index.row()])
            return f"{face.name}. {face.text}"
        return None


class CardBrowser(Dialog):
    def __init__(
        self,
        parent: QWidget,
        game: Game,
        packs: Sequence[ListedPack] = (),
        choose: Callable[[str], object] | None = None,
    ) -> None:
        """`choose` is asked to `show_cards` of another of the `packs`."""
        super().__init__(parent, tr("Cards: {game}", game=say(game.title)))
        self.game = game
        self.cards = _Cards(self, game)
        self._search = QLineEdit(placeholderText=tr("Find by name or by rules text"), clearButtonEnabled=True)
        self._kind = combo(
            "kind", [(tr("All kinds"), ""), *((say(each.label), key) for key, each in game.kinds.items())], ""
        )
        pack = combo("pack", [(language().name_of(each), each.id) for each in packs], game.base_pack)
        pack.setMaximumWidth(260)
        self._grid = self._make_grid()
        for widget, name in (
            (self._search, tr("Search", context="editor")),
            (self._kind, tr("Kind")),
            (pack, tr("Pack")),
        ):
            widget.setAccessibleName(name)
        self._search.setObjectName("search")
        self._search.textChanged.connect(self._sift)
        self._kind.currentIndexChanged.connect(self._sift)
        if choose is not None:
            pack.currentIndexChanged.connect(lambda: choose(pack.currentData()))
        self.large, self.facts, self._count = Picture(None, 0, 0), label(role="muted", wrap=True), label(role="muted")
        self.facts.setFixedWidth(PRINTED + 2 * CardFace.bleed)
        filters = row(self._search, self._kind, pack, self._count)
        filters.setStretch(0, 1)
        beside = column(self.large, self.facts, STRETCH, row(STRETCH, button(tr("Close"), "close", self.reject)))
        body = row(self._grid, beside, gap=12)
        body.setStretch(0, 1)
        self.setLayout(column(filters, body, gap=12, margin=20))
        self._kind.setVisible(len(game.kinds) > 1)
        pack.setVisible(len(packs) > 1)
        self._search.setFocus()
        self.resize(min(parent.window().width() - 80, 1130), min(parent.window().height() - 60, 780))

    def _make_grid(self) -> QListView:
        grid = QListView(self)
        grid.setObjectName("cards")
        grid.setAccessibleName(tr("Cards", context="title"))
        grid.setViewMode(QListView.ViewMode.IconMode)
        grid.setMovement(QListView.Movement.Static)
        grid.setResizeMode(QListView.ResizeMode.Adjust)
        grid.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        grid.setUniformItemSizes(True)
        grid.setIconSize(QSize(*_SIZE) + QSize(2, 2) * CardFace.bleed)
        grid.setStyleSheet(
            "QListView { background: transparent; border: none; outline: none; }"
            f"QListView::item:selected {{ background: {theme.GOLD}; border-radius: 12px; }}"
        )
        grid.setModel(self.cards)
        grid.selectionModel().currentChanged.connect(self._enlarge)
        return grid

    def show_cards(self, content: Content, card: str = "") -> None:
        self.cards.stock(content)
        if card:
            self._search.clear()
            self._kind.setCurrentIndex(0)
        self._sift()
        ids = [each.id for each in self.cards.listed]
        if card in ids:
            self._grid.setCurrentIndex(self.cards.index(ids.index(card)))

    def _sift(self) -> None:
        self.cards.sift(folded(self._search.text()).split(), self._kind.currentData())
        self._count.setText(tr("{n} card", "{n} cards", n=len(self.cards.listed)))
        self._grid.setCurrentIndex(self.cards.index(0))
        self._enlarge(self._grid.currentIndex())

    def _enlarge(self, index: QModelIndex) -> None:
        if not index.isValid():
            self.large.show_face(None, 0, 0)
            self.facts.setText(tr("No card has these words."))
            return
        card = self.cards.listed[index.row()]
        self.large.show_face(self.cards.face(card), PRINTED, round(PRINTED / theme.CARD_RATIO))
        figures = [each for each in self.game.kinds[card.kind].figures if each.place in ("bar", "corner", "bonus")]
        facts = [f"{say(each.label)}\u00a0{card.figures[each.field.name]}" for each in figures]
        self.facts.setText(" · ".join([*facts, f"{tr('Copies')}\u00a0{card.copies}"]))
