"""The main window: switches between the home screen and a match, and routes the worker's replies."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QProcess, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMessageBox, QWidget

from qtgame.content import qtpack
from qtgame.content.backups import DamagedDatabase
from qtgame.engine.errors import QtgameError
from qtgame.games.declaration import Game
from qtgame.games.registry import GAMES
from qtgame.play.card_browser import CardBrowser
from qtgame.play.catalogue import Catalogue, ListedScenario, Offer
from qtgame.play.challenges import Challenges
from qtgame.play.choosers import Drops, FileType, choose_to_open, choose_to_save
from qtgame.play.comfort import Comfort
from qtgame.play.desk import Desk, Hint, Kept, PackFile, Past, Preview, Saved, Stock, Unsaved
from qtgame.play.dialogs import About, SettingsDialog, report_crash
from qtgame.play.home import Home
from qtgame.play.keeping import BackupClock, offer_recovery
from qtgame.play.new_game import NewGame
from qtgame.play.replay.reviewer import ReviewFailed
from qtgame.play.replay.viewing import Screening, Still
from qtgame.play.rulebook import Rulebook, open_rulebook
from qtgame.play.session import Update
from qtgame.play.settings import PACES, Settings
from qtgame.play.shortcuts import Shortcuts
from qtgame.play.speech import speak
from qtgame.play.widgets import notice
from qtgame.play.worker import Crash, Worker
from qtgame.render import theme
from qtgame.review.whole import Review
from qtgame.saves.setup import Request, Setup
from qtgame.system.language import language, tr
from qtgame.system.paths import saves_folder, text_of
from qtgame.system.programs import editor_command

if TYPE_CHECKING:
    from qtgame.play.history_screen import HistoryScreen
    from qtgame.play.match_screen import MatchScreen
    from qtgame.play.replay.screen import ReplayScreen

SUFFIX = "qtsave"
_FRAME = QMargins(0, 32, 0, 0)  # room for the title bar on a small or scaled screen
_LEAST, _ENOUGH = QSize(1024, 640), QSize(1280, 720)  # for normal text, and for any
_EDITOR_STARTS_MS = 3000


def _saved_games() -> list[FileType]:
    return [FileType(tr("Saved games"), [SUFFIX])]


class MainWindow(QMainWindow):
    def __init__(self, editor: Callable[[str, str], object] | None = None) -> None:
        """`editor` shows a pack's scenario, or with no pack just itself. By default a new program does."""
        super().__init__()
        self._editor = editor or self._start_editor
        self._starting = QTimer(self, singleShot=True, interval=_EDITOR_STARTS_MS)
        self.settings = Settings()
        self.worker = Worker(self)
        self.worker.replied.connect(self._hear)
        self.backups = BackupClock(self)
        self.backups.failed.connect(self._hear)
        self.match: MatchScreen | None = None
        self.replay: ReplayScreen | None = None
        self.history: HistoryScreen | None = None
        self._challenging: Game | None = None  # whose challenges open once the home screen has its lists
        self.comfort = Comfort(self, self.settings, self._apply_settings)
        self._speak()
        self._show_home()
        QShortcut(QKeySequence.StandardKey.Save, self, self._save)
        QShortcut(QKeySequence.StandardKey.Open, self, self._browse)
        QShortcut(QKeySequence("Ctrl+I"), self, self._browse_packs)
        QShortcut(QKeySequence("Ctrl+/"), self, self._show_shortcuts)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        Drops(self, self._load)

    def begin(self, opening: Path | Setup | None = None) -> None:
        """Start the worker's jobs, once the window is on screen."""
        self._tell_settings()
        self.worker.ask(Desk.catalogue)
        if isinstance(opening, Path):
            self._load(opening)
        elif opening is not None:
            self.worker.ask(Desk.start, opening)
        else:
            self.worker.ask(Desk.warm_up)

    def changeEvent(self, event: QEvent) -> None:
        """The editor may have been used since the window was last in front."""
        home = self.centralWidget()
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and isinstance(home, Home)
            and home.listed
        ):
            self.worker.ask(Desk.catalogue)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._drop_screen()
        self.worker.replied.disconnect(self._hear)
        self.worker.stop()

    def go_home(self) -> None:
        self._drop_screen()
        self.worker.ask(Desk.leave)
        self.worker.ask(Desk.catalogue)
        self._show_home()

    def report(self, crash: Crash) -> None:
        """Leave the match, which can no longer be trusted, and say so."""
        if not isinstance(self.centralWidget(), Home):
            self.go_home()
        text = tr("Something went wrong inside the app. Your game is kept up to its last move: Continue opens it.")
        report_crash(self, text, crash)

    def _speak(self) -> None:
        speak(self.settings.spoken())
        self.comfort.apply()
        self.setWindowTitle(tr("Tabletop Workshop"))
        least = (_LEAST * theme.TEXT_SCALE).boundedTo(_ENOUGH)
        self.setMinimumSize(least.boundedTo(self.screen().availableSize().shrunkBy(_FRAME)))

    def _hear(self, reply: object) -> None:
        if isinstance(reply, Update):
            self._show_update(reply)
        elif isinstance(reply, Hint) and self.match is not None:
            self.match.show_hint(reply)
        elif isinstance(reply, Screening | Still | Review | ReviewFailed):
            self._hear_replay(reply)
        elif isinstance(reply, Past) and self.history is not None:
            self.history.show_past(reply)
        elif isinstance(reply, Preview) and self.history is not None:
            self.history.show_preview(reply)
        elif isinstance(reply, Stock):
            self._show_cards(reply)
        elif isinstance(reply, Catalogue):
            self._show_catalogue(reply)
        elif isinstance(reply, Offer):
            self._show_form(reply)
        elif isinstance(reply, Saved):
            self.settings.remember_save(reply.path)
        elif isinstance(reply, PackFile):
            self._offer_pack(reply.path)
        elif isinstance(reply, Kept):
            self._editor(reply.pack, reply.scenario)
        elif isinstance(cause := reply.cause if isinstance(reply, Unsaved) else reply, DamagedDatabase):
            if not any(box.isVisible() for box in self.findChildren(QMessageBox, "recovery")):
                offer_recovery(self, cause, lambda backup: self.worker.ask(Desk.recover, backup)).open()
        elif isinstance(reply, Unsaved):
            after = tr("You can play, but games are not autosaved. Use Save in the menu to keep one elsewhere.")
            notice(self, tr("Autosave is off"), f"{reply.cause.worded(language())}\n\n{after}").open()
        elif isinstance(reply, QtgameError):
            notice(self, tr("Tabletop Workshop"), reply.worded(language())).open()
        elif isinstance(reply, Crash):
            self.report(reply)

    def _show_catalogue(self, catalogue: Catalogue) -> None:
        if isinstance(home := self.centralWidget(), Home):
            home.show_catalogue(catalogue, self.settings.recent_saves())
            if (game := self._challenging) is not None:
                self._challenging = None
                Challenges(self, game, catalogue.challenges(game.id), self._start_scenario).open()

    def _show_challenges(self, game: Game) -> None:
        self._challenging = game
        if isinstance(self.centralWidget(), Home):
            self.worker.ask(Desk.catalogue)
        else:
            self.go_home()

    def _stock(self, game: Game, pack: str) -> None:
        self.worker.ask(Desk.stock, game.id, pack)

    def _show_cards(self, stock: Stock) -> None:
        game, home = GAMES[stock.offer.game], self.centralWidget()
        if isinstance(home, Home):
            shown = (each for each in home.findChildren(CardBrowser) if each.game is game and each.isVisible())
            browser = next(shown, None) or CardBrowser(home, game, stock.offer.packs, partial(self._stock, game))
            browser.show_cards(stock.content)
            browser.show()
            browser.activateWindow()

    def _show_shortcuts(self) -> None:
        Shortcuts(self).open()

    def _hear_replay(self, reply: Screening | Still | Review | ReviewFailed) -> None:
        if self.replay is None:
            if isinstance(reply, Screening):
                self._show_replay(reply)
        elif isinstance(reply, Screening):
            self.replay.screen_again(reply)
        elif isinstance(reply, Still):
            self.replay.receive(reply)
        elif isinstance(reply, Review):
            self.replay.show_review(reply)
        else:
            self.replay.review.fail()

    def _show_replay(self, screening: Screening) -> None:
        from qtgame.play.replay.screen import ReplayScreen  # late: the home screen must not wait for pyqtgraph

        if self.history is None:
            back: Callable[[], None] = partial(self.worker.ask, Desk.reopen)
        else:
            back = partial(self._show_history, self.history.chosen)
        self._drop_screen()
        self.replay = ReplayScreen(screening, self.worker, PACES[self.settings.pace][1])
        self.replay.closed.connect(back)
        self._put_up(self.replay)

    def _show_history(self, chosen: int | None = None) -> None:
        from qtgame.play.history_screen import HistoryScreen  # late, likewise

        self._drop_screen()
        self.history = HistoryScreen(self.worker, chosen)
        self.history.closed.connect(self.go_home)
        self.worker.ask(Desk.leave)
        self.worker.ask(Desk.history)
        self._put_up(self.history)

    def _put_up(self, screen: QWidget) -> None:
        self.setCentralWidget(screen)
        screen.show()  # now, so that a table is first drawn at its real size
        screen.setFocus()

    def _show_form(self, offer: Offer) -> None:
        if not any(form.isVisible() for form in self.findChildren(NewGame)):  # a double click asks twice
            form = NewGame(self, GAMES[offer.game], list(offer.packs), self.settings)
            form.accepted.connect(lambda: self.worker.ask(Desk.start, form.request()))
            form.open()

    def _show_update(self, update: Update) -> None:
        if update.opens:
            from qtgame.play.match_screen import MatchScreen  # late: the home screen must not wait for pyqtgraph

            self._drop_screen()
            match = self.match = MatchScreen(update.setup, self.worker, PACES[self.settings.pace][1])
            match.rules.connect(self._show_rules)
            match.rematch.connect(lambda setup: self.worker.ask(Desk.rematch, setup))
            match.save.connect(self._save)
            match.browse.connect(self._browse)
            match.settings.connect(self._show_settings)
            match.home.connect(self.go_home)
            match.shortcuts.connect(self._show_shortcuts)
            match.new_game.connect(self._offer)
            match.challenges.connect(self._show_challenges)
            self._put_up(match)
        if self.match is not None:
            self.match.receive(update)

    def _drop_screen(self) -> None:
        for screen in (self.match, self.replay):
            if screen is not None:
                screen.animator.abandon()
        self.match = self.replay = self.history = None

    def _offer(self, game: Game) -> None:
        self.worker.ask(Desk.offer, game.id)

    def _show_home(self) -> None:
        home = Home()
        home.new_game.connect(self._offer)
        home.challenges.connect(self._show_challenges)
        home.cards.connect(lambda game: self._stock(game, game.base_pack))
        home.history.connect(self._show_history)
        home.shortcuts.connect(self._show_shortcuts)
        home.scenario.connect(self._start_scenario)
        home.editor.connect(lambda: self._editor("", ""))
        home.rules.connect(self._show_rules)
        home.resume.connect(lambda row: self.worker.ask(Desk.resume, row))
        home.discard.connect(lambda row: self.worker.ask(Desk.discard, row))
        home.load.connect(self._load)
        home.browse.connect(self._browse)
        home.import_pack.connect(self._browse_packs)
        home.settings.connect(self._show_settings)
        home.about.connect(lambda: About(self).open())
        self.setCentralWidget(home)
        home.setFocus()

    def _start_scenario(self, entry: ListedScenario) -> None:
        self.worker.ask(Desk.start, Request(GAMES[entry.game], (), packs=(entry.pack,), scenario=entry.id))

    def _start_editor(self, pack: str, scenario: str) -> None:
        if self._starting.isActive() and not pack:  # pressed again before its window is up
            return
        self._starting.start()
        program, *arguments = map(text_of, editor_command(*([pack, "--scenario", scenario] if pack else [])))
        if not QProcess.startDetached(program, arguments)[0]:
            notice(self, tr("Tabletop Workshop"), tr("The editor can't be started: {path}.", path=program)).open()

    def _show_rules(self, game: Game) -> None:
        open_rulebook(self, game)

    def _show_settings(self) -> None:
        dialog = SettingsDialog(self, self.settings)
        dialog.accepted.connect(self._apply_settings)
        dialog.open()

    def _tell_settings(self) -> None:
        self.worker.ask(Desk.set_auto_routine, self.settings.auto_routine)
        self.worker.ask(Desk.set_thinking_time, self.settings.thinking_time)

    def _apply_settings(self) -> None:
        self._speak()
        for book in self.findChildren(Rulebook):
            book.close()
        self._tell_settings()
        if self.replay is not None:
            self.replay.closed.emit()
        elif self.history is not None:
            self._show_history(self.history.chosen)
        elif self.match is None:
            self.go_home()
        else:
            self.worker.ask(Desk.reopen)

    def _load(self, path: Path) -> None:
        if qtpack.is_pack_file(path):
            self._import_pack(path)
        else:
            self.worker.ask(Desk.load, path)

    def _browse_packs(self) -> None:
        choose_to_open(self, tr("Import a pack"), [FileType(tr("Packs"), [qtpack.SUFFIX, "zip"])], self._import_pack)

    def _import_pack(self, path: Path) -> None:
        """The worker goes first, so that the two threads don't load the database's libraries at once."""
        self.worker.ask(Desk.pass_on, path)

    def _offer_pack(self, path: Path) -> None:
        from qtgame.play.pack_import import import_to_play  # late: the home screen must not wait for the database

        import_to_play(self, path, lambda: self.worker.ask(Desk.catalogue))

    def _browse(self) -> None:
        choose_to_open(self, tr("Open a saved game"), _saved_games(), self._load, self._saves_folder())

    def _save(self) -> None:
        if self.match is not None:
            stem = f"{self.match.setup.game.id} {datetime.now():%Y-%m-%d %H-%M}"
            choose_to_save(self, tr("Save the game"), _saved_games(), stem, self._save_as, self._saves_folder())

    def _save_as(self, path: Path) -> None:
        self.worker.ask(Desk.save, path)

    def _saves_folder(self) -> Path:
        with contextlib.suppress(OSError):
            saves_folder().mkdir(parents=True, exist_ok=True)
        folders = [*(path.parent for path in self.settings.recent_saves()[:1]), saves_folder()]
        return next((folder for folder in folders if folder.is_dir()), Path.home())
