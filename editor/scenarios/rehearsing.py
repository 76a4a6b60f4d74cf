"""Plays a tutorial's moves, to find the table that each of its steps is shown over."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.games.packs import TutorialStep
from qtgame.play.session import Session, Update
from qtgame.play.tutorial import can_make, move_of
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Setup


def rehearse(setup: Setup, steps: list[TutorialStep]) -> Iterator[tuple[Update, bool]]:
    """For each step, the table and whether its move can be made there. It stops after the first that can't."""
    session = Session(Journal.begin(setup))
    for step in steps:
        while (update := session.update()).busy:
            session.proceed()
        sound = can_make(session.journal.match, move := move_of(step))
        yield update._replace(seconds=0, teaching=True), sound
        if not sound:
            return
        if move:
            session.choose(move)
