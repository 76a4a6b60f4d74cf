"""How this game's own events are shown. A story moves the figures of the table's own state, and draws the map again."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF

from qtgame.engine.messages import Event
from qtgame.games.quest.designs import COLOURS, MONSTER_DECK
from qtgame.games.quest.dungeon import Dungeon, Room
from qtgame.games.quest.state import Monster
from qtgame.play.narrator import signed
from qtgame.play.tables import motion
from qtgame.play.tables.adventurer import stories as shared
from qtgame.play.tables.marks import arrow, shortened
from qtgame.play.tables.motion import Story
from qtgame.play.tables.quest.fight_panel import die_box
from qtgame.play.tables.quest.map_faces import ColourFace
from qtgame.play.tables.quest.scene import QuestScene
from qtgame.play.tables.rows import card_in_row
from qtgame.play.tables.stage import MARKS, Key
from qtgame.render import paint, theme
from qtgame.render.faces import DieFace
from qtgame.system.language import tr

_PER_ROOM = 300  # milliseconds


def tell(scene: QuestScene, event: Event) -> Story:
    args, stage, board, state = event.args, scene.stage, scene.board, scene.play.state
    board.ways = {}
    match event.key:
        case "turn":
            state.active = args["seat"]
            yield from _look_at(scene, state.heroes[args["seat"]].cell)
            yield from motion.pause(200)
        case "walk" | "step_in" | "retreat" | "rush" | "teleport":
            yield from _look_at(scene, args["way"][-1])
            state.heroes[args["seat"]].cell = args["way"][-1]
            yield from _go(scene, {("hero", args["seat"]): args["way"]})
        case "explore":
            old = state.dungeon
            state.dungeon = Dungeon(
                (*old.rooms, Room(args["cell"], args["card"])), old.links, old.tiles, old.spare_links
            )
            yield from _look_at(scene, args["cell"])
            yield from motion.grow(stage.sprites["room", args["cell"]])
        case "spawn" if state.dungeon.has_room(args["cell"]):
            yield from _spawn(scene, args)
        case "follow":
            yield from _follow(scene, args)
        case "led" if (monster := state.monster(args["piece"])) is not None:
            yield from _look_at(scene, args["way"][-1])
            state.put(replace(monster, cell=args["way"][-1]))
            yield from _go(scene, {("monster", monster.id): args["way"]})
        case "swap":
            ways = [[board.centre(cell) for cell in cells] for cells in (args["cells"], args["cells"][::-1])]
            rooms = [stage.sprites["room", cell] for cell in args["cells"]]
            yield from motion.together([motion.walk(room, way, 0) for room, way in zip(rooms, ways, strict=True)], 520)
        case "collapse" if ("room", args["cell"]) in stage.sprites:
            yield from _look_at(scene, args["cell"])
            yield from motion.vanish(stage, ("room", args["cell"]), 520)
        case "search":
            yield from motion.roll(stage, board.centre(args["cell"]), args["roll"], theme.GOLD)
        case "throw":
            yield from _throw(scene, args)
        case "boss":
            middle = card_in_row(scene.layout.cards(), 0, 1)
            yield from shared.fly(scene, args["card"], scene.layout.deck(MONSTER_DECK), middle, 400)
            yield from motion.shout(stage, scene.layout.map.center(), tr("The Boss"), theme.DANGER, 800)
        case _:
            yield from _exclaim(scene, event)
            yield from shared.tell(scene, event)


def _exclaim(scene: QuestScene, event: Event) -> Story:
    args = event.args
    match event.key:
        case "victory" | "defeat":
            words = (tr("Victory"), theme.LEGAL) if event.key == "victory" else (tr("Defeat"), theme.DANGER)
            yield from motion.shout(scene.stage, scene.layout.centre.center(), *words, 620)
            return
        case "hurt" | "heal":
            sign = 1 if event.key == "heal" else -1
            words = tr("{amount} health", amount=signed(sign * args["n"])), theme.LEGAL if sign > 0 else theme.DANGER
        case "gain_gold" | "pick_up_gold" | "lose_gold":
            gold = signed(-args["gold"] if event.key == "lose_gold" else args["gold"])
            words = tr("{gold} gold", context="coins", gold=gold), theme.GOLD
        case _:
            return
    yield from motion.shout(scene.stage, _whereabouts(scene, args["seat"]), *words, 620)


def _whereabouts(scene: QuestScene, seat: int) -> QPointF:
    """The player's figure if it is in sight, and else their panel."""
    figure = scene.stage.sprites.get(("hero", seat))
    in_sight = figure is not None and scene.stage.shows_board_at(figure.box.center())
    return figure.box.center() if figure is not None and in_sight else scene.layout.panel(seat).center()


