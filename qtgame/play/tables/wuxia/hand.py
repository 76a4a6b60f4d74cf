"""The hand: the Quan cards or the Missions, whichever matter now, and the others as tokens beside them.

The spots are ("home",) for the monastery's own card, ("quan", index), ("mission", index) and ("drawn", index).
"""

from __future__ import annotations

import math
from dataclasses import replace

from PySide6.QtCore import QRectF

from qtgame.games.patterns import turned
from qtgame.games.wuxia.view import known_quan
from qtgame.play.tables.rows import card_in_row, take
from qtgame.play.tables.stage import PIECES, Key, Stage
from qtgame.play.tables.wuxia.courtyard import mission_back
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint
from qtgame.render.cards import BackFace, CardFace
from qtgame.render.faces import ArtFace, LabelFace
from qtgame.system.language import tr

Held = list[tuple[Key, CardFace | BackFace]]


def facing(sitting: Sitting, card: str, seat: int) -> CardFace:
    """With its pattern turned as it lies on the screen for that seat."""
    face, scene = sitting.narrator.face(card), sitting.scene
    if scene is None or scene.armies[seat].edge < 0:
        return face
    return replace(face, pattern=turned(face.pattern, scene.armies[seat].edge - sitting.near))


def _held(sitting: Sitting, kind: str, cards: tuple[str, ...]) -> Held:
    return [((kind, index), facing(sitting, card, sitting.seat)) for index, card in enumerate(cards)]


def _cards(sitting: Sitting) -> tuple[Held, Held]:
    """The Quan cards and the Missions. With nobody looking, only what all have seen is face up."""
    view, player = sitting.view, sitting.view.players[sitting.seat]
    home: Held = [(("home",), sitting.narrator.face(sitting.card_at(("home",))))]
    if view.seat == sitting.seat:
        return home + _held(sitting, "quan", view.quan), _held(sitting, "mission", view.missions)
    known = tuple(known_quan(player))
    unknown: Held = [
        (("quan back", index), sitting.narrator.back("quan")) for index in range(player.quan_size - len(known))
    ]
    missions: Held = [(("mission back", index), mission_back(sitting, back)) for index, back in enumerate(player.backs)]
    return home + _held(sitting, "shown", known) + unknown, missions


def draw_hand(stage: Stage, layout: Layout, sitting: Sitting, sources: set[Key]) -> None:
    view, (quan, missions) = sitting.view, _cards(sitting)
    quan_title, missions_title = (
        tr("Quan cards: {count}", count=len(quan)),
        tr("Missions: {count}", count=len(missions)),
    )
    if view.drawn and view.seat == sitting.seat:
        row, pouch, title = _held(sitting, "drawn", view.drawn), quan, quan_title
    elif missions and sitting.scene is None:
        row, pouch, title = missions, quan, quan_title
    else:
        row, pouch, title = quan, missions, missions_title
    choosing = sitting.asking in ("ask.act", "ask.guard", "ask.exchange")
    for index, (key, face) in enumerate(row):
        shown = replace(face, dimmed=key not in sources) if choosing and isinstance(face, CardFace) else face
        stage.put(key, card_in_row(layout.hand, index, len(row)), shown, PIECES + index / 4, spot=True)
    box = QRectF(layout.pouch)
    stage.put(("pouch",), take(box, 20, 4), LabelFace(title, bold=True, align=paint.LEFT))
    columns = max(math.ceil(math.sqrt(len(pouch) * box.width() / box.height())) + (len(pouch) > 12), 4)
    step = box.width() // columns
    for index, (key, face) in enumerate(pouch):
        place = QRectF(box.left() + step * (index % columns), box.top() + step * (index // columns), step - 4, step - 4)
        stage.put(key, place, ArtFace(face.icon, face.tint), PIECES, spot=True)
