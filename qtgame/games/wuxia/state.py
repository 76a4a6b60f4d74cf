"""Everything that changes in a game of Wuxia."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Play, State
from qtgame.engine.records import register
from qtgame.games.wuxia.designs import Canon

# W1
MOST_CHI: Final = 15
MOST_SUPPLIES: Final = 15
MOST_GLORY: Final = 30
MOST_DAN: Final = 7
MOST_MONKS: Final = 10  # fighters and disciples together

FREE: Final = -1
OBSTACLE: Final = -2


@dataclass(slots=True)
class Player:
    faction: str
    quan: list[str]  # without the monastery's own card, which never leaves
    received: list[str]  # W4: the card that each seat passed, which that seat knows of
    # W3
    chi: int = 3
    supplies: int = 5
    glory: int = 2
    dan: int = 0
    fighters: int = 3
    disciples: list[int] = field(default_factory=lambda: [1])  # their training levels
    shown: list[str] = field(default_factory=list)  # the Quan cards that all have seen
    passing: list[str] = field(default_factory=list)  # W4: set aside for the rivals, clockwise
    drawn: list[str] = field(default_factory=list)  # W10: being chosen among
    missions: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)  # the discard pile
    paid: int = 0  # in this round's bidding
    passed: bool = False
    fallen: bool = False

    def copy(self) -> Player:
        return Player(
            self.faction,
            self.quan.copy(),
            self.received.copy(),
            self.chi,
            self.supplies,
            self.glory,
            self.dan,
            self.fighters,
            self.disciples.copy(),
            self.shown.copy(),
            self.passing.copy(),
            self.drawn.copy(),
            self.missions.copy(),
            self.done.copy(),
            self.paid,
            self.passed,
            self.fallen,
        )


@dataclass(slots=True)
class Army:
    edge: int = NOBODY
    reserve: int = 0
    cells: list[int] = field(default_factory=list)
    brought: int = 0  # by W19, and so to be fed
    used: list[str] = field(default_factory=list)  # Quan cards, in this battle round

    def copy(self) -> Army:
        return Army(self.edge, self.reserve, self.cells.copy(), self.brought, self.used.copy())


@dataclass(slots=True)
class Scene:
    """An active Mission, or with none the deciding battle. All of it is public."""

    mission: str
    seats: tuple[int, ...]  # those who fight, clockwise from the owner
    rounds: int
    armies: list[Army]  # by seat
    board: list[int]  # by cell: a fighter's seat, FREE or OBSTACLE
    flags: list[int]  # by cell: a seat, or NOBODY
    elements: tuple[str, ...]  # by cell
    marked: tuple[int, ...] = ()  # the cells of the objective
    defender: int = NOBODY  # W28
    declined: tuple[int, ...] = ()
    round: int = 0  # of the battle; 0 until it starts
    turn: int = 0  # how many seats have had theirs in this round
    actions: int = 0  # left in this turn
    acted: bool = False  # in this round
    over: bool = False

    def copy(self) -> Scene:
        return Scene(
            self.mission,
            self.seats,
            self.rounds,
            [army.copy() for army in self.armies],
            self.board.copy(),
            self.flags.copy(),
            self.elements,
            self.marked,
            self.defender,
            self.declined,
            self.round,
            self.turn,
            self.actions,
            self.acted,
            self.over,
        )


@dataclass(slots=True, kw_only=True)
class WuxiaState(State):
    """The top of every deck is its end."""

    players: list[Player]
    decks: list[list[str]]
    box: list[str]  # Missions that were not dealt
    failed: list[str]
    quan: list[str]
    dao: list[str]
    dao_seen: int  # how many at the bottom of that deck have been drawn before
    villages: list[int]  # each one's owner, or NOBODY
    leader: int  # the first player of this round; `first` is that of the game
    bid: int = 0
    bidder: int = NOBODY
    scene: Scene | None = None

    def copy(self) -> WuxiaState:
        twin = WuxiaState(
            dice=self.dice.copy(),
            first=self.first,
            active=self.active,
            players=[player.copy() for player in self.players],
            decks=[deck.copy() for deck in self.decks],
            box=self.box.copy(),
            failed=self.failed.copy(),
            quan=self.quan.copy(),
            dao=self.dao.copy(),
            dao_seen=self.dao_seen,
            villages=self.villages.copy(),
            leader=self.leader,
            bid=self.bid,
            bidder=self.bidder,
            scene=None if self.scene is None else self.scene.copy(),
        )
        twin.take_flow(self)
        return twin


Wuxia = Play[Canon, WuxiaState]


def scene_of(play: Wuxia) -> Scene:
    scene = play.state.scene
    assert scene is not None
    return scene


def empty_scene(rules: Canon, mission: str, seats: tuple[int, ...], rounds: int) -> Scene:
    cells = len(rules.grid.names)
    armies = [Army() for _ in range(rules.players)]
    return Scene(mission, seats, rounds, armies, [FREE] * cells, [NOBODY] * cells, ("",) * cells)


register({"wuxia.state": WuxiaState, "wuxia.player": Player, "wuxia.army": Army, "wuxia.scene": Scene})
