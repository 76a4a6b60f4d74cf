"""Q30: what abilities can do to the map, and to who stands where."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.common import HOW_MUCH
from qtgame.effects.terms import Node, Source, Term
from qtgame.engine.core import Ask
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.verbs import verb
from qtgame.games.quest.building import discard_room, may_discard, swap_rooms
from qtgame.games.quest.designs import MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.monsters import may_move, move, place, spawn
from qtgame.games.quest.routes import Route, within
from qtgame.games.quest.state import Monster, Quest
from qtgame.games.quest.verbs import AT_LARGE
from qtgame.games.quest.walking import enter

A_ROOM: Final = "room"
A_STANDEE: Final = "standee"  # a monster on the map, in a fight or not


def _rooms_but(play: Quest, *cells: int) -> tuple[Option, ...]:
    return tuple([Option("room", (room.cell,)) for room in play.state.dungeon.rooms if room.cell not in cells])


def _teleport(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    play.push(Teleport(source.seat, source.card))


def _has_somewhere(play: Quest, source: Source, node: Node) -> bool:
    return len(play.state.dungeon.rooms) > 1


@dataclass(slots=True)
class Teleport(Ask):
    seat: int
    card: str

    def ask(self, play: Quest) -> Decision | None:
        options = _rooms_but(play, play.state.heroes[self.seat].cell)
        if not options or play.state.players[self.seat].dead:
            return None
        return Decision(self.seat, Message("ask.teleport", {"card": self.card}), options)

    def answer(self, play: Quest, option: Option) -> None:
        enter(play, self.seat, int(option.args[0]), "teleport")


def _is_free_to_go(play: Quest, source: Source) -> bool:
    return not play.state.is_fighting(source.seat) and not play.state.players[source.seat].dead


def _is_away(play: Quest, source: Source, node: Node) -> bool:
    return _is_free_to_go(play, source) and play.state.heroes[source.seat].cell != ENTRANCE


def _send_home(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    if _is_away(play, source, node):
        enter(play, source.seat, ENTRANCE, "teleport")


def _can_scatter(play: Quest, source: Source, node: Node) -> bool:
    return _is_free_to_go(play, source) and _has_somewhere(play, source, node)


def _scatter(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    if _can_scatter(play, source, node):
        room = play.state.dice.pick(list(_rooms_but(play, play.state.heroes[source.seat].cell)))
        enter(play, source.seat, int(room.args[0]), "teleport")


def _standee(play: Quest, number: int) -> Monster | None:
    """A twin goes where its original does. The Boss is not on the map, so it can't be moved (Q27)."""
    foe = None if play.state.fight is None else play.state.fight.foe(number)
    monster = play.state.monster(number if foe is None else foe.family)
    return monster if monster is not None and may_move(play, monster) else None


def leads(play: Quest, number: int, rooms: int) -> dict[int, Route]:
    monster = _standee(play, number)
    return {} if monster is None else within(play, monster, rooms)


def _can_budge(play: Quest, source: Source, node: Node) -> bool:
    return bool(leads(play, source.other, 1))


