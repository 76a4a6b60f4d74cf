"""A match as the window needs it: who may see what, whose move it is, and what happens by itself. No Qt here."""

from __future__ import annotations

import math
from itertools import count
from typing import NamedTuple

from qtgame.bots.levels import HARD, HUMAN, NORMAL, bot_choice, counted_trials, hint, level_of, search_for
from qtgame.engine.core import State, View
from qtgame.engine.dice import Dice
from qtgame.engine.messages import ONLOOKER, Decision, Event, Option
from qtgame.engine.records import encode
from qtgame.play.stops import Stops
from qtgame.play.thinker import Question
from qtgame.play.tutorial import Lesson, Tutorial
from qtgame.saves.journal import Journal, Step
from qtgame.saves.setup import Seat, Setup, people_in

_NUMBERS = count(1)  # across matches, so that a late answer from an old match fits nothing in a new one
_TRIALS_A_SECOND = 1000  # more than a core runs in most positions, so that the clock is what stops a search


class Update(NamedTuple):
    """Everything that the window may know at one moment. Requests quote `number`; late ones are dropped."""

    number: int
    opens: bool  # the first of a match: it needs a new screen
    setup: Setup
    view: View
    events: tuple[Event, ...]  # new since the last update, to be animated
    history: tuple[Event, ...] | None  # all earlier events, when the log must be written afresh
    figures: dict[str, list[int]]  # the charted series as they stand
    asked: int | None  # the seat that must decide; None once the game is over
    decision: Decision | None  # set only when the person at the screen must answer
    cover: bool  # the asked seat must say that it is looking before its cards are shown
    anyone: tuple[int, ...]  # these people are asked, all at once, whether one of them wants to step in
    seconds: float  # how long there is to start answering, if that is limited
    step_in: bool
    skipping: bool
    busy: bool  # a bot or a forced choice is next: call `proceed`
    can_undo: bool
    person: int | None  # whom Concede and the like would apply to
    rematch: tuple[Seat, ...]  # the seats as they were before the last person handed theirs to a bot
    lesson: Lesson | None = None
    teaching: bool = False  # a tutorial is running, though between two of its steps there is no lesson
    fresh: bool = False  # it opens a match that the window has not shown before


def still_update(setup: Setup, state: State, seat: int) -> Update:
    """A position as a seat sees it, with nobody asked."""
    view, figures = setup.rules.view(state, seat), setup.rules.measure(state)
    return Update(
        0, False, setup, view, (), None, figures, None, None, False, (), 0, False, False, False, False, None, ()
    )


