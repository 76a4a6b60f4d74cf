"""A picture from a file, cropped to the shape of a card's art."""

from __future__ import annotations

import base64
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QImage,
    QImageReader,
    QImageWriter,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QSlider, QWidget

from editor.widgets.pattern import ARROW_KEYS
from qtgame.content.images import picture_id
from qtgame.content.limits import MOST_MEGAPIXELS
from qtgame.engine.errors import BadFile
from qtgame.engine.words import Phrase
from qtgame.games.packs import Picture
from qtgame.play.choosers import FileType, choose_to_open
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import column, label, notice, row
from qtgame.render import paint, theme
from qtgame.render.cards import ART_RATIO
from qtgame.system.files import read_file
from qtgame.system.language import language, tr
from qtgame.system.paths import text_of

_FORMATS = ("png", "jpeg", "jpg", "bmp", "gif", "webp")
_WIDEST = 900  # a card's art is 690 pixels wide at 300 dpi
_QUALITY = 90


def read_image(path: Path) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(read_file(path)))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)  # a phone's photograph may be stored on its side
    if bytes(reader.format().data()).decode() not in _FORMATS:
        raise BadFile(Phrase("{path} is not a PNG, JPEG, BMP, GIF or WebP picture."), path=path)
    if reader.size().width() * reader.size().height() > MOST_MEGAPIXELS * 1_000_000:
        raise BadFile(Phrase("{path} is larger than {most} megapixels."), path=path, most=MOST_MEGAPIXELS)
    image = reader.read()
    if image.isNull():
        raise BadFile(Phrase("{path} is damaged: the picture can't be read."), path=path)
    return image


def picture_of(image: QImage, name: str) -> Picture:
    if image.width() > _WIDEST:
        image = image.scaledToWidth(_WIDEST, Qt.TransformationMode.SmoothTransformation)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else _QUALITY)
    writer.write(image)
    data = bytes(buffer.data().data())
    return Picture(picture_id(data), {language().code: name}, base64.b64encode(data).decode())


class CropView(QWidget):
    """The frame is dragged, or moved with the arrow keys."""

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._whole = QRectF(image.rect())
        shown = self._whole.size().scaled(640, 400, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSizeF(1, 1))
        self._scale = shown.width() / self._whole.width()
        self._image = image.scaled((shown * 2).toSize(), mode=Qt.TransformationMode.SmoothTransformation)
        self._grip = QPointF()
        self.frame = QRectF(self._whole)  # in the picture's pixels
        self.setObjectName("crop")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setFixedSize(shown.toSize())
        self.zoom(100)

    def zoom(self, percent: int) -> None:
        largest = QSizeF(ART_RATIO, 1).scaled(self._whole.size(), Qt.AspectRatioMode.KeepAspectRatio)
        centre = self.frame.center()
        self.frame.setSize((largest * 100 / percent).expandedTo(QSizeF(1, 1)))
        self._centre_on(centre)

    def _centre_on(self, point: QPointF) -> None:
        self.frame.moveCenter(point)
        spare = self._whole.size() - self.frame.size()
        self.frame.moveTo(min(max(self.frame.x(), 0), spare.width()), min(max(self.frame.y(), 0), spare.height()))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self._scale
        self._grip = self.frame.center() - point if self.frame.contains(point) else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._centre_on(event.position() / self._scale + self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            right, up = ARROW_KEYS[event.key()]
            self._centre_on(self.frame.center() + QPointF(right, -up) * 8 / self._scale)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, frame = QRectF(self.rect()), QRectF(self.frame.topLeft() * self._scale, self.frame.size() * self._scale)
        outside = QPainterPath()
        outside.addRect(box)
        outside.addRect(frame)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, self._image)
            painter.fillPath(outside, theme.faded(theme.NIGHT, 0.7))
            paint.rounded(painter, frame, 0, None, theme.GILT, 2)


class CropDialog(Dialog):
    def __init__(self, parent: QWidget, image: QImage, name: str) -> None:
        super().__init__(parent, tr("Crop the picture"))
        self._image, self._name = image, name
        self.view = CropView(image)
        zoom = QSlider(Qt.Orientation.Horizontal)
        zoom.setRange(100, 500)
        zoom.setObjectName("zoom")
        zoom.setAccessibleName(tr("Zoom"))
        zoom.valueChanged.connect(self.view.zoom)
        hint = label(tr("Drag the frame over the part that goes on the card."), "muted")
        last = row(label(tr("Zoom")), zoom, *self.finish_with(tr("Use it"), "use"))
        layout = column(label(tr("Crop the picture"), "title"), hint, self.view, last, gap=12, margin=24)
        layout.setAlignment(self.view, Qt.AlignmentFlag.AlignCenter)
        self.setLayout(layout)

    def picture(self) -> Picture:
        return picture_of(self._image.copy(self.view.frame.toAlignedRect().intersected(self._image.rect())), self._name)


def ask_for_picture(parent: QWidget, got: Callable[[Picture], object]) -> None:
    def crop(path: Path) -> None:
        try:
            dialog = CropDialog(parent, read_image(path), text_of(path.stem))
        except BadFile as error:
            notice(parent, tr("Your own picture"), error.worded(language())).open()
            return
        dialog.accepted.connect(lambda: got(dialog.picture()))
        dialog.open()

    choose_to_open(parent, tr("Your own picture"), [FileType(tr("Pictures"), _FORMATS)], crop)
