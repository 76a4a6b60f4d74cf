"""The table of cards, edited in place."""

from __future__ import annotations

from itertools import groupby

from PySide6.QtCore import QAbstractItemModel, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from editor.cards import columns
from editor.cards.columns import TEXT
from editor.cards.model import CardModel
from editor.document.values import value_at
from editor.widgets.controls import Index, SortableTable
from editor.widgets.fields import spin_value
from qtgame.content.sheets.fields import KIND
from qtgame.effects.terms import Number
from qtgame.games.packs import Card
from qtgame.play.widgets import combo
from qtgame.render import paint, theme
from qtgame.system.language import language, say, tr

_ROW, _NAME, _LEAST_TEXT = 32, 170, 150
_MEASURED = 40  # rows


class _Cells(QStyledItemDelegate):
    def __init__(self, model: CardModel) -> None:
        super().__init__(model)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        bench, card, column = self._model.bench, self._model.cards[index.row()], self._model.columns[index.column()]
        figure, choices = columns.figure_in(bench.game, card, column), columns.choices_in(bench, card, column)
        if choices is not None:
            box = combo("cell", [(language().pick(names), value) for value, names in choices.items()], None)
            box.setParent(parent)
            box.view().setMinimumWidth(160)
            box.activated.connect(lambda: self._finish(box))
            return box
        if figure is None or not isinstance(figure.field, Number):
            return QLineEdit(parent)
        now = spin_value(value_at(card, column.path), figure.field.low)
        spin = QSpinBox(parent, minimum=min(figure.field.low, now), maximum=max(figure.field.high, now))
        spin.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        return spin

    def _finish(self, editor: QWidget) -> None:
        self.commitData.emit(editor)
        self.closeEditor.emit(editor)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        value = value_at(self._model.cards[index.row()], self._model.columns[index.column()].path, "")
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findData(value))
        elif isinstance(editor, QSpinBox):
            editor.setValue(spin_value(value, editor.minimum()))
            editor.selectAll()
        elif isinstance(editor, QLineEdit):
            editor.setText(str(value))
        editor.setProperty("was", self._value(editor))

    @staticmethod
    def _value(editor: QWidget) -> object:
        if isinstance(editor, QSpinBox):
            editor.interpretText()
            return editor.value()
        return editor.currentData() if isinstance(editor, QComboBox) else editor.property("text")

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """An editor that is closed untouched must not spread its value over the other selected rows."""
        if (value := self._value(editor)) != editor.property("was"):
            editor.setProperty("was", value)
            model.setData(index, value)


class CardTable(SortableTable):
    def __init__(self, model: CardModel) -> None:
        super().__init__("table", tr("Cards", context="title"), _ROW, icon_side=22)
        self.rows = model
        self.setModel(model)
        self.setItemDelegate(_Cells(model))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        header = self.horizontalHeader()
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setStretchLastSection(True)
        header.setMinimumSectionSize(30)
        self._sized: object = None

    def fit_columns(self) -> None:
        """Only when the columns change or the first rows come, so that a width that the user has set stays."""
        model, font = self.rows, theme.reading_font()
        if self._sized == (model.columns, bool(model.cards)):
            return
        self._sized = model.columns, bool(model.cards)
        measured = [*model.cards[:_MEASURED], *{card.kind: card for card in model.cards}.values()]
        for place, column in enumerate(model.columns):
            head = paint.text_width(say(column.label), theme.reading_font(theme.LABEL, bold=True)) + 18
            cells = [columns.shown(model.bench, card, column) for card in measured]
            gem = 16 * (column.key == "rarity")
            body = min(max((paint.text_width(cell, font) for cell in cells), default=0), theme.reading(130)) + 16 + gem
            wordy = column is KIND or any(cell and not cell.isdecimal() for cell in cells)
            width = max(head, body, 70 * wordy + gem)
            self.setColumnWidth(
                place, theme.reading(_NAME) if place == 0 else _LEAST_TEXT if column is TEXT else round(width)
            )

    def chosen(self) -> list[Card]:
        """In the table's order, but with the current one first."""
        selection = self.selectionModel().selection()
        spans = [selection.at(index) for index in range(selection.count())]
        rows = sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})
        current = self.currentIndex().row()
        return [self.rows.cards[row] for row in sorted(rows, key=lambda row: row != current)]

    def choose(self, ids: list[str], column: int = 0) -> None:
        model, wanted = self.rows, set(ids)
        rows = {card.id: row for row, card in enumerate(model.cards) if card.id in wanted}
        selection = QItemSelection()
        for _, run in groupby(enumerate(rows.values()), lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(model.index(span[0], 0), model.index(span[-1], len(model.columns) - 1))
        flags = QItemSelectionModel.SelectionFlag
        if (first := next((rows[name] for name in ids if name in rows), None)) is not None:
            place = model.index(first, min(max(column, 0), len(model.columns) - 1))
            self.selectionModel().setCurrentIndex(place, flags.NoUpdate)
            self.scrollTo(place)
        self.selectionModel().select(selection, flags.ClearAndSelect)
