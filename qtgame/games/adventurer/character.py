"""What a player's cards in play add up to. Nothing here changes the state."""

from __future__ import annotations

from typing import Final

from qtgame.effects.running import amount_of, holds
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.messages import Part, total
from qtgame.games.adventurer.designs import ITEMS
from qtgame.games.adventurer.state import Adventure, Handle, Thing

HAND_LIMIT: Final = 5  # M8
LEVEL_PRICE: Final = 1000  # M23, Q15


def of_kind(play: Adventure, seat: int, kind: str) -> list[Thing]:
    designs = play.rules.designs
    return [thing for thing in play.state.players[seat].things if designs[thing.card].kind == kind]


def items(play: Adventure, seat: int) -> list[Thing]:
    designs = play.rules.designs
    return [thing for thing in play.state.players[seat].things if designs[thing.card].kind in ITEMS]


def wares(play: Adventure, seat: int) -> list[Handle]:
    """From play and from the hand, each copy apart."""
    handles: list[Handle] = [item.id for item in items(play, seat)]
    return handles + [card for card in play.state.players[seat].hand if play.rules.designs[card].kind in ITEMS]


def sale_price(play: Adventure, seat: int, handle: Handle) -> int:
    return play.rules.designs[play.state.players[seat].card(handle)].gold


def dual_card(play: Adventure, seat: int, kind: str) -> Thing | None:
    """M10: the card that allows a second race, or a second class."""
    for thing in of_kind(play, seat, "attachment"):
        if f"second_{kind}" in play.rules.designs[thing.card].passives:
            return thing
    return None


def is_a(play: Adventure, seat: int, role: str) -> bool:
    return any(thing.card == role for thing in play.state.players[seat].things)


def suffers_as(play: Adventure, seat: int, role: str) -> bool:
    """M10: a dual card over only one race or class takes its drawbacks away."""
    kind = play.rules.designs[role].kind
    return is_a(play, seat, role) and (len(of_kind(play, seat, kind)) > 1 or dual_card(play, seat, kind) is None)


def guest(play: Adventure, seat: int, host: Thing) -> Thing | None:
    """The cheat card on an item, or the item that a hireling carries."""
    for thing in play.state.players[seat].things:
        if thing.host == host.id:
            return thing
    return None


def is_unlimited(play: Adventure, seat: int, item: Thing) -> bool:
    """M19: with a hireling or a cheat card, an item takes no slot and doesn't count as Big."""
    return item.host != NOBODY or guest(play, seat, item) is not None


def suits(play: Adventure, seat: int, card: str) -> bool:
    """M19: whether the player's races and classes meet an item's restrictions."""
    if not play.rules.designs[card].restricted:
        return True
    passives = play.rules.designs[card].passives
    only = [each.node.picks["who"] for each in passives.get("only", [])]
    if only and not any(is_a(play, seat, role) for role in only):
        return False
    return not any(suffers_as(play, seat, each.node.picks["who"]) for each in passives.get("barred", []))


def may_use(play: Adventure, seat: int, item: Thing) -> bool:
    return suits(play, seat, item.card) or guest(play, seat, item) is not None


def counts(play: Adventure, seat: int, thing: Thing) -> bool:
    """M18: only equipped items count. M39: a curse for the next turn waits for it."""
    design = play.rules.designs[thing.card]
    if design.kind == "item":
        return thing.equipped and may_use(play, seat, thing)
    return design.lasts != "turn" or play.state.active == seat


def gives(play: Adventure, source: Source, figure: str) -> int:
    """What one card's passive abilities do to a figure right now. A yes-or-no figure is above 0 for yes."""
    amount = 0
    for passive in play.rules.designs[source.card].passives.get(figure, []):
        if holds(play, source, passive.ability):
            amount += passive.sign * amount_of(play, source, passive.node)
    return amount


def trait_parts(play: Adventure, seat: int, figure: str) -> list[Part]:
    parts = []
    for thing in play.state.players[seat].things:
        if figure in play.rules.designs[thing.card].passives and counts(play, seat, thing):
            amount = gives(play, Source(thing.card, seat, thing.id), figure)
            if amount:
                parts.append(Part("part.card", amount, thing.card))
    return parts


def trait(play: Adventure, seat: int, figure: str) -> int:
    """The total of `trait_parts`, without making its lines: nearly every option asks for one."""
    amount, designs = 0, play.rules.designs
    for thing in play.state.players[seat].things:
        if figure in designs[thing.card].passives and counts(play, seat, thing):
            amount += gives(play, Source(thing.card, seat, thing.id), figure)
    return amount


def thing_strength(play: Adventure, seat: int, thing: Thing) -> int:
    """What it adds when it counts."""
    design = play.rules.designs[thing.card]
    if "strength" not in design.passives:
        return design.bonus
    return design.bonus + gives(play, Source(thing.card, seat, thing.id), "strength")


def strength_parts(play: Adventure, seat: int, ignored: tuple[str, ...] = ()) -> list[Part]:
    """M26: Level plus all modifiers. What a curse or `ignored` slots and keywords take back is a line."""
    player = play.state.players[seat]
    parts = [Part("part.level", player.level)]
    gear = unheeded = 0
    for thing in player.things:
        design, amount = play.rules.designs[thing.card], thing_strength(play, seat, thing)
        if amount and counts(play, seat, thing):
            parts.append(Part("part.card", amount, thing.card))
            gear += amount * (design.kind == "item")
            unheeded += amount * (design.slot in ignored or design.keyword in ignored)
    curses = trait_parts(play, seat, "no_gear")
    if curses and gear:
        parts.append(Part("part.card", -gear, curses[0].card))
    elif unheeded and not curses:
        parts.append(Part("part.ignored", -unheeded))
    return parts


def strength(play: Adventure, seat: int) -> int:
    """The total of `strength_parts`. Every view has it for every seat, so the lines are made only under a curse."""
    player, designs = play.state.players[seat], play.rules.designs
    points = player.level
    for thing in player.things:
        if "no_gear" in designs[thing.card].passives:
            return total(strength_parts(play, seat))
        amount = thing_strength(play, seat, thing)
        if amount and counts(play, seat, thing):
            points += amount
    return points


def hand_limit(play: Adventure, seat: int) -> int:
    return max(HAND_LIMIT + trait(play, seat, "hand_limit"), 0)


def big_items(play: Adventure, seat: int) -> list[Thing]:
    """Those that count against the limit."""
    designs, things = play.rules.designs, play.state.players[seat].things
    return [thing for thing in things if designs[thing.card].big and not is_unlimited(play, seat, thing)]


def room_for_big(play: Adventure, seat: int, more: int = 1) -> bool:
    """M20."""
    return len(big_items(play, seat)) + more <= play.rules.most_big or trait(play, seat, "any_big") > 0


def free_hireling(play: Adventure, seat: int) -> Thing | None:
    for thing in of_kind(play, seat, "hireling"):
        if "carries" in play.rules.designs[thing.card].passives and guest(play, seat, thing) is None:
            return thing
    return None


def is_pledged(play: Adventure, thing: Thing) -> bool:
    """M33: what is promised to a helper can't be spent."""
    return play.state.fight is not None and thing.id in play.state.fight.terms.gives


def first_to_go(play: Adventure, surplus: list[Thing]) -> list[Thing]:
    """For a player who must part with one of these: what is promised to a helper goes last."""
    return [thing for thing in surplus if not is_pledged(play, thing)] or surplus
