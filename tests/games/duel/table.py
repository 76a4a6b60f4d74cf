"""A duel to arrange by hand and play through the real engine, with cards made up on the spot."""

from qtgame.engine.match import Match
from qtgame.engine.messages import DONE, Option
from qtgame.games.duel.board import CELL
from qtgame.games.duel.game import DUEL
from qtgame.games.packs import Card, Content, Faction, Pack

FACTIONS = ("mountains", "swamp")
DECK = {"common": 20, "uncommon": 6, "rare": 6, "epic": 6, "legendary": 6}
PLAIN = {"rarity": "common", "attack": 1, "health": 9, "evasion": 0, "cost": 0, "speed": "medium", "move": 1}


def card(name, *abilities, faction="mountains", copies=0, **figures):
    return Card(name, "unit", {"en": name}, "goat", copies, {"faction": faction, **PLAIN, **figures}, list(abilities))


def stock():
    """Both factions' decks, in cards named like `swamp-rare-2` that cost too much to get in a test's way."""
    return [
        card(f"{faction}-{rarity}-{number}", faction=faction, copies=1, rarity=rarity, cost=99)
        for faction in FACTIONS
        for rarity, size in DECK.items()
        for number in range(size)
    ]


def rules_for(cards, **options):
    factions = [Faction(name, {"en": name}, "#000000", {}) for name in FACTIONS]
    pack = Pack("test", "duel", {"en": "Test"}, "1", "Tests", "MIT", factions=factions, cards=cards)
    return DUEL.rules(Content([pack]), 2, options)[0]


def ability(when, *actions, only_if=()):
    return {"when": when, "if": list(only_if), "do": list(actions)}


def term(op, **blanks):
    return {"op": op, **blanks}


class Piece:
    """A unit as its players see it right now: it has the fields of `UnitView`."""

    def __init__(self, table, piece):
        self._table = table
        self.id = piece

    @property
    def on_board(self):
        return self._table.state.unit(self.id) is not None

    def __getattr__(self, name):
        seen = [unit for unit in self._table.view().units if unit.id == self.id]
        if not seen:
            raise AttributeError(f"unit {self.id} has left the board, so it has no {name}")
        return getattr(seen[0], name)


class Table:
    """Starts where the first player (seat 0, on rows 1 and 2) may buy: 2 Babos$, an empty board, empty hands."""

    def __init__(self, seed=0, **options):
        self._options = {"first": 0, "faction0": "mountains", "faction1": "swamp", **options}
        self._cards = stock()
        self._rules = None
        match = Match.start(self.rules, seed, listening=True)
        self.state = match.state
        self.events = match.take_events()
        for player in self.players:
            player.hand.clear()

    # Arranging

    def design(self, *abilities, name=None, **figures):
        name = name or f"card-{len(self._cards)}"
        self._cards.append(card(name, *abilities, **figures))
        self._rules = None
        return name

    def give(self, *abilities, seat=0, **figures):
        """Put a new card in the seat's hand."""
        name = self.design(*abilities, **figures)
        self.players[seat].hand.append(name)
        return name

    def place(self, cell, *abilities, seat=0, damage=0, **figures):
        """Put a new unit on the board, as if it had stood there for some turns."""
        assert self.state.board[CELL[cell]] is None
        unit = self.state.add(self.design(*abilities, **figures), seat, CELL[cell])
        unit.sick = False
        unit.damage = damage
        return Piece(self, unit.id)

    def load_dice(self, *rolls):
        self.state.dice.script = rolls

    # Looking

    @property
    def rules(self):
        if self._rules is None:
            self._rules = rules_for(self._cards, **self._options)
        return self._rules

    @property
    def players(self):
        return self.state.players

    @property
    def decision(self):
        return Match(self.rules, self.state.copy()).decision

    @property
    def prompt(self):
        return self.decision and self.decision.prompt.key

    def offers(self, verb):
        """The arguments of the pending options with this verb."""
        return {args[0] if len(args) == 1 else args for each, args in self.decision.options if each == verb}

    def view(self, seat=0):
        return self.rules.view(self.state, seat)

    def unit_at(self, cell):
        unit = self.state.board[CELL[cell]]
        return unit and Piece(self, unit.id)

    def told(self, key, name):
        """One argument of each event of this kind so far, as seat 0 was told it."""
        return [event.args.get(name) for event in self.events if event.key == key and event.reaches(0)]

    # Playing

    def choose(self, verb, *args):
        match = Match(self.rules, self.state, listening=True)
        match.choose(Option(verb, args))
        self.state = match.state
        self.events += match.take_events()

    def play(self, name, cell):
        self.choose("play", name)
        self.choose("place", cell)
        return Piece(self, self.state.played)

    def summon(self, cell, *abilities, **figures):
        """The active player plays a new card."""
        return self.play(self.give(*abilities, seat=self.state.active, **figures), cell)

    def cast(self, *actions, at="d2", only_if=(), **figures):
        """The active player plays a new card that does these things on play."""
        return self.summon(at, ability("played", *actions, only_if=only_if), **figures)

    def skip_to(self, prompt):
        """Take the first option, which declines wherever that is allowed, until this is asked."""
        self._pass_until(lambda: self.prompt == prompt)

    def end_buying(self):
        if self.prompt == "ask.buy":
            self.choose("done")

    def reach(self, cell):
        """The cells that the unit is offered if it is picked to move."""
        self.end_buying()
        if cell not in self.offers("move"):
            return set()
        trial = Match(self.rules, self.state.copy())
        trial.choose(Option("move", (cell,)))
        return {option.args[0] for option in trial.decision.options}

    def move(self, start, goal):
        self.end_buying()
        self.choose("move", start)
        self.choose("to", goal)

    def end_moving(self):
        self.end_buying()
        if self.prompt in ("ask.move", "ask.finish"):
            self.choose("done")

    def strike(self, cell, target):
        self.end_moving()
        self.choose("strike", cell, target)

    def fight(self):
        """Every unit that can strike in this turn does, at its first target."""
        self.end_moving()
        while self.prompt in ("ask.strike", "ask.strike_back"):
            verb, args = next(option for option in self.decision.options if option != DONE)
            self.choose(verb, *args)

    def end_turn(self):
        """Decline the rest of the turn, and stop at the first question of the next."""
        seat = self.state.active
        self._pass_until(lambda: self.state.active != seat)

    def next_turn(self, turns=1):
        """Decline everything until the player of a later turn may buy."""
        for _ in range(turns):
            self.end_turn()
            self.skip_to("ask.buy")

    def _pass_until(self, arrived):
        for _ in range(100):
            if self.state.ending or arrived():
                return
            verb, args = self.decision.options[0]
            self.choose(verb, *args)
        raise AssertionError("play never got there")
