"""The table of Kick the Door: joins its scene, gestures, prompts, forms, explanations and animations."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.engine.core import Play
from qtgame.engine.dice import Dice
from qtgame.engine.messages import Event
from qtgame.games.adventurer.bargain import ACCEPT, COUNTER
from qtgame.games.adventurer.designs import Lore
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.view import AdventureView, deal_unseen, known_state
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.tables.adventurer.character_sheet import CharacterSheet
from qtgame.play.tables.adventurer.deal_form import DealForm
from qtgame.play.tables.adventurer.faces import TileFace
from qtgame.play.tables.motion import Story
from qtgame.play.tables.munchkin.explain import Explainer
from qtgame.play.tables.munchkin.gestures import Gestures
from qtgame.play.tables.munchkin.layout import Layout
from qtgame.play.tables.munchkin.prompts import prompt_for, situation
from qtgame.play.tables.munchkin.sale_form import SaleForm
from qtgame.play.tables.munchkin.scene import Scene
from qtgame.play.tables.munchkin.stories import tell
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tables.table import Camera, Form, Gesture, Move, Prompt, Table, seat_in_front
from qtgame.play.tips import Tip
from qtgame.render.faces import Face
from qtgame.system.language import tr

_DEALS = ("barter", "trade", "show", "ask_help", "counter", "send")


class MunchkinTable(Table):
    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        view, rules = update.view, update.setup.rules
        assert isinstance(view, AdventureView) and isinstance(rules, Lore)
        self._view = view
        # The rules code answers questions about a state, so it is given a guess that fits the view.
        self._play: Adventure = Play(rules, deal_unseen(rules, known_state(view), view, Dice.seeded(0)))
        self._gestures = None if update.decision is None else Gestures(self._play, update.decision, narrator)
        self._sources = {gesture.source for gesture in self._gestures.all} if self._gestures else set()
        self._explainer = Explainer(self._play, view, update.decision, narrator, self._sources)
        self._scene: Scene

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        view, update = self._view, self.update
        layout = Layout(size, len(view.players), seat_in_front(update, self.narrator))
        self._scene = Scene(self.stage, layout, view, self._play, self.narrator)
        self._scene.draw(None if update.decision is None else self._sources)
        self.stops_box = layout.stops
        return layout.prompt

    def gestures(self) -> list[Gesture]:
        return self._gestures.all if self._gestures else []

    def prompt(self, picked: Key | None) -> Prompt:
        decision = self.update.decision
        assert decision is not None and self._gestures is not None
        if picked is None:
            return prompt_for(self._play, decision, self.narrator)
        card = self.narrator.card(self._explainer.card_at(picked))
        buttons = self._gestures.buttons.get(picked, [])
        html = tr("{card}: click a lit place, or drag it there.", card=card)
        # Space is for moving on, so it must not throw a race or class away.
        main = buttons[0] if buttons and buttons[0].move[0].verb != "drop" else None
        return Prompt(html, main, tuple(each for each in buttons if each != main))

    def shared_prompt(self) -> Prompt:
        prompt = super().shared_prompt()
        return prompt._replace(html=f"{situation(self._play, self.narrator)} {prompt.html}")

    def form(self, parent: QWidget, move: Move) -> Form | None:
        decision = self.update.decision
        if decision is None:
            return None
        asking = decision.prompt.key
        if move[0].verb == "sell" or asking == "ask.sale":
            return SaleForm(parent, self._play, self.narrator, decision, move)
        if move[0].verb in _DEALS or asking == "ask.draft":
            return DealForm(parent, self._play, self.narrator, decision, move)
        return None

    def opening_move(self) -> Move | None:
        decision = self.update.decision
        return (COUNTER,) if decision is not None and ACCEPT in decision.options else None

    def inspect(self, parent: QWidget, spot: Key) -> Dialog | None:
        return CharacterSheet(parent, self._play, self.narrator, int(spot[1])) if spot[0] == "player" else None

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        return self._explainer.tip(spot) if picked is None or (aimed and spot[0] == "thing") else None

    def ghost(self, source: Key) -> tuple[Face, QSizeF] | None:
        face = self.narrator.face(self._explainer.card_at(source))
        return TileFace(face.name, face.icon, face.tint, "", False, True), QSizeF(84, 96)

    def animate(self, event: Event) -> Story:
        return tell(self._scene, event)
