"""Content as plain values: what the database hands to the rules, and what a save carries with it.

Left uncompiled, because Pydantic reads these annotations to check pack files.
"""

from dataclasses import dataclass, field
from typing import Any

Texts = dict[str, str]  # by language code
_NO_EXTRAS = {"extra": "forbid"}

# A pack's lists. Those that the rules read as cards share one set of ids.
CARD_SECTIONS = ("cards", "missions", "villages", "rooms", "fixtures")
SECTIONS = ("factions", *CARD_SECTIONS, "scenarios", "pictures")
HEAD = "pack"  # stands for a section where the pack's own fields are meant
PICTURE = "picture:"  # a picture's id starts so, and may stand wherever an icon's name does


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
    """An Element of a Mission, with its cell on each size of Scene, the smallest first."""

    element: str
    cells: list[str]

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Mission(Card):
    marked: list[Marked] = field(default_factory=list)  # the objective
    laid: list[str] = field(default_factory=list)  # the Elements that the players lay
    fixed: list[Marked] = field(default_factory=list)  # scenery: placed by the card, but no part of the objective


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
class Picture:
    """A user's art. Its id is made from its bytes, so one id is the same picture in every pack."""

    id: str
    name: Texts
    data: str  # a PNG or JPEG file, in base64

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Piece:
    """Something that a scenario lays out. Its zone, which the game declares, says which of the fields it uses."""

    zone: str
    card: str = ""
    seat: int = -1
    place: str = ""
    figures: dict[str, int | str] = field(default_factory=dict)

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Role:
    """A scenario's seat: who plays it, and the figures that it starts with."""

    kind: str
    figures: dict[str, int | str] = field(default_factory=dict)

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Goal:
    """The hero wins, or loses, as soon as all of the conditions hold."""

    wins: bool
    conditions: list[Any]

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class ScriptedEvent:
    """An ability that a scenario works for a seat, with words for everyone to read."""

    seat: int
    ability: dict[str, Any]
    message: Texts = field(default_factory=dict)
    once: bool = True

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class TutorialStep:
    """Words beside a spot on the table, and the one move that they ask for. With no move, they are only read."""

    message: Texts
    spot: list[int | str] = field(default_factory=list)
    move: list[list[int | str]] = field(default_factory=list)  # for each option, its verb and then its arguments

    __pydantic_config__ = _NO_EXTRAS


@dataclass(frozen=True)
class Scenario:
    id: str
    name: Texts
    seats: list[Role]
    icon: str = ""
    introduction: Texts = field(default_factory=dict)
    packs: list[str] = field(default_factory=list)  # in play beside its own
    options: dict[str, int | str] = field(default_factory=dict)
    seed: int | None = None
    hero: int = 0  # the seat that the goals speak to
    starter: int = -1  # whose turn it is, if not the first player's
    figures: dict[str, int | str] = field(default_factory=dict)  # of the table: the round, the phase
    pieces: list[Piece] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)
    rounds: int = 0  # the last round, if there is one
    outlast: bool = False  # the hero wins, not loses, when that round ends
    events: list[ScriptedEvent] = field(default_factory=list)
    grade: int = 0  # of a challenge, from 1 for an easy one
    tutorial: list[TutorialStep] = field(default_factory=list)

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
    expands: str = ""  # the pack that it adds to. A card with one of that pack's ids replaces it
    removed: list[str] = field(default_factory=list)  # cards and factions of that pack that leave the game
    frames: dict[str, str] = field(default_factory=dict)  # by kind, the colour of this pack's own cards
    backs: dict[str, dict[str, str]] = field(default_factory=dict)  # by deck, an `icon` and a `colour`
    scenarios: list[Scenario] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)

    __pydantic_config__ = _NO_EXTRAS

    def printed_cards(self) -> list[Card]:
        return [*self.cards, *self.missions, *self.villages]

    def dungeon_parts(self) -> list[Card]:
        return [*self.rooms, *self.fixtures]

    def all_cards(self) -> list[Card]:
        """All that the rules read as cards. They share one set of ids."""
        return self.printed_cards() + self.dungeon_parts()


Part = Card | Faction | Scenario | Picture
CARD_TYPES: dict[str, type[Card]] = {"missions": Mission, "villages": Village, "rooms": RoomFace}  # else plain


class Content:
    """The packs in play, as one. Where two use the same id, the later pack's thing stands."""

    def __init__(self, packs: list[Pack]) -> None:
        self.packs = packs
        self.cards: dict[str, Card] = {}
        self.factions: dict[str, Faction] = {}
        self.frames: dict[str, str] = {}  # by card, where its pack colours it
        for pack in packs:
            for name in pack.removed:
                self.cards.pop(name, None)
                self.factions.pop(name, None)
            cards = pack.all_cards()
            self.cards |= {card.id: card for card in cards}
            self.factions |= {faction.id: faction for faction in pack.factions}
            if pack.frames or self.frames:
                self.frames |= {card.id: pack.frames.get(card.kind, "") for card in cards}
        self.removed = {name for pack in packs for name in pack.removed} - self.cards.keys()
        self.kinds = {card.id: card.kind for card in self.cards.values()}
        self.names = {card.id: card.name for card in self.cards.values()}
        self.tiles: dict[str, list[RoomFace]] = {}  # the faces that give each name
        for card in self.cards.values():
            if isinstance(card, RoomFace) and card.tile:
                self.tiles.setdefault(card.tile, []).append(card)
        self.scenarios = {scenario.id: scenario for pack in packs for scenario in pack.scenarios}
        self.pictures = {picture.id: picture for pack in packs for picture in pack.pictures}

    def back(self, deck: str) -> dict[str, str]:
        """One for the whole deck, or a card's back would tell which pack it is from."""
        return {key: value for pack in self.packs for key, value in pack.backs.get(deck, {}).items()}
