"""A game of the batch, in the window that Try it uses."""

from __future__ import annotations

import contextlib
import zlib
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from editor.trial import Trials
from qtgame.bots.levels import HARD, USUAL_TRIALS
from qtgame.play.progress import Progress
from qtgame.playtest.batch import Batch
from qtgame.playtest.replay import save_game_apart, setup_of
from qtgame.system.language import tr
from qtgame.system.paths import saves_folder


def open_game(parent: QWidget, trials: Trials, batch: Batch, number: int) -> None:
    """At its end, with its whole log. The save is kept among the player's own. `number` counts from 1."""
    with contextlib.suppress(OSError):  # writing the save will say why
        saves_folder().mkdir(parents=True, exist_ok=True)
    version = zlib.crc32(repr(batch).encode())  # or two versions of a pack would overwrite each other's game
    path = saves_folder() / f"playtest {batch.packs[-1].id} {batch.seed_of(number - 1)} {version:08x}.qtsave"
    title, work = tr("Playing game {number} again", number=number), save_game_apart(batch, number - 1, path)
    waiting = Progress(parent, title, work, lambda _: trials.start(path))
    waiting.bar.setMaximum(0)  # nobody knows how long a game will be
    waiting.open()


def watch_game(trials: Trials, batch: Batch, number: int) -> None:
    """`hard` counts its trials as it did in the batch: on the window's clock it would play another game."""
    seats = tuple(f"{HARD}:{USUAL_TRIALS}" if seat == HARD else seat for seat in batch.seats)
    trials.start(replace(setup_of(batch._replace(seats=seats), number - 1), rehearsal=True))
