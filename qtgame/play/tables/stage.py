"""A scene of pixmaps, kept level with whatever is drawn on it. One scene unit is one pixel of the view."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsRectItem, QGraphicsScene

from qtgame.render.faces import Face, pixmap

Key = tuple[int | str, ...]

# Heights of things above the table.
GROUND, PIECES, MARKS, FLYING = 0, 10, 20, 30


class Sprite:
    """A face at a place. Not an item itself: Qt would then call into Python at every paint."""

    def __init__(self, item: QGraphicsPixmapItem, group: str) -> None:
        self.item = item
        self.group = group
        self.box = QRectF()
        self.spot = False
        self.on_board = False
        self._look: tuple[Face, int, int, float] | None = None

    @property
    def face(self) -> Face:
        assert self._look is not None
        return self._look[0]

    def dress(self, face: Face, box: QRectF, ratio: float) -> None:
        look = (face, round(box.width()), round(box.height()), ratio)
        if look != self._look:
            self._look = look
            self.item.setPixmap(pixmap(*look))
            self.item.setTransformOriginPoint(face.bleed + box.width() / 2, face.bleed + box.height() / 2)
        self.box = QRectF(box)
        self.centre_on(box.center())
        self.scale(1)

    def centre_on(self, centre: QPointF) -> None:
        assert self._look is not None
        ratio, bleed = self._look[3], self.face.bleed
        self.box.moveCenter(centre)
        # On whole device pixels, or it would blur.
        self.item.setPos(round((self.box.x() - bleed) * ratio) / ratio, round((self.box.y() - bleed) * ratio) / ratio)

    def scale(self, factor: float) -> None:
        if factor != self.item.scale():
            self.smooth(factor != 1)
            self.item.setScale(factor)

    def smooth(self, on: bool) -> None:
        modes = Qt.TransformationMode
        self.item.setTransformationMode(modes.SmoothTransformation if on else modes.FastTransformation)


class Stage(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.ratio = 1.0
        self.sprites: dict[Key, Sprite] = {}
        self._group = ""
        self._kept: set[Key] = set()
        self._board = QGraphicsRectItem()
        self._board.setPen(Qt.PenStyle.NoPen)
        self._board.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self._board.setZValue(GROUND + 1)
        self.addItem(self._board)
        self._sheet = QGraphicsRectItem(self._board)  # all that is on the board, so that it can slide as one
        self._sheet.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.board_cover = QRectF()  # a panel over the board's lower part, through which nothing can be pointed at

    @property
    def board_window(self) -> QRectF:
        """The part of the scene through which the board is seen; it zooms and pans behind that."""
        return self._board.rect()

    @board_window.setter
    def board_window(self, box: QRectF) -> None:
        self._board.setRect(box)

    @contextmanager
    def drawing(self, group: str) -> Iterator[None]:
        """Draw a group afresh: those of its sprites that are not put again are removed."""
        outer = self._group, self._kept
        self._group, self._kept = group, set()
        yield
        for key in [key for key, sprite in self.sprites.items() if sprite.group == group and key not in self._kept]:
            self.remove(key)
        self._group, self._kept = outer

    def slide_board(self, scale: float = 1.0, shift: QPointF | None = None) -> None:
        """Show the board scaled about the scene's corner and then shifted, without painting anything anew.

        Its sprites' boxes stay as they were, so it must be drawn again before anything on it is pointed at.
        """
        if (scale == 1) != (self._sheet.transform().m11() == 1):
            for sprite in self.sprites.values():
                if sprite.on_board:
                    sprite.smooth(scale != 1)
        shift = shift or QPointF()
        self._sheet.setTransform(QTransform(scale, 0, 0, scale, shift.x(), shift.y()))

    def put(
        self,
        key: Key,
        box: QRectF,
        face: Face,
        z: float = GROUND,
        *,
        spot: bool = False,
        on_board: bool = False,
        opacity: float = 1.0,
    ) -> Sprite:
        """A spot is something that the player can point at. What is put outside `drawing` belongs to the table."""
        sprite = self.sprites.get(key)
        if sprite is not None and sprite.on_board != on_board:
            self.remove(key)
            sprite = None
        if sprite is None:
            item = QGraphicsPixmapItem()
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            self.addItem(item)
            if on_board:
                item.setParentItem(self._sheet)
            sprite = self.sprites[key] = Sprite(item, self._group or "table")
        self._kept.add(key)
        sprite.spot, sprite.on_board = spot, on_board
        sprite.dress(face, box, self.ratio)
        sprite.item.setZValue(z)
        sprite.item.setOpacity(opacity)
        return sprite

    def redress(self, key: Key, face: Face) -> None:
        if (sprite := self.sprites.get(key)) is not None:
            sprite.dress(face, sprite.box, self.ratio)

    def remove(self, key: Key) -> None:
        if (sprite := self.sprites.pop(key, None)) is not None:
            self.removeItem(sprite.item)

    def box(self, key: Key) -> QRectF:
        return QRectF(self.sprites[key].box)

    def spots(self) -> list[Key]:
        return [key for key, sprite in self.sprites.items() if sprite.spot]

    def uncovered_board(self) -> QRectF:
        """The part of the board's window that is above any cover."""
        window = self.board_window
        return window if self.board_cover.isEmpty() else QRectF(window.topLeft(), self.board_cover.topRight())

    def shows_board_at(self, point: QPointF) -> bool:
        return self.uncovered_board().contains(point)

    def spots_at(self, point: QPointF) -> list[Key]:
        """The topmost first."""
        in_window = self.shows_board_at(point)
        found = [
            key
            for key, sprite in self.sprites.items()
            if sprite.spot and sprite.box.contains(point) and (in_window or not sprite.on_board)
        ]
        return sorted(found, key=lambda key: -self.sprites[key].item.zValue())
