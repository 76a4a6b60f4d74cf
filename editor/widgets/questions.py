"""Questions with a few answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.document import upkeep
from editor.document.bench import name_of
from editor.page import Page
from qtgame.play.dialogs import Dialog
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.system.language import tr

_MOST_LISTED = 10
_LEAST_WIDE = 520


class Answer(NamedTuple):
    text: str
    name: str
    do: Callable[[], object]


class Question(Dialog):
    """It holds the keyboard itself: it may open while someone is typing, and a Space must not answer it."""

    def __init__(self, parent: QWidget, title: str, text: str, answers: list[Answer], decline: str = "") -> None:
        super().__init__(parent, title)
        self.setObjectName("question")
        self.words = label(text, wrap=True)
        buttons = [button(each.text, each.name, partial(self._answer, each)) for each in answers]
        buttons[-1].setProperty("role", "main")
        last = row(STRETCH, button(decline or tr("Cancel"), "cancel", self.reject), *buttons)
        self.setLayout(page := column(label(title, "title"), self.words, last, gap=16, margin=24))
        self.setMinimumWidth(width := max(_LEAST_WIDE, page.minimumSize().width()))
        self.resize(width, self.heightForWidth(width))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()

    def _answer(self, answer: Answer) -> None:
        self.accept()
        answer.do()


def listed(lines: list[str]) -> str:
    more = [tr("and {count} more", count=len(lines) - _MOST_LISTED)] if len(lines) > _MOST_LISTED else []
    return "\n".join(f"•  {line[:160]}" for line in lines[:_MOST_LISTED] + more)


def delete_things(page: Page) -> None:
    """Those selected. At once, since it can be undone; but if they are in use, only after saying where."""
    bench, section, ids = page.bench, page.section, list(page.subject.ids)
    names = ", ".join(map(name_of, page.subject.things()[:_MOST_LISTED]))

    def delete() -> None:
        if ids and upkeep.delete(bench, section, ids):
            back = all(name in bench.inherited(section) and not bench.is_removed(section, name) for name in ids)
            page.said.emit(
                tr("Back to the base's: {names}.", names=names) if back else tr("Deleted: {names}.", names=names)
            )

    if uses := upkeep.uses_of(bench, section, ids):
        text = f"{tr('This is used by:')}\n\n{listed(uses)}"
        Question(page.window(), tr("Delete"), text, [Answer(tr("Delete anyway"), "confirm", delete)]).open()
    else:
        delete()
