"""Deck sheets and a saved object for Tabletop Simulator."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.render.paint import Press
from qtgame.render.printing.credits import CREDITS_FILE, as_text, credits_of
from qtgame.render.printing.job import Job
from qtgame.render.printing.names import Names
from qtgame.render.printing.pieces import CARD, INCH, Canvas, Piece, Size
from qtgame.render.printing.png import write_png
from qtgame.system.files import filling
from qtgame.system.language import tr
from qtgame.system.paths import path_of, text_of
from qtgame.system.work import Work

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_PER_SHEET = 69  # the last cell is the hidden face
_MOST_PIXELS = 4096
_CARD_LENGTH = 3.2  # in the table's units
_IN_A_ROW = 5


class _Image(NamedTuple):
    """Each cell has a piece, and whether its back is shown."""

    file: str
    columns: int
    rows: int
    cells: dict[int, tuple[Piece, bool]]

    def cell(self) -> Size:
        return self.cells[0][0].size

    def size(self) -> QSizeF:
        return QSizeF(self.columns * self.cell()[0], self.rows * self.cell()[1])

    def pixels(self) -> QSize:
        scale = _sharpness(self.columns, self.rows, self.cell())
        return QSize(self.columns * int(self.cell()[0] * scale), self.rows * int(self.cell()[1] * scale))

    def draw(self, press: Press) -> Iterator[None]:
        width, height = self.cell()
        for slot, (piece, back) in self.cells.items():
            row, column = divmod(slot, self.columns)
            piece.draw(press, QRectF(column * width, row * height, width, height), 0, back)
            yield


class _Sheet(NamedTuple):
    key: int
    pieces: list[Piece]
    faces: _Image
    backs: _Image


def _sharpness(columns: int, rows: int, cell: Size) -> float:
    """In pixels to the millimetre."""
    return min(300 / INCH, _MOST_PIXELS / (columns * cell[0]), _MOST_PIXELS / (rows * cell[1]))


def _sheet(key: int, stem: str, pieces: list[Piece]) -> _Sheet:
    """On the grid that gives the sharpest cards and, of those, the smallest."""
    grids = [(columns, rows) for rows in _ROWS for columns in _COLUMNS if columns * rows > len(pieces)]
    columns, rows = max(grids, key=lambda grid: (_sharpness(grid[0], grid[1], pieces[0].size), -grid[0] * grid[1]))
    hidden = {columns * rows - 1: (pieces[0], True)}
    fronts, backs = ({slot: (each, back) for slot, each in enumerate(pieces)} | hidden for back in (False, True))
    faces = _Image(f"{stem}-{key}.png", columns, rows, fronts)
    if all(piece.back == pieces[0].back for piece in pieces):
        return _Sheet(key, pieces, faces, _Image(f"{stem}-{key}-back.png", 1, 1, {0: backs[0]}))
    return _Sheet(key, pieces, faces, _Image(f"{stem}-{key}-back.png", columns, rows, backs))


def _checked_url(url: str) -> str:
    """Ready to have a file's name added. Nothing is ever fetched from it."""
    url = url.strip()
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and bool(parts.hostname) and not set(url) & set("?#")
    except ValueError:
        sound = False
    if not sound or not url.isprintable():
        phrase = Phrase("The address must be a folder's, such as https://example.org/cards/, not “{value}”.")
        raise BadSetup(phrase, value=url)
    return url.replace(" ", "%20").removesuffix("/") + "/"


