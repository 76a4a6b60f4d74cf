"""The table, with what can be put on it and what is there."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from editor.document.bench import Subject, name_of
from editor.scenarios import arranging
from editor.scenarios.arranging import Thing
from editor.scenarios.board import Board
from editor.scenarios.pieces import Pieces, seat_choices
from editor.widgets.controls import refill, search_box
from editor.widgets.palette import Entry, Palette
from qtgame.engine.errors import BadSetup
from qtgame.games.packs import Content, Piece
from qtgame.games.scenarios.checks import staging_of
from qtgame.play.tables.table import Site
from qtgame.play.widgets import column, combo, frame, label, row
from qtgame.render import theme
from qtgame.system.language import folded, language, say, tr

_MOST_LISTED = 400


class BoardTab(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject, self._game = subject, subject.bench.game
        self._staging = staging_of(self._game)
        self._content: Content = subject.bench.content
        self.palette_ = Palette("things", tr("Cards and pieces"))
        self.board = Board(self._game, lambda: self.palette_.holding)
        self.pieces = Pieces(subject, lambda: self._content, self._seat)
        self._for = combo("for-seat", [], None)
        self._for.setToolTip(tr("Whose side of the table is shown, and whose the new pieces are"))
        self._for.setAccessibleName(self._for.toolTip())
        self._search = search_box("search", tr("Search", context="editor"))
        self._trouble = label(role="muted", wrap=True)
        self._trouble.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._table = QStackedWidget()
        self._table.addWidget(self.board)
        self._table.addWidget(self._trouble)
        lists = column(row(self._for, self._search, gap=6), self.palette_, self.pieces, gap=6, margin=8)
        lists.setStretch(1, 1)
        lists.setStretch(2, 1)
        side = frame("panel", lists)
        side.setFixedWidth(284)
        self.setLayout(row(self._table, side))
        self._for.currentIndexChanged.connect(self.refresh)
        self._search.textChanged.connect(self._list_things)
        self.palette_.held.connect(self.board.mark)
        self.palette_.carried.connect(self.board.carry)
        self.palette_.dropped.connect(self.board.drop)
        self.palette_.sent.connect(self._send)
        self.palette_.installEventFilter(self.pieces)  # so that Delete, right after a drop, takes the piece off
        self.board.put.connect(self._put)
        self.board.picked.connect(self.pieces.choose)
        self.board.removed.connect(self.pieces.remove)
        self.board.let_go.connect(self.palette_.put_down)
        self.pieces.chose.connect(self._show_chosen)

    def _seat(self) -> int:
        return max(self._for.currentIndex(), 0)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Not while it is hidden: it builds the game's rules."""
        scenario = self._subject.first()
        if scenario is None or not self.isVisible():
            return
        self._content = arranging.content_for(self._subject.bench, scenario)
        if self._for.count() != len(scenario.seats):
            refill(self._for, seat_choices(scenario))
        self._list_things()
        self.pieces.refresh()
        self.board.chosen = self.pieces.chosen
        try:
            self.board.show_scenario(scenario, self._content, self._seat())
            self._table.setCurrentWidget(self.board)
        except BadSetup as error:
            self._trouble.setText(
                tr("The table can't be set until this is mended. {cause}", cause=error.worded(language()))
            )
            self._table.setCurrentWidget(self._trouble)

    def _list_things(self) -> None:
        zones, kinds, words = self._staging.zones, self._game.kinds, folded(self._search.text()).split()
        wanted = list(dict.fromkeys(kind for zone in zones.values() for kind in zone.kinds))
        cards = sorted(
            (each for each in self._content.cards.values() if each.kind in wanted),
            key=lambda each: wanted.index(each.kind),
        )
        entries = [
            (Entry(Thing(zone=name), say(zone.label), zone.icon, theme.GOLD), "")
            for name, zone in zones.items()
            if not zone.kinds
        ]
        for card in cards:
            faction = self._content.factions.get(str(card.figures.get("faction")))
            tint = theme.colour_or(faction.colour if faction else kinds[card.kind].tint, theme.MUTED)
            about = f"{say(kinds[card.kind].label)} {name_of(faction) if faction else ''} {card.id}"
            entries.append((Entry(Thing(card.id), name_of(card), card.icon, theme.mix(tint, "#ffffff", 0.45)), about))
        found = [entry for entry, about in entries if all(word in folded(f"{entry.name} {about}") for word in words)]
        self.palette_.offer(found[:_MOST_LISTED])

    def _show_chosen(self, index: int | None) -> None:
        self.board.chosen = index
        self.board.mark()

    def _put(self, thing: Thing, site: Site, index: int | None) -> None:
        old = Piece(site.zone, thing.card) if index is None else self._subject.first().pieces[index]
        seat = site.seat if site.seat >= 0 else old.seat
        self.pieces.put(replace(old, zone=site.zone, seat=seat, place=site.place), index)

    def _send(self, thing: Thing) -> None:
        zone = arranging.likeliest_zone(self._staging, self._subject.first(), thing, self._content)
        self.pieces.put(Piece(zone, thing.card), None)
