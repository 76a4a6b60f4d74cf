"""Before a battle: who would win it, whether rivals will come, and so what a Mission is worth."""

from __future__ import annotations

import math
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.frames import clockwise
from qtgame.games.wuxia.actions import actions_a_turn
from qtgame.games.wuxia.armies import ARMY_PRICE
from qtgame.games.wuxia.bot.worth import GAME, Worth
from qtgame.games.wuxia.designs import CAPTURE, DENY, MOST, MissionDesign
from qtgame.games.wuxia.gauges import SUPPLIES
from qtgame.games.wuxia.score import POINTS
from qtgame.games.wuxia.state import Player

CHI_ENOUGH: Final = 4  # more makes little difference to one battle
_ACTION: Final = 3.0  # a usual monastery action
_CHI_SPENT: Final = 1.5  # in a usual battle

# Log-odds for the owner, close to those that `tests.benchmarks.wuxia_odds` fits to battles between normal bots.
_WEIGHTS: Final = [0.09, 0.5, -0.36, -0.8, -1.38, 0.62, -0.06, 0.07, 0.3, 0.69, 0.65, 0.56, 0.11]


def odds_terms(design: MissionDesign, owner: Player, chi: int, early: int, rivals: list[Player]) -> list[float]:
    marked, counted = len(design.marked), design.objective not in (DENY, MOST)
    dan = max([rival.dan for rival in rivals])
    return [
        1.0,
        design.objective == DENY,
        design.objective == MOST,
        design.objective == CAPTURE,
        design.need - 1 if counted else 0,
        marked - design.need if counted else 0,
        len(rivals) - 1,
        (design.rounds - 2) % (len(rivals) + 1) == 0,  # the owner has the last turn
        early,
        min(chi, CHI_ENOUGH) - min(max([rival.chi for rival in rivals]), CHI_ENOUGH),
        owner.dan // 2 - dan // 2,
        actions_a_turn(owner.dan) - actions_a_turn(dan),
        min(owner.fighters, 5) - min(max([rival.fighters for rival in rivals]), 5),
    ]


def likely(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(min(log_odds, 30), -30)))


class Prospect:
    """One Mission in one player's hands."""

    def __init__(self, worth: Worth, owner: int, card: str, defender: int) -> None:
        self.worth = worth
        self.owner = owner
        self.defender = defender
        rules = worth.play.rules
        self.players = worth.play.state.players
        self.design = rules.missions[card]
        self.reward = POINTS["done"] + worth.ability(owner, card, "success")
        self.penalty = worth.ability(owner, card, "failure")
        self.victor = NOBODY if defender == NOBODY else self._victor(card in self.players[owner].missions)
        elements = [element for element, _ in self.design.marked] + self.design.laid
        self._bonuses = [sum([worth.ability(seat, each, "held") for each in elements]) for seat in range(rules.players)]

    def _victor(self, in_hand: bool) -> int:
        """Who would win the game if the monastery fell."""
        scores = [player.score for player in self.worth.view.players]
        scores[self.owner] += POINTS["done"] - POINTS["missions"] * in_hand
        scores[self.defender] -= POINTS["monastery"]
        return scores.index(max(scores))

    def stake(self, seat: int) -> float:
        """How much better for this seat a success is than a failure."""
        if self.victor != NOBODY:
            return GAME if seat == self.victor else -GAME
        swing = self.reward - self.penalty
        return swing if seat == self.owner else -swing * max(self.worth.threat(seat, self.owner), swing / GAME - 0.3)

    def chance(self, chi: int, early: int, rivals: list[int]) -> float:
        if not rivals:
            return 1.0
        terms = odds_terms(self.design, self.players[self.owner], chi, early, [self.players[each] for each in rivals])
        return likely(sum([weight * term for weight, term in zip(_WEIGHTS, terms, strict=True)]))

    def _spoils(self, seat: int, chi: int, early: int, sides: int) -> float:
        """What taking part brings and costs, the objective apart."""
        supplies = self.players[seat].supplies - ARMY_PRICE * (seat not in (self.owner, self.defender))
        upkeep = (1.3 - 0.4 * early) * (POINTS["supplies"] if supplies > 0 else -POINTS["fighters"])
        return 0.8 * self._bonuses[seat] / sides + upkeep - self.worth.chi_price * min(chi, _CHI_SPENT)

    def opposing(self, seat: int, chi: int, early: int, going: list[int]) -> float:
        """What a rival gains by sending an army beside those already going. `chi` is the owner's."""
        before, after = self.chance(chi, early, going), self.chance(chi, early, [*going, seat])
        gain = self.worth.change(seat, SUPPLIES, -ARMY_PRICE) + 0.7 * (1 - after)
        gain += self._spoils(seat, self.players[seat].chi, 0, len(going) + 2)
        if self.victor not in (NOBODY, seat):  # if the monastery falls the game is lost, whatever was spent
            gain *= 1 - after
        gain += (after - before) * self.stake(seat)
        if not going:  # the owner has to fight, and nobody gets the extra monastery action
            threat = self.worth.threat(seat, self.owner)
            gain -= threat * (self._spoils(self.owner, chi, early, 2) + _ACTION)
        return gain

    def value(self, chi: int, early: int) -> float:
        """To the owner, who has this much Chi left after the bidding."""
        owner = self.owner
        going = [] if self.defender == NOBODY else [self.defender]
        opposed = float(len(going))
        rivals = [seat for seat in clockwise(owner, len(self.players))[1:] if seat != self.defender]
        keenest, most = rivals[0] if rivals else NOBODY, -GAME
        for seat in rivals:
            if self.players[seat].supplies >= ARMY_PRICE:
                gain = self.opposing(seat, chi, early, going)
                opposed = max(opposed, likely(gain / 1.5))
                if gain > 0:
                    going.append(seat)
                if gain > most:
                    keenest, most = seat, gain
        going = going or [keenest]
        stake = self.stake(owner)
        fought = self.chance(chi, early, going) * stake + self._spoils(owner, chi, early, len(going) + 1)
        price = self.worth.change(owner, SUPPLIES, -self.design.prices[early - 1]) if early else 0.0
        return opposed * fought + (1 - opposed) * (stake - _ACTION) + self.penalty + price - POINTS["missions"]

    def best_value(self, chi: int) -> float:
        player = self.players[self.owner]
        counts = [
            count for count in (1, 2) if count <= player.fighters and self.design.prices[count - 1] <= player.supplies
        ]
        return max([self.value(chi, early) for early in [0, *counts]])


def best_prospect(worth: Worth, seat: int, card: str, chi: int) -> Prospect:
    """For a Capture card, against the monastery that it pays best to march on."""
    rules = worth.play.rules
    if not rules.is_capture(card):
        return Prospect(worth, seat, card, NOBODY)
    prospects = [Prospect(worth, seat, card, rival) for rival in clockwise(seat, rules.players)[1:]]
    values = [prospect.best_value(chi) for prospect in prospects]
    return prospects[values.index(max(values))]
