"""What the dialogs for printing share: the choice of cards and language, a live proof, and the way to a file."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMargins, QSize, QTimer
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from editor.sharing.proof import Proof
from editor.widgets.forms import captioned, holding
from qtgame.engine.errors import QtgameError
from qtgame.games.packs import CARD_SECTIONS
from qtgame.games.problems import worded_by_name
from qtgame.play.dialogs import Dialog
from qtgame.play.progress import Progress
from qtgame.play.tables.jobs import job_for
from qtgame.play.widgets import STRETCH, column, combo, label, row, tick_box
from qtgame.render import theme
from qtgame.render.printing.job import Export, Job
from qtgame.system.language import LANGUAGES, language, tr

if TYPE_CHECKING:
    from editor.window import EditorWindow

_OWN, _WITH_BASE, _SELECTED = "own", "with base", "selected"
_PAUSE_MS = 40  # so that typing, or dragging the window's edge, doesn't paint a page at each step
_SIZE = QSize(960, 760)


class PrintForm(Dialog):
    """It stays open until the export is written, so that a wrong folder costs no choices."""

    def __init__(self, window: EditorWindow, title: str) -> None:
        super().__init__(window, title)
        assert window.bench is not None
        self.editor, self.content = window, window.bench.content
        page, self._remembered = window.page, window.settings.printing
        picked = page.subject.ids if page is not None and page.section in CARD_SECTIONS else []
        self._selected = [card for card in picked if card in self.content.cards]
        self._readers: dict[str, Callable[[], object]] = {}
        self._job = lru_cache(maxsize=1)(self._make_job)
        self._export: Export | None = None
        self._later = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._later.timeout.connect(self._refresh)
        self._proof = Proof(self._later.start)
        self._summary, self._trouble = label(role="muted", wrap=True), label(wrap=True)
        self._summary.setObjectName("summary")
        self._trouble.setObjectName("trouble")
        self._trouble.setStyleSheet(f"color: {theme.DANGER}")
        self._scope = combo("cards", self._scopes(), _OWN)
        self._language = combo("language", [(name, code) for code, name in LANGUAGES.items()], language().code)
        for each in (self._scope, self._language):
            each.currentIndexChanged.connect(self.changed)
        buttons = self.finish_with(tr("Export…"), "write")
        self._main = buttons[-1]
        fields = captioned(tr("Which cards"), self._scope), captioned(tr("Language"), self._language), *self.fields()
        side = holding(column(label(title, "title", wrap=True), *fields, STRETCH, self._trouble, self._summary, gap=12))
        side.setFixedWidth(theme.reading(330))
        self.setLayout(column(row(side, self._proof, gap=20), row(*buttons), gap=12, margin=20))
        self.resize(_SIZE.boundedTo(self.screen().availableSize().shrunkBy(QMargins(20, 40, 20, 20))))
        self.changed()

    def fields(self) -> list[QWidget | QLayout]:
        """Those of this kind of export. Each calls `changed`."""
        raise NotImplementedError

    def export(self, job: Job) -> Export:
        raise NotImplementedError

    def ask_where(self, export: Any, chosen: Callable[[Path], object]) -> None:
        raise NotImplementedError

    def written(self, export: Any, path: Path) -> None:
        self.editor.say(tr("Wrote {path}: {summary}.", path=path, summary=export.summary()))

    def recall(self, name: str, usual: Any, read: Callable[[], object]) -> Any:
        """What a field held at the last export. `read` gives what to keep for the next."""
        self._readers[name] = read
        value = self._remembered.get(name)
        return value if type(value) is type(usual) else usual

    def tick(self, name: str, text: str, usual: bool = False) -> QCheckBox:
        box = tick_box(name, text)
        box.setChecked(self.recall(name, usual, box.isChecked))
        box.toggled.connect(self.changed)
        return box

    def changed(self, *_: object) -> None:
        self._export = None
        self._later.start()

    def _scopes(self) -> list[tuple[str, object]]:
        scopes: list[tuple[str, object]] = [(tr("All of this pack"), _OWN)]
        if len(self.content.packs) > 1:
            scopes.append((tr("This pack and its base"), _WITH_BASE))
        if self._selected:
            scopes.append((tr("Only those selected: {count}", count=len(self._selected)), _SELECTED))
        return scopes

    def _make_job(self, code: str, scope: str) -> Job:
        return job_for(self.content, code, scope == _WITH_BASE, self._selected if scope == _SELECTED else ())

    def _refresh(self) -> None:
        trouble = ""
        try:
            if self._export is None:
                self._export = self.export(self._job(self._language.currentData(), self._scope.currentData()))
            self._proof.draw(self._export)
        except QtgameError as error:
            trouble = worded_by_name(error, language(), self.content)
            if self._export is None:
                self._proof.draw(None)
        self._trouble.setText(trouble)
        self._summary.setText("" if self._export is None else self._export.summary())
        if self._main is not None:
            self._main.setEnabled(not trouble)

    def accept(self) -> None:
        self._refresh()  # Enter may come before the pause is over
        if self._export is not None and not self._trouble.text():
            self.editor.settings.printing = self._remembered | {name: read() for name, read in self._readers.items()}
            self.ask_where(self._export, partial(self._write, self._export))

    def _write(self, export: Export, path: Path) -> None:
        def finish(_: None) -> None:
            self.done(Dialog.DialogCode.Accepted)
            self.written(export, path)

        Progress(self, tr("Exporting"), export.write(path), finish).open()
