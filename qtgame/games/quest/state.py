"""What changes in a game, beside what `adventurer` keeps. Only `Hero` and the state itself change in place."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from qtgame.engine.core import Play
from qtgame.engine.records import register
from qtgame.games.adventurer.state import AdventureState, Boost
from qtgame.games.quest.designs import QuestLore
from qtgame.games.quest.dungeon import ENTRANCE, Dungeon, Room

FULL_HEALTH: Final = 4  # Q1


@dataclass(slots=True)
class Hero:
    """A player's place in the dungeon. The dead wait at the Entrance. All but the first two fields last one turn."""

    cell: int = ENTRANCE
    health: int = FULL_HEALTH
    spent: int = 0  # steps
    extra: int = 0  # steps that cards gave
    halted: bool = False  # Q28: has lost a fight, and with it the turn's own steps
    waiting: tuple[int, ...] = ()  # Q28: the monsters that wait for their next turn

    def copy(self) -> Hero:
        return Hero(self.cell, self.health, self.spent, self.extra, self.halted, self.waiting)


@dataclass(slots=True)
class Monster:
    """On the map. In a fight it is also a `Foe` with the same number, and its `cards` are among those played."""

    id: int
    card: str
    cell: int
    colour: int  # a seat
    cards: tuple[str, ...] = ()  # Q23: enhancers, and the cards that gave it twins


@dataclass(slots=True)
class Die:
    side: int
    face: int


@dataclass(slots=True)
class Clash:
    """What a fight has here beside its `Fight`. Once it is `closed`, no monster comes or goes."""

    cell: int
    extra_dice: tuple[Boost, ...] = ()
    dice: tuple[Die, ...] = ()
    closed: bool = False


@dataclass(slots=True, kw_only=True)
class QuestState(AdventureState):
    dungeon: Dungeon
    heroes: list[Hero] = field(default_factory=list)
    monsters: tuple[Monster, ...] = ()
    clash: Clash | None = None

    def copy(self) -> QuestState:
        twin = QuestState(
            dice=self.dice.copy(),
            first=self.first,
            active=self.active,
            dungeon=self.dungeon,
            heroes=[hero.copy() for hero in self.heroes],
            monsters=self.monsters,
            clash=self.clash,
        )
        twin.take_table(self)
        return twin

    def arena(self) -> Clash:
        """The clash, where there is sure to be a fight."""
        assert self.clash is not None
        return self.clash

    def room_of(self, seat: int) -> Room:
        return self.dungeon.room(self.heroes[seat].cell)

    def seats_in(self, cell: int) -> list[int]:
        return [seat for seat, hero in enumerate(self.heroes) if hero.cell == cell and not self.players[seat].dead]

    def gang(self, cell: int) -> list[Monster]:
        return [monster for monster in self.monsters if monster.cell == cell]

    def monster(self, number: int) -> Monster | None:
        for monster in self.monsters:
            if monster.id == number:
                return monster
        return None

    def put(self, changed: Monster) -> None:
        self.monsters = tuple([changed if monster.id == changed.id else monster for monster in self.monsters])

    def take_off_map(self, number: int) -> None:
        self.monsters = tuple([monster for monster in self.monsters if monster.id != number])

    def in_fight(self, monster: Monster) -> bool:
        return self.fight is not None and self.fight.foe(monster.id) is not None

    def on_table(self) -> list[str]:
        cards = AdventureState.on_table(self)
        for monster in self.monsters:
            if not self.in_fight(monster):
                cards += [monster.card, *monster.cards]
        for room in self.dungeon.rooms:
            cards += room.items
        return cards


Quest = Play[QuestLore, QuestState]

register(
    {"quest.state": QuestState, "quest.hero": Hero, "quest.monster": Monster, "quest.die": Die, "quest.clash": Clash}
)
