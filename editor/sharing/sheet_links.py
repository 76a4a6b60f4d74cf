"""Watches the packs' linked spreadsheets, and says above the page how the open pack's is doing."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFrame

from editor.background import Chore
from editor.document.workshop import Workshop
from editor.sharing.sheet_steps import step_of
from editor.sharing.sheet_wizard import SheetWizard
from qtgame.content.sheets.book import read_book
from qtgame.content.sheets.findings import in_quotes
from qtgame.content.sheets.links import SheetLink, drop_link, link_of, link_signatures, signature_of, store_link
from qtgame.content.sheets.planning import plan_import
from qtgame.content.sheets.report import name_in, summary_of
from qtgame.content.sheets.shelf import Shelf
from qtgame.engine.errors import QtgameError
from qtgame.games.registry import find_game
from qtgame.play.widgets import STRETCH, ElidedLabel, button, restyle, row
from qtgame.system.language import language, tr
from qtgame.system.paths import text_of

if TYPE_CHECKING:
    from editor.window import EditorWindow


class SheetLinks(QObject):
    """By asking, not by QFileSystemWatcher, which loses a file that is saved by renaming and misses network drives."""

    changed = Signal()
    said = Signal(str)

    def __init__(self, workshop: Workshop, parent: QObject) -> None:
        super().__init__(parent)
        self._workshop = workshop
        self.paths: dict[str, Path] = {}
        self.troubles: dict[str, str] = {}
        self.removed: dict[str, list[str]] = {}  # by pack, the names of the cards that its last save took away
        self._seen: dict[str, str] = {}
        self._tried: dict[str, str] = {}
        self._due: tuple[str, str] = "", ""
        self.taking = Chore(self, self._take, 0)

    def look(self) -> None:
        """A file is read when two looks in a row find it the same, so that it is not caught half saved."""
        links = link_signatures(self._workshop.database)
        self.paths = {pack: path for pack, (path, _) in links.items()}
        for pack, (path, taken) in links.items():
            now, before = signature_of(path), self._seen.get(pack)
            self._seen[pack] = now
            if now == taken:
                self.troubles.pop(pack, None)
            elif now == before and now != self._tried.get(pack) and not self.taking.busy:
                self._due = pack, now
                self.taking.start()
        self.changed.emit()

    def settled(self, pack: str) -> None:
        self.troubles.pop(pack, None)
        self._tried.pop(pack, None)
        self.removed.pop(pack, None)
        self.look()

    def unlink(self, pack: str) -> None:
        self.taking.stop()
        drop_link(self._workshop.database, pack)
        self.settled(pack)

    def _take(self) -> Iterator[object]:
        pack, signature = self._due
        try:
            link = link_of(self._workshop.database, pack)
            trouble = None if link is None else (yield from self._import(link, signature))
        except QtgameError as error:
            trouble = error.worded(language())
        if trouble is not None:
            self._tried[pack], self.troubles[pack] = signature, trouble
            self.changed.emit()

    def _import(self, link: SheetLink, signature: str) -> Generator[object, None, str | None]:
        """Returns the trouble, empty if there was none; None to try again later."""
        workshop = self._workshop
        book = yield from read_book(link.path, link.choices.encoding)
        content = workshop.content(link.pack)
        game = find_game(content.packs[-1].game)
        plan = yield from plan_import(book, game, content, Shelf(workshop.database, game), link.choices, link.ids)
        if QApplication.activeModalWidget() is not None or signature_of(link.path) != signature:
            return None
        if flaws := plan.findings.flaws:
            return tr(
                "Not taken, for {n} fault. {first}",
                "Not taken, for {n} faults. {first}",
                n=len(flaws),
                first=flaws[0].message,
            )
        if not workshop.do(step_of(plan, content.packs[-1])):
            return tr("Its last changes were not taken.")
        store_link(workshop.database, link._replace(signature=signature, ids=plan.ids))
        self.removed[link.pack] = [name_in(each) for each in plan.changes if each.after is None]
        self.said.emit(" ".join([f"{text_of(link.path.name)}:", summary_of(plan), *plan.findings.notes]))
        return ""


class LinkBar(QFrame):
    def __init__(self, window: EditorWindow) -> None:
        super().__init__()
        self._window, self._links = window, window.links
        self.words = ElidedLabel("")
        self.setProperty("role", "sentence")
        review = button(tr("Review…"), "review-link", self._review)
        unlink = button(tr("Unlink"), "unlink", self._unlink)
        self.setLayout(row(self.words, STRETCH, review, unlink))
        self.setContentsMargins(12, 5, 5, 5)
        self.hide()
        self._links.changed.connect(self.refresh)

    @property
    def _pack(self) -> str:
        return "" if self._window.bench is None else self._window.bench.pack_id

    def refresh(self) -> None:
        path, trouble = self._links.paths.get(self._pack), self._links.troubles.get(self._pack)
        self.setVisible(path is not None)
        if path is not None:
            state = trouble or tr("Its changes are taken when it is saved.")
            if not trouble and (removed := self._links.removed.get(self._pack)):
                state = tr("Its last save removed {known}; Undo takes that back.", known=in_quotes(removed))
            self.words.set_whole(f"{tr('Linked to {name}.', name=text_of(path.name))} {state}")
            restyle(self.words, "troubled", bool(trouble))

    def _review(self) -> None:
        SheetWizard(self._window, self._links.paths[self._pack]).open()

    def _unlink(self) -> None:
        self._links.unlink(self._pack)
        self._window.say(tr("The spreadsheet is unlinked."))
