"""Runs the main window: takes what the user asks for to the worker, and puts up the screen for each reply."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QProcess, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from qtgame.content.backups import DamagedDatabase, Recovery
from qtgame.engine.errors import QtgameError, StorageError
from qtgame.games.declaration import Game
from qtgame.games.registry import GAMES
from qtgame.play.card_browser import CardBrowser
from qtgame.play.catalogue import Catalogue, ListedScenario, Offer
from qtgame.play.challenges import Challenges
from qtgame.play.choosers import Drops
from qtgame.play.comfort import Comfort
from qtgame.play.desk import Damaged, Desk, Hint, Kept, PackFile, Past, Preview, Saved, Stock, Unsaved, Warm
from qtgame.play.dialogs import About, SettingsDialog, report_crash
from qtgame.play.files import Files
from qtgame.play.keeping import NOT_AUTOSAVED, BackupClock, tell_trouble
from qtgame.play.new_game import NewGame
from qtgame.play.replay.reviewer import ReviewFailed
from qtgame.play.replay.viewing import Screening, Still
from qtgame.play.rulebook import Rulebook, open_rulebook
from qtgame.play.session import Update
from qtgame.play.settings import PACES
from qtgame.play.shortcuts import Shortcuts
from qtgame.play.widgets import notice
from qtgame.play.worker import Worker
from qtgame.review.whole import Review
from qtgame.saves.setup import Request, Setup
from qtgame.system.error_log import Crash
from qtgame.system.language import language, say, tr
from qtgame.system.paths import text_of
from qtgame.system.programs import editor_command

if TYPE_CHECKING:
    from qtgame.play.history_screen import HistoryScreen
    from qtgame.play.match_screen import MatchScreen
    from qtgame.play.replay.screen import ReplayScreen
    from qtgame.play.window import MainWindow

_EDITOR_STARTS_MS = 3000


class Host(QObject):
    def __init__(self, window: MainWindow, editor: Callable[[str, str], object] | None) -> None:
        super().__init__(window)
        self.settings = window.settings
        self._editor = editor or self._start_editor
        self._starting = QTimer(self, singleShot=True, interval=_EDITOR_STARTS_MS)
        self.worker = Worker(self)
        self.worker.replied.connect(self._hear)
        self.backups = BackupClock(self)
        self.backups.failed.connect(self._mention)
        self.match: MatchScreen | None = None
        self.replay: ReplayScreen | None = None
        self.history: HistoryScreen | None = None
        self._challenging: Game | None = None  # whose challenges open once the home screen has its lists
        self._troubled = False  # the database has failed since the home screen's lists were last read
        self._told: DamagedDatabase | None = None
        self.comfort = Comfort(window, self.settings, self._apply_settings)
        self.comfort.apply()
        self._files = Files(window, self.worker)
        self._serve_home()
        QShortcut(QKeySequence.StandardKey.Save, window, self._save)
        QShortcut(QKeySequence.StandardKey.Open, window, self._files.browse_saves)
        QShortcut(QKeySequence("Ctrl+I"), window, self._files.browse_packs)
        QShortcut(QKeySequence("Ctrl+/"), window, self._show_shortcuts)
        QShortcut(QKeySequence("Ctrl+Q"), window, window.close)
        Drops(window, self._files.open)

    @property
    def _window(self) -> MainWindow:
        return cast("MainWindow", self.parent())

    def begin(self, opening: Path | Setup | None) -> None:
        self._tell_settings()
        self.refresh_home()
        if isinstance(opening, Path):
            self._files.open(opening)
        elif opening is not None:
            self.worker.ask(Desk.start, opening)
        else:
            self.worker.ask(Desk.warm_up)

    def close(self) -> None:
        self._drop_screen()
        self.worker.replied.disconnect(self._hear)
        self.worker.stop()

    def refresh_home(self) -> None:
        self.worker.ask(Desk.catalogue)

    def come_back(self) -> None:
        """The editor may have been used meanwhile. But closing the notice of a failure must not bring another."""
        if not self._troubled:
            self.refresh_home()

    def go_home(self) -> None:
        self._drop_screen()
        self.worker.ask(Desk.leave)
        self.refresh_home()
        self._window.show_home()
        self._serve_home()

    def report(self, crash: Crash) -> None:
        """Leave the match, which can no longer be trusted, and say so."""
        if self._window.home is None:
            self.go_home()
        text = tr("Something went wrong inside the app. Continue opens your game as it was last autosaved.")
        report_crash(self._window, text, crash)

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
        elif isinstance(reply, Warm):
            import_module("pyqtgraph")
        elif isinstance(reply, Offer):
            self._show_form(reply)
        elif isinstance(reply, Saved):
            self.settings.remember_save(reply.path)
        elif isinstance(reply, PackFile):
            self._files.offer_pack(reply.path, self.refresh_home)
        elif isinstance(reply, Kept):
            self._editor(reply.pack, reply.scenario)
        elif isinstance(reply, Damaged):
            self._mention(reply.cause)
        elif isinstance(reply, Unsaved) and not isinstance(reply.cause, DamagedDatabase):
            words = f"{reply.cause.worded(language())}\n\n{say(NOT_AUTOSAVED)}"
            notice(self._window, tr("Autosave is off"), words).open()
        elif isinstance(error := reply.cause if isinstance(reply, Unsaved) else reply, QtgameError):
            self._tell(error)
        elif isinstance(reply, Crash):
            self.report(reply)

    def _tell(self, error: QtgameError) -> None:
        if isinstance(error, DamagedDatabase):
            self._told = error
        elif isinstance(error, StorageError):
            self._troubled = True
        tell_trouble(self._window, error, self._recover)

    def _mention(self, error: StorageError) -> None:
        """Unasked, so it must not bring the offer back after Not now."""
        if not (isinstance(error, DamagedDatabase) and self._told is not None and error.file == self._told.file):
            self._tell(error)

    def _offer_again(self) -> None:
        """If it is still damaged."""
        self._told = None
        self.refresh_home()

    def _recover(self, recovery: Recovery) -> None:
        self.worker.ask(Desk.recover, recovery)
        if self.history is not None:
            self.worker.ask(Desk.history)

    def _show_catalogue(self, catalogue: Catalogue) -> None:
        self._troubled = False
        if (home := self._window.home) is not None:
            home.show_catalogue(catalogue, self.settings.recent_saves())
            if (game := self._challenging) is not None:
                self._challenging = None
                Challenges(self._window, game, catalogue.challenges(game.id), self._start_scenario).open()

    def _show_challenges(self, game: Game) -> None:
        self._challenging = game
        if self._window.home is None:
            self.go_home()
        else:
            self.refresh_home()

    def _stock(self, game: Game, pack: str) -> None:
        self.worker.ask(Desk.stock, game.id, pack)

    def _show_cards(self, stock: Stock) -> None:
        game, home = GAMES[stock.offer.game], self._window.home
        if home is not None:
            shown = (each for each in home.findChildren(CardBrowser) if each.game is game and each.isVisible())
            browser = next(shown, None) or CardBrowser(home, game, stock.offer.packs, partial(self._stock, game))
            browser.show_cards(stock.content)
            browser.show()
            browser.activateWindow()

    def _show_shortcuts(self) -> None:
        Shortcuts(self._window).open()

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
        self._window.setCentralWidget(screen)
        screen.show()  # now, so that a table is first drawn at its real size
        screen.setFocus()

    def _show_form(self, offer: Offer) -> None:
        if not any(form.isVisible() for form in self._window.findChildren(NewGame)):  # a double click asks twice
            form = NewGame(self._window, GAMES[offer.game], list(offer.packs), self.settings)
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
            match.browse.connect(self._files.browse_saves)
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

    def _serve_home(self) -> None:
        home = self._window.home
        assert home is not None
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
        home.load.connect(self._files.open)
        home.browse.connect(self._files.browse_saves)
        home.recover.connect(self._offer_again)
        home.import_pack.connect(self._files.browse_packs)
        home.settings.connect(self._show_settings)
        home.about.connect(lambda: About(self._window).open())

    def _start_scenario(self, entry: ListedScenario) -> None:
        self.worker.ask(Desk.start, Request(GAMES[entry.game], (), packs=(entry.pack,), scenario=entry.id))

    def _start_editor(self, pack: str, scenario: str) -> None:
        if self._starting.isActive() and not pack:  # pressed again before its window is up
            return
        self._starting.start()
        program, *arguments = map(text_of, editor_command(*([pack, "--scenario", scenario] if pack else [])))
        if not QProcess.startDetached(program, arguments)[0]:
            notice(
                self._window, tr("Tabletop Workshop"), tr("The editor can't be started: {path}.", path=program)
            ).open()

    def _show_rules(self, game: Game) -> None:
        open_rulebook(self._window, game)

    def _show_settings(self) -> None:
        dialog = SettingsDialog(self._window, self.settings)
        dialog.accepted.connect(self._apply_settings)
        dialog.open()

    def _tell_settings(self) -> None:
        self.worker.ask(Desk.set_auto_routine, self.settings.auto_routine)
        self.worker.ask(Desk.set_thinking_time, self.settings.thinking_time)

    def _apply_settings(self) -> None:
        self._window.follow_settings()
        self.comfort.apply()
        for book in self._window.findChildren(Rulebook):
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

    def _save(self) -> None:
        if self.match is not None:
            self._files.save(self.match.setup.game)
