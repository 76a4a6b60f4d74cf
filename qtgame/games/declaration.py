"""What a game says about itself. Bots, charts, saves, playtests and forms know a game only through this."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from qtgame.effects.parsing import one_of, only_keys, parse_ability, whole_number
from qtgame.effects.terms import Ability, Number, Pick, Vocabulary
from qtgame.effects.wording import word_ability
from qtgame.engine.core import Rules
from qtgame.engine.errors import BadSetup
from qtgame.engine.messages import Decision
from qtgame.engine.words import Language, Phrase
from qtgame.games.options import GameOption, Options, settle_options
from qtgame.games.packs import Card, Content
from qtgame.games.patterns import Pattern, read_pattern


class FactionRef(NamedTuple):
    """A figure that names one of the packs' factions."""

    name: str


class Figure(NamedTuple):
    """`place` is where a card's face shows it: corner, bonus (a signed corner), subtitle, rank (after the kind's
    label), or bar (beside `icon`).

    The face leaves it out when its value is `usual`.
    """

    label: Phrase
    field: Number | Pick | FactionRef | Pattern
    place: str = ""
    icon: str = ""
    usual: int | str | None = None


class CardKind(NamedTuple):
    """A kind with a `tint` is known by it and by its label. The others take their faction's colour.

    `describe` words what a card does by its kind and figures, ahead of its abilities.
    """

    label: Phrase
    figures: tuple[Figure, ...]
    vocabulary: Vocabulary
    tint: str = ""
    describe: Callable[[Card, Content, Language], str] | None = None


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
    "ending.concession": Line(Phrase("The game was conceded.")),
}


def blame(card: Card, error: BadSetup) -> BadSetup:
    return BadSetup(Phrase("Card “{card}”: {cause}"), card=card.id, cause=error)


class Cover(NamedTuple):
    """The first fields of `Game`."""

    id: str
    title: Phrase
    blurb: Phrase
    icon: str
    players: tuple[int, ...]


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

    def rules(self, content: Content, players: int, options: Mapping[str, object]) -> tuple[Rules, Options]:
        """Check everything and compile it. Returns the rules, and the options with every default filled in."""
        settled = settle_options(self.options, options, content, self.check_players(players))
        abilities = {card.id: self.check(card, content) for card in content.cards.values()}
        return self.build(content, abilities, players, settled), settled

    def line(self, key: str) -> Line | None:
        """The game's own wording of a message, or else the shared one."""
        return self.lines.get(key) or SHARED_LINES.get(key)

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
        try:
            kind = self.kinds[one_of("kind", card.kind, self.kinds)]
            whole_number("copies", card.copies, 0, 99)
            only_keys(card.figures, [figure.field.name for figure in kind.figures])
            for figure in kind.figures:
                field = figure.field
                value = card.figures.get(field.name, "")
                if isinstance(field, Number):
                    whole_number(field.name, value, field.low, field.high)
                elif isinstance(field, Pattern):
                    read_pattern(field.name, value)
                else:
                    one_of(field.name, value, field.choices if isinstance(field, Pick) else content.factions)
        except BadSetup as error:
            raise blame(card, error) from None
        return self.abilities(card, content)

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
            self.check(card, content)  # it reads the figures
            sentences.insert(0, describe(card, content, language))
        table_rule = language.pick(card.table_rule)
        if table_rule:
            sentences.append(language.say(Phrase("Table rule (not enforced): {rule}"), rule=table_rule))
        return " ".join([sentence for sentence in sentences if sentence])
