"""What a game says about itself. Bots, charts, saves, playtests and forms know a game only through this."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from qtgame.effects.parsing import one_of, only_keys, parse_ability, whole_number
from qtgame.effects.terms import Ability, Number, Pick, Vocabulary
from qtgame.effects.wording import word_ability
from qtgame.engine.core import Rules
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup, QtgameError
from qtgame.engine.messages import Decision
from qtgame.engine.words import Language, Phrase
from qtgame.games.lookahead import Lookahead
from qtgame.games.options import GameOption, Options, settle_options
from qtgame.games.packs import CARD_TYPES, Card, Content, Piece, Scenario
from qtgame.games.patterns import Pattern, read_pattern

MOST_COPIES: Final = 1000
_CITED: Final = re.compile(r"\(([A-Z][0-9]+)[,)]")


class FactionRef(NamedTuple):
    """A figure that names one of the packs' factions."""

    name: str


class Figure(NamedTuple):
    """`place` is where a card's face shows it: corner, bonus (a signed corner), subtitle, rank (after the kind's
    label), or bar (beside `icon`).

    The face leaves it out when its value is `usual`. A new card has `start`, or else that, or else the least value.
    """

    label: Phrase
    field: Number | Pick | FactionRef | Pattern
    place: str = ""
    icon: str = ""
    usual: int | str | None = None
    start: int | str | None = None

    def first_value(self, factions: Iterable[str] = ()) -> int | str:
        field = self.field
        for value in (self.start, self.usual):
            if value is not None:
                return value
        if isinstance(field, Number):
            return field.low
        return next(iter(field.choices if isinstance(field, Pick) else factions), "")

    def nearest(self, value: object, factions: Iterable[str]) -> int | str:
        """The value if it is sound, and else one that is."""
        field = self.field
        if isinstance(field, Number) and isinstance(value, int):
            return min(max(value, field.low), field.high)
        if isinstance(value, str) and not attempt(field.name, lambda: self.check(value, factions)):
            return value
        return self.first_value(factions)

    def check(self, value: object, factions: Iterable[str]) -> None:
        field = self.field
        if isinstance(field, Number):
            whole_number(field.name, value, field.low, field.high)
        elif isinstance(field, Pattern):
            read_pattern(field.name, value)
        else:
            one_of(field.name, value, field.choices if isinstance(field, Pick) else factions)


class Fault(NamedTuple):
    """What is wrong, and in which field of a form."""

    field: str
    cause: BadSetup


def attempt(field: str, check: Callable[[], object]) -> list[Fault]:
    try:
        check()
    except BadSetup as error:
        return [Fault(field, error)]
    return []


def figure_faults(figures: tuple[Figure, ...], values: Mapping[str, object], factions: Iterable[str]) -> list[Fault]:
    found = attempt("kind", lambda: only_keys(values, [figure.field.name for figure in figures]))
    for figure in figures:
        try:
            figure.check(values.get(figure.field.name, ""), factions)
        except BadSetup as error:
            found.append(Fault(figure.field.name, error))
    return found


class CardKind(NamedTuple):
    """A kind with a `tint` is known by it and by its label. The others take their faction's colour.

    `describe` words what a card does by its kind and figures, ahead of its abilities. `section` is the list of a
    pack that holds such cards, and `faults` finds what is wrong with one beyond its figures and abilities.
    `doubts` finds what deserves a warning. `starts` is what a new card has in the further fields of its section.
    """

    label: Phrase
    figures: tuple[Figure, ...]
    vocabulary: Vocabulary
    tint: str = ""
    describe: Callable[[Card, Content, Language], str] | None = None
    section: str = "cards"
    faults: Callable[[Card, Content], list[Fault]] | None = None
    doubts: Callable[[Card, Content], list[Fault]] | None = None
    starts: tuple[tuple[str, str], ...] = ()


class Back(NamedTuple):
    """A deck's name and its back, which packs may change. What is left empty is the faction's.

    `kinds` are the kinds of card in the deck. `piles` names the figures by which it is sorted into separate piles.
    """

    label: Phrase
    icon: str = ""
    colour: str = ""
    kinds: tuple[str, ...] = ()
    piles: tuple[str, ...] = ()


