"""Users' pictures, which stand wherever an icon does. An id is made from the bytes, so one shelf serves every pack."""

from __future__ import annotations

import base64
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter, QTransform

from qtgame.content.limits import MOST_MEGAPIXELS

if TYPE_CHECKING:
    from qtgame.games.packs import Picture

_SHELF: dict[str, str] = {}
_KEPT = QSize(1400, 1400)  # enough for a card's back at 300 dpi; a few pictures kept whole could fill the memory


def learn_pictures(pictures: Iterable[Picture]) -> None:
    _SHELF.update((picture.id, picture.data) for picture in pictures)


@lru_cache(maxsize=32)
def _decoded(data: str) -> QImage:
    """Only as PNG or JPEG: left to guess, Qt would read an SVG too, which can name other files."""
    from qtgame.content.images import PNG, without_notes  # late: the first paint has no pictures

    try:
        raw = base64.b64decode(data)
    except ValueError:
        return QImage()
    buffer = QBuffer()
    is_png = raw.startswith(PNG)
    buffer.setData(QByteArray(without_notes(raw) if is_png else raw))
    reader = QImageReader(buffer, b"png" if is_png else b"jpeg")
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)  # a phone's photograph may be stored on its side
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        return QImage()
    if max(size.width(), size.height()) > _KEPT.width():
        reader.setScaledSize(size.scaled(_KEPT, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1)))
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
