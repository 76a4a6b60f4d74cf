"""What help is worth, to the one who asks and to the one who gives it."""

from __future__ import annotations

from typing import Final

from qtgame.games.adventurer.bot.haggling import Haggler
from qtgame.games.adventurer.bot.worth import GAME, LEVEL, Worth, spite
from qtgame.games.adventurer.combat import treasures, would_win_game
from qtgame.games.adventurer.state import TOP_LEVEL, Deal, Terms
from qtgame.games.munchkin.bot.foresight import prize, risk, with_helper

_SOURED: Final = 0.2  # the chance that a fight which looks won is spoiled
_ROUNDS_BETWEEN_OFFERS: Final = 2


class DoorHaggler(Haggler):
    def __init__(self, worth: Worth) -> None:
        super().__init__(worth, _ROUNDS_BETWEEN_OFFERS)

    def help_gain(self, deal: Deal, seat: int) -> float:
        """No fee is enough for helping someone else win."""
        play, other = self.play, deal.other(seat)
        seen, levels, danger = with_helper(play, deal.partner)
        helper_wins = play.state.players[deal.partner].level + levels >= TOP_LEVEL
        if seat == deal.seat:
            if helper_wins and not would_win_game(play, seat):
                return -GAME
            begrudged = spite(play, seat, other) * LEVEL * levels
            return prize(play, seat, seen) + risk(play, seat) - self.fee(deal, seat) - begrudged
        if helper_wins and seen.shortfall <= 0:
            return GAME
        if would_win_game(play, deal.seat) or seen.shortfall > 0:
            return -GAME
        fee = self.fee(deal, seat)
        begrudged = spite(play, seat, other) * max(prize(play, other, seen) - fee, 0.0)
        return fee + LEVEL * levels - begrudged - _SOURED * danger - 1.0

    def opening_plea(self, partner: int) -> Terms:
        """A little under half of the treasure; the helper may counter."""
        count = treasures(self.play)
        return Terms(treasures=max(count // 2, min(count, 1)))

    def plea_gain(self, seat: int, partner: int) -> float:
        """Nothing if the partner has been asked, or would not be enough, or would never agree."""
        play = self.play
        if partner in play.state.combat().asked or would_win_game(play, seat):
            return 0.0
        if with_helper(play, partner)[0].shortfall > 0:
            return 0.0
        return self.gain(Deal(True, seat, partner, self.opening_plea(partner)), seat)
