"""What a match is made from: first as someone asks for it, then checked and complete."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from qtgame.bots.levels import HUMAN, check_seats
from qtgame.engine.core import Rules
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game
from qtgame.games.options import Options
from qtgame.games.packs import Content, Pack

SEEDS = 1_000_000_000  # a seed that the app draws is short enough to note down


class Seat(NamedTuple):
    kind: str  # HUMAN, or a bot's level
    name: str = ""


def people_in(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.kind == HUMAN]


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: tuple[Seat, ...]
    seed: int
    options: Options
    content: Content
    rules: Rules


@dataclass(frozen=True)
class Request:
    game: Game
    seats: tuple[Seat, ...]
    seed: int | None = None
    packs: tuple[str, ...] = ()
    scenario: str | None = None
    options: dict[str, object] = field(default_factory=dict)

    @staticmethod
    def for_people(
        game: Game,
        players: int | None,
        seed: int | None,
        packs: tuple[str, ...],
        scenario: str | None,
        options: dict[str, object],
    ) -> Request:
        count = game.usual_players if players is None else game.check_players(players)
        return Request(game, (Seat(HUMAN),) * count, seed, packs, scenario, options)

    def settle(self, packs: list[Pack]) -> Setup:
        """Check everything against the packs that were asked for. Raises BadSetup."""
        check_seats([seat.kind for seat in self.seats], people=True)
        if self.seed is not None and not isinstance(self.seed, int):
            raise BadSetup(Phrase("The seed must be a whole number, not “{value}”."), value=self.seed)
        if self.scenario is not None:
            raise BadSetup(Phrase("Unknown scenario “{name}”. The packs in play have none."), name=self.scenario)
        content = Content(packs)
        rules, options = self.game.rules(content, len(self.seats), self.options)
        seed = secrets.randbelow(SEEDS) if self.seed is None else int(self.seed)
        return Setup(self.game, self.seats, seed, options, content, rules)
