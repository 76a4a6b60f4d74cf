"""The wizard's list of a spreadsheet's columns, each with a drop-down of what it holds."""

from __future__ import annotations

from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QScrollArea

from editor.widgets.controls import select_quietly
from qtgame.content.sheets.cells import shown
from qtgame.content.sheets.fields import readable_fields
from qtgame.content.sheets.headings import Column, Sureness
from qtgame.content.sheets.layout import Table
from qtgame.games.declaration import Game
from qtgame.play.widgets import STRETCH, ElidedLabel, column, combo, fill, restyle
from qtgame.render import theme
from qtgame.system.language import say, tr

_MOST_SHOWN = 100
_SAMPLES = 3


class ColumnList(QScrollArea):
    mapped = Signal(str, str)  # a column's title, and its field's key or nothing

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._boxes: dict[str, QComboBox] = {}
        self._listed: object = None

    def show_columns(self, game: Game, tables: list[Table]) -> None:
        """The drop-downs stay while the columns do, so that the keyboard keeps its place."""
        found: dict[str, tuple[Column, str]] = {}
        for table in tables:
            for each in table.columns:
                sample = ", ".join(map(shown, islice(table.filled(each), _SAMPLES)))
                if (sample or each.key or each.sureness == Sureness.TOLD) and len(found) < _MOST_SHOWN:
                    found.setdefault(each.title, (each, sample))
        samples = {title: sample for title, (_, sample) in found.items()}
        if self._listed != (game.id, samples):
            self._listed = game.id, samples
            self._build(game, samples)
        for title, (each, _) in found.items():
            box, unknown = self._boxes[title], each.sureness == Sureness.UNKNOWN
            select_quietly(box, None if unknown else each.key)
            restyle(box, "doubtful", unknown or (bool(each.key) and each.sureness < Sureness.SURE))

    def _build(self, game: Game, samples: dict[str, str]) -> None:
        fields = [(tr("Not used"), ""), *((say(each.label), key) for key, each in readable_fields(game).items())]
        grid, self._boxes = QGridLayout(), {}
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(0, 1)
        for index, (title, sample) in enumerate(samples.items()):
            box = self._boxes[title] = combo(f"column-{title}", fields, "")
            box.setPlaceholderText(tr("Choose…"))
            box.setAccessibleName(title)
            box.setMaxVisibleItems(20)
            box.setFixedWidth(theme.reading(184))
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.installEventFilter(self)
            box.currentIndexChanged.connect(lambda _, box=box, title=title: self.mapped.emit(title, box.currentData()))
            grid.addLayout(column(ElidedLabel(shown(title)), ElidedLabel(sample, "note"), gap=0), index, 0)
            grid.addWidget(box, index, 1)
        fill(self, column(grid, STRETCH, margin=4))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the list. It must not remap the column that happens to pass under the pointer."""
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox):
            event.ignore()
            return True
        return super().eventFilter(watched, event)
