"""How a bot scores the duel's options."""

from __future__ import annotations

from qtgame.engine.messages import DONE, Decision
from qtgame.games.duel.state import Tables
from qtgame.games.duel.view import DuelView


def judge(rules: Tables, view: DuelView, decision: Decision, beginner: bool) -> list[float]:
    return [float(option != DONE) for option in decision.options]
