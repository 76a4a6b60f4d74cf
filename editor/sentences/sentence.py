"""One ability as rows of drop-downs, which offer only what is valid where they stand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from editor.document.bench import Link
from editor.document.values import GONE, Path, value_at, with_value
from editor.sentences.labels import leading_blank, term_label
from editor.widgets.fields import ChoiceField, Choices, Fields, NumberField
from editor.widgets.flow import flowing
from editor.widgets.forms import cross, discard, holding
from qtgame.effects.common import NUMBER
from qtgame.effects.parsing import MOST_CLAUSES
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Number, Param, Pick, Ref, Vocabulary, When
from qtgame.effects.writing import Data, Writer, compact
from qtgame.engine.words import Phrase
from qtgame.games.packs import Content
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.system.language import language, say, tr

_TAGS = {WHEN: Phrase("When"), IF: Phrase("If"), DO: Phrase("Do")}
_TAG_WIDTH = 62


def _ops(data: Any) -> Any:
    """What decides which widgets there are."""
    if isinstance(data, list):
        return [_ops(each) for each in data]
    return (
        {key: _ops(value) for key, value in data.items() if key == "op" or isinstance(value, dict | list)}
        if isinstance(data, dict)
        else data
    )


class Sentence(QFrame):
    """With a `fixed` moment it has conditions only, as a goal does. `remove` takes the whole of it away.

    A widget's name is the sentence's, then the path to its value: `ability0-do0-target-where`.
    """

    def __init__(
        self,
        name: str,
        link: Link,
        vocabulary: Vocabulary,
        content: Callable[[], Content],
        remove: Callable[[], object] | None,
        fixed: When | None = None,
    ) -> None:
        super().__init__()
        self._link, self._vocabulary, self._content, self._remove, self._fixed = (
            link,
            vocabulary,
            content,
            remove,
            fixed,
        )
        self._data: Data = {}
        self._shape: Any = None
        self._fields = Fields()
        self._body = QWidget()
        self._layout = column(self._body, margin=10)
        self.setObjectName(name)
        self.setProperty("role", "sentence")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(self._layout)

    @property
    def _writer(self) -> Writer:
        return Writer(self._vocabulary, self._content().kinds)

    @property
    def _when(self) -> When:
        return self._fixed or self._writer.moment(self._data)

    def refresh(self) -> None:
        self._data = self._writer.expanded_ability(self._link.read() or {})
        if (shape := _ops(self._data)) != self._shape:
            self._shape = shape
            self._rebuild()
        self._fields.refresh()

    def _rebuild(self) -> None:
        focused = self.window().focusWidget()
        kept = focused.objectName() if focused is not None and self._body.isAncestorOf(focused) else None
        self._fields = Fields()
        rows = [] if self._fixed else [self._row(WHEN, (WHEN,), self._remove, tr("Remove the ability"))]
        for role in (IF, DO):
            clauses = self._data[role]
            needed = len(clauses) == 1 and role == (IF if self._fixed else DO)
            for index in range(len(clauses)):
                remove = None if needed else partial(self._set, (role, index), GONE)
                rows.append(self._row(role, (role, index), remove, tr("Remove the line")))
        old, self._body = self._body, holding(column(*rows, self._adders(), gap=6))
        self._layout.insertWidget(0, self._body)
        self._body.show()
        if kept is not None:
            (self._body.findChild(QWidget, kept) or self).setFocus()
        discard(old)

    def _name(self, path: Path) -> str:
        return self.objectName() + "".join(str(key) if isinstance(key, int) else f"-{key}" for key in path)

    def _row(self, role: str, path: Path, remove: Callable[[], object] | None, tip: str) -> QBoxLayout:
        tag = label(say(_TAGS[role]), f"tag-{role}")
        tag.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tag.setFixedSize(_TAG_WIDTH, 32)
        name = f"{self._name(() if role == WHEN else path)}-remove"
        line = row(column(tag, STRETCH), flowing(*self._term(role, path), gap=6), gap=8)
        line.setStretch(1, 1)
        if remove is not None:
            line.addLayout(column(cross(name, tip, remove), STRETCH))
        return line

    def _adders(self) -> QBoxLayout:
        line = row(_TAG_WIDTH + 8, gap=6)
        for role, text in ((IF, tr("+ condition")), (DO, tr("+ action"))):
            if self._vocabulary.offered(role, self._when) and not (self._fixed and role == DO):
                adder = button(text, f"{self.objectName()}-add-{role}", partial(self._add, role), "add")
                adder.setEnabled(len(self._data[role]) < MOST_CLAUSES)
                line.addWidget(adder)
        line.addStretch(1)
        return line

    def _term(self, role: str, path: Path) -> list[QWidget]:
        """The drop-down of a term, and the fields of its blanks. The blanks that open its wording come first."""
        offered = self._vocabulary.of(role) if role == WHEN else self._vocabulary.offered(role, self._when)
        game, term = self._link.bench.game, self._writer.term(value_at(self._data, path), role)
        scripted = game.staging is not None and self._vocabulary is game.staging.vocabulary and role == WHEN
        choices = [(term_label(game, each, language(), scripted), op) for op, each in offered.items()]
        choices.sort(key=lambda choice: choice[1] != NUMBER.op)
        link = Link(partial(self._get, (*path, "op")), partial(self._choose, role, path), self._link.bench)
        blanks = [each for blank in (term.params if term else ()) for each in self._blank(blank, (*path, blank.name))]
        if role == AMOUNT and len(choices) == 1 and term is not None:
            return blanks
        box = self._fields.add(ChoiceField(self._name(path), link, lambda: choices, snug=True))
        ahead = len(blanks) if role == AMOUNT else int(term is not None and bool(leading_blank(term)))
        return [*blanks[:ahead], box, *blanks[ahead:]]

    def _blank(self, blank: Param, path: Path) -> list[QWidget]:
        name, link = self._name(path), Link(partial(self._get, path), partial(self._set, path), self._link.bench)
        if isinstance(blank, Number):
            return [self._fields.add(NumberField(name, link, blank.low, blank.high))]
        if isinstance(blank, Pick):
            words = [(f"{language().noun(phrase)}", value) for value, phrase in blank.choices.items()]
            return [self._fields.add(ChoiceField(name, link, lambda: words, snug=True))]
        if isinstance(blank, Ref):
            return [self._fields.add(ChoiceField(name, link, partial(self._cards, blank), snug=True))]
        return self._term(blank.role, path)

    def _cards(self, blank: Ref) -> Choices:
        names = self._content().names
        return sorted((language().pick(names[card]) or card, card) for card in self._writer.cards_for(blank))

    def _get(self, path: Path) -> Any:
        return value_at(self._data, path)

    def _set(self, path: Path, value: Any, typed: bool = False) -> None:
        self._link.write(compact(with_value(self._data, path, value)), typed)

    def _add(self, role: str) -> None:
        self._set((role,), [*self._data[role], self._writer.first(role, self._when)])

    def _choose(self, role: str, path: Path, op: str, typed: bool) -> None:
        writer, term = self._writer, self._vocabulary.of(role)[op]
        filled = writer.filled(term, term if isinstance(term, When) else self._when, self._get(path))
        if role == WHEN:
            self._link.write(compact(writer.at_moment(self._data, filled)), False)
        else:
            self._set(path, filled)
