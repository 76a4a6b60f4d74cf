"""Making and deleting packs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from editor.cards.making import copy_name
from editor.document import upkeep
from editor.document.bench import Bench, name_of
from editor.document.history import Step
from editor.document.workshop import Workshop
from editor.widgets.questions import Answer, Question, listed
from qtgame.content.library import list_packs
from qtgame.content.new_packs import id_from, new_pack
from qtgame.engine.words import Phrase
from qtgame.games.packs import Texts
from qtgame.games.registry import COVERS
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import column, combo, label, row
from qtgame.system.language import language, say, tr

EXPANSION, COPY, EMPTY = "expansion", "copy", "empty"


def make_pack(workshop: Workshop, source: str, how: str, name: Texts | None = None) -> str:
    """An expansion or a copy of `source`, or an empty pack of its game. Returns its id; nothing if it was refused."""
    old = workshop.load(source)
    usual = (
        copy_name(old) if how == COPY else {language().code: tr("My expansion") if how == EXPANSION else tr("My pack")}
    )
    taken = {name_of(each) for each in list_packs(workshop.database)}
    numbered = (
        {code: f"{text} {number}" if number > 1 else text for code, text in usual.items()} for number in count(1)
    )
    title = name or next(each for each in numbered if language().pick(each) not in taken)
    made = new_pack(
        id_from(title.get("en") or language().pick(title), workshop.stamps, "pack"),
        old.game,
        title,
        old if how == COPY else None,
        old if how == EXPANSION else None,
    )
    return made.id if workshop.do(Step(Phrase("New pack"), made.id, made=made)) else ""


class NewPack(Dialog):
    def __init__(
        self, parent: QWidget, workshop: Workshop, source: str, how: str, made: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("New pack"))
        self._workshop, self._made = workshop, made
        self._packs = [each for each in list_packs(workshop.database) if each.game in COVERS]
        start = next((each for each in self._packs if each.id == source), self._packs[0])
        self._name = QLineEdit(maxLength=80, placeholderText=tr("My pack"))
        self._name.setObjectName("pack-name")
        self._game = combo("game", [(say(cover.title), cover.id) for cover in COVERS.values()], start.game)
        ways = [(tr("An expansion: it adds to"), EXPANSION), (tr("A copy of"), COPY), (tr("An empty pack"), EMPTY)]
        self._how, self._source = combo("how", ways, how), combo("source", [], None)
        self._how.setAccessibleName(tr("Start with"))
        self._source.setAccessibleName(tr("Pack"))
        self._game.currentIndexChanged.connect(self._list_sources)
        self._how.currentIndexChanged.connect(lambda: self._source.setEnabled(self._how.currentData() != EMPTY))
        self._list_sources()
        self._source.setCurrentIndex(max(self._source.findData(start.id), 0))
        form = QFormLayout(horizontalSpacing=16, verticalSpacing=12)
        form.addRow(tr("Name", context="of a thing"), self._name)
        form.addRow(tr("Game"), self._game)
        form.addRow(tr("Start with"), row(self._how, self._source))
        self.setLayout(
            column(
                label(tr("New pack"), "title"), form, row(*self.finish_with(tr("Make it"), "make")), gap=16, margin=24
            )
        )
        self.setMinimumWidth(560)
        self._name.setFocus()

    def _list_sources(self) -> None:
        self._source.clear()
        for pack in self._packs:
            if pack.game == self._game.currentData():
                self._source.addItem(tr("the base pack") if pack.base else name_of(pack)[:40], pack.id)

    def accept(self) -> None:
        typed = self._name.text().strip()
        super().accept()
        name = {language().code: typed} if typed else None
        if made := make_pack(self._workshop, self._source.currentData(), self._how.currentData(), name):
            self._made(made)


def ask_to_delete(parent: QWidget, bench: Bench) -> None:
    pack, uses = bench.draft.pack, upkeep.uses_of_pack(bench)
    text = tr(
        "Delete “{name}”, with all that is in it? Undo brings it back until you close the editor.", name=name_of(pack)
    )
    if uses:
        text += f"\n\n{tr('This is used by:')}\n\n{listed(uses)}"
    delete = partial(bench.workshop.do, Step(Phrase("Delete the pack"), pack.id, deleted=pack))
    Question(parent, tr("Delete the pack"), text, [Answer(tr("Delete"), "confirm", delete)]).open()
