"""The players on the stage: rivals at a glance, and the near one with all their gear."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.effects.terms import NOBODY
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.belongings import doubles
from qtgame.games.adventurer.character import counts, is_unlimited, of_kind, thing_strength
from qtgame.games.adventurer.designs import ROLES
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Thing
from qtgame.games.adventurer.view import AdventureView
from qtgame.play.narrator import Narrator, signed
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.marks import PanelFace
from qtgame.play.tables.munchkin.layout import Layout
from qtgame.play.tables.stage import GROUND, PIECES, Stage
from qtgame.render import paint, theme
from qtgame.render.faces import LabelFace
from qtgame.system.language import say, tr

_ABOVE = GROUND + 3
_SLOTS = {
    "head": (Phrase("Head"), "visored-helm"),
    "armour": (Phrase("Body"), "breastplate"),
    "left": (Phrase("Hand", context="slot"), "hand"),
    "right": (Phrase("Hand", context="slot"), "hand"),
    "feet": (Phrase("Feet"), "boots"),
}


def slots_for(slot: str) -> tuple[str, ...]:
    """The places on the table for an item of this slot."""
    return ("left", "right") if slot.endswith(("hand", "hands")) else (slot,) if slot in _SLOTS else ()


class Characters:
    def __init__(self, stage: Stage, layout: Layout, view: AdventureView, play: Adventure, narrator: Narrator) -> None:
        self._put = stage.put
        self._layout = layout
        self._view = view
        self._play = play
        self._narrator = narrator

    def _roles(self, seat: int) -> list[Thing]:
        return [thing for kind in ROLES for thing in of_kind(self._play, seat, kind)]

    def _heading(self, seat: int, portrait: QRectF, name: QRectF) -> None:
        player, roles = self._view.players[seat], self._roles(seat)
        icon = self._narrator.face(roles[0].card).icon if roles else "person"
        self._put(("portrait", seat), portrait, faces.PortraitFace(seat, icon, player.level, player.dead), _ABOVE)
        self._put(("name", seat), name, faces.NameFace(seat, self._narrator.name(seat), player.strength), _ABOVE)

    def _status(self, seat: int) -> tuple[str, str]:
        fight = self._view.fight
        if self._view.players[seat].dead:
            return tr("Dead"), theme.DANGER
        if fight is not None and seat == fight.helper:
            return tr("Helping"), theme.LEGAL
        if fight is not None and fight.waiting and seat not in (*fight.waiting, fight.fighter):
            return tr("Passed"), theme.MUTED
        return tr("{count} in hand", count=self._view.players[seat].hand_size), theme.MUTED

    def at_a_glance(self, seat: int) -> None:
        put, box, view = self._put, self._layout.panel(seat), self._view
        put(("player", seat), box, PanelFace(seat == view.active and not view.ending), spot=True)
        wide = box.width() > 260
        token = round(19 + 10 * self._layout.air)
        side = box.height() - 22 if wide else box.height() - token - 16
        portrait = QRectF(box.left() + 8, box.top() + (10 if wide else 5), side, side)
        words = QRectF(portrait.right() + 10, box.top() + 5, box.right() - portrait.right() - 19, 22)
        self._heading(seat, portrait, words)
        roles = [self._narrator.face(thing.card).name for thing in self._roles(seat)]
        roles = roles if of_kind(self._play, seat, "race") else [tr("Human"), *roles]
        strip = QRectF(words.left() if wide else box.left() + 6, box.bottom() - token - 5, 0, token)
        strip.setRight(words.right())
        status, colour = self._status(seat)
        width = paint.text_width(status, theme.font(theme.LABEL)) + 2
        line = QRectF(words.left(), words.bottom(), words.width(), 17)
        beside = line if wide else strip
        put(
            ("status", seat),
            QRectF(words.right() - width, beside.top(), width, beside.height()),
            LabelFace(status, colour),
            _ABOVE,
        )
        beside.setRight(words.right() - width - 4)
        put(("roles", seat), line, LabelFace(" · ".join(roles), align=paint.LEFT), _ABOVE)
        things = [
            thing for thing in view.players[seat].things if self._play.rules.designs[thing.card].kind not in ROLES
        ]
        things.sort(key=lambda thing: not counts(self._play, seat, thing))
        step = min(token + 2, (strip.width() - token) / max(len(things) - 1, 1))
        for index, thing in enumerate(things):
            face = self._narrator.face(thing.card)
            place = QRectF(round(strip.left() + step * index), strip.top(), token, token)
            look = faces.TokenFace(face.icon, face.tint, counts(self._play, seat, thing))
            put(("thing", thing.id), place, look, PIECES + index / 8, spot=True)

    def in_full(self, seat: int, can_improve: bool) -> None:
        put, layout, view = self._put, self._layout, self._view
        box = layout.character
        put(("own",), layout.own, PanelFace(seat == view.active and not view.ending))
        put(("player", seat), box, faces.BlankFace(), GROUND + 2, spot=True)
        pad, pips = round(7 + 6 * layout.air), round(11 + 6 * layout.air)
        side = min(box.height() - pips - 3 * pad, 72)
        portrait = QRectF(box.left() + 10, box.top() + pad, side, side)
        words = QRectF(portrait.right() + 10, box.top() + pad - 3, box.right() - portrait.right() - 16, 24)
        self._heading(seat, portrait, words)
        track = QRectF(portrait.left(), box.bottom() - pips - pad, words.right() - portrait.left(), pips)
        put(("pips",), track, faces.PipsFace(view.players[seat].level, TOP_LEVEL), _ABOVE)
        self._chips(seat, QRectF(words.left(), words.bottom() + 1, words.width(), track.top() - words.bottom() - 4))
        self._gear(seat)
        put(("best",), layout.best, faces.ButtonFace(tr("Equip best"), can_improve), _ABOVE, spot=True)

    def _chips(self, seat: int, box: QRectF) -> None:
        """A row for the races and one for the classes, each with its dual card."""
        height = min(int(box.height() / 2) - 2, 26)
        things = self._view.players[seat].things
        for index, (kind, none) in enumerate(zip(ROLES, (tr("Human"), tr("No class")), strict=True)):
            line = QRectF(box.left(), box.top() + (height + 3) * index, box.width(), height)
            roles = of_kind(self._play, seat, kind)
            for dual in [thing for thing in things if doubles(self._play, thing.card) == kind]:
                line.setRight(line.right() - height - 2)
                chip = faces.ChipFace(self._narrator.face(dual.card).icon, "")
                self._put(
                    ("thing", dual.id), QRectF(line.right() + 2, line.top(), height, height), chip, PIECES, spot=True
                )
            if not roles:
                self._put(("no role", kind), line, LabelFace(none, size=13, align=paint.LEFT), _ABOVE)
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

    def _places(self, seat: int) -> list[tuple[str, Thing | None, str]]:
        """Each tile's slot, the card on it, and its caption."""
        play = self._play
        slots: dict[str, Thing | None] = dict.fromkeys(_SLOTS)
        rest = []
        for thing in self._view.players[seat].things:
            design = play.rules.designs[thing.card]
            free = [slot for slot in slots_for(design.slot) if slots.get(slot, thing) is None]
            if thing.equipped and free and not is_unlimited(play, seat, thing):
                slots[free[0]] = thing
                if design.slot == "two_hands":
                    del slots["right"]
            elif design.kind not in ROLES and not doubles(play, thing.card):
                rest.append(thing)
        places = [(slot, thing, say(_SLOTS[slot][0])) for slot, thing in slots.items()]
        if "right" not in slots:
            places[2] = ("left", slots["left"], tr("Both hands"))
        rest.sort(key=lambda thing: (not thing.equipped, play.rules.designs[thing.card].kind))
        return [*places, *(("", thing, self._caption(thing)) for thing in rest), ("pack", None, tr("Carried"))]

    def _caption(self, thing: Thing) -> str:
        kind = self._play.rules.designs[thing.card].kind
        if kind != "item":
            return say(self._narrator.setup.game.kinds[kind].label)
        return tr("Carried") if not thing.equipped else tr("Equipped") if thing.host == NOBODY else tr("By a hireling")

    def _gear(self, seat: int) -> None:
        put, gear, places = self._put, self._layout.gear, self._places(seat)
        put(("gear",), gear, faces.BlankFace(), GROUND + 2, spot=True)
        height = gear.height() - 24
        step = min((gear.width() - 4) / len(places), height * 0.96 + 6, 130)
        width = max(int(step) - 5, 30)
        for index, (slot, thing, caption) in enumerate(places):
            box = QRectF(round(gear.left() + 5 + step * index), gear.top() + 19, width, height)
            label = LabelFace(caption, size=theme.SMALLEST if width < 80 else theme.LABEL, bold=True, align=paint.LEFT)
            put(("caption", index), QRectF(box.left() + 1, gear.top() + 2, int(step) - 3, 16), label, _ABOVE)
            if slot:
                put(
                    ("slot", slot),
                    box,
                    faces.HollowFace(_SLOTS[slot][1] if slot in _SLOTS else "knapsack"),
                    _ABOVE,
                    spot=True,
                )
            if slot == "left" and all(each != "right" for each, _, _ in places):  # one tile holds both hands
                put(("slot", "right"), box, faces.BlankFace(), _ABOVE, spot=True)
            if thing is not None:
                put(("thing", thing.id), box, self._tile(seat, thing), PIECES + index / 8, spot=True)

    def _tile(self, seat: int, thing: Thing) -> faces.TileFace:
        face, bonus = self._narrator.face(thing.card), thing_strength(self._play, seat, thing)
        big, used = self._play.rules.designs[thing.card].big, counts(self._play, seat, thing)
        return faces.TileFace(face.name, face.icon, face.tint, signed(bonus) if bonus else "", big, used)
