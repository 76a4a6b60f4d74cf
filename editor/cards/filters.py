"""The search box and the filters above the table."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from editor.cards.making import kinds_in
from editor.cards.model import Sieve
from editor.document.bench import Bench
from editor.widgets.controls import refill, search_box
from editor.widgets.fields import field_height
from editor.widgets.flow import flowing
from editor.widgets.forms import faction_choices, icon
from qtgame.effects.terms import Pick
from qtgame.games.declaration import FactionRef, Figure
from qtgame.play.widgets import combo, row, tick_box
from qtgame.render import theme
from qtgame.system.language import folded, say, tr

_MOST_FILTERS = 2


class Filters(QWidget):
    """By kind, and by the first choices that the kind has."""

    changed = Signal()

    def __init__(self, bench: Bench, section: str) -> None:
        super().__init__()
        self._bench = bench
        self._kinds = kinds_in(bench.game, section)
        self._listed: list[tuple[str, list[tuple[str, str]]]] = []
        self.search = search_box("search", tr("Search", context="editor"))
        self.search.addAction(icon("magnifying-glass"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setFixedWidth(210)
        kinds = [(say(bench.game.kinds[kind].label), kind) for kind in self._kinds]
        self._kind = combo("filter-kind", [(tr("Any kind"), ""), *kinds], "")
        self._kind.setAccessibleName(tr("Kind"))
        self._figures = [combo(f"filter{index}", [], "") for index in range(_MOST_FILTERS)]
        self.base = tick_box("with-base", tr("With the base"))
        self.base.setMinimumHeight(field_height())  # level with the boxes beside it
        self.base.setToolTip(tr("Show the base pack's too, to replace or remove them"))
        self.base.setChecked(section in ("villages", "fixtures"))  # they make sense only together
        self.setLayout(row(flowing(self.search, self._kind, *self._figures, self.base, gap=6)))
        self._kind.setVisible(len(kinds) > 1)
        self.search.textChanged.connect(self.changed)
        self.base.toggled.connect(self.changed)
        for box in (self._kind, *self._figures):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.setMinimumWidth(90)
            box.setMaximumWidth(theme.reading(220))
            box.currentIndexChanged.connect(self.changed)

    def _choices(self, figure: Figure) -> list[tuple[str, str]]:
        field, label = figure.field, say(figure.label)
        own = [(say(each), value) for value, each in field.choices.items()] if isinstance(field, Pick) else None
        return [(tr("{figure}: any", figure=label), ""), *(own or faction_choices(self._bench))]

    def _list_figures(self) -> None:
        kind = self._kind.currentData() or (self._kinds[0] if len(self._kinds) == 1 else "")
        figures = self._bench.game.kinds[kind].figures if kind else ()
        picks = [each for each in figures if isinstance(each.field, Pick | FactionRef)]
        listed = [(each.field.name, self._choices(each)) for each in picks]
        for index, box in enumerate(self._figures):
            box.setVisible(index < len(listed))
            if index < len(listed) and listed[index : index + 1] != self._listed[index : index + 1]:
                box.setAccessibleName(say(picks[index].label))
                refill(box, listed[index][1])
        self._listed = listed

    def sieve(self, pinned: set[str]) -> Sieve:
        self._list_figures()
        self.base.setVisible(len(self._bench.content.packs) > 1)
        figures = {name: box.currentData() for (name, _), box in zip(self._listed, self._figures, strict=False)}
        figures = {name: value for name, value in figures.items() if value}
        return Sieve(
            folded(self.search.text()).split(), self._kind.currentData(), figures, self.base.isChecked(), pinned
        )

    def show_count(self, count: int) -> None:
        self.search.setPlaceholderText(tr("Search {n} card", "Search {n} cards", n=count))
