"""Cards as rule code reads them, and the rules object that holds them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from mypy_extensions import mypyc_attr

from qtgame.effects.running import EffectRules
from qtgame.effects.terms import ACTION, NOBODY, WHEN, Ability, Modifier, Node, When
from qtgame.engine.core import Frame
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.messages import Option, Part
from qtgame.engine.words import Phrase
from qtgame.games.options import Options
from qtgame.games.packs import Card, Content

ITEMS: Final = ("item", "oneshot")  # the kinds that have a price, and can be traded
ROLES: Final = ("race", "class")
_LAID: Final = (*ITEMS, *ROLES, "hireling")
HANDS: Final = {"one_hand": 1, "two_hands": 2}

TREASURES: Final = 1  # the second deck of every game

# M41, Q33: the windows in which a seat is asked. The first six are "at any time".
START: Final = "start"
DOOR: Final = "door"  # after a kick, or a step
FIGHT: Final = "fight"
DICE: Final = "dice"  # after a fight's dice, in a game that has them
RUN: Final = "run"
END: Final = "end"
ANY_TIME: Final = (START, DOOR, FIGHT, DICE, RUN, END)
ANSWER: Final = "answer"  # right after a card
ROLLED: Final = "rolled"  # right after a Run Away roll that falls short
LAY_OUT: Final = "lay_out"  # at set-up, or on receiving cards


@dataclass(frozen=True)
class Moment(When):
    """A moment that a player chooses.

    `fighting` is whether the player must be in the fight, or must not. `aim` is player, rival, side, monster, fighter,
    loot, or one of the game's own. With no `cost` the card itself is played; else it is a power of a card in play, and
    its cost is burst, card or hand. With `own_turn` it waits for the player's turn, and a power works once in that.
    """

    windows: tuple[str, ...]
    fighting: bool | None
    aim: str
    cost: str
    own_turn: bool = False


def _by_kind(windows: tuple[str, ...], aim: str) -> Moment:
    return Moment(aim, WHEN, Phrase("{effect}."), (), (), "played", (ACTION,), windows, None, aim, "")


# M30, M39: these are played in one way, whatever abilities they have.
_PLAYED_BY_KIND: Final = {"curse": _by_kind(ANY_TIME, "player"), "enhancer": _by_kind((FIGHT,), "monster")}


class Passive(NamedTuple):
    ability: Ability
    node: Node
    sign: int
    roles: tuple[str, ...]  # the races and classes that it, or its conditions, name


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
        self.keyword = str(figures.get("keyword", ""))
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
                    roles = tuple([each.picks["who"] for each in (node, *ability.conditions) if "who" in each.picks])
                    self.passives.setdefault(term.figure, []).append(Passive(ability, node, term.sign, roles))
        self.doubles = next((kind for kind in ROLES if f"second_{kind}" in self.passives), "")  # M10: a dual card's
        self.cheat = "cheat" in self.passives and not self.doubles
        self.lies_in_play = self.kind in _LAID or self.cheat or bool(self.doubles)
        self.restricted = "only" in self.passives or "barred" in self.passives
        self.windows = {window for moment in self.moments.values() for window in moment.windows}
        self.triggers = {ability.when.op for ability in abilities}


@mypyc_attr(allow_interpreted_subclasses=True)
class Lore(EffectRules):
    """`decks` names each deck, with the kinds of card that go into it. `rival_prompts` has the key of what a
    seat is asked in each quiet window of a rival's turn.

    Its methods are the points at which the games differ. The defaults are those of a game with no map.
    """

    def __init__(
        self,
        content: Content,
        abilities: dict[str, tuple[Ability, ...]],
        players: int,
        options: Options,
        decks: dict[str, tuple[str, ...]],
        rival_prompts: dict[str, str],
    ) -> None:
        super().__init__(players, abilities)
        self.options = options
        self.rounds = int(options["rounds"])  # M42
        self.timed = bool(options["timed"])  # M28
        self.most_big = 1  # M20
        self.rival_prompts = rival_prompts
        self.deck_names = tuple(decks)
        self.decks: list[list[str]] = [[] for _ in decks]
        self.designs: dict[str, Design] = {}
        self.answerable: set[str] = set()  # only after these kinds is anyone asked for an answer
        deck_of = {kind: index for index, kinds in enumerate(decks.values()) for kind in kinds}
        for card in content.cards.values():
            design = self.designs[card.id] = Design(card, abilities[card.id], deck_of.get(card.kind, NOBODY))
            if design.deck != NOBODY:
                self.decks[design.deck] += [card.id] * card.copies
            for ability in abilities[card.id]:
                if ability.when.timing == "reaction":
                    self.answerable.add(ability.moment.picks["to"])

    def reshuffle(self, state: Any, dice: Dice) -> None:
        for deck in state.decks:
            dice.shuffle(deck)

    def census(self, state: Any) -> list[str]:
        cards: list[str] = state.all_cards()
        return cards

    def tidy(self, seat: int) -> Frame:
        """What a player must see to after a change to their cards in play."""
        raise NotImplementedError

    def own_options(self, play: Any, seat: int, window: str) -> list[Option]:
        """What this game adds to the options of a window."""
        raise NotImplementedError

    def act(self, play: Any, seat: int, option: Option) -> None:
        """Carry out one of `own_options`."""
        raise NotImplementedError

    def may_lose(self, play: Any) -> bool:
        """Whether the fight, if it were settled now, could be lost."""
        raise NotImplementedError

    def is_decisive(self, play: Any) -> bool:
        """Whether the fight, if it were settled now, could win someone the game."""
        raise NotImplementedError

    def are_near(self, play: Any, seat: int, other: int) -> bool:
        """Near enough to trade, or to help."""
        return True

    def reaches(self, play: Any, seat: int, card: str, index: int, target: int) -> bool:
        return True

    def aims(self, play: Any, seat: int, aim: str) -> list[int]:
        """The targets of an aim of this game's own, or of none."""
        return [NOBODY]

    def surroundings(self, play: Any, seat: int, figure: str) -> list[Part]:
        """What the place of the fight does to a fighter's figure."""
        return []

    def come_to_help(self, play: Any, seat: int) -> None:
        """A helper has just joined the fight."""

    def check_deal(self, decks: tuple[int, ...], dealt: int) -> None:
        """Refuse packs with too few cards to deal each player so many from these decks."""
        count = min([len(self.decks[deck]) for deck in decks])
        if count < dealt * self.players:
            raise BadSetup(
                Phrase("A deck has too few cards to deal every hand: {count} of {needed}."),
                count=count,
                needed=dealt * self.players,
            )

    def note_opening(self, play: Any) -> None:
        hands: list[list[str]] = [player.hand for player in play.state.players]
        for deck, rest in enumerate(play.state.decks):
            dealt = [[card for card in hand if self.designs[card].deck == deck] for hand in hands]
            play.note_deal(dict(enumerate(dealt)), rest)

    def shuffled(self, dice: Dice) -> list[list[str]]:
        decks = [deck.copy() for deck in self.decks]
        for deck in decks:
            dice.shuffle(deck)
        return decks
