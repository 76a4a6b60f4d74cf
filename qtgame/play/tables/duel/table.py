"""The duel's table: joins its scene, gestures, explanations and animations."""

from __future__ import annotations

from dataclasses import replace
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSizeF

from qtgame.bots.levels import HUMAN
from qtgame.effects.wording import word_clause
from qtgame.engine.messages import DONE, Event, Option
from qtgame.games.duel.board import CELL, NAME, WIDTH, route
from qtgame.games.duel.forecast import exchanges
from qtgame.games.duel.moving import reach
from qtgame.games.duel.staging import COLLECTOR, UNIT, slot_name
from qtgame.games.duel.state import RARITIES, Duel
from qtgame.games.duel.strikes import awake, targets
from qtgame.games.duel.view import DuelView
from qtgame.games.scenarios.laying import DECK, HAND
from qtgame.play.narrator import Narrator
from qtgame.play.session import Update
from qtgame.play.sound.names import Sound, sounding
from qtgame.play.tables.camera import Camera
from qtgame.play.tables.duel.explain import Explainer
from qtgame.play.tables.duel.gestures import aimed_action, duel_gestures, movable, target_spots
from qtgame.play.tables.duel.layout import Layout
from qtgame.play.tables.duel.scene import Scene
from qtgame.play.tables.duel.stories import tell
from qtgame.play.tables.motion import Story
from qtgame.play.tables.stage import Key, Stage
from qtgame.play.tables.table import Button, Gesture, Prompt, Site, Table, guess
from qtgame.play.tips import Tip
from qtgame.render.faces import Face
from qtgame.system.language import language, tr


