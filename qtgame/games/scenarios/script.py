"""Runs a scenario inside a match: lays it out, fires its events and judges its goals."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from qtgame.effects.parsing import parse_ability, parse_conditions
from qtgame.effects.running import Act, EffectRules, holds
from qtgame.effects.terms import Ability, Source
from qtgame.engine.core import ROUND, TURN, Frame, Play, Referee, Rules, State
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup, Named
from qtgame.engine.records import register
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Game, Staging
from qtgame.games.options import Options
from qtgame.games.packs import Content, Piece, Scenario
from qtgame.games.scenarios.checks import filled_in, scenario_faults, staging_of
from qtgame.games.scenarios.laying import WAITING
from qtgame.games.scenarios.terms import FETCHED, GOAL, ONE_ROUND, SCRIPT, START

SCRIPTED: Final = "scripted"  # the event that has the index of a scripted one


def rules_for(
    game: Game, content: Content, players: int, options: Mapping[str, object], scenario: Scenario | None
) -> tuple[Rules, Options]:
    """`Game.rules`, with a scenario if there is one. The options given go over its own."""
    if scenario is None:
        return game.rules(content, players, options)
    name = Named(scenario.id, scenario.name)
    for fault in scenario_faults(game, scenario, content):
        raise BadSetup(Phrase("Scenario “{name}”: {cause}"), name=name, cause=fault.cause)
    if players != len(scenario.seats):
        phrase = Phrase(
            "Scenario “{name}” is for {n} player, not {players}.",
            "Scenario “{name}” is for {n} players, not {players}.",
        )
        raise BadSetup(phrase, name=name, n=len(scenario.seats), players=players)
    rules, settled = game.rules(content, players, {**scenario.options, **options})
    assert isinstance(rules, EffectRules)
    rules.referee = Script(rules, staging_of(game), scenario, content)
    return rules, settled


class Script(Referee):
    def __init__(self, rules: EffectRules, staging: Staging, scenario: Scenario, content: Content) -> None:
        self.rules, self.staging = rules, staging
        self.scenario = filled_in(scenario, staging)
        words, kinds = staging.vocabulary, content.kinds
        self.goals = [parse_conditions(goal.conditions, words, GOAL, kinds) for goal in scenario.goals]
        self.events = rules.abilities[SCRIPT] = tuple(
            [parse_ability(event.ability, words, kinds) for event in scenario.events]
        )
        self.pieces = self.scenario.pieces + [
            Piece(WAITING, action.picks[FETCHED], event.seat)
            for event, ability in zip(scenario.events, self.events, strict=True)
            for action in ability.actions
            if FETCHED in action.picks
        ]
        staging.stock(rules, self.scenario, self.pieces)

    def set_up(self, dice: Dice) -> State:
        state: State = self.staging.lay_out(self.rules, self.scenario, self.pieces, dice)
        state.stack.insert(0, Progress(()))
        Play(self.rules, state).push(*self.cues(START, self.scenario.hero))
        return state

    def cues(self, moment: str, seat: int) -> list[Frame]:
        wanted = (ROUND, ONE_ROUND) if moment == ROUND else (moment,)
        due: list[Frame] = [
            Happen(index)
            for index, ability in enumerate(self.events)
            if ability.when.op in wanted and (moment != TURN or self.scenario.events[index].seat == seat)
        ]
        return [Reckon(), *due] if due else due

    def judge(self, play: Any, asking: bool) -> None:
        state, scenario = play.state, self.scenario
        out_of_time = 0 < scenario.rounds < state.round
        progress = state.stack[0] if asking or out_of_time else None
        if not isinstance(progress, Progress):
            return
        if not progress.begun:
            state.stack[0] = Progress(progress.spent, True)
        state.round -= out_of_time
        for goal, conditions in zip(scenario.goals, self.goals, strict=True):
            if holds(play, Source(SCRIPT, scenario.hero), conditions):
                self._finish(play, goal.wins, "goal" if goal.wins else "defeat")
                return
        if out_of_time:
            self._finish(play, scenario.outlast, "last_round")

    def _finish(self, play: Any, won: bool, ending: str) -> None:
        hero = self.scenario.hero
        play.finish(tuple([seat for seat in range(self.rules.players) if (seat == hero) == won]), ending)


@dataclass(slots=True)
class Progress(Frame):
    """The events that have happened and won't again. It never runs: it lies at the bottom of the stack, where copies,
    views and saves all carry it. A game that clears the stack for its last act leaves the script behind.
    """

    spent: tuple[int, ...]
    begun: bool = False  # someone has been asked, so the opening events are over


@dataclass(slots=True)
class Reckon(Frame):
    """A goal that was met by a turn's last move stands, whatever the next turn's events would bring."""

    def run(self, play: Any) -> None:
        progress = play.state.stack[0] if play.state.stack else None
        if isinstance(progress, Progress) and progress.begun:
            play.rules.referee.judge(play, True)


@dataclass(slots=True)
class Happen(Frame):
    index: int

    def effect_of(self) -> str:
        return SCRIPT

    def run(self, play: Any) -> None:
        state, index = play.state, self.index
        script: Script = play.rules.referee
        event, progress = script.scenario.events[index], state.stack[0] if state.stack else None
        ability: Ability = script.events[index]
        source = Source(SCRIPT, event.seat)
        due = ability.moment.numbers.get("round", state.round) == state.round
        if due and isinstance(progress, Progress) and index not in progress.spent and holds(play, source, ability):
            if event.once:
                state.stack[0] = Progress((*progress.spent, index), progress.begun)
            play.revealed = True  # or undo would let a player read on and then take the turn back
            play.tell(SCRIPTED, index=index)
            play.push(*[Act(source, index, action) for action in range(len(ability.actions))])


register({"scenario.progress": Progress, "scenario.happen": Happen, "scenario.reckon": Reckon})
