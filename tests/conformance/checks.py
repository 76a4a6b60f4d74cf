"""What every game must do at every decision. A game is known here through what it declares, and its invariants."""

import json
from dataclasses import replace

from qtgame.bots.levels import NORMAL, bot_choice
from qtgame.engine.dice import Dice
from qtgame.engine.errors import IllegalChoice
from qtgame.engine.match import Match
from qtgame.engine.messages import ONLOOKER, Option
from qtgame.engine.records import decode, encode
from qtgame.engine.words import ENGLISH
from tests.conformance.invariants import INVARIANTS

MOST_DECISIONS = 300_000  # six random players of Kick the Door can use all of its 200 rounds


class Nonconformance(AssertionError):
    pass


def require(holds, fault):
    if not holds:
        raise Nonconformance(fault)


def check_first_options_end(rules, seed, most=MOST_DECISIONS):
    match = Match.start(rules, seed)
    for _ in range(most):
        if match.decision is None:
            return
        match.choose(match.decision.options[0])
    raise Nonconformance("always taking the first option never ends the game")


def check_random_game(game, rules, cards, seed):
    """Play one game at random, checking every decision. Returns how many there were."""
    trial = Trial(game, rules, cards, seed)
    try:
        trial.play()
    except Exception as error:
        error.add_note(f"{game.id}, {rules.players} players, seed {seed}, decision {trial.number}: {trial.decision}")
        raise
    return trial.number


def strings_in(*values):
    found, queue = set(), list(values)
    for value in queue:
        if isinstance(value, int):
            continue
        if isinstance(value, str):
            found.add(value)
        elif isinstance(value, (list, tuple)):
            queue += value
        elif isinstance(value, dict):
            queue += value.items()
        else:
            queue += [getattr(value, name) for name in getattr(value, "__dataclass_fields__", ())]
    return found