class Zone(NamedTuple):
    """Where a scenario can put things. With no `kinds` they are tokens, and have no card.

    `places` lists where on the board they may go. Zones with the same `layer` can't have two pieces on one place.
    """

    label: Phrase
    kinds: tuple[str, ...]
    seated: bool
    places: Callable[[Scenario], list[str]] | None = None
    figures: tuple[Figure, ...] = ()
    layer: str = ""
    icon: str = ""
    single: str = ""  # "seat" or "table", if there is only one such piece for each


class Staging(NamedTuple):
    """How a game is set up from a scenario. The functions get scenarios that are sound, with every figure filled in."""

    table: tuple[Figure, ...]
    seat: tuple[Figure, ...]
    zones: dict[str, Zone]
    vocabulary: Vocabulary
    stock: Callable[[Any, Scenario, list[Piece]], None]  # gives the rules the copies that the pieces need
    lay_out: Callable[[Any, Scenario, list[Piece], Dice], Any]  # with the cards that events will fetch
    capture: Callable[[Any, Any, Scenario], Scenario]  # fills a bare scenario from the rules and a state
    trial: Callable[[Card, Content, Scenario], Scenario]  # makes a bare scenario show a card off
    dealt: tuple[str, ...]  # the figures of a seat that count cards dealt at random
    faults: Callable[[Scenario, Content], list[Fault]] | None = None
    overrides: tuple[str, ...] = ()  # the options that only shape the usual set-up, and so do nothing here


class Series(NamedTuple):
    """A line per seat on a chart."""

    key: str
    label: Phrase
    shown: bool = False
    top: int = 0  # its limit, if the chart should always reach that


class Landmark(NamedTuple):
    """An event that is marked on the charts' time axis.

    A `rare` one is marked at the point that shows its result, and a whole game's worth of them fits on the axis.
    """

    event: str
    icon: str
    rare: bool = False


class Line(NamedTuple):
    """How a message is worded: about anyone and, if they differ, with the reader as its `seat` or its `rival`."""

    phrase: Phrase
    you: Phrase | None = None
    at_you: Phrase | None = None
    heading: bool = False  # it opens a section of the log


# Messages that the engine and the effect language send in any game.
SHARED_LINES: Final[dict[str, Line]] = {
    "target": Line(Phrase("{card}: choose a target.")),
    "endless": Line(Phrase("The effect of {card} would never end, so it is undone and skipped.")),
    "concede": Line(Phrase("{seat} concedes."), Phrase("{seat} concede.")),
    "lucky": Line(Phrase("{card} rolls {roll}: the ability works.")),
    "unlucky": Line(Phrase("{card} rolls {roll}: nothing happens.")),
    "ending.goal": Line(Phrase("The scenario's goal was reached.")),
    "ending.defeat": Line(Phrase("The scenario was lost.")),
    "ending.last_round": Line(Phrase("The scenario's last round is over.")),
    "fetch": Line(Phrase("{seat} gets {card}."), Phrase("{seat} get {card}.")),
    "ending.concession": Line(Phrase("The game was conceded.")),
}


def blame(card: Card, error: QtgameError) -> BadSetup:
    return BadSetup(Phrase("Card “{card}”: {cause}"), card=card.id, cause=error)


