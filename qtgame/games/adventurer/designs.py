"""Cards as rule code reads them, and the rules object that holds them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from qtgame.effects.running import EffectRules
from qtgame.effects.terms import ACTION, WHEN, Ability, Modifier, Node, When
from qtgame.engine.core import Frame
from qtgame.engine.words import Phrase
from qtgame.games.options import Options
from qtgame.games.packs import Card, Content

ITEMS: Final = ("item", "oneshot")  # the kinds that have a price, and can be traded
ROLES: Final = ("race", "class")
HANDS: Final = {"one_hand": 1, "two_hands": 2}

# M41: the windows in which a seat is asked. The first five are "at any time".
START: Final = "start"
DOOR: Final = "door"
FIGHT: Final = "fight"
RUN: Final = "run"
END: Final = "end"
ANY_TIME: Final = (START, DOOR, FIGHT, RUN, END)
ANSWER: Final = "answer"  # right after a card
ROLLED: Final = "rolled"  # right after a Run Away roll that falls short
LAY_OUT: Final = "lay_out"  # at set-up, or on receiving cards


@dataclass(frozen=True)
class Moment(When):
    """A moment that a player chooses.

    `fighting` is whether the player must be in the fight, or must not. `aim` is player, rival, side, monster, fighter
    or loot. With no `cost` the card itself is played; else it is a power of a card in play, and its cost is burst,
    card or hand.
    """

    windows: tuple[str, ...]
    fighting: bool | None
    aim: str
    cost: str


def _by_kind(windows: tuple[str, ...], aim: str) -> Moment:
    return Moment(aim, WHEN, Phrase("{effect}."), (), (), "played", (ACTION,), windows, None, aim, "")


# M30, M39: these are played in one way, whatever abilities they have.
_PLAYED_BY_KIND: Final = {"curse": _by_kind(ANY_TIME, "player"), "enhancer": _by_kind((FIGHT,), "monster")}


class Passive(NamedTuple):
    ability: Ability
    node: Node
    sign: int


class Design:
    """A card's printed figures. Those that its kind lacks are 0 or empty."""

    def __init__(self, card: Card, abilities: tuple[Ability, ...], deck: int) -> None:
        figures = card.figures
        self.kind = card.kind
        self.deck = deck
        self.level = int(figures.get("level", 0))
        self.levels = int(figures.get("levels", 0))
        self.treasures = int(figures.get("treasures", 0))
        self.bonus = int(figures.get("bonus", 0))
        self.gold = int(figures.get("gold", 0))
        self.slot = str(figures.get("slot", ""))
        self.big = figures.get("size") == "big"
        self.lasts = str(figures.get("lasts", ""))
        self.passives: dict[str, list[Passive]] = {}  # by the figure that they change
        self.moments: dict[int, Moment] = {}  # by the ability's position
        if card.kind in _PLAYED_BY_KIND:
            self.moments[0] = _PLAYED_BY_KIND[card.kind]
        for index, ability in enumerate(abilities):
            when = ability.when
            if isinstance(when, Moment):
                self.moments[index] = when
            for node in ability.actions:
                term = node.term
                if isinstance(term, Modifier):
                    self.passives.setdefault(term.figure, []).append(Passive(ability, node, term.sign))


@mypyc_attr(allow_interpreted_subclasses=True)
class Lore(EffectRules):
    """`decks` names each deck, with the kinds of card that go into it."""

    def __init__(
        self,
        content: Content,
        abilities: dict[str, tuple[Ability, ...]],
        players: int,
        options: Options,
        decks: dict[str, tuple[str, ...]],
    ) -> None:
        super().__init__(players, abilities)
        self.options = options
        self.rounds = int(options["rounds"])  # M42
        self.timed = bool(options["timed"])  # M28
        self.deck_names = tuple(decks)
        self.decks: list[list[str]] = [[] for _ in decks]
        self.designs: dict[str, Design] = {}
        self.answerable: set[str] = set()  # only after these kinds is anyone asked for an answer
        deck_of = {kind: index for index, kinds in enumerate(decks.values()) for kind in kinds}
        for card in content.cards.values():
            design = self.designs[card.id] = Design(card, abilities[card.id], deck_of[card.kind])
            self.decks[design.deck] += [card.id] * card.copies
            for ability in abilities[card.id]:
                if ability.when.timing == "reaction":
                    self.answerable.add(ability.moment.picks["to"])

    def tidy(self, seat: int) -> Frame:
        """What a player must see to after losing a card in play."""
        raise NotImplementedError
