"""Packs to print, and a way to read and measure what comes out."""

from dataclasses import replace
from functools import cache

import numpy as np
import pypdfium2

from qtgame.content.packfile import read_pack
from qtgame.games.packs import Content, Faction
from qtgame.play.tables.jobs import job_for
from qtgame.render.printing.pdf import Pdf, PdfOptions
from qtgame.system.paths import RESOURCES
from qtgame.system.work import finish
from tests.content.tiny import TINY, unit

PER_MM = 5  # pixels
RED, BLUE = (Faction(name, {"en": name.title()}, name, {"emblem": "goat"}) for name in ("red", "blue"))


@cache
def base(game):
    return read_pack(RESOURCES / "packs" / f"{game}-base.json")


def army(*cards):
    return replace(TINY, factions=[*TINY.factions, RED, BLUE], cards=list(cards))


def named(*names):
    return army(*(replace(unit(f"u{index}", 1), name={"en": name}) for index, name in enumerate(names)))


def job(*packs, code="en", **choices):
    return job_for(Content(list(packs)), code, **choices)


def printed(folder, job, **options):
    finish(Pdf(job, PdfOptions(**options)).write(folder / "out.pdf"))
    return pypdfium2.PdfDocument((folder / "out.pdf").read_bytes())


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def pixels(page):
    """By row and column: red, green and blue."""
    return page.render(scale=PER_MM * 25.4 / 72, rev_byteorder=True).to_numpy()[:, :, :3].astype(np.int16)


def runs(flags, least):
    """Where each stretch of `least` millimetres or more starts and ends."""
    edges = np.flatnonzero(np.diff([0, *flags.astype(int), 0])).reshape(-1, 2) / PER_MM
    return [(start, end) for start, end in edges if end - start >= least]


def inked(image):
    """The left, top, right and bottom of the block of cards, in millimetres. Marks and captions are too thin."""
    ink = (image[:, :, 0] < 245) | (image[:, :, 2] < 245)
    (left, right), (top, bottom) = (runs(ink.sum(axis=axis) > 20 * PER_MM, 20)[0] for axis in (0, 1))
    return left, top, right, bottom


def faces(image):
    """The left, top, width and height of each card's cream panel, row by row. The dark rim keeps them apart."""
    cream = (image[:, :, 0] > 200) & (image[:, :, 0] - image[:, :, 2] > 20) & (image[:, :, 1] > 190)
    found = []
    for top, bottom in runs(cream.sum(axis=1) > PER_MM, 30):
        band = cream[round(top * PER_MM) : round(bottom * PER_MM)]
        found += [(left, top, right - left, bottom - top) for left, right in runs(band.sum(axis=0) > PER_MM, 30)]
    return found


def colour_at(image, x, y):
    return image[round(y * PER_MM), round(x * PER_MM)]
