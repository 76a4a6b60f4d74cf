"""The table of Wuxia: joins its parts, gestures, prompts, explanations and animations."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import Event
from qtgame.games.wuxia.actions import ENTER, landing
from qtgame.games.wuxia.designs import LEAP, THROW
from qtgame.games.wuxia.ending import SCORED_ENDINGS
from qtgame.games.wuxia.state import scene_of
from qtgame.games.wuxia.view import WuxiaView
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, sounding
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.motion import Story
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tables.table import Gesture, Prompt, Site, Table
from qtgame.play.tables.wuxia.battlefield import Battlefield
from qtgame.play.tables.wuxia.courtyard import draw_courtyard, draw_decks
from qtgame.play.tables.wuxia.dossier import Dossier
from qtgame.play.tables.wuxia.explain import Explainer
from qtgame.play.tables.wuxia.forecast import actions_of
from qtgame.play.tables.wuxia.gestures import card_plays, wuxia_gestures
from qtgame.play.tables.wuxia.hand import draw_hand
from qtgame.play.tables.wuxia.kit import WuxiaKit
from qtgame.play.tables.wuxia.layout import Layout
from qtgame.play.tables.wuxia.mission_panel import mission_face
from qtgame.play.tables.wuxia.prompts import guard_call, prompt_for
from qtgame.play.tables.wuxia.scene_faces import FighterFace
from qtgame.play.tables.wuxia.scores import score_face, score_table
from qtgame.play.tables.wuxia.sheets import draw_sheets
from qtgame.play.tables.wuxia.sites import table_sites
from qtgame.play.tables.wuxia.sitting import Sitting
from qtgame.play.tables.wuxia.state_map import draw_map
from qtgame.play.tables.wuxia.stories import Teller
from qtgame.play.tips import Tip
from qtgame.render.faces import Face


class WuxiaTable(Table):
    sounds = (
        sounding(Sound.CARD, "exchange", "draw", "draw_capture", "dao", "learn", "activate", "lay")
        | sounding(Sound.HIT, "blow", "strike", "throw")
        | sounding(Sound.COIN, "bid", "take_village", "seize_village")
    )
    kit = WuxiaKit

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        self._sitting = Sitting(update, narrator)
        self._gestures = [] if update.decision is None else wuxia_gestures(self._sitting, update.decision)
        self._sources = self.sources() or set()
        self._explainer = Explainer(self._sitting, self._sources)
        self._field: Battlefield | None = None
        self._layout: Layout

    @staticmethod
    def hand_of(view: WuxiaView) -> tuple[str, ...]:
        return view.quan + view.missions

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        stage, sitting, scene = self.stage, self._sitting, self._sitting.scene
        layout = self._layout = Layout(size, camera, sitting.rules.players, sitting.grid, sitting.near)
        on_map = sitting.asking in ("ask.village", "ask.give_up")
        self._field = None if scene is None or on_map else Battlefield(stage, layout, sitting, scene)
        stage.board_window = QRectF() if self._field is None else layout.window
        self.backdrop = ("map",) if on_map else None if self._field is None else ("frame",)
        draw_sheets(stage, layout, sitting)
        draw_map(stage, layout.centre if on_map else layout.lower, sitting)
        if scene is not None:
            stage.put(("active",), layout.upper, mission_face(sitting, scene), spot=True)
        if (score := layout.upper if scene is None else layout.lower if on_map else layout.spare_score) is not None:
            stage.put(("score",), score, score_face(sitting))
        if self._field is not None:
            self._field.draw()
        if self._field is None and not on_map:
            draw_courtyard(stage, layout.centre, sitting, self._sources)
        elif layout.spare_decks is not None:
            draw_decks(stage, layout.spare_decks, sitting)
        draw_hand(stage, layout, sitting, self._sources)
        return layout.prompt

    def gestures(self) -> list[Gesture]:
        return self._gestures

    def prompt(self, picked: Key | None) -> Prompt:
        assert self.update.decision is not None
        return prompt_for(self._sitting, self.update.decision, picked, self._gestures)

    def shared_prompt(self) -> Prompt:
        return guard_call(self._sitting)

    def summary(self) -> str:
        scored = self._sitting.view.ending in SCORED_ENDINGS
        return score_table(self._sitting, range(self._sitting.rules.players)) if scored else ""

    def inspect(self, parent: QWidget, spot: Key) -> Dialog | None:
        return Dossier(parent, self._sitting, int(spot[1])) if spot[0] == "player" else None

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        return self._explainer.tip(spot, picked, aimed)

    def ghost(self, source: Key) -> tuple[Face, QSizeF] | None:
        sitting, layout, card = self._sitting, self._layout, self._sitting.card_at(source)
        if sitting.asking == "ask.lay" and self._field is not None and sitting.decision is not None:
            cell = sitting.cell(source)
            return self._field.cell_face(cell, sitting.decision.prompt.args["card"]), layout.cell(cell).size()
        leaps = sitting.asking == "ask.act" and source[0] == "quan" and sitting.rules.quans[card].kind == LEAP
        if leaps or source[0] in ("cell", "home"):
            standing = self.stage.sprites.get(("fighter", source[-1]))
            return FighterFace(sitting.seat, 0) if standing is None else standing.face, layout.fighter_size
        return (replace(self.narrator.face(card), text=""), layout.card.size() * 0.8) if card else None

    def way(self, gesture: Gesture) -> list[QPointF]:
        """A card's arrow starts at the fighter who would play it."""
        if gesture.target is None or gesture.target[0] != "cell":
            return super().way(gesture)
        actions = actions_of(self._sitting, gesture.move)
        if not actions or actions[0].kind == ENTER:
            return []
        cells = [actions[0].start, *(action.target for action in actions)]
        return [self._layout.cell(cell).center() for cell in cells]

    def threatened(self, gesture: Gesture) -> list[Key]:
        sitting = self._sitting
        plays = card_plays(sitting, gesture.move[0]) if gesture.move[0].verb == "play" else []
        throws = [action for action in plays if action.kind == THROW]
        return [sitting.spot(landing(sitting.rules, scene_of(sitting.play), *action[1:])) for action in throws]

    def within_reach(self, picked: Key | None, pointed: list[Key]) -> list[Key]:
        """A card's pattern: around the picked fighter, or else around each. Once it is aimed, only its target."""
        sitting, scene = self._sitting, self._sitting.scene
        if sitting.decision is not None and sitting.asking == "ask.by":
            return [("cell", sitting.decision.prompt.args["cell"])]
        card = next((sitting.card_at(spot) for spot in (*pointed, picked) if spot and spot[0] == "quan"), "")
        if scene is None or self._field is None or not card or scene.armies[sitting.seat].edge < 0:
            return []
        army, strike = scene.armies[sitting.seat], sitting.strike
        starts = [sitting.cell(picked)] if picked is not None and picked[0] == "cell" else army.cells
        starts = [strike.target] if strike is not None and strike.seat == sitting.seat else starts
        reach = sitting.rules.quans[card].reach[army.edge]
        return list(dict.fromkeys(sitting.spot(cell) for start in starts for cell in reach[start]))

    def sites(self) -> list[Site]:
        return table_sites(self.stage, self._layout, self._sitting)

    def animate(self, event: Event) -> Story:
        return Teller(self.stage, self._layout, self._sitting, self._field).tell(event)
