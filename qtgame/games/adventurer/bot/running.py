"""M36: what to spend on running away, or on tripping a rival."""

from __future__ import annotations

from qtgame.effects.terms import Source
from qtgame.engine.messages import Option
from qtgame.games.adventurer.bot.housekeeping import cheapest_payment
from qtgame.games.adventurer.bot.worth import Worth, plain_amount, spite
from qtgame.games.adventurer.combat import DIE, least_roll
from qtgame.games.adventurer.playable import uses_left


def run_score(worth: Worth, seat: int, option: Option) -> float:
    """By how much it changes the chance of being caught."""
    play, flight = worth.play, worth.play.state.combat().flight
    foe = None if flight is None else play.state.combat().foe(flight.foe)
    if flight is None or foe is None or option.verb != "play":
        return -1.0
    handle, index = option.args[0], int(option.args[1])
    card = play.state.players[seat].card(handle)
    moment = play.rules.designs[card].moments[index]
    if len(moment.windows) > 1:
        return -1.0
    action, least = play.rules.abilities[card][index].actions[0], least_roll(play, flight.seat, foe)
    amount, odds = plain_amount(action), max(DIE + 1 - max(least, 1), 0) / DIE
    cost = cheapest_payment(worth, seat, int(handle)) if moment.cost else worth.of(seat, handle)
    if action.term.op == "hinder":
        change = -min(amount / DIE, odds)
    elif not flight.roll:
        change = 1 - odds if action.term.op == "escape" else max(min(amount / DIE, 1 - odds), 0.0)
    elif action.term.op == "reroll":
        change = odds
    else:
        times = -((flight.roll - least) // amount)
        change = float(times <= uses_left(play, Source(card, seat), index))
        cost *= times
    stake = -change * worth.moment(flight.seat, foe.card, "bad_stuff")
    return stake * (1.0 if flight.seat == seat else -spite(play, seat, flight.seat)) - cost - 0.01


def flee_score(worth: Worth, seat: int, option: Option) -> float:
    """The worst first, while there is most left to escape it with."""
    foe = worth.play.state.combat().foe(int(option.args[0]))
    return 0.0 if foe is None else -worth.moment(seat, foe.card, "bad_stuff")
