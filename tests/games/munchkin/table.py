"""A game to arrange by hand and play through the real engine, with made-up cards or the base pack's, by id.

Cards are named by id throughout, in play and in fights too. Where two share an id, use the engine's number for one.
"""

from collections import Counter
from dataclasses import replace
from functools import cache

from qtgame.content.packfile import read_pack
from qtgame.engine.core import Play
from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, total
from qtgame.engine.records import encode
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.designs import END, START, TREASURES
from qtgame.games.adventurer.state import Thing
from qtgame.games.munchkin.decks import DECKS, DOORS
from qtgame.games.munchkin.game import MUNCHKIN
from qtgame.games.packs import Card, Pack
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request
from qtgame.system.paths import RESOURCES

PLAIN = {
    "monster": {"level": 1, "levels": 1, "treasures": 1},
    "curse": {"lasts": "now"},
    "item": {"bonus": 0, "size": "small", "slot": "none", "gold": 0},
    "oneshot": {"gold": 0},
}
# The prompts of each window in which several seats are asked in turn.
WINDOWS = (
    ("ask.lay_out",),
    ("ask.before_kick", "ask.start"),
    ("ask.after_kick", "ask.trouble"),
    ("ask.fight", "ask.interfere"),
    ("ask.run",),
    ("ask.answer",),
    ("ask.before_charity", "ask.end"),
)
STOCK = 40  # blank cards in each deck, named like `door-7` and `treasure-7`


@cache
def base_pack():
    return read_pack(RESOURCES / "packs" / "munchkin-base.json")


def card(name, kind, *abilities, copies=0, **figures):
    return Card(name, kind, {"en": name}, "goat", copies, PLAIN.get(kind, {}) | figures, list(abilities))


def setup_for(cards, players, seed=0, **options):
    pack = Pack("test", "munchkin", {"en": "Test"}, "1", "Tests", "MIT", cards=list(cards))
    return Request.for_people(MUNCHKIN, players, seed, (), None, options).settle([pack])


def ability(when, *actions, only_if=()):
    return {"when": when, "if": list(only_if), "do": list(actions)}


def always(*rules, only_if=()):
    return ability("always", *rules, only_if=only_if)


def term(op, amount=None, **blanks):
    return {"op": op, **blanks} if amount is None else {"op": op, "amount": amount, **blanks}


