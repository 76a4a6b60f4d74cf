"""The players on the stage: rivals at a glance, and the near one with all their gear."""

from __future__ import annotations

from itertools import groupby

from PySide6.QtCore import QRectF

from qtgame.effects.terms import NOBODY
from qtgame.games.adventurer.state import TOP_LEVEL, Thing
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.characters import ABOVE, SLOTS, Characters, role_names
from qtgame.play.tables.munchkin.layout import MunchkinLayout
from qtgame.play.tables.seats import seat_panel
from qtgame.play.tables.stage import GROUND
from qtgame.render import paint, theme
from qtgame.render.faces import LabelFace
from qtgame.system.language import say, tr


class MunchkinCharacters(Characters):
    _layout: MunchkinLayout

    def _at_a_glance(self, seat: int) -> None:
        put, box = self._put, self._panel(seat)
        wide = box.width() > 260
        token = round(19 + 10 * self._layout.air)
        side = box.height() - 22 if wide else box.height() - token - 16
        portrait = QRectF(box.left() + 8, box.top() + (10 if wide else 5), side, side)
        words = QRectF(portrait.right() + 10, box.top() + 5, box.right() - portrait.right() - 19, 22)
        self._heading(seat, portrait, words)
        strip = QRectF(words.left() if wide else box.left() + 6, box.bottom() - token - 5, 0, token)
        strip.setRight(words.right())
        status, colour = self._status(seat)
        width = paint.text_width(status, theme.font(theme.LABEL)) + 2
        line = QRectF(words.left(), words.bottom(), words.width(), 17)
        beside = line if wide else strip
        place = QRectF(words.right() - width, beside.top(), width, beside.height())
        put(("status", seat), place, LabelFace(status, colour), ABOVE)
        beside.setRight(words.right() - width - 4)
        put(("roles", seat), line, LabelFace(role_names(self._play, self._narrator, seat), align=paint.LEFT), ABOVE)
        self._tokens(seat, strip)

    def _in_full(self, seat: int, can_improve: bool) -> None:
        put, layout, view = self._put, self._layout, self._view
        box = layout.character
        put(("own",), layout.own, seat_panel(view, seat))
        put(("player", seat), box, faces.BlankFace(), GROUND + 2, spot=True)
        pad, pips = round(7 + 6 * layout.air), round(11 + 6 * layout.air)
        side = min(box.height() - pips - 3 * pad, 72)
        portrait = QRectF(box.left() + 10, box.top() + pad, side, side)
        words = QRectF(portrait.right() + 10, box.top() + pad - 3, box.right() - portrait.right() - 16, 24)
        self._heading(seat, portrait, words)
        track = QRectF(portrait.left(), box.bottom() - pips - pad, words.right() - portrait.left(), pips)
        put(("pips",), track, faces.PipsFace(view.players[seat].level, TOP_LEVEL), ABOVE)
        self._chips(seat, QRectF(words.left(), words.bottom() + 1, words.width(), track.top() - words.bottom() - 4))
        self._gear(seat)
        put(("best",), layout.best, faces.ButtonFace(tr("Equip best"), can_improve), ABOVE, spot=True)

    def _places(self, seat: int) -> list[tuple[str, Thing | None, str]]:
        """Each tile's slot, the card on it, and its caption."""
        slots, rest = self._slotted(seat)
        places = [(slot, thing, say(SLOTS[slot][0])) for slot, thing in slots.items()]
        if "right" not in slots:
            places[2] = ("left", slots["left"], tr("Both hands"))
        others = [("", thing, self._caption(thing)) for thing in rest]
        others.sort(key=lambda place: place[2] == tr("Carried"))
        return [*places, *others, ("pack", None, tr("Carried"))]

    def _caption(self, thing: Thing) -> str:
        kind = self._play.rules.designs[thing.card].kind
        if kind == "oneshot":
            return tr("Carried")
        if kind != "item":
            return say(self._narrator.setup.game.kinds[kind].label)
        return tr("Carried") if not thing.equipped else tr("Equipped") if thing.host == NOBODY else tr("By a hireling")

    def _captions(self, captions: list[str], step: float) -> None:
        """One for each run of like places. It is left out rather than cut."""
        gear, index = self._layout.gear, 0
        size = theme.SMALLEST if step < 85 else theme.LABEL
        for caption, run in groupby(captions):
            count = len(list(run))
            box = QRectF(round(gear.left() + 6 + step * index), gear.top() + 2, int(step * count) - 3, 16)
            if paint.text_width(caption, theme.font(theme.SMALLEST, bold=True)) <= box.width():
                self._put(("caption", index), box, faces.CaptionFace(caption, size, count > 1), ABOVE)
            index += count

    def _gear(self, seat: int) -> None:
        put, gear, places = self._put, self._layout.gear, self._places(seat)
        put(("gear",), gear, faces.BlankFace(), GROUND + 2, spot=True)
        height = gear.height() - 24
        step = min((gear.width() - 4) / len(places), height * 0.96 + 6, 130)
        width = max(int(step) - 5, 30)
        self._captions([caption for _, _, caption in places], step)
        for index, (slot, thing, _) in enumerate(places):
            box = QRectF(round(gear.left() + 5 + step * index), gear.top() + 19, width, height)
            if slot:
                hollow = faces.HollowFace(SLOTS[slot][1] if slot in SLOTS else "knapsack")
                put(("slot", slot), box, hollow, ABOVE, spot=True)
            if slot == "left" and all(each != "right" for each, _, _ in places):  # one tile holds both hands
                put(("slot", "right"), box, faces.BlankFace(), ABOVE, spot=True)
            if thing is not None:
                self._thing(thing, box, self._tile(seat, thing), index / 8)
