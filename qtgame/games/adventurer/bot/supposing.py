"""What a card would do to the sums of a fight. All of it changes the state, so it is for a bot's own copy."""

from __future__ import annotations

from qtgame.effects.running import amount_of
from qtgame.effects.terms import NOBODY, Node, Source
from qtgame.games.adventurer.character import thing_strength
from qtgame.games.adventurer.combat import foe_treasures
from qtgame.games.adventurer.losses import matching
from qtgame.games.adventurer.piles import change_level
from qtgame.games.adventurer.state import Adventure, Boost, Foe, Played, Thing


def suppose_foe(play: Adventure, card: str, family: int = NOBODY) -> int:
    fight = play.state.combat()
    number = 10_000 + len(fight.foes)
    fight.foes += (Foe(number, card, number if family == NOBODY else family),)
    return number


def suppose_landed(play: Adventure, seat: int, card: str, index: int, target: int) -> list[int]:
    """Put an enhancer or a curse in its place. Returns the positions of the abilities that then act."""
    kind, fight = play.rules.designs[card].kind, play.state.combat()
    foe = fight.foe(target)
    if kind == "enhancer":
        if foe is not None:
            fight.played += (Played(card, seat, foe.family),)
        return []
    if kind == "curse":
        play.state.players[target].things.append(Thing(NOBODY, card))
        return [number for number, ability in enumerate(play.rules.abilities[card]) if ability.when.op == "played"]
    return [index]


def suppose_action(play: Adventure, source: Source, action: Node) -> None:
    """One of the verbs that the games share."""
    fight, seat = play.state.combat(), source.seat
    op, amount, foe = action.term.op, amount_of(play, source, action), fight.foe(source.other)
    if op in ("aid", "rally", "stab"):
        whom = seat if op == "rally" else source.other
        fight.boosts += (Boost(source.card, seat, whom, -amount if op == "stab" else amount),)
    elif op in ("banish", "charm") and foe is not None:
        fight.spoils += foe_treasures(play, foe) * (op == "charm")
        fight.foes = tuple([other for other in fight.foes if other != foe])
    elif op == "twin" and foe is not None:
        suppose_foe(play, foe.card, foe.family)
    elif op in ("gain_levels", "lose_levels"):
        change_level(play, seat, amount if op == "gain_levels" else -amount)
    elif op in ("lose_item", "lose_all", "lose_race", "lose_class", "lift_curse"):
        suppose_lost(play, seat, action.picks.get("which", op.partition("_")[2]), op == "lose_all")


def suppose_lost(play: Adventure, seat: int, which: str, every: bool) -> None:
    """The victim gives up whatever adds least."""
    things = matching(play, seat, which)
    added = [thing_strength(play, seat, thing) * (thing.equipped or which == "curse") for thing in things]
    ranked = sorted([(points, index) for index, points in enumerate(added)])
    for _, index in ranked if every else ranked[:1]:
        play.state.players[seat].things.remove(things[index])
