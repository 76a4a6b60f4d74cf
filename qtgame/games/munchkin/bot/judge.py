"""A score for each option; the higher the better. Where there is a `done`, it scores 0."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Play
from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.adventurer.bargain import BARTER, partners
from qtgame.games.adventurer.charity import excess
from qtgame.games.adventurer.combat import DIE, least_roll
from qtgame.games.adventurer.designs import Lore
from qtgame.games.adventurer.equipment import ARRANGE, BEST, best_outfit
from qtgame.games.adventurer.playing import Land, React, moment_of, targets, uses_left
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.view import AdventureView, known_state
from qtgame.games.munchkin.bot import foresight, haggling, tactics
from qtgame.games.munchkin.bot.housekeeping import (
    aim_score,
    cheapest_payment,
    keep_score,
    lay_score,
    sale_plan,
    trouble_score,
)
from qtgame.games.munchkin.bot.worth import (
    DOOR,
    GAME,
    TREASURE,
    card_worth,
    cheat_gain,
    curse_worth,
    plain_amount,
    spite,
    worth_of,
)
from qtgame.games.munchkin.decks import DOORS
from qtgame.games.munchkin.selling import SELL, Sale, may_double

_VERY_SAFE: Final = 6
_FIRST: Final = 200.0  # housekeeping comes before anything that ends the chance for it


def judge(rules: Lore, view: AdventureView, decision: Decision, beginner: bool) -> list[float]:
    if len(decision.options) == 1:
        return [0.0]
    mind = _Mind(Play(rules, known_state(view)), decision, beginner)
    score = mind.scorer()
    return [0.0 if option == DONE else score(option) if option in mind.options else -1.0 for option in decision.options]


def _overlooked(play: Adventure, decision: Decision, option: Option) -> bool:
    """A beginner forgets about powers, and looks for trouble only when it is very safe."""
    if option.verb == "trouble":
        return foresight.against(play, decision.seat, str(option.args[0])).shortfall > -_VERY_SAFE
    return option.verb == "play" and bool(moment_of(play, decision.seat, option).cost)


def _only(wanted: Option | None) -> Callable[[Option], float]:
    return lambda option: 1.0 if option == wanted else -1.0


class _Mind:
    def __init__(self, play: Adventure, decision: Decision, beginner: bool) -> None:
        self.play = play
        self.seat = decision.seat
        self.options = tuple(
            [each for each in decision.options if not (beginner and _overlooked(play, decision, each))]
        )
        self.key = decision.prompt.key
        self.args = decision.prompt.args
        self.beginner = beginner

    def scorer(self) -> Callable[[Option], float]:
        play, seat, key, deal = self.play, self.seat, self.key, self.play.state.deal
        if deal is not None:
            if key == "ask.draft":
                return _only(haggling.draft(play, deal, seat, self.options))
            return _only(haggling.reply(play, deal, seat, self.beginner))
        if key in ("ask.fight", "ask.interfere"):
            return _only(self._in_fight())
        if key == "ask.arrange":
            return _only(BEST)
        if key == "ask.partner":
            swap = haggling.best_swap(play, seat, partners(play, seat))
            return _only(None if swap is None else Option("trade", (swap.partner,)))
        if key == "ask.sale":
            sale = play.state.stack[-1]
            assert isinstance(sale, Sale)
            rest = sale_plan(play, seat, list(sale.sold), sale.doubled)[0]
            return _only(Option("item", (rest[0],)) if rest else None)
        simple: dict[str, Callable[[Option], float]] = {
            "ask.aim": self._aim,
            "ask.answer": self._answer,
            "ask.run": self._run,
            "ask.rolled": self._run,
            "ask.pay_more": self._pay_more,
            "ask.scavenge": self._scavenge,
            "ask.shed": self._shed,
            "ask.cheat": lambda option: cheat_gain(play, seat, option.args[0]),
            "ask.take": lambda option: card_worth(play, seat, str(option.args[0])),
            "ask.bring": self._bring,
            "ask.flee": self._flee,
        }
        return simple.get(key, self._at_leisure)

    def _at_leisure(self, option: Option) -> float:
        play, seat, verb = self.play, self.seat, option.verb
        crowded = self.key == "ask.end" and excess(play, seat) > 0
        if verb in ("discard", "give"):
            pity = spite(play, seat, int(option.args[1])) if verb == "give" else 0.0
            return -worth_of(play, seat, option.args[0]) - 0.1 * pity
        if verb == "trouble":
            return trouble_score(play, seat, str(option.args[0]))
        if verb == "lay":
            score = lay_score(play, seat, str(option.args[0]), crowded)
        elif verb == "play":
            score = self._play_score(option, crowded)
        elif option == ARRANGE:
            score = 1.0 if best_outfit(play, seat) else 0.0
        elif option == SELL:
            gain = sale_plan(play, seat, [], may_double(play, seat))[1]
            score = 0.05 if gain > (4.0 if self.beginner else 0.0) else 0.0  # last, once all else is in place
        elif option == BARTER:
            score = (
                0.1 if self.key == "ask.start" and not self.beginner and haggling.wants_to_trade(play, seat) else 0.0
            )
        else:
            score = 0.0
        return _FIRST + score if score > 0 else -1.0

    def _play_score(self, option: Option, crowded: bool) -> float:
        play, seat, handle, index = self.play, self.seat, option.args[0], int(option.args[1])
        card = play.state.players[seat].card(handle)
        design = play.rules.designs[card]
        power = bool(design.moments[index].cost)
        if (design.kind == "curse" or power) and seat != play.state.active:
            return 0.0  # once a round is often enough to think about it
        best = max([aim_score(play, seat, card, index, at) for at in targets(play, seat, card, index).values()])
        return best - (
            cheapest_payment(play, seat, int(handle))
            if power
            else keep_score(play, seat, handle, crowded or self.beginner)
        )

    def _in_fight(self) -> Option | None:
        play, seat, options = self.play, self.seat, self.options
        if all(option.verb not in ("play", "join", "drop", "ask_help") for option in options):
            return None
        now = foresight.outlook(play)
        if not foresight.wants_to_win(play, seat):
            return tactics.sabotage(play, seat, options, now, self.beginner) if now.shortfall <= 0 else None
        if now.shortfall <= 0:
            careful = seat == play.state.combat().fighter and not self.beginner
            return tactics.greed(play, seat, options, now) if careful else None
        best, gain = tactics.own_way(play, seat, options, now)
        for option in options:
            if option.verb == "ask_help":
                plea = haggling.plea_gain(play, seat, int(option.args[0]))
                if plea > gain:
                    best, gain = option, plea
        return best

    def _aim(self, option: Option) -> float:
        play, seat, card, index = self.play, self.seat, self.args["card"], self.args["ability"]
        target = targets(play, seat, card, index)[option]
        score = aim_score(play, seat, card, index, target)
        fight = play.state.fight
        if fight is None or not fight.waiting or option.verb == "item":
            return score
        return 0.01 * score + tactics.aim_in_fight(play, seat, card, index, target)

    def _answer(self, option: Option) -> float:
        play, seat, stack = self.play, self.seat, self.play.state.stack
        react = stack[-1]
        assert isinstance(react, React)
        land = stack[react.height]
        assert isinstance(land, Land)
        source, fight = land.source, play.state.fight
        harm = 0.0
        if play.rules.designs[source.card].kind == "curse" and source.seat == seat:
            harm = -curse_worth(play, seat, source.card)
        if fight is not None and fight.waiting and land.seat != seat and len(play.state.playing) == 1:
            now, after = (
                foresight.outlook(play),
                foresight.after_play(play, land.seat, source.card, land.index, source.other),
            )
            stake = foresight.prize(play, fight.fighter, now)
            if foresight.wants_to_win(play, seat) and now.shortfall <= 0 < after.shortfall:
                harm += stake if seat == fight.fighter else foresight.risk(play, seat)
            elif not foresight.wants_to_win(play, seat) and after.shortfall <= 0 < now.shortfall:
                harm += GAME if after.winners else spite(play, seat, fight.fighter) * stake
        return harm - worth_of(play, seat, option.args[0])

    def _run(self, option: Option) -> float:
        """By how much it changes the chance of being caught."""
        play, seat, flight = self.play, self.seat, self.play.state.combat().flight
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
        cost = cheapest_payment(play, seat, int(handle)) if moment.cost else worth_of(play, seat, handle)
        if action.term.op == "hinder":
            change = -min(amount / DIE, odds)
        elif not flight.roll:
            change = 1 - odds if action.term.op == "escape" else max(min(amount / DIE, 1 - odds), 0.0)
        elif action.term.op == "reroll":
            change = odds
        else:
            times = -((flight.roll - least) // amount)
            change, cost = (
                float(times <= uses_left(play, Source(card, seat, NOBODY, NOBODY, NOBODY), index)),
                cost * times,
            )
        stake = change * foresight.bad_stuff(play, flight.seat, foe)
        return stake * (1.0 if flight.seat == seat else -spite(play, seat, flight.seat)) - cost - 0.01

    def _pay_more(self, option: Option) -> float:
        losing = self.play.state.combat().foes and foresight.outlook(self.play).shortfall > 0
        return 100.0 * bool(losing) - max(worth_of(self.play, self.seat, option.args[0]), 0.1)

    def _scavenge(self, option: Option) -> float:
        play, seat, card = self.play, self.seat, self.args["card"]
        design = play.rules.designs[card]
        if design.deck != DOORS:
            gain = card_worth(play, seat, card) - TREASURE
        elif design.kind == "monster":
            gain = trouble_score(play, seat, card) - 2 * TREASURE
        else:
            gain = -DOOR if design.kind == "curse" else card_worth(play, seat, card) - 2 * TREASURE
        return gain - worth_of(play, seat, option.args[0])

    def _shed(self, option: Option) -> float:
        play, seat = self.play, self.seat
        if option == SELL:
            return sale_plan(play, seat, [], may_double(play, seat))[1]
        return 1.0 if option.verb in ("lay", "stow") else -worth_of(play, seat, option.args[0])

    def _bring(self, option: Option) -> float:
        after = foresight.with_monster(self.play, self.seat, str(option.args[0])).shortfall
        return float(-after if foresight.wants_to_win(self.play, self.seat) else after)

    def _flee(self, option: Option) -> float:
        """The worst first, while there is most left to escape it with."""
        foe = self.play.state.combat().foe(int(option.args[0]))
        return 0.0 if foe is None else foresight.bad_stuff(self.play, self.seat, foe)