def _look_at(scene: QuestScene, cell: int) -> Story:
    scene.aim_camera(cell)
    scale, shift = scene.board.camera.drift(scene.layout.map)
    if scale != 1 or shift.manhattanLength() > 2:
        yield from motion.glide(scene.stage, scale, shift)
    scene.board.draw()


def _go(scene: QuestScene, ways: dict[Key, list[int]]) -> Story:
    """Figures walk from where they are shown, through the middles of rooms, to where the state now has them."""
    stage, board = scene.stage, scene.board
    starts = {key: stage.box(key).center() for key in ways if key in stage.sprites}
    board.draw()
    walks = [
        motion.walk(stage.sprites[key], [start, *map(board.centre, ways[key][1:-1]), stage.box(key).center()], 0)
        for key, start in starts.items()
        if key in stage.sprites
    ]
    if walks:
        yield from motion.together(walks, _PER_ROOM * min(max(map(len, ways.values())) - 1, 4) + 80)


def _spawn(scene: QuestScene, args: dict[str, Any]) -> Story:
    state, key = scene.play.state, ("monster", args["piece"])
    yield from _look_at(scene, args["cell"])
    goal = paint.around(scene.board.centre(args["cell"]), 44, 60)
    yield from shared.fly(scene, args["card"], scene.layout.deck(MONSTER_DECK), goal, 320)
    state.monsters += (Monster(args["piece"], args["card"], args["cell"], COLOURS.index(args["colour"])),)
    scene.board.draw()
    yield from motion.grow(scene.stage.sprites[key])


def _follow(scene: QuestScene, args: dict[str, Any]) -> Story:
    """The colour die, and then every monster at once, each along its arrows."""
    stage, state, colour = scene.stage, scene.play.state, COLOURS.index(args["colour"])
    yield from motion.throw(stage, [(paint.around(scene.layout.map.center(), 52), ColourFace(colour))])
    ways: dict[Key, list[int]] = {}
    for number, *way in args["ways"]:
        if (monster := state.monster(number)) is not None and state.dungeon.has_room(way[-1]):
            state.put(replace(monster, cell=way[-1]))
            ways["monster", number] = way
    with stage.drawing("trails"):
        for key, way in ways.items():
            trail = arrow(shortened(list(map(scene.board.centre, way)), 16, 26), theme.SEATS[colour])
            stage.put(("trail", *key), *trail, MARKS - 15, on_board=True)
    yield from _go(scene, ways)
    with stage.drawing("trails"):
        yield from motion.pause(150 * bool(ways))


def _throw(scene: QuestScene, args: dict[str, Any]) -> Story:
    for key in [key for key in scene.stage.sprites if key[0] == "unrolled"]:
        scene.stage.remove(key)
    colours = theme.SEATS[args["seat"]], theme.DANGER
    yield from motion.throw(
        scene.stage,
        [
            (die_box(scene.layout, bool(side), index, len(faces)), DieFace(face, colours[side]))
            for side, faces in enumerate(args["faces"])
            for index, face in enumerate(faces)
        ],
    )
