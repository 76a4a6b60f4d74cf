"""What the table lays out by itself, and paper must show: a Mission's Scenes, and the whole state map."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtgame.effects.terms import NOBODY
from qtgame.games.wuxia.grid import GRIDS, SIZES
from qtgame.play.tables.wuxia.scene_faces import SAND
from qtgame.play.tables.wuxia.state_map import SITES, MapFace, Place, VillageFace, point_on
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon

# In inner cells. Nothing is placed on the rim, so it is drawn narrow, and the Elements can be larger.
_RIM, _GAP, _LABEL = 0.34, 0.3, 1.1
_CELL = 40  # in the units that a Scene is painted in
_MARKED, _OBSTACLE = "#ffd95e", "#46523a"


class Element(NamedTuple):
    cells: tuple[int, ...]  # on each size of Scene
    icon: str
    obstacle: bool
    marked: bool


@dataclass(frozen=True)
class ScenesFace(Face):
    """The three sizes side by side, each under its number of players, with the Mission's own art in the corner."""

    icon: str
    tint: str
    elements: tuple[Element, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        frugal, sides = paint.saves_ink(painter), [size - 2 + 2 * _RIM for size in SIZES]
        if not frugal:
            paint.rounded(painter, box, box.width() / 24, theme.mix(self.tint, theme.NIGHT, 0.55))
        step = min(box.width() / (sum(sides) + 4 * _GAP), box.height() / (sides[-1] + _LABEL + _GAP))
        gap = (box.width() - sum(sides) * step) / 4
        left, foot = box.left() + gap, box.bottom() - _GAP * step
        ink = theme.INK if frugal else theme.PAPER
        for index, side in enumerate(sides):
            scene = QRectF(left, foot - side * step, side * step, side * step)
            self._scene(painter, scene, index, step)
            label = paint.around(QPointF(scene.center().x(), scene.top() - _LABEL * step / 2), step * 1.6, step * 0.8)
            draw_icon(painter, "person", label.adjusted(0, 0, -label.width() / 2, 0), ink)
            paint.text(painter, label.translated(step * 0.3, 0), str(index + 2), theme.font(step * 0.8, True), ink)
            if not index:
                art = QRectF(QPointF(left, box.top() + _GAP * step), QPointF(scene.right(), label.top() - step * 0.15))
                paint.art(painter, art, step / 3, self.icon, self.tint, paint.inset(art, step * 0.1))
            left = scene.right() + gap

    def _scene(self, painter: QPainter, box: QRectF, index: int, step: float) -> None:
        grid, placed = GRIDS[SIZES[index]], {each.cells[index]: each for each in self.elements}
        lines = [0, *((_RIM + line) * _CELL for line in range(grid.size - 1)), box.width() / step * _CELL]
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(step / _CELL, step / _CELL)
        for cell in range(len(grid.names)):
            up, right = divmod(cell, grid.size)
            down = grid.size - 1 - up
            place = paint.inset(
                QRectF(QPointF(lines[right], lines[down]), QPointF(lines[right + 1], lines[down + 1])), 1
            )
            colour, element = SAND[(up + right) % 2], placed.get(cell)
            if cell not in grid.inner:
                colour = theme.mix(colour, theme.SEATS[0] if cell in grid.edges[0] else theme.INK, 0.6)
            marked, blocks = (element.marked, element.obstacle) if element else (False, False)
            if paint.saves_ink(painter):
                fill, ink = colour if cell in grid.edges[0] else None, theme.INK
                paint.rounded(painter, place, 4, fill, theme.INK if marked else theme.MUTED, 4 if marked else 1.5)
            else:
                fill, ink = (_OBSTACLE, theme.PAPER) if blocks else (_MARKED if marked else colour, theme.INK)
                paint.rounded(painter, place, 4, fill)
            if element is not None:
                draw_icon(painter, element.icon, paint.inset(place, 3), ink)
        painter.restore()


@dataclass(frozen=True)
class StateFace(Face):
    title: str
    roads: tuple[tuple[Place, Place], ...]
    villages: tuple[tuple[Place, str, str], ...]  # each with its icon and its name

    def rim(self) -> str:
        return theme.PANEL

    def paint(self, painter: QPainter, box: QRectF) -> None:
        frugal, side = paint.saves_ink(painter), box.width() * 0.075
        painter.save()
        MapFace(self.title, (), self.roads).paint(painter, box)
        painter.restore()
        ink, ground = (theme.INK, paint.WHITE) if frugal else (theme.PAPER, theme.faded(theme.INK, 0.75))
        for site in SITES.values():
            draw_icon(painter, "pagoda", paint.around(point_on(box, site), side), ink)
        for place, icon, _ in self.villages:
            disc = paint.around(point_on(box, place), side)
            if frugal:
                paint.rounded(painter, disc, side / 2, ground, ink)
                draw_icon(painter, icon, paint.inset(disc, side * 0.19), ink)
            else:
                VillageFace(icon, NOBODY).paint(painter, disc)
        font = theme.font(side / 4, bold=True)
        for place, _, name in self.villages:
            width = min(paint.text_width(name, font) + 2, side * 2.2)
            height = min(len(paint.wrap_anywhere(name, font, width)), 2) * font.pixelSize() * 1.15
            words = paint.around(point_on(box, place) + QPointF(0, side * 0.58 + height / 2), width, height)
            paint.rounded(painter, words.adjusted(-4, -1, 4, 1), 5, ground)
            paint.paragraph(painter, words, name, font, ink)
