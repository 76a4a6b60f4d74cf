"""Runs a game's frames from one decision to the next."""

from __future__ import annotations

from typing import Any, Final

from qtgame.engine.core import Ask, Play, Rules, Running, State, View
from qtgame.engine.dice import Dice
from qtgame.engine.errors import IllegalChoice
from qtgame.engine.messages import Decision, Event, Option
from qtgame.engine.words import Phrase

STEP_LIMIT: Final = 2000
CHOICE_STEPS: Final = 40  # a choice weighs more, so that an endless effect that asks questions stops after some 50

GAME_IS_OVER: Final = Phrase("The game is over.")


class Match:
    """A state that always rests at a decision, or at the end. Events are made only while `listening`."""

    def __init__(self, rules: Rules, state: State, listening: bool = False, noting: bool = False) -> None:
        self.rules = rules
        self.play: Play[Any, Any] = Play(rules, state, listening, noting)
        self.decision: Decision | None = None
        self._advance()

    @staticmethod
    def start(rules: Rules, seed: int, listening: bool = False, noting: bool = False) -> Match:
        state = rules.opening(Dice.seeded(seed))
        opening = Play(rules, state, listening, noting)
        opening.mark_point()
        if noting:
            rules.note_opening(opening)
        match = Match(rules, state, listening, noting)
        match.play.events = opening.events + match.play.events
        return match

    @property
    def state(self) -> State:
        state: State = self.play.state
        return state

    def view(self, seat: int) -> View:
        return self.rules.view(self.state, seat)

    def copy(self) -> Match:
        return Match(self.rules, self.state.copy(), self.play.listening)

    def choose(self, option: object) -> Option:
        """Take one of the pending options, and return it as the decision listed it."""
        decision = self.decision
        if decision is None:
            raise IllegalChoice(GAME_IS_OVER)
        if not isinstance(option, tuple) or option not in decision.options:
            raise IllegalChoice(Phrase("{choice} is not one of the options now."), choice=repr(option))
        chosen = decision.options[decision.options.index(option)]
        self.take(chosen)
        return chosen

    def take(self, chosen: Option) -> None:
        """`choose` with no check, for a bot's trial: the option must come from the pending decision's own list."""
        state, play = self.state, self.play
        play.revealed = False
        rolls = state.dice.counter
        if state.effect is not None:
            state.effect.steps += CHOICE_STEPS
        frame = state.stack.pop()
        assert isinstance(frame, Ask)
        frame.answer(play, chosen)
        self._advance()
        play.revealed = play.revealed or self.state.dice.counter != rolls

    def concede(self, seat: int) -> None:
        """End the game: in favour of the other seat if there are two, and else with no winner."""
        if self.decision is None:
            raise IllegalChoice(GAME_IS_OVER)
        self.play.tell("concede", seat=seat)
        self.play.finish((1 - seat,) if self.rules.players == 2 else (), "concession")
        self._advance()

    def take_events(self) -> list[Event]:
        """What has happened since this was last called."""
        events, self.play.events = self.play.events, []
        return events

    def _advance(self) -> None:
        play, state = self.play, self.state
        checkpoint: State | None = None  # where the running effect began, or its last choice: choices made stand
        told = 0
        referee = self.rules.referee
        while not state.ending:
            frame = state.stack[-1]
            if state.effect is not None and len(state.stack) <= state.effect.floor:
                state.effect = checkpoint = None
            if referee is not None and state.effect is None:
                referee.judge(play, isinstance(frame, Ask))
                if state.ending:
                    break
            if state.effect is None and frame.effect_of():
                state.effect = Running(frame.effect_of(), len(state.stack) - 1, 0)
            effect = state.effect
            if effect is not None:
                if checkpoint is None:
                    checkpoint, told = state.copy(), len(play.events)
                if effect.steps > STEP_LIMIT:
                    play.state = state = checkpoint
                    del state.stack[effect.floor :]
                    del play.events[told:]
                    play.tell("endless", card=effect.card)
                    continue
            if isinstance(frame, Ask):
                self.decision = frame.ask(play)
                if self.decision is not None:
                    return
                state.stack.pop()
            else:
                state.stack.pop().run(play)
            if effect is not None:
                effect.steps += 1
        self.decision = None