def _lead(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    play.push(Lead(source.seat, source.other, amount))


@dataclass(slots=True)
class Lead(Ask):
    seat: int
    monster: int
    rooms: int

    def ask(self, play: Quest) -> Decision | None:
        monster, cells = _standee(play, self.monster), leads(play, self.monster, self.rooms)
        if monster is None or not cells:
            return None
        prompt = Message("ask.lead", {"card": monster.card, "piece": monster.id})
        return Decision(self.seat, prompt, tuple([Option("room", (cell,)) for cell in cells]))

    def answer(self, play: Quest, option: Option) -> None:
        monster = _standee(play, self.monster)
        assert monster is not None
        move(play, monster, leads(play, self.monster, self.rooms)[int(option.args[0])])


def _flee(play: Quest, number: int) -> None:
    monster, routes = _standee(play, number), list(leads(play, number, 1).values())
    if monster is not None and routes:
        move(play, monster, play.state.dice.pick(routes))


def _scare(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    _flee(play, source.other)


def _scare_all(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    for monster in play.state.gang(source.other):
        _flee(play, monster.id)


def _can_scare_all(play: Quest, source: Source, node: Node) -> bool:
    return any(leads(play, monster.id, 1) for monster in play.state.gang(source.other))


def _can_swap(play: Quest, source: Source, node: Node) -> bool:
    dungeon = play.state.dungeon
    return source.other != ENTRANCE and dungeon.has_room(source.other) and len(dungeon.rooms) > 2  # Q3


def _swap(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    if _can_swap(play, source, node):
        play.push(Swap(source.seat, source.other))


@dataclass(slots=True)
class Swap(Ask):
    seat: int
    cell: int

    def ask(self, play: Quest) -> Decision | None:
        prompt = Message("ask.swap", {"card": play.state.dungeon.room(self.cell).card, "cell": self.cell})
        return Decision(self.seat, prompt, _rooms_but(play, ENTRANCE, self.cell))

    def answer(self, play: Quest, option: Option) -> None:
        swap_rooms(play, self.cell, int(option.args[0]))


def _can_collapse(play: Quest, source: Source, node: Node) -> bool:
    return may_discard(play, source.other)


def _collapse(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    if may_discard(play, source.other):
        discard_room(play, source.other)


def _is_inside(play: Quest, source: Source, node: Node) -> bool:
    """Q22. The dead count as being at the Entrance."""
    return play.state.heroes[source.seat].cell != ENTRANCE


def _spawn(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    spawn(play, play.state.active, play.state.heroes[source.seat].cell)


def _can_summon(play: Quest, source: Source, node: Node) -> bool:
    return _is_inside(play, source, node) and bool(play.state.discards[MONSTER_DECK])


def _summon(play: Quest, source: Source, node: Node, amount: int, target: int) -> None:
    if _can_summon(play, source, node):
        play.push(Summon(source.seat, source.card))


@dataclass(slots=True)
class Summon(Ask):
    """Q4: whatever the room's limit on size."""

    seat: int
    card: str

    def ask(self, play: Quest) -> Decision | None:
        options = [Option("take", (card,)) for card in dict.fromkeys(play.state.discards[MONSTER_DECK])]
        return Decision(self.seat, Message("ask.summon", {"card": self.card}), tuple(options))

    def answer(self, play: Quest, option: Option) -> None:
        card = str(option.args[0])
        play.state.discards[MONSTER_DECK].remove(card)
        place(play, self.seat, card, play.state.heroes[self.seat].cell)


MAP_VERBS: Final[list[Term]] = [
    verb("teleport", Phrase("go to any explored room"), _teleport, needs=AT_LARGE, able=_has_somewhere),
    verb("send_home", Phrase("go to the Entrance, unless in a fight"), _send_home, able=_is_away),
    verb("scatter", Phrase("go to a random room, unless in a fight"), _scatter, able=_can_scatter),
    verb(
        "lead", Phrase("lead it {n} room", "lead it up to {n} rooms"), _lead, HOW_MUCH, needs=A_STANDEE, able=_can_budge
    ),
    verb("scare", Phrase("it flees to a random room next door"), _scare, needs=A_STANDEE, able=_can_budge),
    verb("scare_all", Phrase("its monsters flee next door, at random"), _scare_all, needs=A_ROOM, able=_can_scare_all),
    verb("swap_rooms", Phrase("swap it with another, contents and all"), _swap, needs=A_ROOM, able=_can_swap),
    verb("discard_room", Phrase("discard it, contents and all"), _collapse, needs=A_ROOM, able=_can_collapse),
    verb("spawn", Phrase("a new monster appears in your room"), _spawn, able=_is_inside),
    verb("summon", Phrase("bring a monster from the discards into your room"), _summon, able=_can_summon),
]

register({"quest.teleport": Teleport, "quest.lead": Lead, "quest.swap": Swap, "quest.summon": Summon})
