"""What the window asks of whichever page it shows."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from editor.document.bench import Bench, Subject


class Page(QWidget):
    """A page for one section of a pack. Those of the Edit menu's commands that it doesn't `offer` are switched off."""

    said = Signal(str)  # for the status line
    offers: tuple[str, ...] = ()

    def __init__(self, parent: QWidget, bench: Bench, section: str) -> None:
        super().__init__(parent)  # from the start, or Qt would style all of it again when it joins the window
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # holds the keyboard until Tab, so that no button looks chosen
        self.bench = bench
        self.section = section
        self.subject = Subject(bench, section)

    def refresh(self) -> None:
        """The pack has changed."""
        raise NotImplementedError

    def reveal(self, ids: list[str], field: str = "") -> None:
        """Select these things, and go to the field."""
        raise NotImplementedError

    def listing(self) -> QWidget | None:
        """The list of its things. Only there does the Delete key delete one: elsewhere it may mean a part of it."""
        return None

    def finish_typing(self) -> None:
        """Before any command, so that none throws away what is being typed."""

    def side_panel(self) -> QWidget | None:
        return None

    def to_try(self) -> Any:
        """The card or the scenario that Try it is about."""
        return None
