"""The table of Dungeon Delve: joins its scene, gestures, prompts, forms, explanations and animations."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import Decision, Event
from qtgame.games.adventurer.state import Adventure
from qtgame.games.quest.designs import COLOURS
from qtgame.games.quest.routes import Route, route_on
from qtgame.games.quest.state import Monster, Quest
from qtgame.games.quest.steps import ways
from qtgame.games.quest.sums import supposing, tally
from qtgame.games.quest.view import QuestView
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, sounding
from qtgame.play.tables.adventurer.table import AdventureTable
from qtgame.play.tables.camera import ZOOM_STEP, Camera
from qtgame.play.tables.marks import RingFace, arrow, shortened
from qtgame.play.tables.motion import Story
from qtgame.play.tables.quest.camera import MapCamera
from qtgame.play.tables.quest.dungeon_map import DungeonMap
from qtgame.play.tables.quest.explain import QuestExplainer
from qtgame.play.tables.quest.fight_panel import standing
from qtgame.play.tables.quest.forecast import odds_colour, percent, with_dice
from qtgame.play.tables.quest.gestures import QuestGestures
from qtgame.play.tables.quest.kit import QuestKit
from qtgame.play.tables.quest.layout import QuestLayout
from qtgame.play.tables.quest.prompts import TURN, prompt_for
from qtgame.play.tables.quest.purchase_form import PurchaseForm
from qtgame.play.tables.quest.scene import QuestScene, spread_of
from qtgame.play.tables.quest.sites import map_sites
from qtgame.play.tables.quest.stories import tell
from qtgame.play.tables.stage import GROUND, MARKS, Key, Stage
from qtgame.play.tables.table import Form, Gesture, Move, Prompt, Site
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.system.language import tr

_ZOOMS = {"in": ZOOM_STEP, "out": 1 / ZOOM_STEP, "fit": 0.0}


class QuestTable(AdventureTable):
    sounds = (
        AdventureTable.sounds
        | sounding(Sound.CARD, "explore", "spawn", "boss")
        | sounding(Sound.DIE, "search", "throw", "follow")
        | sounding(Sound.HIT, "hurt")
        | sounding(Sound.COIN, "gain_gold", "pick_up_gold", "purchase")
    )
    camera_kind = MapCamera
    kit = QuestKit
    _play: Quest

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        view, play, decision = update.view, self._play, update.decision
        assert isinstance(view, QuestView)
        self._view = view
        self._asking = "" if decision is None else decision.prompt.key
        self._ways = ways(play, self._seat) if self._asking == "ask.steps" else {}
        spread = spread_of(view, decision)
        self._gestures = None if decision is None else QuestGestures(play, decision, narrator, spread)
        self._explainer = QuestExplainer(play, view, self, spread, self._ways)
        self._scene: QuestScene

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        assert isinstance(camera, MapCamera)
        layout = QuestLayout(size, len(self._view.players), self._seat)
        board = DungeonMap(self.stage, camera, self._play, self.narrator, self._ways)
        self._scene = QuestScene(board, layout, self._view, self.narrator)
        self._scene.draw(self.update.decision, self.sources())
        self.stops_box = layout.stops
        return layout.prompt

    def _standing(self) -> str:
        return standing(self._play)

    def _outlook(self, helped: Adventure) -> list[str]:
        fight, cell = helped.state.combat(), self._play.state.arena().cell
        alone, sides = tally(self._play), tally(supposing(self._play, fight.fighter, cell, fight.helper))
        sums = tr("Together: {ours} against {theirs}.", ours=with_dice(sides.players), theirs=with_dice(sides.monsters))
        odds = tr(
            "The chance to win goes from {old} to {new}.", old=percent(alone.chance()), new=percent(sides.chance())
        )
        return [sums, tinted(odds, odds_colour(sides.chance()), bold=True)]

    def _question(self, decision: Decision, happening: str) -> Prompt:
        return prompt_for(self._play, decision, self.narrator, happening)

    def form(self, parent: QWidget, move: Move) -> Form | None:
        decision = self.update.decision
        if decision is not None and (move[0].verb == "buy" or self._asking == "ask.purchase"):
            return PurchaseForm(parent, self._play, self.narrator, decision, move)
        return super().form(parent, move)

    def _new_cell(self) -> int | None:
        """That of the tile being turned."""
        decision = self.update.decision
        return decision.prompt.args["cell"] if decision is not None and self._asking == "ask.turn_tile" else None

    def _turn_tile(self, cell: int, quarters: int) -> None:
        state = self._play.state
        state.dungeon = state.dungeon.with_room(replace(state.dungeon.room(cell), turn=quarters % 4))

    def operate(self, control: Key) -> bool:
        cell, window = self._new_cell(), self.stage.board_window
        if control[0] == "zoom":
            self._scene.board.camera.zoom_by(_ZOOMS[str(control[1])], window.center(), window)
            return True
        if cell is not None and control in (TURN, ("room", cell)):
            self._turn_tile(cell, self._play.state.dungeon.room(cell).turn + 1)
            return True
        return False

    def heed(self, hint: Move) -> bool:
        if (cell := self._new_cell()) is None or hint[0].verb != "turn":
            return False
        self._turn_tile(cell, int(hint[0].args[0]))
        return True

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        return None if spot == ("room", self._new_cell()) else super().tip(spot, picked, aimed)

    def annotate(self, pointed: list[Key], aimed: Gesture | None) -> None:
        state, spot = self._play.state, pointed[0] if pointed else ()
        self.annotated = []
        if (cell := self._new_cell()) is not None:
            ring = RingFace(theme.GOLD, "picked")
            self.stage.put(("new tile",), self.stage.box(("room", cell)), ring, GROUND + 0.1, on_board=True)
        if aimed is not None and aimed.move[0].verb in ("walk", "explore"):
            cells = (state.heroes[self._seat].cell, *self._ways[int(aimed.move[0].args[0])].cells)
            self._arrow(("way",), cells, theme.GOLD, 0)
        if spot[:1] == ("colour",):
            for monster in state.monsters:
                self._route(monster, route_on(self._play, monster, int(spot[1])), int(spot[1]))
        elif spot[:1] == ("monster",) and (pointed_at := state.monster(int(spot[1]))) is not None:
            for colour in range(len(COLOURS)):
                self._route(pointed_at, route_on(self._play, pointed_at, colour), colour)

    def _route(self, monster: Monster, route: Route, colour: int) -> None:
        if route:  # each a little to one side, so that two along the same rooms both show
            aside = ((colour + monster.id) % len(COLOURS) - 2.5) * self._scene.board.camera.zoom * 0.045
            self._arrow(("route", monster.id, colour), (monster.cell, *route), theme.SEATS[colour], aside)

    def _arrow(self, key: Key, cells: tuple[int, ...], colour: str, aside: float) -> None:
        board = self._scene.board
        self.annotated += [("room", cell) for cell in cells]
        points = [board.centre(cell) + QPointF(aside, aside) for cell in cells]
        self.stage.put(key, *arrow(shortened(points, *[board.camera.zoom * 0.18] * 2), colour), MARKS, on_board=True)

    def sites(self) -> list[Site]:
        return self._scene.sites() + map_sites(self._scene.board, self._scene.layout)

    def animate(self, event: Event) -> Story:
        return tell(self._scene, event)