class Trial:
    def __init__(self, game, rules, cards, seed):
        self.game, self.rules, self.cards, self.seed = game, rules, cards, seed
        self.seats = range(rules.players)
        self.dice = Dice.seeded(seed, "conformance")
        self.number = 0
        self.decision = None
        self.worded = set()
        self.unshuffled = set(self.seats)  # seats whose samples have so far been the true state
        self.secretive = set()  # seats that have made a secret decision
        self.guessed = set()  # (seat, rival): a sample for the seat has changed what the rival sees

    def begin(self):
        self.match = Match.start(self.rules, self.seed, listening=True)
        self.shadow = Match.start(self.rules, self.seed)  # never listened to, looked at, copied or saved
        self.census = sorted(self.rules.census(self.match.state))
        self.views = self.look()
        self.check_events(self.match.take_events(), self.views)

    def play(self):
        self.begin()
        while self.match.decision is not None:
            require(self.number < MOST_DECISIONS, "random play never ends the game")
            self.step()
            self.number += 1
        self.check_end()

    def look(self):
        return {seat: self.match.view(seat) for seat in (ONLOOKER, *self.seats)}

    def step(self):
        match, previous = self.match, self.decision
        self.decision = decision = match.decision
        self.check_decision()
        self.check_invariants()
        # The loaded state is the original's encoding, so it is also the witness that the original stays as it was.
        loaded = self.through_json()
        self.check_refusals(previous)
        require(match.state == loaded.state and match.decision == decision, "an illegal choice changed the match")
        for seat in self.seats:
            self.check_sample(seat)
        require(match.state == loaded.state, "looking, sampling or a bot changed the state")

        option = decision.options[self.dice.below(len(decision.options))]
        twin = match.copy()
        require(twin.state == match.state and twin.decision == decision, "a copy differs")
        twin.choose(option)
        require(match.state == loaded.state, "playing on a copy changed the original")
        for each in (match, loaded, self.shadow):
            each.choose(option)
        events = match.take_events()
        for name, other in (("a copy", twin), ("a JSON round trip", loaded)):
            same = (other.state, other.decision, other.take_events()) == (match.state, match.decision, events)
            require(same, f"{name} continues differently")
        require(self.shadow.state == match.state, "the same seed and choices give another game when nobody listens")
        require(sorted(self.rules.census(match.state)) == self.census, "a card appeared or vanished")
        before, self.views = self.views, self.look()
        self.check_events(events, before)

    def through_json(self):
        loaded = Match(self.rules, decode(json.loads(json.dumps(encode(self.match.state)))), listening=True)
        require(loaded.state == self.match.state and loaded.decision == self.decision, "a JSON round trip differs")
        return loaded

    def check_decision(self):
        decision, phase = self.decision, self.match.state.phase
        require(decision.seat in self.seats and decision.options, "nobody has an option")
        require(len(set(decision.options)) == len(decision.options), "an option is listed twice")
        require(decision.routine is None or decision.routine in decision.options, "the routine choice is no option")
        require(not phase or phase in self.game.phases, f"the phase {phase} has no wording")
        self.check_wording(decision.prompt.key, decision.prompt.args)
        if decision.secret:
            self.secretive.add(decision.seat)

    def check_invariants(self):
        for invariant in INVARIANTS.get(self.game.id, ()):
            faults = list(invariant(self.rules, self.match.state))
            require(not faults, "; ".join(faults))

    def check_refusals(self, previous):
        """Tries a made-up option, and a real one that has gone stale."""
        options = self.decision.options
        stale = [option for option in previous.options if option not in options] if previous else []
        for option in (Option(options[-1].verb, ("no such thing",)), *stale[-1:]):
            try:
                self.match.choose(option)
            except IllegalChoice:
                continue
            raise Nonconformance("an illegal choice was accepted")

    def check_sample(self, seat):
        match, view = self.match, self.views[seat]
        guess = Match(self.rules, self.rules.sample(view, self.dice))
        require(guess.view(seat) == view, "reshuffling what a seat can't know changed its view")
        require(sorted(self.rules.census(guess.state)) == self.census, "a sample has other cards")
        require(guess.state.dice != match.state.dice, "a sample knows the coming rolls")
        require(guess.decision.seat == self.decision.seat, "who is asked gives a secret away")
        if seat == self.decision.seat:
            require(guess.decision == self.decision, "reshuffling what a seat can't know changed its decision")
            real, guessed = (bot_choice(NORMAL, self.game, each, self.seed, self.number) for each in (match, guess))
            require(real == guessed, "reshuffling what a seat can't know changed its bot's choice")
            require(real in self.decision.options, "the bot's choice is illegal")
        if seat in self.unshuffled and replace(guess.state, dice=match.state.dice) != match.state:
            self.unshuffled.remove(seat)
        for rival in self.seats:
            if rival != seat and (seat, rival) not in self.guessed and guess.view(rival) != self.views[rival]:
                self.guessed.add((seat, rival))

    def check_events(self, events, before):
        """A card that an event names must be in the hearer's view, just before the choice or just after it.

        One leak can hide behind another copy of the card that is in sight, but not for a whole game.
        """
        for event in events:
            require(json.loads(json.dumps(event.args)) == event.args, f"the event {event.key} changes when saved")
            hidden = f"{event.key}.hidden"
            key = hidden if "card" not in event.args and self.game.line(hidden) else event.key
            if self.game.line(key):
                self.check_wording(key, event.args)
        # A card that was discarded face up, and shuffled into a deck by the same choice, is in neither view.
        since = max((index for index, event in enumerate(events) if event.key == "reshuffle"), default=0)
        named = [(event, self.cards & strings_in(event.args)) for event in events[since:]]
        for seat, view in self.views.items():
            heard = {card: event.key for event, cards in named if event.reaches(seat) for card in cards}
            for sight in (view, before[seat]):
                if heard:
                    heard = {card: heard[card] for card in heard.keys() - strings_in(sight)}
            require(not heard, f"an event tells seat {seat} of a card that it can't know: {heard}")

    def check_wording(self, key, args):
        if (key, *args) in self.worded:
            return
        self.worded.add((key, *args))
        line = self.game.line(key)
        require(line, f"{key} has no wording")
        for phrase in filter(None, (line.phrase, line.you, line.at_you)):
            try:
                ENGLISH.say(phrase, **args)
            except KeyError as blank:
                raise Nonconformance(f"the wording of {key} needs {blank}") from None

    def check_end(self):
        state = self.match.state
        self.decision = None
        self.check_invariants()
        self.through_json()
        self.check_wording(f"ending.{state.ending}", {})
        require(set(state.winners) <= set(self.seats), "a winner has no seat")
        lengths = {key: len(values) for key, values in self.rules.measure(state).items()}
        require(lengths == {each.key: len(self.seats) for each in self.game.series}, "the charts are not as declared")
        for view in self.views.values():
            require(json.loads(json.dumps(view.to_dict())) == view.to_dict(), "a view is not JSON")
        require(not self.unshuffled, "sampling never reshuffles")
        pairs = {(seat, rival) for seat in self.seats for rival in self.secretive if seat != rival}
        require(pairs <= self.guessed, "a seat always knows a rival's secrets")
