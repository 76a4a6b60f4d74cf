"""A game of Wuxia to arrange by hand and play through the real engine, with cards made up on the spot."""

from dataclasses import replace

from qtgame.engine.match import Match
from qtgame.engine.messages import ONLOOKER, Option
from qtgame.engine.records import encode
from qtgame.games.packs import Card, Content, Faction, Marked, Mission, Pack, Village
from qtgame.games.wuxia.field import raise_flags
from qtgame.games.wuxia.game import WUXIA
from qtgame.saves.journal import Journal
from qtgame.saves.setup import Request

FACTIONS = ("crane", "tiger", "mantis", "snake")
SIZES = {2: 5, 3: 6, 4: 7}
CENTRES = {2: "c3", 3: "c3", 4: "d4"}
SPARE_CELLS = ("b2", "b3", "b4", "c2", "c3")  # inner on every Scene, for the sizes that a test doesn't play on
PLAIN_MISSION = {"chi": 0, "rounds": 4, "objective": "hold", "need": 0, "price_one": 2, "price_two": 4}
# The map is a square of villages named by row and column, from v11 in the south-west to v44 in the north-east.
VILLAGES = [f"v{row}{column}" for row in range(1, 5) for column in range(1, 5)]
SITES = {"v12": "south", "v31": "west", "v43": "north", "v24": "east"}


def ability(when, only_if=(), **amounts):
    """`ability("drawn", gain_chi=2)`. The verbs happen in the order given."""
    return {"when": when, "if": list(only_if), "do": [{"op": op, "amount": n} for op, n in amounts.items()]}


def _abilities(**moments):
    return [ability(when, **amounts) for when, amounts in moments.items() if amounts]


def card(name, kind, *abilities, copies=1, **figures):
    return Card(name, kind, {"en": name}, "goat", copies, figures, list(abilities))


def quan(name, kind, pattern="o", *, copies=1, cost=0, dan=0, power=1):
    figures = {"cost": cost, "dan": dan, "pattern": pattern} | ({} if kind == "leap" else {"power": power})
    return card(name, kind, copies=copies, **figures)


def mission(name, players=2, *, marked=None, laid=(), reward=None, penalty=None, **figures):
    """`marked` gives the objective's Elements by cell, on the Scene for that many players: by default a well."""
    marked = {CENTRES[players]: "well"} if marked is None else marked
    elements = [
        Marked(element, [cell if count == players else spare for count in SIZES])
        for (cell, element), spare in zip(marked.items(), SPARE_CELLS, strict=False)
    ]
    abilities = _abilities(success=reward, failure=penalty)
    figures = PLAIN_MISSION | figures
    return Mission(name, "mission", {"en": name}, "goat", 1, figures, abilities, marked=elements, laid=list(laid))


def village(name, taken=None, lost=None):
    row, column = int(name[1]), int(name[2])
    roads = [other for other in (f"v{row + 1}{column}", f"v{row}{column + 1}") if other in VILLAGES]
    figures = {"x": 20 * column, "y": 20 * row, "site": SITES.get(name, "none")}
    return Village(name, "village", {"en": name}, "goat", 1, figures, _abilities(taken=taken, lost=lost), roads=roads)


def stock(players=2):
    """Enough for a game, in cards that do nothing: no Chi on the backs, no bonuses, and Quan too dear to play."""
    gate = {CENTRES[players]: "gate"}
    return [
        *[card(f"{faction}-card", "monastery", faction=faction) for faction in FACTIONS],
        *[quan(f"quan-{number}", "guard", cost=15, dan=7) for number in range(20)],
        *[card(f"dao-{number}", "dao") for number in range(4)],
        *[card(name, "element", ground="open") for name in ("gate", "well", "shrine", "bridge")],
        card("rock", "element", ground="obstacle"),
        *[mission(f"mission-{number}", players) for number in range(25)],
        *[mission(f"capture-{number}", players, marked=gate, objective="capture") for number in range(4)],
        *[village(name) for name in VILLAGES],
    ]


