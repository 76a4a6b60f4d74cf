"""A scenario written in a line or two, and played with a base pack."""

from qtgame.engine.messages import Option
from qtgame.games.packs import Goal, Role, Scenario, ScriptedEvent
from qtgame.games.registry import GAMES
from qtgame.games.scenarios.checks import scenario_faults
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request
from tests.games.proving import base_content, base_pack


def term(op, **blanks):
    return {"op": op, **blanks}


def at_least(op, n, who="you"):
    return term("at_least", who=who, quantity=term(op, n=n))


def at_most(op, n, who="you"):
    return term("at_most", who=who, quantity=term(op, n=n))


def event(when, *actions, seat=0, only_if=(), once=True):
    return ScriptedEvent(seat, {"when": when, "if": list(only_if), "do": list(actions)}, {"en": "Lo!"}, once)


def story(*pieces, seats=({}, {}), options=None, **fields):
    """`seats` gives each seat's figures."""
    roles = [Role("human", figures) for figures in seats]
    options = {"first": 0} | (options or {})
    return Scenario("story", {"en": "A story"}, roles, pieces=list(pieces), options=options, **fields)


def faults_of(game, *pieces, **fields):
    found = scenario_faults(GAMES[game], story(*pieces, **fields), base_content(game))
    return {fault.field: str(fault.cause) for fault in found}


class Stage:
    def __init__(self, game, *pieces, packs=(), **fields):
        request = Request(GAMES[game], (), 1, scenario=story(*pieces, **fields))
        self.journal = Journal.begin(request.settle([base_pack(game), *packs]))

    @property
    def match(self):
        return self.journal.match

    @property
    def state(self):
        return self.match.state

    @property
    def players(self):
        return self.state.players

    @property
    def asked(self):
        return self.match.decision.seat, self.match.decision.prompt.key

    def count(self, card):
        return self.match.rules.census(self.state).count(card)

    def choose(self, verb, *args):
        self.journal.choose(Option(verb, args))

    def wait(self, until=lambda: False):
        """Takes first options until that is so, or the game is over."""
        while self.match.decision is not None and not until():
            self.journal.choose(self.match.decision.options[0])
        return self

    def wait_for(self, seat, prompt):
        return self.wait(lambda: self.asked == (seat, prompt))

    def told(self, key, arg):
        return [each.args[arg] for each in self.journal.events() if each.key == key and each.reaches(0)]


def holds(game, condition, *pieces, **fields):
    """Whether a goal of this one condition is reached before the first move."""
    return Stage(game, *pieces, goals=[Goal(True, [condition])], **fields).state.ending == "goal"
