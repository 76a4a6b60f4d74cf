"""What the words that only this game has are worth."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Node, Source
from qtgame.games.adventurer.bot.worth import BY_RULE, CARD, GAME, IN_RESERVE, LEVEL, TREASURE, Worth
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure

_BY_RULE: Final = BY_RULE | {"double_sale": 3.5, "no_selling": -2.0, "scavenge": 2.5, "steal": 3.0}
_IN_RESERVE: Final = IN_RESERVE | {"wander": 3.5, "crown": LEVEL, "draw_doors": CARD}


class DoorWorth(Worth):
    def __init__(self, play: Adventure) -> None:
        super().__init__(play, _BY_RULE, _IN_RESERVE)

    def card(self, seat: int, card: str) -> float:
        design = self.play.rules.designs[card]
        if design.kind != "monster":
            return super().card(seat, card)
        beatable = design.level < strength(self.play, seat)
        return 5.0 + design.treasures if beatable else 0.3 + 0.05 * design.level

    def outcome(self, source: Source, action: Node) -> float:
        if action.term.op == "crown":
            return GAME if self.play.state.players[source.seat].level == TOP_LEVEL - 1 else LEVEL
        if action.term.op == "die":
            return min(3 * TREASURE - self.estate(source.seat), -5.0)  # M38: a new hand makes up for some of it
        return super().outcome(source, action)
