"""A table of cards over the form of those that are selected."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from editor.background import Chore, spare_the_collector
from editor.canvases.registry import CANVASES
from editor.cards import clipboard, columns
from editor.cards.filters import Filters
from editor.cards.form import CardForm
from editor.cards.making import blank_card, blank_faction, copy_name, kinds_in, needs_faction
from editor.cards.model import CardModel
from editor.cards.preview import Preview
from editor.cards.table import CardTable
from editor.document import upkeep
from editor.document.bench import Bench
from editor.page import Page
from editor.widgets.forms import bring_forward, holding
from editor.widgets.questions import delete_things, listed
from editor.widgets.split import Split
from qtgame.content.sheets.fields import Field
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.packs import Card
from qtgame.play.widgets import STRETCH, button, column, frame, label, notice, row, scroller
from qtgame.system.language import language, say, tr


class CardsPage(Page):
    offers = ("new", "duplicate", "cut", "copy", "paste", "delete", "select_all", "search")

    def __init__(self, parent: QWidget, bench: Bench, section: str) -> None:
        super().__init__(parent, bench, section)
        self.model = CardModel(bench, section)
        self.table = CardTable(self.model)
        self.filters = Filters(bench, section)
        self.preview = Preview(self.subject)
        self.form: CardForm | None = None
        self.indexer = Chore(self, self._index, 0)
        self._forms: dict[tuple[tuple[str, ...], bool], CardForm] = {}  # kept, since making one takes 30 ms
        self._worded = False  # the search may have missed something since indexing last finished
        self._choosing = False  # the page, not the user, is changing the selection
        self._empty = self._nothing_selected()
        self._sheets = column(self._empty, gap=0)
        self._area = scroller(self._sheets)
        self._canvas = CANVASES.get(section)
        beside = self._canvas and self._canvas.beside_table
        self._overview = beside(self.subject, self.reveal, self.new) if beside else None
        self._duplicate = button(tr("Duplicate"), "duplicate", self.duplicate)
        self._delete = button(tr("Delete"), "delete", self._delete_or_restore)
        self._lay_out(self._new_button())
        self.filters.changed.connect(self._sift)
        self.model.edited.connect(self._edit_cell)
        self.table.selectionModel().selectionChanged.connect(self._picked)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._sort)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.refresh()
        self._choose([card.id for card in self.model.cards[:1]])
        self.model.search.found(self.model.cards, [])  # indexes the names now, or the first search would have to
        spare_the_collector(len(bench.content.cards))

    def _new_button(self) -> QWidget:
        kinds = kinds_in(self.bench.game, self.section)
        made = button(tr("New card") if self.section == "cards" else tr("New"), "new", self.new)
        if len(kinds) > 1:
            menu = QMenu(made)
            for kind in kinds:
                menu.addAction(say(self.bench.game.kinds[kind].label), partial(self.new, kind)).setObjectName(
                    f"new-{kind}"
                )
            made.setMenu(menu)
        return made

    def _lay_out(self, new: QWidget) -> None:
        upper = row(self.table, *([] if self._overview is None else [self._overview]), margin=4)
        share = 0.52 if self._overview is not None else 0.26 if self._canvas is not None else 0.42
        split = Split(self.section, frame("panel", upper), frame("panel", column(self._area, margin=1)), share)
        top = row(self.filters, self._delete, self._duplicate, new)
        top.setStretch(0, 1)
        for each in (self._delete, self._duplicate, new):  # level with the first line of filters, which may wrap
            top.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        whole = column(top, split, gap=10)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.setFocusProxy(self.table)

    def listing(self) -> QWidget:
        return self.table

    def finish_typing(self) -> None:
        if self.table.state() == CardTable.State.EditingState:
            self.table.setFocus()

    def side_panel(self) -> QWidget:
        return self.preview

    def to_try(self) -> Any:
        return self.subject.first()

    def refresh(self) -> None:
        self._reload(set(self.subject.ids))
        self.indexer.start()
        Chore.give_way()

    def _sift(self) -> None:
        self._reload(set())
        self.indexer.start()  # the base's cards may have come into sight
        Chore.give_way()

    def _reload(self, pinned: set[str]) -> None:
        self.model.sieve = self.filters.sieve(pinned)
        row, column = self.table.currentIndex().row(), self.table.currentIndex().column()
        scrolled, self._choosing = self.table.verticalScrollBar().value(), True
        moved = self.model.reload()
        self._choosing = False
        self.filters.show_count(self.model.total)
        self.table.fit_columns()
        if not moved:
            self._show()
            return
        cards = self.model.cards
        shown = {card.id for card in cards}
        near = cards[min(max(row, 0), len(cards) - 1) :][:1] if pinned else cards[:1]
        self.table.verticalScrollBar().setValue(scrolled)
        self._choose([name for name in self.subject.ids if name in shown] or [card.id for card in near], column)

    def _index(self) -> Iterator[None]:
        for fresh in self.model.search.indexing(self.model.every_card()):
            self._worded = self._worded or fresh
            yield
        worded, self._worded = self._worded, False
        if worded and self.model.sieve.words:
            self._reload(self.model.sieve.pinned)

    def _sort(self, section: int, order: Qt.SortOrder) -> None:
        self.model.order = (
            None if section < 0 else (self.model.columns[section].key, order == Qt.SortOrder.DescendingOrder)
        )
        self._reload(self.model.sieve.pinned)

    def _choose(self, ids: list[str], column: int = 0) -> None:
        self._choosing = True
        self.table.choose(ids, column)
        self._choosing = False
        self.subject.ids = [card.id for card in self.table.chosen()]
        self._show()

    def _picked(self) -> None:
        """The card is painted ahead of its form, which takes longer."""
        if not self._choosing:
            self.subject.ids = [card.id for card in self.table.chosen()]
            self.preview.refresh()
            self.preview.card.repaint()
            self._show()
            Chore.give_way()

    def _show(self) -> None:
        cards: list[Card] = self.subject.things()
        old, self.form = self.form, self._form_for(cards) if cards else None
        if old is not self.form:
            (old or self._empty).hide()
            self._area.verticalScrollBar().setValue(0)
        for each in (self.form, self.preview, self._overview):
            if each is not None:
                each.refresh()
        (self.form or self._empty).show()
        (self.form or self._empty).setEnabled(not self._are_removed())
        self._delete.setText(tr("Restore") if self._are_removed() else tr("Delete"))
        for each_button in (self._delete, self._duplicate):
            each_button.setEnabled(bool(cards))

    def _form_for(self, cards: list[Card]) -> CardForm:
        present = {card.kind for card in cards}
        kinds, many = shape = tuple(kind for kind in self.bench.game.kinds if kind in present), len(cards) > 1
        if shape not in self._forms:
            form = self._forms[shape] = CardForm(self.subject, list(kinds), many, self.reveal)
            form.added.connect(self._bring_forward)
            self._sheets.addWidget(form)
        return self._forms[shape]

    def _nothing_selected(self) -> QWidget:
        words = label(tr("Nothing is selected. Make a new one, or paste rows from a spreadsheet."), "muted", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return holding(column(STRETCH, words, STRETCH, margin=14))

    def _bring_forward(self, field: str) -> None:
        bring_forward(self._area, field)

    def reveal(self, ids: list[str], field: str = "") -> None:
        if any(not self.bench.owns(self.section, name) and self.bench.thing(self.section, name) for name in ids):
            self.filters.base.setChecked(True)
        if known := [name for name in ids if self.bench.thing(self.section, name) is not None]:
            self._reload(set(known))
            self._choose(known)
        self._bring_forward(field)

    def _edit_cell(self, card: Card, column: Field, value: Any) -> None:
        """A figure goes to every selected card that can have it."""
        bench = self.bench
        many = card.id in self.subject.ids and column.key != "name"
        changes = {}
        for each in self.subject.things() if many else [card]:
            try:
                if columns.applies(bench.game, each, column):
                    read = columns.read_cell(bench, each, column, str(value))
                    changes[self.section, each.id] = columns.with_cell(bench, each, column, read)
            except BadSetup as error:
                if each.id == card.id:
                    self.said.emit(
                        tr("“{value}” won't do. Expected: {expected}.", value=value, expected=error.worded(language()))
                    )
                    return
        bench.commit(Phrase("Edit", context="step"), changes)

    def _add(self, title: Phrase, changes: dict[tuple[str, str], Any], field: str = "") -> bool:
        if taken := self.bench.commit(title, changes):
            self.reveal([name for section, name in changes if section == self.section], field)
        return taken

    def new(self, kind: str = "", figures: dict[str, Any] | None = None) -> None:
        """Of the kind and the figures that the table is filtered by, or else like the selected card."""
        bench, kinds, like = self.bench, kinds_in(self.bench.game, self.section), self.subject.first()
        kind = kind or self.model.sieve.kind or (like.kind if like is not None and like.kind in kinds else kinds[0])
        values: dict[str, Any] = (
            {**self.model.sieve.figures, **(figures or {})} if self.model.sieve.kind in ("", kind) else {}
        )
        changes: dict[tuple[str, str], Any] = {}
        if needs_faction(bench, kind):
            faction = blank_faction(bench)
            changes["factions", faction.id], values["faction"] = faction, faction.id
        card = blank_card(bench, kind, values)
        changes[self.section, card.id] = card if self._canvas is None else self._canvas.prepare(bench, card)
        self._add(Phrase("New card"), changes, "name")

    def duplicate(self) -> None:
        copies = [
            replace(card, id=self.bench.new_id(self.section, card.kind), name=copy_name(card))
            for card in self._in_order()
        ]
        fitted = copies if self._canvas is None else self._canvas.copied(self.bench, copies)
        self._add(Phrase("Duplicate"), {(self.section, card.id): card for card in fitted}, "name" * (len(copies) == 1))

    def _in_order(self) -> list[Card]:
        chosen = set(self.subject.ids)
        return [card for card in self.model.cards if card.id in chosen]

    def _are_removed(self) -> bool:
        return bool(self.subject.ids) and set(self.subject.ids) <= self.bench.content.removed

    def _delete_or_restore(self) -> None:
        if self._are_removed():
            upkeep.restore(self.bench, self.subject.ids)
        else:
            self.delete()

    def delete(self) -> None:
        delete_things(self)

    def copy(self) -> None:
        if cards := self._in_order():
            QApplication.clipboard().setMimeData(clipboard.copied(self.bench, self.section, cards))
            self.said.emit(tr("Copied {n} card.", "Copied {n} cards.", n=len(cards)))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        cell, data = self.table.currentIndex(), QApplication.clipboard().mimeData()
        if data is None:
            return
        changes, faults, note = clipboard.pasted(
            self.model, data, cell.row() if self.subject.ids else -1, cell.column()
        )
        if faults:
            notice(self.window(), tr("Paste"), f"{tr('Nothing was pasted.')}\n\n{listed(faults)}").open()
            return
        if self._canvas is not None:
            new = [
                card
                for (section, name), card in changes.items()
                if section == self.section and not self.bench.is_taken(section, name)
            ]
            changes |= {(self.section, card.id): card for card in self._canvas.copied(self.bench, new)}
        if self._add(Phrase("Paste"), changes):
            count = sum(section == self.section for section, _ in changes)
            self.said.emit(f"{tr('Pasted {n} card.', 'Pasted {n} cards.', n=count)} {note}")

    def select_all(self) -> None:
        self.table.selectAll()

    def search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        commands = {tr("Duplicate"): self.duplicate, tr("Cut"): self.cut, tr("Copy"): self.copy}
        for text, command in (commands | {self._delete.text(): self._delete_or_restore}).items():
            menu.addAction(text, command).setEnabled(bool(self.subject.ids))
        menu.addAction(tr("Paste"), self.paste)
        menu.popup(self.table.viewport().mapToGlobal(point))
