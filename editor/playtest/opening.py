"""A game of the batch, in the window that Try it uses."""

from __future__ import annotations

import contextlib
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from editor.trial import Trials
from qtgame.play.progress import Progress
from qtgame.playtest.batch import Batch
from qtgame.playtest.replay import save_game_apart, setup_of
from qtgame.system.language import tr
from qtgame.system.paths import saves_folder


def open_game(parent: QWidget, trials: Trials, batch: Batch, number: int) -> None:
    """At its end, with its whole log. The save is kept among the player's own. `number` counts from 1."""
    with contextlib.suppress(OSError):  # writing the save will say why
        saves_folder().mkdir(parents=True, exist_ok=True)
    path = saves_folder() / f"playtest {batch.packs[-1].id} {batch.seed_of(number - 1)}.qtsave"
    title, work = tr("Playing game {number} again", number=number), save_game_apart(batch, number - 1, path)
    waiting = Progress(parent, title, work, lambda _: trials.start(path))
    waiting.bar.setMaximum(0)  # nobody knows how long a game will be
    waiting.open()


def watch_game(trials: Trials, batch: Batch, number: int) -> None:
    trials.start(replace(setup_of(batch, number - 1), rehearsal=True))
