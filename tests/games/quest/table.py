"""A dungeon to arrange by hand and play through the real engine, with made-up cards and rooms or the base pack's.

Cards and monsters are named by id, as at Kick the Door's table, whose methods this one has too. Rooms are named by
cell. Unless a test says otherwise, links are passages, arrows point north, and monsters are tiny lurkers.
"""

from dataclasses import replace
from functools import cache

from qtgame.content.packfile import read_pack
from qtgame.engine.messages import total
from qtgame.games.packs import Card, Pack, RoomFace
from qtgame.games.quest.designs import DECKS, INTERVENTIONS
from qtgame.games.quest.dungeon import (
    ENTRANCE,
    PASSAGE,
    SIDES,
    Dungeon,
    Link,
    Room,
    cell_at,
    edge_of,
    side_towards,
)
from qtgame.games.quest.game import QUEST
from qtgame.games.quest.state import Hero, Monster
from qtgame.games.quest.sums import tally
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request
from qtgame.system.paths import RESOURCES
from tests.games.munchkin.table import AdventureTable, ability, always, term

__all__ = ["ENTRANCE", "Table", "ability", "always", "cell_at", "term"]

NORTH, EAST, SOUTH, WEST = cell_at(0, -1), cell_at(1, 0), cell_at(0, 1), cell_at(-1, 0)
EAST2, EAST3, EAST4 = cell_at(2, 0), cell_at(3, 0), cell_at(4, 0)
NORTH_EAST, SOUTH_EAST = cell_at(1, -1), cell_at(1, 1)

PLAIN = {
    "monster": {"level": 1, "levels": 1, "treasures": 1, "size": "tiny", "movement": "lurker"},
    "curse": {"lasts": "now"},
    "item": {"bonus": 0, "size": "small", "slot": "none", "gold": 0, "keyword": "none"},
    "oneshot": {"gold": 0, "keyword": "none"},
    "room": {"floor": "flagstones"},
    "entrance": {"floor": "flagstones"},
}
STOCK = {"monster": 8, "treasure": 20, "intervention": 30}  # blank cards, named like `treasure-7`
TILES = 6  # blank ones in the box, whose one face is named like `room-3`
ROOM_KINDS = ("room", "entrance")
FIXTURE_KINDS = ("link", "find", "boss")


@cache
def base_pack():
    return read_pack(RESOURCES / "packs" / "quest-base.json")


def card(name, kind, *abilities, copies=0, arrows="NNNNNN", tile="", **figures):
    """A card, a room's face or a fixture. `arrows` may be one letter, for all six colours."""
    fields = (name, kind, {"en": name}, "goat", copies, PLAIN.get(kind, {}) | figures, list(abilities))
    if kind not in ROOM_KINDS:
        return Card(*fields)
    return RoomFace(*fields, tile=tile, arrows=arrows * 6 if len(arrows) == 1 else arrows)


def stock():
    """The least that can be played. A search finds a monster on 1, nothing on 2–3, gold on 4–5 and a Treasure on 6."""
    kinds = {"monster": "monster", "treasure": "level", "intervention": "trick"}
    return [
        *[card(f"{deck}-{n}", kind, copies=1) for deck, kind in kinds.items() for n in range(STOCK[deck])],
        *[card(f"room-{n}", "room", copies=1) for n in range(TILES)],
        card("entrance", "entrance", ability("free_deal", term("heal", 1)), copies=1),
        card("passages", "link", copies=60, link=PASSAGE),
        card("plain-boss", "boss", copies=1),
        card("find-monster", "find", ability("found", "spawn"), copies=1, roll=1),
        card("find-nothing", "find", copies=1, roll=2),
        card("find-gold", "find", ability("found", term("gain_gold", gold=100)), copies=1, roll=4),
        card("find-treasure", "find", ability("found", term("draw_treasures", 1)), copies=1, roll=6),
    ]


def pack_of(parts):
    cards = [each for each in parts if each.kind not in ROOM_KINDS + FIXTURE_KINDS]
    rooms, fixtures = ([each for each in parts if each.kind in kinds] for kinds in (ROOM_KINDS, FIXTURE_KINDS))
    return Pack("test", "quest", {"en": "Test"}, "1", "Tests", "MIT", cards=cards, rooms=rooms, fixtures=fixtures)


