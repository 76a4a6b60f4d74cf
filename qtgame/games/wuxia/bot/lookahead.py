"""What `hard` tries in Wuxia, and how it weighs the monasteries once a round is over."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Rules, State
from qtgame.engine.messages import Decision
from qtgame.games.lookahead import FEW, Lookahead, Move, Signs, ranked, singly
from qtgame.games.wuxia.actions import actions_a_turn
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.ending import WINNING_VILLAGES
from qtgame.games.wuxia.score import score
from qtgame.games.wuxia.state import MOST_GLORY, WuxiaState
from qtgame.games.wuxia.view import WuxiaView

_WEIGHTS: Final[Signs] = {
    "score": -0.0204,
    "glory": 0.0955,
    "chi": 0.109,
    "chi for a battle": 0.158,
    "supplies": 0.0462,
    "supplies for an army": 0.136,
    "dan": 0.318,
    "half dan": 0.344,
    "actions": 0.0599,
    "fighters": -0.0352,
    "fighters for a battle": 0.592,
    "disciples": -0.0095,
    "training": 0.234,
    "quan": -0.0238,
    "missions": -0.148,
    "villages": 0.154,
    "score, time left": -0.00287,
    "glory, time left": -0.0314,
    "chi, time left": -0.0349,
    "chi for a battle, time left": -0.0274,
    "supplies, time left": 0.0681,
    "supplies for an army, time left": -0.0414,
    "dan, time left": 0.374,
    "half dan, time left": -0.0556,
    "actions, time left": 0.0261,
    "fighters, time left": 0.132,
    "fighters for a battle, time left": -0.271,
    "disciples, time left": -0.0988,
    "training, time left": 0.0661,
    "quan, time left": 0.162,
    "missions, time left": -0.0855,
    "villages, time left": -0.0674,
    "near glory": 1.33,
    "capture": 0.38,
    "capture, chi": -0.0158,
    "leads the round": -0.0489,
    "no mission": -0.0244,
}
_BEST_AT_A_GLANCE: Final = ("ask.draw", "ask.lay", "ask.village")  # trials find nothing better here
_HOPELESS: Final = 8.0  # points behind the best action on the Scene


def _doubts(rules: Canon, view: WuxiaView, decision: Decision, scores: list[float]) -> list[Move]:
    if decision.prompt.key in _BEST_AT_A_GLANCE:
        return []
    least = max(scores) - _HOPELESS if decision.prompt.key == "ask.act" else min(scores)
    return singly(ranked(decision, scores)[: min(FEW, sum([each >= least for each in scores]))])


def _holdings(state: WuxiaState, seat: int) -> Signs:
    player = state.players[seat]
    return {
        "score": score(state, seat),
        "glory": player.glory,
        "chi": player.chi,
        "chi for a battle": min(player.chi, 4),
        "supplies": player.supplies,
        "supplies for an army": min(player.supplies, 3),
        "dan": player.dan,
        "half dan": player.dan // 2,
        "actions": actions_a_turn(player.dan),
        "fighters": player.fighters,
        "fighters for a battle": min(player.fighters, 4),
        "disciples": len(player.disciples),
        "training": sum(player.disciples),
        "quan": len(player.quan),
        "missions": len(player.missions),
        "villages": state.villages.count(seat),
    }


def _time_left(state: WuxiaState) -> float:
    """From 1 down to 0, as the nearest ending comes."""
    missions = sum([len(deck) for deck in state.decks]) + sum([len(player.missions) for player in state.players])
    glory = max([player.glory for player in state.players])
    villages = max([state.villages.count(seat) for seat in range(len(state.players))])
    return max(min(1.0, missions / 16, (MOST_GLORY - glory) / 24, (WINNING_VILLAGES - villages) / 8), 0.0)


def _signs(rules: Canon, state: WuxiaState) -> list[Signs]:
    time_left, found = _time_left(state), []
    for seat, player in enumerate(state.players):
        signs = _holdings(state, seat)
        signs.update({f"{name}, time left": sign * time_left for name, sign in signs.items()})
        capture = float(any(rules.is_capture(card) for card in player.missions))
        signs["near glory"] = (player.glory / MOST_GLORY) ** 3
        signs["capture"], signs["capture, chi"] = capture, capture * player.chi
        signs["leads the round"], signs["no mission"] = float(seat == state.leader), float(not player.missions)
        found.append(signs)
    return found


def _round(rules: Rules, state: State) -> int:
    return state.round


_SHARPNESS: Final = {2: 1.3, 3: 0.9, 4: 0.8}
LOOKAHEAD: Final = Lookahead(_doubts, _signs, _WEIGHTS, ticks=1, tick=_round, sharpness=_SHARPNESS)
