"""The home screen: the games, Continue, recent saves and scenarios."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QSizePolicy, QWidget

from qtgame.games.registry import COVERS, GAMES
from qtgame.play.fan import Fan
from qtgame.play.widgets import (
    STRETCH,
    ElidedLabel,
    Picture,
    button,
    column,
    fill,
    frame,
    label,
    restyle,
    row,
    scroller,
)
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import say, tr

if TYPE_CHECKING:
    from qtgame.games.cover import Cover
    from qtgame.play.catalogue import Catalogue

_ABREAST = 2
_IN_SIGHT = 4  # tiles; any more would be crushed in a small window, so they scroll
_SCROLLED_TILE = 240  # its least height
_PANEL, _NARROW_PANEL = 360, 290


class _Offers(NamedTuple):
    tutorial: QPushButton
    start: QPushButton
    challenges: QPushButton


class Home(QWidget):
    new_game = Signal(object)
    scenario = Signal(object)
    editor = Signal()
    rules = Signal(object)
    cards = Signal(object)
    challenges = Signal(object)
    history = Signal()
    resume = Signal(int)
    discard = Signal(int)
    load = Signal(object)
    browse = Signal()
    recover = Signal()
    import_pack = Signal()
    settings = Signal()
    about = Signal()
    shortcuts = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fans = {game.id: Fan(game.icon) for game in COVERS.values()}
        self._offers: dict[str, _Offers] = {}
        self._newest: int | None = None
        self._continue = button(tr("Continue"), "continue", lambda: self.resume.emit(self._newest), "main")
        self._continue.setMinimumHeight(44)
        self._continue.setEnabled(False)
        self.listed: tuple[Catalogue, list[Path]] | None = None
        self._list, self._scenarios = scroller(), scroller()
        browse = button(tr("Open a saved game…"), "browse", self.browse.emit)
        title = row(label(tr("Your games"), "title"), STRETCH, button(tr("History"), "history", self.history.emit))
        saves = frame("panel", column(title, self._continue, self._list, browse, gap=10, margin=16))
        scenarios = frame("panel", column(label(tr("Scenarios"), "title"), self._scenarios, gap=10, margin=16))
        self._panels = saves, scenarios
        for each in self._panels:
            each.setFixedWidth(_PANEL)
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        heading = row(
            Picture(IconFace("rolling-dices", theme.GOLD), 56, 56),
            column(
                label(tr("Tabletop Workshop"), "banner"),
                label(tr("You make the moves. It does the arithmetic."), "muted"),
                gap=0,
            ),
            STRETCH,
            button(tr("Import a pack…"), "import-pack", self.import_pack.emit),
            button(tr("Editor"), "editor", self.editor.emit),
            button(tr("Settings"), "settings", self.settings.emit),
            button(tr("Keys"), "keys", self.shortcuts.emit),
            button(tr("About"), "about", self.about.emit),
            gap=12,
        )
        page = column(heading, row(self._shelves(), column(saves, scenarios, gap=20), gap=20), gap=20, margin=28)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # holds the keyboard until Tab, so that no button looks chosen

    def _shelves(self) -> QLayout | QWidget:
        tiles = [self._tile(game) for game in COVERS.values()]
        shelves = column(
            *(row(*tiles[start : start + _ABREAST], gap=20) for start in range(0, len(tiles), _ABREAST)), gap=20
        )
        if len(tiles) <= _IN_SIGHT:
            return shelves
        for tile in tiles:
            tile.setMinimumHeight(_SCROLLED_TILE)
        return scroller(shelves)

    def _tile(self, game: Cover) -> QFrame:
        offers = self._offers[game.id] = _Offers(
            button(tr("Tutorial"), f"tutorial-{game.id}", partial(self._teach, game.id)),
            button(tr("New game"), f"new-{game.id}", lambda: self.new_game.emit(GAMES[game.id]), "main"),
            button(tr("Challenges"), f"challenges-{game.id}", lambda: self.challenges.emit(GAMES[game.id])),
        )
        for each in offers:
            each.setMinimumHeight(38)
            each.setStyleSheet("padding: 6px 4px")
        offers.tutorial.setEnabled(False)
        offers.challenges.setEnabled(False)
        rules = button(tr("Rules"), f"rules-{game.id}", lambda: self.rules.emit(GAMES[game.id]), "pill")
        cards = button(
            tr("Cards", context="title"), f"cards-{game.id}", lambda: self.cards.emit(GAMES[game.id]), "pill"
        )
        least, most = min(game.players), max(game.players)
        players = (
            tr("{n} player", "{n} players", n=most) if least == most else tr("{least}–{n} players", least=least, n=most)
        )
        blurb = label(say(game.blurb), "muted", wrap=True)
        self._fans[game.id].setLayout(
            row(column(rules, cards, STRETCH, gap=4), STRETCH, column(label(players, "pill"), STRETCH), margin=6)
        )
        buttons = row(*offers, gap=6)
        tile = frame(
            "panel",
            column(self._fans[game.id], ElidedLabel(say(game.title), "title"), blurb, 4, buttons, gap=4, margin=14),
        )
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # so that all are one size
        return tile

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._panels:
            each.setFixedWidth(_PANEL if self.width() >= 1200 else _NARROW_PANEL)

    def _teach(self, game: str) -> None:
        assert self.listed is not None
        self.scenario.emit(self.listed[0].tutorial(game))

    def _offer(self, game: str, catalogue: Catalogue) -> None:
        """The gold button is the tutorial's until that is done, or a game has been played through."""
        offers, tutorial, challenges = self._offers[game], catalogue.tutorial(game), catalogue.challenges(game)
        new = tutorial is not None and not tutorial.solved and game not in catalogue.played
        offers.tutorial.setEnabled(tutorial is not None)
        restyle(offers.tutorial, "role", "main" if new else "")
        restyle(offers.start, "role", "" if new else "main")
        offers.challenges.setEnabled(bool(challenges))
        if solved := sum(each.solved for each in challenges):
            offers.challenges.setText(f"{tr('Challenges')} {solved}/{len(challenges)}")

    def show_catalogue(self, catalogue: Catalogue, files: list[Path]) -> None:
        from qtgame.play.home_lists import game_rows, scenario_rows, some_cards  # late: after the first paint

        if self.listed == (catalogue, files):  # or a click that brought the window to the front could be lost
            return
        if self.listed is None:
            for game, fan in self._fans.items():
                fan.deal(some_cards(game, catalogue.content[game]))
        self.listed = catalogue, files
        for game in self._offers:
            self._offer(game, catalogue)
        self._newest = catalogue.unfinished[0].id if catalogue.unfinished else None
        self._continue.setEnabled(self._newest is not None)
        fill(self._list, column(*game_rows(self, catalogue, files), STRETCH, gap=6))
        fill(self._scenarios, column(*scenario_rows(self, catalogue), STRETCH, gap=6))
