"""A column with a small form for each item of a list."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from editor.widgets.fields import Fields
from qtgame.play.widgets import column


class Repeater(QWidget):
    """A form is for a place, not for an item, so only the last ones ever come and go. They are kept for reuse."""

    def __init__(self, count: Callable[[], int], make: Callable[[int, Fields], QWidget]) -> None:
        super().__init__()
        self._count, self._make = count, make
        self._forms: list[tuple[QWidget, Fields]] = []
        self._column = column()
        self.setLayout(self._column)

    def refresh(self) -> None:
        count = self._count()
        for index in range(len(self._forms), count):
            fields = Fields()
            self._forms.append((self._make(index, fields), fields))
            self._column.addWidget(self._forms[-1][0])
        for index, (form, fields) in enumerate(self._forms):
            if index < count:
                fields.refresh()
            form.setVisible(index < count)
