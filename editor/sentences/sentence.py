"""One ability as rows of drop-downs, which offer only what is valid where they stand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from editor.document.bench import Link
from editor.document.values import GONE, Path, value_at, with_value
from editor.sentences.line import TAG_WIDTH, Blank, Line
from editor.widgets.fields import ChoiceField, Choices, NumberField
from editor.widgets.tabbing import Tabbed
from qtgame.content.term_labels import leading_blank, term_label
from qtgame.effects.common import NUMBER
from qtgame.effects.parsing import MOST_CLAUSES
from qtgame.effects.terms import AMOUNT, DO, IF, WHEN, Number, Param, Pick, Ref, Slot, Vocabulary, When
from qtgame.effects.writing import Data, Writer, compact
from qtgame.games.packs import Content
from qtgame.play.widgets import STRETCH, button, column, row
from qtgame.render import theme
from qtgame.system.language import language, tr


def _shape_of(data: Any) -> Any:
    """What decides which widgets there are."""
    if isinstance(data, list):
        return [_shape_of(each) for each in data]
    if isinstance(data, dict):
        return {key: _shape_of(value) for key, value in data.items() if key == "op" or isinstance(value, dict | list)}
    return data


class Sentence(Tabbed):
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
        self._link, self._vocabulary, self._content = link, vocabulary, content
        self._remove, self._fixed = remove, fixed
        self._data: Data = {}
        self._shape: Any = None
        self._fields: list[Blank] = []
        self._lines: dict[Path, Line] = {}
        self._labels: dict[tuple[str, tuple[str, ...]], Choices] = {}
        self._groups = {role: column(gap=6) for role in (WHEN, IF, DO)}
        self._adders = {
            role: button(text, f"{name}-add-{role}", partial(self._add, role), "add")
            for role, text in ((IF, tr("+ condition")), (DO, tr("+ action")))
        }
        self.setObjectName(name)
        self.setProperty("role", "sentence")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(
            column(
                *self._groups.values(),
                row(theme.reading(TAG_WIDTH) + 8, *self._adders.values(), STRETCH, gap=6),
                gap=6,
                margin=10,
            )
        )

    @property
    def _writer(self) -> Writer:
        return Writer(self._vocabulary, self._content().kinds)

    @property
    def _when(self) -> When:
        return self._fixed or self._writer.moment(self._data)

    def refresh(self) -> None:
        self._data = self._writer.expanded_ability(self._link.read() or {})
        if (shape := _shape_of(self._data)) != self._shape:
            self._shape = shape
            self._arrange()
        for field in self._fields:
            field.refresh()

    def _arrange(self) -> None:
        focused = self.window().focusWidget()
        paths: list[Path] = [] if self._fixed else [(WHEN,)]
        paths += [(role, index) for role in (IF, DO) for index in range(len(self._data[role]))]
        shown = {path: self._term(str(path[0]), path) for path in paths}
        self._fields = [field for fields in shown.values() for field in fields]
        if (
            focused is not None
            and self.isAncestorOf(focused)
            and focused not in (*self._fields, *self._adders.values())
        ):
            self.setFocus()  # or hiding it would send the keyboard on, and scroll the form there
        needed = IF if self._fixed else DO
        for path, line in self._lines.items():
            if path in shown:
                last = path[0] == needed and len(self._data[needed]) == 1
                line.arrange(shown[path], not last)
            line.setVisible(path in shown)
        for role, adder in self._adders.items():
            adder.setVisible(bool(self._vocabulary.offered(role, self._when)) and not (self._fixed and role == DO))
            adder.setEnabled(len(self._data[role]) < MOST_CLAUSES)

    def _name(self, path: Path) -> str:
        return self.objectName() + "".join(str(key) if isinstance(key, int) else f"-{key}" for key in path)

    def _line(self, path: Path) -> Line:
        """The one that the value at this path is on."""
        role = str(path[0])
        path = path[: 1 if role == WHEN else 2]
        if path not in self._lines:
            if role == WHEN:
                line = Line(role, f"{self.objectName()}-remove", tr("Remove the ability"), self._remove)
            else:
                line = Line(role, f"{self._name(path)}-remove", tr("Remove the line"), partial(self._set, path, GONE))
            self._lines[path] = line
            self._groups[role].addWidget(line)
        return self._lines[path]

    def _choices(self, role: str) -> Choices:
        when, game = self._when, self._link.bench.game
        if (role, when.gives) not in self._labels:
            offered = self._vocabulary.of(role) if role == WHEN else self._vocabulary.offered(role, when)
            scripted = game.staging is not None and self._vocabulary is game.staging.vocabulary and role == WHEN
            choices = [(term_label(game, each, language(), scripted), op) for op, each in offered.items()]
            self._labels[role, when.gives] = sorted(choices, key=lambda choice: choice[1] != NUMBER.op)
        return self._labels[role, when.gives]

    def _term(self, role: str, path: Path) -> list[Blank]:
        """The drop-down of a term, and the fields of its blanks. The blanks that open its wording come first."""
        term = self._writer.term(value_at(self._data, path), role)
        blanks = [each for blank in (term.params if term else ()) for each in self._blank(blank, (*path, blank.name))]
        if role == AMOUNT and len(self._vocabulary.offered(role, self._when)) == 1 and term is not None:
            return blanks
        name = self._name(path)
        link = Link(partial(self._get, (*path, "op")), partial(self._choose, role, path), self._link.bench)
        box = self._line(path).field((name, role), lambda: ChoiceField(name, link, partial(self._choices, role), True))
        ahead = len(blanks) if role == AMOUNT else int(term is not None and bool(leading_blank(term)))
        return [*blanks[:ahead], box, *blanks[ahead:]]

    def _blank(self, blank: Param, path: Path) -> list[Blank]:
        if isinstance(blank, Slot):
            return self._term(blank.role, path)
        key = tuple(blank.choices.items()) if isinstance(blank, Pick) else blank
        return [self._line(path).field((path, key), partial(self._new_field, blank, path))]

    def _new_field(self, blank: Number | Pick | Ref, path: Path) -> Blank:
        name, link = self._name(path), Link(partial(self._get, path), partial(self._set, path), self._link.bench)
        if isinstance(blank, Number):
            return NumberField(name, link, blank.low, blank.high)
        if isinstance(blank, Pick):
            words = [(f"{language().noun(phrase)}", value) for value, phrase in blank.choices.items()]
            return ChoiceField(name, link, lambda: words, snug=True)
        return ChoiceField(name, link, partial(self._cards, blank), snug=True)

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