class AdventureTable:
    """What the games of levels and loot share. Each gives its own `setup`, and these."""

    windows = WINDOWS
    card = staticmethod(card)
    base_pack = staticmethod(base_pack)

    def __init__(self, blanks, players, seed, options):
        self._seats, self._options = players, {"first": 0, **options}
        self._cards, self._setup = {each.id: each for each in blanks}, None
        match = Match.start(self.rules, seed, listening=True)
        self.state, self.events = match.state, match.take_events()
        self.state.numbered = 100  # so that no card's number can be taken for a seat
        self._empty_hands()
        self.skip_to(self.rules.rival_prompts[START])

    def _empty_hands(self):
        for player in self.players:
            while player.hand:
                self._pile(self.state.decks, player.hand[-1]).insert(0, player.hand.pop())

    # Making cards up. Each returns the new card's id.

    def design(self, kind, *abilities, name=None, **figures):
        name = name or f"{kind}-{len(self._cards)}"
        self._cards[name] = self.card(name, kind, *abilities, **figures)
        self._setup = None
        return name

    def monster(self, level, *abilities, **figures):
        return self.design("monster", *abilities, level=level, **figures)

    def item(self, bonus=0, *abilities, **figures):
        return self.design("item", *abilities, bonus=bonus, **figures)

    def oneshot(self, when, *actions, **figures):
        return self.design("oneshot", ability(when, *actions), **figures)

    def curse(self, *actions):
        return self.design("curse", ability("played", *actions))

    def lasting(self, kind, *rules, **figures):
        """A card with these standing rules."""
        return self.design(kind, always(*rules), **figures)

    # Arranging. Each adds a copy of the card to the game, and returns its id.

    def give(self, name, seat=0):
        self.players[seat].hand.append(self._add(name))
        return name

    def put(self, name, seat=0, equipped=True, on=None):
        """Into play. `on` is the hireling that carries an item, or the item under a cheat card."""
        thing = Thing(self.state.number(), self._add(name), equipped and self._cards[name].kind == "item")
        self.players[seat].things.append(thing if on is None else replace(thing, host=self.thing(on, seat).id))
        return name

    def wear(self, bonus=0, *abilities, seat=0, equipped=True, **figures):
        return self.put(self.item(bonus, *abilities, **figures), seat, equipped)

    def stack(self, name):
        """On top of its deck."""
        self._pile(self.state.decks, self._add(name)).append(name)
        return name

    def bury(self, name):
        """On top of its discard pile."""
        self._pile(self.state.discards, self._add(name)).append(name)
        return name

    def set_levels(self, *levels):
        for seat, level in enumerate(levels):
            self.players[seat].level = level

    def load_dice(self, *rolls):
        self.state.dice.script = rolls

    def _add(self, name):
        if name not in self._cards:
            base = {each.id: replace(each, copies=0) for each in self.base_pack().cards}
            roles = {each.id: each for each in base.values() if each.kind in ("race", "class")}  # others name them
            self._cards = roles | self._cards | {name: base[name]}
        self._cards[name] = replace(self._cards[name], copies=self._cards[name].copies + 1)
        self._setup = None
        return name

    # Looking

    @property
    def rules(self):
        return self.setup.rules

    @property
    def adventure(self):
        """What the functions of the rules code take as `play`."""
        return Play(self.rules, self.state)

    @property
    def players(self):
        return self.state.players

    @property
    def levels(self):
        return [player.level for player in self.players]

    @property
    def discards(self):
        return [name for pile in self.state.discards for name in pile]

    @property
    def foes(self):
        return [foe.card for foe in self.state.fight.foes]

    @property
    def decision(self):
        return Match(self.rules, self.state.copy()).decision

    @property
    def prompt(self):
        return self.decision and self.decision.prompt.key

    @property
    def asked(self):
        """The seat that must choose, and its prompt."""
        return self.decision.seat, self.prompt

    def view(self, seat=0):
        return self.rules.view(self.state, seat)

    def hand(self, seat=0):
        return self.players[seat].hand

    def in_play(self, seat=0):
        return [thing.card for thing in self.players[seat].things]

    def equipped(self, seat=0):
        return [thing.card for thing in self.players[seat].things if thing.equipped]

    def thing(self, name, seat=0):
        return next(thing for thing in self.players[seat].things if thing.card == name)

    def strength(self, seat=0):
        return self.view().players[seat].strength

    def verbs(self, seat=None):
        """Those of the pending options or, given a seat, of the ones it will have when this window comes to it."""
        return {option.verb for option in self._reach(seat, self.state.copy()).decision.options}

    def offers(self, verb, seat=None):
        """The arguments of the options with this verb. `seat` is as for `verbs`."""
        options = self._reach(seat, self.state.copy()).decision.options
        named = [self._named(option.args) for option in options if option.verb == verb]
        return {args[0] if len(args) == 1 else args for args in named}

    def playable(self, seat=0):
        """The cards that the seat may play in this window, or whose powers it may use."""
        return {name for name, _ in self.offers("play", seat)}

    def told(self, key, name, seat=0):
        """One argument of each event of this kind so far, as the seat was told it."""
        return [event.args.get(name) for event in self.events if event.key == key and event.reaches(seat)]

    def journal(self):
        """A game that can be saved, starting from this position."""
        return Journal(self.setup, encode(self.state), self.events.copy(), [])

    def _named(self, args):
        names = {each.id: each.card for each in self._pieces()}
        return tuple(names.get(arg, arg) for arg in args)

    def _pieces(self):
        things = [thing for player in self.players for thing in player.things]
        return [*things, *(self.state.fight.foes if self.state.fight else ())]

    def _reach(self, seat, state):
        match = Match(self.rules, state, listening=True)
        window = next((each for each in self.windows if match.decision.prompt.key in each), ())
        while seat not in (None, match.decision.seat):
            match.choose(DONE)
            assert match.decision.prompt.key in window, f"the window closed before seat {seat} was asked"
        return match

    # Playing

    def choose(self, verb, *args, seat=None):
        """Given a seat, those before it in this window pass first."""
        cards = Counter(self.rules.census(self.state))
        match = self._reach(seat, self.state)
        options = [each for each in match.decision.options if each.verb == verb]
        options = [each for each in options if args in (each.args, self._named(each.args))]
        assert options, f"{verb} {args} is not offered: {match.decision}"
        match.choose(options[0])
        self.state = match.state
        self.events += match.take_events()
        assert Counter(self.rules.census(self.state)) == cards, "a card appeared or vanished"

    def lay(self, name, seat=0):
        self.choose("lay", name, seat=seat)

    def play(self, name, at=None, seat=0, pay=(), index=None):
        """Play a card or use a power. `at` is a seat, a side, a monster or an item. `index` picks among abilities."""
        ways = sorted(way for each, way in self.offers("play", seat) if each == name)
        assert ways, f"seat {seat} can't play {name} now"
        self.choose("play", name, ways[0] if index is None else index, seat=seat)
        if at is not None:
            self.choose(self.decision.options[0].verb, at)
        for each in pay:
            self.choose("discard", each)

    def cast(self, name, at=None, seat=0):
        """The seat is given the card, and plays it."""
        self.play(self.give(name, seat), at, seat)
        return name

    def arrange(self, verb, *args, seat=0):
        self.choose("arrange", seat=seat)
        self.choose(verb, *args)

    def propose(self, partner, give=(), take=(), seat=0, gold=0):
        """Send an offer of a trade or a gift."""
        self.choose("barter", seat=seat)
        self.choose("trade", partner)
        self._send([("give", name) for name in give] + [("take", name) for name in take], gold)

    def plead(self, helper, treasures=0, first_pick=False, give=(), pledge=(), gold=0):
        """Send an offer for help."""
        self.choose("ask_help", helper, seat=self.state.fight.fighter)
        terms = [("give", name) for name in give] + [("pledge", name) for name in pledge]
        self._send(terms + [("treasures", treasures)] * bool(treasures) + [("first_pick",)] * first_pick, gold)

    def enlist(self, helper, **terms):
        self.plead(helper, **terms)
        self.choose("accept")

    def _send(self, terms, gold):
        for each in [*terms, *[("gold", gold)] * bool(gold), ("send",)]:
            self.choose(*each)

    def no_answers(self):
        """Nobody answers the card that has just been played."""
        self.pass_until(lambda: self.prompt != "ask.answer")

    def settle(self):
        """Nobody interferes any more."""
        self.pass_until(lambda: self.prompt not in ("ask.fight", "ask.interfere", "ask.answer"))

    def run(self, *rolls):
        """Settle the fight, and stop at the first question after the next Run Away roll."""
        self.load_dice(*rolls)
        self.skip_to("ask.run")
        self.pass_until(lambda: self.prompt != "ask.run")

    def next_turn(self, turns=1):
        """Decline everything until the first question of a later turn."""
        for _ in range(turns):
            self.pass_until(lambda seat=self.state.active: self.state.active != seat)

    def skip_to(self, prompt):
        self.pass_until(lambda: self.prompt == prompt)

    def pass_until(self, arrived):
        """Take the first option, which declines wherever that is allowed. Returns who was asked what on the way."""
        seat, asked = self.state.active, []
        while not self.state.ending and not arrived():
            assert self.state.active == seat, "the turn ended before play got there"
            asked.append(self.asked)
            verb, args = self.decision.options[0]
            self.choose(verb, *args)
        return asked


