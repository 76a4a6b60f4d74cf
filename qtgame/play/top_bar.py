"""The bar above the table: the game, the round, the turn's phases, and the buttons."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from qtgame.engine.core import View
from qtgame.play.widgets import STRETCH, ElidedLabel, button, label, restyle, row
from qtgame.render import theme
from qtgame.saves.setup import Setup
from qtgame.system.language import say, tr


class TopBar(QFrame):
    undo = Signal()
    hint = Signal()
    rules = Signal()
    goals = Signal()

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        game, self._last_round = setup.game, 0 if setup.scenario is None else setup.scenario.rounds
        self.setProperty("role", "bar")
        self.setFixedHeight(theme.reading(20) + 26)
        self._round = label(role="muted")
        self._round.setMinimumWidth(theme.reading(60))
        self._phases = {key: label(say(name), "pill") for key, name in game.phases.items()}
        self.undo_button = button(tr("Undo"), "undo", self.undo.emit)
        self.hint_button = button(tr("Hint"), "hint", self.hint.emit)
        rules = button(tr("Rules"), "rules", self.rules.emit)
        for each, keys in ((self.undo_button, "Ctrl+Z"), (self.hint_button, "Ctrl+H"), (rules, "F1")):
            each.setShortcut(keys)
            each.setToolTip(keys)
        self.menu = QMenu(self)
        menu = button(tr("Menu"), "menu", lambda: None)
        menu.setMenu(self.menu)
        menu.setShortcut("F10")
        phases = QWidget()
        phases.setLayout(row(*self._phases.values(), gap=6))
        self.landmarks: dict[str, QWidget] = {"phases": phases, "hint": self.hint_button, "rules": rules}
        title = ElidedLabel(say(game.title), "title")
        layout = row(
            title,
            6,
            self._round,
            6,
            phases,
            STRETCH,
            *([button(tr("Goals"), "goals", self.goals.emit)] if setup.is_briefed() else []),
            self.undo_button,
            self.hint_button,
            rules,
            menu,
            gap=6,
        )
        layout.setContentsMargins(16, 0, 12, 0)
        self.setLayout(layout)

    def show_view(self, view: View) -> None:
        limited = tr("Round {number} of {last}", number=view.round, last=self._last_round)
        self._round.setText(limited if self._last_round else tr("Round {number}", number=view.round))
        for key, pill in self._phases.items():
            restyle(pill, "current", key == view.phase and not view.ending)
