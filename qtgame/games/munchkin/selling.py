"""M16, M23: selling items for levels."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option, Part, total
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import give_up
from qtgame.games.adventurer.character import LEVEL_PRICE, trait, wares
from qtgame.games.adventurer.piles import change_level
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure

SELL: Final = Option("sell", ())
_DOUBLED: Final = "doubled"


def may_double(play: Adventure, seat: int) -> bool:
    """M16: one item a turn."""
    return _DOUBLED not in play.state.players[seat].done and trait(play, seat, "double_sale") > 0


def sale_parts(play: Adventure, cards: list[str], doubled: bool) -> list[Part]:
    parts = [Part("part.card", play.rules.designs[card].gold, card) for card in cards]
    return [*parts, Part("part.doubled", max([part.amount for part in parts]))] if doubled and parts else parts


def levels_bought(play: Adventure, seat: int, gold: int) -> int:
    """M23: no change, and never the last level."""
    return min(gold // LEVEL_PRICE, TOP_LEVEL - 1 - play.state.players[seat].level)


def refuse_sale(play: Adventure, seat: int) -> str:
    state = play.state
    player = state.players[seat]
    if seat != state.active or state.fight is not None:
        return "no.sale_time"
    if trait(play, seat, "no_selling") > 0:
        return "no.selling"
    if player.level >= TOP_LEVEL - 1:
        return "no.last_level"
    parts = sale_parts(play, [player.card(handle) for handle in wares(play, seat)], may_double(play, seat))
    return "" if total(parts) >= LEVEL_PRICE else "no.gold"


@dataclass(slots=True)
class Sale(Ask):
    """Item by item. It is begun only if it can buy a level, and closed only once it does."""

    seat: int
    doubled: bool
    sold: tuple[str, ...] = ()

    def gold(self, play: Adventure) -> int:
        return total(sale_parts(play, list(self.sold), self.doubled))

    def ask(self, play: Adventure) -> Decision | None:
        options = [Option("item", (handle,)) for handle in dict.fromkeys(wares(play, self.seat))]
        if self.gold(play) >= LEVEL_PRICE or not options:
            options.insert(0, DONE)
        prompt = Message("ask.sale", {"gold": self.gold(play)})
        return Decision(self.seat, prompt, tuple(options), secret=True, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        player = play.state.players[self.seat]
        if option == DONE:
            player.done += (_DOUBLED,) * self.doubled
            play.tell("sale", seat=self.seat, gold=self.gold(play))
            change_level(play, self.seat, levels_bought(play, self.seat, self.gold(play)))
        else:
            card = player.card(option.args[0])
            give_up(play, self.seat, option.args[0], "sell")
            play.push(Sale(self.seat, self.doubled, (*self.sold, card)))


register({"munchkin.sale": Sale})
