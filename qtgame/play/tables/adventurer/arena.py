"""The cards of a fight. As they multiply they become tiles in two rows, so that none hides another."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF

from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import PLAYERS, Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.render import paint, theme
from qtgame.render.cards import CardFace
from qtgame.render.faces import LabelFace

_GAP = 6
_SWORDS = 36
_TAG = 16  # the height of the name of whoever played a card
_SMALLER = 0.68  # a card played on the fight, beside a monster's
_LEAST_FOE, _LEAST_PLAYED, _TILE = 112, 88, 76  # widths


class _Card(NamedTuple):
    key: Key
    face: CardFace
    seat: int = -1  # who played it; a monster has none


class _Column(NamedTuple):
    """One card, one or two tiles, or with none the swords between the sides."""

    cards: list[_Card]
    width: int
    tiled: bool = False


def _groups(play: Adventure, narrator: Narrator) -> tuple[list[_Card], list[_Card], list[_Card]]:
    """What was played for the players, the monsters, and what was played for those."""
    fight = play.state.combat()
    friendly: list[_Card] = []
    hostile: list[_Card] = []
    for index, each in enumerate(fight.played):
        side = friendly if each.target == PLAYERS else hostile
        side.append(_Card(("played", index), narrator.face(each.card), each.seat))
    foes = []
    for foe in fight.foes:
        face = narrator.face(foe.card)
        foes.append(_Card(("foe", foe.id), replace(face, corner=str(combat.BOSS_LEVEL), bar=()) if foe.boss else face))
    return friendly, foes, hostile


def _span(columns: list[_Column]) -> int:
    return sum(column.width + _GAP for column in columns) - _GAP


def _columns(arena: QRectF, friendly: list[_Card], foes: list[_Card], hostile: list[_Card]) -> list[_Column]:
    """The first that fits of: all as cards, only the monsters as cards, and all as tiles."""

    def whole(cards: list[_Card], width: float) -> list[_Column]:
        return [_Column([card], int(width)) for card in cards]

    def tiled(cards: list[_Card], width: float = _TILE) -> list[_Column]:
        return [_Column(cards[start : start + 2], int(width), True) for start in range(0, len(cards), 2)]

    def unit(shares: float, beside: list[_Column], count: int) -> float:
        room = arena.width() - _span(beside) - _GAP * count
        return max(min(arena.height() * theme.CARD_RATIO, room / max(shares, 1)), _LEAST_FOE)

    swords, played = [_Column([], _SWORDS)], len(friendly) + len(hostile)
    large = unit(len(foes) + _SMALLER * played, swords, len(foes) + played)
    if large * _SMALLER < _LEAST_PLAYED:
        large = unit(len(foes), swords + whole(friendly + hostile, _LEAST_PLAYED), len(foes))
    small = max(large * _SMALLER, _LEAST_PLAYED)
    among_tiles = unit(len(foes), swords + tiled(friendly) + tiled(hostile), len(foes))
    for columns in (
        whole(friendly, small) + swords + whole(foes, large) + whole(hostile, small),
        tiled(friendly) + swords + whole(foes, among_tiles) + tiled(hostile),
    ):
        if _span(columns) <= arena.width():
            return columns
    width = min((arena.width() - _SWORDS) / len(tiled(friendly) + tiled(foes + hostile)) - _GAP, _LEAST_FOE)
    return tiled(friendly, width) + swords + tiled(foes + hostile, width)


def draw_cards(stage: Stage, arena: QRectF, play: Adventure, narrator: Narrator, slain: bool = False) -> None:
    """`slain` monsters are dimmed."""
    columns = _columns(arena, *_groups(play, narrator))
    left = round(arena.center().x() - _span(columns) / 2)
    for column in columns:
        strip = QRectF(left, arena.top(), column.width, arena.height())
        left += column.width + _GAP
        if not column.cards:
            stage.put(("swords",), paint.around(strip.center(), _SWORDS), faces.MedalFace("crossed-swords"), GROUND + 3)
        for row, (key, face, seat) in enumerate(column.cards):
            dead = slain and seat < 0
            if column.tiled:
                box = _tile_box(strip, row, len(column.cards)).adjusted(0, 0, 0, -_TAG * (seat >= 0))
                tile = faces.TileFace.of(face, counts=not dead, level=face.corner * (seat < 0))
                stage.put(key, box, tile, PIECES + 2, spot=True)
            else:
                height = min(round(column.width / theme.CARD_RATIO), arena.height())
                box = QRectF(strip.left(), round(strip.center().y() - height / 2), column.width, height)
                stage.put(key, box, replace(face, dimmed=dead), PIECES + 2, spot=True)
            if seat >= 0:
                tag = QRectF(box.left(), box.bottom() + 1, box.width(), _TAG)
                stage.put(("by", *key), tag, LabelFace(narrator.name(seat), theme.SEATS[seat], bold=True), GROUND + 3)


def _tile_box(strip: QRectF, row: int, rows: int) -> QRectF:
    height = min((strip.height() - _GAP) // 2, 124)
    top = strip.center().y() - (rows * (height + _GAP) - _GAP) / 2
    return QRectF(strip.left(), round(top + row * (height + _GAP)), strip.width(), height)
