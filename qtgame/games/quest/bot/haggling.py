"""Q25: what help is worth, to the one who asks and to the one who gives it."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import Option
from qtgame.games.adventurer.bargain import gold_offers
from qtgame.games.adventurer.bot.haggling import Haggler
from qtgame.games.adventurer.bot.worth import CARD, spite
from qtgame.games.adventurer.combat import levels_for, treasures
from qtgame.games.adventurer.state import Deal, Terms
from qtgame.games.quest.bot.foresight import Outlook, Spare, outlook, prospect, spares_of
from qtgame.games.quest.bot.worth import QuestWorth, levels_worth
from qtgame.games.quest.sums import supposing

_ROUNDS_BETWEEN_OFFERS: Final = 4
_TROUBLE: Final = 1.0  # of being called away
_WORTH_ASKING: Final = 2.0
_MOST_GOLD: Final = 900  # any more would buy a level


class QuestHaggler(Haggler):
    def __init__(self, worth: QuestWorth) -> None:
        super().__init__(worth, _ROUNDS_BETWEEN_OFFERS)
        self.quest_worth = worth
        self._outlooks: dict[int, tuple[Outlook, float]] = {}
        self._spares: list[Spare] | None = None

    def _with(self, helper: int) -> tuple[Outlook, float]:
        """The outlook, and what the kill itself would give the helper."""
        if helper not in self._outlooks:
            play = self.quest_worth.quest
            trial = supposing(play, play.state.combat().fighter, play.state.arena().cell, helper)
            reward = 0.0
            if helper != NOBODY:
                own = [each for each in play.state.monsters if play.state.in_fight(each) and each.colour == helper]
                reward = CARD * len(own) + levels_worth(play.state.players[helper].level, levels_for(trial, helper))
            self._outlooks[helper] = outlook(self.quest_worth, trial), reward
        return self._outlooks[helper]

    def help_gain(self, deal: Deal, seat: int) -> float:
        alone, (seen, reward) = self._with(NOBODY)[0], self._with(deal.partner)
        odds, fee = seen.chance(), self.fee(deal, seat)
        if seat == deal.seat:
            if self._spares is None:
                self._spares = spares_of(self.quest_worth, seat)
            paid = seen._replace(prize=seen.prize - fee - spite(self.play, seat, deal.partner) * reward)
            return prospect(paid, self._spares) - prospect(alone, self._spares)
        envy = spite(self.play, seat, deal.seat) * max(seen.value() - odds * fee - alone.value(), 0.0)
        return odds * (fee + reward) - (1 - odds) * seen.helper_loss - envy - _TROUBLE

    def _best_plea(self, partner: int) -> tuple[Terms, float]:
        """The cheapest terms that the partner ought to take, and what they would gain the fighter."""
        best, most = Terms(), 0.0
        deal = Deal(True, self.play.state.combat().fighter, partner, best)
        sums = [gold for gold in gold_offers(self.play, deal) if gold <= _MOST_GOLD]
        for count in range(treasures(self.play) + 1):
            for gold in sums:
                tried = replace(deal, terms=Terms(treasures=count, gold=gold))
                if self.gain(tried, partner) > 0:
                    if self.gain(tried, deal.seat) > most:
                        best, most = tried.terms, self.gain(tried, deal.seat)
                    break
        return best, most

    def opening_plea(self, partner: int) -> Terms:
        return self._best_plea(partner)[0]

    def plea(self, options: tuple[Option, ...]) -> Option | None:
        """Whom to ask, of those who have not been asked."""
        best: Option | None = None
        most = _WORTH_ASKING
        for option in options:
            if option.verb == "ask_help" and option.args[0] not in self.play.state.combat().asked:
                gain = self._best_plea(int(option.args[0]))[1]
                if gain > most:
                    best, most = option, gain
        return best
