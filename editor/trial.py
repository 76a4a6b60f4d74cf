"""Try it: a game in a window of its own, with the packs as they are now."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from editor.document.bench import Bench
from qtgame.bots.levels import HUMAN, NORMAL
from qtgame.games.declaration import Game
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Card, Scenario
from qtgame.games.problems import refuse_errors
from qtgame.games.scenarios.making import trial_of
from qtgame.play.app import show_large
from qtgame.play.window import MainWindow
from qtgame.saves.setup import Request, Seat, Setup


def fewest_seats(game: Game) -> list[str]:
    """The designer, and as few bots as the game allows."""
    return [HUMAN] + [NORMAL] * (min(game.players) - 1)


def trial_setup(bench: Bench, thing: Card | Scenario | None) -> Setup:
    """Of a scenario, of a card, or else of the pack as it is usually played. Raises BadSetup."""
    game, load = bench.game, bench.workshop.load
    packs = with_bases([bench.pack_id, *(thing.packs if isinstance(thing, Scenario) else [])], game.id, load)
    refuse_errors(game, packs, load)
    seats = fewest_seats(game)
    if isinstance(thing, Scenario):
        wanted = Request(game, (), scenario=thing)
    elif thing is not None and game.staging is not None and thing.id in bench.content.cards:
        wanted = Request(game, (), scenario=trial_of(game, thing, bench.content, seats))
    else:
        wanted = Request(game, tuple(map(Seat, seats)))
    return replace(wanted.settle(packs), rehearsal=True)


class Trials:
    """One window serves every trial, until it is closed."""

    def __init__(self, editor: Callable[[str, str], object]) -> None:
        self._editor = editor
        self.window: MainWindow | None = None

    def start(self, opening: Setup | Path) -> None:
        if self.window is None or not self.window.isVisible():
            self.close()
            self.window = MainWindow(self._editor)
            show_large(self.window, "trial")
        if self.window.isMinimized():
            self.window.showNormal()
        self.window.begin(opening)
        self.window.raise_()
        self.window.activateWindow()

    def close(self) -> None:
        if self.window is not None:
            if self.window.isVisible():
                self.window.close()
            self.window.deleteLater()
            self.window = None
