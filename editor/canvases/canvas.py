"""A widget that shows faces and takes clicks."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgame.render.faces import Face, pixmap


class Canvas(QWidget):
    def __init__(self, name: str, tip: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleDescription(tip)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def refresh(self) -> None:
        self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def put(self, painter: QPainter, box: QRectF, face: Face) -> None:
        made = pixmap(face, round(box.width()), round(box.height()), self.devicePixelRatioF())
        painter.drawPixmap(round(box.x()) - face.bleed, round(box.y()) - face.bleed, made)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
