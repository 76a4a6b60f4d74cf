"""A score for each option; the higher the better. Where there is a `done`, it scores 0."""

from __future__ import annotations

from qtgame.engine.messages import Decision
from qtgame.games.quest.designs import QuestLore
from qtgame.games.quest.view import QuestView


def judge(rules: QuestLore, view: QuestView, decision: Decision, beginner: bool) -> list[float]:
    wanted = {"boss": 4.0, "lay": 3.0, "explore": 2.0, "search": 1.0, "walk": 0.5, "done": 0.0}
    return [wanted.get(option.verb, -1.0) for option in decision.options]
