"""Puts a duel's view on the stage.

The spots are ("cell", name), ("hand", index), ("library", seat, rarity), ("slot", seat, column), ("player", seat) and
("purse", seat).
"""

from __future__ import annotations

from dataclasses import replace

from qtgame.engine.words import Phrase
from qtgame.games.duel.board import COLUMNS, DEPTH, NAME, WIDTH, advance
from qtgame.games.duel.state import HAND_LIMIT, LIBRARY_COST, RARITIES, SPEEDS, START_HEALTH, Tables
from qtgame.games.duel.sums import collector_cost
from qtgame.games.duel.view import DuelView, UnitView
from qtgame.games.packs import Faction
from qtgame.play.narrator import Narrator
from qtgame.play.tables.duel import faces
from qtgame.play.tables.duel.layout import Layout, PanelRows
from qtgame.play.tables.seats import draw_hand_label, seat_panel
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.play.tables.words import dotted
from qtgame.render import paint, theme
from qtgame.render.cards import BackFace, back_face
from qtgame.render.faces import LabelFace
from qtgame.system.language import language, say, tr

_SHORT_RARITY = (
    Phrase("Common", context="under a pile"),
    Phrase("Uncom.", context="under a pile"),
    Phrase("Rare", context="under a pile"),
    Phrase("Epic", context="under a pile"),
    Phrase("Legend", context="under a pile"),
)
_DARK_STONE, _LIGHT_STONE = "#383b3d", "#f1eadb"


