"""Where on the map a scenario's pieces go."""

from __future__ import annotations

from qtgame.games.quest.dungeon import ENTRANCE, LINKS
from qtgame.games.quest.floor_plan import DROPPED, GOLD, ROOM, edge_name, name_of
from qtgame.games.quest.staging import ENHANCER, HERO, MONSTER, NEXT_ROOM
from qtgame.play.tables.quest.dungeon_map import DungeonMap
from qtgame.play.tables.quest.layout import QuestLayout
from qtgame.play.tables.table import Site
from qtgame.render import paint

_TAGS = {DROPPED: "swap-bag", GOLD: "two-coins"}  # by their icons, the tags that show what lies in a room


def map_sites(board: DungeonMap, layout: QuestLayout) -> list[Site]:
    state, stage = board.play.state, board.stage
    dungeon, sites = state.dungeon, []
    for cell in dict.fromkeys(cell for link in dungeon.links for cell in link.cells):
        zones = [] if cell == ENTRANCE else [ROOM]
        if dungeon.has_room(cell):
            zones += [HERO, DROPPED, GOLD] + ([] if cell == ENTRANCE else [MONSTER])
        sites += [Site(board.box(cell), zone, place=name_of(cell)) for zone in zones]
        if state.gang(cell):
            sites.append(Site(board.box(cell), ENHANCER, place=name_of(cell)))
    for room in dungeon.rooms:
        tags = {zone: ("tag", room.cell, icon) for zone, icon in _TAGS.items()}
        sites += [
            Site(stage.box(key), zone, place=name_of(room.cell)) for zone, key in tags.items() if key in stage.sprites
        ]
    for link in dungeon.links:
        box = paint.around(stage.box(("link", *link.cells)).center(), board.camera.zoom * 0.3)
        sites += [Site(box, kind, place=edge_name(link.cells)) for kind in LINKS]
    for each in state.monsters:
        sites.append(Site(stage.box(("monster", each.id)), MONSTER, place=name_of(each.cell), card=each.card))
    for seat, hero in enumerate(state.heroes):
        if ("hero", seat) in stage.sprites:
            sites.append(Site(stage.box(("hero", seat)), HERO, seat, name_of(hero.cell)))
    seen = [site._replace(box=site.box.intersected(layout.map)) for site in sites]
    return [*[site for site in seen if not site.box.isEmpty()], Site(stage.box(("tiles",)), NEXT_ROOM)]
