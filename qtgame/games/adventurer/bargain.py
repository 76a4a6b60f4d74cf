"""M22, M33: offers of help, trades and gifts. One side builds the terms; the other accepts, declines or counters once.

Bargains are struck aloud, so everyone sees them.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.belongings import give_item
from qtgame.games.adventurer.character import big_items, free_hireling, items, room_for_big
from qtgame.games.adventurer.combat import help_barred, treasures
from qtgame.games.adventurer.equipment import equip_if_better
from qtgame.games.adventurer.fighting import Changed
from qtgame.games.adventurer.piles import pay
from qtgame.games.adventurer.playable import source_of
from qtgame.games.adventurer.playing import cast
from qtgame.games.adventurer.state import Adventure, Deal, Terms

BARTER: Final = Option("barter", ())
SEND: Final = Option("send", ())
FIRST_PICK: Final = Option("first_pick", ())
ACCEPT: Final = Option("accept", ())
COUNTER: Final = Option("counter", ())
# Asking is free, so it is capped: trades in a player's own turn and in a rival's, and pleas to each player in a fight.
_BARTERS: Final = (4, 2)
_PLEAS: Final = 2
COIN: Final = 100  # gold is offered in hundreds, or all of it
_MOST_COINS: Final = 30


def _near(play: Adventure, seat: int) -> list[int]:
    return [other for other in play.state.others(seat) if play.rules.are_near(play, seat, other)]


def partners(play: Adventure, seat: int) -> list[int]:
    """M22: neither may be in a fight."""
    return [other for other in _near(play, seat) if not play.state.is_fighting(other)]


def _has_partner(play: Adventure, seat: int) -> bool:
    """It stops at the first of `partners`, since this is asked in every window."""
    state = play.state
    return any(not state.is_fighting(other) and play.rules.are_near(play, seat, other) for other in state.others(seat))


def gold_offers(play: Adventure, deal: Deal) -> list[int]:
    """The sums that terms may name, in order. A helper is never asked to pay."""
    purses = [0 if deal.help else play.state.players[deal.partner].gold, play.state.players[deal.seat].gold]
    theirs, mine = [{*range(0, min(gold, _MOST_COINS * COIN), COIN), gold} for gold in purses]
    return sorted(mine | {-gold for gold in theirs})


def refuse_barter(play: Adventure, seat: int) -> str:
    if play.state.is_fighting(seat) or not _has_partner(play, seat):
        return "no.barter"
    if play.state.players[seat].done.count(BARTER.verb) >= _BARTERS[seat != play.state.active]:
        return "no.more_barter"
    return ""


def refuse_plea(play: Adventure, seat: int) -> str:
    """M33: a player who is losing may ask; at most one helps."""
    fight = play.state.fight
    if fight is None or seat != fight.fighter or fight.helper != NOBODY:
        return "no.one_helper"
    if help_barred(play):
        return "no.help"
    return "" if play.rules.may_lose(play) else "no.winning"


def plea_options(play: Adventure, seat: int) -> list[Option]:
    if refuse_plea(play, seat):
        return []
    asked = play.state.combat().asked
    return [Option("ask_help", (other,)) for other in _near(play, seat) if asked.count(other) < _PLEAS]


def open_deal(play: Adventure, seat: int, partner: int, for_help: bool) -> None:
    if for_help:
        play.state.combat().asked += (partner,)
    play.state.deal = Deal(for_help, seat, partner, Terms())
    play.push(Draft(seat))


def favour(play: Adventure, card: str) -> int:
    """The ability by which a card can be played on a helper, or NOBODY if it has none."""
    design = play.rules.designs[card]
    ways = [index for index, moment in design.moments.items() if moment.aim == "player" and not moment.cost]
    return ways[0] if ways and design.kind != "curse" else NOBODY


def _can_carry(play: Adventure, seat: int, partner: int, out: tuple[int, ...], coming: tuple[int, ...]) -> bool:
    more = sum([play.rules.designs[play.state.players[partner].own(number).card].big for number in coming])
    room = sum([item.id in out for item in big_items(play, seat)]) + (free_hireling(play, seat) is not None)
    return more == 0 or room_for_big(play, seat, more - room)


def refuse_terms(play: Adventure, deal: Deal) -> str:
    terms = deal.terms
    if not deal.help and not terms.gives and not terms.takes and not terms.gold:
        return "no.empty_deal"
    fits = _can_carry(play, deal.partner, deal.seat, terms.takes, terms.gives)
    return "" if fits and _can_carry(play, deal.seat, deal.partner, terms.gives, terms.takes) else "no.big"


def steps_to(old: Terms, new: Terms) -> list[Option]:
    """The options that turn one draft into another."""
    steps = [Option("give", (n,)) for n in sorted(set(old.gives) ^ set(new.gives))]
    steps += [Option("take", (n,)) for n in sorted(set(old.takes) ^ set(new.takes))]
    steps += [Option("pledge", (card,)) for card in old.cards + new.cards if (card in old.cards) != (card in new.cards)]
    if old.treasures != new.treasures:
        steps.append(Option("treasures", (new.treasures,)))
    if old.gold != new.gold:
        steps.append(Option("gold", (new.gold,)))
    return [*steps, FIRST_PICK] if old.first_pick != new.first_pick else steps


def _toggled(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(sorted(set(numbers) ^ {number}))


def _pending(play: Adventure) -> Deal:
    assert play.state.deal is not None
    return play.state.deal


def _tell_terms(play: Adventure, deal: Deal) -> None:
    terms, players = deal.terms, play.state.players
    if deal.help:
        play.tell("terms_first" if terms.first_pick and terms.treasures else "terms_share", n=terms.treasures)
    for seat, numbers in ((deal.seat, terms.gives), (deal.partner, terms.takes)):
        for number in numbers:
            play.tell("terms_card", seat=seat, card=players[seat].own(number).card)
    for card in terms.cards:
        play.tell("terms_card", seat=deal.seat, card=card)
    if terms.gold:
        play.tell("terms_gold", seat=deal.seat if terms.gold > 0 else deal.partner, gold=abs(terms.gold))


def _call_off(play: Adventure) -> None:
    deal = _pending(play)
    play.state.players[deal.seat].hand += deal.terms.cards
    play.state.deal = None


@dataclass(slots=True)
class Barter(Ask):
    """With whom to trade, or to whom to show one's hand."""

    seat: int

    def ask(self, play: Adventure) -> Decision | None:
        options = [Option("trade", (other,)) for other in partners(play, self.seat)]
        options += [Option("show", (other,)) for other in play.state.others(self.seat)]
        return Decision(self.seat, Message("ask.partner", {}), tuple(options), follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        other = int(option.args[0])
        play.state.players[self.seat].done += (BARTER.verb,)
        if option.verb == "trade":
            open_deal(play, self.seat, other, False)
        else:
            play.revealed = True
            play.tell("show_hand", seat=self.seat, rival=other)
            play.push(Look(other, self.seat))


@dataclass(slots=True)
class Look(Ask):
    """While this is asked, the owner's hand is in the seat's view."""

    seat: int
    owner: int

    def ask(self, play: Adventure) -> Decision | None:
        return Decision(self.seat, Message("ask.look", {"rival": self.owner}), (DONE,), secret=True, notice=True)

    def answer(self, play: Adventure, option: Option) -> None:
        pass


@dataclass(slots=True)
class Draft(Ask):
    """Each term can be put in, or taken out, once. `done` gives the bargain up."""

    seat: int
    touched: tuple[str, ...] = ()

    @staticmethod
    def _name(option: Option) -> str:
        whole = option.verb in ("treasures", "gold") or not option.args
        return option.verb if whole else f"{option.verb} {option.args[0]}"

    def ask(self, play: Adventure) -> Decision | None:
        deal = _pending(play)
        terms = deal.terms
        changes = [Option("give", (item.id,)) for item in items(play, deal.seat)]
        if deal.help:
            hand = [] if deal.countered else play.state.players[deal.seat].hand
            cards = [card for card in dict.fromkeys([*terms.cards, *hand]) if favour(play, card) != NOBODY]
            changes += [Option("pledge", (card,)) for card in cards]
            changes += [Option("treasures", (n,)) for n in range(treasures(play) + 1) if n != terms.treasures]
            changes.append(FIRST_PICK)
        else:
            changes += [Option("take", (item.id,)) for item in items(play, deal.partner)]
        changes += [Option("gold", (gold,)) for gold in gold_offers(play, deal) if gold != terms.gold]
        options = [DONE] if refuse_terms(play, deal) else [DONE, SEND]
        options += [option for option in changes if self._name(option) not in self.touched]
        secret = deal.help and not deal.countered
        return Decision(self.seat, Message("ask.draft", {}), tuple(options), secret=secret, follows=True)

    def answer(self, play: Adventure, option: Option) -> None:
        deal = _pending(play)
        other = deal.other(self.seat)
        if option == DONE:
            if deal.countered:
                play.tell("decline", seat=self.seat)
            _call_off(play)
        elif option == SEND:
            play.tell("counter" if deal.countered else "plea" if deal.help else "propose", seat=self.seat, rival=other)
            _tell_terms(play, deal)
            play.push(Reply(other))
        else:
            play.state.deal = replace(deal, terms=self._changed(play, deal, option))
            play.push(Draft(self.seat, (*self.touched, self._name(option))))

    @staticmethod
    def _changed(play: Adventure, deal: Deal, option: Option) -> Terms:
        terms, hand = deal.terms, play.state.players[deal.seat].hand
        if option == FIRST_PICK:
            return replace(terms, first_pick=not terms.first_pick)
        what = option.args[0]
        if isinstance(what, str):
            if what in terms.cards:
                hand.append(what)
                return replace(terms, cards=tuple([card for card in terms.cards if card != what]))
            hand.remove(what)
            return replace(terms, cards=(*terms.cards, what))
        if option.verb == "give":
            return replace(terms, gives=_toggled(terms.gives, what))
        if option.verb == "take":
            return replace(terms, takes=_toggled(terms.takes, what))
        return replace(terms, gold=what) if option.verb == "gold" else replace(terms, treasures=what)


@dataclass(slots=True)
class Reply(Ask):
    seat: int

    def ask(self, play: Adventure) -> Decision | None:
        deal = _pending(play)
        key = "ask.counter" if deal.countered else "ask.plea" if deal.help else "ask.proposal"
        options = (DONE, ACCEPT) if deal.countered else (DONE, ACCEPT, COUNTER)
        return Decision(self.seat, Message(key, {"rival": deal.other(self.seat)}), options)

    def answer(self, play: Adventure, option: Option) -> None:
        state, deal = play.state, _pending(play)
        if option == COUNTER:
            state.deal = replace(deal, countered=True)
            play.push(Draft(self.seat))
        elif option == DONE:
            play.tell("decline", seat=self.seat)
            _call_off(play)
        elif deal.help:
            state.deal = None
            state.combat().helper, state.combat().terms = deal.partner, deal.terms
            play.tell("helps", seat=deal.partner, rival=deal.seat, n=deal.terms.treasures)
            play.push(Changed(deal.seat))
            play.rules.come_to_help(play, deal.partner)
        else:
            state.deal = None
            play.tell("accept", seat=self.seat)
            pay(play, deal.seat, deal.partner, deal.terms.gold)
            pay(play, deal.partner, deal.seat, -deal.terms.gold)
            _hand_all(play, deal.seat, deal.partner, deal.terms.gives)
            _hand_all(play, deal.partner, deal.seat, deal.terms.takes)
            for number in deal.terms.gives:  # again, now that what went the other way has made room
                item = state.players[deal.partner].own(number)
                if not item.equipped:
                    equip_if_better(play, deal.partner, item)


def _hand_all(play: Adventure, giver: int, taker: int, numbers: tuple[int, ...]) -> None:
    play.push(play.rules.tidy(taker))
    for number in numbers:
        item = play.state.players[giver].thing(number)
        if item is not None:  # a curse may have taken it since it was promised
            give_item(play, giver, taker, item)


@dataclass(slots=True)
class Honour(Frame):
    """M33: once the fight is won and over, the helper gets the items, cards and gold that were promised."""

    seat: int
    helper: int
    terms: Terms

    def run(self, play: Adventure) -> None:
        hand = play.state.players[self.seat].hand
        if self.terms.cards:
            card = self.terms.cards[0]
            play.push(Honour(self.seat, self.helper, replace(self.terms, cards=self.terms.cards[1:])))
            if card in hand:
                hand.remove(card)
                play.state.playing.append(card)
                play.tell("play_on", seat=self.seat, card=card, rival=self.helper)
                index = favour(play, card)
                cast(play, self.seat, source_of(play, self.seat, card, index, NOBODY, self.helper), index, ())
        else:
            pay(play, self.seat, self.helper, self.terms.gold)
            _hand_all(play, self.seat, self.helper, self.terms.gives)


register(
    {
        "adventurer.barter": Barter,
        "adventurer.look": Look,
        "adventurer.draft": Draft,
        "adventurer.reply": Reply,
        "adventurer.honour": Honour,
    }
)
