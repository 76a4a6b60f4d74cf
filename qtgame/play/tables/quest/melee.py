"""The cards of a fight that has too many to lie side by side: as tiles, of which none hides another."""

from __future__ import annotations

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtgame.games.adventurer.combat import BOSS_LEVEL
from qtgame.games.adventurer.state import PLAYERS
from qtgame.games.quest.state import Quest
from qtgame.play.narrator import Narrator
from qtgame.play.tables.stage import PIECES, Key, Stage
from qtgame.render import paint, theme
from qtgame.render.faces import Face

_GAP = 8  # so that two rings keep apart
_FOE, _PLAYED, _SWORDS = 118, 94, 40  # the least that each takes of a row of whole cards
_WIDEST, _TALLEST = 116, 124


@dataclass(frozen=True)
class MeleeFace(Face):
    """`colour` is a monster's own, or that of whoever played the card; the Boss has none."""

    name: str
    icon: str
    tint: str
    corner: str
    colour: int | None
    bleed = 4

    @theme.physical()
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.glow(painter, box, 6, "#000000", self.bleed, 0.5)
        paint.rounded(painter, box, 6, theme.PAPER)
        lines, size = self._name(box)
        picture = paint.inset(box, 3).adjusted(0, 0, 0, -(size + 1) * len(lines) - bool(lines))
        icon = paint.inset(picture, min(picture.width(), picture.height()) * 0.1)
        paint.art(painter, picture, 4, self.icon, self.tint, icon)
        for index, line in enumerate(lines):
            place = QRectF(2, picture.bottom() + 1 + (size + 1) * index, box.width() - 4, size + 1)
            paint.text(painter, place, line, theme.font(size, serif=True), theme.INK)
        if self.corner:
            paint.badge(painter, QRectF(2, 2, 22, 21), self.corner, theme.GOLD, theme.INK)
        if self.colour is not None:
            mark = QRectF(box.right() - 18, 3, 15, 15)
            paint.rounded(painter, mark, 7.5, theme.NIGHT)
            paint.emblem(painter, paint.inset(mark, 3), self.colour)

    def _name(self, box: QRectF) -> tuple[list[str], int]:
        """Its lines and their size. A name that can't be whole is left to the tip."""
        width = box.width() - 4
        for size in range(13, theme.SMALLEST - 1, -1):
            font = theme.font(size, serif=True)
            lines = [line.replace("- ", "-") for line in paint.wrap(self.name.replace("-", "- "), font, width)]
            if (size + 1) * len(lines) <= box.height() / 2 and all(paint.text_width(x, font) <= width for x in lines):
                return lines, size
        return [], 0


def is_crowded(play: Quest, arena: QRectF) -> bool:
    fight = play.state.combat()
    return _SWORDS + _FOE * len(fight.foes) + _PLAYED * len(fight.played) > arena.width() + _GAP


def _grid(arena: QRectF, count: int) -> list[QRectF]:
    """In as many rows as make the tiles largest."""

    def size(rows: int) -> tuple[int, int]:
        width, height = (arena.width() + _GAP) / math.ceil(count / rows), (arena.height() + _GAP) / rows
        return int(min(width - _GAP, _WIDEST)), int(min(height - _GAP, _TALLEST))

    rows = max(range(1, 5), key=lambda rows: min(size(rows)[0], size(rows)[1] * 1.3))
    (width, height), across, boxes = size(rows), math.ceil(count / rows), []
    for index in range(count):
        row, column = divmod(index, across)
        left = arena.center().x() + (width + _GAP) * (column - min(across, count - row * across) / 2)
        top = arena.center().y() + (height + _GAP) * (row - rows / 2)
        boxes.append(QRectF(round(left + _GAP / 2), round(top + _GAP / 2), width, height))
    return boxes


def draw_melee(stage: Stage, arena: QRectF, play: Quest, narrator: Narrator) -> None:
    """What was played for the players, then the monsters, then what was played for those."""
    fight = play.state.combat()

    def tile(card: str, colour: int | None, corner: str = "") -> MeleeFace:
        face = narrator.face(card)
        return MeleeFace(face.name, face.icon, face.tint, corner or face.corner, colour)

    tiles: list[tuple[int, Key, MeleeFace]] = [
        (0 if each.target == PLAYERS else 2, ("played", index), tile(each.card, each.seat if each.seat >= 0 else None))
        for index, each in enumerate(fight.played)
    ]
    for foe in fight.foes:
        standee = play.state.monster(foe.id)
        face = tile(foe.card, None if standee is None else standee.colour, str(BOSS_LEVEL) * foe.boss)
        tiles.append((1, ("foe", foe.id), face))
    for (_, key, face), box in zip(sorted(tiles, key=lambda each: each[0]), _grid(arena, len(tiles)), strict=True):
        stage.put(key, box, face, PIECES, spot=True)
