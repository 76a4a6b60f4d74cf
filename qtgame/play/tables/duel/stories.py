"""How each of the duel's events is shown. The sprites are changed as it goes; the next view then sets them right."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from qtgame.engine.messages import Event
from qtgame.games.duel.board import CELL, COLUMNS, WIDTH
from qtgame.games.duel.state import RARITIES, START_HEALTH
from qtgame.games.duel.strikes import COLLECTOR, PLAYER
from qtgame.games.duel.verbs import FIGURES
from qtgame.play.tables import motion
from qtgame.play.tables.duel import faces
from qtgame.play.tables.duel.scene import Scene
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.motion import Story
from qtgame.play.tables.stage import PIECES, Key, Sprite
from qtgame.render import paint, theme
from qtgame.system.language import language, tr

Args = dict[str, Any]


def tell(scene: Scene, event: Event) -> Story:
    args, stage = event.args, scene.stage
    unit = ("unit", args.get("piece", -1))
    if "piece" in args and event.key not in ("play", "summon") and unit not in stage.sprites:
        return  # an ability of a unit that has left the board
    match event.key:
        case "turn":
            for seat in (0, 1):
                stage.redress(("player", seat), PanelFace(seat == args["seat"]))
            yield from motion.pause(200)
        case "draw" | "discard":
            yield from _library_card(scene, args, event.key == "draw")
        case "income" | "gain" | "steal":
            yield from _coins(scene, args)
        case "play":
            yield from _play(scene, args)
        case "summon":
            arrival = scene.new_token(args["card"], args["seat"])
            yield from motion.pulse(
                stage.put(unit, scene.layout.token(args["cell"]), arrival, PIECES, on_board=True), 320
            )
        case "open":
            key = ("library", args["seat"], RARITIES.index(args["rarity"]))
            stage.redress(key, scene.back(args["seat"], args["rarity"]))
            yield from motion.pulse(stage.sprites[key], 320)
        case "collector":
            slot = _redress_slot(scene, args["seat"], args["column"], scene.rules.collector_health)
            yield from motion.pulse(slot, 320)
        case "move" | "push":
            way = [scene.layout.cell(name).center() for name in args["path"]]
            yield from motion.walk(stage.sprites[unit], way, 130 + 70 * len(way))
        case "strike":
            yield from _lunge(scene, unit, args)
        case "evade" | "no_evade" | "lucky" | "unlucky":
            good = event.key in ("evade", "lucky")
            yield from motion.roll(stage, stage.box(unit).center(), args["roll"], theme.LEGAL if good else theme.DANGER)
            if event.key == "evade":
                yield from motion.shout(stage, stage.box(unit).center(), tr("Evaded"), theme.LEGAL)
        case "hit" | "damage" | "heal":
            token = stage.sprites[unit].face
            assert isinstance(token, faces.TokenFace)
            stage.redress(unit, replace(token, health=args["left"], wounded=True))
            yield from _change(scene, stage.box(unit).center(), args["n"], event.key == "heal")
        case "hit_player" | "fatigue" | "lose_health" | "regain_health":
            stage.redress(("health", args["seat"]), faces.HealthFace(args["left"], START_HEALTH))
            yield from _change(
                scene, stage.box(("health", args["seat"])).center(), args["n"], event.key == "regain_health"
            )
        case "hit_collector" | "destroy_collector":
            slot = _redress_slot(scene, args["owner"], args["column"], args["left"])
            yield from _change(scene, slot.box.center(), args["n"], False)
        case "death" | "send_back":
            yield from motion.vanish(stage, unit)
        case "ability":
            yield from motion.pulse(stage.sprites[unit])
        case "boost" | "weaken":
            gain = event.key == "boost"
            figure = language().noun(FIGURES[args["figure"]])
            words = f"{figure} {'+' if gain else '−'}{args['n']}"
            yield from motion.shout(stage, stage.box(unit).center(), words, theme.LEGAL if gain else theme.DANGER)
        case "stun":
            token = stage.sprites[unit].face
            assert isinstance(token, faces.TokenFace)
            stage.redress(unit, replace(token, status=faces.STUNNED))
            yield from motion.shout(stage, stage.box(unit).center(), tr("Stunned"), theme.GOLD)


def _redress_slot(scene: Scene, seat: int, letter: str, health: int) -> Sprite:
    column = COLUMNS.index(letter)
    scene.stage.redress(("slot", seat, column), scene.slot(seat, column, health))
    return scene.stage.sprites["slot", seat, column]


def _change(scene: Scene, at: QPointF, amount: int, gain: bool) -> Story:
    yield from motion.shout(scene.stage, at, f"{'+' if gain else '−'}{amount}", theme.LEGAL if gain else theme.DANGER)


def _coins(scene: Scene, args: Args) -> Story:
    key = ("purse", args["seat"])
    purse = scene.stage.sprites[key].face
    assert isinstance(purse, faces.PurseFace)
    scene.stage.redress(key, replace(purse, babos=purse.babos + args["n"]))
    box = scene.stage.box(key)
    yield from motion.shout(scene.stage, QPointF(box.left() + 44, box.top()), f"+{args['n']}", theme.GOLD, 380)


def _hand_place(scene: Scene, seat: int, card: str | None) -> QRectF:
    """Where a card is held: in the hand on screen, or else behind its owner's panel."""
    view = scene.view
    if seat != view.seat:
        return paint.around(scene.stage.box(("heading", seat)).center(), 36, 50)
    if card not in view.hand:
        return scene.layout.hand_card(len(view.hand), len(view.hand) + 1)
    index = view.hand.index(card)
    scene.stage.remove(("hand", index))
    return scene.layout.hand_card(index, len(view.hand))


def _card_box(scene: Scene) -> QRectF:
    return QRectF(QPointF(), scene.layout.card_size)


def _library_card(scene: Scene, args: Args, drawn: bool) -> Story:
    seat, card = args["seat"], args.get("card")
    face = scene.narrator.face(card) if card else scene.back(seat, args["rarity"])
    library = scene.stage.box(("library", seat, RARITIES.index(args["rarity"])))
    hand = _hand_place(scene, seat, None if drawn else card)
    yield from motion.fly(scene.stage, face, _card_box(scene), *((library, hand) if drawn else (hand, library)), 340)


def _play(scene: Scene, args: Args) -> Story:
    stage, seat, card = scene.stage, args["seat"], args["card"]
    face, size = scene.narrator.face(card), _card_box(scene)
    start, goal = _hand_place(scene, seat, card), scene.layout.token(args["cell"])
    if seat != scene.view.seat:  # a rival's card is held up long enough to be read
        shown = paint.around(scene.layout.window.center(), size.width() * 1.4, size.height() * 1.4)
        size = shown
        yield from motion.fly(stage, face, size, start, shown, 240)
        yield from motion.fly(stage, face, size, shown, shown, 800 if face.text else 380)
        start = shown
    yield from motion.fly(stage, face, size, start, paint.inset(goal, goal.height() / 8), 220)
    stage.put(("unit", args["piece"]), goal, scene.new_token(card, seat), PIECES, on_board=True)


def _lunge(scene: Scene, unit: Key, args: Args) -> Story:
    layout = scene.layout
    home = layout.cell(args["cell"]).center()
    ahead = args["target"] in (PLAYER, COLLECTOR)
    goal = layout.slot(1 - args["owner"], CELL[args["cell"]] % WIDTH) if ahead else layout.cell(args["target"])
    yield from motion.walk(scene.stage.sprites[unit], [home, home + (goal.center() - home) * 0.45, home], 260)
