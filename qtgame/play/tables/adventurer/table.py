"""What the tables have in common: picking cards up, deals, character sheets and tips."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import Decision
from qtgame.games.adventurer.bargain import ACCEPT, COUNTER
from qtgame.games.adventurer.state import Adventure
from qtgame.play.dialogs import Dialog
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, sounding
from qtgame.play.tables.adventurer.character_sheet import CharacterSheet
from qtgame.play.tables.adventurer.characters import slots_for
from qtgame.play.tables.adventurer.deal_form import DealForm
from qtgame.play.tables.adventurer.explain import Explainer
from qtgame.play.tables.adventurer.faces import TileFace
from qtgame.play.tables.adventurer.gestures import Gestures
from qtgame.play.tables.adventurer.prompts import situation
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tables.table import Form, Gesture, Move, Prompt, Table, guess, seat_in_front
from qtgame.play.tips import Tip
from qtgame.render.faces import Face
from qtgame.system.language import tr

_DEALS = ("barter", "trade", "show", "ask_help", "counter", "send")
_PARTINGS = ("drop", "leave")


class AdventureTable(Table):
    sounds = (
        sounding(Sound.CARD, "draw", "discard", "turn_up", "take", "lay", "bring")
        | sounding(Sound.CARD, "play", "play_on", "play_at", "play_for_players", "play_for_monsters")
        | sounding(Sound.DIE, "run_roll", "lucky", "unlucky")
        | sounding(Sound.HIT, "kill", "caught", "death")
        | sounding(Sound.COIN, "level_up")
    )
    _gestures: Gestures | None
    _explainer: Explainer

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        self._play: Adventure = guess(update)
        self._seat = seat_in_front(update, narrator)

    def _standing(self) -> str:
        """How the fight is going."""
        raise NotImplementedError

    def _outlook(self, helped: Adventure) -> list[str]:
        """Sentences about a fight with a helper in it."""
        raise NotImplementedError

    def _question(self, decision: Decision, happening: str) -> Prompt:
        """While nothing is picked up."""
        raise NotImplementedError

    def gestures(self) -> list[Gesture]:
        return self._gestures.all if self._gestures else []

    def prompt(self, picked: Key | None) -> Prompt:
        decision = self.update.decision
        assert decision is not None and self._gestures is not None
        if picked is None:
            return self._question(decision, situation(self._play, self.narrator, self._standing))
        card = self.narrator.card(self._explainer.card_at(picked))
        buttons = self._gestures.buttons.get(picked, [])
        html = tr("{card}: click a lit place, or drag it there.", card=card)
        # Space is for moving on, so it must not throw anything away.
        main = next((each for each in buttons if each.move[0].verb not in _PARTINGS), None)
        return Prompt(html, main, tuple(each for each in buttons if each != main))

    def shared_prompt(self) -> Prompt:
        prompt = super().shared_prompt()
        return prompt._replace(html=f"{situation(self._play, self.narrator, self._standing)} {prompt.html}")

    def form(self, parent: QWidget, move: Move) -> Form | None:
        decision = self.update.decision
        if decision is not None and (move[0].verb in _DEALS or decision.prompt.key == "ask.draft"):
            return DealForm(parent, self._play, self.narrator, decision, move, self._outlook)
        return None

    def opening_move(self) -> Move | None:
        decision = self.update.decision
        return (COUNTER,) if decision is not None and ACCEPT in decision.options else None

    def inspect(self, parent: QWidget, spot: Key) -> Dialog | None:
        return CharacterSheet(parent, self._play, self.narrator, int(spot[1])) if spot[0] == "player" else None

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        return self._explainer.tip(spot) if picked is None or (aimed and spot[0] == "thing") else None

    def way(self, gesture: Gesture) -> list[QPointF]:
        """An item's arrow ends at a slot of its kind, not in the middle of them all."""
        if gesture.target == ("gear",):
            slots = slots_for(self._play.rules.designs[self._explainer.card_at(gesture.source)].slot)
            places = (("slot", slot) for slot in (*slots, "pack"))
            gesture = gesture._replace(target=next((each for each in places if each in self.stage.sprites), ("gear",)))
        return super().way(gesture)

    def ghost(self, source: Key) -> tuple[Face, QSizeF] | None:
        return TileFace.of(self.narrator.face(self._explainer.card_at(source))), QSizeF(84, 96)
