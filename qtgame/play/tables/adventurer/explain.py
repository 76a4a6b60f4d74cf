"""What the table says about the thing pointed at: its card, its sums, and why it can't be played."""

from __future__ import annotations

from html import escape

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Message
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.belongings import refuse_laying
from qtgame.games.adventurer.character import may_use, strength_parts
from qtgame.games.adventurer.designs import ANSWER, DICE, DOOR, END, FIGHT, LAY_OUT, ROLLED, RUN, START
from qtgame.games.adventurer.equipment import refuse_arranging
from qtgame.games.adventurer.playable import refuse_use
from qtgame.games.adventurer.state import Adventure, Handle, Thing
from qtgame.games.adventurer.view import AdventureView
from qtgame.play.narrator import stacked
from qtgame.play.tables.adventurer.characters import role_names
from qtgame.play.tables.adventurer.fight_scene import runner
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Table
from qtgame.play.tables.words import muted, titled_sum
from qtgame.play.tips import Tip
from qtgame.system.language import say, tr

_WINDOWS = {
    "ask.lay_out": LAY_OUT,
    "ask.start": START,
    "ask.trouble": DOOR,
    "ask.fight": FIGHT,
    "ask.interfere": FIGHT,
    "ask.steps": DOOR,
    "ask.dice": DICE,
    "ask.meddle": DICE,
    "ask.run": RUN,
    "ask.end": END,
    "ask.answer": ANSWER,
    "ask.rolled": ROLLED,
}


class Explainer:
    def __init__(self, play: Adventure, view: AdventureView, table: Table, spread: tuple[str, ...]) -> None:
        """`spread` is the cards that are shown in the middle."""
        self._play = play
        self._view = view
        self._decision = table.update.decision
        self._narrator = table.narrator
        self._sources = table.sources() or set()
        self._spread = spread

    def card_at(self, spot: Key) -> str:
        view, fight = self._view, self._view.fight
        match spot:
            case ("hand", int(index)):
                return view.hand[index]
            case ("thing", int(number)):
                return self._owned(number)[1].card
            case ("pile", int(deck)):
                return view.top_discards[deck]
            case ("spread", int(index)):
                return self._spread[index]
            case ("playing", int(index)):
                return view.playing[index]
            case ("played", int(index)) if fight is not None:
                return fight.played[index].card
            case ("foe", int(number)) if fight is not None and (foe := fight.foe(number)) is not None:
                return foe.card
        return ""

    def tip(self, spot: Key) -> Tip | None:
        play, narrator = self._play, self._narrator
        if card := self.card_at(spot):
            return Tip(stacked(narrator.figures(card), *self._notes(spot, card)), narrator.face(card))
        match spot:
            case ("player", int(seat)):
                more = muted(tr("Click to see all their cards in play."))
                roles = stacked(escape(role_names(play, narrator, seat)))
                return Tip(roles + titled_sum(narrator, tr("Strength"), strength_parts(play, seat)) + stacked(more))
            case ("odds",):
                return Tip(self._odds())
            case ("deck", int(deck)):
                counts = tr(
                    "{left} in the deck, {gone} discarded", left=self._view.decks[deck], gone=self._view.discards[deck]
                )
                return Tip(stacked(f"<b>{say(list(self._narrator.setup.game.backs.values())[deck].label)}</b>", counts))
            case ("best",) if self._decision is not None and spot not in self._sources:
                refusal = refuse_arranging(play, self._decision.seat)
                return Tip(self._why(refusal) if refusal else tr("Nothing that you carry would be better."))
        return None

    def _owned(self, number: int) -> tuple[int, Thing]:
        players = self._view.players
        return next((seat, thing) for seat, each in enumerate(players) for thing in each.things if thing.id == number)

    def _why(self, key: str) -> str:
        return self._narrator.refusal(Message(key, {})) if key else ""

    def _notes(self, spot: Key, card: str) -> list[str]:
        play, design = self._play, self._play.rules.designs[card]
        if spot[0] not in ("hand", "thing"):
            return []
        seat, thing = (self._view.seat, Thing(NOBODY, card)) if spot[0] == "hand" else self._owned(int(spot[1]))
        notes = [self._why("no.unsuited") if design.kind == "item" and not may_use(play, seat, thing) else ""]
        if self._decision is not None and self._decision.seat == seat and spot not in self._sources:
            notes.append(self._why(self._refusal(seat, card if spot[0] == "hand" else thing.id)))
        return notes

    def _refusal(self, seat: int, handle: Handle) -> str:
        assert self._decision is not None
        play = self._play
        windows = _WINDOWS | {key: each for each, key in play.rules.rival_prompts.items()}
        window = windows.get(self._decision.prompt.key)
        design = play.rules.designs[play.state.players[seat].card(handle)]
        if window is None or (isinstance(handle, int) and design.kind not in ("item", "oneshot")):
            return "no.now" if isinstance(handle, str) else ""
        if design.kind == "monster":
            return "no.monster"
        if design.moments and design.kind not in ("race", "class", "item"):
            return refuse_use(play, seat, handle, next(iter(design.moments)), window) or "no.now"
        refusal = refuse_laying(play, seat, handle, window) if isinstance(handle, str) else refuse_arranging(play, seat)
        return refusal or "no.now"

    def _odds(self) -> str:
        play, narrator = self._play, self._narrator
        seat, html = runner(play, self._view.seat), ""
        for foe in play.state.combat().foes:
            least = combat.least_roll(play, seat, foe)
            needs = tr("Needs {least} or more on a d6.", least=least) if least else tr("No roll is needed.")
            html += stacked(
                f"<b>{narrator.card(foe.card)}</b>", tr("No roll is enough.") if least > combat.DIE else needs
            )
            parts = combat.run_parts(play, seat, foe)
            html += narrator.parts(parts, added=True) if parts else ""
        return stacked(narrator.seat(seat)) + html
