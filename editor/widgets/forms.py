"""The pieces that forms are laid out from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit, QPushButton, QScrollArea, QWidget

from editor.document import upkeep
from editor.document.bench import Bench, Link, Subject, name_of
from editor.widgets.fields import ChoiceField, Choices, Fields, NumberField, ProseField, TextField, field_height
from editor.widgets.pattern import PatternField
from qtgame.content.ids import LONGEST_ID
from qtgame.effects.terms import Number, Pick
from qtgame.engine.errors import BadSetup
from qtgame.games.declaration import Figure
from qtgame.games.patterns import Pattern
from qtgame.play.widgets import button, column, face_icon, label, notice, row
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import LANGUAGES, language, say, tr

_LAID_OUT_MS = 30  # a new field has its place only after a few turns of the event loop


def icon(name: str, colour: str = "", side: int = 20) -> QIcon:
    """Muted unless a colour is given. Sharp up to a pixel ratio of 2."""
    return face_icon(IconFace(name, theme.legible(colour or theme.MUTED)), side, side, 2.0)


def cross(name: str, tip: str, clicked: Callable[[], object]) -> QPushButton:
    made = button("×", name, clicked, "flat")
    made.setToolTip(tip)
    made.setAccessibleName(tip)
    made.setFixedSize(28, field_height())
    return made


def discard(widget: QWidget) -> None:
    """It may be in the middle of its own signal, so it is only deleted later; until then no name finds it."""
    for each in (widget, *widget.findChildren(QWidget)):
        each.setObjectName("")
    for timer in widget.findChildren(QTimer):  # the pack that they would look at may be gone
        timer.stop()
    widget.hide()
    widget.deleteLater()


def holding(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    return holder


def captioned(caption: str, field: QWidget) -> QWidget:
    field.setAccessibleName(caption)
    layout = column(label(caption, "caption"), field, gap=3)
    layout.addStretch(1)
    return holding(layout)


def in_language(caption: str, code: str) -> str:
    """The window's own language goes without saying."""
    if code == language().code:
        return caption
    return tr("{field} in Russian", field=caption) if code == "ru" else tr("{field} in English", field=caption)


def own_language_first() -> list[str]:
    return sorted(LANGUAGES, key=lambda code: code != language().code)


def in_both_languages(
    fields: Fields, subject: Subject, name: str, caption: str, path: tuple[str | int, ...] = (), lines: int = 1
) -> QBoxLayout:
    made = []
    for code in own_language_first():
        link, key = subject.link(*(path or (name,)), code, default=""), f"{name}-{code}"
        field = fields.add(TextField(key, link)) if lines == 1 else fields.add(ProseField(key, link, lines))
        made.append(captioned(in_language(caption, code), field))
    return row(*made)


def faction_choices(bench: Bench) -> Choices:
    return [(name_of(faction), faction.id) for faction in bench.content.factions.values()]


def figure_field(fields: Fields, figure: Figure, name: str, link: Link) -> QWidget:
    field = figure.field
    if isinstance(field, Number):
        return fields.add(NumberField(name, link, field.low, field.high))
    if isinstance(field, Pattern):
        return fields.add(PatternField(name, link))
    if isinstance(field, Pick):
        choices = [(say(phrase), value) for value, phrase in field.choices.items()]
        return fields.add(ChoiceField(name, link, lambda: choices))
    return fields.add(ChoiceField(name, link, lambda: faction_choices(link.bench)))


def field_named(page: QWidget, name: str) -> QWidget | None:
    """A text's name means its field in the window's language. A field that is put aside may have the same name."""
    names = (name, f"{name}-{language().code}") if name else ()
    found = [each for wanted in names for each in page.findChildren(QWidget, wanted)]
    return max(found, key=lambda each: each.isVisibleTo(page), default=None)


def bring_forward(page: QWidget, name: str) -> None:
    """Scroll to the field with this name, and give it the keyboard."""
    if (field := field_named(page, name)) is None:
        return
    field.setFocus()
    if isinstance(field, QLineEdit):
        field.selectAll()
    for area in [page, *page.findChildren(QScrollArea)]:
        if isinstance(area, QScrollArea) and area.isAncestorOf(field):
            QTimer.singleShot(_LAID_OUT_MS, field, partial(area.ensureWidgetVisible, field))


class IdField(QLineEdit):
    """It takes effect when it is left, since other things must follow it."""

    def __init__(self, subject: Subject, changed: Callable[[str], object]) -> None:
        super().__init__(maxLength=LONGEST_ID)
        self._subject, self._changed = subject, changed
        self.setObjectName("id")
        self.setFixedWidth(theme.reading(200))
        self.editingFinished.connect(self._change)

    def _change(self) -> None:
        subject, new = self._subject, self.text().strip()
        if not self.isModified() or len(subject.ids) != 1:
            return
        self.setModified(False)
        try:
            if new != subject.ids[0] and upkeep.change_id(subject.bench, subject.section, subject.ids[0], new):
                self._changed(new)
        except BadSetup as error:
            notice(self.window(), tr("Change the id"), error.worded(language())).open()
        self.refresh()

    def refresh(self) -> None:
        ids = self._subject.ids
        self.setEnabled(len(ids) == 1)
        self.setText(ids[0] if len(ids) == 1 else "")
