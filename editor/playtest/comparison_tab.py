"""This version beside the other: the game as a whole, then the cards."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.cards.looks import icon_of
from editor.playtest.table import Row, Table
from qtgame.play.widgets import column, label
from qtgame.playtest.reading import Change, Reading, change_headings
from qtgame.playtest.verdicts import LEAST_SEEN
from qtgame.render import theme
from qtgame.system.language import tr

_RANGE = 4


class ComparisonTab(QWidget):
    def __init__(self, go_to: Callable[[str], object]) -> None:
        super().__init__()
        self._go_to = go_to
        self.words = label(role="muted", wrap=True)
        self.table = Table("changes", tr("Comparison"), change_headings(), strip=_RANGE)
        self.table.activated.connect(self._go)
        note = label(
            tr(
                "A card's line compares its effect on winning. Changes are in percentage points. "
                "A card that either version has drawn in fewer than {least} games is left out.",
                least=LEAST_SEEN,
            ),
            "note",
            True,
        )
        self.setLayout(column(self.words, self.table, note, gap=6))

    def show_reading(self, reading: Reading) -> None:
        self.words.setText(reading.compared())
        self.table.show_rows([_row(reading, change) for change in reading.changes()])

    def _go(self) -> None:
        key, name = self.table.chosen() or ("", "")
        if key == "cards":
            self._go_to(name)


def _row(reading: Reading, change: Change) -> Row:
    size, low, high = change.span
    keys = change.name.casefold(), change.other, change.this, size, high - low, not change.changed
    card = reading.content.cards[change.id] if change.key == "cards" else None
    return Row(
        (change.key, change.id),
        change.cells(),
        keys,
        theme.GOLD if change.changed else theme.MUTED,
        None if change.key == "mean_rounds" else change.span,  # the strip's scale is in points
        None if card is None else partial(icon_of, reading.game, card, reading.content),
    )
