"""A picture of each card, and of each back, for a print shop or a web page."""

from __future__ import annotations

import math
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage

from qtgame.engine.words import Phrase
from qtgame.render.faces import Face
from qtgame.render.printing.credits import CREDITS_FILE, Section, as_text, credits_of
from qtgame.render.printing.job import Job
from qtgame.render.printing.names import Names
from qtgame.render.printing.pieces import BLEED, INCH, Canvas, Piece, Size
from qtgame.render.printing.png import write_png
from qtgame.system.files import filling
from qtgame.system.language import tr
from qtgame.system.paths import path_of
from qtgame.system.work import Work

_PIXELS = 300 / INCH  # to the millimetre
_STEP = 15  # with bleed, a side is a whole number of twentieths of an inch: 825 × 1125 for a card


class _Picture(NamedTuple):
    file: str
    piece: Piece
    back: bool


class Gallery:
    def __init__(self, job: Job, bleed: bool = False, save_ink: bool = False) -> None:
        self._job, self._bleed, self._save_ink = job, bleed, save_ink
        names = Names()
        self._pictures = [_Picture(f"{names.take(piece.name)}.png", piece, False) for piece in job.pieces]
        self._lines: list[str] = []
        backs: dict[tuple[Face, Size], str] = {}
        for file, piece, _ in self._pictures.copy():
            key = piece.back, piece.size
            if piece.back != piece.front and key not in backs:
                backs[key] = f"{names.take(piece.back_name or piece.name, '-back')}.png"
                self._pictures.append(_Picture(backs[key], piece, True))
            phrase = Phrase("{file} × {copies}, with the back {back}")
            self._lines.append(job.language.say(phrase, file=file, copies=piece.copies, back=backs.get(key, file)))

    def __len__(self) -> int:
        return len(self._pictures)

    def files(self) -> list[str]:
        return [*(picture.file for picture in self._pictures), CREDITS_FILE]

    def summary(self) -> str:
        return tr("{n} picture at 300 dpi", "{n} pictures at 300 dpi", n=len(self))

    def _image(self, picture: _Picture) -> QImage:
        trim = [round(side * _PIXELS) for side in picture.piece.size]
        whole = [math.ceil((side + 2 * BLEED * _PIXELS) / _STEP) * _STEP for side in trim] if self._bleed else trim
        canvas = Canvas(whole[0], whole[1], QSizeF(*whole) / _PIXELS, self._save_ink)
        corner = [(outer - inner) / 2 for outer, inner in zip(whole, trim, strict=True)]
        with canvas as press:
            picture.piece.draw(press, QRectF(*(each / _PIXELS for each in (*corner, *trim))), 2 * BLEED, picture.back)
        return canvas.image

    def preview(self, index: int, room: QSize) -> QImage:
        image = self._image(self._pictures[index])
        fitted = room.boundedTo(image.size())
        return image.scaled(fitted, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)

    def write(self, path: Path) -> Work[None]:
        with filling(path) as draft:
            for index, picture in enumerate(self._pictures):
                yield from write_png(self._image(picture), draft / path_of(picture.file), index / len(self))
            listed = Section(self._job.language.say(Phrase("Pictures")), self._lines)
            (draft / CREDITS_FILE).write_bytes(as_text([*credits_of(self._job), listed]))