class Scene:
    def __init__(self, stage: Stage, layout: Layout, view: DuelView, rules: Tables, narrator: Narrator) -> None:
        self.stage = stage
        self.layout = layout
        self.view = view
        self.rules = rules
        self.narrator = narrator

    def faction(self, seat: int) -> Faction:
        return self.narrator.setup.content.factions[self.view.players[seat].faction]

    def back(self, seat: int, rarity: str = "", count: str = "") -> BackFace:
        setup = self.narrator.setup
        back = back_face(setup.game, setup.content, "unit", self.faction(seat))
        return BackFace(back.icon, theme.RARITY.get(rarity, back.tint), count)

    def slot(self, seat: int, column: int, health: int, price: str = "") -> faces.SlotFace:
        return faces.SlotFace(COLUMNS[column], seat, self.faction(seat).icons.get("collector", ""), health, price)

    def new_token(self, card: str, seat: int) -> faces.TokenFace:
        """A card as it comes into play."""
        design, face = self.rules.designs[card], self.narrator.face(card)
        figures = design.attack, design.health, design.evasion, 0, SPEEDS[design.speed]
        marks = 0, False, bool(face.text), faces.RESTING
        return faces.TokenFace(face.icon, face.tint, face.gem, seat, *figures, *marks, design.move)

    def token(self, unit: UnitView) -> faces.TokenFace:
        return replace(
            self.new_token(unit.card, unit.seat),
            attack=unit.attack,
            health=unit.health,
            evasion=unit.evasion,
            armour=unit.armour,
            attack_change=unit.attack - self.rules.designs[unit.card].attack,
            wounded=unit.damage > 0,
            status=faces.STUNNED if unit.stunned else faces.RESTING if unit.sick else "",
            move=unit.move,
        )

    def draw(self, sources: set[Key] | None) -> None:
        """`sources` are the spots that can be played now; None if nothing is asked."""
        self._board()
        for seat in (0, 1):
            self._slots(seat, sources or set())
            self._panel(seat)
        for unit in self.view.units:
            self.stage.put(("unit", unit.id), self.layout.token(unit.cell), self.token(unit), PIECES, on_board=True)
        self._hand(sources)

    def _board(self) -> None:
        stage, layout = self.stage, self.layout
        stage.board_window = paint.inset(layout.window, 1)
        near, far = self.faction(layout.near), self.faction(1 - layout.near)
        stage.put(("board",), layout.window, faces.BoardFace(far.colour, near.colour))
        stone, shade = (_LIGHT_STONE, 0.05) if theme.is_light() else (_DARK_STONE, 0.1)
        for cell, name in enumerate(NAME):
            faction = near if advance(cell, layout.near) < DEPTH // 2 else far
            home = min(advance(cell, 0), advance(cell, 1)) < 2
            colour = theme.mix(faction.colour, theme.TABLE, 0.54) if home else theme.mix(stone, faction.colour, 0.06)
            colour = theme.mix(colour, theme.NIGHT, shade * ((cell + cell // WIDTH) % 2))
            terrain = faction.icons.get("terrain", "") if (cell * 7 + cell // WIDTH * 3) % 5 == 0 else ""
            stage.put(("cell", name), layout.cell(name), faces.CellFace(colour, terrain), spot=True, on_board=True)
        for row in range(DEPTH):
            stage.put(("row", row), layout.row_number(row), LabelFace(str(row + 1)), GROUND + 1, on_board=True)

    def _slots(self, seat: int, sources: set[Key]) -> None:
        collectors = self.view.players[seat].collectors
        price = f"{collector_cost(self.rules, WIDTH - collectors.count(0))}$"
        for column, health in enumerate(collectors):
            key = ("slot", seat, column)
            face = self.slot(seat, column, health, price if key in sources else "")
            self.stage.put(key, self.layout.slot(seat, column), face, spot=True, on_board=True)

    def _panel(self, seat: int) -> None:
        put, view, narrator = self.stage.put, self.view, self.narrator
        player, faction = view.players[seat], self.faction(seat)
        box = self.layout.panel(seat)
        rows = PanelRows(box)
        above = GROUND + 2
        put(("player", seat), box, seat_panel(view, seat), spot=True)
        detail = dotted(language().pick(faction.name), narrator.level(seat))
        order = tr("goes 1st") if seat == view.first else tr("goes 2nd")
        emblem = faction.icons.get("emblem", "")
        heading = faces.HeadingFace(seat, narrator.name(seat), detail, emblem, faction.colour, order)
        put(("heading", seat), rows.heading, heading, above)
        put(("health", seat), rows.health, faces.HealthFace(player.health, START_HEALTH), above)
        hand = tr("{count} in hand", count=player.hand_size)
        purse = faces.PurseFace(player.babos, tr("Babos$  +{income} a turn", income=player.income), hand)
        put(("purse", seat), rows.babos, purse, above, spot=True)
        if rows.caption is not None:
            put(("caption", seat), rows.caption, LabelFace(tr("Libraries"), bold=True, align=paint.LEFT), above)
        for index, rarity in enumerate(RARITIES):
            colour = theme.legible(theme.RARITY[rarity])
            lock = faces.LockFace(colour, f"{LIBRARY_COST[index]}$")
            pile = self.back(seat, rarity, str(player.libraries[index])) if index < player.opened else lock
            put(("library", seat, index), rows.library(index), pile, above, spot=True)
            put(
                ("rarity", seat, index),
                rows.library_label(index),
                LabelFace(say(_SHORT_RARITY[index]), colour, theme.SMALLEST),
                above,
            )

    def _hand(self, sources: set[Key] | None) -> None:
        put, view, layout = self.stage.put, self.view, self.layout
        mine = view.seat >= 0
        seat = view.seat if mine else view.active
        count = view.players[seat].hand_size
        for index in range(count):
            key, box, z = ("hand", index), layout.hand_card(index, count), PIECES + index / 4
            if mine:
                dimmed = sources is not None and view.phase == "buy" and key not in sources
                put(key, box, replace(self.narrator.face(view.hand[index]), dimmed=dimmed), z, spot=True)
            else:
                put(key, box, self.back(seat), z)
        if (caption := layout.hand_label(count)) is not None:
            owner = None if mine else self.narrator.name(seat)
            draw_hand_label(self.stage, caption, owner, count, HAND_LIMIT, theme.MUTED)
