"""The form of the selected cards, built from what their game declares of their kind."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from editor.art.picker import ArtField
from editor.canvases.registry import CANVASES
from editor.cards.making import as_kind, kinds_in
from editor.document.bench import Link, Subject
from editor.document.values import GONE, with_value
from editor.sentences.sentence import Sentence
from editor.widgets.fields import ChoiceField, Fields
from editor.widgets.flow import flowing
from editor.widgets.forms import IdField, captioned, figure_field, holding, in_both_languages
from editor.widgets.repeater import Repeater
from editor.widgets.tabbing import Tabbed
from qtgame.content.sheets.fields import COPIES_FIGURE
from qtgame.effects.terms import WHEN, Vocabulary
from qtgame.effects.writing import Writer
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Figure
from qtgame.games.patterns import Pattern
from qtgame.play.widgets import STRETCH, button, column, label, row
from qtgame.system.language import say, tr

_MOST_ABILITIES = 8


class CardForm(Tabbed):
    """For cards of these kinds. With `many`, it has only the fields that make sense for several at once."""

    added = Signal(str)  # the name of a new field, to be brought into sight

    def __init__(self, subject: Subject, kinds: list[str], many: bool, select: Callable[[list[str]], object]) -> None:
        super().__init__()
        self._subject, self._game, self._kinds = subject, subject.bench.game, kinds
        self.fields = fields = Fields()
        self._heading = label(role="heading")
        self._add = button(tr("Add ability"), "add-ability", self._add_ability)
        layout = column(gap=10, margin=14)
        self.setLayout(layout)
        figures = self._shared_figures()
        plain = [self._figure(each) for each in figures if not isinstance(each.field, Pattern)]
        grids = [self._figure(each) for each in figures if isinstance(each.field, Pattern)]
        copies = captioned(tr("Copies"), figure_field(fields, COPIES_FIGURE, "copies", subject.link("copies")))
        art = captioned(tr("Art"), fields.add(ArtField("icon", subject, ("icon",))))
        name = tr("Name", context="of a thing")
        title = row(self._heading, STRETCH) if many else in_both_languages(fields, subject, "name", name)
        title.addWidget(art)
        top = column(title, flowing(*self._kind_field(), *plain, copies), STRETCH, gap=10)
        first = row(top, *grids, gap=14)
        first.setStretch(0, 1)
        layout.addLayout(first)
        if not many and kinds:
            self._add_parts(layout, select)
        layout.addLayout(in_both_languages(fields, subject, "flavour", tr("Flavour")))
        layout.addLayout(in_both_languages(fields, subject, "table_rule", tr("Table rule")))
        note = tr("A table rule is for what an ability can't say. It is shown on the card, but not enforced.")
        layout.addWidget(label(note, "note", wrap=True))
        if not many:
            layout.addLayout(row(captioned(tr("Id"), fields.add(IdField(subject, lambda new: select([new])))), STRETCH))
        layout.addStretch(1)

    def _add_parts(self, layout: QBoxLayout, select: Callable[[list[str]], object]) -> None:
        subject, canvas = self._subject, CANVASES.get(self._subject.section)
        if canvas is not None and canvas.in_form is not None:
            layout.addWidget(self.fields.add(canvas.in_form(subject, select)))
        abilities = self.fields.add(Repeater(self._count, self._sentence))
        if self._vocabulary().of(WHEN):
            layout.addLayout(row(label(tr("Abilities"), "heading"), STRETCH, self._add))
        layout.addWidget(abilities)

    def refresh(self) -> None:
        self._heading.setText(tr("{n} card selected", "{n} cards selected", n=len(self._subject.ids)))
        self._add.setEnabled(self._count() < _MOST_ABILITIES)
        self.fields.refresh()

    def _shared_figures(self) -> list[Figure]:
        first, *rest = [self._game.kinds[kind].figures for kind in self._kinds] or [()]
        return [figure for figure in first if all(figure.field in [each.field for each in other] for other in rest)]

    def _figure(self, figure: Figure) -> QWidget:
        name = figure.field.name
        return captioned(
            say(figure.label), figure_field(self.fields, figure, name, self._subject.link("figures", name))
        )

    def _kind_field(self) -> list[QWidget]:
        subject, bench = self._subject, self._subject.bench
        choices = [(say(self._game.kinds[kind].label), kind) for kind in kinds_in(self._game, subject.section)]
        if len(choices) == 1 and self._kinds:
            return []

        def change(kind: str, typed: bool) -> None:
            subject.alter(lambda card: as_kind(bench, card, kind))

        link = Link(partial(subject.read, ("kind",)), change, bench)
        return [captioned(tr("Kind"), self.fields.add(ChoiceField("kind", link, lambda: choices)))]

    def _vocabulary(self) -> Vocabulary:
        return self._game.kinds[self._kinds[0]].vocabulary

    def _count(self) -> int:
        card = self._subject.first()
        return 0 if card is None else len(card.abilities)

    def _sentence(self, index: int, fields: Fields) -> QWidget:
        subject, name = self._subject, f"ability{index}"
        remove = partial(
            subject.alter, lambda card: with_value(card, ("abilities", index), GONE), Phrase("Remove the ability")
        )
        if not self._vocabulary().of(WHEN):  # left over from another kind
            words = label(tr("This kind of card can't have an ability."), "error")
            return holding(row(words, button(tr("Remove the ability"), name, remove), STRETCH))
        link = subject.link("abilities", index)
        return fields.add(Sentence(name, link, self._vocabulary(), lambda: subject.bench.content, remove))

    def _add_ability(self) -> None:
        subject = self._subject
        ability = Writer(self._vocabulary(), subject.bench.content.kinds).new_ability()
        if subject.alter(lambda card: replace(card, abilities=[*card.abilities, ability]), Phrase("Add ability")):
            self.added.emit(f"ability{self._count() - 1}-do0")
