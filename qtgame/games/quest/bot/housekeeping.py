"""A bot outside a fight: what to lay out, carry and sell, and which cards to keep."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Option
from qtgame.games.adventurer.bot.housekeeping import bundle, lay_score, stock_of
from qtgame.games.adventurer.bot.worth import GAME, GOLD, LEVEL
from qtgame.games.adventurer.character import LEVEL_PRICE, may_use, of_kind, sale_price
from qtgame.games.adventurer.equipment import best_outfit
from qtgame.games.adventurer.state import Adventure, Handle, Thing
from qtgame.games.quest.baggage import backpack, backpack_size
from qtgame.games.quest.bot.worth import QuestWorth
from qtgame.games.quest.buying import gold_due, levels_affordable
from qtgame.games.quest.state import Quest

_BOUGHT_LEVEL: Final = 1.05 * LEVEL  # a bot that prizes it more sells the gear that it needs for the Boss
_WORTH_LIFTING: Final = 0.5
_NEAR_THE_END: Final = 8  # the Level from which a rival is worth saving cards for


def _has_room_for(play: Quest, seat: int, card: str) -> bool:
    design = play.rules.designs[card]
    return design.kind != "item" or design.slot == "none" or len(backpack(play, seat)) < backpack_size(play, seat)


def laying_score(worth: QuestWorth, seat: int, card: str, crowded: bool) -> float:
    """Q13: a spare item stays in the hand if it would slow its owner, or fall out of the backpack."""
    if worth.play.rules.designs[card].kind == "item":
        item = Thing(NOBODY, card)
        use = worth.item_use(seat, item)
        if use <= 0.1 and (worth.burden(seat, item) or not _has_room_for(worth.quest, seat, card)):
            return -1.0
    return lay_score(worth, seat, card, crowded)


def lifting_worth(worth: QuestWorth, seat: int, card: str) -> float:
    """Of an item on the floor. Whatever a bot has had reason to leave is worth nothing, so it stays there."""
    item = Thing(NOBODY, card)
    if worth.item_use(seat, item) > _WORTH_LIFTING:
        return worth.thing(seat, item)
    fits = not worth.play.rules.designs[card].big and _has_room_for(worth.quest, seat, card)
    return max(worth.thing(seat, item), 0.0) if fits else 0.0


def leaving_score(worth: QuestWorth, seat: int, number: Handle) -> float:
    """Only for a Big item that costs more steps than it is worth, the least useful first."""
    item = worth.play.state.players[seat].own(number)
    return -0.01 * worth.thing(seat, item) if worth.burden(seat, item) else -1.0


def overflow_score(worth: QuestWorth, seat: int, option: Option) -> float:
    item = worth.play.state.players[seat].own(option.args[0])
    if option.verb in ("equip", "stow"):
        return 1.0 + worth.play.rules.designs[item.card].bonus * may_use(worth.play, seat, item)
    return -worth.thing(seat, item) - 0.1 * worth.play.rules.designs[item.card].bonus


def could_dress_better(play: Quest, seat: int) -> bool:
    unused = [item for item in of_kind(play, seat, "item") if not item.equipped and may_use(play, seat, item)]
    return bool(unused) and bool(best_outfit(play, seat))


def purchase_plan(worth: QuestWorth, seat: int, sold: int) -> tuple[Option | None, float]:
    """The next step of the best purchase, and what the rest of that gains. Junk is sold sooner than gold is spent."""
    play, player = worth.quest, worth.play.state.players[seat]
    stock, costs = stock_of(worth, seat)
    prices = [sale_price(play, seat, handle) for handle in stock]

    def gold(picked: list[int]) -> int:
        return sold + sum([prices[index] for index in picked])

    best: Option | None = None
    most = -GAME
    for levels in range(1, levels_affordable(play, seat, sold + sum(prices)) + 1):
        price = levels * LEVEL_PRICE
        junk = sum([costs[index] < worth.coin(seat) * prices[index] for index in range(len(stock))])
        for picked in (bundle(len(stock), gold, price - player.gold), bundle(junk, gold, price)):
            due = gold_due(levels, gold(picked))
            gain = levels * _BOUGHT_LEVEL - sum([costs[index] for index in picked], 0.0) - worth.coin(seat) * due
            if due <= player.gold and gain > most:
                best, most = Option("item", (stock[picked[0]],)) if picked else Option("levels", (levels,)), gain
    return best, most


def end_is_near(play: Adventure, seat: int) -> bool:
    return any(play.state.players[rival].level >= _NEAR_THE_END for rival in play.state.others(seat))


def keep_score(worth: QuestWorth, seat: int, handle: Handle, crowded: bool) -> float:
    """What a card is worth if it is not played now. A curse waits for the leader, and a cure for a real wound."""
    play = worth.quest
    card = play.state.players[seat].card(handle)
    design = play.rules.designs[card]
    if design.kind == "curse":
        if end_is_near(play, seat) and play.rules.does(card, "lose_levels", "weaker", "no_gear", "scatter"):
            return 1.5 * LEVEL
        return 0.5 if crowded else worth.card(seat, card)
    if play.rules.does(card, "gain_levels", "gain_gold", "draw_treasures", "rob", "snatch"):
        return GOLD * design.gold + 0.5  # these get no better for waiting
    return worth.of(seat, handle) * (0.4 if crowded and isinstance(handle, str) else 1.0)
