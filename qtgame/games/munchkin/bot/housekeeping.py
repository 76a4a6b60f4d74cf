"""A bot outside a fight: what to lay out, sell and play, and whom to curse."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import total
from qtgame.games.adventurer.belongings import cheat_targets, is_cheat
from qtgame.games.adventurer.character import LEVEL_PRICE, dual_card, of_kind, wares
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.designs import ROLES
from qtgame.games.adventurer.playing import payments, source_of
from qtgame.games.adventurer.state import Adventure, Handle, Thing
from qtgame.games.munchkin.bot.foresight import against, prize
from qtgame.games.munchkin.bot.worth import (
    GOLD,
    LEVEL,
    POINT,
    ability_worth,
    card_worth,
    cheat_gain,
    curse_worth,
    item_use,
    role_worth,
    spite,
    thing_worth,
    worth_of,
)
from qtgame.games.munchkin.selling import levels_bought, sale_parts

_SALE_LEVEL: Final = 1.05 * LEVEL  # a bot that prizes it more sells the gear that it needs for the last kill


def lay_score(play: Adventure, seat: int, card: str, crowded: bool) -> float:
    """One-shots stay hidden until the hand is too full. Spare items are laid out, to be traded."""
    design = play.rules.designs[card]
    if design.kind in ROLES:
        held = [] if dual_card(play, seat, design.kind) else of_kind(play, seat, design.kind)
        return role_worth(play, seat, card) - sum([role_worth(play, seat, old.card) + 1.5 for old in held])
    if is_cheat(play, card):
        return max([cheat_gain(play, seat, each) for each in cheat_targets(play, seat)], default=0.0) - 2 * POINT * (
            not crowded
        )
    if design.kind == "item":
        use = item_use(play, seat, Thing(NOBODY, card))
        return use if use > 0.1 or design.big else 0.5
    return float(crowded) if design.kind == "oneshot" else 1.0


def sale_plan(play: Adventure, seat: int, sold: list[str], doubled: bool) -> tuple[list[Handle], float]:
    """The rest of the best sale that buys a level, and its gain."""
    player, designs = play.state.players[seat], play.rules.designs
    stock = [handle for handle in wares(play, seat) if designs[player.card(handle)].gold]
    costs = [worth_of(play, seat, handle) for handle in stock]
    order = [i for _, i in sorted([(costs[i] / designs[player.card(h)].gold, i) for i, h in enumerate(stock)])]

    def gold(picked: list[int]) -> int:
        return total(sale_parts(play, sold + [player.card(stock[i]) for i in picked], doubled))

    best: list[int] = []
    most = -1000.0
    for levels in range(1, levels_bought(play, seat, gold(order)) + 1):
        picked: list[int] = []
        for index in order:
            if gold(picked) < levels * LEVEL_PRICE:
                picked.append(index)
        for index in picked[::-1]:
            rest = [other for other in picked if other != index]
            if gold(rest) >= levels * LEVEL_PRICE:
                picked = rest
        gain = levels * _SALE_LEVEL - sum([costs[index] for index in picked])
        if gain > most:
            best, most = picked, gain
    return [stock[index] for index in best], most


def trouble_score(play: Adventure, seat: int, monster: str) -> float:
    seen = against(play, seat, monster)
    return min(prize(play, seat, seen), 100.0) - 0.5 * seen.shortfall if seen.shortfall <= 0 else -1.0


def cheapest_payment(play: Adventure, seat: int, power: int) -> float:
    return min([worth_of(play, seat, each) for each in payments(play, seat, power)], default=0.0)


def _theft(play: Adventure, seat: int, number: int, least: int) -> float:
    odds = (DIE + 1 - least) / DIE
    for victim, player in enumerate(play.state.players):
        item = player.thing(number)
        if item is not None:
            haul = thing_worth(play, seat, item) + spite(play, seat, victim) * thing_worth(play, victim, item)
            return odds * haul - (1 - odds) * (LEVEL + POINT) * (play.state.players[seat].level > 1)
    return 0.0


def aim_score(play: Adventure, seat: int, card: str, index: int, target: int) -> float:
    """What playing it there is worth, leaving any fight aside."""
    design = play.rules.designs[card]
    source = source_of(play, seat, card, index, NOBODY, target)
    if design.kind == "curse":
        worth = curse_worth(play, target, card)
    elif design.moments[index].aim == "loot":
        return _theft(play, seat, target, play.rules.abilities[card][index].actions[0].numbers.get("least", 4))
    elif design.moments[index].aim in ("side", "monster", "fighter"):
        return 0.0
    else:
        worth = ability_worth(play, source, play.rules.abilities[card][index])
    if design.moments[index].aim == "rival":
        return worth * (1 + spite(play, seat, target))
    return worth if source.seat == seat else -worth * spite(play, seat, source.seat)


def keep_score(play: Adventure, seat: int, handle: Handle, crowded: bool) -> float:
    """What a card is worth if it is not played now. A curse waits for the leader, and a gamble for its best odds."""
    card = play.state.players[seat].card(handle)
    design = play.rules.designs[card]
    if crowded and isinstance(handle, str):
        return 0.5
    if design.kind == "curse":
        return 2.2 * card_worth(play, seat, card)
    wins = any(action.term.op == "crown" for ability in play.rules.abilities[card] for action in ability.actions)
    return 2 * LEVEL if wins else GOLD * design.gold + 2.0 * (len(design.moments) > 1)
