"""A bot's bargains: asking for help and pricing it, and trading items that both sides want traded."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.engine.messages import DONE, Option
from qtgame.games.adventurer.bargain import ACCEPT, BARTER, COUNTER, SEND, gold_offers, partners, refuse_terms, steps_to
from qtgame.games.adventurer.bot.worth import GAME, TREASURE, Worth, spite
from qtgame.games.adventurer.character import items
from qtgame.games.adventurer.combat import treasures
from qtgame.games.adventurer.state import Adventure, Deal, Terms

_FIRST_PICK: Final = 2.0
_WORTH_A_SWAP: Final = 1.0


def with_another_item(play: Adventure, deal: Deal) -> list[tuple[int, ...]]:
    """What the one who asks would give, with each of their other items in turn."""
    gives = deal.terms.gives
    return [tuple(sorted([*gives, item.id])) for item in items(play, deal.seat) if item.id not in gives]


def with_more_gold(play: Adventure, deal: Deal) -> list[Terms]:
    """The cheapest first."""
    return [replace(deal.terms, gold=gold) for gold in gold_offers(play, deal) if gold > deal.terms.gold]


class Haggler:
    """A game says what help is worth. A bot remembers no refusal, so only `rounds_between` keeps it from pestering."""

    def __init__(self, worth: Worth, rounds_between: int) -> None:
        self.worth = worth
        self.play = worth.play
        self.rounds_between = rounds_between

    def help_gain(self, deal: Deal, seat: int) -> float:
        raise NotImplementedError

    def opening_plea(self, partner: int) -> Terms:
        raise NotImplementedError

    def _items_worth(self, owner: int, numbers: tuple[int, ...], seat: int) -> float:
        player = self.play.state.players[owner]
        return sum([self.worth.thing(seat, player.own(number)) for number in numbers], 0.0)

    def fee(self, deal: Deal, seat: int) -> float:
        """What the terms of a plea are worth to this seat."""
        terms = deal.terms
        fee = TREASURE * terms.treasures + _FIRST_PICK * (terms.first_pick and terms.treasures > 0)
        fee += self._items_worth(deal.seat, terms.gives, seat) + self.worth.coin(seat) * terms.gold
        return fee + sum([self.worth.card(seat, card) for card in terms.cards], 0.0)

    def _profit(self, deal: Deal, seat: int) -> float:
        terms = deal.terms
        given = self._items_worth(deal.seat, terms.gives, seat) + self.worth.coin(seat) * terms.gold
        profit = self._items_worth(deal.partner, terms.takes, seat) - given
        return profit if seat == deal.seat else -profit

    def gain(self, deal: Deal, seat: int) -> float:
        """For one side, net of what it begrudges the other."""
        if deal.help:
            return self.help_gain(deal, seat)
        other = deal.other(seat)
        return self._profit(deal, seat) - 0.5 * spite(self.play, seat, other) * max(self._profit(deal, other), 0.0)

    def _tweaks(self, deal: Deal) -> list[Terms]:
        """The terms that a counter-offer might name."""
        terms, more, dearer = deal.terms, with_another_item(self.play, deal), with_more_gold(self.play, deal)
        if deal.help:
            counts = range(min(terms.treasures, treasures(self.play)), treasures(self.play) + 1)
            shares = [
                replace(terms, treasures=n, first_pick=first) for n in counts for first in (terms.first_pick, True)
            ]
            return shares + [replace(shares[-1], gives=gives) for gives in more] + dearer
        fewer = [tuple([n for n in terms.takes if n != kept]) for kept in terms.takes]
        return [replace(terms, gives=gives) for gives in more] + [replace(terms, takes=t) for t in fewer] + dearer

    def least_ask(self, deal: Deal, seat: int) -> Terms | None:
        """Of the terms that this seat would take, those that suit the other side best."""
        best: Terms | None = None
        most = -GAME
        for terms in self._tweaks(deal):
            tried = replace(deal, terms=terms)
            if not refuse_terms(self.play, tried) and self.gain(tried, seat) > 0 and self.gain(tried, deal.seat) > most:
                best, most = terms, self.gain(tried, deal.seat)
        return best

    def best_swap(self, seat: int, others: list[int]) -> Deal | None:
        """An item that this seat can't use, or else gold, for one that its owner isn't using."""
        play, use = self.play, self.worth.item_use
        best: Deal | None = None
        most = _WORTH_A_SWAP
        spare = [item for item in items(play, seat) if use(seat, item) <= 0]
        for other in others if spare or play.state.players[seat].gold else []:
            wanted = [item for item in items(play, other) if use(other, item) <= 0 < use(seat, item)]
            offers = [Terms((mine.id,), (theirs.id,)) for mine in spare for theirs in wanted]
            prices = [gold for gold in gold_offers(play, Deal(False, seat, other, Terms())) if gold > 0]
            offers += [Terms((), (theirs.id,), gold=gold) for theirs in wanted for gold in prices]
            for deal in [Deal(False, seat, other, terms) for terms in offers]:
                if not refuse_terms(play, deal) and self.gain(deal, seat) > most and self.gain(deal, other) > 0:
                    best, most = deal, self.gain(deal, seat)
        return best

    def wants_to_trade(self, seat: int) -> bool:
        state = self.play.state
        due = (state.round + seat) % self.rounds_between == 0 and BARTER.verb not in state.players[seat].done
        return due and self.best_swap(seat, partners(self.play, seat)) is not None

    def partner(self, seat: int) -> Option | None:
        swap = self.best_swap(seat, partners(self.play, seat))
        return None if swap is None else Option("trade", (swap.partner,))

    def draft(self, deal: Deal, seat: int, options: tuple[Option, ...]) -> Option:
        """The next step towards the terms that the seat wants."""
        wanted: Terms | None
        if deal.countered:
            wanted = deal.terms if self.gain(deal, seat) > 0 else self.least_ask(deal, seat)
        elif deal.help:
            wanted = self.opening_plea(deal.partner)
        else:
            swap = self.best_swap(seat, [deal.partner])
            wanted = None if swap is None else swap.terms
        steps = [] if wanted is None else [*steps_to(deal.terms, wanted), SEND]
        return steps[0] if steps and steps[0] in options else DONE

    def reply(self, deal: Deal, seat: int, beginner: bool) -> Option:
        """A beginner doesn't haggle, and sells their help cheap."""
        if self.gain(deal, seat) > (-TREASURE if beginner and deal.help else 0.0):
            return ACCEPT
        return DONE if deal.countered or beginner or self.least_ask(deal, seat) is None else COUNTER
