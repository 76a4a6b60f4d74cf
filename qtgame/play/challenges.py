"""A game's challenges, from the easiest up, with those that are solved."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from qtgame.games.declaration import Game
from qtgame.games.scenarios.checks import GRADES
from qtgame.play.catalogue import ListedScenario
from qtgame.play.dialogs import Dialog
from qtgame.play.entries import icon_of
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, frame, label, row, scroller
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import language, say, tr


class Challenges(Dialog):
    def __init__(
        self, parent: QWidget, game: Game, listed: list[ListedScenario], start: Callable[[ListedScenario], object]
    ) -> None:
        super().__init__(parent, tr("Challenges"))
        self._start = start
        self._next = next((each for each in listed if not each.solved), None)
        self._list = scroller(column(*map(self._row, listed), STRETCH))
        solved = tr("Solved: {solved} of {count}", solved=sum(each.solved for each in listed), count=len(listed))
        heading = row(ElidedLabel(say(game.title), "title"), STRETCH, label(solved, "muted"))
        self.setLayout(
            column(heading, self._list, row(STRETCH, button(tr("Close"), "close", self.reject)), gap=12, margin=20)
        )
        self.resize(min(parent.width() - 80, 860), min(parent.height() - 60, 720))

    def _row(self, entry: ListedScenario) -> QFrame:
        name = language().name_of(entry)
        stars = [
            Picture(IconFace("round-star", theme.GOLD if grade <= entry.grade else theme.LINE), 14, 14)
            for grade in GRADES
        ]
        grade = label(say(GRADES[min(max(entry.grade, 1), max(GRADES))]), "muted")
        words = column(
            row(ElidedLabel(name, "heading"), 8, *stars, 4, grade, STRETCH, gap=2),
            label(language().pick(entry.introduction), "muted", wrap=True),
            gap=2,
        )
        verb = tr("Again") if entry.solved else tr("Try", context="a challenge")
        play = button(verb, f"scenario-{entry.id}", partial(self._choose, entry), "main" if entry == self._next else "")
        play.setAccessibleName(", ".join([verb, name, *[tr("Solved")] * entry.solved]))
        play.setDefault(entry == self._next)
        play.setMinimumWidth(100)
        icon = IconFace("check-mark", theme.LEGAL) if entry.solved else IconFace(icon_of(entry), theme.GOLD)
        line = row(Picture(icon, 40, 40), words, play, gap=14, margin=12)
        line.setStretch(1, 1)
        return frame("well", line)

    def _choose(self, entry: ListedScenario) -> None:
        self.accept()
        self._start(entry)
