"""The last page of a PDF: credits, what is in it, how to print it, and a ruler to check the printer by."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from qtgame.engine.words import Phrase
from qtgame.render import paint, theme
from qtgame.render.printing.credits import Section, credits_of
from qtgame.render.printing.job import Job
from qtgame.render.printing.pieces import UNITS, Piece, Size

_MARGIN = 20
_RULER, _RULER_ROOM = 100, 14


class Line(NamedTuple):
    box: QRectF  # in a face's units
    words: str
    font: QFont


def _sections(job: Job, pieces: list[Piece], duplex: bool) -> list[Section]:
    say = job.language.say
    piles: Counter[str] = Counter()
    for piece in pieces:
        piles[piece.pile] += piece.copies
    steps = [
        Phrase("Print at actual size (100%), not “fit to page”. The ruler below must then be 100 mm long."),
        Phrase("Print on both sides, and flip on the long edge.") if duplex else Phrase("Print on one side."),
        Phrase("Cut from mark to mark. Once the margins are gone, follow the crosses at the corners."),
    ]
    return [
        *credits_of(job),
        Section(say(Phrase("In this file")), [" · ".join(f"{pile}: {count}" for pile, count in piles.items())]),
        Section(say(Phrase("How to print it")), [say(step) for step in steps]),
    ]


def colophon_pages(job: Job, pieces: list[Piece], paper: Size, duplex: bool) -> list[list[Line]]:
    """One, unless the packs say a great deal about themselves."""
    left, width, foot = _MARGIN * UNITS, (paper[0] - 2 * _MARGIN) * UNITS, (paper[1] - _MARGIN - _RULER_ROOM) * UNITS
    pages: list[list[Line]] = [[]]
    top = left
    for index, section in enumerate(_sections(job, pieces, duplex)):
        heading = section.heading, theme.font(20 if index else 34, serif=True)
        for words, font in (heading, *((each, theme.font(16)) for each in section.paragraphs)):
            for line in paint.wrap_anywhere(words, font, width):
                step = font.pixelSize() * 1.4
                if top + step > foot:
                    pages.append([])
                    top = left
                pages[-1].append(Line(QRectF(left, top, width, step), line, font))
                top += step
        top += 20
    return pages


def draw_colophon(painter: QPainter, lines: list[Line], ruler: bool) -> None:
    painter.save()
    painter.scale(1 / UNITS, 1 / UNITS)
    for line in lines:
        paint.text(painter, line.box, line.words, line.font, theme.INK, paint.LEFT)
    painter.restore()
    if ruler:
        top = lines[-1].box.bottom() / UNITS + 5
        ticks = [(_MARGIN + at, 4 if at % 10 == 0 else 2.8 if at % 5 == 0 else 1.6) for at in range(_RULER + 1)]
        painter.setPen(QPen(QColor(theme.INK), 0.15))
        painter.drawLines(
            [QLineF(_MARGIN, top, _MARGIN + _RULER, top), *(QLineF(x, top, x, top + y) for x, y in ticks)]
        )
