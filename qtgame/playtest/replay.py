"""Any game of a batch, played again as a save. Nothing is kept of a game but its number."""

from __future__ import annotations

from contextlib import closing
from functools import partial
from pathlib import Path

from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.registry import find_game
from qtgame.playtest.batch import Batch, play_out
from qtgame.playtest.crew import share_out
from qtgame.playtest.lab import failure_of
from qtgame.playtest.processes import Processes
from qtgame.playtest.tally import Failure
from qtgame.saves.document import write_save
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request, Seat, Setup
from qtgame.system.work import Work

_WAIT_SECONDS = 0.02


def setup_of(batch: Batch, number: int) -> Setup:
    seats, seed = tuple(map(Seat, batch.seats_of(number))), batch.seed_of(number)
    wanted = Request(find_game(batch.game), seats, seed, scenario=batch.scenario, options=dict(batch.options))
    return wanted.settle(batch.packs)


def save_game(batch: Batch, number: int, path: Path) -> Failure | None:
    """A game that crashes or stalls is saved up to its last sound decision, and its failure is returned."""
    setup, failure = setup_of(batch, number), None
    try:
        journal = Journal.begin(setup)
    except Exception as error:
        phrase = Phrase("Game {number} crashes before its first decision, so there is nothing to save: {cause}")
        raise BadSetup(phrase, number=number + 1, cause=failure_of(number, error).detail) from error
    try:
        play_out(batch, number, journal.match, journal.choose)
    except Exception as error:
        failure = failure_of(number, error)
    write_save(journal, path)  # it writes the steps, and not the match, which may be half changed
    return failure


def _save(batch: Batch, number: int, path: Path, _: range) -> list[Failure | None]:
    return [save_game(batch, number, path)]


def save_game_apart(batch: Batch, number: int, path: Path) -> Work[Failure | None]:
    """In another process, since a game may take a minute, or take its process down."""
    with closing(Processes(partial(_save, batch, number, path), 1)) as crew:
        for pieces in share_out(crew, 1, _WAIT_SECONDS):
            if pieces and pieces[0].result is not None:
                return pieces[0].result[0]
            yield 0.0
    raise BadSetup(Phrase("Game {number} ends the process that plays it, so it can't be saved."), number=number + 1)
