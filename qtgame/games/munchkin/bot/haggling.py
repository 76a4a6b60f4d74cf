"""A bot's bargains: asking for help and pricing it, and swapping items that both sides want."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.engine.messages import DONE, Option
from qtgame.games.adventurer.bargain import ACCEPT, COUNTER, SEND, partners, refuse_terms, steps_to
from qtgame.games.adventurer.character import items
from qtgame.games.adventurer.combat import would_win_game
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Deal, Terms
from qtgame.games.munchkin.bot.foresight import outlook, prize, risk, with_helper
from qtgame.games.munchkin.bot.worth import GAME, LEVEL, TREASURE, card_worth, item_use, spite, thing_worth

_FIRST_PICK: Final = 2.0
_SOURED: Final = 0.2  # the chance that a fight which looks won is spoiled
_WORTH_A_SWAP: Final = 1.0
_ROUNDS_BETWEEN_OFFERS: Final = 2  # a bot remembers no refusal, so this keeps it from pestering


def _items_worth(play: Adventure, owner: int, numbers: tuple[int, ...], seat: int) -> float:
    player = play.state.players[owner]
    return sum([thing_worth(play, seat, player.own(number)) for number in numbers])


def _fee(play: Adventure, deal: Deal, seat: int) -> float:
    """What the terms of a plea are worth to this seat."""
    terms = deal.terms
    fee = TREASURE * terms.treasures + _FIRST_PICK * (terms.first_pick and terms.treasures > 0)
    return (
        fee + _items_worth(play, deal.seat, terms.gives, seat) + sum([card_worth(play, seat, c) for c in terms.cards])
    )


def gain(play: Adventure, deal: Deal, seat: int) -> float:
    """For one side, net of what it begrudges the other. No fee is enough for helping someone else win."""
    other, terms = deal.seat + deal.partner - seat, deal.terms
    if not deal.help:
        mine, theirs = (terms.gives, terms.takes) if seat == deal.seat else (terms.takes, terms.gives)
        own = _items_worth(play, other, theirs, seat) - _items_worth(play, seat, mine, seat)
        rivals = _items_worth(play, seat, mine, other) - _items_worth(play, other, theirs, other)
        return own - 0.5 * spite(play, seat, other) * max(rivals, 0.0)
    seen, levels, danger = with_helper(play, deal.partner)
    helper_wins = play.state.players[deal.partner].level + levels >= TOP_LEVEL
    if seat == deal.seat:
        if helper_wins and not would_win_game(play, seat):
            return -GAME
        begrudged = spite(play, seat, other) * LEVEL * levels
        return prize(play, seat, seen) + risk(play, seat) - _fee(play, deal, seat) - begrudged
    if helper_wins and seen.shortfall <= 0:
        return GAME
    if would_win_game(play, deal.seat) or seen.shortfall > 0:
        return -GAME
    fee = _fee(play, deal, seat)
    begrudged = spite(play, seat, other) * max(prize(play, other, seen) - fee, 0.0)
    return fee + LEVEL * levels - begrudged - _SOURED * danger - 1.0


def _tweaks(play: Adventure, deal: Deal) -> list[Terms]:
    """The terms that a counter-offer might name."""
    terms = deal.terms
    more = [(*terms.gives, item.id) for item in items(play, deal.seat) if item.id not in terms.gives]
    if deal.help:
        counts = range(terms.treasures, outlook(play).treasures + 1)
        shares = [replace(terms, treasures=n, first_pick=first) for n in counts for first in (terms.first_pick, True)]
        return shares + [replace(shares[-1], gives=tuple(sorted(gives))) for gives in more]
    fewer = [tuple([n for n in terms.takes if n != kept]) for kept in terms.takes]
    return [replace(terms, gives=tuple(sorted(gives))) for gives in more] + [replace(terms, takes=t) for t in fewer]


def _least_ask(play: Adventure, deal: Deal, seat: int) -> Terms | None:
    """Of the terms that this seat would take, those that suit the other side best."""
    best: Terms | None = None
    most = -GAME
    for terms in _tweaks(play, deal):
        tried = replace(deal, terms=terms)
        if not refuse_terms(play, tried) and gain(play, tried, seat) > 0 and gain(play, tried, deal.seat) > most:
            best, most = terms, gain(play, tried, deal.seat)
    return best


def opening_plea(play: Adventure) -> Terms:
    """A little under half of the treasure; the helper may counter."""
    count = outlook(play).treasures
    return Terms(treasures=max(count // 2, min(count, 1)))


def plea_gain(play: Adventure, seat: int, partner: int) -> float:
    """Nothing if the partner has been asked, or would not be enough, or would never agree."""
    if (
        partner in play.state.combat().asked
        or would_win_game(play, seat)
        or with_helper(play, partner)[0].shortfall > 0
    ):
        return 0.0
    return gain(play, Deal(True, seat, partner, opening_plea(play)), seat)


def best_swap(play: Adventure, seat: int, others: list[int]) -> Deal | None:
    """An item that this seat can't use for one that its owner isn't using."""
    best: Deal | None = None
    most = _WORTH_A_SWAP
    spare = [item for item in items(play, seat) if item_use(play, seat, item) == 0]
    for other in others if spare else []:
        wanted = [item for item in items(play, other) if item_use(play, other, item) == 0 < item_use(play, seat, item)]
        for deal in [Deal(False, seat, other, Terms((mine.id,), (theirs.id,))) for mine in spare for theirs in wanted]:
            if not refuse_terms(play, deal) and gain(play, deal, seat) > most and gain(play, deal, other) > 0:
                best, most = deal, gain(play, deal, seat)
    return best


def wants_to_trade(play: Adventure, seat: int) -> bool:
    state = play.state
    due = (state.round + seat) % _ROUNDS_BETWEEN_OFFERS == 0 and "barter" not in state.players[seat].done
    return due and best_swap(play, seat, partners(play, seat)) is not None


def draft(play: Adventure, deal: Deal, seat: int, options: tuple[Option, ...]) -> Option:
    """The next step towards the terms that the seat wants."""
    wanted: Terms | None
    if deal.countered:
        wanted = deal.terms if gain(play, deal, seat) > 0 else _least_ask(play, deal, seat)
    elif deal.help:
        wanted = opening_plea(play)
    else:
        swap = best_swap(play, seat, [deal.partner])
        wanted = None if swap is None else swap.terms
    steps = [] if wanted is None else [*steps_to(deal.terms, wanted), SEND]
    return steps[0] if steps and steps[0] in options else DONE


def reply(play: Adventure, deal: Deal, seat: int, beginner: bool) -> Option:
    """A beginner doesn't haggle, and sells their help cheap."""
    if gain(play, deal, seat) > (-TREASURE if beginner and deal.help else 0.0):
        return ACCEPT
    return DONE if deal.countered or beginner or _least_ask(play, deal, seat) is None else COUNTER
