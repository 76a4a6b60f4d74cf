"""What must hold at every decision of one game in particular. Each function yields the faults that it finds."""

from collections import Counter

from qtgame.games.quest.dungeon import ENTRANCE, SIDES, beyond, edge_of
from qtgame.games.wuxia.state import OBSTACLE

# Written out, so that a wrong constant in the rules can't vouch for itself.
WUXIA_LIMITS = {"chi": 15, "supplies": 15, "glory": 30, "dan": 7}


def wuxia_limits(rules, state):
    """W1. Only Chi may pass its limit, by the 5 that W32 adds, and only in the deciding battle."""
    tied = state.scene.seats if state.scene and not state.scene.mission else ()
    for seat, player in enumerate(state.players):
        for gauge, limit in WUXIA_LIMITS.items():
            if not 0 <= getattr(player, gauge) <= limit + (5 if gauge == "chi" and seat in tied else 0):
                yield f"W1: seat {seat} has {getattr(player, gauge)} {gauge}"
        if not 1 <= player.fighters <= 10 - len(player.disciples):
            yield f"W1: seat {seat} has {player.fighters} fighters and {len(player.disciples)} disciples"


def wuxia_scene(rules, state):
    """The armies, the board and the flags are kept apart for speed, and must tell one story."""
    scene = state.scene
    if scene is None:
        return
    pieces = [(cell, seat) for seat, army in enumerate(scene.armies) for cell in army.cells]
    pieces += [(cell, OBSTACLE) for cell, element in enumerate(scene.elements) if element in rules.obstacles]
    if sorted(pieces) != [(cell, what) for cell, what in enumerate(scene.board) if what >= 0 or what == OBSTACLE]:
        yield "the board and the armies disagree"
    for seat, (army, player) in enumerate(zip(scene.armies, state.players, strict=True)):
        most = player.fighters + (0 if scene.mission else len(player.disciples))
        if not scene.over and not 0 <= army.reserve <= most - len(army.cells):
            yield f"seat {seat} fields fighters that it doesn't have"
    for cell, seat in enumerate(scene.flags):
        if seat >= 0 and not _between_friends(rules.grid, scene.board, cell, seat):
            yield f"W22: the flag on {rules.grid.names[cell]} has no pair"


def _between_friends(grid, board, cell, seat):
    pairs = [(grid.shifted(cell, x, y), grid.shifted(cell, -x, -y)) for x, y in ((1, 0), (0, 1))]
    return board[cell] < 0 and any(all(end >= 0 and board[end] == seat for end in pair) for pair in pairs)


def quest_map(rules, state):
    """Q3, Q8, from the lists of rooms and links, and not from the dungeon's own index of them."""
    dungeon = state.dungeon
    cells = {room.cell for room in dungeon.rooms}
    kinds = {link.cells: link.kind for link in dungeon.links}
    if len(cells) != len(dungeon.rooms):
        yield "Q3: two rooms share a cell"
    if sorted(link.cells for link in dungeon.links) != sorted({edge_of(cell, s) for cell in cells for s in SIDES}):
        yield "Q3: the links are not one for each side of each room"
        return
    home = [room.card for room in dungeon.rooms if room.cell == ENTRANCE]
    if home != [rules.entrance] or any(kinds[edge_of(ENTRANCE, side)] not in ("passage", "door") for side in SIDES):
        yield "Q3: the Entrance has changed"
        return
    reached = [ENTRANCE]
    for cell in reached:
        if cell in cells:
            onward = [beyond(cell, side) for side in SIDES if kinds[edge_of(cell, side)] != "wall"]
            reached += [each for each in onward if each not in reached]
    if not cells <= set(reached):
        yield "Q8: a room is cut off"
    if dungeon.tiles and set(reached) <= cells:
        yield "Q8: the dungeon is sealed"
    tile_of = {face: tile for tile in rules.tiles for face in tile}
    tiles = [tile_of[room.card] for room in dungeon.rooms if room.cell != ENTRANCE]
    if Counter(tiles + [rules.tiles[number] for number in dungeon.tiles]) - Counter(rules.tiles):
        yield "Q3: a tile is in two places"
    if any(not 0 <= room.finds <= 2 or room.gold < 0 for room in dungeon.rooms):
        yield "Q12: a room is searched past looting out, or owes gold"


def quest_players(rules, state):
    for seat, (player, hero) in enumerate(zip(state.players, state.heroes, strict=True)):
        if not 0 <= hero.health <= 4 or player.dead != (hero.health == 0):
            yield f"Q29: seat {seat} is {'dead' if player.dead else 'alive'} at {hero.health} health"
        if not 1 <= player.level <= (9 if player.dead else 10):
            yield f"Q27: seat {seat} is at Level {player.level}"
        if player.gold < 0:
            yield f"seat {seat} owes gold"
        if not state.dungeon.has_room(hero.cell):
            yield f"Q8: seat {seat} is in no room"
        items = [thing for thing in player.things if rules.designs[thing.card].kind in ("item", "oneshot")]
        if player.dead and (player.hand or items or player.gold or hero.cell != ENTRANCE):
            yield f"Q29: seat {seat} is dead, and has something or is somewhere"
    if all(player.dead for player in state.players) != (state.ending == "monsters"):
        yield "Q29: the monsters win when everyone is dead, and only then"
    if state.winners and (state.ending != "boss" or state.winners != (state.active,)):
        yield "Q27: someone has won without beating the Boss"


def quest_monsters(rules, state):
    for monster in state.monsters:
        if monster.cell == ENTRANCE or not state.dungeon.has_room(monster.cell):
            yield f"Q22: {monster.card} is in the Entrance, or in no room"
    fight, clash = state.fight, state.clash
    if fight is None and clash is None:
        return
    if fight is None or clash is None or fight.fighter != state.active:
        yield "Q9: a fight is not that of the player whose turn it is, in a room"
        return
    if any(state.heroes[seat].cell != clash.cell for seat in fight.fighters() if not state.players[seat].dead):
        yield "Q25: a fighter is not in the room of the fight"
    families, gang = {foe.family for foe in fight.foes}, {each.id for each in state.monsters if each.cell == clash.cell}
    if any(foe.boss for foe in fight.foes):
        if len(fight.foes) > 1 or len(fight.fighters()) > 1 or clash.cell != ENTRANCE:
            yield "Q27: the Boss is not fought one to one in the Entrance"
    elif not (families <= gang if clash.closed else families == gang):
        yield "Q23: the foes are not the room's gang"


INVARIANTS = {"wuxia": (wuxia_limits, wuxia_scene), "quest": (quest_map, quest_players, quest_monsters)}
