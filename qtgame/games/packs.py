"""Content as plain values: what the database hands to the rules, and what a save carries with it.

Left uncompiled, because Pydantic reads these annotations to check pack files.
"""

from dataclasses import dataclass, field
from typing import Any

Texts = dict[str, str]  # by language code
_NO_EXTRAS = {"extra": "forbid"}


@dataclass(frozen=True)
class Card:
    id: str
    kind: str
    name: Texts
    icon: str
    copies: int
    figures: dict[str, int | str]
    abilities: list[dict[str, Any]] = field(default_factory=list)
    flavour: Texts = field(default_factory=dict)
    table_rule: Texts = field(default_factory=dict)  # shown, but not enforced

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Marked:
    """An Element of a Mission's objective, with its cell on each size of Scene, the smallest first."""

    element: str
    cells: list[str]

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Mission(Card):
    marked: list[Marked] = field(default_factory=list)
    laid: list[str] = field(default_factory=list)  # the Elements that the players lay


@dataclass(frozen=True)
class Village(Card):
    roads: list[str] = field(default_factory=list)  # to other villages; one end's mention is enough


@dataclass(frozen=True)
class RoomFace(Card):
    """One side of a dungeon's tile."""

    tile: str = ""  # the two faces of a tile give the same name
    arrows: str = ""  # N, E, S or W for each of the six colours
    tint: str = ""


@dataclass(frozen=True)
class Faction:
    id: str
    name: Texts
    colour: str
    icons: dict[str, str]  # by purpose: `emblem`, and whatever else the game's table draws
    description: Texts = field(default_factory=dict)

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Pack:
    id: str
    game: str
    name: Texts
    version: str
    author: str
    licence: str
    description: Texts = field(default_factory=dict)
    factions: list[Faction] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    missions: list[Mission] = field(default_factory=list)
    villages: list[Village] = field(default_factory=list)
    rooms: list[RoomFace] = field(default_factory=list)
    fixtures: list[Card] = field(default_factory=list)  # a dungeon's links, search table and plain Boss

    __pydantic_config__ = _NO_EXTRAS

    def printed_cards(self) -> list[Card]:
        return [*self.cards, *self.missions, *self.villages]

    def dungeon_parts(self) -> list[Card]:
        return [*self.rooms, *self.fixtures]

    def all_cards(self) -> list[Card]:
        """All that the rules read as cards. They share one set of ids."""
        return self.printed_cards() + self.dungeon_parts()


class Content:
    """The packs in play, as one. Where two use the same id, the later pack's thing stands."""

    def __init__(self, packs: list[Pack]) -> None:
        self.packs = packs
        self.cards = {card.id: card for pack in packs for card in pack.all_cards()}
        self.kinds = {card.id: card.kind for card in self.cards.values()}
        self.names = {card.id: card.name for card in self.cards.values()}
        self.factions = {faction.id: faction for pack in packs for faction in pack.factions}
