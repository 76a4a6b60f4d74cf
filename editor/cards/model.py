"""The table's rows: searched, filtered and sorted here, since Qt's proxy would call into Python for every cell."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor

from editor.cards import columns
from editor.cards.columns import TEXT
from editor.cards.looks import icon_of, text_of
from editor.cards.making import kinds_in
from editor.cards.search import SearchIndex
from editor.document.bench import Bench, name_of
from editor.document.values import value_at
from editor.widgets.controls import Index
from qtgame.content.sheets.fields import COPIES, KIND, Field, figure_fields
from qtgame.effects.terms import Number, Pick
from qtgame.games.packs import Card
from qtgame.games.problems import section_of
from qtgame.render import theme
from qtgame.render.faces import IconFace, pixmap
from qtgame.system.language import folded, language, say, tr

_Role = Qt.ItemDataRole
_MOST_CELLS = 3000


@dataclass
class Sieve:
    """`pinned` cards stay in sight, so that one doesn't vanish while it is being edited."""

    words: list[str] = field(default_factory=list)
    kind: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    with_base: bool = False
    pinned: set[str] = field(default_factory=set)


class CardModel(QAbstractTableModel):
    edited = Signal(object, object, object)  # a card, a column and its value

    def __init__(self, bench: Bench, section: str) -> None:
        super().__init__()
        self.bench, self.section = bench, section
        self.sieve = Sieve()
        self.order: tuple[str, bool] | None = None  # a column's key, and whether it descends
        self.cards: list[Card] = []
        self.columns: list[Field] = []
        self.total = 0
        self.search = SearchIndex(bench)
        self._cells: dict[tuple[int, int], dict[int, Any]] = {}  # by role: a paint asks each cell for seven
        self._removed: set[str] = set()

    def every_card(self) -> list[Card]:
        bench, own = self.bench, self.bench.draft.parts[self.section]
        inherited = bench.inherited(self.section).values() if self.sieve.with_base else ()
        further = [card for card in inherited if card.id not in own and section_of(bench.game, card) == self.section]
        return [*own.values(), *further]

    def reload(self) -> bool:
        """True if rows or columns have come, gone or moved, which drops the view's selection."""
        everything, game = self.every_card(), self.bench.game
        present = {self.sieve.kind} if self.sieve.kind else {card.kind for card in everything}
        known = kinds_in(game, self.section)
        figures = figure_fields(game, [kind for kind in known if kind in present] or known[:1])
        heads = [columns.name_column(), *([KIND] if known[1:] and not self.sieve.kind else []), *figures, COPIES, TEXT]
        cards = self._sorted(self._sifted(everything), heads)
        self.total, self._removed = len(everything), self.bench.content.removed
        moved = heads != self.columns or [card.id for card in cards] != [card.id for card in self.cards]
        if moved:
            self.beginResetModel()
        self.cards, self.columns, self._cells = cards, heads, {}
        if moved:
            self.endResetModel()
        elif cards:
            self.dataChanged.emit(self.index(0, 0), self.index(len(cards) - 1, len(heads) - 1))
        return moved

    def _sifted(self, cards: list[Card]) -> list[Card]:
        sieve = self.sieve
        found = [card for card in cards if card.kind == sieve.kind] if sieve.kind else cards
        for name, value in sieve.figures.items():
            found = [card for card in found if card.figures.get(name) == value]
        if sieve.words:
            found = self.search.found(found, sieve.words)
        if not sieve.pinned or len(found) == len(cards):
            return found
        kept = sieve.pinned | {card.id for card in found}
        return [card for card in cards if card.id in kept]

    def _sorted(self, cards: list[Card], heads: list[Field]) -> list[Card]:
        column = next((each for each in heads if self.order and each.key == self.order[0]), None)
        if column is None or self.order is None:
            return cards
        return sorted(cards, key=lambda card: self._rank(card, column), reverse=self.order[1])

    def _rank(self, card: Card, column: Field) -> tuple[int, int, str]:
        """Numbers by size and choices in their declared order, then words; cards with no such figure come last."""
        if column is TEXT or column.key == "name":
            return 1, 0, self.search.rules_text(card) if column is TEXT else folded(name_of(card))
        value, figure = value_at(card, column.path), columns.figure_in(self.bench.game, card, column)
        if figure is not None and isinstance(figure.field, Pick) and value in figure.field.choices:
            return 0, list(figure.field.choices).index(value), ""
        if isinstance(value, int):
            return 0, value, ""
        return (2, 0, "") if value is None else (1, 0, columns.shown(self.bench, card, column).casefold())

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role in (_Role.DisplayRole, _Role.ToolTipRole):
            return say(self.columns[section].label)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        card = self.cards[index.row()]
        editable = card.id not in self._removed and columns.applies(self.bench.game, card, self.columns[index.column()])
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        place = index.row(), index.column()
        if place not in self._cells:
            if len(self._cells) > _MOST_CELLS:
                self._cells.clear()
            self._cells[place] = self._cell(self.cards[place[0]], self.columns[place[1]])
        return self._cells[place].get(role)

    def _cell(self, card: Card, column: Field) -> dict[int, Any]:
        cell: dict[int, Any] = {
            _Role.DisplayRole: self._words(card, column),
            _Role.DecorationRole: self._mark(card, column),
            _Role.ForegroundRole: self._colour(card, column),
        }
        if column.key in ("name", "text") and (words := self._tip(card, column)):
            cell[_Role.ToolTipRole] = f"<qt>{escape(words)}</qt>"
        if card.id in self._removed or column is TEXT:
            font = cell[_Role.FontRole] = theme.reading_font(theme.LABEL if column is TEXT else theme.BODY)
            font.setStrikeOut(card.id in self._removed)
        return cell

    def _words(self, card: Card, column: Field) -> str:
        if column.key == "name":
            return language().pick(card.name)
        if column is TEXT:
            return text_of(self.bench.game, card, self.bench.content, language())
        return columns.shown(self.bench, card, column)

    def _tip(self, card: Card, column: Field) -> str:
        if column is TEXT or card.id not in self.bench.inherited(self.section):
            return self._words(card, column)
        if card.id in self._removed:
            return tr("A card of the base pack, which this pack removes.")
        replaced = self.bench.owns(self.section, card.id)
        return (
            tr("It replaces a card of the base pack.")
            if replaced
            else tr("A card of the base pack. Edit it to replace it.")
        )

    def _mark(self, card: Card, column: Field) -> Any:
        if column.key == "name":
            return icon_of(self.bench.game, card, self.bench.content)
        gem = theme.RARITY.get(str(card.figures.get(column.key)))
        return pixmap(IconFace("plain-circle", gem), 9, 9, 2.0) if gem and column.key == "rarity" else None

    def _colour(self, card: Card, column: Field) -> QColor | None:
        figure, value = columns.figure_in(self.bench.game, card, column), value_at(card, column.path)
        if figure is not None and isinstance(figure.field, Number) and value != figure.nearest(value, ()):
            return QColor(theme.DANGER)
        return QColor(theme.MUTED) if column is TEXT or not self.bench.owns(self.section, card.id) else None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        self.edited.emit(self.cards[index.row()], self.columns[index.column()], value)
        return True
