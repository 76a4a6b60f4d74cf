"""Bargains for `hard` to try. `normal` asks the least that it would take, and these the most that it may get."""

from __future__ import annotations

from dataclasses import replace

from qtgame.engine.messages import Decision, Option
from qtgame.games.adventurer.bargain import COUNTER, SEND, refuse_terms, steps_to
from qtgame.games.adventurer.bot.haggling import Haggler, with_another_item, with_more_gold
from qtgame.games.adventurer.combat import treasures
from qtgame.games.adventurer.state import Adventure, Deal, Terms
from qtgame.games.lookahead import Move, singly


def bargains(haggler: Haggler, deal: Deal, decision: Decision) -> list[Move]:
    options, drafting = decision.options, decision.prompt.key == "ask.draft"
    moves = singly([each for each in options if (each == SEND if drafting else each != COUNTER)])
    if not deal.help or (deal.countered and not drafting):
        return moves
    if decision.seat == deal.seat:
        shares = [Option("treasures", (count,)) for count in range(3)]
        return moves + [(share, SEND) for share in shares if share in options][:2]
    ladder = _dearer_and_dearer(haggler, deal, options if drafting else None)
    opening: Move = () if drafting else (COUNTER,)
    halfway = ladder[: len(ladder) // 2][-1:]
    return moves + [(*opening, *steps_to(deal.terms, terms), SEND) for terms in ladder[-1:] + halfway]


def _raises(play: Adventure, deal: Deal) -> list[Terms]:
    """The terms with one thing more for the helper."""
    terms = deal.terms
    raised = []
    if terms.treasures < treasures(play):
        raised.append(replace(terms, treasures=terms.treasures + 1))
        if terms.treasures and not terms.first_pick:
            raised.append(replace(terms, first_pick=True))
    raised += [replace(terms, gives=gives) for gives in with_another_item(play, deal)]
    return raised + with_more_gold(play, deal)[:1]


def _dearer_and_dearer(haggler: Haggler, start: Deal, open_steps: tuple[Option, ...] | None) -> list[Terms]:
    """Each adds what gains the helper most for what it costs the fighter, for as long as the fighter should agree."""
    ladder: list[Terms] = []
    deal = start
    while True:
        best, best_rate = deal, 0.0
        for terms in _raises(haggler.play, deal):
            tried = replace(deal, terms=terms)
            possible = open_steps is None or all(step in open_steps for step in steps_to(start.terms, terms))
            if possible and not refuse_terms(haggler.play, tried) and haggler.gain(tried, deal.seat) > 0:
                gained = haggler.fee(tried, deal.partner) - haggler.fee(deal, deal.partner)
                cost = max(haggler.fee(tried, deal.seat) - haggler.fee(deal, deal.seat), 0.0)
                rate = (gained + 0.3) / (cost + 0.3)  # so that what costs nothing doesn't rate as endless
                if rate > best_rate:
                    best, best_rate = tried, rate
        if best is deal:
            return ladder
        deal = best
        ladder.append(deal.terms)
