"""What changes in a game. A card in a hand is known by its id; one in play or in a fight gets a number of its own.

Only `Player`, `Fight` and the state itself ever change. The other records are values, which copies and views share.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Play, State
from qtgame.engine.frames import clockwise
from qtgame.engine.records import register
from qtgame.games.adventurer.designs import Lore

TOP_LEVEL: Final = 10  # M5
# The sides of a fight, where a seat or a monster's number may stand too.
PLAYERS: Final = -2
MONSTERS: Final = -3
SIDES: Final = {"players": PLAYERS, "monsters": MONSTERS}

Handle = int | str  # a thing in play by its number, or a card in the hand by its id


@dataclass(slots=True)
class Thing:
    """A card in play. `host` is the hireling that carries an item, or the item that a cheat card is attached to."""

    id: int
    card: str
    equipped: bool = False
    host: int = NOBODY

    def placed(self, equipped: bool, host: int = NOBODY) -> Thing:
        return Thing(self.id, self.card, equipped, host)


@dataclass(slots=True)
class Player:
    hand: list[str]  # the newest last
    things: list[Thing]
    level: int = 1
    dead: bool = False
    returning: bool = False  # has died since their last turn
    done: tuple[str, ...] = ()  # in this turn, of the things that are limited
    gold: int = 0  # in coins, in a game that has them

    def copy(self) -> Player:
        return Player(self.hand.copy(), self.things.copy(), self.level, self.dead, self.returning, self.done, self.gold)

    def thing(self, number: int) -> Thing | None:
        for thing in self.things:
            if thing.id == number:
                return thing
        return None

    def own(self, number: Handle) -> Thing:
        thing = self.thing(int(number))
        assert thing is not None
        return thing

    def card(self, handle: Handle) -> str:
        return handle if isinstance(handle, str) else self.own(handle).card

    def put(self, changed: Thing) -> None:
        self.things = [changed if thing.id == changed.id else thing for thing in self.things]


@dataclass(slots=True)
class Foe:
    """A monster in a fight. A twin has no monster card of its own, and the number of its original as `family`."""

    id: int
    card: str
    family: int
    boss: bool = False


@dataclass(slots=True)
class Played:
    """A card that stays until the fight ends: who played it, and on which side or family of monsters."""

    card: str
    seat: int
    target: int


@dataclass(slots=True)
class Boost:
    """A change to the strength of a side or a fighter, or to a Run Away roll, with the card and seat behind it."""

    card: str
    seat: int
    target: int
    amount: int
    against_undead: bool = False  # M15: it counts only while one is left in the fight


@dataclass(slots=True)
class Terms:
    """What the one who asks would give and take: items by number, cards to be played on a helper, and treasures."""

    gives: tuple[int, ...] = ()
    takes: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()  # set aside from the hand
    treasures: int = 0
    first_pick: bool = False  # goes to the helper
    gold: int = 0  # given; or taken, if negative


@dataclass(slots=True)
class Deal:
    """A bargain being struck: for help, or else a trade or a gift."""

    help: bool
    seat: int
    partner: int
    terms: Terms
    countered: bool = False

    def other(self, seat: int) -> int:
        return self.partner if seat == self.seat else self.seat


@dataclass(slots=True)
class Flight:
    """One player running from one monster. `roll` is 0 until it is made."""

    seat: int
    foe: int
    roll: int = 0
    boosts: tuple[Boost, ...] = ()
    free: bool = False


@dataclass(slots=True)
class Fight:
    fighter: int
    foes: tuple[Foe, ...] = ()
    helper: int = NOBODY
    terms: Terms = field(default_factory=Terms)
    played: tuple[Played, ...] = ()
    boosts: tuple[Boost, ...] = ()
    waiting: tuple[int, ...] = ()  # the seats that have not passed since the last change
    asked: tuple[int, ...] = ()  # for help, once for each time
    used: tuple[str, ...] = ()  # powers, once for each card paid
    spoils: int = 0  # treasures left by monsters that were removed
    flight: Flight | None = None

    def copy(self) -> Fight:
        return Fight(
            self.fighter,
            self.foes,
            self.helper,
            self.terms,
            self.played,
            self.boosts,
            self.waiting,
            self.asked,
            self.used,
            self.spoils,
            self.flight,
        )

    def fighters(self) -> tuple[int, ...]:
        return (self.fighter,) if self.helper == NOBODY else (self.fighter, self.helper)

    def foe(self, number: int) -> Foe | None:
        for foe in self.foes:
            if foe.id == number:
                return foe
        return None


@dataclass(slots=True, kw_only=True)
class AdventureState(State):
    players: list[Player] = field(default_factory=list)
    decks: list[list[str]] = field(default_factory=list)  # the top card is last
    discards: list[list[str]] = field(default_factory=list)
    playing: list[str] = field(default_factory=list)  # played, and not yet settled
    spread: list[str] = field(default_factory=list)  # face up, to be picked from
    turned: str = ""  # the door card, or the find of a search, turned up in this turn, wherever it is now
    fight: Fight | None = None
    deal: Deal | None = None
    numbered: int = 0

    def copy(self) -> AdventureState:
        twin = AdventureState(dice=self.dice.copy(), first=self.first, active=self.active)
        twin.take_table(self)
        return twin

    def take_table(self, other: AdventureState) -> None:
        """For `copy`, a subclass's too: take the fields that a constructor leaves at their defaults."""
        self.take_flow(other)
        self.players = [player.copy() for player in other.players]
        self.decks = [deck.copy() for deck in other.decks]
        self.discards = [pile.copy() for pile in other.discards]
        self.playing = other.playing.copy()
        self.spread = other.spread.copy()
        self.turned = other.turned
        self.fight = None if other.fight is None else other.fight.copy()
        self.deal = other.deal
        self.numbered = other.numbered

    def number(self) -> int:
        self.numbered += 1
        return self.numbered

    def combat(self) -> Fight:
        """The fight, where there is sure to be one."""
        assert self.fight is not None
        return self.fight

    def is_fighting(self, seat: int) -> bool:
        """Running away counts."""
        return self.fight is not None and seat in (self.fight.fighter, self.fight.helper)

    def living(self, start: int) -> tuple[int, ...]:
        return tuple([seat for seat in clockwise(start, len(self.players)) if not self.players[seat].dead])

    def others(self, seat: int) -> tuple[int, ...]:
        """The living, from this seat's left."""
        count = len(self.players)
        seats = [(seat + offset) % count for offset in range(1, count)]
        return tuple([other for other in seats if not self.players[other].dead])

    def on_table(self) -> list[str]:
        """The cards that lie face up, and are no player's."""
        cards = self.playing + self.spread
        if self.deal is not None:
            cards += self.deal.terms.cards
        if self.fight is not None:
            cards += [foe.card for foe in self.fight.foes if foe.family == foe.id]
            cards += [played.card for played in self.fight.played]
            cards += self.fight.terms.cards
        return cards

    def all_cards(self) -> list[str]:
        cards = self.on_table()
        for pile in (*self.decks, *self.discards):
            cards += pile
        for player in self.players:
            cards += player.hand + [thing.card for thing in player.things]
        return cards


Adventure = Play[Lore, AdventureState]

register(
    {
        "adventurer.state": AdventureState,
        "adventurer.player": Player,
        "adventurer.thing": Thing,
        "adventurer.foe": Foe,
        "adventurer.played": Played,
        "adventurer.boost": Boost,
        "adventurer.terms": Terms,
        "adventurer.deal": Deal,
        "adventurer.flight": Flight,
        "adventurer.fight": Fight,
    }
)
