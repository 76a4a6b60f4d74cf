"""The monasteries: one sheet in full, and the rivals' in brief.

The spots are ("player", seat), ("gauge", name) and ("level", number).
"""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QRectF

from qtgame.engine.frames import clockwise
from qtgame.games.wuxia.game import GAUGES
from qtgame.games.wuxia.gauges import FIGHTERS, LIMITS, reading
from qtgame.games.wuxia.monastery import TOP_LEVEL
from qtgame.play.narrator import signed
from qtgame.play.tables.rows import airiness, split, take
from qtgame.play.tables.seats import seat_panel
from qtgame.play.tables.stage import GROUND, Stage
from qtgame.play.tables.wuxia import sheet_faces as faces
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.render import paint
from qtgame.render.faces import LabelFace
from qtgame.system.language import language, say, tr

_ABOVE = GROUND + 2
_BRIEF_MARGIN = 11


def draw_sheets(stage: Stage, layout: Layout, sitting: Sitting) -> None:
    view = sitting.view
    seats = clockwise(sitting.seat, len(view.players))
    for seat, box in zip(seats, [layout.sheet, *layout.rivals], strict=True):
        stage.put(("player", seat), box, seat_panel(view, seat), spot=True)
    _sheet(stage, layout.sheet, sitting)
    briefs = [_brief(sitting, seat) for seat in seats[1:]]
    named = all(brief.fits(layout.sheet.width() - 2 * _BRIEF_MARGIN) for brief in briefs)
    for brief, box in zip(briefs, layout.rivals, strict=True):
        pad = (box.height() - 40) // 3
        place = box.adjusted(_BRIEF_MARGIN, pad, -_BRIEF_MARGIN, -pad)
        stage.put(("brief", brief.seat), place, brief if named else replace(brief, monastery=""), _ABOVE)


def _score(sitting: Sitting, seat: int) -> str:
    return tr("score {points}", points=signed(sitting.view.players[seat].score, plus=False))


def _brief(sitting: Sitting, seat: int) -> faces.BriefFace:
    figures = tuple((gauge, reading(sitting.state.players[seat], gauge)) for gauge in (*LIMITS, FIGHTERS))
    faction = sitting.faction(seat)
    icon, monastery = faction.icons.get("emblem", "pagoda"), language().pick(faction.name)
    return faces.BriefFace(seat, sitting.narrator.name(seat), icon, monastery, _score(sitting, seat), figures)


def _sheet(stage: Stage, box: QRectF, sitting: Sitting) -> None:
    """It loses its air, then a caption, as it gets shorter."""
    seat, scene = sitting.seat, sitting.scene
    player, faction = sitting.state.players[seat], sitting.faction(seat)
    air = airiness(box.height(), 270, 370)
    inner = box.adjusted(12, round(8 + 4 * air), -12, -round(8 + 4 * air))
    title, name = language().pick(faction.name), sitting.narrator.name(seat)
    heading = faces.HeadingFace(seat, faction.icons.get("emblem", "pagoda"), title, name, _score(sitting, seat))
    stage.put(("heading",), take(inner, 40 + 6 * air, 5 + 9 * air), heading, _ABOVE)
    for gauge, limit in LIMITS.items():
        face = faces.GaugeFace(gauge, say(GAUGES[gauge]), reading(player, gauge), limit)
        stage.put(("gauge", gauge), take(inner, 29 + 5 * air, 5 + 5 * air), face, _ABOVE, spot=True)
    if air > 0.5:
        stage.put(("training",), take(inner, 16, 3), LabelFace(tr("Training"), bold=True, align=paint.LEFT), _ABOVE)
    take(inner, 2)
    track = take(inner, inner.height() - 27 - 4 * air, 5 + 4 * air)
    for level in range(1, TOP_LEVEL + 1):
        place = faces.LevelFace(seat, level, player.disciples.count(level))
        stage.put(("level", level), split(track, level - 1, TOP_LEVEL, 6), place, _ABOVE, spot=True)
    fighting = scene is not None and seat in scene.seats
    home = scene.armies[seat].reserve if scene is not None and fighting else player.fighters
    note = tr("{count} in reserve", count=home) if fighting else str(player.fighters)
    fighters = faces.FightersFace(seat, tr("Fighters"), max(player.fighters, home), home, note)
    stage.put(("gauge", FIGHTERS), inner, fighters, _ABOVE, spot=True)
