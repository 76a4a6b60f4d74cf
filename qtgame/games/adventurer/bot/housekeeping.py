"""What to lay out, whom to play a card on, what to pay with, and what to sell."""

from __future__ import annotations

from collections.abc import Callable

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Option
from qtgame.games.adventurer.belongings import cheat_targets
from qtgame.games.adventurer.bot.worth import POINT, Worth, spite
from qtgame.games.adventurer.character import dual_card, of_kind, sale_price, wares
from qtgame.games.adventurer.designs import ROLES
from qtgame.games.adventurer.playable import payments, source_of
from qtgame.games.adventurer.state import Handle, Thing


def lay_score(worth: Worth, seat: int, card: str, crowded: bool) -> float:
    """One-shots stay hidden until the hand is too full. Spare items are laid out, to be traded."""
    play = worth.play
    design = play.rules.designs[card]
    if design.kind in ROLES:
        held = [] if dual_card(play, seat, design.kind) else of_kind(play, seat, design.kind)
        return worth.role(seat, card) - sum([worth.role(seat, old.card) + 1.5 for old in held])
    if design.cheat:
        gain = max([worth.cheat_gain(seat, each) for each in cheat_targets(play, seat)], default=0.0)
        return gain if crowded else gain - 2 * POINT
    if design.kind == "item":
        use = worth.item_use(seat, Thing(NOBODY, card))
        return use if use > 0.1 or design.big else 0.5
    return float(crowded) if design.kind == "oneshot" else 1.0


def effect_score(worth: Worth, seat: int, card: str, index: int, target: int) -> float:
    """What playing it there is worth, leaving any fight and the map aside."""
    play, design = worth.play, worth.play.rules.designs[card]
    source, aim = source_of(play, seat, card, index, NOBODY, target), design.moments[index].aim
    if design.kind == "curse":
        score = worth.curse(target, card)
    elif aim in ("", "player", "rival"):
        score = worth.ability(source, play.rules.abilities[card][index])
    else:
        return 0.0
    if aim == "rival":
        return score * (1 + spite(play, seat, target))
    return score if source.seat == seat else -score * spite(play, seat, source.seat)


def cheapest_payment(worth: Worth, seat: int, power: int) -> float:
    return min([worth.of(seat, each) for each in payments(worth.play, seat, power)], default=0.0)


def parting_score(worth: Worth, seat: int, option: Option) -> float:
    """For a card that must be discarded, or given to a rival."""
    pity = spite(worth.play, seat, int(option.args[1])) if option.verb == "give" else 0.0
    return -worth.of(seat, option.args[0]) - 0.1 * pity


def stock_of(worth: Worth, seat: int) -> tuple[list[Handle], list[float]]:
    """The wares that have a price, those least missed for it first, and what each is worth to keep."""
    play = worth.play
    stock = [handle for handle in wares(play, seat) if sale_price(play, seat, handle)]
    costs = [worth.of(seat, handle) for handle in stock]
    order = [i for _, i in sorted([(costs[i] / sale_price(play, seat, h), i) for i, h in enumerate(stock)])]
    return [stock[index] for index in order], [costs[index] for index in order]


def bundle(count: int, gold: Callable[[list[int]], int], price: int) -> list[int]:
    """Positions in a stock: its first wares until they fetch the price, less those that then prove needless."""
    picked: list[int] = []
    for index in range(count):
        if gold(picked) < price:
            picked.append(index)
    for index in picked[::-1]:
        rest = [other for other in picked if other != index]
        if gold(rest) >= price:
            picked = rest
    return picked
