"""The players beside the map: the near one with all their gear, and rivals at a glance.

Their own spots are ("health",), ("steps",) and ("gold",).
"""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QRectF

from qtgame.engine.messages import total
from qtgame.games.adventurer.state import Thing
from qtgame.games.quest.baggage import backpack, backpack_size
from qtgame.games.quest.state import FULL_HEALTH, Quest
from qtgame.games.quest.steps import step_parts
from qtgame.games.quest.view import QuestView
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.characters import ABOVE, SLOTS, Characters, roles_of
from qtgame.play.tables.quest.layout import QuestLayout
from qtgame.play.tables.quest.map_faces import GaugeFace
from qtgame.play.tables.rows import airiness, clamp, split, take
from qtgame.play.tables.stage import GROUND
from qtgame.render import paint, theme
from qtgame.render.faces import Face, LabelFace
from qtgame.system.language import tr

_NARROWEST = 29  # a tile


class QuestCharacters(Characters):
    _layout: QuestLayout
    _view: QuestView
    _play: Quest

    def _hearts(self, seat: int) -> GaugeFace:
        return GaugeFace("hearts", theme.DANGER, self._view.heroes[seat].health, FULL_HEALTH)

    def _at_a_glance(self, seat: int) -> None:
        put, box = self._put, self._panel(seat)
        side = min(box.height() - 14, 52)
        portrait = QRectF(box.left() + 8, box.top() + 6, side, side)
        words = QRectF(portrait.right() + 10, box.top() + 3, box.right() - portrait.right() - 18, box.height() - 7)
        tall = box.height() >= 72
        self._heading(seat, portrait, take(words, 21 if tall else 19))
        line = take(words, 17 if tall else 16, 1)
        put(("hearts", seat), QRectF(line.left(), line.top() + 1, 64, 14), self._hearts(seat), ABOVE)
        gold = faces.FactFace("two-coins", str(self._view.heroes[seat].gold))
        put(("purse", seat), QRectF(line.left() + 62, line.top(), 58, 16), gold, ABOVE)
        roles = roles_of(self._play, seat)
        step = min(18, (line.width() - 132) / max(len(roles) - 1, 1))
        for index, role in enumerate(reversed(roles)):
            place = QRectF(line.right() - 17 - step * index, line.top(), 17, 17)
            self._thing(role, place, self._token(seat, role), index / 8)
        status, colour = self._status(seat)
        width = min(paint.text_width(status, theme.font(theme.LABEL)) + 2, words.width() / 2)
        put(("status", seat), words.adjusted(words.width() - width, 0, 0, 0), LabelFace(status, colour), ABOVE)
        token = min(words.height(), 26)
        self._tokens(seat, QRectF(words.left(), words.center().y() - token / 2, words.width() - width - 4, token))

    def _in_full(self, seat: int, can_improve: bool) -> None:
        put, box, hero = self._put, self._panel(seat), self._view.heroes[seat]
        air = airiness(box.height(), 262, 362)
        rest = paint.inset(box, round(8 + 3 * air))
        top = take(rest, 64 + 14 * air, 3 + 5 * air)
        side = round(54 + 12 * air)
        words = top.adjusted(side + 10, -2, 0, 0)
        self._heading(seat, QRectF(top.left(), top.top() + 2, side, side), take(words, 24))
        self._chips(seat, words)
        whole = max(total(step_parts(self._play, seat)), hero.steps)
        gauges: list[tuple[str, str, Face]] = [
            ("health", tr("Health"), self._hearts(seat)),
            ("steps", tr("Steps"), GaugeFace("barefoot", theme.LEGAL, hero.steps, whole)),
            ("gold", tr("Gold", context="coins"), faces.FactFace("two-coins", str(hero.gold), 16)),
        ]
        for name, title, face in gauges:
            line = take(rest, 19 + 4 * air, 2 + 3 * air)
            put(("gauge", name), line, LabelFace(title, size=13, align=paint.LEFT), ABOVE)
            put((name,), line.adjusted(70 if name != "gold" else 64, 0, 0, 0), face, ABOVE, spot=True)
        put(("gear",), rest.adjusted(-4, -1, 4, 4), faces.BlankFace(), GROUND + 2, spot=True)
        self._gear(seat, rest, can_improve)

    def _caption(self, name: str, box: QRectF, words: str) -> None:
        self._put(("caption", name), box, LabelFace(words, bold=True, align=paint.LEFT), ABOVE)

    def _gear(self, seat: int, box: QRectF, can_improve: bool) -> None:
        put, (slots, rest) = self._put, self._slotted(seat)
        side = clamp(min((box.height() - 42) / 2, (box.width() - 16) / 5), 28, 54)
        spare = (box.height() - 2 * side - 38) / 4
        line = take(box, 19, spare + 1)
        self._caption("equipped", line, tr("Equipped", context="heading"))
        best = tr("Equip best")
        width = paint.text_width(best, theme.font(13)) + 14
        place = line.adjusted(line.width() - width, 0, 0, 0)
        put(("best",), place, faces.ButtonFace(best, can_improve), ABOVE, spot=True)
        row = take(box, side, spare + 1)
        for index, slot in enumerate(SLOTS):
            place = split(row, index, len(SLOTS), 4)
            put(("slot", slot), place, faces.HollowFace(SLOTS[slot][1]), ABOVE, spot=True)
            if (thing := slots.get(slot)) is not None:
                both = slot == "left" and "right" not in slots
                self._item(seat, thing, place.united(split(row, index + both, len(SLOTS), 4)))
        line, packed = take(box, 16, spare / 2), backpack(self._play, seat)
        row = take(box, side)
        count = max(backpack_size(self._play, seat), len(packed))
        pack = QRectF(row.left(), row.top(), split(row, min(count, 3) - 1, 5, 4).right() - row.left(), side)
        self._caption("pack", line, tr("Backpack"))
        put(("slot", "pack"), pack, faces.BlankFace(), ABOVE, spot=True)
        for index in range(count):
            put(("pocket", index), split(pack, index, count, 4), faces.HollowFace("knapsack"), ABOVE)
        for index, thing in enumerate(packed):
            self._item(seat, thing, split(pack, index, count, 4))
        others = [thing for thing in rest if thing not in packed]
        if others:
            self._caption("others", line.adjusted(pack.width() + 8, 0, 0, 0), tr("Also in play"))
            self._others(seat, others, row.adjusted(pack.width() + 8, 0, 0, 0))

    def _item(self, seat: int, thing: Thing, box: QRectF) -> None:
        self._thing(thing, box, replace(self._tile(seat, thing), name=""))

    def _others(self, seat: int, things: list[Thing], box: QRectF) -> None:
        """As tiles while they fit, and then as two rows of tokens."""
        if len(things) * _NARROWEST <= box.width():
            for index, thing in enumerate(things):
                self._item(seat, thing, split(box, index, max(int(box.width() // box.height()), len(things)), 3))
            return
        token, across = int(box.height() / 2), (len(things) + 1) // 2
        step = min(token + 2, (box.width() - token) / max(across - 1, 1))
        for index, thing in enumerate(things):
            row, column = divmod(index, across)
            place = QRectF(round(box.left() + step * column), box.top() + (token + 1) * row, token, token)
            self._thing(thing, place, self._token(seat, thing), index / 64)
