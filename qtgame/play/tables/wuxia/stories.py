"""How each event is shown. The sprites are changed as it goes; the next view then sets them right."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRectF

from qtgame.engine.messages import Event
from qtgame.games.wuxia.vocabulary import CHANGES
from qtgame.play.tables import motion
from qtgame.play.tables.motion import Story
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tables.wuxia.battlefield import Battlefield, round_title
from qtgame.play.tables.wuxia.hand import facing
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.scene_faces import FighterFace
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.tables.wuxia.state_map import VillageFace
from qtgame.render import paint, theme
from qtgame.render.faces import Face
from qtgame.system.language import say, tr

Args = dict[str, Any]

_AMOUNTS = {f"{'gain' if sign > 0 else 'lose'}.{gauge}": phrase for gauge, sign, phrase in CHANGES.values()}


class Teller:
    def __init__(self, stage: Stage, layout: Layout, sitting: Sitting, field: Battlefield | None) -> None:
        """`field` is None while the Scene is not on the stage."""
        self._stage, self._layout, self._sitting, self._field = stage, layout, sitting, field

    def tell(self, event: Event) -> Story:
        key, args = event.key, event.args
        if key in _AMOUNTS:
            colour = theme.LEGAL if key.startswith("gain") else theme.DANGER
            at = self._place(("gauge", key[5:]) if args["seat"] == self._sitting.seat else (), ("player", args["seat"]))
            yield from motion.shout(self._stage, at.center(), say(_AMOUNTS[key], n=args["n"]), colour, 420)
            return
        yield from self._waiting(key, args)
        if self._field is not None:
            yield from self._fighting(self._field, key, args)

    def _place(self, *keys: Key) -> QRectF:
        """Of the first that is on the stage, or else the middle of the table."""
        found = (self._stage.box(key) for key in keys if key in self._stage.sprites)
        return next(found, self._layout.centre)

    def _home(self, seat: int) -> QRectF:
        return paint.around(self._place(("player", seat)).center(), 30, 42)

    def _deck(self, verb: str) -> QRectF:
        return paint.around(self._place(("action", verb)).center(), 50, 70)

    def _say(self, words: str, colour: str, *keys: Key, milliseconds: int = 520) -> Story:
        yield from motion.shout(self._stage, self._place(*keys).center(), words, colour, milliseconds)

    def _hold_up(self, face: Face, start: QRectF, end: QRectF, milliseconds: int, at: QRectF | None = None) -> Story:
        card = self._layout.card
        shown = paint.around((at or self._layout.centre).center(), card.width() * 1.5, card.height() * 1.5)
        for leg, time in (((start, shown), 200), ((shown, shown), milliseconds), ((shown, end), 180)):
            yield from motion.fly(self._stage, face, shown, *leg, time)

    def _waiting(self, key: str, args: Args) -> Story:
        stage, layout, face = self._stage, self._layout, self._sitting.narrator.face
        seat = args.get("seat", 0)
        home, bidder = self._home(seat), (("bidder", seat), ("player", seat))
        match key:
            case "exchange":
                passed = face(args["card"]) if "card" in args else self._sitting.narrator.back("quan")
                yield from motion.fly(stage, passed, layout.card, home, self._home(args["rival"]), 220)
            case "draw" | "draw_capture" if (deck := stage.sprites.get(("deck", args["deck"]))) is not None:
                if "card" in args:
                    yield from self._hold_up(face(args["card"]), deck.box, paint.around(layout.hand.center(), 90), 700)
                else:
                    yield from motion.fly(stage, deck.face, deck.box, deck.box, home, 300)
            case "dao":
                yield from self._hold_up(face(args["card"]), self._deck("dao"), home, 850)
            case "learn":
                yield from motion.fly(
                    stage, self._sitting.narrator.back("quan"), layout.card, self._deck("quan"), home, 300
                )
            case "train":
                yield from self._say(tr("Training"), theme.TEXT, ("player", seat), milliseconds=420)
            case "graduate":
                yield from self._say(tr("A new fighter"), theme.GOLD, ("player", seat))
            case "bid":
                yield from self._say(tr("Bid {chi} Chi", chi=args["chi"]), theme.GOLD, *bidder)
            case "pass":
                yield from self._say(tr("Pass"), theme.TEXT, *bidder, milliseconds=380)
            case "activate":
                yield from self._hold_up(face(args["card"]), home, paint.around(layout.upper.center(), 120), 900)
            case "send":
                yield from self._say(tr("To battle!"), theme.DANGER, ("player", seat))
            case "stay":
                yield from self._say(tr("Staying at home"), theme.TEXT, ("player", seat), milliseconds=420)
            case "unopposed" | "success":
                yield from self._say(tr("The Mission succeeds"), theme.LEGAL, milliseconds=1100)
            case "failure":
                yield from self._say(tr("The Mission fails"), theme.DANGER, milliseconds=1100)
            case "take_village" | "seize_village":
                stage.redress(("village", args["card"]), VillageFace(face(args["card"]).icon, seat))
                yield from motion.pulse(stage.sprites["village", args["card"]], 520)

    def _fighting(self, field: Battlefield, key: str, args: Args) -> Story:
        stage, sitting = self._stage, self._sitting
        name = args.get("cell", "")
        cell, fighter = sitting.grid.cells.get(name, 0), ("fighter", name)
        if key in ("leap", "throw", "strike", "guard") and args["seat"] != sitting.view.seat:
            home, goal = self._home(args["seat"]), paint.around(self._place(("cell", name)).center(), 30)
            yield from self._hold_up(facing(sitting, args["card"], args["seat"]), home, goal, 600, self._layout.upper)
        match key:
            case "battle_round":
                stage.redress(("title",), round_title(args["number"], args["rounds"]))
                yield from motion.pulse(stage.sprites["title",], 300)
            case "lay":
                stage.redress(("cell", name), field.cell_face(cell, args["card"]))
                yield from motion.pulse(stage.sprites["cell", name], 320)
            case "enter" | "station":
                field.put_fighter(cell, FighterFace(args["seat"], sum(each[0] == "fighter" for each in stage.sprites)))
                yield from motion.pulse(stage.sprites[fighter], 260)
            case "step" | "leap":
                yield from self._walk(field, args["start"], name)
            case "throw":
                yield from self._lunge(args["start"], name)
                yield from self._walk(field, name, args["goal"])
            case "blow" | "strike":
                yield from self._lunge(args["start"], name)
                yield from self._say(f"{args['attack']} : {args['defence']}", theme.GOLD, fighter)
            case "guard" | "withstand":
                yield from self._say(tr("Stands firm"), theme.LEGAL, fighter)
            case "knockout" if fighter in stage.sprites:
                stage.remove(("tag", name))
                yield from motion.vanish(stage, fighter)
            case "flag":
                field.put_flag(cell, args["seat"])
                yield from motion.pulse(stage.sprites["flag", name], 320)
            case "flag_down":
                for gone in [each for each in stage.sprites if each[:2] in (("flag", name), ("pair", name))]:
                    stage.remove(gone)
            case "held":
                yield from motion.pulse(stage.sprites.get(fighter) or stage.sprites["cell", name], 300)

    def _lunge(self, start: str, target: str) -> Story:
        if (sprite := self._stage.sprites.get(("fighter", start))) is not None:
            home, goal = sprite.box.center(), self._stage.box(("cell", target)).center()
            yield from motion.walk(sprite, [home, home + (goal - home) * 0.5, home], 260)

    def _walk(self, field: Battlefield, start: str, goal: str) -> Story:
        stage = self._stage
        if (sprite := stage.sprites.get(("fighter", start))) is not None and isinstance(sprite.face, FighterFace):
            stage.remove(("tag", start))
            yield from motion.walk(sprite, [sprite.box.center(), stage.box(("cell", goal)).center()], 220)
            stage.remove(("fighter", start))
            field.put_fighter(self._sitting.grid.cells[goal], sprite.face)
