"""Both faces of a dungeon's tile, with the monsters' arrows set by clicking a side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QWidget

from editor.canvases.canvas import Canvas
from editor.cards.looks import face_of, mended
from editor.cards.making import blank_card
from editor.document.bench import Bench, Subject
from editor.widgets.fields import ColourField, Fields, TextField
from editor.widgets.forms import captioned, holding
from editor.widgets.pattern import ARROW_KEYS
from qtgame.engine.words import Phrase
from qtgame.games.packs import RoomFace
from qtgame.games.quest.designs import ARROWS, COLOURS, USUAL_ARROWS
from qtgame.play.tables.quest.dungeon_map import room_face
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.render import paint, theme
from qtgame.render.faces import EmblemFace, pixmap
from qtgame.system.language import language, tr

_SIDE, _MARGIN = 196, 8


def _has_arrows(room: RoomFace) -> bool:
    return room.kind != "entrance"


def _arrows(room: RoomFace) -> str:
    sound = len(room.arrows) == len(COLOURS) and set(room.arrows) <= set(ARROWS)
    return room.arrows if sound else USUAL_ARROWS


def copied(bench: Bench, rooms: list[RoomFace]) -> list[RoomFace]:
    """A tile that is already there can't take more faces, so copies of its faces make a new one."""
    tiles = {room.tile: bench.new_id("rooms", "tile") for room in rooms if room.tile in bench.content.tiles}
    return [replace(room, tile=tiles.get(room.tile, room.tile)) for room in rooms]


class _FaceView(Canvas):
    def __init__(self, editor: TileEditor, index: int) -> None:
        super().__init__(f"face{index}", tr("Click a side, or press an arrow key, to point the chosen colour there."))
        self._editor, self._index = editor, index
        self.setFixedSize(_SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _room(self) -> RoomFace | None:
        faces = self._editor.faces()
        return faces[self._index] if self._index < len(faces) else None

    def draw(self, painter: QPainter) -> None:
        box, room, subject = paint.inset(QRectF(self.rect()), _MARGIN), self._room(), self._editor.subject
        edge = theme.TEXT if self.hasFocus() else theme.GOLD
        if room is None:
            paint.rounded(painter, box, theme.CORNER, None, edge if self.hasFocus() else theme.MUTED, dashed=True)
            paint.text(painter, box, tr("+ the other face"), theme.font(), theme.MUTED)
            return
        game, content = subject.bench.game, subject.bench.content
        arrows = tuple(map(ARROWS.index, _arrows(room))) if _has_arrows(room) else ()
        face = room_face(mended(game, room, content), face_of(game, room, content, language()), arrows, True)
        self.put(painter, box, face)
        if room.id in subject.ids or self.hasFocus():
            paint.rounded(painter, paint.inset(box, -4), theme.CORNER + 3, None, edge, 2)

    def _press(self, side: int | None) -> None:
        room = self._room()
        if room is None:
            self._editor.add_face()
        elif room.id not in self._editor.subject.ids:
            self._editor.select([room.id])
        elif side is not None and _has_arrows(room):
            self._editor.point(side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        off: QPointF = event.position() - QRectF(self.rect()).center()
        side = (1 if off.x() > 0 else 3) if abs(off.x()) > abs(off.y()) else (2 if off.y() > 0 else 0)
        self._press(side if max(abs(off.x()), abs(off.y())) > _SIDE / 5 else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS or event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self._press(list(ARROW_KEYS).index(event.key()) if event.key() in ARROW_KEYS else None)
        else:
            event.ignore()


class TileEditor(QWidget):
    def __init__(self, subject: Subject, select: Callable[[list[str]], object]) -> None:
        super().__init__()
        self.subject, self.select = subject, select
        self._fields = fields = Fields()
        self._views = [fields.add(_FaceView(self, index)) for index in range(2)]
        self._colours = QButtonGroup(self)
        pots = row(gap=4)
        for index, colour in enumerate(COLOURS):
            pot = button("", f"colour{index}", self._views[0].update, "small")
            pot.setIcon(QIcon(pixmap(EmblemFace(index), 16, 16, 2.0)))
            pot.setAccessibleName(f"{language().noun(subject.bench.game.terms['colour'][colour])}")
            pot.setCheckable(True)
            pot.setChecked(index == 0)
            pot.setFixedSize(34, 32)
            self._colours.addButton(pot, index)
            pots.addWidget(pot)
        pots.addStretch(1)
        hint = label(
            tr("Click a side of the tile to point this colour there. The next colour is then chosen."), "note", True
        )
        self._name = fields.add(TextField("tile", subject.link("tile")._replace(write=self._rename)))
        self._named: list[str] = []  # the faces when typing began: a name half typed may be another tile's
        name = captioned(tr("Tile: its faces share a name"), self._name)
        self._for_rooms = holding(column(captioned(tr("Monsters' arrows"), holding(pots)), hint, name, gap=6))
        usual = subject.bench.game.kinds["room"].tint
        tint = captioned(tr("Floor colour"), fields.add(ColourField("tint", subject.link("tint"), usual)))
        self.setObjectName("arrows")
        self.setFocusProxy(self._views[0])
        self.setLayout(row(*self._views, column(self._for_rooms, tint, STRETCH), gap=8))

    def faces(self) -> list[RoomFace]:
        room: RoomFace | None = self.subject.first()
        sides = [] if room is None else self.subject.bench.content.tiles.get(room.tile, [])[:2]
        return sides if room in sides else [] if room is None else [room]

    def refresh(self) -> None:
        tiled = any(map(_has_arrows, self.faces()))
        for each in (self._views[1], self._for_rooms):
            each.setVisible(tiled)
        if not self._name.hasFocus() or not set(self.subject.ids) <= set(self._named):
            self._named = [face.id for face in self.faces()]
        self._fields.refresh()

    def _rename(self, tile: str, typed: bool) -> None:
        faces = Subject(self.subject.bench, "rooms", self._named)
        faces.alter(lambda face: replace(face, tile=tile), typing=(self, "tile"))

    def point(self, side: int) -> None:
        colour = self._colours.checkedId()
        self._colours.button((colour + 1) % len(COLOURS)).setChecked(True)
        self.subject.alter(
            lambda room: replace(room, arrows=_arrows(room)[:colour] + ARROWS[side] + _arrows(room)[colour + 1 :]),
            Phrase("Point an arrow"),
        )

    def add_face(self) -> None:
        bench, room = self.subject.bench, self.subject.first()
        tile, other = room.tile or bench.new_id("rooms", "tile"), blank_card(bench, room.kind)
        assert isinstance(other, RoomFace)
        changes = {("rooms", each.id): replace(each, tile=tile) for each in (room, other)}
        if bench.commit(Phrase("Add the other face"), changes):
            self.select([other.id])
