"""A read-only table whose rows change as the games come in. One column may draw each row's interval."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from editor.widgets.controls import Index, SortableTable
from qtgame.playtest.drawings import reach_of
from qtgame.playtest.verdicts import MATTERS
from qtgame.render import paint, theme

_Role = Qt.ItemDataRole
_TOP = QModelIndex()
_ROW, _STRIP, _LEAST_WIDE = 30, 150, 165


class Row(NamedTuple):
    id: Any
    cells: Sequence[str]
    keys: Sequence[Any]  # to sort each column by
    colour: str = ""  # of the last cell and the interval, if not that of any text
    span: tuple[float, float, float] | None = None
    icon: Callable[[], QIcon] | None = None


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView, headings: Sequence[str], strip: int) -> None:
        super().__init__(parent)
        self.headings, self.strip = headings, strip
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        return self.headings[section] if (orientation, role) == (Qt.Orientation.Horizontal, _Role.DisplayRole) else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == _Role.DisplayRole:
            return "" if column == self.strip and row.span is not None else row.cells[column]
        if role == _Role.AccessibleTextRole:
            return row.cells[column]
        if role == _Role.ToolTipRole:
            return f"<qt>{escape(row.cells[column])}</qt>" if row.cells[column] else None
        if role == _Role.ForegroundRole and column == len(self.headings) - 1:
            return QColor(row.colour or theme.TEXT)
        return row.icon() if role == _Role.DecorationRole and column == 0 and row.icon is not None else None


class _Strips(QStyledItemDelegate):
    """A dot on a whisker, over the band of effects that are too small to matter."""

    def __init__(self, model: _Rows) -> None:
        super().__init__(model)
        self._model = model
        self.reach = 1.0

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row, box = self._model.rows[index.row()], QRectF(option.rect).adjusted(8, 0, -12, -1)
        if row.span is None:
            return

        def at(value: float) -> QPointF:
            return box.center() + QPointF(box.width() / 2 * min(max(value / self.reach, -1), 1), 0)

        middle, low, high = map(at, row.span)
        painter.save()
        painter.fillRect(
            QRectF(at(-MATTERS).x(), box.top(), at(MATTERS).x() - at(-MATTERS).x(), box.height() + 1),
            theme.faded(theme.MUTED, 0.1),
        )
        painter.fillRect(QRectF(at(0).x() - 0.5, box.top(), 1, box.height() + 1), theme.faded(theme.MUTED, 0.45))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.faded(row.colour or theme.TEXT, 0.65), 3, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(low, high)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(row.colour or theme.TEXT))
        painter.drawEllipse(middle, 4.5, 4.5)
        painter.restore()


class Table(SortableTable):
    picked = Signal()

    def __init__(self, name: str, title: str, headings: Sequence[str], wide: int = 0, strip: int = -1) -> None:
        """Column `wide` takes the room that the others leave."""
        super().__init__(name, title, _ROW, icon_side=20)
        self._rows, self._wide = _Rows(self, headings, strip), wide
        self._given: list[Row] = []
        self._widths: dict[int, int] = {}
        self.spare = [strip]  # the columns that go when room is short, in that order
        self.needless: set[int] = set()
        self._strips = _Strips(self._rows)
        self.setModel(self._rows)
        if strip >= 0:
            self.setItemDelegateForColumn(strip, self._strips)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.horizontalHeader()
        header.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        header.sortIndicatorChanged.connect(lambda: self.show_rows(self._given))
        self.selectionModel().selectionChanged.connect(self.picked)

    @property
    def rows(self) -> list[Row]:
        return self._rows.rows

    def chosen(self) -> Any:
        """The selected row's id, or None."""
        return next((self.rows[index.row()].id for index in self.selectionModel().selectedIndexes()), None)

    def show_rows(self, rows: list[Row], chosen: Any = None) -> None:
        """The selection and the scrolling stay."""
        header, scrolled, self._given = self.horizontalHeader(), self.verticalScrollBar().value(), rows
        chosen, by = self.chosen() if chosen is None else chosen, header.sortIndicatorSection()
        if 0 <= by < len(self._rows.headings):
            down = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows = sorted(rows, key=lambda row: row.keys[by], reverse=down)
        with QSignalBlocker(self):
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            for place in (place for place, row in enumerate(rows) if row.id == chosen):
                self.selectRow(place)
        self._strips.reach = reach_of([row.span for row in rows if row.span is not None])
        self._fit_columns()
        self.verticalScrollBar().setValue(scrolled)

    def _fit_columns(self) -> None:
        for place, heading in enumerate(self._rows.headings):
            if place != self._wide:
                drawn = place == self._rows.strip
                longest = sorted({row.cells[place] for row in self.rows if not drawn}, key=len)[-5:]
                widths = [min(paint.text_width(cell, theme.reading_font()), theme.reading(190)) for cell in longest]
                head = paint.text_width(heading, theme.reading_font(theme.LABEL, bold=True))
                self._widths[place] = round(max(head, _STRIP - 20 if drawn else 36, *widths)) + 18
        self._share_room()

    def _share_room(self) -> None:
        shown = {place: width for place, width in self._widths.items() if place not in self.needless}
        for place in self.spare:
            if self.viewport().width() - sum(shown.values()) < theme.reading(_LEAST_WIDE):
                shown.pop(place, None)
        for place, width in self._widths.items():
            self.setColumnHidden(place, place not in shown)
            self.setColumnWidth(place, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()
