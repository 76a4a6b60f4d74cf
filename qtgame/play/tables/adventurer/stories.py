"""How each event is shown. The next view then sets the table right."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.engine.messages import Event
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.state import MONSTERS
from qtgame.play.narrator import signed
from qtgame.play.tables import motion
from qtgame.play.tables.adventurer.scene import Scene
from qtgame.play.tables.motion import Story
from qtgame.play.tables.rows import card_in_row
from qtgame.render import paint, theme
from qtgame.system.language import tr

READING = 750  # milliseconds for which a card that the player didn't choose is held up


def tell(scene: Scene, event: Event) -> Story:
    args, stage, layout = event.args, scene.stage, scene.layout
    seat, card = args.get("seat", layout.near), args.get("card", "")
    middle = card_in_row(layout.cards(), 0, 1)
    match event.key:
        case "turn":
            yield from motion.pause(250)
        case "draw":
            deck = scene.play.rules.deck_names.index(args["deck"])
            yield from fly(scene, card, layout.deck(deck), _hand(scene, seat), 220, deck)
        case "kick" | "turn_up" | "scavenge":
            deck = scene.play.rules.designs[card].deck
            yield from fly(scene, card, (layout.pile if event.key == "scavenge" else layout.deck)(deck), middle, 300)
            yield from fly(scene, card, middle, middle, 300 if deck == TREASURES else READING)
        case "play" | "play_on" | "play_at" | "play_for_players" | "play_for_monsters" | "bring" | "trouble" | "power":
            stage.remove(("spread caption",))
            yield from fly(scene, card, _hand(scene, seat), middle, 240)
            if seat != scene.view.seat:
                yield from fly(scene, card, middle, middle, READING)
            if event.key == "play_on":
                yield from fly(scene, card, middle, seat_box(scene, args["rival"]), 240)
        case "lay":
            if seat == layout.near:
                yield from fly(scene, card, _hand(scene, seat), paint.around(layout.gear.center(), 70), 200)
            else:
                yield from fly(scene, card, middle, seat_box(scene, seat), 380)
        case "take":
            yield from fly(scene, card, middle, _hand(scene, seat), 260)
        case "discard" | "lose" | "sell" | "lifted":
            pile = layout.pile(scene.play.rules.designs[card].deck)
            yield from fly(scene, card, seat_box(scene, seat), pile, 420 if event.key == "lose" else 220)
        case "pass_card" | "give_item":
            yield from fly(scene, card, seat_box(scene, seat), seat_box(scene, args["rival"]), 340)
        case "run_roll":
            yield from motion.roll(stage, layout.centre.center(), args["roll"], theme.GOLD)
        case "lucky" | "unlucky" | "steal" | "no_steal":
            good = event.key in ("lucky", "steal")
            yield from motion.roll(stage, layout.centre.center(), args["roll"], theme.LEGAL if good else theme.DANGER)
            if event.key == "steal":
                yield from fly(scene, card, seat_box(scene, args["rival"]), seat_box(scene, seat), 340)
        case "level_up" | "level_down":
            up = event.key == "level_up"
            words = tr("Level {level}", level=args["level"])
            yield from motion.shout(
                stage, seat_box(scene, seat).center(), words, theme.LEGAL if up else theme.DANGER, 650
            )
        case "boost":
            at = layout.side(args["target"] == MONSTERS).center()
            yield from motion.shout(stage, at, signed(args["n"]), theme.LEGAL if args["n"] > 0 else theme.DANGER)
        case "kill" | "removed" | "lost":
            if seat != scene.view.seat:
                yield from motion.pause(READING)  # for the sums to be read
            if ("foe", args.get("piece", -1)) in stage.sprites:
                yield from motion.vanish(stage, ("foe", args["piece"]), 380)
        case _:
            yield from _exclaim(scene, event.key, seat)


def _exclaim(scene: Scene, key: str, seat: int) -> Story:
    words = {
        "escape": (tr("Escaped"), theme.LEGAL),
        "spared": (tr("Escaped"), theme.LEGAL),
        "caught": (tr("Caught!"), theme.DANGER),
        "death": (tr("Dead"), theme.DANGER),
        "cancel": (tr("Cancelled"), theme.GOLD),
        "plea": (tr("Help!"), theme.GOLD),
        "helps": (tr("It's a deal"), theme.LEGAL),
        "accept": (tr("It's a deal"), theme.LEGAL),
        "decline": (tr("No deal"), theme.DANGER),
    }
    if key in words:
        at = scene.layout.centre if key in ("cancel", "escape", "spared", "caught") else seat_box(scene, seat)
        yield from motion.shout(scene.stage, at.center(), *words[key], 700)


def seat_box(scene: Scene, seat: int) -> QRectF:
    return paint.around(scene.layout.panel(seat).center(), 44, 60)


def _hand(scene: Scene, seat: int) -> QRectF:
    return card_in_row(scene.layout.hand, 0, 1) if seat == scene.layout.near else seat_box(scene, seat)


def fly(scene: Scene, card: str, start: QRectF, end: QRectF, milliseconds: int, deck: int = TREASURES) -> Story:
    """A card that the viewer isn't told of shows the back of this deck."""
    face = scene.narrator.face(card) if card else scene.back(deck)
    yield from motion.fly(scene.stage, face, card_in_row(scene.layout.cards(), 0, 1), start, end, milliseconds)
