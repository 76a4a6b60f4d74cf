"""What things are worth to a monastery, in points of the final score."""

from __future__ import annotations

import math
from typing import Final

from qtgame.effects.running import amount_of, holds
from qtgame.effects.terms import Source
from qtgame.games.wuxia.actions import actions_a_turn
from qtgame.games.wuxia.designs import GUARD, LEAP, STRIKE, THROW
from qtgame.games.wuxia.ending import WINNING_VILLAGES
from qtgame.games.wuxia.gauges import CHI, DAN, DISCIPLES, FIGHTERS, GLORY, SUPPLIES, within_limits
from qtgame.games.wuxia.score import POINTS
from qtgame.games.wuxia.state import MOST_GLORY, Wuxia
from qtgame.games.wuxia.view import WuxiaView
from qtgame.games.wuxia.vocabulary import CHANGES

GAME: Final = 60.0  # what it is worth to win at once
_VILLAGE: Final = POINTS["villages"] + 2.5  # with a usual bonus
_CHI_PRICE: Final = [1.9, 1.35, 1.1]  # for two to four players: more of them share one Mission a round
_RESERVE: Final = 3  # the Chi that a defence needs
_TECHNIQUE: Final = {STRIKE: 1.0, LEAP: 1.6, THROW: 1.7, GUARD: 1.2}


class Worth:
    """Made for one decision, from what its seat knows."""

    def __init__(self, play: Wuxia, view: WuxiaView) -> None:
        self.play = play
        self.view = view
        state = play.state
        self.drawing = any(deck.size for deck in view.decks)
        self.deck_empty = not all(deck.size for deck in view.decks)
        missions = sum([deck.size for deck in view.decks]) + sum([len(player.backs) for player in view.players])
        villages = max([state.villages.count(seat) for seat in range(len(view.players))])
        glory = max([player.glory for player in view.players])
        # From 1 down to 0 as the end nears: what only helps in later play fades with it.
        self.future = max(min(1.0, missions / 8, (MOST_GLORY - glory) / 12, (WINNING_VILLAGES - villages) / 4), 0.15)
        self.chi_price = _CHI_PRICE[len(view.players) - 2] * (0.4 + 0.6 * self.future)
        self._besiegers = [seat for seat, each in enumerate(view.players) if any(back.capture for back in each.backs)]
        self._abilities: dict[tuple[int, str, str], float] = {}

    def threat(self, seat: int, rival: int) -> float:
        """How much of a rival's gain is the seat's loss. Leaders count for more, and the shares add up to 1."""
        scores = [player.score for player in self.view.players]
        weights = [math.exp((score - scores[rival]) / 20) for other, score in enumerate(scores) if other != seat]
        return 1.0 / sum(weights, 0.0)

    def chi(self, seat: int, level: int) -> float:
        """Of holding this much. A reserve counts extra, most of all against a Capture; a draw would spill the top."""
        spilling = max(level - 11, 0) if self.drawing else 0
        besieged = any(rival != seat for rival in self._besiegers)
        return self.chi_price * (level - 0.5 * spilling) + (3.0 if besieged else 1.0) * min(level, _RESERVE)

    def change(self, seat: int, gauge: str, amount: int) -> float:
        player = self.play.state.players[seat]
        moved = within_limits(player, gauge, amount)
        if gauge == CHI:
            return self.chi(seat, player.chi + moved) - self.chi(seat, player.chi)
        if gauge == GLORY:
            wins = self.deck_empty and player.glory + moved >= MOST_GLORY
            return GAME if wins else moved * (1 + player.glory / MOST_GLORY)
        if gauge == SUPPLIES:
            return moved * (-POINTS[SUPPLIES] + 0.5 * self.future * (player.supplies < 4))
        if gauge == DAN:
            actions = actions_a_turn(player.dan + moved) - actions_a_turn(player.dan)
            return moved * POINTS[DAN] + self.future * (2 * moved + 3 * actions)
        if gauge == DISCIPLES:
            return moved * (POINTS[DISCIPLES] + self.future)
        return moved * (POINTS[FIGHTERS] + self.future * (player.fighters < 4))

    def ability(self, seat: int, card: str, when: str) -> float:
        key = seat, card, when
        if key not in self._abilities:
            source, worth = Source(card, seat), 0.0
            for ability in self.play.rules.abilities[card]:
                if ability.when.op == when and holds(self.play, source, ability):
                    for node in ability.actions:
                        worth += self._verb(seat, node.term.op, amount_of(self.play, source, node))
            self._abilities[key] = worth
        return self._abilities[key]

    def _verb(self, seat: int, op: str, amount: int) -> float:
        if op in CHANGES:
            return self.change(seat, CHANGES[op][0], CHANGES[op][1] * amount)
        villages = self.play.state.villages.count(seat)
        if op == "take_village":
            return amount * _VILLAGE
        return -min(amount, villages) * _VILLAGE if op == "lose_village" else amount * (POINTS["quan"] + self.future)

    def quan(self, seat: int, card: str) -> float:
        """For ranking cards against each other, not in points."""
        quan, player = self.play.rules.quans[card], self.play.state.players[seat]
        middle = len(self.play.rules.grid.names) // 2
        cells = 6 if quan.anywhere else len(quan.reach[0][middle])
        force = quan.power if quan.kind in (STRIKE, GUARD) else 1.5
        alike = sum([self.play.rules.quans[other].kind == quan.kind for other in player.quan if other != card])
        worth = _TECHNIQUE[quan.kind] * math.sqrt(cells) * (0.6 + 0.4 * force) / (1 + 0.45 * quan.cost)
        return worth / (1 + 0.6 * max(quan.dan - player.dan, 0)) / (1 + 0.25 * alike)
