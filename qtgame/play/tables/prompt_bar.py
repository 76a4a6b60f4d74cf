"""The one sentence that says what is asked, and its buttons. The sentence is on the stage, so cards fly over it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QPushButton, QWidget

from qtgame.engine.messages import ONLOOKER
from qtgame.play.narrator import tinted
from qtgame.play.tables.guide import Guide
from qtgame.play.tables.marks import PromptFace
from qtgame.play.tables.selection import Selection
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.table import Button, Move, Prompt, Table
from qtgame.play.widgets import button, literal
from qtgame.render import theme
from qtgame.system.language import tr

_MOST_OTHERS = 12


def waiting(table: Table) -> Prompt:
    narrator, seat = table.narrator, table.update.view.active
    return Prompt(tr("{seat} is playing…", seat=narrator.seat(seat)) if narrator.level(seat) else "")


def asking(table: Table, selection: Selection, hint: Move | None) -> Prompt:
    """The shared prompt; or the table's own, after any hint and, among several people, the name of the one asked.

    An empty hint is one that is still being thought about.
    """
    update, narrator = table.update, table.narrator
    if update.decision is None:
        return table.shared_prompt()
    prompt = table.prompt(selection.picked)
    html = prompt.html
    if hint == ():
        html = tinted(tr("Looking for a good move…"), theme.GOLD, bold=True) + f" {html}"
    elif hint is not None:
        advice = tr("Hint: the move is marked in gold.")
        if selection.hinted is None and (hinted := prompt.button_for(hint)) is not None:
            advice = tr("Hint: press “{button}”.", button=escape(hinted.label))
        html = f"{tinted(advice, theme.GOLD, bold=True)} {html}"
    if len(narrator.people) > 1:
        html = f"{narrator.seat(update.decision.seat)}: {html}"
    face_down = update.view.seat == ONLOOKER
    peek = (Button(tr("Show my cards"), (), update.decision.seat),) if face_down else ()
    return Prompt(html, prompt.main, (*prompt.others, *peek))


def _longest(widths: list[int], bar: QRectF) -> int:
    """The width at which the buttons' words are cut, so that the sentence keeps some room. Short ones lend theirs."""
    room = round(bar.width() * 0.7) - 36 * len(widths)
    for done, width in enumerate(sorted(widths)):
        if width * (len(widths) - done) > room:
            return room // (len(widths) - done)
        room -= max(width, 56)
    return max(widths, default=0) + 2


class PromptBar(QObject):
    def __init__(self, parent: QWidget, press: Callable[[Button], object], cancel: Callable[[], object]) -> None:
        super().__init__(parent)
        self.box = QRectF()
        self.prompt = Prompt("")
        self._press, self._table = press, parent
        self._main = button("", "main", self.press_main, "main")
        self._main.setToolTip(tr("Space"))
        self._others = [button("", f"other{i}", partial(self._press_other, i)) for i in range(_MOST_OTHERS)]
        self._cancel = button("", "drop", cancel)
        for each in (self._main, *self._others, self._cancel):
            each.setParent(parent)
            each.installEventFilter(self)
            each.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click would press the next question's button, which is in the same place."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def sentence(self) -> str:
        return QTextDocumentFragment.fromHtml(self.prompt.html).toPlainText()

    def press_main(self) -> None:
        if self.prompt.main is not None:
            self._press(self.prompt.main)

    def _press_other(self, index: int) -> None:
        self._table.setFocus()  # the next question's button, in the same place, must not be one Space away
        self._press(self.prompt.others[index])

    def widget_for(self, wanted: Button | None) -> QPushButton | None:
        shown = zip((self.prompt.main, *self.prompt.others), (self._main, *self._others), strict=False)
        return next((widget for each, widget in shown if each and wanted and each.label == wanted.label), None)

    def draw(self, stage: Stage, prompt: Prompt, live: bool, can_cancel: bool, guide: Guide | None = None) -> None:
        self.prompt = prompt
        for offered, widget in zip((prompt.main, *prompt.others), (self._main, *self._others), strict=False):
            widget.setEnabled(guide is None or offered is None or guide.allows(offered))
        labels: dict[QPushButton, str] = {self._main: prompt.main.label} if prompt.main else {}
        labels |= reversed([(each, other.label) for each, other in zip(self._others, prompt.others, strict=False)])
        if can_cancel:
            labels[self._cancel] = tr("Cancel")
        for each, other in zip(self._others, prompt.others, strict=False):
            each.setToolTip(other.tip)
        right = round(self.box.right()) - 6
        longest = _longest([each.fontMetrics().horizontalAdvance(text) for each, text in labels.items()], self.box)
        for each, text in labels.items():
            each.setText(literal(each.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, longest)))
            width = max(each.sizeHint().width(), 84) + 4
            each.setGeometry(right - width, round(self.box.top()) + 6, width, round(self.box.height()) - 12)
            right -= width + 6
        for each in (self._main, *self._others, self._cancel):
            if each.hasFocus() and each not in labels:
                self._table.setFocus()  # or Qt would move the keyboard on to the log
            each.setVisible(each in labels)
        stage.put(("prompt",), self.box, PromptFace(prompt.html, live, round(self.box.right()) - right))
