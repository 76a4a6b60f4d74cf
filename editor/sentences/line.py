"""One row of a sentence: its tag, its fields, and the cross that removes it."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.widgets.fields import ChoiceField, NumberField, field_height
from editor.widgets.flow import Flow
from editor.widgets.forms import cross, holding
from qtgame.effects.terms import DO, IF, WHEN
from qtgame.engine.words import Phrase
from qtgame.play.widgets import label, row
from qtgame.render import theme
from qtgame.system.language import say, tr

Blank = ChoiceField | NumberField
TAG_WIDTH = 62
_TAGS = {WHEN: Phrase("When"), IF: Phrase("If"), DO: Phrase("Do")}


class Line(QWidget):
    """It keeps every field that it has had: styling a new one takes far longer than showing an old one."""

    def __init__(self, role: str, name: str, tip: str, remove: Callable[[], object] | None) -> None:
        """`name` and `tip` are the cross's."""
        super().__init__()
        self._flow = Flow(6)
        self._fields: dict[Hashable, Blank] = {}
        self._removable = remove is not None
        self.cross = cross(name, tip, remove or self.update)
        self._tag = say(_TAGS[role])
        tag = label(self._tag, f"tag-{role}")
        tag.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tag.setFixedSize(theme.reading(TAG_WIDTH), field_height())
        layout = row(tag, holding(self._flow), self.cross)
        layout.setStretch(1, 1)
        for each in (tag, self.cross):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def field(self, key: Hashable, make: Callable[[], Blank]) -> Blank:
        if key not in self._fields:
            self._fields[key] = make()
            self._flow.addWidget(self._fields[key])
        return self._fields[key]

    def arrange(self, fields: list[Blank], spare: bool) -> None:
        """A line is `spare` if its sentence can do without it."""
        self._flow.show_only([*fields])
        for number, field in enumerate(fields, 1):  # a blank has no name but its place in the sentence
            field.setAccessibleName(tr("{line}, part {number}", line=self._tag, number=number))
        self.cross.setVisible(spare and self._removable)
