"""The dungeon on paper: tiles with a room on each face, and links as tokens."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtgame.engine.words import Phrase
from qtgame.games.packs import Card, RoomFace
from qtgame.games.quest.designs import ARROWS, tile_sides
from qtgame.play.tables.quest import map_faces as faces
from qtgame.play.tables.quest.dungeon_map import room_face
from qtgame.render import paint, theme
from qtgame.render.cards import BackFace
from qtgame.render.faces import Face
from qtgame.render.icons import draw_icon
from qtgame.render.printing.kit import Kit
from qtgame.render.printing.pieces import Piece, Size

_TILE: Size = (88, 88)
_TOKEN: Size = (24, 24)


@dataclass(frozen=True)
class _TokenFace(Face):
    kind: str
    name: str

    def rim(self) -> str:
        return theme.mix(faces.LINK_ICONS[self.kind][1], theme.NIGHT, 0.72)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        (icon, colour), side, frugal = faces.LINK_ICONS[self.kind], box.width(), paint.saves_ink(painter)
        picture = QRectF(0, side * 0.1, side, side * 0.54)
        draw_icon(painter, icon, picture, theme.mix(colour, theme.INK, 0.35) if frugal else colour)
        below = QRectF(side * 0.08, side * 0.66, side * 0.84, side * 0.27)
        paint.paragraph(painter, below, self.name, theme.font(side / 8, bold=True), theme.INK if frugal else theme.TEXT)


class QuestKit(Kit):
    def pieces(self, cards: list[Card]) -> list[Piece]:
        """A tile comes whole if either of its faces is asked for."""
        wanted = {card.id for card in cards}
        rooms = [card for card in self.content.cards.values() if isinstance(card, RoomFace)]
        tiled = [room for room in rooms if room.kind == "room" and room.copies]
        alone = [[room] for room in rooms if room.kind != "room" or not room.copies]
        tiles = [sides for sides in alone + tile_sides(tiled) if any(room.id in wanted for room in sides)]
        return super().pieces([card for card in cards if not isinstance(card, RoomFace)]) + list(map(self._tile, tiles))

    def _room(self, room: RoomFace) -> faces.RoomFace:
        face = self.face(room)
        return room_face(room, face, tuple(map(ARROWS.index, room.arrows)) if room.kind == "room" else (), True)

    def _tile(self, sides: list[RoomFace]) -> Piece:
        rooms = [self._room(room) for room in sides]
        pile = self.language.say(Phrase("Rooms") if sides[0].kind == "room" else self.game.kinds[sides[0].kind].label)
        name, copies = " / ".join(room.name for room in rooms), max(room.copies for room in sides)
        return Piece(name, pile, rooms[0], rooms[-1], "", copies, _TILE)

    def piece(self, card: Card) -> Piece:
        piece = super().piece(card)
        if card.kind != "link":
            return piece
        back = BackFace(self.game.icon, self.game.kinds[card.kind].tint)
        return piece._replace(front=_TokenFace(str(card.figures["link"]), piece.name), back=back, size=_TOKEN)
