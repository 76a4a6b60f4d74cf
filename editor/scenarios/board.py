"""The game's own table, showing a scenario's start and taking its pieces."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from editor.scenarios.arranging import Thing, showable, thing_of, zones_for
from editor.widgets.palette import DRAG_FROM
from qtgame.engine.dice import Dice
from qtgame.games.declaration import Game
from qtgame.games.packs import Content, Piece, Scenario
from qtgame.games.scenarios.checks import staging_of
from qtgame.games.scenarios.script import rules_for
from qtgame.play.narrator import Narrator
from qtgame.play.session import still_update
from qtgame.play.tables.camera import ZOOM_STEP
from qtgame.play.tables.registry import TABLES
from qtgame.play.tables.stage import FLYING, MARKS, Stage
from qtgame.play.tables.table import Site, Table
from qtgame.render import paint, theme
from qtgame.render.faces import Face, IconFace, LabelFace
from qtgame.saves.setup import Seat, Setup
from qtgame.system.language import say, tr

_LEAST = QSizeF(1000, 660)  # a table is laid out for no less, and then scaled down
_GHOST = 48
_PILE = 150 * 150  # a larger site is a whole hand or panel, where a click picks nothing in particular


@dataclass(frozen=True)
class _LitFace(Face):
    colour: str
    aimed: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill, edge = theme.faded(self.colour, 0.16 * self.aimed), theme.faded(self.colour, 1 if self.aimed else 0.6)
        paint.rounded(painter, box, 6, fill, edge, 3 if self.aimed else 1.5, dashed=not self.aimed)


def _area(site: Site) -> float:
    return site.box.width() * site.box.height()


def is_at(piece: Piece, site: Site) -> bool:
    alike = (site.seat in (-1, piece.seat), site.place in ("", piece.place), site.card in ("", piece.card))
    return piece.zone == site.zone and all(alike)


class Board(QGraphicsView):
    put = Signal(object, object, object)  # a thing, a site, and the index of the piece that was moved or None
    picked = Signal(object)  # a piece's index, or None
    removed = Signal(int)
    let_go = Signal()

    def __init__(self, game: Game, held: Callable[[], Thing | None]) -> None:
        super().__init__()
        self.stage = Stage(self)
        self.table: Table | None = None
        self.sites: list[Site] = []
        self.chosen: int | None = None
        self._game, self._staging, self._held = game, staging_of(game), held
        self._camera = TABLES[game.id].camera_kind()
        self._camera.zoom_by(0, QPointF(), QRectF())  # the whole of it
        self._pieces: list[Piece] = []
        self._content = Content([])
        self._source: object = None  # what the table was built from
        self._prompt = QRectF()
        self._pressed: QPointF | None = None
        self._moving: int | None = None
        self._pointer: QPointF | None = None
        self.setObjectName("board")
        self.setAccessibleName(tr("Table"))
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(theme.TABLE))
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)

    def show_scenario(self, scenario: Scenario, content: Content, seat: int) -> None:
        """As this seat sees it. Raises BadSetup if the packs or the scenario can't be laid out."""
        if (scenario, content, seat) == self._source:
            self.mark()
            return
        game, shown = self._game, showable(self._game, scenario, content)
        rules, options = rules_for(game, content, len(shown.seats), {}, shown)
        setup = Setup(game, tuple(Seat(role.kind) for role in shown.seats), 0, options, content, rules)
        update = still_update(setup, rules.opening(Dice.seeded(scenario.seed or 0)), seat)
        self.table = TABLES[game.id](self.stage, update, Narrator(setup))
        self._pieces, self._content, self._source = scenario.pieces, content, (scenario, content, seat)
        self._draw()

    def _draw(self) -> None:
        if self.table is None:
            return
        room = QSizeF(self.viewport().size()).expandedTo(QSizeF(100, 100))
        scale = min(room.width() / _LEAST.width(), room.height() / _LEAST.height(), 1)
        size = QSizeF((room / scale).toSize())
        self.setTransform(QTransform.fromScale(scale, scale))
        self.stage.ratio = self.devicePixelRatioF() * scale
        self.stage.setSceneRect(QRectF(QPointF(), size))
        with self.stage.drawing("table"):
            self._prompt = self.table.draw(size, self._camera)
        self.sites = self.table.sites()
        self.mark()

    def _carried(self) -> Thing | None:
        moving = self._moving is not None and self._pressed is None and self._moving < len(self._pieces)
        return thing_of(self._pieces[self._moving or 0]) if moving else self._held()

    def open_to(self, thing: Thing) -> list[Site]:
        zones = zones_for(self._staging, thing, self._content)
        return [site for site in self.sites if site.zone in zones and not site.card]

    def _site_for(self, thing: Thing, point: QPointF) -> Site | None:
        return min((site for site in self.open_to(thing) if site.box.contains(point)), key=_area, default=None)

    def _piece_at(self, point: QPointF) -> int | None:
        """Of a pile, the top card; of pieces on one place, the last laid. A pile that names its cards has no others."""
        under = sorted((site for site in self.sites if site.box.contains(point)), key=_area)
        for _, alike in groupby(under, key=lambda site: (site.box, site.zone)):
            sites = list(alike)
            named = [site for site in sites if site.card] or sites
            found = [index for index, piece in enumerate(self._pieces) if any(is_at(piece, site) for site in named)]
            if found and (named[0].place or named[0].card or _area(named[0]) < _PILE):
                return found[-1] if named[0].place else found[0]
        return None

    def mark(self) -> None:
        if self.table is None:
            return
        put, thing, pointer = self.stage.put, self._carried(), self._pointer
        aimed = None if thing is None or pointer is None else self._site_for(thing, pointer)
        with self.stage.drawing("marks"):
            for index, site in enumerate([] if thing is None else self.open_to(thing)):
                put(("site", index), site.box, _LitFace(theme.LEGAL, site == aimed), MARKS)
            if thing is None and self.chosen is not None and self.chosen < len(self._pieces):
                sites = [site for site in self.sites if is_at(self._pieces[self.chosen], site)]
                if sites:
                    closest = min(sites, key=lambda site: (not site.card, _area(site)))
                    put(("chosen",), closest.box, _LitFace(theme.GOLD, True), MARKS)
            if thing is not None and pointer is not None and self._moving is not None:
                icon = self._content.cards[thing.card].icon if thing.card else self._staging.zones[thing.zone].icon
                put(("ghost",), paint.around(pointer, _GHOST), IconFace(icon, theme.GOLD), FLYING)
            put(("advice",), self._prompt, LabelFace(self._advice(thing, aimed), theme.TEXT, 15))

    def _advice(self, thing: Thing | None, aimed: Site | None) -> str:
        if aimed is not None:
            return " · ".join(filter(None, (say(self._staging.zones[aimed.zone].label), aimed.place)))
        if thing is not None and not self.open_to(thing):
            return tr("The table has no place for it yet. Esc puts it back.")
        if thing is not None:
            return tr("Put it on a lit place. Esc puts it back.")
        return tr("Drag cards and pieces here from the list. A right click takes one off.")

    def carry(self, point: QPoint) -> None:
        """Something from the palette is over this point of the screen."""
        inside = self.viewport().mapFromGlobal(point)
        self._pointer = self.mapToScene(inside) if self.viewport().rect().contains(inside) else None
        self.mark()

    def drop(self, thing: Thing, point: QPoint, index: int | None = None) -> None:
        self.carry(point)
        if self._pointer is not None and (site := self._site_for(thing, self._pointer)) is not None:
            self.put.emit(thing, site, index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, thing = self.mapToScene(event.position().toPoint()), self._held()
        index, right = self._piece_at(point), event.button() == Qt.MouseButton.RightButton
        if self.table is not None and any(self.table.operate(spot) for spot in self.stage.spots_at(point)):
            self._draw()
        elif thing is not None and not right and (site := self._site_for(thing, point)) is not None:
            self.put.emit(thing, site, None)
        elif thing is not None:
            self.let_go.emit()
        elif right and index is not None:
            self.removed.emit(index)
        elif not right:
            self._pressed = self._pointer = point
            self._moving = index
            self.picked.emit(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, point = self._pointer, self.mapToScene(event.position().toPoint())
        self._pointer = point
        if self._pressed is not None and (point - self._pressed).manhattanLength() > DRAG_FROM:
            self._pressed = None
        if event.buttons() and self._pressed is None and self._carried() is None and last is not None:
            self._camera.pan_by(point - last, self.stage.board_window)
            self._draw()
        elif self._carried() is not None:
            self.mark()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        thing, index = self._carried(), self._moving
        self._pressed = self._moving = None
        if thing is not None and index is not None:
            self.drop(thing, self.viewport().mapToGlobal(event.position().toPoint()), index)
        self.mark()

    def wheelEvent(self, event: QWheelEvent) -> None:
        point, window = self.mapToScene(event.position().toPoint()), self.stage.board_window
        if window.contains(point):
            self._camera.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), point, window)
            self._draw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._pressed = self._moving = None
            self.let_go.emit()
            self.mark()
        elif event.key() == Qt.Key.Key_Delete and self.chosen is not None:
            self.removed.emit(self.chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._draw()