@dataclass(frozen=True)
class Game:
    id: str
    title: Phrase
    blurb: Phrase
    icon: str
    players: tuple[int, ...]
    base_pack: str
    kinds: dict[str, CardKind]
    options: tuple[GameOption, ...]
    series: tuple[Series, ...]
    phases: dict[str, Phrase]
    lines: dict[str, Line]  # by message key; an event with no line stays out of the log
    terms: dict[str, dict[str, Phrase]]  # by argument name, the words for its values
    build: Callable[[Content, dict[str, tuple[Ability, ...]], int, Options], Rules]
    # A score for each option, from the seat's view alone. The flag asks for a beginner's eye.
    judge: Callable[[Any, Any, Decision, bool], list[float]]
    usual_players: int = 2
    landmarks: tuple[Landmark, ...] = ()
    backs: dict[str, Back] = field(default_factory=dict)
    faction_icons: dict[str, Phrase] = field(default_factory=dict)  # by purpose; empty in a game with no factions
    term_names: dict[str, Phrase] = field(default_factory=dict)  # by op, where a term's wording alone says too little
    staging: Staging | None = None
    lookahead: Lookahead = field(default_factory=Lookahead)
    reasons: dict[str, str] = field(default_factory=dict)  # by message key, the rule behind one that doesn't cite it

    def rules(self, content: Content, players: int, options: Mapping[str, object]) -> tuple[Rules, Options]:
        """Check everything and compile it. Returns the rules, and the options with every default filled in."""
        settled = settle_options(self.options, options, content, self.check_players(players))
        abilities = {card.id: self.check(card, content) for card in content.cards.values()}
        return self.build(content, abilities, players, settled), settled

    def line(self, key: str) -> Line | None:
        """The game's own wording of a message, or else the shared one."""
        return self.lines.get(key) or SHARED_LINES.get(key)

    def line_for(self, key: str, args: dict[str, Any]) -> Line | None:
        """A message that names no card may have other words, for those who don't see it."""
        return (None if "card" in args else self.line(f"{key}.hidden")) or self.line(key)

    def rule_behind(self, key: str) -> str:
        """The number of the rule that explains a refusal or a line of a sum, if there is one."""
        line = self.line(key)
        cited = None if line is None else _CITED.search(line.phrase.text)
        return self.reasons.get(key, "") if cited is None else cited[1]

    def check_players(self, players: object) -> int:
        if not isinstance(players, int) or players not in self.players:
            raise BadSetup(
                Phrase("{game} can't seat {players}. The number of players must be: {known}."),
                game=self.title,
                players=repr(players),
                known=", ".join(map(str, self.players)),
            )
        return players

    def check(self, card: Card, content: Content) -> tuple[Ability, ...]:
        """The card's abilities, if all of the card is sound."""
        for fault in self.faults(card, content):
            raise blame(card, fault.cause)
        return self.abilities(card, content)

    def faults(self, card: Card, content: Content) -> list[Fault]:
        """All that is wrong with the card, its abilities apart."""
        found = self._figure_faults(card, content)
        further = None if found else self.kinds[card.kind].faults
        found += attempt("copies", lambda: whole_number("copies", card.copies, 0, MOST_COPIES))
        return found if further is None else found + further(card, content)

    def _figure_faults(self, card: Card, content: Content) -> list[Fault]:
        if card.kind not in self.kinds:
            return attempt("kind", lambda: one_of("kind", card.kind, self.kinds))
        kind = self.kinds[card.kind]
        if type(card) is not CARD_TYPES.get(kind.section, Card):
            misplaced = Phrase("A card of the kind “{kind}” belongs under “{section}”.")
            return [Fault("kind", BadSetup(misplaced, kind=card.kind, section=kind.section))]
        return figure_faults(kind.figures, card.figures, content.factions)

    def abilities(self, card: Card, content: Content) -> tuple[Ability, ...]:
        try:
            vocabulary = self.kinds[one_of("kind", card.kind, self.kinds)].vocabulary
            return tuple(parse_ability(data, vocabulary, content.kinds) for data in card.abilities)
        except BadSetup as error:
            raise blame(card, error) from None

    def rules_text(self, card: Card, content: Content, language: Language) -> str:
        sentences = [word_ability(ability, language, content.names) for ability in self.abilities(card, content)]
        describe = self.kinds[card.kind].describe
        if describe is not None:
            for fault in self._figure_faults(card, content):  # it reads the figures
                raise blame(card, fault.cause)
            sentences.insert(0, describe(card, content, language))
        table_rule = language.pick(card.table_rule)
        if table_rule:
            sentences.append(language.say(Phrase("Table rule (not enforced): {rule}"), rule=table_rule))
        return " ".join([sentence for sentence in sentences if sentence])
