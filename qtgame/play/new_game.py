"""The New Game form, built from the options that the game declares."""

from __future__ import annotations

import re
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QListView, QSpinBox, QWidget

from qtgame.bots.levels import BOTS, HUMAN, NORMAL
from qtgame.games.declaration import Game
from qtgame.games.options import RANDOM, GameOption
from qtgame.play.catalogue import ListedPack
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import seat_name
from qtgame.play.pack_choice import PackChoice
from qtgame.play.settings import Settings
from qtgame.play.widgets import Picture, button, column, combo, fill, label, row, scroller
from qtgame.render import theme
from qtgame.render.faces import EmblemFace
from qtgame.saves.setup import Request, Seat
from qtgame.system.language import language, say, tr

_LONGEST_NAME = 24
_AROUND = 200  # the height of the title bar, the heading and the buttons


class NewGame(Dialog):
    """Opens as it was last left. Once accepted, `request()` is the match to start."""

    def __init__(self, parent: QWidget, game: Game, packs: list[ListedPack], settings: Settings) -> None:
        super().__init__(parent, tr("New game"))
        self._game, self._settings = game, settings
        self._last = settings.last_form(game.id)
        last_packs = self._last.get("packs")
        self._packs = PackChoice(packs, list(map(str, last_packs)) if isinstance(last_packs, list) else [])
        self._packs.changed.connect(self._list_factions)
        self._fields: dict[str, QComboBox | QCheckBox | QSpinBox] = {}
        self._kinds: list[QComboBox] = []
        self._names: list[QLineEdit] = []
        self._rows: list[list[QWidget]] = []
        self._count = combo(
            "players", [(str(count), count) for count in game.players], self._last.get("players", game.usual_players)
        )
        self._seed = QLineEdit(placeholderText=tr("Any"))
        self._seed.setObjectName("seed")
        self._problem = label(role="error", wrap=True)
        self._problem.hide()
        seats, options = self._seat_grid(), self._option_grid()
        buttons = row(button(tr("Standard options"), "reset", self._reset), *self.finish_with(tr("Start"), "start"))
        heading = label(tr("Options"), "heading")
        choice = [label(tr("Packs"), "heading"), self._packs] if len(packs) > 1 else []
        body = scroller()
        page = fill(body, column(*choice, seats, heading, options, gap=14))
        self.setLayout(column(label(say(game.title), "title"), body, self._problem, buttons, gap=14, margin=24))
        self.setMinimumWidth(theme.reading(620))
        for box in (self._count, *self._kinds):
            box.currentIndexChanged.connect(self._name_seats)
        for name in self._names:
            name.textChanged.connect(self._name_seats)
        self._name_seats()
        self._body, self._page = body, page
        self._count.currentIndexChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        """It scrolls only where the screen is too low for it."""
        self._page.ensurePolished()
        wanted = self._page.sizeHint()
        self._body.setFixedHeight(min(wanted.height(), self.screen().availableSize().height() - _AROUND))
        self._body.setMinimumWidth(wanted.width() + 12)
        self.adjustSize()

    def _seat_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        per_seat = [option for option in self._game.options if option.kind == "faction"]
        headings = [tr("Who plays"), tr("Name"), *(say(option.label) for option in per_seat)]
        for place, heading in enumerate(headings, 1):
            grid.addWidget(label(heading, "muted"), 0, place)
        kinds = [(tr("A person"), HUMAN), *((say(bot.label), level) for level, bot in BOTS.items())]
        most = max(self._game.players)
        for seat in range(most):
            kind = combo(f"seat{seat}", kinds, self._last.get(f"seat{seat}", NORMAL if seat else HUMAN))
            name = QLineEdit(str(self._last.get(f"name{seat}", "")), maxLength=_LONGEST_NAME)
            name.setObjectName(f"name{seat}")
            self._kinds.append(kind)
            self._names.append(name)
            own = [self._field(option, option.keys(most)[seat]) for option in per_seat]
            self._rows.append([Picture(EmblemFace(seat), 16, 16), kind, name, *own])
            for place, widget in enumerate(self._rows[-1]):
                grid.addWidget(widget, seat + 1, place)
            for widget, heading in zip(self._rows[-1][1:], headings, strict=True):
                widget.setAccessibleName(f"{heading}, {tr('Player {number}', number=seat + 1)}")
        grid.setColumnStretch(2, 1)
        return grid

    def _option_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        lines: list[tuple[str, QWidget]] = [(tr("Players"), self._count)] if self._count.count() > 1 else []
        lines += [
            (say(each.label), self._field(each, each.key)) for each in self._game.options if each.kind != "faction"
        ]
        for place, (text, widget) in enumerate([*lines, (tr("Seed: the same one deals the same game"), self._seed)]):
            widget.setAccessibleName(text)
            widget.setFixedWidth(theme.reading(170))
            widget.setMinimumHeight(32)
            grid.addWidget(label(text), place, 0)
            grid.addWidget(widget, place, 1, Qt.AlignmentFlag.AlignRight)
        return grid

    def _field(self, option: GameOption, key: str) -> QWidget:
        value = self._last.get(key, option.default)
        field: QComboBox | QCheckBox | QSpinBox
        if option.kind == "flag":
            field = QCheckBox()
        elif option.kind == "number":
            field = QSpinBox(minimum=option.low, maximum=option.high)
        elif option.kind == "seat":
            field = combo(key, [(tr("By lot"), RANDOM), *(("", seat) for seat in range(max(self._game.players)))], None)
        else:
            field = combo(key, self._factions(), None)
        field.setObjectName(key)
        self._fields[key] = field
        _put(field, value if isinstance(field, QComboBox) or isinstance(value, int) else option.default)
        return field

    def _factions(self) -> list[tuple[str, str]]:
        factions = self._packs.factions().items()
        return [(tr("By lot"), RANDOM), *((language().pick(name) or faction, faction) for faction, name in factions)]

    def _list_factions(self) -> None:
        for option in self._game.options:
            for key in option.keys(max(self._game.players)) if option.kind == "faction" else ():
                box = self._fields[key]
                assert isinstance(box, QComboBox)
                chosen = box.currentData()
                box.clear()
                for name, faction in self._factions():
                    box.addItem(name, faction)
                _put(box, chosen)

    def _refuse(self, words: str) -> None:
        self._problem.setText(words)
        self._problem.show()

    def _reset(self) -> None:
        for option in self._game.options:
            if option.kind != "faction":
                _put(self._fields[option.key], option.default)
        self._seed.clear()

    def _seats(self) -> tuple[Seat, ...]:
        pairs = zip(self._kinds, self._names, strict=True)
        return tuple(Seat(kind.currentData(), name.text().strip()) for kind, name in pairs)[: self._count.currentData()]

    def _name_seats(self) -> None:
        seats = self._seats()
        choosers = [self._fields[option.key] for option in self._game.options if option.kind == "seat"]
        for seat, widgets in enumerate(self._rows):
            name = seat_name(seats, seat) if seat < len(seats) else "—"
            self._names[seat].setPlaceholderText(name)
            for widget in widgets:
                widget.setHidden(seat >= len(seats))
            for chooser in choosers:
                assert isinstance(chooser, QComboBox)
                chooser.setItemText(seat + 1, name)
                if isinstance(choices := chooser.view(), QListView):
                    choices.setRowHidden(seat + 1, seat >= len(seats))
                if chooser.currentIndex() > len(seats):
                    chooser.setCurrentIndex(0)

    def request(self) -> Request:
        seats, seed = self._seats(), self._seed.text().strip()
        keys = [key for option in self._game.options for key in option.keys(len(seats))]
        options = {key: _get(self._fields[key]) for key in keys}
        return Request(self._game, seats, int(seed) if seed else None, self._packs.chosen(), options=options)

    def accept(self) -> None:
        seed = self._seed.text().strip()
        if not re.fullmatch(r"(-?[0-9]{1,30})?", seed):
            self._refuse(tr("The seed must be a whole number, not “{value}”.", value=seed[:40]))
            self._seed.setFocus()
            return
        if not self._packs.chosen():
            self._refuse(tr("Tick at least one pack."))
            return
        form: dict[str, Any] = {key: _get(field) for key, field in self._fields.items()}
        for index, seat in enumerate(self._seats()):
            form |= {f"seat{index}": seat.kind, f"name{index}": seat.name}
        self._settings.remember_form(
            self._game.id, form | {"players": self._count.currentData(), "packs": self._packs.chosen()}
        )
        super().accept()


def _get(field: QComboBox | QCheckBox | QSpinBox) -> object:
    if isinstance(field, QComboBox):
        return field.currentData()
    return field.isChecked() if isinstance(field, QCheckBox) else field.value()


def _put(field: QComboBox | QCheckBox | QSpinBox, value: Any) -> None:
    if isinstance(field, QComboBox):
        field.setCurrentIndex(max(field.findData(value), 0))
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    else:
        field.setValue(min(max(value, field.minimum()), field.maximum()))
