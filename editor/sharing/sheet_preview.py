"""The wizard's preview: what an import would change, or its faults, and the selected card's face."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTableView, QWidget

from editor.cards.looks import face_of
from editor.widgets.controls import Index
from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.findings import Flaw, Place
from qtgame.content.sheets.planning import Change, Plan
from qtgame.content.sheets.report import ACTIONS, action_of, details_of, name_in, summary_of
from qtgame.games.declaration import Game
from qtgame.games.packs import Card
from qtgame.play.widgets import STRETCH, Picture, column, label, row
from qtgame.render import theme
from qtgame.system.language import language, say, tr

_CARD = 196
_ROOT = QModelIndex()


class _Lines(QAbstractTableModel):
    """A line is worded when it comes into sight: there may be 50,000."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headings: list[str] = []
        self.things: Sequence[Any] = []
        self._words: Callable[[Any], list[str]] = list

    def show(self, headings: list[str], things: Sequence[Any], words: Callable[[Any], list[str]]) -> None:
        self.beginResetModel()
        self.headings, self.things, self._words = headings, things, words
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.things)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return self.headings[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        thing = self.things[index.row()]
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == 0:
            tints = {"added": theme.LEGAL, "changed": theme.GOLD, "removed": theme.DANGER}
            return QColor(tints[action_of(thing)] if isinstance(thing, Change) else theme.DANGER)
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = self._words(thing)[index.column()]
        return text if role == Qt.ItemDataRole.DisplayRole else f"<p>{escape(text)}</p>"


def _cells_of(flaw: Flaw) -> list[str]:
    return [str(Place(flaw.tab, flaw.row)), shown(flaw.column), shown(flaw.value), flaw.expected]


class PlanPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Game, Plan] | None = None
        self.summary, self.refusals = label("", "heading", wrap=True), label(wrap=True)
        self.refusals.setProperty("troubled", True)
        self.lines, self.table = _Lines(self), QTableView()
        self.table.setObjectName("changes")
        self.table.setAccessibleName(tr("Preview"))
        self.table.setModel(self.lines)
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self.table.selectionModel().currentRowChanged.connect(self._show_selected)
        self.card = Picture(None, 0, 0)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes", context="import"))
        self.notes.setFixedHeight(156)
        middle = row(self.table, column(self.card, STRETCH), gap=10)
        self.setLayout(column(self.summary, self.refusals, middle, self.notes, gap=8))

    def show_words(self, summary: str, refusals: Sequence[str] = ()) -> None:
        self._shown = None
        self.summary.setText(summary)
        self.refusals.setText("\n".join(refusals[:6]))
        self.refusals.setVisible(bool(refusals))
        self.lines.show([], [], list)
        self.card.show_face(None, 0, 0)
        self.notes.hide()

    def show_plan(self, game: Game, plan: Plan) -> None:
        flaws, notes = plan.findings.flaws, plan.findings.notes
        if flaws:
            count = tr("{n} fault stops the import.", "{n} faults stop the import.", n=len(flaws))
            self.show_words(count, [flaw.message for flaw in flaws if not flaw.row])
            cells = [flaw for flaw in flaws if flaw.row]
            self.lines.show(
                [tr("Row"), tr("Column"), tr("Cell", context="import"), tr("Expected")] if cells else [],
                cells,
                _cells_of,
            )
        else:

            def words(change: Change) -> list[str]:
                return [say(ACTIONS[action_of(change)]), shown(name_in(change)), details_of(game, plan, change)]

            self.show_words(summary_of(plan))
            headings = ["", tr("Name", context="of a thing"), tr("Details")]
            self.lines.show(headings if plan.changes else [], plan.changes, words)
        self._shown = game, plan
        for index, width in enumerate((64, 110, 130) if flaws else (84, 170)):
            self.table.setColumnWidth(index, theme.reading(width))
        if any(flaw.tab for flaw in flaws):
            self.table.resizeColumnToContents(0)
        self.notes.setPlainText("\n".join(notes))
        self.notes.setVisible(bool(notes))
        cards = (i for i, each in enumerate(plan.changes) if isinstance(each.after or each.before, Card))
        self.table.selectRow(0 if flaws else next(cards, 0))

    def _show_selected(self, index: QModelIndex) -> None:
        """The selected line grows to show all of its words."""
        if not index.isValid() or self._shown is None:
            return
        self.table.resizeRowToContents(index.row())
        self.table.setRowHeight(
            index.row(), max(self.table.rowHeight(index.row()), self.table.verticalHeader().defaultSectionSize())
        )
        thing, (game, plan) = self.lines.things[index.row()], self._shown
        if isinstance(thing, Change):
            card = thing.after or thing.before
            face = face_of(game, card, plan.content, language()) if isinstance(card, Card) else None
            self.card.show_face(face, _CARD, round(_CARD / theme.CARD_RATIO))
