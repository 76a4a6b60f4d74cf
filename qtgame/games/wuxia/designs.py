"""The packs' cards, checked and compiled for one number of players."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.running import EffectRules
from qtgame.effects.terms import Ability
from qtgame.games.options import Options
from qtgame.games.packs import Card, Content, Mission, Village
from qtgame.games.patterns import read_pattern, turned
from qtgame.games.wuxia.grid import EDGES, GRIDS, OFF, SIZES, Grid

LEAP: Final = "leap"
STRIKE: Final = "strike"
THROW: Final = "throw"
GUARD: Final = "guard"
TECHNIQUES: Final = (STRIKE, LEAP, THROW, GUARD)

HOLD: Final = "hold"
COUNT: Final = "count"
MOST: Final = "most"
DENY: Final = "deny"
CAPTURE: Final = "capture"

SITES: Final = ("south", "west", "north", "east")
MOST_MARKED: Final = 4
MOST_LAID: Final = 6
MOST_FIXED: Final = 8


class Quan(NamedTuple):
    kind: str
    cost: int
    dan: int
    power: int
    anywhere: bool  # it has no pattern: a guard against a strike from any cell
    reach: list[list[list[int]]]  # the pattern's cells, by the player's edge and the fighter's cell


class MissionDesign(NamedTuple):
    chi: int
    rounds: int
    objective: str
    need: int  # how many of the marked Elements, where the objective counts them
    prices: tuple[int, int]
    marked: list[tuple[str, int]]
    laid: list[str]
    fixed: list[tuple[str, int]]


class Canon(EffectRules):
    def __init__(
        self, content: Content, abilities: dict[str, tuple[Ability, ...]], players: int, options: Options
    ) -> None:
        super().__init__(players, abilities)
        self.options = options
        self.open_bidding = bool(options["open_bidding"])
        self.grid = GRIDS[SIZES[players - 2]]
        self.quans: dict[str, Quan] = {}
        self.missions: dict[str, MissionDesign] = {}
        self.monasteries: dict[str, str] = {}  # each faction's own card
        self.obstacles = {card.id for card in _of_kind(content, "element") if card.figures["ground"] == "obstacle"}
        self.villages = [card.id for card in _of_kind(content, "village") if card.copies]
        self.roads: list[list[int]] = [[] for _ in self.villages]
        self.sites = [SITES[seat * 2 if players == 2 else seat] for seat in range(players)]
        self.home_roads = [
            [index for index, village in enumerate(self.villages) if content.cards[village].figures["site"] == site]
            for site in self.sites
        ]
        for card in content.cards.values():
            self._add(card)
        self.quan_deck = _deck([card for card in content.cards.values() if card.kind in TECHNIQUES])
        self.dao_deck = _deck(_of_kind(content, "dao"))
        self.mission_deck = _deck(_of_kind(content, "mission"))

    def is_capture(self, mission: str) -> bool:
        return self.missions[mission].objective == CAPTURE

    def _add(self, card: Card) -> None:
        if card.kind in TECHNIQUES:
            self.quans[card.id] = _quan(card, self.grid)
        elif card.kind == "monastery" and card.copies:
            self.monasteries[str(card.figures["faction"])] = card.id
        elif isinstance(card, Mission):
            self.missions[card.id] = _mission(card, self.grid)
        elif isinstance(card, Village) and card.copies:
            for road in card.roads:
                if road in self.villages:
                    self._join(self.villages.index(card.id), self.villages.index(road))

    def _join(self, village: int, other: int) -> None:
        if other not in self.roads[village]:
            self.roads[village].append(other)
            self.roads[other].append(village)


def _of_kind(content: Content, kind: str) -> list[Card]:
    return [card for card in content.cards.values() if card.kind == kind]


def _deck(cards: list[Card]) -> list[str]:
    return [card.id for card in cards for _ in range(card.copies)]


def _quan(card: Card, grid: Grid) -> Quan:
    figures = card.figures
    offsets = read_pattern("pattern", figures["pattern"])
    reach = []
    for edge in range(EDGES):
        facing = turned(offsets, edge)
        reached = [[grid.shifted(cell, right, up) for right, up in facing] for cell in range(len(grid.names))]
        reach.append([[cell for cell in cells if cell != OFF] for cells in reached])
    return Quan(card.kind, int(figures["cost"]), int(figures["dan"]), int(figures.get("power", 0)), not offsets, reach)


def _mission(card: Mission, grid: Grid) -> MissionDesign:
    figures, objective, size = card.figures, str(card.figures["objective"]), SIZES.index(grid.size)
    marked = [(each.element, grid.cells[each.cells[size]]) for each in card.marked]
    fixed = [(each.element, grid.cells[each.cells[size]]) for each in card.fixed]
    need = int(figures["need"]) if objective == COUNT else len(marked)
    prices = int(figures["price_one"]), int(figures["price_two"])
    return MissionDesign(int(figures["chi"]), int(figures["rounds"]), objective, need, prices, marked, card.laid, fixed)
