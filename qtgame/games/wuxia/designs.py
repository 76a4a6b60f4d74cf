"""The packs' cards, checked and compiled for one number of players."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.parsing import one_of, whole_number
from qtgame.effects.running import EffectRules
from qtgame.effects.terms import Ability
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import blame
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
            try:
                self._add(card, content)
            except BadSetup as error:
                raise blame(card, error) from None
        self.quan_deck = _deck([card for card in content.cards.values() if card.kind in TECHNIQUES])
        self.dao_deck = _deck(_of_kind(content, "dao"))
        self.mission_deck = _deck(_of_kind(content, "mission"))

    def is_capture(self, mission: str) -> bool:
        return self.missions[mission].objective == CAPTURE

    def _add(self, card: Card, content: Content) -> None:
        if (card.kind == "mission") != isinstance(card, Mission) or (card.kind == "village") != isinstance(
            card, Village
        ):
            raise BadSetup(
                Phrase("Missions belong under “missions”, villages under “villages”, and nothing else does.")
            )
        if card.kind in TECHNIQUES:
            self.quans[card.id] = _quan(card, self.grid)
        elif card.kind == "monastery" and card.copies:
            self.monasteries[str(card.figures["faction"])] = card.id
        elif isinstance(card, Mission):
            self.missions[card.id] = _mission(card, self, [each.id for each in _of_kind(content, "element")])
        elif isinstance(card, Village) and card.copies:
            for road in card.roads:
                one_of("roads", road, [each.id for each in _of_kind(content, "village") if each is not card])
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
    if not offsets and card.kind != GUARD:
        raise BadSetup(Phrase("Only a guard may have a pattern with no cells."))
    reach = []
    for edge in range(EDGES):
        facing = turned(offsets, edge)
        reached = [[grid.shifted(cell, right, up) for right, up in facing] for cell in range(len(grid.names))]
        reach.append([[cell for cell in cells if cell != OFF] for cells in reached])
    return Quan(card.kind, int(figures["cost"]), int(figures["dan"]), int(figures.get("power", 0)), not offsets, reach)


def _mission(card: Mission, rules: Canon, elements: list[str]) -> MissionDesign:
    figures, objective = card.figures, str(card.figures["objective"])
    if not 1 <= len(card.marked) <= MOST_MARKED or len(card.laid) > MOST_LAID:
        raise BadSetup(
            Phrase("A Mission marks 1 to {marked} Elements, and lays up to {laid} more."),
            marked=MOST_MARKED,
            laid=MOST_LAID,
        )
    for each in card.marked:
        one_of("marked", each.element, [element for element in elements if element not in rules.obstacles])
    for element in card.laid:
        one_of("laid", element, elements)
    cells = [_cells(card, index, GRIDS[size]) for index, size in enumerate(SIZES)][rules.players - 2]
    need = whole_number("need", figures["need"], 1, len(cells)) if objective == COUNT else len(cells)
    prices = int(figures["price_one"]), int(figures["price_two"])
    marked = [(each.element, cell) for each, cell in zip(card.marked, cells, strict=True)]
    return MissionDesign(int(figures["chi"]), int(figures["rounds"]), objective, need, prices, marked, card.laid)


def _cells(card: Mission, index: int, grid: Grid) -> list[int]:
    """Of the marked Elements, on one size of Scene."""
    names = [each.cells[index] if len(each.cells) == len(SIZES) else "" for each in card.marked]
    cells = [grid.cells.get(name, OFF) for name in names]
    if len(set(cells)) < len(cells) or any(cell not in grid.inner for cell in cells):
        raise BadSetup(
            Phrase("Each marked Element needs an inner cell of its own on the {size}×{size} Scene."), size=grid.size
        )
    return cells
