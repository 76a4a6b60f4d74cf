"""Makes up abilities, cards, packs and scenarios from nothing but what a game declares."""

import json
import random
from dataclasses import replace

from qtgame.effects.terms import DO, IF, WHEN, Number, Pick, Ref, Slot
from qtgame.games.declaration import FactionRef
from qtgame.games.packs import (
    CARD_SECTIONS,
    CARD_TYPES,
    Card,
    Faction,
    Goal,
    Marked,
    Pack,
    Piece,
    Role,
    Scenario,
    ScriptedEvent,
)
from qtgame.games.patterns import REACH, Pattern, write_pattern
from qtgame.games.scenarios.checks import scenario_faults
from qtgame.games.scenarios.terms import GOAL
from qtgame.games.wuxia.grid import GRIDS, SIZES

DESIGNS = {
    "unit": 24,
    "monster": 10,
    "item": 8,
    "oneshot": 6,
    "trick": 8,
    "room": 8,
    "link": 5,
    "mission": 10,
    "village": 8,
}
USUAL_DESIGNS = 3
LIKELY = {"rarity": "common", "objective": "capture", "ground": "open"}  # or few packs could be dealt


class Inventor:
    """`wild` is how often a number is at its limit or anywhere below. The rest are small, so that games last."""

    def __init__(self, game, seed, wild=0.02):
        self.game, self.chance, self.wild = game, random.Random(seed), wild
        self.kinds, self.factions, self._open_elements = {}, [], []

    def know(self, content):
        self.kinds, self.factions = dict(content.kinds), list(content.factions)
        return self

    def card_of(self, *kinds):
        return self.chance.choice([card for card, kind in self.kinds.items() if kind in kinds] or [""])

    def value(self, blank):
        chance = self.chance
        if isinstance(blank, Number):
            if chance.random() < self.wild:
                return chance.choice([blank.low, blank.high, chance.randint(blank.low, blank.high)])
            return min(max(blank.low, 0) + chance.randrange(4) * (300 if blank.name == "gold" else 1), blank.high)
        if isinstance(blank, Pick):
            likely = LIKELY.get(blank.name) in blank.choices and chance.random() < 0.3
            return LIKELY[blank.name] if likely else chance.choice(list(blank.choices))
        if isinstance(blank, Ref):
            return self.card_of(*blank.kinds)
        if isinstance(blank, FactionRef):
            return chance.choice(self.factions)
        assert isinstance(blank, Pattern)
        cells = [(x, y) for x in range(-REACH, REACH + 1) for y in range(-REACH, REACH + 1) if x or y]
        return write_pattern(chance.sample(cells, chance.choice([1, 2, 4, len(cells)])))

    def term(self, vocabulary, term, when):
        return {"op": term.op} | {
            blank.name: self.terms(vocabulary, blank.role, when, 1)[0] if isinstance(blank, Slot) else self.value(blank)
            for blank in term.params
        }

    def terms(self, vocabulary, role, when, count):
        terms = list(vocabulary.offered(role, when).values())
        # A term that few moments allow is the likelier where one does.
        weights = [1 if set(term.needs) <= {"action", "standing"} else 6 for term in terms]
        chosen = self.chance.choices(terms, weights, k=count) if terms else []
        return [self.term(vocabulary, term, when) for term in chosen]

    def ability(self, vocabulary):
        when = self.chance.choice(list(vocabulary.of(WHEN).values()))
        return {
            WHEN: self.term(vocabulary, when, when),
            IF: self.terms(vocabulary, IF, when, self.chance.choice([0, 0, 0, 1, 2])),
            DO: self.terms(vocabulary, DO, when, self.chance.randint(1, 3)),
        }

    def card(self, name):
        chance, kind = self.chance, self.game.kinds[self.kinds[name]]
        figures = {figure.field.name: self.value(figure.field) for figure in kind.figures}
        abilities = [self.ability(kind.vocabulary) for _ in range(chance.randint(1, 3)) if kind.vocabulary.terms]
        copies = chance.choice([0, 1, 20]) if chance.random() < self.wild else chance.randint(2, 3)
        card = CARD_TYPES.get(kind.section, Card)(
            name, self.kinds[name], {"en": name}, "goat", copies, figures, abilities
        )
        if kind.section == "missions":
            return self._laid_out(card)
        if kind.section == "villages":
            return replace(card, roads=sorted({self.card_of("village") for _ in range(chance.randrange(4))} - {name}))
        if kind.section == "rooms":
            tile = chance.choice(["", f"tile-{list(self.kinds).index(name) // 2}"])
            return replace(card, arrows="".join(chance.choices("NESW", k=6)), tile=tile)
        return card

    def _laid_out(self, mission):
        chance = self.chance
        marked, fixed, laid = chance.randint(1, 4), chance.choice([0, 1, 3, 5]), chance.choice([0, 1, 6])
        cells = [
            [GRIDS[size].names[cell] for cell in chance.sample(GRIDS[size].inner, marked + fixed)] for size in SIZES
        ]
        placed = [Marked(self.card_of("element"), list(each)) for each in zip(*cells, strict=True)]
        return replace(
            mission,
            figures=mission.figures | {"need": chance.randint(1, marked)},
            marked=[replace(each, element=chance.choice(self._open_elements or [""])) for each in placed[:marked]],
            fixed=placed[marked:],
            laid=[self.card_of("element") for _ in range(laid)],
        )

    def cards(self, kinds):
        """One for each id, of the kind that it is given. Elements come first: Missions ask which are obstacles."""
        self.kinds |= kinds
        made = {name: self.card(name) for name, kind in kinds.items() if kind == "element"}
        self._open_elements = [name for name, card in made.items() if card.figures["ground"] == "open"]
        return [made.get(name) or self.card(name) for name in kinds]

    def whole_set(self, factions=()):
        self.factions = list(factions)
        counts = {kind: DESIGNS.get(kind, USUAL_DESIGNS) for kind in self.game.kinds}
        return self.cards({f"{kind}-{number}": kind for kind, count in counts.items() for number in range(count)})

    def pack(self):
        factions = [f"side-{number}" for number in range(self.chance.randint(1, 3) if self.game.faction_icons else 0)]
        factions += ["spare"] * ("monastery" in self.game.kinds)
        return self._packed("made-up", self.whole_set(factions), factions)

    def expansion(self, content):
        """It adds cards, replaces some and removes some."""
        chance = self.know(content).chance
        removed = chance.sample(list(self.kinds), chance.randrange(4))
        self.kinds = {card: kind for card, kind in self.kinds.items() if card not in removed}
        replaced = {card: kind for card, kind in self.kinds.items() if chance.random() < 0.15 and kind != "element"}
        added = {f"new-{kind}-{number}": kind for kind in self.game.kinds for number in range(2)}
        return replace(
            self._packed("more", self.cards(replaced | added), []), expands=content.packs[-1].id, removed=removed
        )

    def _packed(self, name, cards, factions):
        lists = {each: [card for card in cards if self.game.kinds[card.kind].section == each] for each in CARD_SECTIONS}
        sides = [Faction(each, {"en": each}, "#886644", {"emblem": "goat"}) for each in factions]
        return Pack(name, self.game.id, {"en": name}, "1", "Tests", "MIT", factions=sides, **lists)

    def scenario(self, content, pieces=25):
        """Built up by random changes, of which those that bring a fault are dropped."""
        chance, staging = self.know(content).chance, self.game.staging
        players, words = chance.choice(self.game.players), staging.vocabulary
        scenario = Scenario("made-up", {"en": "Made up"}, [Role("normal")] * players, hero=chance.randrange(players))

        def attempt(**changes):
            nonlocal scenario
            if not scenario_faults(self.game, changed := replace(scenario, **changes), content):
                scenario = changed

        attempt(starter=chance.randrange(-1, players), figures=self._figures(staging.table))
        for option in self.game.options:
            for key in option.keys(players):
                if chance.random() < 0.3:
                    attempt(options=scenario.options | {key: self._option(option, players)})
        for seat in range(players):
            role = Role("normal", self._figures(staging.seat))
            attempt(seats=[role if index == seat else each for index, each in enumerate(scenario.seats)])
        favourites = chance.sample(list(staging.zones), 3) + [name for name, z in staging.zones.items() if z.layer]
        for _ in range(pieces):
            zone = chance.choice(chance.choice([favourites, list(staging.zones)]))
            attempt(pieces=[*scenario.pieces, self._piece(zone, scenario)])
        goals = [
            Goal(chance.random() < 0.5, self.terms(words, IF, GOAL, chance.randint(2, 4)))
            for _ in range(chance.choice([0, 0, 1, 2]))
        ]
        events = [
            ScriptedEvent(chance.randrange(players), self.ability(words), {"en": "Lo!"}, chance.random() < 0.4)
            for _ in range(chance.randrange(8))
        ]
        attempt(goals=goals, events=events)
        attempt(rounds=min(scenario.figures.get("round", 1) + chance.randrange(4), 199), outlast=chance.random() < 0.5)
        return scenario

    def _figures(self, declared):
        return {figure.field.name: self.value(figure.field) for figure in declared if self.chance.random() < 0.5}

    def _option(self, option, players):
        if option.kind == "number":
            return self.value(Number(option.key, option.low, option.high))
        return self.chance.choice({"flag": ["yes", "no"], "faction": self.factions}.get(option.kind, range(players)))

    def _piece(self, name, scenario):
        zone = self.game.staging.zones[name]
        return Piece(
            name,
            self.card_of(self.chance.choice(zone.kinds)) if zone.kinds else "",
            self.chance.randrange(len(scenario.seats)) if zone.seated else -1,
            self.chance.choice(zone.places(scenario) or [""]) if zone.places else "",
            self._figures(zone.figures),
        )


def spoiled(data, chance):
    """A pack's JSON with a value or two of any depth lost, doubled, or swapped for one that is out of place."""
    data = json.loads(json.dumps(data))
    for _ in range(chance.randint(1, 2)):
        spots, queue = [], [data[chance.choice([key for key in data if data[key] and isinstance(data[key], list)])]]
        for holder in queue:
            for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
                spots.append((holder, key))
                queue += [holder[key]] * isinstance(holder[key], dict | list)
        (holder, key), (other, its_key) = chance.choice(spots), chance.choice(spots)
        stray = json.loads(json.dumps(other[its_key]))
        namesakes = [each[name] for each, name in spots if name == key and isinstance(each[name], int | str)]
        if chance.random() < 0.15:
            del holder[key]
        elif isinstance(holder[key], list) and chance.random() < 0.5:
            holder[key] = holder[key] * chance.choice([0, 2])
        else:
            holder[key] = chance.choice([stray, "", "moon", -1, 0, 10**12, chance.choice(namesakes or [None, [], {}])])
    return data
