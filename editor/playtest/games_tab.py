"""The games worth a look, those that failed first, and the way to open any other."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QSpinBox, QWidget

from editor.playtest.table import Row, Table
from qtgame.play.widgets import STRETCH, button, column, combo, label, row
from qtgame.playtest.batch import Batch
from qtgame.playtest.reading import Reading, failure_headings
from qtgame.render import theme
from qtgame.system.language import tr

Opener = Callable[[int, int], object]  # of a game's number, from 1, and a version


class GamesTab(QWidget):
    def __init__(self, batch: Batch, games: int, open_game: Opener, watch: Opener) -> None:
        super().__init__()
        self._batch = batch
        self._number = QSpinBox(minimum=1, maximum=games)
        self._number.setObjectName("number")
        self._number.setMinimumWidth(100)
        self._number.setAccessibleName(tr("Game", context="one of a batch"))
        self._version = combo("version", [(tr("This version"), 0), (tr("Other version"), 1)], 0)
        self._version.setAccessibleName(tr("Version"))
        self.words = label(role="error", wrap=True)
        self.table = Table("notable", tr("Games"), [*failure_headings()[:2], tr("Worth a look")], wide=2)
        self.table.picked.connect(self._pick)
        opening = button(tr("Open as a save"), "open-game", lambda: open_game(*self._wanted()))
        watching = button(tr("Watch it"), "watch-game", lambda: watch(*self._wanted()))
        self.table.activated.connect(opening.click)
        controls = row(label(self._number.accessibleName()), self._number, self._version, opening, watching, STRETCH)
        self.setLayout(column(controls, self.words, self.table))

    def _wanted(self) -> tuple[int, int]:
        self._number.interpretText()
        return self._number.value(), self._version.currentData()

    def _pick(self) -> None:
        if (chosen := self.table.chosen()) is not None:
            self._number.setValue(chosen[0])
            self._version.setCurrentIndex(chosen[1])

    def show_reading(self, reading: Reading) -> None:
        report, rows = reading.report, []
        self._version.setVisible(reading.comparison is not None)
        self.words.setText(" ".join(words for words, _ in reading.troubles()))
        self.words.setVisible(bool(self.words.text()))
        for version in range(1 + (reading.comparison is not None)):
            for number, _, _, cause in reading.failures(version):
                words = f"{tr('Other version')}: {cause}" if version else cause
                rows.append(self._row(int(number), version, words, theme.DANGER))
        for length in report["lengths"][:1]:
            words = tr("The shortest: {n} round", "The shortest: {n} rounds", n=length["rounds"])
            rows.append(self._row(length["example"], 0, words))
        for length in report["lengths"][1:][-1:]:
            words = tr("The longest: {n} round", "The longest: {n} rounds", n=length["rounds"])
            rows.append(self._row(length["example"], 0, words))
        rows += [self._row(number, 0, reading.ending(ending)) for ending, number in report["ending_examples"].items()]
        self.table.show_rows(rows)

    def _row(self, number: int, version: int, words: str, colour: str = "") -> Row:
        seed = self._batch.seed_of(number - 1)
        return Row((number, version, words), [str(number), str(seed), words], (number, seed, words), colour)
