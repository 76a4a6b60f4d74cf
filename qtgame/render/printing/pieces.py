"""A thing that is cut out, and how a side of it is painted."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.render import paint, theme
from qtgame.render.cards import PRINTED
from qtgame.render.faces import Face

Size = tuple[float, float]  # in millimetres

CARD: Size = (63, 88)
INCH = 25.4
BLEED = INCH / 8
MOST_LETTERS = 20_000  # far more than fit on a piece, so there is no need to try
UNITS = PRINTED / CARD[0]  # of a face, to the millimetre

# A face has a smallest type, so laying it out larger and scaling it down makes room for more words.
_DETAILS = (1.0, 1.25, 1.6, 2.0, 2.5, 3.0)


class Piece(NamedTuple):
    """`back_name` is empty where the back is a second face, such as a tile's. A `pile` is stacked together."""

    name: str
    pile: str
    front: Face
    back: Face
    back_name: str
    copies: int
    size: Size = CARD
    text: str = ""
    face_up: bool = False  # it is never turned over, so its back is not worth the ink

    @theme.physical()
    def draw(self, press: paint.Press, trim: QRectF, bleed: float, back: bool = False) -> None:
        """The painter's units are millimetres."""
        face = self.back if back else self.front
        detail = _detail_for(face, self.size)
        if detail is None:
            raise too_wordy(self.name)
        if not press.frugal:
            press.fillRect(paint.inset(trim, -bleed), QColor(face.rim()))
        box = _box(self.size, detail)
        press.save()
        press.translate(trim.topLeft())
        press.scale(trim.width() / box.width(), trim.height() / box.height())
        face.paint(press, box)
        press.restore()


def too_wordy(name: str) -> BadSetup:
    return BadSetup(Phrase("“{name}” has more text than can be printed on it."), name=name[:80])


def _box(size: Size, detail: float) -> QRectF:
    return QRectF(0, 0, *(round(side * UNITS * detail) for side in size))


@lru_cache(maxsize=2048)
@theme.physical()
def _detail_for(face: Face, size: Size) -> float | None:
    """The least at which no word is cut, found by painting it on nothing."""
    nothing = QImage(1, 1, QImage.Format.Format_RGB32)
    for detail in _DETAILS:
        with (press := paint.Press(nothing)):
            face.paint(press, _box(size, detail))
        if not press.cut:
            return detail
    return None


def start_press(device: QPaintDevice, across: float, down: float, frugal: bool) -> paint.Press:
    """With so many of the device's units to a millimetre."""
    press = paint.Press(device)
    press.frugal = frugal
    press.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    press.scale(across, down)
    return press


class Canvas:
    """A white image of so many millimetres. `with` gives its painter, after which `image` is finished."""

    def __init__(self, width: int, height: int, size: QSizeF, frugal: bool) -> None:
        self.image = QImage(width, height, QImage.Format.Format_RGB32)
        self.image.fill(QColor(paint.WHITE))
        self._scale, self._frugal = (width / size.width(), height / size.height()), frugal

    def __enter__(self) -> paint.Press:
        ratio = max(self._scale[0] / UNITS, 1)  # users' pictures are scaled for the pixel ratio
        self.image.setDevicePixelRatio(ratio)
        self._press = start_press(self.image, self._scale[0] / ratio, self._scale[1] / ratio, self._frugal)
        return self._press

    def __exit__(self, *error: object) -> None:
        self._press.__exit__(*error)
        self.image.setDevicePixelRatio(1)
        self.image.setDotsPerMeterX(round(self._scale[0] * 1000))
        self.image.setDotsPerMeterY(round(self._scale[1] * 1000))
