"""Pack files, out of the editor and into it."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from editor.document.history import Step
from qtgame.content.qtpack import SUFFIX
from qtgame.content.qtpack.arrival import Arrival, examine, second_of
from qtgame.content.qtpack.summary import title_of
from qtgame.content.qtpack.writing import write_qtpack
from qtgame.engine.errors import StorageError
from qtgame.engine.words import Phrase
from qtgame.play.choosers import FileType, choose_to_save
from qtgame.play.pack_import import offer_pack, run_pack_work
from qtgame.system.language import tr
from qtgame.system.work import Work

if TYPE_CHECKING:
    from editor.window import EditorWindow


def import_pack(window: EditorWindow, path: Path) -> None:
    offer_pack(window, examine(window.workshop.database, path), partial(_take, window), undoable=True)


def _take(window: EditorWindow, arrival: Arrival, replacing: bool) -> None:
    pack, old = arrival.pack, None if arrival.present is None else arrival.present.pack
    window.workshop.catch_up()
    if old is not None and not replacing:
        pack, old = second_of(pack, window.workshop.stamps), None
    if window.workshop.do(Step(Phrase("Import a pack"), pack.id, made=pack, deleted=old)):
        window.open(pack.id)
        window.say(tr("Imported “{name}”.", name=title_of(pack)))


def export_pack(window: EditorWindow) -> None:
    if window.bench is None:
        return
    pack_id = window.bench.pack_id

    def write(path: Path) -> Work[None]:
        with suppress(StorageError):  # what is open may then be the only copy
            window.workshop.catch_up()
        yield from write_qtpack(window.workshop.load(pack_id), path)

    def export(path: Path) -> None:
        run_pack_work(window, tr("Export the pack"), write(path), lambda _: window.say(tr("Wrote {path}.", path=path)))

    choose_to_save(window, tr("Export the pack"), [FileType(tr("Packs"), [SUFFIX])], pack_id, export)
