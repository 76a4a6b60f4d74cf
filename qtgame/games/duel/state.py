"""The duel's changing state, and the fixed figures that rule code reads beside it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from qtgame.effects.running import EffectRules
from qtgame.effects.terms import NOBODY, Ability, Source
from qtgame.engine.core import Play, State
from qtgame.engine.records import register
from qtgame.games.duel.board import CELLS, WIDTH
from qtgame.games.options import Options
from qtgame.games.packs import Card, Content
from qtgame.games.scenarios.laying import without

RARITIES: Final = ("common", "uncommon", "rare", "epic", "legendary")
SPEEDS: Final = ("fast", "medium", "slow")
BOOSTABLE: Final = ("attack", "health", "evasion", "move")

START_HEALTH: Final = 25  # D4
START_HAND: Final = 7  # D4
INCOME: Final = 2  # D8
LIBRARY_COST: Final = (0, 3, 5, 7, 9)  # D11
HAND_LIMIT: Final = 9  # D19
FIRST_COLLECTOR_COST: Final = 2  # D22
PLAYS_A_TURN: Final = 40  # only cards that come back to the hand, and pay for themselves, can reach it


class Design(NamedTuple):
    """D5: a card's printed figures. `rarity` and `speed` index RARITIES and SPEEDS."""

    faction: str
    rarity: int
    attack: int
    health: int
    evasion: int
    cost: int
    speed: int
    move: int
    copies: int
    passives: tuple[Ability, ...]


def _design(card: Card, abilities: tuple[Ability, ...]) -> Design:
    figures = card.figures
    return Design(
        faction=str(figures["faction"]),
        rarity=RARITIES.index(str(figures["rarity"])),
        attack=int(figures["attack"]),
        health=int(figures["health"]),
        evasion=int(figures["evasion"]),
        cost=int(figures["cost"]),
        speed=SPEEDS.index(str(figures["speed"])),
        move=int(figures["move"]),
        copies=card.copies,
        passives=tuple(ability for ability in abilities if ability.when.timing == "passive"),
    )


class Tables(EffectRules):
    """The compiled cards and options."""

    def __init__(self, content: Content, abilities: dict[str, tuple[Ability, ...]], options: Options) -> None:
        super().__init__(2, abilities)
        self.options = options
        self.designs = {card.id: _design(card, abilities[card.id]) for card in content.cards.values()}
        self.decks: dict[str, list[list[str]]] = {faction: [[] for _ in RARITIES] for faction in content.factions}
        for card, design in self.designs.items():
            self.decks[design.faction][design.rarity] += [card] * design.copies
        self.wanted: list[list[str]] = [[], []]  # by seat, the cards that a scenario lays out
        self.second_draws = bool(options["second_draws"])
        self.collector_step = int(options["collector_step"])
        self.collector_health = int(options["collector_health"])
        self.collector_income = int(options["collector_income"])
        self.fatigue_round = int(options["fatigue_round"])
        self.fatigue_step = int(options["fatigue_step"])

    def army(self, seat: int, faction: str) -> list[list[str]]:
        """All of a seat's cards, by rarity, in new lists."""
        decks = [cards.copy() for cards in self.decks[faction]]
        if self.wanted[seat]:
            for card in without(self.wanted[seat], [card for cards in decks for card in cards]):
                decks[self.designs[card].rarity].append(card)
        return decks


@dataclass(slots=True)
class Unit:
    """A card on the board. Its id counts plays, so it tells nothing of where the card came from."""

    id: int
    card: str
    seat: int
    cell: int
    damage: int = 0
    sick: bool = True
    moved: bool = False
    struck: bool = False
    stunned: int = 0  # ends of turns still to sit out
    boosts: tuple[int, ...] = (0, 0, 0, 0)  # lasting changes, in the order of BOOSTABLE

    def copy(self) -> Unit:
        return Unit(
            self.id,
            self.card,
            self.seat,
            self.cell,
            self.damage,
            self.sick,
            self.moved,
            self.struck,
            self.stunned,
            self.boosts,
        )

    def source(self, other: int = NOBODY) -> Source:
        return Source(self.card, self.seat, self.id, self.cell, other)


@dataclass(slots=True)
class Player:
    faction: str
    hand: list[str]
    libraries: list[list[str]]  # by rarity; the top card is last
    health: int = START_HEALTH
    babos: int = 0
    opened: int = 1  # how many libraries are open
    collectors: list[int] = field(default_factory=lambda: [0] * WIDTH)  # health by column; 0 is an empty slot

    def copy(self) -> Player:
        libraries = [library.copy() for library in self.libraries]
        return Player(
            self.faction, self.hand.copy(), libraries, self.health, self.babos, self.opened, self.collectors.copy()
        )

    def standing_collectors(self) -> int:
        return WIDTH - self.collectors.count(0)


@dataclass(slots=True, kw_only=True)
class DuelState(State):
    players: list[Player]
    units: list[Unit]  # in the order played
    played: int = 0
    played_this_turn: int = 0
    board: list[Unit | None] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.board = [None] * CELLS
        for unit in self.units:
            self.board[unit.cell] = unit

    def copy(self) -> DuelState:
        twin = DuelState(
            dice=self.dice.copy(),
            first=self.first,
            active=self.active,
            players=[player.copy() for player in self.players],
            units=[unit.copy() for unit in self.units],
            played=self.played,
            played_this_turn=self.played_this_turn,
        )
        twin.take_flow(self)
        return twin

    def unit(self, piece: int) -> Unit | None:
        """The unit with this id, if it is still on the board."""
        for unit in self.units:
            if unit.id == piece:
                return unit
        return None

    def at(self, cell: int) -> Unit:
        unit = self.board[cell]
        assert unit is not None
        return unit

    def add(self, card: str, seat: int, cell: int) -> Unit:
        self.played += 1
        unit = Unit(self.played, card, seat, cell)
        self.units.append(unit)
        self.board[cell] = unit
        return unit

    def shift(self, unit: Unit, cell: int) -> None:
        self.board[unit.cell] = None
        self.board[cell] = unit
        unit.cell = cell

    def remove(self, unit: Unit) -> None:
        self.board[unit.cell] = None
        self.units = [other for other in self.units if other is not unit]


Duel = Play[Tables, DuelState]

register({"duel.state": DuelState, "duel.player": Player, "duel.unit": Unit})
