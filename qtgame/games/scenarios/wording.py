"""A scenario's goals in words, generated from what is judged."""

from __future__ import annotations

from qtgame.effects.parsing import parse_conditions
from qtgame.effects.wording import word_conditions
from qtgame.engine.words import Language, Phrase
from qtgame.games.declaration import Game
from qtgame.games.packs import Content, Goal, Scenario
from qtgame.games.scenarios.checks import staging_of
from qtgame.games.scenarios.terms import GOAL


def word_goal(game: Game, goal: Goal, content: Content, language: Language) -> str:
    conditions = parse_conditions(goal.conditions, staging_of(game).vocabulary, GOAL, content.kinds)
    phrase = Phrase("You win if {condition}.") if goal.wins else Phrase("You lose if {condition}.")
    return language.say(phrase, condition=word_conditions(conditions, language, content.names))


def word_goals(game: Game, scenario: Scenario, content: Content, language: Language) -> list[str]:
    lines = [word_goal(game, goal, content, language) for goal in scenario.goals]
    if scenario.rounds:
        won, lost = (
            Phrase("You win if you last to the end of round {round}."),
            Phrase("You lose when round {round} ends."),
        )
        lines.append(language.say(won if scenario.outlast else lost, round=scenario.rounds))
    usual = Phrase("Win as the game is usually won.")
    if any(goal.wins for goal in scenario.goals) or (scenario.rounds and scenario.outlast):
        usual = Phrase("The game can also be won and lost as usual.")
    return [*lines, language.say(usual)]
