"""The public match: a thin facade over the engine, the content database and saves."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from qtgame.content.choosing import choose_packs
from qtgame.content.database import Database
from qtgame.engine.core import View
from qtgame.engine.errors import BadSetup
from qtgame.engine.messages import Option as Option
from qtgame.engine.words import Phrase
from qtgame.games.registry import find_game
from qtgame.saves.document import read_save, write_save
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request


@dataclass(frozen=True)
class Decision:
    """A question to one seat. `prompt` is a key such as "ask.buy"; the first option always moves play on."""

    seat: int
    prompt: str
    options: tuple[Option, ...]


class Match:
    """One game in progress. Get one from `new_match` or `load_match`."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    @property
    def game(self) -> str:
        return self._journal.setup.game.id

    @property
    def players(self) -> int:
        return len(self._journal.setup.seats)

    @property
    def seed(self) -> int:
        return self._journal.setup.seed

    @property
    def over(self) -> bool:
        return self._journal.match.decision is None

    @property
    def decision(self) -> Decision | None:
        """What is asked now; None once the game is over."""
        pending = self._journal.match.decision
        return None if pending is None else Decision(pending.seat, pending.prompt.key, pending.options)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty while the game goes on, and if nobody won."""
        return self._journal.match.state.winners

    def view(self, seat: int) -> View:
        """What the seat may know. Read it with `to_dict()`."""
        if not isinstance(seat, int) or not 0 <= seat < self.players:
            raise BadSetup(
                Phrase("There is no seat {seat}. Seats go from 0 to {last}."), seat=seat, last=self.players - 1
            )
        return self._journal.match.view(seat)

    def choose(self, option: Option) -> None:
        """Take one of `decision.options`. Any other value raises IllegalChoice and changes nothing."""
        self._journal.choose(option)

    def series(self) -> dict[str, list[list[int]]]:
        """For each charted figure, a list per seat: its value at set-up, then after each turn."""
        return self._journal.series()

    def copy(self) -> Match:
        """An independent match that continues exactly as this one would."""
        return Match(self._journal.copy())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Raises BadFile if the file can't be written; one already there is then left as it was."""
        write_save(self._journal, Path(path))


def new_match(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    packs: Sequence[str] | None = None,
    scenario: str | None = None,
    options: Mapping[str, object] | None = None,
) -> Match:
    """Set up a game. By default it has its usual seats, a random seed and its base pack, or else the
    scenario's. Raises BadSetup.
    """
    declared = find_game(game)
    if not isinstance(packs, Iterable | None) or not isinstance(options, Mapping | None):
        raise BadSetup(Phrase("Give the packs as a list of ids, and the options as a dictionary."))
    ids = (packs,) if isinstance(packs, str) else tuple(packs or ())
    request = Request.for_people(declared, players, seed, ids, scenario, dict(options or {}))
    with Database.open() as database:
        return Match(Journal.begin(request.settle(choose_packs(database, declared, ids, scenario))))


def load_match(path: str | os.PathLike[str]) -> Match:
    """Open a save. Raises BadFile if it is missing, damaged or from a newer version."""
    return Match(read_save(Path(path)))