class Session:
    def __init__(self, journal: Journal, auto_routine: bool = True, watch: int | None = None) -> None:
        """`watch` fixes the seat whose view is shown."""
        self.journal = journal
        self.auto_routine = auto_routine
        self.thinking_time = 0.0  # with none, `hard` counts its trials here and now, and Hint runs none
        self.number = 0
        self.stops = Stops()
        self._watch = watch
        self._looking: int | None = None  # of several people, the one who has lifted the cover
        self._covered = False  # the only person left is not the one who was last looking
        self._rematch = journal.setup.seats
        self._told: tuple[int, int] | None = None  # the viewer of the last update, and how many steps it knew
        self._hold = False
        self.tutorial: Tutorial | None = None
        self.taught = False  # a tutorial was followed to its end

    @property
    def people(self) -> list[int]:
        return people_in(self.journal.setup.seats)

    def choose(self, move: tuple[Option, ...]) -> None:
        """A person's move, which may take several options. Undo takes it back whole."""
        if self.tutorial is not None and move != self.tutorial.lesson(self.journal.match).move:
            self.tutorial.strayed = True
            return
        self._hold = False
        for index, option in enumerate(move):
            self._take(option, asked=True, joined=index > 0)
        self._next_step()

    def read_on(self) -> None:
        """Past a tutorial's step that asks for no move."""
        if self.tutorial is not None:
            lesson = self.tutorial.lesson(self.journal.match)
            if lesson.lost:
                self.skip_tutorial()
            elif not lesson.move:
                self._next_step()

    def skip_tutorial(self) -> None:
        self.tutorial = None

    def has_solved(self) -> bool:
        """Whether a person has done what the scenario asks."""
        scenario, winners = self.journal.setup.scenario, self.journal.match.state.winners
        return self.taught or (scenario is not None and scenario.hero in winners and self.people == [scenario.hero])

    def _next_step(self) -> None:
        if self.tutorial is not None and not self.tutorial.advance():
            self.tutorial, self.taught = None, True

    def _take(self, option: Option, asked: bool, joined: bool) -> Step:
        decision = self.journal.match.decision
        step = self.journal.choose(option, unasked=joined)
        assert decision is not None
        self.stops.chose(decision, option, asked, step.events, self.people)
        if (following := self.journal.match.decision) is not None:
            self.stops.arrive(following, self.people)
        return step

    def speak_up(self, seat: int | None) -> None:
        if (decision := self.journal.match.decision) is not None:
            self._hold = False
            self.stops.speak_up(decision, self.people, seat)

    def set_stops(self, step_in: bool, skipping: bool) -> None:
        if skipping != self.stops.skipping:
            self._hold = False
            self.stops.skip(skipping)
        else:
            self.stops.step_in = step_in

    def proceed(self) -> None:
        """Play for bots and forced choices until something can be shown, a person must answer or a bot must think."""
        while (decision := self.journal.match.decision) is not None and not self.needs_thought():
            person = decision.seat in self.people
            option = self._unasked(decision) if person else self.bot_option(decision)
            if option is None or self._take(option, asked=False, joined=person).events:
                return

    def needs_thought(self) -> bool:
        """Whether `hard` is to move, and in doubt."""
        setup, match = self.journal.setup, self.journal.match
        if not self.thinking_time or match.decision is None or len(match.decision.options) == 1:
            return False
        kind = setup.seats[match.decision.seat].kind
        if level_of(kind) != HARD:
            return False
        return not search_for(setup.game, match, setup.seed, len(self.journal.steps), self._trials(kind)).is_settled()

    def _trials(self, kind: str) -> int:
        return counted_trials(kind) or round(self.thinking_time * _TRIALS_A_SECOND)

    def question(self) -> Question:
        """The pending decision, for the thinker: a bot's own, or a person's for a hint."""
        setup, match, number = self.journal.setup, self.journal.match, len(self.journal.steps)
        assert match.decision is not None
        kind = setup.seats[match.decision.seat].kind
        guess = encode(setup.rules.sample(match.view(match.decision.seat), Dice.seeded(setup.seed, "guess", number)))
        seconds = math.inf if counted_trials(kind) else self.thinking_time
        return Question(guess, setup.seed, number, self._trials(kind), seconds, kind == HUMAN)

    def take_thought(self, move: tuple[Option, ...]) -> None:
        """With no move, as when the thinker has died, `normal` stands in."""
        setup, match = self.journal.setup, self.journal.match
        for option in move or (bot_choice(NORMAL, setup.game, match, setup.seed, len(self.journal.steps)),):
            self._take(option, asked=False, joined=False)

    def bot_option(self, decision: Decision) -> Option:
        setup = self.journal.setup
        kind = setup.seats[decision.seat].kind
        return bot_choice(
            NORMAL if kind == HUMAN else kind, setup.game, self.journal.match, setup.seed, len(self.journal.steps)
        )

    def _unasked(self, decision: Decision) -> Option | None:
        """What to choose for a person without asking. Nothing passes by itself if that would cost them an undo."""
        if self._hold:
            return None
        people = self.people
        if decision.chance is not None:
            return decision.options[0] if self.stops.passes(decision, people) else None
        # Passing over someone with nothing to play, out of their turn, would tell the other people so.
        telling = len(people) > 1 and decision.secret and decision.seat != self.journal.match.state.active
        if decision.notice or (telling and not decision.follows):
            return None
        if len(decision.options) == 1:
            return None if decision.closes and self.journal.undo_point() is not None else decision.options[0]
        return decision.routine if self.auto_routine or self.tutorial is not None else None

    def undo(self) -> None:
        point = self.journal.undo_point()
        if point is not None:
            self.journal.rewind(point)
            self.stops.skip(False)
            self._hold = True  # or a choice made for the player could redo what they took back
            self.retell()

    def reveal(self) -> None:
        decision = self.journal.match.decision
        self._looking = None if decision is None else decision.seat
        self._covered = False

    def hold(self) -> None:
        """Put the pending decision to its person, even one that would be made for them."""
        self._hold = True
        self.reveal()

    def retell(self) -> None:
        """Have the next update carry the whole log."""
        self._told = None

    def reseat(self, seat: int, kind: str) -> None:
        looking = self._viewer(self.people)
        alone = not self.people
        self.journal.reseat(seat, kind)
        self.skip_tutorial()
        self._covered = not alone and self.people != [looking]
        if self.people:
            self._rematch = self.journal.setup.seats
        self._looking = None
        self._hold = False
        self.retell()

    def hint(self) -> tuple[Option, ...]:
        """At a glance, with no search."""
        setup, match = self.journal.setup, self.journal.match
        assert match.decision is not None
        return hint(setup.game, setup.rules, match.view(match.decision.seat), setup.seed, len(self.journal.steps))

    def update(self, opens: bool = False, fresh: bool = False) -> Update:
        journal, people = self.journal, self.people
        decision = journal.match.decision
        asked = None if decision is None else decision.seat
        waits = decision is not None and asked in people and self._unasked(decision) is None
        anyone = self.stops.anyone(decision, people) if decision is not None and waits else ()
        if anyone or (waits and asked != self._looking):
            self._looking = None  # someone else is about to look at the screen
        viewer = self._viewer(people)
        cover = decision is not None and waits and decision.secret and viewer != asked and not anyone
        if opens:
            self.retell()
        history, events = self._news(viewer)
        self.number = next(_NUMBERS)
        tutorial = self.tutorial
        timed = decision is not None and tutorial is None and not self.stops.engaged(decision)
        can_undo = asked in people and not cover and not anyone and tutorial is None
        return Update(
            number=self.number,
            opens=opens,
            setup=journal.setup,
            view=journal.match.view(viewer),
            events=events,
            history=history,
            figures=journal.setup.rules.measure(journal.match.state),
            asked=asked,
            decision=decision if waits and not cover and not anyone else None,
            cover=cover,
            anyone=anyone,
            seconds=decision.chance.seconds if decision and decision.chance and timed else 0,
            step_in=self.stops.step_in,
            skipping=self.stops.skipping,
            busy=decision is not None and not waits,
            can_undo=can_undo and journal.undo_point() is not None,
            person=asked if asked in people else viewer if viewer in people else None,
            rematch=self._rematch,
            lesson=tutorial.lesson(journal.match) if tutorial is not None and (waits or decision is None) else None,
            teaching=tutorial is not None,
            fresh=fresh,
        )

    def _viewer(self, people: list[int]) -> int:
        if self._watch is not None:
            return self._watch
        if len(people) == 1 and not self._covered:
            return people[0]
        return ONLOOKER if self._looking is None else self._looking

    def _news(self, viewer: int) -> tuple[tuple[Event, ...] | None, tuple[Event, ...]]:
        steps = self.journal.steps
        last_viewer, told = self._told or (None, len(steps))
        self._told = viewer, len(steps)

        def seen(start: int, stop: int) -> tuple[Event, ...]:
            return tuple(event for step in steps[start:stop] for event in step.events if event.reaches(viewer))

        history = None
        if viewer != last_viewer:
            history = (*(event for event in self.journal.opening if event.reaches(viewer)), *seen(0, told))
        return history, seen(told, len(steps))
