"""A bot values its best Mission, and bids up to that and no further."""

from __future__ import annotations

from typing import Final

from qtgame.engine.frames import clockwise
from qtgame.games.wuxia.bot.prospects import best_prospect, likely
from qtgame.games.wuxia.bot.worth import GAME, Worth

_RIVALS_MISSION: Final = 10.0  # what a Mission usually brings whoever plays it


def bid_scores(worth: Worth, seat: int, bids: list[int], beginner: bool) -> list[float]:
    """For passing, then for each bid. One that costs more than the Mission is worth scores under passing."""
    state, count = worth.play.state, worth.play.rules.players
    chi = state.players[seat].chi
    prospects = [best_prospect(worth, seat, card, chi - bids[0]) for card in state.players[seat].missions]
    values = [prospect.best_value(chi - bids[0]) for prospect in prospects]
    best = prospects[values.index(max(values))]
    later = [
        rival
        for rival in clockwise(seat, count)[1:]
        if not state.players[rival].passed and (worth.play.rules.open_bidding or not state.players[rival].paid)
    ]
    able = [rival for rival in later if state.players[rival].missions and state.players[rival].chi > state.bid]
    denied = _RIVALS_MISSION / (count - 1) if able or state.bid else 0.0
    scores = [0.0]
    points = [player.score for player in worth.view.players]
    # W29: a pass ends the game, unless someone later who is behind on points can still bid.
    if not worth.drawing and not state.bid and all(points[rival] == max(points) for rival in able):
        scores[0] = GAME if points[seat] == max(points) else -GAME
    for bid in bids:
        value = best.best_value(chi - bid) + denied
        cost = worth.chi(chi) - worth.chi(chi - bid)
        stands = 1.0
        for rival in [] if beginner else able:
            stands *= 1 - _outbids(worth, state.players[rival].chi, bid)
        forced = (bid - state.bid) * worth.chi_price / (count - 1)  # what outbidding it costs a rival
        scores.append(stands * value + (1 - stands) * forced * 0.8 - cost if cost <= value else value - cost)
    return scores


def _outbids(worth: Worth, chi: int, bid: int) -> float:
    limit = _RIVALS_MISSION * (1 + 1 / (worth.play.rules.players - 1)) / worth.chi_price
    return 0.0 if chi <= bid else likely((min(limit, chi + 1) - bid - 1) / 1.2)