def setup_for(parts, players, seed=0, **options):
    return Request.for_people(QUEST, players, seed, (), None, options).settle([pack_of(list(parts))])


class Table(AdventureTable):
    """Starts at the first question of seat 0's first turn, which goes to seat 1.

    Everyone is in the Entrance, the only room, with an empty hand. `parts` are added to the stock, or replace its own.
    """

    windows = (
        ("ask.lay_out",),
        ("ask.turn_starts", "ask.turn_goes_on", "ask.start", "ask.steps"),
        ("ask.fight", "ask.interfere"),
        ("ask.dice", "ask.meddle"),
        ("ask.run",),
        ("ask.answer",),
        ("ask.turn_ends",),
    )
    card = staticmethod(card)
    base_pack = staticmethod(base_pack)

    def __init__(self, players=3, seed=0, parts=(), **options):
        super().__init__([*stock(), *parts], players, seed, options)
        self._empty_hands()

    # Arranging the map

    def face(self, *abilities, **figures):
        """A new tile of one face, which is neither on the map nor in the box."""
        return self.design("room", *abilities, copies=1, **figures)

    def base_face(self, name):
        """The same, with a face of the base pack."""
        self._cards |= {
            each.id: self._cards.get(each.id, replace(each, copies=0))
            for each in base_pack().cards
            if each.kind in ("race", "class")  # rooms name them
        }
        self._cards[name] = replace(next(each for each in base_pack().rooms if each.id == name), tile="", copies=1)
        self._setup = None
        return name

    def room(self, cell, *abilities, face=None, turn=0, **figures):
        """Lay a room, or lay it anew. Its bare sides get passages. Returns the cell."""
        old, room = self.dungeon, Room(cell, face or self.face(*abilities, **figures), turn)
        links = [Link(edge_of(cell, side), PASSAGE) for side in SIDES if not old.link(cell, side)]
        rooms = [each for each in old.rooms if each.cell != cell]
        self.state.dungeon = Dungeon((*rooms, room), (*old.links, *links), old.tiles, old.spare_links)
        return cell

    def rooms(self, *cells, **figures):
        """Plain rooms, at those of the cells that have none."""
        for cell in cells:
            if not self.dungeon.has_room(cell):
                self.room(cell, **figures)

    def link(self, cell, neighbour, kind):
        old, cells = self.dungeon, edge_of(cell, side_towards(cell, neighbour))
        links = tuple(Link(cells, kind) if link.cells == cells else link for link in old.links)
        assert Link(cells, kind) in links, "neither cell has a room"
        self.state.dungeon = Dungeon(old.rooms, links, old.tiles, old.spare_links)

    def box(self, *faces):
        """Leave only the tiles with these faces to be explored."""
        old, tiles = self.dungeon, [n for n, tile in enumerate(self.rules.tiles) if set(tile) & set(faces)]
        self.state.dungeon = Dungeon(old.rooms, old.links, tuple(tiles), old.spare_links)

    def litter(self, cell, *items, gold=0):
        """Leave these lying in a room."""
        room = self.dungeon.room(cell)
        lying = room.items + tuple(self._add(name) for name in items)
        self.state.dungeon = self.dungeon.with_room(replace(room, items=lying, gold=room.gold + gold))

    def post(self, name, cell, colour=None, cards=()):
        """Put a monster on the map, with these enhancers. Its colour is the last seat's, unless given."""
        self.rooms(cell)
        colour = self._seats - 1 if colour is None else colour
        carried = tuple(self._add(each) for each in cards)
        self.state.monsters += (Monster(self.state.number(), self._add(name), cell, colour, carried),)
        return name

    def lurk(self, cell, level=1, *abilities, colour=None, **figures):
        """Put a new monster on the map."""
        return self.post(self.monster(level, *abilities, **figures), cell, colour)

    def stand(self, *cells):
        """Move the seats there, from seat 0 on."""
        self.rooms(*cells)
        for hero, cell in zip(self.heroes, cells, strict=False):
            hero.cell = cell

    # Arranging the players

    def set_health(self, *health):
        """A player at 0 is dead."""
        for seat, left in enumerate(health):
            self.heroes[seat] = Hero(self.heroes[seat].cell, left) if left else Hero(health=0)
            self.players[seat].dead = not left

    def set_gold(self, *gold):
        for player, coins in zip(self.players, gold, strict=False):
            player.gold = coins

    def give_blanks(self, count, seat=0):
        """Deal the seat Interventions that do nothing."""
        cards = [self.state.decks[INTERVENTIONS].pop(0) for _ in range(count)]
        self.players[seat].hand += cards
        return cards

    def trick(self, when, *actions):
        return self.design("trick", ability(when, *actions))

    def _pile(self, piles, name):
        return next(pile for pile, kinds in zip(piles, DECKS.values(), strict=True) if self._cards[name].kind in kinds)

    # Looking

    @property
    def setup(self):
        if self._setup is None:
            self._setup = setup_for(self._cards.values(), self._seats, **self._options)
        return self._setup

    @property
    def dungeon(self):
        return self.state.dungeon

    @property
    def heroes(self):
        return self.state.heroes

    @property
    def cells(self):
        return [hero.cell for hero in self.heroes]

    @property
    def health(self):
        return [hero.health for hero in self.heroes]

    @property
    def gold(self):
        return [player.gold for player in self.players]

    @property
    def hand_sizes(self):
        return [len(player.hand) for player in self.players]

    @property
    def tally(self):
        return tally(self.adventure)

    @property
    def totals(self):
        """The strength of the players' side and of the monsters', without dice."""
        return total(self.tally.players.parts), total(self.tally.monsters.parts)

    @property
    def dice(self):
        """How many each side rolls."""
        return total(self.tally.players.dice), total(self.tally.monsters.dice)

    def steps(self, seat=0):
        return self.view().heroes[seat].steps

    def gang(self, cell):
        return [monster.card for monster in self.state.gang(cell)]

    def standee(self, name):
        return next((monster for monster in self.state.monsters if monster.card == name), None)

    def where(self, name):
        """A monster's cell, or None if it is not on the map."""
        return self.standee(name) and self.standee(name).cell

    def journal(self, seats=None):
        """A game that can be saved, starting from this position. All of its seats are people, unless given."""
        journal = super().journal()
        if seats is None:
            return journal
        setup = Request(QUEST, tuple(seats), 0, options=self._options).settle([pack_of(list(self._cards.values()))])
        return Journal(setup, journal.start, self.events.copy(), [])

    def _pieces(self):
        return [*super()._pieces(), *self.state.monsters]

    # Playing. The player whose turn it is acts, after the rivals have passed.

    def act(self, verb, *args):
        self.choose(verb, *args, seat=self.state.active)

    def walk(self, cell):
        """Stops at the question after the first step. `go` sees the way through."""
        self.act("walk", cell)

    def go(self, cell):
        self.walk(cell)
        self.pass_until(lambda: self.prompt != "ask.turn_goes_on")

    def explore(self, cell, monster=None, turn=0, colour=None):
        """The new monster is this one or a blank, and the colour die shows this seat's colour or the last seat's."""
        if monster is not None:
            self.stack(monster)
        self.act("explore", cell)
        self.load_dice(self._seats if colour is None else colour + 1)
        self.choose("turn", turn)
        self.pass_until(lambda: self.prompt != "ask.received")

    def search(self, *rolls):
        self.load_dice(*rolls)
        self.act("search")

    def buy(self, levels, *items):
        self.act("buy")
        for name in items:
            self.choose("item", name)
        self.choose("levels", levels)

    def meet(self, name, cell=EAST):
        """Walk in on this monster."""
        self.post(name, cell)
        self.go(cell)
        return name

    def fight(self, level, *abilities, cell=EAST, **figures):
        """Walk in on a new monster."""
        return self.meet(self.monster(level, *abilities, **figures), cell)

    def roll(self, *faces):
        """Nobody interferes any more, and the dice show these: the players' first."""
        self.load_dice(*faces)
        self.pass_until(lambda: self.prompt not in ("ask.fight", "ask.interfere", "ask.answer"))

    def finish(self, *rolls):
        """Decline the rest of the fight and all that comes of it. The rolls are the fight's, then Run Away rolls."""
        if rolls:
            self.load_dice(*rolls)
        after = ("ask.turn_goes_on", "ask.steps", "ask.turn_starts")
        seat = self.state.active
        self.pass_until(lambda: self.prompt in after or self.state.active != seat)

    def end_turn(self, colour=5):
        """Decline the rest of a turn that has no fight left in it. The monsters follow this colour."""
        self.load_dice(colour + 1)
        self.next_turn()
