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
from qtgame.play.tables.seats import seat_panel
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.render import paint, theme
from qtgame.render.faces import Face, LabelFace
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


def roles_of(play: Adventure, seat: int) -> list[Thing]:
    """The races, and then the classes."""
    return [thing for kind in ROLES for thing in of_kind(play, seat, kind)]


def portrait_icon(play: Adventure, narrator: Narrator, seat: int) -> str:
    roles = roles_of(play, seat)
    return narrator.face(roles[0].card).icon if roles else "person"


def role_names(play: Adventure, narrator: Narrator, seat: int) -> str:
    names = [narrator.face(thing.card).name for thing in roles_of(play, seat)]
    return " · ".join(names if of_kind(play, seat, "race") else [tr("Human"), *names])


class Characters:
    def __init__(self, stage: Stage, layout: Layout, view: AdventureView, play: Adventure, narrator: Narrator) -> None:
        self._put = stage.put
        self._layout = layout
        self._view = view
        self._play = play
        self._narrator = narrator

    def draw(self, sources: set[Key] | None) -> None:
        for seat in range(len(self._view.players)):
            if seat == self._layout.near:
                self._in_full(seat, can_improve=("best",) in (sources or ()))
            else:
                self._at_a_glance(seat)

    def _in_full(self, seat: int, can_improve: bool) -> None:
        raise NotImplementedError

    def _at_a_glance(self, seat: int) -> None:
        raise NotImplementedError

    def _panel(self, seat: int) -> QRectF:
        box = self._layout.panel(seat)
        self._put(("player", seat), box, seat_panel(self._view, seat), spot=True)
        return box

    def _thing(self, thing: Thing, box: QRectF, face: Face, lift: float = 0) -> None:
        self._put(("thing", thing.id), box, face, PIECES + lift, spot=True)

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
                self._thing(dual, QRectF(line.right() + 2, line.top(), height, height), chip)
            if not roles:
                self._put(("no role", kind), line, LabelFace(none, size=13, align=paint.LEFT), ABOVE)
            for place, role in enumerate(roles):
                face, width = self._narrator.face(role.card), (line.width() + 2) // len(roles)
                chip = faces.ChipFace(face.icon, face.name)
                self._thing(role, QRectF(line.left() + width * place, line.top(), width - 2, height), chip)

    def _tokens(self, seat: int, strip: QRectF) -> None:
        """A rival's cards in play, but for races and classes, in a row."""
        play, token = self._play, strip.height()
        things = [
            thing for thing in self._view.players[seat].things if play.rules.designs[thing.card].kind not in ROLES
        ]
        things.sort(key=lambda thing: not counts(play, seat, thing))
        step = min(token + 2, (strip.width() - token) / max(len(things) - 1, 1))
        for index, thing in enumerate(things):
            place = QRectF(round(strip.left() + step * index), strip.top(), token, token)
            self._thing(thing, place, self._token(seat, thing), index / 8)

    def _token(self, seat: int, thing: Thing) -> faces.TokenFace:
        face = self._narrator.face(thing.card)
        return faces.TokenFace(face.icon, face.tint, counts(self._play, seat, thing))

    def _slotted(self, seat: int) -> tuple[dict[str, Thing | None], list[Thing]]:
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
        return faces.TileFace.of(face, bonus=signed(bonus) if bonus else "", big=big, counts=used)
