"""Q3, Q7, Q8, Q30: laying tiles and links, and taking them up again."""

from __future__ import annotations

from dataclasses import replace

from qtgame.engine.dice import Dice
from qtgame.games.adventurer.piles import discard
from qtgame.games.quest.designs import QuestLore
from qtgame.games.quest.dungeon import (
    DOOR,
    ENTRANCE,
    HIDDEN,
    LINKS,
    PASSAGE,
    SIDES,
    WALL,
    Dungeon,
    Link,
    Room,
    edge_of,
)
from qtgame.games.quest.state import Quest
from qtgame.games.scenarios.laying import without


def _draw_link(spare: list[int], kinds: tuple[str, ...], dice: Dice) -> str:
    """When they run out, further links are doors."""
    box = [kind for kind in kinds for _ in range(spare[LINKS.index(kind)])]
    if not box:
        return DOOR
    kind = dice.pick(box)
    spare[LINKS.index(kind)] -= 1
    return kind


def _with_tile(dungeon: Dungeon, room: Room, tiles: tuple[int, ...], kinds: tuple[str, ...], dice: Dice) -> Dungeon:
    spare = list(dungeon.spare_links)
    bare = [side for side in SIDES if not dungeon.link(room.cell, side)]
    links = [Link(edge_of(room.cell, side), _draw_link(spare, kinds, dice)) for side in bare]
    return Dungeon((*dungeon.rooms, room), dungeon.links + tuple(links), tiles, tuple(spare))


def new_dungeon(rules: QuestLore, dice: Dice) -> Dungeon:
    """Q3: the Entrance has only passages and plain doors, so that nobody's first turn goes on a lock."""
    tiles = tuple(range(len(rules.tiles)))
    return _with_tile(Dungeon((), (), tiles, rules.links), Room(ENTRANCE, rules.entrance), tiles, (PASSAGE, DOOR), dice)


def lay_tile(play: Quest, cell: int) -> None:
    """Q7: a random tile on a random face, with random links on its unlinked sides."""
    state = play.state
    stacked = [each for each in play.rules.next_rooms if each[0] in state.dungeon.tiles]
    tile = stacked[0][0] if stacked else state.dice.pick(list(state.dungeon.tiles))
    room = Room(cell, stacked[0][1] if stacked else state.dice.pick(list(play.rules.tiles[tile])))
    if play.noting:
        _note_face(play, room.card)
    left = tuple([other for other in state.dungeon.tiles if other != tile])
    state.dungeon = _with_tile(state.dungeon, room, left, LINKS, state.dice)
    play.tell("explore", seat=state.active, card=room.card, cell=cell)
    _unseal(play)


def _note_face(play: Quest, card: str) -> None:
    """Tiles are equally likely, so the face of a tile that has only one counts twice."""
    tiles = [play.rules.tiles[tile] for tile in play.state.dungeon.tiles]
    faces = [face for sides in tiles for face in (sides[0], sides[-1])]
    play.note_draw(play.state.active, card, without(faces, [card]))


def _unseal(play: Quest) -> None:
    """Q8. Every room is connected to the Entrance, so any outer link can be reached."""
    dungeon = play.state.dungeon
    outer = dungeon.outer_links()
    if not dungeon.tiles or any(link.kind != WALL for link in outer):
        return
    wall, spare = play.state.dice.pick(outer), list(dungeon.spare_links)
    spare[LINKS.index(WALL)] += 1
    spare[LINKS.index(HIDDEN)] = max(spare[LINKS.index(HIDDEN)] - 1, 0)
    links = tuple([Link(link.cells, HIDDEN) if link == wall else link for link in dungeon.links])
    play.state.dungeon = Dungeon(dungeon.rooms, links, dungeon.tiles, tuple(spare))
    inner = wall.cells[0] if dungeon.has_room(wall.cells[0]) else wall.cells[1]
    play.tell("unseal", card=dungeon.room(inner).card, cell=inner)


def may_discard(play: Quest, cell: int) -> bool:
    """Q3, Q8."""
    dungeon = play.state.dungeon
    if cell == ENTRANCE or not dungeon.has_room(cell) or play.state.seats_in(cell):
        return False
    return len(dungeon.distances(without=cell)) == len(dungeon.rooms) - 1


def discard_room(play: Quest, cell: int) -> None:
    """With all that is in it. The tile is out of the game, and links that it alone had go back in the box."""
    state, dungeon = play.state, play.state.dungeon
    room, spare = dungeon.room(cell), list(dungeon.spare_links)
    play.tell("collapse", card=room.card, cell=cell)
    for card in [*room.items, *[card for monster in state.gang(cell) for card in (monster.card, *monster.cards)]]:
        discard(play, card)
    state.monsters = tuple([monster for monster in state.monsters if monster.cell != cell])
    loose = [link for link in dungeon.outer_links() if cell in link.cells]
    for link in loose:
        spare[LINKS.index(link.kind)] += 1
    rooms = tuple([other for other in dungeon.rooms if other != room])
    links = tuple([link for link in dungeon.links if link not in loose])
    state.dungeon = Dungeon(rooms, links, dungeon.tiles, tuple(spare))  # not sealed: its way in is now a way out


def swap_rooms(play: Quest, cell: int, other: int) -> None:
    """Each takes along all that is in it. The links stay where they are."""
    state, dungeon = play.state, play.state.dungeon
    moved = {cell: other, other: cell}
    play.tell("swap", card=dungeon.room(cell).card, other=dungeon.room(other).card, cells=[cell, other])
    rooms = tuple([replace(room, cell=moved.get(room.cell, room.cell)) for room in dungeon.rooms])
    state.dungeon = Dungeon(rooms, dungeon.links, dungeon.tiles, dungeon.spare_links)
    state.monsters = tuple([replace(each, cell=moved.get(each.cell, each.cell)) for each in state.monsters])
    for hero in state.heroes:
        hero.cell = moved.get(hero.cell, hero.cell)
    if state.clash is not None:
        state.clash = replace(state.clash, cell=moved.get(state.clash.cell, state.clash.cell))
