"""The print-and-play PDF."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPdfWriter

import qtgame
from qtgame.engine.words import Phrase
from qtgame.render.paint import Press
from qtgame.render.printing import marks
from qtgame.render.printing.colophon import colophon_pages, draw_colophon
from qtgame.render.printing.imposition import PAPERS, impose, paper_size
from qtgame.render.printing.job import Job
from qtgame.render.printing.pieces import BLEED, INCH, UNITS, Canvas, start_press
from qtgame.system.files import replacing
from qtgame.system.language import tr
from qtgame.system.work import Work

MOST_SHIFT = 5  # millimetres
_PICTURE_DPI = 700  # more than any picture has, so that each is stored once, as it is


class PdfOptions(NamedTuple):
    """`shift` moves the backs right and down, in millimetres, for a printer whose two sides don't meet."""

    paper: str = "a4"
    bleed: bool = False
    backs: bool = True
    save_ink: bool = False
    shift: tuple[float, float] = (0, 0)


class _Writer(QPdfWriter):
    def devicePixelRatioF(self) -> float:
        """Only Python sees this. `draw_picture` scales a user's picture by it, and would leave 110 dpi."""
        return _PICTURE_DPI / INCH / UNITS


class Pdf:
    def __init__(self, job: Job, options: PdfOptions) -> None:
        self._job, self._options = job, options
        self._pieces = job.in_the_box()
        self._paper = paper_size(options.paper)
        self._pages = impose(self._pieces, options.paper, BLEED * options.bleed, options.backs)
        self._colophon = colophon_pages(job, self._pieces, self._paper, options.backs)

    def __len__(self) -> int:
        return len(self._pages) + len(self._colophon)

    def summary(self) -> str:
        count = sum(piece.copies for piece in self._pieces)
        return (
            tr("{n} piece to cut out", "{n} pieces to cut out", n=count)
            + ", "
            + tr("{n} page", "{n} pages", n=len(self))
        )

    def preview(self, index: int, room: QSize) -> QImage:
        size = QSizeF(*self._paper).scaled(QSizeF(room), Qt.AspectRatioMode.KeepAspectRatio).toSize()
        with (canvas := Canvas(size.width(), size.height(), QSizeF(*self._paper), self._options.save_ink)) as press:
            list(self._draw(press, index))
        return canvas.image

    def _draw(self, press: Press, index: int) -> Iterator[float]:
        """Yields the share of the page that is done."""
        if index >= len(self._pages):
            draw_colophon(press, self._colophon[index - len(self._pages)], ruler=index == len(self) - 1)
            return
        page = self._pages[index]
        grid = page.grid
        places = [grid.place(slot, page.reverse) for slot in range(len(page.sides))]
        for slot, (piece, back) in enumerate(page.sides):
            place = places[slot].translated(*self._options.shift) if page.reverse else places[slot]
            if not (back and piece.face_up):
                piece.draw(press, place, grid.bleed, back)
            yield slot / len(places)
        if not page.reverse:  # the two sides never meet exactly, so marks on a back would be left on the cards
            marks.cut_marks(press, places, grid.bleed)
            phrase = Phrase("Sheet {number} of {count} · print at 100% · {title}")
            words = self._job.language.say(
                phrase, number=page.sheet, count=self._pages[-1].sheet, title=self._job.title
            )
            marks.caption(press, grid.paper, places[0], grid.bleed, " ".join(words.split()))

    def write(self, path: Path) -> Work[None]:
        """Qt says nothing if its own writing fails, so it writes to memory, which is emptied after each page."""
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = _Writer(buffer)
        writer.setTitle(self._job.title)
        writer.setAuthor(self._job.packs[-1].author)
        writer.setCreator(f"Tabletop Workshop {qtgame.__version__}")
        writer.setPageSize(QPageSize(QSize(*PAPERS[self._options.paper])))
        writer.setPageMargins(QMarginsF())
        scale = writer.resolution() / INCH
        with replacing(path) as draft, draft.open("wb") as file:
            with (press := start_press(writer, scale, scale, self._options.save_ink)):
                for index in range(len(self)):
                    if index:
                        writer.newPage()
                    for share in self._draw(press, index):
                        yield (index + share) / len(self)
                    file.write(_emptied(buffer))
            file.write(_emptied(buffer))


def _emptied(buffer: QBuffer) -> bytes:
    data = bytes(buffer.data().data())
    buffer.close()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Truncate)
    return data
