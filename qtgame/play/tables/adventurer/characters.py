"""The parts that players are drawn from: portraits, races and classes, slots and cards in play."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.engine.words import Phrase
from qtgame.games.adventurer.character import counts, is_unlimited, of_kind, thing_strength
from qtgame.games.adventurer.designs import ROLES
from qtgame.games.adventurer.state import Adventure, Thing
from qtgame.games.adventurer.view import AdventureView
from qtgame.play.narrator import Narrator, signed
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.layout import Layout
from qtgame.play.tables.stage import GROUND, PIECES, Stage
from qtgame.render import paint, theme
from qtgame.render.faces import LabelFace
from qtgame.system.language import tr

ABOVE = GROUND + 3
SLOTS = {
    "head": (Phrase("Head"), "visored-helm"),
    "armour": (Phrase("Body"), "breastplate"),
    "left": (Phrase("Hand", context="slot"), "hand"),
    "right": (Phrase("Hand", context="slot"), "hand"),
    "feet": (Phrase("Feet"), "boots"),
}


def slots_for(slot: str) -> tuple[str, ...]:
    """The places on the table for an item of this slot."""
    return ("left", "right") if slot.endswith(("hand", "hands")) else (slot,) if slot in SLOTS else ()


def portrait_icon(play: Adventure, narrator: Narrator, seat: int) -> str:
    roles = [thing for kind in ROLES for thing in of_kind(play, seat, kind)]
    return narrator.face(roles[0].card).icon if roles else "person"


def role_names(play: Adventure, narrator: Narrator, seat: int) -> str:
    names = [narrator.face(thing.card).name for kind in ROLES for thing in of_kind(play, seat, kind)]
    return " · ".join(names if of_kind(play, seat, "race") else [tr("Human"), *names])


class Characters:
    def __init__(self, stage: Stage, layout: Layout, view: AdventureView, play: Adventure, narrator: Narrator) -> None:
        self._put = stage.put
        self._layout = layout
        self._view = view
        self._play = play
        self._narrator = narrator

    def _heading(self, seat: int, portrait: QRectF, name: QRectF) -> None:
        player, icon = self._view.players[seat], portrait_icon(self._play, self._narrator, seat)
        self._put(("portrait", seat), portrait, faces.PortraitFace(seat, icon, player.level, player.dead), ABOVE)
        self._put(("name", seat), name, faces.NameFace(seat, self._narrator.name(seat), player.strength), ABOVE)

    def _status(self, seat: int) -> tuple[str, str]:
        fight = self._view.fight
        if self._view.players[seat].dead:
            return tr("Dead"), theme.DANGER
        if fight is not None and seat == fight.helper:
            return tr("Helping"), theme.LEGAL
        if fight is not None and fight.waiting and seat not in (*fight.waiting, fight.fighter):
            return tr("Passed"), theme.MUTED
        return tr("{count} in hand", count=self._view.players[seat].hand_size), theme.MUTED

    def _chips(self, seat: int, box: QRectF) -> None:
        """A row for the races and one for the classes, each with its dual card."""
        height = min(int(box.height() / 2) - 2, 26)
        things = self._view.players[seat].things
        for index, (kind, none) in enumerate(zip(ROLES, (tr("Human"), tr("No class")), strict=True)):
            line = QRectF(box.left(), box.top() + (height + 3) * index, box.width(), height)
            roles = of_kind(self._play, seat, kind)
            for dual in [thing for thing in things if self._play.rules.designs[thing.card].doubles == kind]:
                line.setRight(line.right() - height - 2)
                chip = faces.ChipFace(self._narrator.face(dual.card).icon, "")
                self._put(
                    ("thing", dual.id), QRectF(line.right() + 2, line.top(), height, height), chip, PIECES, spot=True
                )
            if not roles:
                self._put(("no role", kind), line, LabelFace(none, size=13, align=paint.LEFT), ABOVE)
            for place, role in enumerate(roles):
                face, width = self._narrator.face(role.card), (line.width() + 2) // len(roles)
                chip = faces.ChipFace(face.icon, face.name)
                self._put(
                    ("thing", role.id),
                    QRectF(line.left() + width * place, line.top(), width - 2, height),
                    chip,
                    PIECES,
                    spot=True,
                )

    def _tokens(self, seat: int, strip: QRectF) -> None:
        """A rival's cards in play, but for races and classes, in a row."""
        play, token = self._play, strip.height()
        things = [
            thing for thing in self._view.players[seat].things if play.rules.designs[thing.card].kind not in ROLES
        ]
        things.sort(key=lambda thing: not counts(play, seat, thing))
        step = min(token + 2, (strip.width() - token) / max(len(things) - 1, 1))
        for index, thing in enumerate(things):
            face = self._narrator.face(thing.card)
            place = QRectF(round(strip.left() + step * index), strip.top(), token, token)
            look = faces.TokenFace(face.icon, face.tint, counts(play, seat, thing))
            self._put(("thing", thing.id), place, look, PIECES + index / 8, spot=True)

    def _sorted(self, seat: int) -> tuple[dict[str, Thing | None], list[Thing]]:
        """What is in each slot, and the rest of the gear. An item for both hands is in the left, with no right."""
        play = self._play
        slots: dict[str, Thing | None] = dict.fromkeys(SLOTS)
        rest = []
        for thing in self._view.players[seat].things:
            design = play.rules.designs[thing.card]
            free = [slot for slot in slots_for(design.slot) if slots.get(slot, thing) is None]
            if thing.equipped and free and not is_unlimited(play, seat, thing):
                slots[free[0]] = thing
                if design.slot == "two_hands":
                    del slots["right"]
            elif design.kind not in ROLES and not design.doubles:
                rest.append(thing)
        return slots, sorted(rest, key=lambda thing: (not thing.equipped, play.rules.designs[thing.card].kind))

    def _tile(self, seat: int, thing: Thing) -> faces.TileFace:
        face, bonus = self._narrator.face(thing.card), thing_strength(self._play, seat, thing)
        big, used = self._play.rules.designs[thing.card].big, counts(self._play, seat, thing)
        return faces.TileFace(face.name, face.icon, face.tint, signed(bonus) if bonus else "", big, used)
