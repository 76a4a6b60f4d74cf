"""The import wizard: where the cards go, what each column holds, and what would change."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMargins, QSize

from editor.background import Chore
from editor.document.bench import name_of
from editor.document.history import Step
from editor.sharing.sheet_columns import ColumnList
from editor.sharing.sheet_preview import PlanPreview
from editor.sharing.sheet_steps import TITLE, step_of
from editor.widgets.controls import refill, select_quietly
from editor.widgets.forms import captioned, holding
from qtgame.content.library import is_base, list_packs
from qtgame.content.new_packs import id_from, new_pack
from qtgame.content.sheets.book import read_book
from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.choices import Choices
from qtgame.content.sheets.delimited import ENCODINGS
from qtgame.content.sheets.fields import readable_fields
from qtgame.content.sheets.grid import Book
from qtgame.content.sheets.layout import likeliest_game
from qtgame.content.sheets.links import SheetLink, drop_link, link_of, signature_of, store_link
from qtgame.content.sheets.planning import Plan, plan_import
from qtgame.content.sheets.report import summary_of
from qtgame.content.sheets.shelf import Shelf
from qtgame.content.sheets.words import language_of
from qtgame.engine.errors import QtgameError
from qtgame.games.declaration import FactionRef, Game
from qtgame.games.packs import CARD_SECTIONS, Content
from qtgame.games.registry import GAMES, find_game
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, ElidedLabel, button, column, combo, label, row, tick_box
from qtgame.render import theme
from qtgame.render.pictures import learn_pictures
from qtgame.system.language import language, say, tr
from qtgame.system.paths import text_of

if TYPE_CHECKING:
    from editor.window import EditorWindow


class SheetWizard(Dialog):
    """Choosing a base pack as the target makes a new expansion of it."""

    def __init__(self, window: EditorWindow, path: Path) -> None:
        super().__init__(window, say(TITLE))
        self.setObjectName("sheet-wizard")
        self._window, self._workshop, self._path = window, window.workshop, path
        here = "" if window.bench is None else window.bench.pack_id
        self._link = self._link_to(here)
        self._choices = Choices() if self._link is None else self._link.choices
        self._guessing_game = not here
        self._book: Book | None = None
        self._signature = ""
        self._ready: tuple[Plan, Content] | None = None
        self.planning = Chore(self, self._plan, 0)
        self._build(here)
        self._replan()

    def _link_to(self, pack: str) -> SheetLink | None:
        link = link_of(self._workshop.database, pack)
        return link if link is not None and link.path == self._path.absolute() else None

    def _build(self, here: str) -> None:
        packs = sorted(list_packs(self._workshop.database), key=lambda pack: pack.base)
        targets = [(tr("A new expansion of {name}", name=name_of(p)) if p.base else name_of(p), p.id) for p in packs]
        self._target = combo("target", [(shown(text), pack) for text, pack in targets], here)
        self._tab, self._kind = combo("tab", [], ""), combo("kind", [], "")
        encodings = [(tr("Automatic"), ""), *((name, codec) for codec, name in ENCODINGS.items())]
        self._encoding = combo("encoding", encodings, self._choices.encoding)
        self._headings = combo("headings", [], None)
        for box in (self._target, self._tab, self._headings):
            box.setMaximumWidth(340 if box is self._target else 220)
        self._boxes = {"tab": self._tab, "encoding": self._encoding, "heading_row": self._headings, "kind": self._kind}
        captions = tr("Tab"), tr("Encoding"), tr("Headings"), tr("Kind, where rows don't tell")
        self._fields = {
            name: captioned(text, box) for text, (name, box) in zip(captions, self._boxes.items(), strict=True)
        }
        self._target.currentIndexChanged.connect(self._retarget)
        for name, box in self._boxes.items():
            box.currentIndexChanged.connect(lambda _, name=name, box=box: self._choose(**{name: box.currentData()}))
        self._factions = tick_box("new-factions", tr("Allow new factions"), self._choices.new_factions)
        self._factions.toggled.connect(lambda on: self._choose(new_factions=on))
        missing = tick_box("remove-missing", tr("Remove cards that the sheet lacks"))
        missing.toggled.connect(lambda on: self._choose(remove_missing=on))
        self._linked = tick_box("link", tr("Take its changes whenever it is saved"), self._link is not None)
        self.columns, self.preview = ColumnList(), PlanPreview()
        self.columns.mapped.connect(lambda title, key: self._choose(columns=self._choices.columns | {title: key}))
        left = holding(column(label(tr("Columns"), "heading"), self.columns))
        left.setFixedWidth(theme.reading(184) + 176)  # only its drop-downs need to grow
        *_, cancel, go = self.finish_with(tr("Import", context="button"), "import")
        assert go is not None
        self._go = go
        title = row(label(self.windowTitle(), "title"), ElidedLabel(text_of(self._path.name), "muted"), STRETCH, gap=14)
        page = column(
            title,
            row(captioned(tr("Into"), self._target), *self._fields.values(), STRETCH, gap=12),
            row(left, self.preview, gap=18),
            row(self._factions, missing, self._linked, STRETCH, gap=18),
            row(button(tr("Read the file again"), "reread", self._reread), STRETCH, cancel, self._go),
            gap=12,
            margin=20,
        )
        page.setStretch(2, 1)
        self.setLayout(page)
        self.resize(QSize(1160, 720).boundedTo(self.screen().availableSize().shrunkBy(QMargins(0, 32, 0, 0))))
        self.preview.show_words(tr("Reading…"))
        for name in ("tab", "heading_row", "kind"):
            self._fields[name].hide()

    def _choose(self, **changes: Any) -> None:
        self._book = None if "encoding" in changes else self._book
        self._choices = replace(self._choices, **changes)
        self._replan()

    def _retarget(self) -> None:
        self._link, self._guessing_game = self._link_to(self._target.currentData()), False
        self._replan()

    def _reread(self) -> None:
        self._book = None
        self._replan()

    def _replan(self) -> None:
        self._ready = None
        self._go.setEnabled(False)
        self.planning.start()

    def _plan(self) -> Iterator[object]:
        try:
            if self._book is None:
                self._signature = signature_of(self._path)
                self._book = yield from read_book(self._path, self._choices.encoding)
            if self._guessing_game:
                self._guessing_game = False
                select_quietly(self._target, likeliest_game(self._book, GAMES.values()).base_pack)
            content = self._content()
            game = find_game(content.packs[-1].game)
            self._offer(self._book, game)
            shelf, before = Shelf(self._workshop.database, game), [] if self._link is None else self._link.ids
            plan = yield from plan_import(self._book, game, content, shelf, self._choices, before)
        except QtgameError as error:
            self.preview.show_words("", [error.worded(language())])
            return
        learn_pictures(plan.content.packs[-1].pictures)
        self.columns.show_columns(game, plan.layout.tables)
        self.preview.show_plan(game, plan)
        if not plan.findings.flaws:
            self._ready = plan, content
            self._go.setEnabled(True)

    def _content(self) -> Content:
        target, name = self._target.currentData(), text_of(self._path.stem).encode("utf-8", "replace").decode()
        if not is_base(target):
            return self._workshop.content(target)
        base, pack_id = self._workshop.load(target), id_from(name, self._workshop.stamps, "pack")
        return Content([base, new_pack(pack_id, base.game, {language_of(name): name}, expands=base)])

    def _offer(self, book: Book, game: Game) -> None:
        """A choice that this file and this game don't offer is dropped."""
        tabs = [tab for tab in book.tabs if tab.lines]
        tab = next((each for each in tabs if each.name == self._choices.tab), tabs[0])
        rows = [
            (tr("Row {row}", row=line.number) + f": {shown(' '.join(line.cells))}", line.number)
            for line in tab.lines[:20]
        ]
        offers: dict[str, list[tuple[str, Any]]] = {
            "tab": [(tr("All with headings"), ""), *((shown(each.name), each.name) for each in tabs)],
            "heading_row": [(tr("Automatic"), None), (tr("There are none"), 0), *rows],
            "kind": [("—", ""), *((say(kind.label), name) for name, kind in game.kinds.items())],
        }
        for name, offered in offers.items():
            box = self._boxes[name]
            refill(box, offered, getattr(self._choices, name))
            self._fields[name].setVisible(len(offered) > 2)
            self._choices = replace(self._choices, **{name: box.currentData()})
        self._fields["encoding"].setVisible(not tabs[0].name)
        self._factions.setVisible(any(isinstance(f.field, FactionRef) for k in game.kinds.values() for f in k.figures))
        fields = readable_fields(game)
        columns = {title: key for title, key in self._choices.columns.items() if not key or key in fields}
        self._choices = replace(self._choices, columns=columns)

    def accept(self) -> None:
        if self._ready is None:
            return
        (plan, content), window, linked = self._ready, self._window, self._linked.isChecked()
        pack, fresh = content.packs[-1], is_base(self._target.currentData())
        link = SheetLink(pack.id, self._path, self._choices, self._signature, plan.ids)
        super().accept()
        if self._workshop.do(Step(TITLE, pack.id, made=plan.content.packs[-1]) if fresh else step_of(plan, pack)):
            if linked:
                store_link(self._workshop.database, link)
            elif self._link is not None:
                drop_link(self._workshop.database, pack.id)
            first = next((each for each in plan.changes if each.section in CARD_SECTIONS and each.after), None)
            window.reveal(*(("cards", []) if first is None else (first.section, [first.id])), pack=pack.id)
            window.links.settled(pack.id)
            window.say(summary_of(plan))

    def done(self, result: int) -> None:
        self.planning.stop()
        super().done(result)
