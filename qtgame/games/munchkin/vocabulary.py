"""The words that only this game has, and the vocabulary of each kind of card."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import Node, Number, Source, Term
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import vocabulary as shared
from qtgame.games.adventurer.belongings import hand_over
from qtgame.games.adventurer.designs import ANY_TIME
from qtgame.games.adventurer.piles import change_level
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.verbs import DRAW_TREASURES, FIGHT_VERBS, PLAYER_VERBS, drawing_from, verb
from qtgame.games.munchkin.death import die
from qtgame.games.munchkin.decks import DOORS

_LOOT: Final = "loot"


def _die(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    die(play, source.seat)


def _steal(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    """M14."""
    for victim, player in enumerate(play.state.players):
        item = player.thing(source.other)
        if item is not None and victim != source.seat:
            roll = play.state.dice.d6()
            stolen = roll >= node.numbers["least"]
            play.tell("steal" if stolen else "no_steal", seat=source.seat, rival=victim, card=item.card, roll=roll)
            if stolen:
                hand_over(play, victim, source.seat, item)
            else:
                change_level(play, source.seat, -1)
            return


_VERBS: Final[list[Term]] = [
    *PLAYER_VERBS,
    *FIGHT_VERBS,
    drawing_from("draw_doors", DOORS, Phrase("draw {n} Door card", "draw {n} Door cards")),
    DRAW_TREASURES,
    verb("die", Phrase("you die"), _die, needs=shared.CAUGHT),
    verb(
        "steal",
        Phrase("take it on a roll of {least} or more, or else lose a level"),
        _steal,
        Number("least", 2, 6),
        needs=_LOOT,
    ),
]
_THEFT: Final = shared.moment(
    "theft",
    Phrase("Outside a fight, discard a card to pick a rival's small item: {effect}."),
    ANY_TIME,
    _LOOT,
    aim="loot",
    cost="card",
    fighting=False,
)
_RULES: Final[list[Term]] = [
    *shared.PLAYER_RULES,
    shared.rule("double_sale", Phrase("one item a turn sells at double")),
    shared.rule("no_selling", Phrase("you may not sell")),
    shared.rule(
        "scavenge", Phrase("instead of a face-up draw, you may swap a card from your hand for the top discard")
    ),
]

BY_KIND: Final = shared.by_kind(_VERBS, _RULES, shared.CONDITIONS, shared.PLAYS, [*shared.POWERS, _THEFT], [])
