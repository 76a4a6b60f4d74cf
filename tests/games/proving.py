"""Plays made-up packs and scenarios, and fails on whatever a player would meet as a crash or a hang."""

from functools import cache

from qtgame.bots.levels import bot_choice
from qtgame.content.library import BASE_PACKS
from qtgame.content.packfile import read_pack
from qtgame.engine.errors import BadSetup
from qtgame.engine.match import Match
from qtgame.engine.words import Phrase
from qtgame.games.expansions import with_bases
from qtgame.games.packs import Content
from qtgame.games.problems import pack_problems
from qtgame.games.registry import GAMES
from qtgame.games.scenarios.checks import scenario_faults
from qtgame.games.scenarios.making import bare, from_position
from qtgame.games.scenarios.script import rules_for
from tests.conformance.checks import Trial, require
from tests.conformance.invariants import INVARIANTS
from tests.games.inventor import Inventor

SHORT = {
    "duel": {"fatigue_round": 4, "fatigue_step": 1},
    "munchkin": {"rounds": 2},
    "quest": {"rounds": 2},
    "wuxia": {"short": 1},
}
MOST_DECISIONS = 20_000
# Play never leads to these, but a scenario may start so.
AUTHORS_CHOICE = ("the Entrance has changed", "is sealed", "is dead, and has", "is at Level 10", "without beating")


@cache
def base_pack(name):
    return read_pack(BASE_PACKS / f"{name}-base.json")


@cache
def base_content(name):
    return Content([base_pack(name)])


def shelf(*packs):
    """A loader of these packs and the base ones."""
    known = {pack.id: pack for pack in packs}

    def load(name):
        if name not in known and name.removesuffix("-base") not in GAMES:
            raise BadSetup(Phrase("Unknown pack."))
        return known.get(name) or base_pack(name.removesuffix("-base"))

    return load


def problems_of(pack, *others):
    return [each for each in pack_problems(GAMES[pack.game], pack.id, shelf(pack, *others)) if each is not None]


def made_up_content(game, seed):
    """A pack by itself, an expansion of it, or one of the base pack. None if the checks find an error."""
    inventor = Inventor(game, seed, wild=(0.02, 0.1, 0.3, 0.02)[seed % 4])
    packs = [base_pack(game.id) if seed % 3 == 2 else inventor.pack()]
    if seed % 3:
        packs.append(inventor.expansion(Content(packs)))
    if any(problem.error for problem in problems_of(packs[-1], *packs)):
        return None
    return Content(with_bases([packs[-1].id], game.id, shelf(*packs)))


def seated(game, content, players):
    """The rules for so many players, or for as many as the packs can seat."""
    try:
        return game.rules(content, players, SHORT[game.id])[0]
    except BadSetup:
        require(players > min(game.players), "packs that pass the checks can't be played")
        return seated(game, content, players - 1)


def play_out(game, rules, seed, levels=("normal", "random"), stop=None):
    """To the end, or for `stop` decisions. The seats take the bots' levels in turn."""
    match = Match.start(rules, seed, listening=True)
    cards = sorted(rules.census(match.state))
    for number in range(MOST_DECISIONS):
        if match.decision is None or number == stop:
            require(sorted(rules.census(match.state)) == cards, "a card appeared or vanished")
            return match
        match.choose(bot_choice(levels[(match.decision.seat + seed) % len(levels)], game, match, seed, number))
    raise AssertionError(f"the game never ends: {match.decision}")


def staged(game, content, scenario):
    return rules_for(game, content, len(scenario.seats), {}, scenario)


def position_of(game, content, match, options):
    """The position as a scenario, which must be sound."""
    start = bare(game, "kept", {"en": "Kept"}, ["normal"] * match.rules.players)
    scenario = from_position(game, match.rules, match.state, options, start)
    faults = [f"{fault.field}: {fault.cause}" for fault in scenario_faults(game, scenario, content)]
    require(not faults, f"a position makes a faulty scenario: {faults}")
    return scenario


class Opening(Trial):
    """The conformance checks, on a scenario's first decisions."""

    def check_invariants(self):
        faults = [each for rule in INVARIANTS.get(self.game.id, ()) for each in rule(self.rules, self.match.state)]
        faults = [fault for fault in faults if not any(words in fault for words in AUTHORS_CHOICE)]
        require(not faults, "; ".join(faults))

    def check_events(self, events, before):
        """All may know what a script hands out. Before the first decision there is no earlier view to go by."""
        if self.decision is not None:
            super().check_events([event for event in events if event.key != "fetch"], before)

    def check(self, decisions):
        self.begin()
        while self.match.decision is not None and self.number < decisions:
            self.step()
            self.number += 1
        return self.number
