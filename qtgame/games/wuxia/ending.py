"""W29, W30, W32: how the game ends."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Frame
from qtgame.engine.frames import Phase
from qtgame.engine.records import register
from qtgame.games.wuxia.battle import BattleRound, muster
from qtgame.games.wuxia.field import last_side
from qtgame.games.wuxia.score import score
from qtgame.games.wuxia.state import MOST_GLORY, Wuxia, empty_scene, scene_of

WINNING_VILLAGES: Final = 10
DECIDING_CHI: Final = 5
DECIDING_ROUNDS: Final = 12
SCORED_ENDINGS: Final = ("capture", "villages", "missions", "passed")  # W29


@dataclass(slots=True)
class CheckEnd(Frame):
    """After a draw, a monastery action or a Mission. The last Mission ends the game only once it is `settled`."""

    settled: bool

    def run(self, play: Wuxia) -> None:
        state = play.state
        glorious = [seat for seat, player in enumerate(state.players) if player.glory >= MOST_GLORY]
        if glorious and not all(state.decks):
            _end(play, glorious, "glory")
        elif any(player.fallen for player in state.players):
            stop_and_score(play, "capture")
        elif any(state.villages.count(seat) >= WINNING_VILLAGES for seat in range(len(state.players))):
            stop_and_score(play, "villages")
        elif self.settled and not any(state.decks) and not any(player.missions for player in state.players):
            stop_and_score(play, "missions")


def stop_and_score(play: Wuxia, ending: str) -> None:
    scores = [score(play.state, seat) for seat in range(play.rules.players)]
    for seat, points in enumerate(scores):
        play.tell("score", seat=seat, points=points)
    _end(play, [seat for seat, points in enumerate(scores) if points == max(scores)], ending)


def _end(play: Wuxia, best: list[int], ending: str) -> None:
    if len(best) == 1:
        play.finish((best[0],), ending)
        return
    state = play.state
    start = state.dice.below(len(best))
    scene = state.scene = empty_scene(play.rules, "", tuple(best[start:] + best[:start]), DECIDING_ROUNDS)
    play.mark_point()
    muster(play, scene)
    for seat in best:
        player = state.players[seat]
        player.chi += DECIDING_CHI
        scene.armies[seat].reserve += len(player.disciples)
    play.tell("deciding_battle")
    state.stack.clear()
    play.push(Phase("battle"), BattleRound(), Decide())


@dataclass(slots=True)
class Decide(Frame):
    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        most = max([len(army.cells) for army in scene.armies])
        winners = [seat for seat in scene.seats if len(scene.armies[seat].cells) == most]
        play.finish(tuple(sorted(winners)) if last_side(scene) == NOBODY else (last_side(scene),), "deciding_battle")


register({"wuxia.check_end": CheckEnd, "wuxia.decide": Decide})
