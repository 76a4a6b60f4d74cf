"""What this table alone has to say: the sums of a fight, and whether a monster in the hand could be beaten."""

from __future__ import annotations

from qtgame.games.adventurer import combat
from qtgame.games.munchkin.bot.foresight import against
from qtgame.play.narrator import tinted
from qtgame.play.tables.adventurer.explain import Explainer
from qtgame.play.tables.stage import Key
from qtgame.play.tables.words import titled_sum
from qtgame.play.tips import Tip
from qtgame.render import theme
from qtgame.system.language import tr


class MunchkinExplainer(Explainer):
    def tip(self, spot: Key) -> Tip | None:
        play, narrator = self._play, self._narrator
        match spot:
            case ("side", "monsters"):
                return Tip(titled_sum(narrator, tr("Monsters"), combat.monsters_parts(play)))
            case ("side", "players"):
                sums = [
                    titled_sum(narrator, narrator.seat(s), combat.fighter_parts(play, s))
                    for s in play.state.combat().fighters()
                ]
                return Tip(
                    "".join(sums) + titled_sum(narrator, tr("Played for the players"), combat.shared_parts(play))
                )
        return super().tip(spot)

    def _notes(self, spot: Key, card: str) -> list[str]:
        play, notes = self._play, super()._notes(spot, card)
        if spot[0] != "hand" or play.rules.designs[card].kind != "monster" or play.state.fight is not None:
            return notes
        lacking = against(play, self._view.seat, card).shortfall
        won, lost = tr("You would beat it as you are."), tr("You would need {n} more strength.", n=lacking)
        return [tinted(won, theme.LEGAL) if lacking <= 0 else tinted(lost, theme.GOLD), *notes]
