"""Puts the Scene on the stage. The spots are ("cell", name) and ("army", seat)."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from qtgame.effects.terms import NOBODY
from qtgame.games.wuxia.field import mover
from qtgame.games.wuxia.state import Scene
from qtgame.play.tables.marks import arrow
from qtgame.play.tables.stage import GROUND, MARKS, PIECES, Stage
from qtgame.play.tables.wuxia import scene_faces as faces
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint, theme
from qtgame.system.language import tr


def round_title(number: int, rounds: int) -> faces.TitleFace:
    return faces.TitleFace(tr("Battle round {number} of {rounds}", number=number, rounds=rounds))


class Battlefield:
    def __init__(self, stage: Stage, layout: Layout, sitting: Sitting, scene: Scene) -> None:
        self._stage, self._layout, self._sitting, self._scene = stage, layout, sitting, scene
        self._grid = sitting.grid

    def draw(self) -> None:
        stage, layout, scene = self._stage, self._layout, self._scene
        stage.put(("frame",), layout.centre, faces.FrameFace())
        self._heading()
        for cell, name in enumerate(self._grid.names):
            stage.put(
                ("cell", name), layout.cell(cell), self.cell_face(cell, scene.elements[cell]), spot=True, on_board=True
            )
            if scene.flags[cell] != NOBODY:
                self.put_flag(cell, scene.flags[cell])
        for index, (mark, box) in enumerate(layout.rulers()):
            stage.put(("ruler", index), box, faces.PlateFace(mark), GROUND + 1, on_board=True)
        for seat in scene.seats:
            for stance, cell in enumerate(scene.armies[seat].cells):
                self.put_fighter(cell, faces.FighterFace(seat, stance))
                self._pairs(seat, cell)
        if (strike := self._sitting.strike) is not None:
            start, end = layout.cell(strike.start).center(), layout.cell(strike.target).center()
            box, face = arrow([start + (end - start) * 0.2, start + (end - start) * 0.85], theme.DANGER)
            stage.put(("strike",), box, face, MARKS, on_board=True)

    def _heading(self) -> None:
        scene, strip = self._scene, QRectF(self._layout.title)
        for seat in reversed(scene.seats):
            moving = bool(scene.round) and not scene.over and mover(scene) == seat
            actions = scene.actions * moving
            width = 56 + 10 * actions + 4 * bool(actions)
            box = QRectF(strip.right() - width, strip.center().y() - 11, width, 22)
            face = faces.ArmyFace(seat, scene.armies[seat].reserve, actions, moving)
            self._stage.put(("army", seat), box, face, GROUND + 2, spot=True)
            strip.setRight(box.left() - 4)
        title = round_title(scene.round, scene.rounds) if scene.round else faces.TitleFace(tr("The Scene"))
        self._stage.put(("title",), strip, title, GROUND + 2)

    def cell_face(self, cell: int, element: str) -> faces.CellFace:
        scene, grid = self._scene, self._grid
        colour, edge_of = faces.SAND[sum(divmod(cell, grid.size)) % 2], NOBODY
        for seat in scene.seats:
            if scene.armies[seat].edge != NOBODY and cell in grid.edges[scene.armies[seat].edge]:
                colour, edge_of = theme.mix(colour, theme.DARK.seats[seat], 0.42), seat
        if not element:
            return faces.CellFace(colour, edge_of=edge_of)
        card = self._sitting.narrator.face(element)
        name = "" if scene.board[cell] >= 0 else card.name  # a fighter wears it as a tag
        return faces.CellFace(colour, card.icon, name, element in self._sitting.rules.obstacles, cell in scene.marked)

    def put_fighter(self, cell: int, face: faces.FighterFace) -> None:
        name, element = self._grid.names[cell], self._scene.elements[cell]
        self._stage.put(("fighter", name), self._layout.fighter(cell), face, PIECES, on_board=True)
        if element:
            box = self._layout.cell(cell).adjusted(-4, -3, 4, 0)
            box.setHeight(16)
            tag = faces.TagFace(self._sitting.narrator.face(element).name, cell in self._scene.marked)
            self._stage.put(("tag", name), box, tag, PIECES + 2, on_board=True)

    def put_flag(self, cell: int, seat: int) -> None:
        """In the corner of an Element, so as not to hide it."""
        box = self._layout.cell(cell)
        side = round(box.width() * (0.38 if self._scene.elements[cell] else 0.46))
        centre = box.topRight() + QPointF(-side, side) * 0.55 if self._scene.elements[cell] else box.center()
        key = ("flag", self._grid.names[cell])
        self._stage.put(key, paint.around(centre, side), faces.FlagFace(seat), PIECES - 1, on_board=True)

    def _pairs(self, seat: int, cell: int) -> None:
        scene, layout = self._scene, self._layout
        for between, end in self._grid.across[cell]:
            if scene.flags[between] == seat and scene.board[end] == seat:
                line = QRectF(layout.cell(cell).center(), layout.cell(end).center()).normalized()
                key = ("pair", self._grid.names[between], cell)
                self._stage.put(key, paint.inset(line, -3), faces.PairFace(seat), PIECES - 2, on_board=True)
