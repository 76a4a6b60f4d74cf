"""A Mission's Elements, dragged onto the Scene at each of its sizes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from editor.canvases import elements
from editor.canvases.canvas import Canvas
from editor.canvases.elements import FIXED, LAID, MARKED, Spot
from editor.document.bench import Bench, Link, Subject, name_of
from editor.widgets.fields import ChoiceField, Fields
from editor.widgets.forms import captioned, cross, holding
from editor.widgets.palette import Entry, Palette
from editor.widgets.pattern import ARROW_KEYS
from editor.widgets.repeater import Repeater
from qtgame.effects.writing import Writer
from qtgame.engine.words import Phrase
from qtgame.games.packs import Mission
from qtgame.games.wuxia.faults import is_obstacle
from qtgame.games.wuxia.grid import GRIDS, OFF, SIZES
from qtgame.play.tables.wuxia.scene_faces import SAND, CellFace, FrameFace
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.render import paint, theme
from qtgame.system.language import tr

_LEAST, _MOST, _RIM = 130, 250, 6


def _elements(bench: Bench) -> list[str]:
    return [card for card, kind in bench.content.kinds.items() if kind == "element"]


def prepare(bench: Bench, mission: Mission) -> Mission:
    """With an Element to hold in the middle, and a Reward."""
    reward = Writer(bench.game.kinds[mission.kind].vocabulary, {}).new_ability()
    for element in [each for each in _elements(bench) if not is_obstacle(each, bench.content)][:1]:
        mission = elements.added(mission, MARKED, element)
    return replace(mission, abilities=[reward])


class _SceneView(Canvas):
    def __init__(self, editor: SceneEditor, size: int) -> None:
        super().__init__(f"scene{size}", tr("The arrow keys move the selected Element, and Delete takes it off."))
        self._editor, self.grid = editor, GRIDS[size]
        self._from: int | None = None
        self.over = OFF  # the cell that something is being carried over
        self.setMinimumSize(_LEAST, 200)
        self.setMaximumSize(_MOST, _MOST)

    def _step(self) -> int:
        return (min(self.width(), self.height()) - 2 * _RIM) // self.grid.size

    def box(self, cell: int) -> QRectF:
        (up, right), step = divmod(cell, self.grid.size), self._step()
        return QRectF(_RIM + right * step + 1, _RIM + (self.grid.size - 1 - up) * step + 1, step - 2, step - 2)

    def cell_at(self, point: QPointF) -> int:
        """Only an inner cell."""
        return next((cell for cell in self.grid.inner if paint.inset(self.box(cell), -1).contains(point)), OFF)

    def _spots(self) -> dict[int, Spot]:
        return elements.spots_on(self._editor.subject.first(), self.grid.size)

    def draw(self, painter: QPainter) -> None:
        editor, grid, side = self._editor, self.grid, self._step() * self.grid.size + 2 * _RIM
        mission, content = editor.subject.first(), editor.subject.bench.content
        if mission is None:
            return
        self.put(painter, QRectF(0, 0, side, side), FrameFace())
        spots = self._spots()
        for cell in range(len(grid.names)):
            colour = SAND[sum(divmod(cell, grid.size)) % 2]
            if cell not in grid.inner:
                colour = theme.mix(colour, theme.DARK.seats[0] if cell in grid.edges[0] else theme.INK, 0.42)
            face, spot = CellFace(colour), spots.get(cell)
            if spot is not None:
                card = content.cards.get(elements.element_at(mission, spot))
                blocks = card is not None and is_obstacle(card.id, content)
                face = CellFace(colour, card.icon if card else "help", "", blocks, spot.role == MARKED)
            self.put(painter, self.box(cell), face)
            lit = editor.palette_.holding is not None and cell in grid.inner and spot is None
            if cell == self.over or lit or (spot is not None and spot == editor.chosen):
                edge = theme.DARK.text if spot is not None else theme.mix(theme.DARK.legal, theme.NIGHT, 0.25)
                paint.rounded(painter, self.box(cell), 4, None, edge, 3 if cell == self.over else 1.5 if lit else 2.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editor, cell = self._editor, self.cell_at(event.position())
        spot, held = self._spots().get(cell), editor.palette_.holding
        if event.button() == Qt.MouseButton.RightButton and spot is not None:
            editor.remove(spot)
        elif held is not None and cell != OFF and spot is None:
            editor.add(held, self.grid.size, cell)
        else:
            editor.palette_.put_down()
            self._from = None if spot is None else cell
            editor.choose(spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is not None:
            self.over = self.cell_at(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._from, self.over = self._from is not None, None, OFF
        if dragged:
            self._move(self.cell_at(event.position()))
        self.update()

    def _move(self, cell: int) -> None:
        spot, editor = self._editor.chosen, self._editor
        if spot is not None and cell in self.grid.inner:
            editor.subject.alter(
                partial(elements.moved, spot=spot, size=self.grid.size, cell=cell), Phrase("Move an Element")
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        spots, editor = self._spots(), self._editor
        cell = next((cell for cell, spot in spots.items() if spot == editor.chosen), None)
        if event.key() == Qt.Key.Key_Space and spots:
            order = list(spots.values())
            editor.choose(order[0 if cell is None else (order.index(spots[cell]) + 1) % len(order)])
        elif event.key() in ARROW_KEYS and cell is not None:
            self._move(self.grid.shifted(cell, *ARROW_KEYS[event.key()]))
        elif event.key() == Qt.Key.Key_Delete and cell is not None:
            editor.remove(spots[cell])
        else:
            event.ignore()


class SceneEditor(QWidget):
    def __init__(self, subject: Subject, select: Callable[[list[str]], object]) -> None:
        super().__init__()
        self.subject = subject
        self.chosen: Spot | None = None
        self.palette_ = Palette("elements", tr("Elements"))
        self.palette_.setFixedWidth(170)
        self.palette_.setMinimumHeight(200)
        self._fields = Fields()
        self._views = [self._fields.add(_SceneView(self, size)) for size in SIZES]
        self._lay = button(tr("+ for the players to lay"), "laid", self._lay_held, "add")
        self._lay.setToolTip(tr("Drop an Element here, or pick one up and click"))
        scenes = [
            captioned(tr("{n} player", "{n} players", n=players), view) for players, view in enumerate(self._views, 2)
        ]
        hint = label(
            tr("Drag an Element onto a Scene, then move it on each. The owner's edge is blue."), "note", wrap=True
        )
        listed = self._fields.add(Repeater(lambda: len(self._spots()), self._line))
        right = column(row(*scenes), hint, listed, row(self._lay, STRETCH), STRETCH, gap=6)
        self.setObjectName("marked")
        self.setFocusProxy(self.palette_)
        self.setLayout(row(column(label(tr("Elements"), "caption"), self.palette_, gap=3), right, gap=12))
        self.palette_.held.connect(self._repaint)
        self.palette_.carried.connect(self._carry)
        self.palette_.dropped.connect(self._drop)
        self.palette_.sent.connect(self.add)

    def refresh(self) -> None:
        content = self.subject.bench.content
        cards = [content.cards[each] for each in _elements(self.subject.bench)]
        colours = ["#a9c487" if is_obstacle(card.id, content) else theme.PAPER for card in cards]
        self.palette_.offer([Entry(c.id, name_of(c), c.icon, colour) for c, colour in zip(cards, colours, strict=True)])
        self._fields.refresh()

    def _spots(self) -> list[Spot]:
        mission = self.subject.first()
        return [] if mission is None else elements.spots_of(mission)

    def _line(self, index: int, fields: Fields) -> QWidget:
        bench = self.subject.bench
        roles = [(tr("Objective"), MARKED), (tr("Scenery"), FIXED), (tr("Laid by the players"), LAID)]

        def alter(change: Callable[[Mission, Spot, str], Mission], value: str, typed: bool) -> None:
            spot, self.chosen = self._spots()[index], None
            self.subject.alter(lambda mission: change(mission, spot, value))

        def cards() -> list[tuple[str, str]]:
            return [(entry.name, entry.value) for entry in self.palette_.entries]

        card = Link(
            lambda: elements.element_at(self.subject.first(), self._spots()[index]),
            partial(alter, elements.swapped),
            bench,
        )
        role = Link(lambda: self._spots()[index].role, partial(alter, elements.recast), bench)
        which = fields.add(ChoiceField(f"element{index}", card, cards))
        which.setAccessibleName(tr("Element {number}", number=index + 1))
        what = fields.add(ChoiceField(f"element{index}-role", role, lambda: roles))
        what.setAccessibleName(tr("What Element {number} is", number=index + 1))
        remove = cross(f"element{index}-remove", tr("Take it off"), lambda: self.remove(self._spots()[index]))
        return holding(row(which, what, remove, STRETCH))

    def _repaint(self) -> None:
        for view in self._views:
            view.update()

    def choose(self, spot: Spot | None) -> None:
        self.chosen = spot
        self._repaint()

    def _carry(self, point: QPoint) -> None:
        for view in self._views:
            view.over = view.cell_at(QPointF(view.mapFromGlobal(point)))
        self._repaint()

    def _drop(self, element: str, point: QPoint) -> None:
        self._carry(point)
        for view in self._views:
            cell, view.over = view.over, OFF
            if cell != OFF:
                self.add(element, view.grid.size, cell)
                view.setFocus()  # for the arrow keys and Delete
        if self._lay.rect().adjusted(-12, -12, 12, 12).contains(self._lay.mapFromGlobal(point)):
            self._add_as(LAID, element)

    def _lay_held(self) -> None:
        if element := self.palette_.holding or next(iter(_elements(self.subject.bench)), ""):
            self._add_as(LAID, element)

    def add(self, element: str, size: int = SIZES[0], cell: int = OFF) -> None:
        """To the objective, if a fighter can stand on it and that has room; else as scenery."""
        scenery = is_obstacle(element, self.subject.bench.content) or elements.is_full(self.subject.first(), MARKED)
        self._add_as(FIXED if scenery else MARKED, element, size, cell)

    def _add_as(self, role: str, element: str, size: int = SIZES[0], cell: int = OFF) -> None:
        self.palette_.put_down()
        self.chosen = Spot(role, len(getattr(self.subject.first(), role)))
        self.subject.alter(lambda mission: elements.added(mission, role, element, size, cell), Phrase("Add an Element"))

    def remove(self, spot: Spot) -> None:
        self.chosen = None
        self.subject.alter(partial(elements.removed, spot=spot), Phrase("Take it off"))
