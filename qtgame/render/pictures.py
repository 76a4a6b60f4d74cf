"""Users' pictures, which stand wherever an icon does. An id is made from the bytes, so one shelf serves every pack."""

from __future__ import annotations

import base64
import binascii
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter, QTransform

from qtgame.games.packs import Picture

_SHELF: dict[str, str] = {}


def learn_pictures(pictures: Iterable[Picture]) -> None:
    _SHELF.update((picture.id, picture.data) for picture in pictures)


@lru_cache(maxsize=32)
def _decoded(data: str) -> QImage:
    """Only as PNG or JPEG: left to guess, Qt would read an SVG too, which can name other files."""
    try:
        raw = base64.b64decode(data)
    except binascii.Error:
        return QImage()
    buffer = QBuffer()
    buffer.setData(QByteArray(raw))
    reader = QImageReader(buffer, b"png" if raw.startswith(b"\x89PNG") else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    return reader.read()


def draw_picture(painter: QPainter, name: str, box: QRectF, radius: float) -> bool:
    """Fills the box with the middle of the picture. False if there is no such picture."""
    if name not in _SHELF or (image := _decoded(_SHELF[name])).isNull():
        return False
    size = QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    pixels = (size * painter.device().devicePixelRatioF()).toSize()
    if 0 < pixels.width() < image.width():  # a brush alone would shrink it coarsely
        image = image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    corner = box.center().x() - size.width() / 2, box.center().y() - size.height() / 2
    brush = QBrush(image)
    brush.setTransform(QTransform(size.width() / image.width(), 0, 0, size.height() / image.height(), *corner))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(box, radius, radius)
    painter.restore()
    return True
