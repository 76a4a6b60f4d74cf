"""Where on Wuxia's table a scenario's pieces go."""

from __future__ import annotations

from qtgame.games.scenarios.laying import DECK, HAND
from qtgame.games.wuxia.staged_scene import ACTIVE, ELEMENT, FIGHTER
from qtgame.games.wuxia.staging import MISSIONS, VILLAGE
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.table import Site
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.sitting import Sitting


def table_sites(stage: Stage, layout: Layout, sitting: Sitting) -> list[Site]:
    sites = [Site(layout.hand, HAND, sitting.seat), Site(layout.lower, VILLAGE), Site(layout.upper, ACTIVE)]
    sites += [Site(layout.centre, ACTIVE), Site(layout.centre, DECK)]
    for key in stage.spots():
        box = stage.box(key)
        match key:
            case ("player", int(seat)):
                sites += [Site(box, HAND, seat), Site(box, VILLAGE, seat)]
            case ("quan" | "mission", _):
                sites.append(Site(box, HAND, sitting.seat, card=sitting.card_at(key)))
            case ("active",) if sitting.scene is not None:
                sites.append(Site(box, ACTIVE, card=sitting.scene.mission))
            case ("deck", int(seat)):
                sites.append(Site(box, MISSIONS, seat))
            case ("village", str(card)):
                sites.append(Site(box, VILLAGE, card=card))
            case ("cell", str(name)):
                zones = (FIGHTER, ELEMENT) if sitting.cell(key) in sitting.grid.inner else (FIGHTER,)
                sites += [Site(box, zone, place=name) for zone in zones]
    return sites
