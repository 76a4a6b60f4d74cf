"""The one sentence that says what is asked, and its buttons. The sentence is on the stage, so cards fly over it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QWidget

from qtgame.play.tables.marks import PromptFace
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.table import Prompt
from qtgame.play.widgets import button, literal
from qtgame.system.language import tr


class PromptBar:
    def __init__(self, parent: QWidget, press: Callable[[], object], cancel: Callable[[], object]) -> None:
        self.box = QRectF()
        self.prompt = Prompt("")
        self.main = button("", "main", press, "main")
        self.main.setToolTip(tr("Space"))
        self.cancel = button(tr("Cancel"), "drop", cancel)
        for each in (self.main, self.cancel):
            each.setParent(parent)
            each.hide()

    def sentence(self) -> str:
        return QTextDocumentFragment.fromHtml(self.prompt.html).toPlainText()

    def draw(self, stage: Stage, prompt: Prompt, live: bool, can_cancel: bool) -> None:
        self.prompt = prompt
        self.main.setText(literal(prompt.button))
        right = round(self.box.right()) - 6
        for each, shown in ((self.main, bool(prompt.button)), (self.cancel, can_cancel)):
            each.setVisible(shown)
            if shown:
                width = max(each.sizeHint().width(), 84) + 4
                each.setGeometry(right - width, round(self.box.top()) + 6, width, round(self.box.height()) - 12)
                right -= width + 6
        stage.put(("prompt",), self.box, PromptFace(prompt.html, live, round(self.box.right()) - right))