def pack_of(cards):
    return Pack(
        "test",
        "wuxia",
        {"en": "Test"},
        "1",
        "Tests",
        "MIT",
        factions=[Faction(name, {"en": name}, "#000000", {}) for name in FACTIONS],
        cards=[each for each in cards if type(each) is Card],
        missions=[each for each in cards if type(each) is Mission],
        villages=[each for each in cards if type(each) is Village],
    )


def rules_for(cards, players=2, **options):
    return WUXIA.rules(Content([pack_of(cards)]), players, options)[0]


class Table:
    """Starts with seat 0 about to draw the first Mission, and no Quan card in any hand.

    With `dealt`, it starts at the exchange instead, and everyone keeps their cards.
    """

    def __init__(self, players=2, seed=0, dealt=False, **options):
        self.count = players
        self._options = {"first": 0, **options}
        self._cards = {each.id: each for each in stock(players)}
        self._rules = None
        match = Match.start(self.rules, seed, listening=True)
        self.state = match.state
        self.events = match.take_events()
        if not dealt:
            self.skip_to("ask.draw")
            for player in self.players:
                self.state.quan += player.quan
                player.quan, player.received = [], [""] * players
            self.events = [event for event in self.events if event.key != "exchange"]

    # Arranging

    def design(self, new):
        """Add a card to the pack, or replace the one of that name."""
        self._cards[new.id] = new
        self._rules = None
        return new.id

    def design_of(self, name):
        return self._cards[name]

    def _name(self):
        return f"card-{len(self._cards)}"

    def set(self, seat=0, **fields):
        for name, value in fields.items():
            setattr(self.players[seat], name, value)

    def give_quan(self, kind, pattern="o", *, seat=0, copies=1, **figures):
        name = self.design(quan(self._name(), kind, pattern, copies=copies, **figures))
        self.players[seat].quan += [name] * copies
        return name

    def give_mission(self, seat=0, **design):
        name = self.design(mission(self._name(), self.count, **design))
        self.players[seat].missions.append(name)
        return name

    def stack_mission(self, deck=0, **design):
        """Put a new Mission on top of a deck."""
        name = self.design(mission(self._name(), self.count, **design))
        self.state.decks[deck].append(name)
        return name

    def stack_dao(self, *abilities, **amounts):
        """Put a new card on top of the Dao deck."""
        name = self.design(card(self._name(), "dao", *abilities, *_abilities(drawn=amounts)))
        self.state.dao.append(name)
        return name

    def element_gives(self, name, **amounts):
        self.design(replace(self._cards[name], abilities=_abilities(held=amounts)))

    def village_gives(self, name, taken=None, lost=None):
        self.design(village(name, taken, lost))

    def give_villages(self, *names, seat=0):
        for name in names:
            self.state.villages[self.rules.villages.index(name)] = seat

    def empty_decks(self, *decks):
        """By default, all of them."""
        for index in decks or range(self.count):
            self.state.box += self.state.decks[index]
            self.state.decks[index] = []

    def place(self, *cells, seat=0):
        """Put fighters on the Scene, out of the seat's reserve while that lasts, with no upkeep to pay for them."""
        scene, grid = self.state.scene, self.rules.grid
        army = scene.armies[seat]
        for name in cells:
            assert self.fighter_at(name) is None
            if army.reserve:
                army.reserve -= 1
            else:
                self.players[seat].fighters += 1
            army.cells.append(grid.cells[name])
            scene.board[grid.cells[name]] = seat
        raise_flags(grid, scene)

    # Looking

    @property
    def rules(self):
        if self._rules is None:
            self._rules = rules_for(list(self._cards.values()), self.count, **self._options)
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

    @property
    def asked(self):
        """Who is asked, and what."""
        decision = self.decision
        return decision and (decision.seat, decision.prompt.key)

    def offers(self, verb):
        """The arguments of the pending options with this verb."""
        return {args[0] if len(args) == 1 else args for each, args in self.decision.options if each == verb}

    def targets(self, name):
        """The cells that a Quan card can be played on now."""
        return {cell for each, cell in self.offers("play") if each == name}

    def view(self, seat=0):
        return self.rules.view(self.state, seat)

    def each(self, field):
        """A field of `PlayerView`, by seat."""
        return [getattr(player, field) for player in self.view(ONLOOKER).players]

    @property
    def scene(self):
        return self.view(ONLOOKER).scene

    def army(self, seat=0):
        return next(army for army in self.scene.armies if army.seat == seat)

    def fighter_at(self, cell):
        """The seat that it belongs to."""
        return next((army.seat for army in self.scene.armies if cell in army.fighters), None)

    @property
    def flags(self):
        return {cell: army.seat for army in self.scene.armies for cell in army.flags}

    def villages_of(self, seat=0):
        return {name for name, owner in self.view().villages.items() if owner == seat}

    def told(self, key, name, seat=0):
        """One argument of each event of this kind so far, as the seat was told it."""
        return [event.args.get(name) for event in self.events if event.key == key and event.reaches(seat)]

    def journal(self, seats):
        """A game that can be saved, starting from this position."""
        setup = Request(WUXIA, seats, 1, options=self._options).settle([pack_of(self._cards.values())])
        return Journal(setup, encode(self.state), self.events.copy(), [])

    # Playing

    def choose(self, verb, *args):
        match = Match(self.rules, self.state, listening=True)
        match.choose(Option(verb, args))
        self.state = match.state
        self.events += match.take_events()

    def decline(self, times=1):
        for _ in range(times):
            self.choose("done")

    def skip_to(self, prompt, seat=None):
        """Take the first option, which declines wherever that is allowed, until this is asked."""
        self._pass_until(lambda decision: decision.prompt.key == prompt and seat in (None, decision.seat))
        assert self.prompt == prompt, f"the game ended by {self.state.ending}"

    def next_round(self):
        """Decline the rest of the round, battle included, and stop at the first question of the next or at the end."""
        number = self.state.round
        self._pass_until(lambda decision: self.state.round > number)

    def follow_dao(self, *abilities, **amounts):
        """The next player to take a monastery action draws a new Dao card that does this."""
        self.skip_to("ask.action")
        name = self.stack_dao(*abilities, **amounts)
        self.choose("dao")
        return name

    def activate(self, seat=0, **design):
        """The seat wins the bidding, at no cost, and activates a new Mission."""
        name = self.give_mission(seat, **design)
        chi, self.players[seat].chi = self.players[seat].chi, 1
        self.skip_to("ask.bid", seat)
        self.choose("bid", 1)
        self.skip_to("ask.activate")
        self.players[seat].chi = chi
        self.choose("activate", name)
        return name

    def succeed(self, seat=0, **reward):
        """The seat activates a new Mission with this Reward, and nobody opposes it."""
        name = self.activate(seat, reward=reward)
        self._pass_until(lambda decision: name in self.players[seat].done)
        return name

    def battle(self, seat=0, rivals=None, **design):
        """The seat activates a new Mission, and these rivals, by default all, send their armies at no cost.

        Stops at the first Element to lay, or else at the battle's first action.
        """
        rivals = [rival for rival in range(self.count) if rival != seat] if rivals is None else rivals
        supplies = self.each("supplies")
        for rival in rivals:
            self.set(rival, supplies=1)
        name = self.activate(seat, **design)
        while self.prompt not in ("ask.lay", "ask.act"):
            decision = self.decision
            verb, args = decision.options[0]
            self.choose("send" if decision.prompt.key == "ask.oppose" and decision.seat in rivals else verb, *args)
        for rival in rivals:
            self.set(rival, supplies=supplies[rival])
        return name

    def turn_of(self, seat):
        """Decline until this seat may act in the battle."""
        self.skip_to("ask.act", seat)

    def battle_round(self, number):
        """Let the battle run to the start of a later round, as if someone acted in each."""
        while self.state.scene.round < number:
            self.state.scene.acted = True
            self.decline()

    def end_battle(self):
        """Nobody does anything more. Stops at whatever is asked after the battle."""
        self._pass_until(lambda decision: decision.prompt.key not in ("ask.act", "ask.guard"))

    def _pass_until(self, arrived):
        for _ in range(500):
            decision = self.decision
            if decision is None or arrived(decision):
                return
            verb, args = decision.options[0]
            self.choose(verb, *args)
        raise AssertionError("play never got there")
