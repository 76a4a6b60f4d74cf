"""What abilities can do: to a player, in a fight, and while someone runs away."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from qtgame.effects.common import HOW_MUCH
from qtgame.effects.terms import ACTION, DO, Node, Param, Pick, Source, Verb
from qtgame.engine.frames import cancel
from qtgame.engine.words import Phrase
from qtgame.games.adventurer.belongings import Received, lose
from qtgame.games.adventurer.character import of_kind
from qtgame.games.adventurer.combat import foe_treasures, hangs_on_roll
from qtgame.games.adventurer.designs import TREASURES
from qtgame.games.adventurer.fighting import Bring, add_foe, monsters_in_hand, remove_foe
from qtgame.games.adventurer.losses import WHICH, Forfeit, matching
from qtgame.games.adventurer.piles import change_level, crown_winners, discard_hand, draw, pass_card
from qtgame.games.adventurer.playable import Deed
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Boost, Flight

# What a moment can give, and a verb can need.
IN_FIGHT: Final = "in_fight"  # monsters can still be added
OWN_FIGHT: Final = "own_fight"
A_SIDE: Final = "side"
A_MONSTER: Final = "monster"
A_FIGHTER: Final = "fighter"
A_RIVAL: Final = "rival"
A_CARD: Final = "card"
RUNNING: Final = "running"
A_ROLL: Final = "roll"

Do = Callable[[Any, Source, Node, int, int], None]
Able = Callable[[Any, Source, Node], bool]

_ONE_OF: Final = Pick("which", {name: phrases[0] for name, phrases in WHICH.items()})
_ALL_OF: Final = Pick("which", {name: phrases[1] for name, phrases in WHICH.items() if len(phrases) > 1})


def verb(op: str, phrase: Phrase, do: Do, *params: Param, needs: str = ACTION, able: Able | None = None) -> Verb:
    if able is None:
        return Verb(op, DO, phrase, params, (needs,), do)
    return Deed(op, DO, phrase, params, (needs,), do, able)


def drawing_from(op: str, deck: int, phrase: Phrase) -> Verb:
    def take(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
        play.push(Received(source.seat, draw(play, source.seat, deck, amount)))

    return verb(op, phrase, take, HOW_MUCH, able=is_alive)


def is_alive(play: Adventure, source: Source, node: Node) -> bool:
    return not play.state.players[source.seat].dead


def _can_rise(play: Adventure, source: Source, node: Node) -> bool:
    """M25: never for the winning level."""
    return is_alive(play, source, node) and play.state.players[source.seat].level < TOP_LEVEL - 1


def _gain_levels(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    change_level(play, source.seat, amount)


def _crown(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    change_level(play, source.seat, 1, winning=True)
    crown_winners(play)


def _lose_levels(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    change_level(play, source.seat, -amount)


def _sink(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    players = play.state.players
    change_level(play, source.seat, min([player.level for player in players]) - players[source.seat].level)


def _lose_item(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    play.push(Forfeit(source.seat, source.card, node.picks["which"], 1))


def _lose_all(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    for item in matching(play, source.seat, node.picks["which"]):
        lose(play, source.seat, item)


def _forfeiting(which: str) -> Do:
    def forfeit(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
        play.push(Forfeit(source.seat, source.card, which, amount))

    return forfeit


def _is_cursed(play: Adventure, source: Source, node: Node) -> bool:
    return bool(of_kind(play, source.seat, "curse"))


def _discard_hand(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    discard_hand(play, source.seat)


def _has_cards(play: Adventure, source: Source, node: Node) -> bool:
    return is_alive(play, source, node) and bool(play.state.players[source.other].hand)


def _snatch(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    if _has_cards(play, source, node):
        play.push(Received(source.seat, 1))
        pass_card(play, source.other, source.seat, play.state.dice.pick(play.state.players[source.other].hand))


def _boost(play: Adventure, source: Source, whom: int, amount: int, against_undead: bool = False) -> None:
    play.state.combat().boosts += (Boost(source.card, source.seat, whom, amount, against_undead),)
    play.tell("boost", card=source.card, target=whom, n=amount)


def _aid(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    _boost(play, source, source.other, amount)


def _rally(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    ability = next(each for each in play.rules.abilities[source.card] if node in each.actions)
    _boost(play, source, source.seat, amount, any(each.term.op == "undead" for each in ability.conditions))


def _stab(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    play.tell("stab", seat=source.seat, rival=source.other, n=amount)
    _boost(play, source, source.other, -amount)


def _removing(keep_treasure: bool) -> Do:
    def remove(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
        """M35."""
        foe = play.state.combat().foe(source.other)
        if foe is not None:
            play.state.combat().spoils += foe_treasures(play, foe) * keep_treasure
            play.tell("removed", card=foe.card, piece=foe.id)
            remove_foe(play, foe)

    return remove


def _twin(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    foe = play.state.combat().foe(source.other)
    if foe is not None:
        play.tell("twin", card=foe.card)
        add_foe(play, foe.card, foe.family)


def _has_monster(play: Adventure, source: Source, node: Node) -> bool:
    return bool(monsters_in_hand(play, source.seat))


def _wander(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    play.push(Bring(source.seat))


def _flight(play: Adventure) -> Flight:
    flight = play.state.combat().flight
    assert flight is not None
    return flight


def _can_outrun(play: Adventure, source: Source, node: Node) -> bool:
    return hangs_on_roll(play)


def _pushing(sign: int) -> Do:
    def push(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
        flight = _flight(play)
        boost = Boost(source.card, source.seat, flight.seat, sign * amount)
        play.state.combat().flight = replace(flight, boosts=(*flight.boosts, boost))

    return push


def _not_yet_free(play: Adventure, source: Source, node: Node) -> bool:
    return not _flight(play).free


def _escape(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    play.state.combat().flight = replace(_flight(play), free=True)


def roll_to_run(play: Adventure) -> None:
    flight = play.state.combat().flight = replace(_flight(play), roll=play.state.dice.d6())
    play.tell("run_roll", seat=flight.seat, roll=flight.roll)


def _reroll(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    roll_to_run(play)


def _cancel(play: Adventure, source: Source, node: Node, amount: int, target: int) -> None:
    cancel(play.state, source.other)
    play.tell("cancel", card=play.state.playing[-2])


PLAYER_VERBS: Final[list[Verb]] = [
    verb(
        "gain_levels",
        Phrase("go up {n} level (not to win)", "go up {n} levels (not to win)"),
        _gain_levels,
        HOW_MUCH,
        able=_can_rise,
    ),
    verb("crown", Phrase("go up a level, even to win"), _crown, able=is_alive),
    verb("lose_levels", Phrase("lose {n} level", "lose {n} levels"), _lose_levels, HOW_MUCH),
    verb("sink", Phrase("drop to the lowest player's level"), _sink),
    verb("lose_item", Phrase("lose {which}"), _lose_item, _ONE_OF),
    verb("lose_items", Phrase("lose {n} item", "lose {n} items"), _forfeiting("any"), HOW_MUCH),
    verb("lose_all", Phrase("lose {which}"), _lose_all, _ALL_OF),
    verb("lose_race", Phrase("lose a race"), _forfeiting("race")),
    verb("lose_class", Phrase("lose a class"), _forfeiting("class")),
    verb(
        "discard",
        Phrase("discard {n} card from your hand", "discard {n} cards from your hand"),
        _forfeiting("hand"),
        HOW_MUCH,
    ),
    verb("discard_hand", Phrase("discard your hand"), _discard_hand),
    verb("lift_curse", Phrase("lift a lasting curse"), _forfeiting("curse"), able=_is_cursed),
    verb("snatch", Phrase("take a random card from their hand"), _snatch, needs=A_RIVAL, able=_has_cards),
]
DRAW_TREASURES: Final = drawing_from("draw_treasures", TREASURES, Phrase("draw {n} Treasure", "draw {n} Treasures"))
FIGHT_VERBS: Final[list[Verb]] = [
    verb("aid", Phrase("+{n} to either side"), _aid, HOW_MUCH, needs=A_SIDE),
    verb("rally", Phrase("+{n} to you"), _rally, HOW_MUCH, needs=OWN_FIGHT),
    verb("stab", Phrase("−{n} to them"), _stab, HOW_MUCH, needs=A_FIGHTER),
    verb("banish", Phrase("the target leaves, with its treasure"), _removing(False), needs=A_MONSTER),
    verb("charm", Phrase("the target leaves, but its treasure stays"), _removing(True), needs=A_MONSTER),
    verb("twin", Phrase("its twin joins, with the same enhancers"), _twin, needs=A_MONSTER),
    verb("wander", Phrase("add a monster from your hand"), _wander, needs=IN_FIGHT, able=_has_monster),
    verb("hasten", Phrase("+{n} to the roll"), _pushing(1), HOW_MUCH, needs=RUNNING, able=_can_outrun),
    verb("hinder", Phrase("−{n} to the roll"), _pushing(-1), HOW_MUCH, needs=RUNNING, able=_can_outrun),
    verb("escape", Phrase("the runner escapes that monster"), _escape, needs=RUNNING, able=_not_yet_free),
    verb("reroll", Phrase("roll again"), _reroll, needs=A_ROLL),
    verb("cancel", Phrase("cancel it"), _cancel, needs=A_CARD),
]


def named(op: str) -> Verb:
    """For a game that gives a shared verb a twist."""
    return next(each for each in PLAYER_VERBS + FIGHT_VERBS if each.op == op)