class Tabletop:
    """With no `base_url`, the saved object names the images where they are written."""

    def __init__(self, job: Job, base_url: str = "") -> None:
        self._job = job
        self._base_url = _checked_url(base_url) if base_url.strip() else ""
        self._stem = Names().take(job.packs[-1].id.encode("ascii", "ignore").decode())
        self._saved_object = f"{self._stem}.json"
        piles: dict[tuple[str, Size], list[Piece]] = {}
        for piece in job.in_the_box():
            piles.setdefault((piece.pile, piece.size), []).append(piece)
        self._piles: list[list[_Sheet]] = []
        self._images: list[_Image] = []
        for pieces in piles.values():
            self._piles.append([])
            for start in range(0, len(pieces), _PER_SHEET):
                sheet = _sheet(len(self._images) // 2 + 1, self._stem, pieces[start : start + _PER_SHEET])
                self._piles[-1].append(sheet)
                self._images += [sheet.faces, sheet.backs]

    def next_steps(self, folder: Path) -> str:
        words = tr(
            "Copy {file} into Tabletop Simulator's folder Saves/Saved Objects.",
            file=text_of(folder / path_of(self._saved_object)),
        )
        if self._base_url:
            return f"{words} {tr('Put the pictures at {url}', url=self._base_url)}"
        return f"{words} {tr('Leave the pictures where they are.')}"

    def __len__(self) -> int:
        return len(self._images)

    def files(self) -> list[str]:
        return [self._saved_object, *(image.file for image in self._images), CREDITS_FILE]

    def summary(self) -> str:
        return tr("{n} pile", "{n} piles", n=len(self._piles)) + ", " + tr("{n} picture", "{n} pictures", n=len(self))

    def preview(self, index: int, room: QSize) -> QImage:
        image = self._images[index]
        pixels = image.pixels().scaled(room.boundedTo(image.pixels()), Qt.AspectRatioMode.KeepAspectRatio)
        with (canvas := Canvas(pixels.width(), pixels.height(), image.size(), False)) as press:
            list(image.draw(press))
        return canvas.image

    def write(self, path: Path) -> Work[None]:
        done, cells = 0, sum(len(image.cells) for image in self._images)
        with filling(path) as draft:
            for image in self._images:
                with (canvas := Canvas(image.pixels().width(), image.pixels().height(), image.size(), False)) as press:
                    for _ in image.draw(press):
                        yield done / cells
                        done += 1
                yield from write_png(canvas.image, draft / path_of(image.file), done / cells)
            folder = self._base_url or path.resolve().as_uri().removesuffix("/") + "/"
            (draft / path_of(self._saved_object)).write_text(json.dumps(self._states(folder), indent=1), "ascii")
            (draft / CREDITS_FILE).write_bytes(as_text(credits_of(self._job)))

    def _states(self, folder: str) -> dict[str, Any]:
        """The piles lie in rows, face down."""
        states, x, z, depth = [], 0.0, 0.0, 0.0
        for index, sheets in enumerate(self._piles):
            width, length = (side / CARD[1] * _CARD_LENGTH + 0.5 for side in sheets[0].faces.cell())
            if index % _IN_A_ROW == 0:
                x, z, depth = 0.0, z - depth, 0.0
            states.append(_pile(sheets, folder, x + width / 2, z - length / 2))
            x, depth = x + width, max(depth, length)
        return {"SaveName": self._job.title, "ObjectStates": states}


def _custom(sheet: _Sheet, folder: str) -> dict[str, Any]:
    return {
        str(sheet.key): {
            "FaceURL": folder + sheet.faces.file,
            "BackURL": folder + sheet.backs.file,
            "NumWidth": sheet.faces.columns,
            "NumHeight": sheet.faces.rows,
            "BackIsHidden": True,
            "UniqueBack": sheet.backs.columns > 1,
        }
    }


def _pile(sheets: list[_Sheet], folder: str, x: float, z: float) -> dict[str, Any]:
    first = sheets[0].pieces[0]
    scale = round(first.size[1] / CARD[1], 3)
    place = {
        "posX": round(x, 2),
        "posY": 1,
        "posZ": round(z, 2),
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 * (not first.face_up),
    }
    transform = place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    cards = [
        {
            "Name": "Card",
            "Transform": transform,
            "Nickname": piece.name,
            "Description": piece.text,
            "CardID": sheet.key * 100 + slot,
            "CustomDeck": _custom(sheet, folder),
        }
        for sheet in sheets
        for slot, piece in enumerate(sheet.pieces)
        for _ in range(piece.copies)
    ]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": first.pile,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: value for sheet in sheets for key, value in _custom(sheet, folder).items()},
        "ContainedObjects": cards,
    }
