"""A bot values its best Mission, and bids up to that and no further."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.frames import clockwise
from qtgame.games.wuxia.bot.prospects import CHI_ENOUGH, best_prospect, likely
from qtgame.games.wuxia.bot.worth import GAME, Worth

_DOUBT: Final = 3.0  # in points: how far out a guess at a rival's hand may be


def bid_scores(worth: Worth, seat: int, bids: list[int], beginner: bool) -> list[float]:
    """For passing, then for each bid. A Mission is worth what it brings, and what it keeps from a rival."""
    auction, state = Auction(worth, seat, bids[0], beginner), worth.play.state
    passing = auction.outcome(0, state.bidder, state.bid)
    return [passing[seat], *[auction.raising(0, seat, bid)[seat] for bid in bids]]


class Auction:
    """The rest of the bidding, played out. An outcome lists each seat's gain, less its rivals'."""

    def __init__(self, worth: Worth, seat: int, least: int, beginner: bool) -> None:
        rules, players = worth.play.rules, worth.play.state.players
        self.worth, self.seat, self.players = worth, seat, players
        self.seats = list(range(rules.players))
        self.later = [
            rival
            for rival in ([] if beginner else clockwise(seat, rules.players)[1:])
            if players[rival].missions and players[rival].chi >= least and not players[rival].passed
            if rules.open_bidding or not players[rival].paid
        ]
        # By whose gain it is, then by the seat that judges it.
        self.shares = [[1.0 if each == who else -worth.threat(each, who) for each in self.seats] for who in self.seats]
        self._values: dict[tuple[int, int], float] = {}
        self._outcomes: dict[tuple[int, int, int], list[float]] = {}

    def outcome(self, turn: int, bidder: int, bid: int) -> list[float]:
        """With this bid standing and paid, and `turn` of the later rivals having spoken."""
        key = turn, bidder, bid
        if key not in self._outcomes:
            over = turn == len(self.later)
            self._outcomes[key] = self._won(bidder, bid) if over else self._answered(turn, bidder, bid)
        return self._outcomes[key]

    def raising(self, turn: int, bidder: int, bid: int) -> list[float]:
        chi = self.players[bidder].chi
        cost = self.worth.chi(bidder, chi) - self.worth.chi(bidder, chi - bid)
        after = self.outcome(turn, bidder, bid)
        return [after[each] - cost * self.shares[bidder][each] for each in self.seats]

    def _answered(self, turn: int, bidder: int, bid: int) -> list[float]:
        rival = self.later[turn]
        passing = self.outcome(turn + 1, bidder, bid)
        if rival == bidder or self.players[rival].chi <= bid:
            return passing
        raises = [self.raising(turn + 1, rival, more) for more in range(bid + 1, self.players[rival].chi + 1)]
        gains = [each[rival] for each in raises]
        best = raises[gains.index(max(gains))]
        chance = likely((best[rival] - passing[rival]) / _DOUBT)
        return [chance * best[each] + (1 - chance) * passing[each] for each in self.seats]

    def _won(self, bidder: int, bid: int) -> list[float]:
        if bidder == NOBODY:  # W29: with the decks empty, the game ends
            points = [player.score for player in self.worth.view.players]
            return [0.0 if self.worth.drawing else GAME if each == max(points) else -GAME for each in points]
        state = self.worth.play.state
        paid = bidder == state.bidder and bid == state.bid
        chi = min(self.players[bidder].chi - (0 if paid else bid), CHI_ENOUGH)
        key = bidder, chi
        if key not in self._values:
            cards = self.players[bidder].missions if bidder == self.seat else self._guessed(bidder)
            self._values[key] = max([best_prospect(self.worth, bidder, card, chi).best_value(chi) for card in cards])
        return [self._values[key] * share for share in self.shares[bidder]]

    def _guessed(self, rival: int) -> list[str]:
        """A rival's hand, from its backs: a Capture card, and a Mission of middling Reward."""
        rules, worth = self.worth.play.rules, self.worth
        cards = []
        for capture in dict.fromkeys([back.capture for back in worth.view.players[rival].backs]):
            alike = [card for card in rules.mission_deck if rules.is_capture(card) == capture]
            rewards = [worth.ability(rival, card, "success") for card in alike]
            cards.append(alike[rewards.index(sorted(rewards)[len(rewards) // 2])])
        return cards
