"""The ranked cards, with a pill for each flag and a sentence about the selected card."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.cards.looks import icon_of
from editor.playtest.runs import Desk
from editor.playtest.table import Row, Table
from editor.widgets.flow import Flow
from qtgame.play.widgets import STRETCH, ElidedLabel, button, column, frame, label, restyle, row
from qtgame.playtest.reading import FLAGS, UNSEEN, UNUSED, CardLine, Reading, card_headings, method
from qtgame.playtest.verdicts import FAIR, STRONG, WEAK
from qtgame.render import theme
from qtgame.system.language import say, tr

_KIND, _SEEN, _USED, _RANGE = 1, 2, 3, 5


def _colour(flag: str) -> str:
    rare = theme.SEATS[5]
    colours = {STRONG: theme.DANGER, WEAK: theme.SEATS[0], UNUSED: rare, UNSEEN: rare, FAIR: theme.LEGAL}
    return colours.get(flag, theme.MUTED)


class CardsTab(QWidget):
    def __init__(self, desk: Desk, go_to: Callable[[str], object], open_game: Callable[[int], object]) -> None:
        super().__init__()
        self._desk, self._go_to, self._open_game = desk, go_to, open_game
        self._reading: Reading | None = None
        self._pills = {
            flag: button("", f"flag-{flag or 'all'}", partial(self._filter, flag), "pill") for flag in ("", *FLAGS)
        }
        self.table = Table("ranking", tr("Cards", context="title"), card_headings(), strip=_RANGE)
        self.table.spare = [_KIND, _SEEN, _USED]  # the sentence below has the last two
        self.table.picked.connect(self._pick)
        self.table.activated.connect(self._go)
        self._name, self.words = ElidedLabel("", "heading"), label(role="muted", wrap=True)
        self.words.setFont(theme.reading_font(13))
        self._card = button(tr("Go to the card"), "go-to-card", self._go, "add")
        self._game = button(tr("Open a game with it"), "open-example", self._open_example, "add")
        about = column(row(self._name, STRETCH, self._game, self._card, gap=6), self.words, STRETCH, gap=2, margin=10)
        well = frame("well", about)
        well.setMinimumHeight(theme.reading(86))
        pills = Flow(6)
        for pill in self._pills.values():
            pills.addWidget(pill)
        layout = column(pills, self.table, well, gap=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_reading(self, reading: Reading) -> None:
        self._reading, desk = reading, self._desk
        counts = {"": len(reading.cards)} | reading.counts()
        desk.flag = desk.flag if desk.flag in counts else ""
        for flag, pill in self._pills.items():
            pill.setText(f"{say(FLAGS[flag]) if flag else tr('All cards')}  {counts.get(flag, 0)}")
            pill.setVisible(flag in counts)
            restyle(pill, "current", flag == desk.flag)
        lines = [line for line in reading.cards if not desk.flag or desk.flag in line.flags]
        self.table.needless = set() if len({line.kind for line in reading.cards}) > 1 else {_KIND}
        self.table.show_rows([_row(reading, line) for line in lines], desk.card)
        self._describe()

    def _filter(self, flag: str) -> None:
        self._desk.flag = flag
        if self._reading is not None:
            self.show_reading(self._reading)
            self.table.scrollToTop()

    def _line(self) -> CardLine | None:
        chosen = self.table.chosen()
        return (
            None if self._reading is None else next((each for each in self._reading.cards if each.id == chosen), None)
        )

    def _pick(self) -> None:
        self._desk.card = self.table.chosen() or ""
        self._describe()

    def _describe(self) -> None:
        line, reading = self._line(), self._reading
        self._name.set_whole(tr("How to read it") if line is None else line.name)
        self.words.setText(method() if line is None or reading is None else reading.explain(line))
        self._card.setVisible(line is not None)
        self._game.setVisible(line is not None and line.example is not None)

    def _go(self) -> None:
        if (line := self._line()) is not None:
            self._go_to(line.id)

    def _open_example(self) -> None:
        if (line := self._line()) is not None and line.example is not None:
            self._open_game(line.example)


def _row(reading: Reading, line: CardLine) -> Row:
    effect, low, high = line.span or (0.0, -1.0, 1.0)
    keys = line.name.casefold(), line.kind, line.seen, line.used, effect, high - low, list(FLAGS).index(line.flags[0])
    icon = partial(icon_of, reading.game, reading.content.cards[line.id], reading.content)
    return Row(line.id, reading.card_cells(line), keys, _colour(line.flags[0]), line.span, icon)
