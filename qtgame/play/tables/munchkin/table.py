"""The table of Kick the Door: joins its scene, gestures, prompts, forms, explanations and animations."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from qtgame.engine.messages import Decision, Event, total
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.view import AdventureView
from qtgame.games.scenarios.laying import DECK
from qtgame.play.narrator import Narrator, tinted
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, sounding
from qtgame.play.tables.adventurer.stories import tell
from qtgame.play.tables.adventurer.table import AdventureTable
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.motion import Story
from qtgame.play.tables.munchkin.explain import MunchkinExplainer
from qtgame.play.tables.munchkin.fight_scene import standing
from qtgame.play.tables.munchkin.gestures import MunchkinGestures
from qtgame.play.tables.munchkin.layout import MunchkinLayout
from qtgame.play.tables.munchkin.prompts import prompt_for
from qtgame.play.tables.munchkin.sale_form import SaleForm
from qtgame.play.tables.munchkin.scene import MunchkinScene
from qtgame.play.tables.stage import Stage
from qtgame.play.tables.table import Form, Move, Prompt, Site
from qtgame.render import theme
from qtgame.system.language import tr


class MunchkinTable(AdventureTable):
    sounds = (
        AdventureTable.sounds
        | sounding(Sound.CARD, "kick", "scavenge", "trouble")
        | sounding(Sound.DIE, "steal", "no_steal")
        | sounding(Sound.COIN, "sale")
    )

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        view, play, decision = update.view, self._play, update.decision
        assert isinstance(view, AdventureView)
        self._view = view
        self._gestures = None if decision is None else MunchkinGestures(play, decision, narrator, view.spread)
        self._explainer = MunchkinExplainer(play, view, self, view.shown or view.spread or (view.turned,))
        self._scene: MunchkinScene

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        layout = MunchkinLayout(size, len(self._view.players), self._seat)
        self._scene = MunchkinScene(self.stage, layout, self._view, self._play, self.narrator)
        self._scene.draw(self.sources())
        self.stops_box = layout.stops
        return layout.prompt

    def _standing(self) -> str:
        return standing(self._play)

    def _outlook(self, helped: Adventure) -> list[str]:
        enough = combat.shortfall(helped) <= 0
        ours, theirs = combat.players_total(helped), total(combat.monsters_parts(helped))
        sums = tr("Together: {ours} against {theirs}.", ours=ours, theirs=theirs)
        verdict = tr("That wins the fight.") if enough else tr("That is not enough.")
        words = [tinted(f"{sums} {verdict}", theme.LEGAL if enough else theme.DANGER, bold=True)]
        for seat in helped.state.combat().fighters():
            if combat.would_win_game(helped, seat):
                words.append(
                    tinted(tr("This kill means Level 10 for: {seat}.", seat=self.narrator.seat(seat)), theme.GOLD)
                )
        return words

    def _question(self, decision: Decision, happening: str) -> Prompt:
        return prompt_for(self._play, decision, self.narrator, happening)

    def form(self, parent: QWidget, move: Move) -> Form | None:
        decision = self.update.decision
        if decision is not None and (move[0].verb == "sell" or decision.prompt.key == "ask.sale"):
            return SaleForm(parent, self._play, self.narrator, decision, move)
        return super().form(parent, move)

    def sites(self) -> list[Site]:
        return [*self._scene.sites(), Site(self._scene.layout.centre, DECK)]

    def animate(self, event: Event) -> Story:
        return tell(self._scene, event)
