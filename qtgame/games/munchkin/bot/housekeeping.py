"""A bot outside a fight: what to sell and play, and whom to curse."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import total
from qtgame.games.adventurer.bot.housekeeping import bundle, stock_of
from qtgame.games.adventurer.bot.worth import GOLD, LEVEL, POINT, spite
from qtgame.games.adventurer.character import LEVEL_PRICE
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.playing import source_of
from qtgame.games.adventurer.state import Adventure, Handle
from qtgame.games.munchkin.bot.foresight import against, prize
from qtgame.games.munchkin.bot.worth import DoorWorth
from qtgame.games.munchkin.selling import levels_bought, sale_parts

_SALE_LEVEL: Final = 1.05 * LEVEL  # a bot that prizes it more sells the gear that it needs for the last kill


def sale_plan(play: Adventure, seat: int, sold: list[str], doubled: bool) -> tuple[list[Handle], float]:
    """The rest of the best sale that buys a level, and its gain."""
    player = play.state.players[seat]
    stock, costs = stock_of(DoorWorth(play), seat)

    def gold(picked: list[int]) -> int:
        return total(sale_parts(play, sold + [player.card(stock[i]) for i in picked], doubled))

    best: list[int] = []
    most = -1000.0
    for levels in range(1, levels_bought(play, seat, gold(list(range(len(stock))))) + 1):
        picked = bundle(len(stock), gold, levels * LEVEL_PRICE)
        gain = levels * _SALE_LEVEL - sum([costs[index] for index in picked])
        if gain > most:
            best, most = picked, gain
    return [stock[index] for index in best], most


def trouble_score(play: Adventure, seat: int, monster: str) -> float:
    seen = against(play, seat, monster)
    return min(prize(play, seat, seen), 100.0) - 0.5 * seen.shortfall if seen.shortfall <= 0 else -1.0


def _theft(play: Adventure, seat: int, number: int, least: int) -> float:
    odds = (DIE + 1 - least) / DIE
    for victim, player in enumerate(play.state.players):
        item = player.thing(number)
        if item is not None:
            haul = DoorWorth(play).thing(seat, item) + spite(play, seat, victim) * DoorWorth(play).thing(victim, item)
            return odds * haul - (1 - odds) * (LEVEL + POINT) * (play.state.players[seat].level > 1)
    return 0.0


def aim_score(play: Adventure, seat: int, card: str, index: int, target: int) -> float:
    """What playing it there is worth, leaving any fight aside."""
    design = play.rules.designs[card]
    source = source_of(play, seat, card, index, NOBODY, target)
    if design.kind == "curse":
        worth = DoorWorth(play).curse(target, card)
    elif design.moments[index].aim == "loot":
        return _theft(play, seat, target, play.rules.abilities[card][index].actions[0].numbers.get("least", 4))
    elif design.moments[index].aim in ("side", "monster", "fighter"):
        return 0.0
    else:
        worth = DoorWorth(play).ability(source, play.rules.abilities[card][index])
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
        return 2.2 * DoorWorth(play).card(seat, card)
    wins = any(action.term.op == "crown" for ability in play.rules.abilities[card] for action in ability.actions)
    return 2 * LEVEL if wins else GOLD * design.gold + 2.0 * (len(design.moments) > 1)
