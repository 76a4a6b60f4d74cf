"""The side panel: what to play, and the button that starts and stops it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QLineEdit, QSpinBox, QWidget

from editor.document.bench import Bench, name_of
from editor.playtest.runs import Desk
from editor.widgets.forms import captioned, discard, holding
from qtgame.bots.levels import BOTS, HUMAN, NORMAL
from qtgame.content.qtpack import SUFFIX
from qtgame.content.qtpack.reading import Opened, read_qtpack
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Content, Pack, Scenario
from qtgame.games.problems import refuse_errors
from qtgame.play.choosers import FileType, choose_to_open
from qtgame.play.pack_import import run_pack_work
from qtgame.play.widgets import STRETCH, button, column, combo, fill, label, row, scroller, tick_box
from qtgame.playtest.batch import Batch
from qtgame.playtest.lab import Lab
from qtgame.playtest.versions import other_version
from qtgame.render import theme
from qtgame.saves.setup import Request, Seat
from qtgame.system.language import say, tr

_WIDTH, _MARGIN = 284, 14
_MOST_GAMES = 1_000_000
# What else there is to compare with. No pack's id has a colon.
_EARLIER, _FILE, _BROWSE = ":earlier", ":file", ":browse"


class Form(QFrame):
    def __init__(self, bench: Bench, desk: Desk, start: Callable[[], object], stop: Callable[[], object]) -> None:
        super().__init__()
        self._bench, self._desk = bench, desk
        self._fields = scroller()
        self._start, self._stop = button(tr("Start"), "start", start, "main"), button(tr("Stop"), "stop", stop)
        # Two buttons, or a click meant for Stop just as the games end would start again and lose their report.
        title, buttons = label(tr("Playtest"), "heading"), row(self._stop, self._start, gap=6)
        self.setProperty("role", "side")
        self.setLayout(column(title, self._fields, buttons, gap=10, margin=_MARGIN))
        self.setFixedWidth((_WIDTH + theme.reading(_WIDTH)) // 2)
        self.refresh()

    def show_running(self, running: bool) -> None:
        self._start.setEnabled(not running)
        self._stop.setEnabled(running)
        self._fields.setEnabled(not running)

    def lab(self) -> Lab:
        """Raises BadSetup."""
        desk, game, load, seed = self._desk, self._bench.game, self._bench.workshop.load, self._desk.seed.strip()
        if not re.fullmatch(r"(-?[0-9]{1,30})?", seed):
            raise BadSetup(Phrase("The seed must be a whole number, not “{value}”."), value=seed[:40])
        packs, seats = self._packs(), tuple(map(Seat, desk.seats))
        refuse_errors(game, packs, load)
        wanted = Request(game, seats, int(seed) if seed else None, self._ids(), desk.scenario or None)
        setup = wanted.settle(packs)
        if not desk.against:
            return Lab(Batch.of(setup), desk.games)
        if desk.against == _EARLIER:
            given = {pack.id: pack for pack in desk.earlier(packs) or packs}
            ids = list(given)
        else:
            given = {desk.file.id: desk.file} if desk.against == _FILE and desk.file is not None else {}
            ids = [*sorted(desk.others), *(given or [desk.against])]
        other = other_version(wanted, setup, ids, lambda name: given.get(name) or load(name))
        return Lab(Batch.of(setup), desk.games, other)

    def _ids(self) -> tuple[str, ...]:
        """The pack under test comes last, so that where two packs have one card, its own is played."""
        return *sorted(self._desk.others), self._bench.pack_id

    def _scenarios(self) -> dict[str, Scenario]:
        try:
            return Content(with_bases(self._ids(), self._bench.game.id, self._bench.workshop.load)).scenarios
        except BadSetup:  # Start says why
            return {}

    def _packs(self) -> list[Pack]:
        scenario = self._scenarios().get(self._desk.scenario)
        ids = [*([] if scenario is None else scenario.packs), *self._ids()]
        return with_bases(ids, self._bench.game.id, self._bench.workshop.load)

    def refresh(self) -> None:
        bench, desk = self._bench, self._desk
        names = {each.id: name_of(each) for each in bench.packs_of_its_game() if each.id != bench.pack_id}
        others = {name: names[name] for name in names if name not in [pack.id for pack in bench.content.packs]}
        desk.others &= others.keys()
        scenarios = self._scenarios()
        choices = [(tr("The usual game"), ""), *((name_of(each), each.id) for each in scenarios.values())]
        fields = [captioned(tr("Scenario"), self._choice("scenario", choices, self._choose_scenario))]
        fields += [self._seats(scenarios.get(desk.scenario)), self._numbers(), self._versions(names)]
        fields += [captioned(tr("Other packs in play"), self._ticks(others))] if others else []
        if (old := self._fields.takeWidget()) is not None:
            discard(old)
        fill(self._fields, column(*fields, STRETCH, gap=12))

    def _choice(self, name: str, choices: list[tuple[str, str]], chosen: Callable[[str], object]) -> QComboBox:
        """For the desk's field of this name, which goes back to the first choice if its own has gone."""
        box = _narrow(combo(name, choices, getattr(self._desk, name)))
        setattr(self._desk, name, box.currentData())
        box.currentIndexChanged.connect(lambda: chosen(box.currentData()))
        return box

    def _choose_scenario(self, name: str) -> None:
        scenario = self._scenarios().get(name)
        roles = [] if scenario is None else scenario.seats
        self._desk.scenario, self._desk.seats = name, [NORMAL if each.kind == HUMAN else each.kind for each in roles]
        self.refresh()

    def _seats(self, scenario: Scenario | None) -> QWidget:
        desk, game = self._desk, self._bench.game
        counts = game.players if scenario is None else (len(scenario.seats),)
        count = next(each for each in (len(desk.seats), game.usual_players, counts[0]) if each in counts)
        desk.seats = [each if each in BOTS else NORMAL for each in desk.seats + [NORMAL] * count][:count]
        players = combo("players", [(tr("{n} player", "{n} players", n=each), each) for each in counts], count)
        players.setAccessibleName(tr("Players"))
        players.currentIndexChanged.connect(lambda: self._seat_more(players.currentData()))
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setContentsMargins(0, 0, 0, 0)
        if len(counts) > 1:
            grid.addWidget(players, 0, 0, 1, 2)
        for seat, kind in enumerate(desk.seats):
            box = _narrow(combo(f"seat{seat}", [(say(bot.label), level) for level, bot in BOTS.items()], kind))
            box.setAccessibleName(tr("Who plays"))
            box.setFont(theme.reading_font(13))
            box.currentIndexChanged.connect(partial(self._seat, seat, box))
            grid.addWidget(box, 1 + seat // 2, seat % 2)
        return captioned(tr("Seats"), holding(grid))

    def _seat(self, seat: int, box: QComboBox, _: int) -> None:
        self._desk.seats[seat] = box.currentData()

    def _seat_more(self, count: int) -> None:
        self._desk.seats = (self._desk.seats + [NORMAL] * count)[:count]
        self.refresh()

    def _numbers(self) -> QWidget:
        games = QSpinBox(minimum=1, maximum=_MOST_GAMES, singleStep=100, value=self._desk.games)
        games.setObjectName("games")
        games.valueChanged.connect(partial(setattr, self._desk, "games"))
        seed = QLineEdit(self._desk.seed, placeholderText=tr("Any"))
        seed.setObjectName("seed")
        seed.setToolTip(tr("The same seed deals the same games."))
        seed.textChanged.connect(partial(setattr, self._desk, "seed"))
        both = row(captioned(tr("Games"), games), captioned(tr("Seed"), seed), gap=6)
        for place, field in enumerate((games, seed)):
            both.setStretch(place, 1)
            field.setFixedHeight(theme.reading(20) + 13)
        return holding(both)

    def _versions(self, packs: dict[str, str]) -> QWidget:
        desk, choices = self._desk, [(tr("Nothing"), "")]
        try:
            choices += [(tr("Before my latest changes"), _EARLIER)] if desk.earlier(self._packs()) else []
        except BadSetup:  # Start says why
            desk.against = ""
        choices += [(name, pack) for pack, name in packs.items()]
        choices += [] if desk.file is None else [(tr("From a file: {name}", name=name_of(desk.file)), _FILE)]
        box = self._choice("against", [*choices, (tr("A pack file…"), _BROWSE)], self._choose_version)
        return captioned(tr("Compare with"), box)

    def _choose_version(self, chosen: str) -> None:
        if chosen == _BROWSE:
            choose_to_open(self, tr("Compare with"), [FileType(tr("Packs"), [SUFFIX, "zip"])], self._read)
            self.refresh()  # in case no file comes of it
        else:
            self._desk.against = chosen

    def _read(self, path: Path) -> None:
        def take(opened: Opened) -> None:
            self._desk.file, self._desk.against = opened.pack, _FILE
            self.refresh()

        run_pack_work(self, tr("Reading"), read_qtpack(path), take)

    def _ticks(self, packs: dict[str, str]) -> QWidget:
        boxes = []
        for pack, name in packs.items():
            text = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _WIDTH - 76)
            box = tick_box(f"pack-{pack}", text, pack in self._desk.others)
            box.toggled.connect(partial(self._tick, pack))
            boxes.append(box)
        return holding(column(*boxes, gap=6))

    def _tick(self, pack: str, _: bool) -> None:
        self._desk.others ^= {pack}
        self.refresh()


def _narrow(box: QComboBox) -> QComboBox:
    """A long name must not widen the panel."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(4)
    return box
