"""The dialogs for a PDF, for a picture of each card, and for Tabletop Simulator."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox, QLayout, QLineEdit, QMessageBox, QWidget

from editor.sharing.print_form import PrintForm
from editor.widgets.forms import captioned, holding
from qtgame.play.choosers import FileType, choose_folder, choose_to_save
from qtgame.play.widgets import column, combo, confirm, label, notice, row
from qtgame.render.printing.gallery import Gallery
from qtgame.render.printing.job import Job
from qtgame.render.printing.names import Names
from qtgame.render.printing.pdf import MOST_SHIFT, Pdf, PdfOptions
from qtgame.render.printing.tabletop import Tabletop
from qtgame.system.language import tr
from qtgame.system.paths import path_of

if TYPE_CHECKING:
    from editor.window import EditorWindow

_NAMED = 5
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class _PdfForm(PrintForm):
    def fields(self) -> list[QWidget | QLayout]:
        usual = "letter" if QLocale.system().territory() in _LETTER_LANDS else "a4"
        chosen = self.recall("paper", usual, lambda: self._paper.currentData())
        self._paper = combo("paper", [("A4", "a4"), ("Letter", "letter")], chosen)
        self._paper.currentIndexChanged.connect(self.changed)
        self._ink = self.tick("save-ink", tr("Save ink"))
        self._bleed = self.tick("bleed", tr("Bleed: 3 mm past each cut"))
        self._backs = self.tick("backs", tr("Backs, to print on both sides"), usual=True)
        self._right, self._down = self._shift("shift-right"), self._shift("shift-down")
        note = label(tr("If your printer's two sides don't meet, move the backs by so many millimetres."), "note", True)
        shifts = row(captioned(tr("To the right"), self._right), captioned(tr("Down"), self._down))
        moving = holding(column(note, shifts, gap=6))
        moving.setEnabled(self._backs.isChecked())
        self._backs.toggled.connect(moving.setEnabled)
        return [captioned(tr("Paper"), self._paper), self._ink, self._bleed, self._backs, moving]

    def _shift(self, name: str) -> QComboBox:
        halves = range(-2 * MOST_SHIFT, 2 * MOST_SHIFT + 1)
        box = combo(name, [(f"{half / 2:+g}".replace("-", "−") if half else "0", half / 2) for half in halves], 0.0)
        box.setCurrentIndex(box.findData(self.recall(name, 0.0, box.currentData)))
        if box.currentIndex() < 0:
            box.setCurrentIndex(box.findData(0.0))
        box.currentIndexChanged.connect(self.changed)
        return box

    def export(self, job: Job) -> Pdf:
        ticks = self._bleed.isChecked(), self._backs.isChecked(), self._ink.isChecked()
        shift = self._right.currentData(), self._down.currentData()
        return Pdf(job, PdfOptions(self._paper.currentData(), *ticks, shift))

    def ask_where(self, export: Pdf, chosen: Callable[[Path], object]) -> None:
        stem = Names().take(self.content.packs[-1].id)
        choose_to_save(self, self.windowTitle(), [FileType("PDF", ["pdf"])], stem, chosen)


class _FolderForm(PrintForm):
    def ask_where(self, export: Gallery | Tabletop, chosen: Callable[[Path], object]) -> None:
        def check(folder: Path) -> None:
            """A designer's own art may well be named after the cards too."""
            there = [name for name in export.files() if os.path.lexists(folder / path_of(name))]
            if not there:
                chosen(folder)
                return
            question = tr(
                "{n} file in this folder will be replaced: {names}",
                "{n} files in this folder will be replaced: {names}",
                n=len(there),
                names=", ".join(there[:_NAMED]) + "…" * (len(there) > _NAMED),
            )
            confirm(self, question, tr("Replace"), partial(chosen, folder))

        choose_folder(self, tr("Choose or make a folder for the files"), check)


class _GalleryForm(_FolderForm):
    def fields(self) -> list[QWidget | QLayout]:
        self._ink = self.tick("pictures-save-ink", tr("Save ink"))
        self._bleed = self.tick("pictures-bleed", tr("Bleed: 3 mm past each cut"))
        note = tr("A card is 744 × 1039 pixels, or 825 × 1125 with bleed, as print shops ask.")
        return [self._ink, self._bleed, label(note, "note", wrap=True)]

    def export(self, job: Job) -> Gallery:
        return Gallery(job, self._bleed.isChecked(), self._ink.isChecked())


class _TabletopForm(_FolderForm):
    def fields(self) -> list[QWidget | QLayout]:
        self._url = QLineEdit(placeholderText="https://example.org/cards/", maxLength=2000)
        self._url.setObjectName("base-url")
        self._url.setText(self.recall("base-url", "", self._url.text))
        self._url.textChanged.connect(self.changed)
        note = tr(
            "Other players see the pictures only if you put them on the web. "
            "Leave this empty to use the files on this computer."
        )
        return [captioned(tr("Where the pictures will be hosted"), self._url), label(note, "note", wrap=True)]

    def export(self, job: Job) -> Tabletop:
        return Tabletop(job, self._url.text())

    def written(self, export: Tabletop, path: Path) -> None:
        super().written(export, path)
        notice(self.editor, self.windowTitle(), export.next_steps(path), QMessageBox.Icon.Information).open()


def print_pack(window: EditorWindow) -> None:
    _PdfForm(window, tr("Print and play")).open()


def export_pictures(window: EditorWindow) -> None:
    _GalleryForm(window, tr("A picture of each card")).open()


def export_tabletop(window: EditorWindow) -> None:
    _TabletopForm(window, tr("For Tabletop Simulator")).open()
