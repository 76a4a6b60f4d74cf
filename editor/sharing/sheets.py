"""Cards out to a spreadsheet."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qtgame.content.sheets import writing
from qtgame.play.choosers import FileType, choose_to_save
from qtgame.play.progress import Progress
from qtgame.system.language import tr

if TYPE_CHECKING:
    from editor.window import EditorWindow


def export_sheet(window: EditorWindow) -> None:
    if (bench := window.bench) is None:
        return

    def write(path: Path) -> None:
        def done(count: int) -> None:
            window.say(tr("Wrote {n} card to {path}.", "Wrote {n} cards to {path}.", n=count, path=path))

        Progress(window, tr("Exporting"), writing.export_sheet(bench.game, bench.content, path), done).open()

    types = [FileType(tr("Excel workbook"), ["xlsx"]), FileType("CSV", ["csv"]), FileType("TSV", ["tsv"])]
    choose_to_save(window, tr("Export"), types, bench.pack_id, write)
