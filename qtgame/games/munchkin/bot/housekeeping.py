"""A bot outside a fight: what to sell and play, and whom to curse."""

from __future__ import annotations

from typing import Final

from qtgame.engine.messages import total
from qtgame.games.adventurer.bot.housekeeping import bundle, effect_score, stock_of
from qtgame.games.adventurer.bot.worth import GAME, GOLD, LEVEL, POINT, Worth, spite
from qtgame.games.adventurer.character import LEVEL_PRICE
from qtgame.games.adventurer.combat import DIE
from qtgame.games.adventurer.state import Adventure, Handle
from qtgame.games.munchkin.bot.foresight import against, prize
from qtgame.games.munchkin.selling import levels_bought, sale_parts

_SALE_LEVEL: Final = 1.05 * LEVEL  # a bot that prizes it more sells the gear that it needs for the last kill


def sale_plan(worth: Worth, seat: int, sold: list[str], doubled: bool) -> tuple[list[Handle], float]:
    """The rest of the best sale that buys a level, and its gain."""
    play, player = worth.play, worth.play.state.players[seat]
    stock, costs = stock_of(worth, seat)

    def gold(picked: list[int]) -> int:
        return total(sale_parts(play, sold + [player.card(stock[i]) for i in picked], doubled))

    best: list[int] = []
    most = -GAME
    for levels in range(1, levels_bought(play, seat, gold(list(range(len(stock))))) + 1):
        picked = bundle(len(stock), gold, levels * LEVEL_PRICE)
        gain = levels * _SALE_LEVEL - sum([costs[index] for index in picked])
        if gain > most:
            best, most = picked, gain
    return [stock[index] for index in best], most


def trouble_score(play: Adventure, seat: int, monster: str) -> float:
    seen = against(play, seat, monster)
    return min(prize(play, seat, seen), 100.0) - 0.5 * seen.shortfall if seen.shortfall <= 0 else -1.0


def _theft(worth: Worth, seat: int, number: int, least: int) -> float:
    play, odds = worth.play, (DIE + 1 - least) / DIE
    for victim, player in enumerate(play.state.players):
        item = player.thing(number)
        if item is not None:
            haul = worth.thing(seat, item) + spite(play, seat, victim) * worth.thing(victim, item)
            return odds * haul - (1 - odds) * (LEVEL + POINT) * (play.state.players[seat].level > 1)
    return 0.0


def aim_score(worth: Worth, seat: int, card: str, index: int, target: int) -> float:
    """What playing it there is worth, leaving any fight aside."""
    rules = worth.play.rules
    if rules.designs[card].moments[index].aim == "loot":
        return _theft(worth, seat, target, rules.abilities[card][index].actions[0].numbers.get("least", 4))
    return effect_score(worth, seat, card, index, target)


def keep_score(worth: Worth, seat: int, handle: Handle, crowded: bool) -> float:
    """What a card is worth if it is not played now. A curse waits for the leader, and a gamble for its best odds."""
    play = worth.play
    card = play.state.players[seat].card(handle)
    design = play.rules.designs[card]
    if crowded and isinstance(handle, str):
        return 0.5
    if design.kind == "curse":
        return 2.2 * worth.card(seat, card)
    wins = any(action.term.op == "crown" for ability in play.rules.abilities[card] for action in ability.actions)
    return 2 * LEVEL if wins else GOLD * design.gold + 2.0 * (len(design.moments) > 1)
