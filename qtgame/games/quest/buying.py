"""Q15: buying levels with gold and items."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import give_up
from qtgame.games.adventurer.character import LEVEL_PRICE, sale_price, wares
from qtgame.games.adventurer.piles import change_level
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.quest.state import Quest

BUY: Final = Option("buy", ())


def levels_affordable(play: Quest, seat: int, sold: int) -> int:
    """With items sold for so much, and all of the player's gold."""
    player = play.state.players[seat]
    most = 1 if play.rules.one_level else TOP_LEVEL
    return min((sold + player.gold) // LEVEL_PRICE, TOP_LEVEL - 1 - player.level, most)


def gold_due(levels: int, sold: int) -> int:
    """Gold pays exactly what the items don't. Items give no change."""
    return max(levels * LEVEL_PRICE - sold, 0)


def refuse_purchase(play: Quest, seat: int) -> str:
    state, player = play.state, play.state.players[seat]
    if seat != state.active or state.fight is not None:
        return "no.purchase_time"
    if player.level >= TOP_LEVEL - 1:
        return "no.last_level"
    if play.rules.one_level and BUY.verb in player.done:
        return "no.second_level"
    worth = sum([sale_price(play, seat, handle) for handle in wares(play, seat)])
    return "" if levels_affordable(play, seat, worth) else "no.gold"


@dataclass(slots=True)
class Purchase(Ask):
    """Item by item, then how many levels. It is begun only if it can buy one."""

    seat: int
    sold: int = 0

    def ask(self, play: Quest) -> Decision | None:
        options = [Option("levels", (n + 1,)) for n in range(levels_affordable(play, self.seat, self.sold))]
        options += [Option("item", (handle,)) for handle in dict.fromkeys(wares(play, self.seat))]
        prompt = Message("ask.purchase", {"gold": self.sold})
        return Decision(self.seat, prompt, tuple(options), secret=True, follows=True)

    def answer(self, play: Quest, option: Option) -> None:
        player = play.state.players[self.seat]
        if option.verb == "item":
            price = sale_price(play, self.seat, option.args[0])
            give_up(play, self.seat, option.args[0], "sell")
            play.push(Purchase(self.seat, self.sold + price))  # above the tidying up, which might take a ware away
            return
        levels = int(option.args[0])
        player.gold -= gold_due(levels, self.sold)
        player.done += (BUY.verb,)
        play.tell("purchase", seat=self.seat, n=levels, gold=gold_due(levels, self.sold))
        change_level(play, self.seat, levels)


register({"quest.purchase": Purchase})
