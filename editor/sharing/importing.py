"""One way in for every file, be it a pack or a spreadsheet."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from editor.sharing.packs import import_pack
from editor.sharing.sheet_wizard import SheetWizard
from qtgame.content.qtpack import SUFFIX, is_pack_file
from qtgame.play.choosers import FileType, choose_to_open
from qtgame.system.language import tr

if TYPE_CHECKING:
    from editor.window import EditorWindow

_PACKS = (SUFFIX, "zip")
_SHEETS = ("csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods")


def import_file(window: EditorWindow, path: Path) -> None:
    if is_pack_file(path):
        import_pack(window, path)
    else:
        SheetWizard(window, path).open()


def ask_what_to_import(window: EditorWindow) -> None:
    types = [
        FileType(tr("Packs and spreadsheets"), _PACKS + _SHEETS),
        FileType(tr("Packs"), _PACKS),
        FileType(tr("Spreadsheets"), _SHEETS),
    ]
    choose_to_open(window, tr("Import"), types, partial(import_file, window))