class Table(AdventureTable):
    """Starts at the first question of seat 0's first turn, which goes to seat 1. Hands are empty and decks blank."""

    def __init__(self, players=3, seed=0, **options):
        kinds = {"door": "trick", "treasure": "level"}
        blanks = [card(f"{deck}-{n}", kind, copies=1) for deck, kind in kinds.items() for n in range(STOCK)]
        super().__init__(blanks, players, seed, options)

    def give_blanks(self, count, seat=0):
        """Deal the seat Door cards that do nothing."""
        cards = [self.state.decks[DOORS].pop(0) for _ in range(count)]
        self.players[seat].hand += cards
        return cards

    def _pile(self, piles, name):
        return piles[DOORS if self._cards[name].kind in DECKS["door"] else TREASURES]

    @property
    def setup(self):
        if self._setup is None:
            self._setup = setup_for(self._cards.values(), self._seats, **self._options)
        return self._setup

    @property
    def totals(self):
        """The strength of the players' side, and of the monsters'."""
        return combat.players_total(self.adventure), total(combat.monsters_parts(self.adventure))

    def sell(self, *names):
        self.choose("sell", seat=self.state.active)
        for name in names:
            self.choose("item", name)
        self.choose("done")

    def kick(self, name=None):
        """The active player kicks the door, and finds this card or a blank."""
        self.skip_to("ask.start")
        if name is not None:
            self.stack(name)
        self.choose("done")
        return name

    def fight(self, level, *abilities, **figures):
        """The active player kicks the door, and finds a new monster."""
        return self.kick(self.monster(level, *abilities, **figures))

    def finish(self, *rolls):
        """Decline the rest of the fight, with these rolls, and all that comes of it."""
        if rolls:
            self.load_dice(*rolls)
        self.skip_to(self.rules.rival_prompts[END])
