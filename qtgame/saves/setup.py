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
from qtgame.games.packs import Content, Pack, Scenario
from qtgame.games.scenarios.checks import find_scenario
from qtgame.games.scenarios.making import TRIAL
from qtgame.games.scenarios.script import rules_for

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
    scenario: Scenario | None = None
    rehearsal: bool = False  # started from the editor, and so not autosaved

    def is_briefed(self) -> bool:
        """It has a scenario that someone wrote."""
        return self.scenario is not None and self.scenario.id != TRIAL

    def scenario_pack(self) -> str:
        """The id of the pack that its scenario comes from, if it has one."""
        wanted = None if self.scenario is None else self.scenario.id
        homes = [pack.id for pack in self.content.packs if any(each.id == wanted for each in pack.scenarios)]
        return homes[-1] if homes else ""


@dataclass(frozen=True)
class Request:
    """`scenario` is one of the packs' by its id, or one of no pack. With no `seats` it has its own."""

    game: Game
    seats: tuple[Seat, ...]
    seed: int | None = None
    packs: tuple[str, ...] = ()
    scenario: str | Scenario | None = None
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
        count = (game.usual_players if scenario is None else 0) if players is None else game.check_players(players)
        return Request(game, (Seat(HUMAN),) * count, seed, packs, scenario, options)

    def settle(self, packs: list[Pack]) -> Setup:
        """Check everything against the packs that were asked for. Raises BadSetup."""
        if self.seed is not None and not isinstance(self.seed, int):
            raise BadSetup(Phrase("The seed must be a whole number, not “{value}”."), value=self.seed)
        content, seats, seed = Content(packs), self.seats, self.seed
        scenario = (
            self.scenario if isinstance(self.scenario, Scenario | None) else find_scenario(content, self.scenario)
        )
        if scenario is not None:
            seats = seats or tuple(Seat(role.kind) for role in scenario.seats)
            seed = scenario.seed if seed is None else seed
        check_seats([seat.kind for seat in seats], people=True)
        rules, options = rules_for(self.game, content, len(seats), self.options, scenario)
        seed = secrets.randbelow(SEEDS) if seed is None else int(seed)
        return Setup(self.game, seats, seed, options, content, rules, scenario)
