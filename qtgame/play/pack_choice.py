"""The packs in play, as a box to tick for each."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from qtgame.games.packs import Texts
from qtgame.play.catalogue import ListedPack
from qtgame.play.widgets import column, literal, scroller
from qtgame.render import theme
from qtgame.system.language import language

_LINE, _MOST_LINES, _LONGEST = 26, 3, 36


class PackChoice(QWidget):
    """An expansion ticks its base, and goes when that does."""

    changed = Signal()

    def __init__(self, packs: list[ListedPack], chosen: list[str]) -> None:
        super().__init__()
        self._packs = {pack.id: pack for pack in packs}
        self._boxes: dict[str, QCheckBox] = {}
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, pack in enumerate(packs):
            name = language().name_of(pack)
            box = self._boxes[pack.id] = QCheckBox(literal(name if len(name) <= _LONGEST else f"{name[:_LONGEST]}…"))
            box.setObjectName(f"pack-{pack.id}")
            box.toggled.connect(lambda on, each=pack: self._follow(each, on))
            grid.addWidget(box, *divmod(index, 2))
        area = scroller(grid)
        area.setFixedHeight(theme.reading(_LINE) * min((len(packs) + 1) // 2, _MOST_LINES))
        self.setLayout(column(area))
        for name in [each for each in chosen if each in self._boxes] or [packs[0].id]:
            self._boxes[name].setChecked(True)

    def _follow(self, pack: ListedPack, on: bool) -> None:
        for other in self._packs.values():
            if other.id == pack.expands if on else other.expands == pack.id:
                self._boxes[other.id].setChecked(on)
        self.changed.emit()

    def chosen(self) -> tuple[str, ...]:
        return tuple(name for name, box in self._boxes.items() if box.isChecked())

    def factions(self) -> dict[str, Texts]:
        named: dict[str, Texts | None] = {}
        for name in sorted(self.chosen(), key=lambda each: bool(self._packs[each].expands)):
            named |= self._packs[name].factions
        return {faction: name for faction, name in named.items() if name is not None}
