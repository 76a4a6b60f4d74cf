"""The editor's window: the shelf of packs, the page that is open, and its problems."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QMargins, QSize, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from editor import refusals
from editor.cards.page import CardsPage
from editor.damage import Damage
from editor.document.bench import Bench, name_of
from editor.document.history import Step
from editor.document.workshop import Refusal, Workshop
from editor.menus import Bar
from editor.packs.details import DetailsPage
from editor.packs.lists import FactionsPage, PicturesPage
from editor.packs.making import COPY, EXPANSION, NewPack, ask_to_delete
from editor.packs.sections import PLAYTEST
from editor.packs.shelf import Shelf
from editor.packs.welcome import Welcome
from editor.page import Page
from editor.playtest.runs import Runs
from editor.problems import Problems
from editor.scenarios.page import ScenariosPage
from editor.sharing.importing import import_file
from editor.sharing.sheet_links import LinkBar, SheetLinks
from editor.trial import Trials, trial_setup
from editor.widgets.forms import discard, holding
from editor.widgets.style import sheet
from qtgame.content.backups import DamagedDatabase
from qtgame.content.database import Database
from qtgame.content.library import is_base
from qtgame.engine.errors import BadSetup, QtgameError, StorageError
from qtgame.games.packs import HEAD
from qtgame.games.problems import Problem, worded_by_name
from qtgame.play.choosers import Drops
from qtgame.play.comfort import Comfort
from qtgame.play.dialogs import report_crash
from qtgame.play.keeping import BackupClock
from qtgame.play.rulebook import Rulebook
from qtgame.play.settings import Settings
from qtgame.play.speech import speak
from qtgame.play.widgets import ElidedLabel, button, column, frame, notice, row
from qtgame.render import theme
from qtgame.system.error_log import Crash
from qtgame.system.language import language, tr

_PAGES = {"scenarios": ScenariosPage, "factions": FactionsPage, "pictures": PicturesPage}
_LOOK_EVERY_MS = 700  # for what other programs have written
_SHELF_AFTER_MS = 150
_SAID_FOR_MS = 6000


class EditorWindow(QMainWindow):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self.settings = Settings()
        self.workshop = Workshop(database, self)
        self.trials = Trials(self._show_kept)
        self.links = SheetLinks(self.workshop, self)
        self.links.said.connect(self.say)
        self.playtests = Runs(self)
        self.playtests.said.connect(self.say)
        self.playtests.failed.connect(lambda words: notice(self, tr("Playtest"), words).open())
        self.bench: Bench | None = None
        self.page: Page | None = None
        self._shown: list[QWidget] = []
        self.looking = QTimer(self, interval=_LOOK_EVERY_MS)
        self.looking.timeout.connect(self._catch_up)
        self._shelving = QTimer(self, singleShot=True, interval=_SHELF_AFTER_MS)
        self._shelving.timeout.connect(self._show_shelf)
        self._saying = QTimer(self, singleShot=True, interval=_SAID_FOR_MS)
        self._saying.timeout.connect(self._show_status)
        self.workshop.changed.connect(self._refresh)
        self.workshop.travelled.connect(self._show_step)
        self.workshop.overtaken.connect(lambda: self.say(tr("Brought level with a change made in another window.")))
        self.workshop.refused.connect(self._explain)
        self.damage = Damage(self, self.workshop)
        self.damage.changed.connect(self._show_status)
        self.damage.recovered.connect(lambda: self.begin() if self.bench is None else None)
        self.backups = BackupClock(self)
        self.backups.failed.connect(self.damage.mention)
        Drops(self, partial(import_file, self))
        self.comfort = Comfort(self, self.settings, self._rebuild)
        self.setMinimumSize(QSize(1100, 640).boundedTo(self.screen().availableSize().shrunkBy(QMargins(0, 32, 0, 0))))
        self._build()

    def _build(self) -> None:
        speak(self.settings.spoken())
        self.comfort.apply()
        self.setStyleSheet(sheet())
        self.bar, self.shelf, self.problems = Bar(self), Shelf(self.workshop), Problems()
        self.status = ElidedLabel("", "note")
        self.shelf.opened.connect(self.open)
        self.problems.chosen.connect(self._show_problem)
        left = frame("shelf", column(self.shelf, button(tr("New pack"), "new-pack", self.new_pack), margin=8))
        left.setFixedWidth(theme.reading(112) + 100)  # icons and counts take the rest
        self.link_bar = LinkBar(self)
        self._middle = column(self.link_bar, self.problems, gap=10, margin=10)
        status = frame("status", row(self.status))
        status.setContentsMargins(12, 3, 12, 3)
        self._body = row(left, column(self._middle, status, gap=0), gap=0)
        self._body.setStretch(1, 1)
        whole = holding(column(self.bar, self._body, gap=0))
        if (old := self.takeCentralWidget()) is not None:
            discard(old)
        self.setCentralWidget(whole)
        whole.setFocus()  # or the shelf would get it, and open its first pack
        self._shown, self.page = [], None

    def begin(self, pack: str | None = None, scenario: str | None = None) -> None:
        own = [each for each in self.workshop.stamps if not is_base(each)]
        last = [self.settings.last_pack] if self.settings.last_pack in own else own
        self.open(pack or next(iter(last), ""), "cards" if scenario is None else "scenarios")
        if scenario is not None:
            self.reveal("scenarios", [scenario])
        self.looking.start()
        self._catch_up()

    def open(self, pack: str, section: str = "cards") -> None:
        if (
            self.bench is not None
            and self.page is not None
            and (self.bench.pack_id, self.page.section) == (pack, section)
        ):
            return
        if self.bench is None or self.bench.pack_id != pack:
            try:
                self.bench = Bench(self.workshop, pack) if pack else None
            except QtgameError as error:
                self.bench = None
                self.damage.tell(error)
            if self.bench is not None and not is_base(pack):
                self.settings.last_pack = pack
            self.problems.watch(self.bench)
        self.workshop.history.seal()
        self.page = None if self.bench is None else self._make_page(self.bench, section)
        old, self._shown = self._shown, [self.page or Welcome(self.workshop, self.open)]
        self._middle.insertWidget(1, self._shown[0], 1)
        if not self.shelf.hasFocus():
            self._shown[0].setFocus()
        for each in old:
            discard(each)
        self._shown[0].show()
        if self.page is not None and (side := self.page.side_panel()) is not None:
            self._shown.append(side)
            self._body.addWidget(side)
        self._show_shelf()
        self._show_status()

    def _make_page(self, bench: Bench, section: str) -> Page:
        page: Page
        parent = self.centralWidget() or self
        if section == PLAYTEST:
            from editor.playtest.page import PlaytestPage  # late: the editor must not wait for pyqtgraph

            page = PlaytestPage(parent, bench, section, self)
        elif section == HEAD:
            page = DetailsPage(parent, bench, self._pack_buttons(bench))
        else:
            page = _PAGES.get(section, CardsPage)(parent, bench, section)
        page.said.connect(self.say)
        if (listing := page.listing()) is not None:
            listing.addAction(self.bar.commands["delete"])
        return page

    def _pack_buttons(self, bench: Bench) -> list[QWidget]:
        copy = button(tr("Make a copy"), "copy-pack", partial(self.new_pack, COPY))
        expand = button(tr("Make an expansion"), "expand-pack", partial(self.new_pack, EXPANSION, of_this=True))
        if is_base(bench.pack_id):
            return [copy, expand]
        return [copy, expand, button(tr("Delete the pack"), "delete-pack", self.delete_pack)]

    def reveal(self, section: str, ids: list[str], field: str = "", pack: str = "") -> None:
        self.open(pack or ("" if self.bench is None else self.bench.pack_id), section)
        if self.page is not None:
            self.page.reveal(ids, field)

    def _show_kept(self, pack: str, scenario: str) -> None:
        """For a trial, in place of a second editor."""
        self._catch_up()
        if pack:
            self.reveal("scenarios", [scenario], pack=pack)
        self.raise_()
        self.activateWindow()

    def _show_problem(self, problem: Problem) -> None:
        self.reveal(problem.section, [problem.id], problem.field)

    def _show_step(self, step: Step) -> None:
        """So that nothing is undone out of sight."""
        edits = [edit for edit in step.edits if edit.section != "pictures"] or list(step.edits)
        if step.made is not None:
            self.open(step.pack)
        elif edits:
            here = self.page.section if self.page is not None and self.page.bench.pack_id == step.pack else ""
            kept_here = any(
                each.section == here or (each.section == HEAD and each.before.removed != each.after.removed)
                for each in edits
            )
            section = here if here and kept_here else edits[0].section
            ids = [edit.id for edit in edits if edit.section == section]
            if self.page is None or section != here or not set(ids) & set(self.page.subject.ids):
                self.reveal(section, ids, pack=step.pack)

    def _show_carried(self, pack: str, step: Step) -> None:
        section = HEAD if self.page is None else self.page.section
        self.reveal(section, [edit.id for edit in step.edits if edit.section == section], pack=pack)

    def _refresh(self) -> None:
        self.playtests.keep_to(self.workshop.stamps)
        if self.bench is not None and self.bench.pack_id not in self.workshop.stamps:
            self.open("")
        elif self.page is not None:
            self.page.refresh()
        self.problems.watch(self.bench)
        self._shelving.start()
        self._show_status()

    def _catch_up(self) -> None:
        """Not behind a question, whose answer counts on the pack as it was."""
        if QApplication.activeModalWidget() is None:
            with suppress(StorageError), self.damage.told_once():  # the next change will tell of any other fault
                self.workshop.catch_up()
                self.links.look()

    def _show_shelf(self) -> None:
        with self.damage.told_once():
            self.shelf.show_packs(*(("", "") if self.page is None else (self.page.bench.pack_id, self.page.section)))

    def _show_status(self) -> None:
        self.bar.refresh()
        self.link_bar.refresh()
        packs = [] if self.bench is None else self.bench.content.packs
        self.setWindowTitle(" — ".join([*map(name_of, packs[-1:]), tr("Workshop Editor")]))
        if self.damage.known is not None:
            self.status.set_whole(tr("The database is damaged"))
        elif not packs:
            self.status.set_whole("")
        elif is_base(packs[-1].id):
            self.status.set_whole(
                tr("A base pack is read-only. Change anything, and a copy or an expansion is offered.")
            )
        else:
            expands = (
                [tr("{name} expands {base}", name=name_of(packs[-1]), base=name_of(packs[-2]))] if packs[1:] else []
            )
            self.status.set_whole(" · ".join([tr("Saved"), *expands]))

    def say(self, words: str) -> None:
        self.status.set_whole(words)
        self._saying.start()

    def speak(self, code: str) -> None:
        self.settings.language = code
        self._rebuild()

    def use_theme(self, name: str) -> None:
        self.settings.theme = name
        self._rebuild()

    def use_text_size(self, size: str) -> None:
        self.settings.text_size = size
        self._rebuild()

    def _rebuild(self) -> None:
        if self.page is not None:
            self.page.finish_typing()
        for book in self.findChildren(Rulebook):
            book.close()
        where = (
            ("", "cards", [])
            if self.page is None
            else (self.page.bench.pack_id, self.page.section, self.page.subject.ids)
        )
        self.problems.check.stop()
        self.bench = None
        self._build()
        self.reveal(where[1], where[2], pack=where[0])

    def new_pack(self, how: str = EXPANSION, of_this: bool = False) -> None:
        bench = self.bench
        source = "" if bench is None else bench.pack_id if of_this or how == COPY else bench.game.base_pack
        NewPack(self, self.workshop, source, how, self.open).open()

    def delete_pack(self) -> None:
        if self.bench is not None:
            ask_to_delete(self, self.bench)

    def show_problems(self) -> None:
        self.problems.list.setFocus()
        self.problems.list.setCurrentRow(0)

    def show_rules(self) -> None:
        if self.bench is not None:
            Rulebook(self, self.bench.game).show()

    def try_it(self) -> None:
        if self.bench is None or self.page is None:
            return
        try:
            self.trials.start(trial_setup(self.bench, self.page.to_try()))
        except BadSetup as error:
            advice = tr("Click a line of Problems to go to it.")
            notice(
                self,
                tr("It can't be played yet"),
                f"{worded_by_name(error, language(), self.bench.content)}\n\n{advice}",
            ).open()

    def _explain(self, refusal: Refusal) -> None:
        if isinstance(refusal.cause, DamagedDatabase):
            self.damage.hold(refusal, refusal.cause)
        else:
            refusals.explain(self, self.workshop, refusal, self._show_carried)

    def save(self) -> None:
        try:
            self.workshop.catch_up()  # which writes the open packs again, if the database has been replaced
            fault: StorageError | None = self.damage.known
        except StorageError as error:
            fault = error
        if fault is None:
            self.say(tr("Every change is saved as it is made."))
        else:
            self.damage.tell(fault)

    def report(self, crash: Crash) -> None:
        """Any page may meet a fault of the database's as it reads."""
        if isinstance(crash.error, StorageError):
            self.damage.tell(crash.error)
        else:
            report_crash(self, tr("Something went wrong inside the editor. Every change up to now is saved."), crash)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.setFocus()  # a cell that is being edited takes effect when it is left
        for timer in (self.looking, self._shelving, self._saying, self.problems.check, self.links.taking):
            timer.stop()
        self.playtests.stop()
        self.trials.close()
