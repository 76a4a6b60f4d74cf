"""The home screen: the games, Continue, recent saves and scenarios."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QSizePolicy, QWidget

from qtgame.games.declaration import Cover
from qtgame.games.packs import Content
from qtgame.games.registry import COVERS, GAMES
from qtgame.play.catalogue import Catalogue, ListedScenario, Resumable
from qtgame.play.entries import entry_button, icon_of, when
from qtgame.play.narrator import seat_name
from qtgame.play.widgets import (
    STRETCH,
    ElidedLabel,
    Picture,
    button,
    column,
    confirm,
    fill,
    frame,
    label,
    restyle,
    row,
    scroller,
)
from qtgame.render import paint, theme
from qtgame.render.cards import CardFace, card_face
from qtgame.render.faces import Face, IconFace, pixmap
from qtgame.render.icons import draw_icon
from qtgame.system.language import language, say, tr
from qtgame.system.paths import text_of

_FANNED = 5
_ABREAST = 2
_IN_SIGHT = 4  # tiles; any more would be crushed in a small window, so they scroll
_SCROLLED_TILE = 240  # its least height
_PANEL, _NARROW_PANEL = 360, 290
_LEAST_CARD = 180  # a smaller one is scaled down, since its text would not shrink with it


@dataclass(frozen=True)
class _FanFace(Face):
    """A hand of the game's cards, or its icon until they are loaded."""

    icon: str
    cards: tuple[CardFace, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.6)
        light.setColorAt(0, QColor(theme.mix(theme.RAISED, theme.GOLD, 0.16)))
        light.setColorAt(1, QColor(theme.TABLE))
        paint.rounded(painter, box, theme.CORNER, light)
        if not self.cards:
            draw_icon(painter, self.icon, paint.inset(box, box.height() / 4), theme.LINE)
        roomy = box.width() > 1.3 * box.height() > 1.3 * _LEAST_CARD
        cards = self.cards if roomy else self.cards[::2]  # or they would be tiny, or lie under the corners' buttons
        height = min(box.height() * 0.76, box.width() * 1.55 / max(len(cards), 1))
        whole = max(height, _LEAST_CARD)
        card = QRectF(0, 0, whole * theme.CARD_RATIO, whole)
        middle = (len(cards) - 1) / 2
        for index in sorted(range(len(cards)), key=lambda each: -abs(each - middle)):
            offset = index - middle
            painter.save()
            painter.translate(box.center() + QPointF(offset * 0.56, offset**2 * 0.03 - 0.06) * height)
            painter.scale(height / whole, height / whole)
            painter.rotate(offset * 7)
            painter.translate(-card.center())
            cards[index].paint(painter, card)
            painter.restore()


class _Fan(QWidget):
    def __init__(self, game: Cover) -> None:
        super().__init__()
        self._game = game
        self._face = _FanFace(game.icon, ())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def deal(self, content: Content) -> None:
        cards = [card for pack in content.packs for card in pack.printed_cards()]
        spread = [cards[(len(cards) * (index + 1) - 1) // (_FANNED + 1)] for index in range(_FANNED)] if cards else []
        self._face = _FanFace(
            self._game.icon, tuple(card_face(GAMES[self._game.id], content, each, language()) for each in spread)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, pixmap(self._face, self.width(), self.height(), self.devicePixelRatioF()))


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
    import_pack = Signal()
    settings = Signal()
    about = Signal()
    shortcuts = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fans = {game.id: _Fan(game) for game in COVERS.values()}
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
        if self.listed == (catalogue, files):  # or a click that brought the window to the front could be lost
            return
        if self.listed is None:
            for game, fan in self._fans.items():
                fan.deal(catalogue.content[game])
        self.listed = catalogue, files
        for game in self._offers:
            self._offer(game, catalogue)
        self._newest = catalogue.unfinished[0].id if catalogue.unfinished else None
        self._continue.setEnabled(self._newest is not None)
        entries: list[QWidget] = []
        if catalogue.unfinished:
            entries += [label(tr("Unfinished"), "muted"), *map(self._unfinished, catalogue.unfinished)]
        saved = [entry for entry in map(self._file, files) if entry is not None]
        if saved:
            entries += [label(tr("Recent saves"), "muted"), *saved]
        empty = label(tr("Games are saved as you play, and wait here until you finish them."), "muted", wrap=True)
        fill(self._list, column(*(entries or [empty]), STRETCH, gap=6))
        packs = {pack.id: language().pick(pack.name) for pack in catalogue.packs if not pack.id.endswith("-base")}
        others = [each for each in catalogue.scenarios if not each.grade and each != catalogue.tutorial(each.game)]
        scenarios = [self._scenario(each, packs.get(each.pack, "")) for each in others]
        fill(self._scenarios, column(*scenarios, STRETCH, gap=6))

    def _scenario(self, entry: ListedScenario, pack: str) -> QWidget:
        game = COVERS[entry.game]
        name, detail = language().pick(entry.name) or entry.id, " · ".join(filter(None, (say(game.title), pack)))
        start = partial(self.scenario.emit, entry)
        return entry_button(icon_of(entry), name, detail, f"scenario-{entry.id}", start, entry.solved)

    def _unfinished(self, match: Resumable) -> QWidget:
        game = COVERS[match.game]
        names = " · ".join(seat_name(match.seats, seat) for seat in range(len(match.seats)))
        names = " · ".join(filter(None, (language().pick(match.scenario or {}) or names, tr("branch") * match.branch)))
        detail = f"{tr('Round {number}', number=match.round)} · {when(match.updated)}"
        entry = entry_button(
            game.icon, names or say(game.title), detail, f"resume-{match.id}", partial(self.resume.emit, match.id)
        )
        question = tr("Delete this unfinished game? It can't be brought back.")
        delete = button(
            "",
            f"delete-{match.id}",
            lambda: confirm(self, question, tr("Delete"), partial(self.discard.emit, match.id)),
            "flat",
        )
        delete.setIcon(QIcon(pixmap(IconFace("trash-can", theme.MUTED), 20, 20, self.devicePixelRatioF())))
        delete.setAccessibleName(tr("Delete"))
        delete.setFixedSize(32, 32)
        holder = QWidget()
        holder.setLayout(row(entry, delete, gap=4))
        return holder

    def _file(self, path: Path) -> QWidget | None:
        try:
            changed = path.stat().st_mtime
        except OSError:
            return None
        return entry_button("save", text_of(path.stem), when(changed), "recent", partial(self.load.emit, path))