class DuelTable(Table):
    sounds = (
        sounding(Sound.CARD, "draw", "discard", "play", "summon", "open")
        | sounding(Sound.DIE, "evade", "no_evade", "lucky", "unlucky")
        | sounding(
            Sound.HIT, "hit", "hit_player", "hit_collector", "destroy_collector", "damage", "fatigue", "lose_health"
        )
        | sounding(Sound.COIN, "income", "gain", "steal", "collector")
    )

    def __init__(self, stage: Stage, update: Update, narrator: Narrator) -> None:
        super().__init__(stage, update, narrator)
        assert isinstance(update.view, DuelView)
        self._view = view = update.view
        self._duel: Duel = guess(update)
        self._gestures = [] if update.decision is None else duel_gestures(self._duel, update.decision)
        self._explainer = Explainer(self._duel, view.seat, update.decision, narrator)
        self._scene: Scene

    def draw(self, size: QSizeF, camera: Camera) -> QRectF:
        people = [seat.kind == HUMAN for seat in self.update.setup.seats]
        layout = Layout(size, camera, near=int(people == [False, True] and self._view.seat == 1))
        self._scene = Scene(self.stage, layout, self._view, self._duel.rules, self.narrator)
        self._scene.draw(self.sources())
        return layout.prompt

    def gestures(self) -> list[Gesture]:
        return self._gestures

    def prompt(self, picked: Key | None) -> Prompt:
        decision, narrator = self.update.decision, self.narrator
        assert decision is not None
        key, html = decision.prompt.key, narrator.message(decision.prompt)
        card = "" if picked is None else self._card(picked)
        if key == "target":
            action = escape(word_clause(aimed_action(self._duel, decision), language()))
            return Prompt(f"{html} {action[:1].upper()}{action[1:]}.")
        if key == "ask.discard":
            return Prompt(html, Button(tr("Discard"), (Option("discard", (card,)),))) if card else Prompt(html)
        if key.startswith("ask.strike"):
            aim = tr("Pick a target for {card}.", card=narrator.card(card)) if card else html
            only = Button(tr("Strike"), decision.options[1:]) if len(decision.options) == 2 else None
            # Declining is never the gold button: Space must not waste a strike.
            return Prompt(aim, only, (Button(tr("Don't strike"), (DONE,)),))
        if DONE not in decision.options:
            return Prompt(html)
        if picked is not None:
            html = narrator.word("ask.place" if picked[0] == "hand" else "ask.to", {"card": card})
            if key == "ask.buy" and picked[0] != "hand":
                html += " " + tr("That ends your buying.")
        if key == "ask.buy" and movable(self._duel, decision.seat):
            return Prompt(html, Button(tr("Done buying"), (DONE,)))
        state = self._duel.state
        armed = [unit for unit, seen in zip(state.units, self._view.units, strict=True) if awake(unit) and seen.attack]
        label = tr("To the strikes") if any(targets(state, unit) for unit in armed) else tr("End turn")
        return Prompt(html, Button(label, (DONE, DONE) if key == "ask.buy" else (DONE,)))

    def tip(self, spot: Key, picked: Key | None, aimed: Gesture | None) -> Tip | None:
        return self._explainer.tip(spot, picked, aimed)

    def figure(self, spot: Key) -> Key:
        unit = self._duel.state.board[CELL[str(spot[1])]] if spot[0] == "cell" else None
        return ("unit", unit.id) if unit is not None and ("unit", unit.id) in self.stage.sprites else spot

    def ghost(self, source: Key) -> tuple[Face, QSizeF] | None:
        size = self._scene.layout.token_size
        if source[0] == "hand":
            return replace(self._scene.new_token(self._card(source), self._view.seat), status=""), size
        return self.stage.sprites[self.figure(source)].face, size

    def way(self, gesture: Gesture) -> list[QPointF]:
        last = gesture.move[-1]
        if last.verb != "to":
            return super().way(gesture)
        came_from = reach(self._duel, self._duel.state.at(CELL[str(gesture.source[1])]))
        return [self.stage.box(("cell", name)).center() for name in route(came_from, CELL[str(last.args[0])])]

    def threatened(self, gesture: Gesture) -> list[Key]:
        last = gesture.move[-1]
        if last.verb != "to" or gesture.target is None:
            return []
        start, goal = CELL[str(gesture.source[1])], str(last.args[0])
        seat = self._duel.state.at(start).seat
        collectors = self._duel.state.players[1 - seat].collectors
        return [
            target_spots(seat, goal, each.target, collectors)[0] for each in exchanges(self._duel, start, CELL[goal])
        ]

    def within_reach(self, picked: Key | None, pointed: list[Key]) -> list[Key]:
        """Where the rival's unit that is pointed at could move to. Its card stands clear of those cells."""
        board = self._duel.state.board
        unit = next((board[CELL[str(spot[1])]] for spot in pointed if spot[0] == "cell"), None)
        shown = unit is not None and picked is None and self._explainer.shows_reach(unit)
        self.annotated = [("cell", NAME[cell]) for cell in reach(self._duel, unit)] if unit and shown else []
        return self.annotated

    def sites(self) -> list[Site]:
        layout, box, view = self._scene.layout, self.stage.box, self._view
        sites = [Site(layout.cell(name), UNIT, place=name) for name in NAME] + [Site(layout.hand, HAND, view.seat)]
        sites += [Site(box(("hand", index)), HAND, view.seat, card=card) for index, card in enumerate(view.hand)]
        for seat in (0, 1):
            sites += [Site(layout.slot(seat, each), COLLECTOR, place=slot_name(seat, each)) for each in range(WIDTH)]
            libraries = box(("library", seat, 0)).united(box(("library", seat, len(RARITIES) - 1)))
            sites += [Site(layout.panel(seat), HAND, seat), Site(libraries, DECK, seat)]
        return sites

    def animate(self, event: Event) -> Story:
        return tell(self._scene, event)

    def _card(self, spot: Key) -> str:
        return self._view.hand[int(spot[1])] if spot[0] == "hand" else self._duel.state.at(CELL[str(spot[1])]).card
