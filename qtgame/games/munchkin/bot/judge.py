"""A score for each option; the higher the better. Where there is a `done`, it scores 0."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Play
from qtgame.engine.messages import Decision, Option
from qtgame.games.adventurer.bargain import BARTER
from qtgame.games.adventurer.bot.housekeeping import cheapest_payment, lay_score, parting_score
from qtgame.games.adventurer.bot.judging import (
    Scorer,
    answered_card,
    bears_on_fight,
    curse_harm,
    only,
    scores_by,
    shared_scorer,
)
from qtgame.games.adventurer.bot.worth import CARD, GAME, TREASURE, spite
from qtgame.games.adventurer.charity import excess
from qtgame.games.adventurer.designs import Lore
from qtgame.games.adventurer.equipment import ARRANGE, best_outfit
from qtgame.games.adventurer.playable import moment_of, targets
from qtgame.games.adventurer.state import Adventure
from qtgame.games.adventurer.view import AdventureView, known_state
from qtgame.games.munchkin.bot import foresight, tactics
from qtgame.games.munchkin.bot.haggling import DoorHaggler
from qtgame.games.munchkin.bot.housekeeping import aim_score, keep_score, sale_plan, trouble_score
from qtgame.games.munchkin.bot.worth import DoorWorth
from qtgame.games.munchkin.decks import DOORS
from qtgame.games.munchkin.selling import SELL, Sale, may_double

_VERY_SAFE: Final = 6
_FIRST: Final = 200.0  # housekeeping comes before anything that ends the chance for it


def judge(rules: Lore, view: AdventureView, decision: Decision, beginner: bool) -> list[float]:
    if len(decision.options) == 1:
        return [0.0]
    mind = _Mind(Play(rules, known_state(view)), decision, beginner)
    return scores_by(shared_scorer(mind.haggler, decision, beginner) or mind.scorer(), decision, mind.options)


def _overlooked(play: Adventure, decision: Decision, option: Option) -> bool:
    """A beginner forgets about powers, and looks for trouble only when it is very safe."""
    if option.verb == "trouble":
        return foresight.against(play, decision.seat, str(option.args[0])).shortfall > -_VERY_SAFE
    return option.verb == "play" and bool(moment_of(play, decision.seat, option).cost)


class _Mind:
    def __init__(self, play: Adventure, decision: Decision, beginner: bool) -> None:
        self.play = play
        self.worth = DoorWorth(play)
        self.haggler = DoorHaggler(self.worth)
        self.seat = decision.seat
        self.options = tuple([o for o in decision.options if not (beginner and _overlooked(play, decision, o))])
        self.key = decision.prompt.key
        self.args = decision.prompt.args
        self.beginner = beginner

    def scorer(self) -> Scorer:
        key = self.key
        if key in ("ask.fight", "ask.interfere"):
            return only(self._in_fight())
        if key == "ask.sale":
            sale = self.play.state.stack[-1]
            assert isinstance(sale, Sale)
            rest = sale_plan(self.worth, self.seat, list(sale.sold), sale.doubled)[0]
            return only(Option("item", (rest[0],)) if rest else None)
        simple: dict[str, Scorer] = {
            "ask.aim": self._aim,
            "ask.answer": self._answer,
            "ask.pay_more": self._pay_more,
            "ask.scavenge": self._scavenge,
            "ask.shed": self._shed,
            "ask.bring": self._bring,
        }
        return simple.get(key, self._at_leisure)

    def _at_leisure(self, option: Option) -> float:
        play, seat, verb = self.play, self.seat, option.verb
        crowded = self.key == "ask.end" and excess(play, seat) > 0
        if verb in ("discard", "give"):
            return parting_score(self.worth, seat, option)
        if verb == "trouble":
            return trouble_score(play, seat, str(option.args[0]))
        if verb == "lay":
            score = lay_score(self.worth, seat, str(option.args[0]), crowded)
        elif verb == "play":
            score = self._play_score(option, crowded)
        elif option == ARRANGE:
            score = 1.0 if best_outfit(play, seat) else 0.0
        elif option == SELL:
            gain = sale_plan(self.worth, seat, [], may_double(play, seat))[1]
            score = 0.05 if gain > (4.0 if self.beginner else 0.0) else 0.0  # last, once all else is in place
        elif option == BARTER:
            score = 0.1 if self.key == "ask.start" and not self.beginner and self.haggler.wants_to_trade(seat) else 0.0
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
        best = max([aim_score(self.worth, seat, card, index, at) for at in targets(play, seat, card, index).values()])
        if power:
            return best - cheapest_payment(self.worth, seat, int(handle))
        return best - keep_score(self.worth, seat, handle, crowded or self.beginner)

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
                plea = self.haggler.plea_gain(seat, int(option.args[0]))
                if plea > gain:
                    best, gain = option, plea
        return best

    def _aim(self, option: Option) -> float:
        play, seat, card, index = self.play, self.seat, self.args["card"], self.args["ability"]
        target = targets(play, seat, card, index)[option]
        score = aim_score(self.worth, seat, card, index, target)
        fight = play.state.fight
        if fight is None or not fight.waiting or option.verb == "item":
            return score
        return 0.01 * score + tactics.aim_in_fight(play, seat, card, index, target)

    def _answer(self, option: Option) -> float:
        play, seat, land = self.play, self.seat, answered_card(self.play.state)
        harm = curse_harm(self.worth, seat, land)
        if bears_on_fight(play.state, seat, land):
            fight, now = play.state.combat(), foresight.outlook(play)
            after = foresight.after_play(play, land.seat, land.source.card, land.index, land.source.other)
            stake = foresight.prize(play, fight.fighter, now)
            if foresight.wants_to_win(play, seat) and now.shortfall <= 0 < after.shortfall:
                harm += stake if seat == fight.fighter else foresight.risk(play, seat)
            elif not foresight.wants_to_win(play, seat) and after.shortfall <= 0 < now.shortfall:
                harm += GAME if after.winners else spite(play, seat, fight.fighter) * stake
        return harm - self.worth.of(seat, option.args[0])

    def _pay_more(self, option: Option) -> float:
        losing = self.play.state.combat().foes and foresight.outlook(self.play).shortfall > 0
        return 100.0 * bool(losing) - max(self.worth.of(self.seat, option.args[0]), 0.1)

    def _scavenge(self, option: Option) -> float:
        play, seat, card = self.play, self.seat, self.args["card"]
        design = play.rules.designs[card]
        if design.deck != DOORS:
            gain = self.worth.card(seat, card) - TREASURE
        elif design.kind == "monster":
            gain = trouble_score(play, seat, card) - 2 * TREASURE
        else:
            gain = -CARD if design.kind == "curse" else self.worth.card(seat, card) - 2 * TREASURE
        return gain - self.worth.of(seat, option.args[0])

    def _shed(self, option: Option) -> float:
        play, seat = self.play, self.seat
        if option == SELL:
            return sale_plan(self.worth, seat, [], may_double(play, seat))[1]
        return 1.0 if option.verb in ("lay", "stow") else -self.worth.of(seat, option.args[0])

    def _bring(self, option: Option) -> float:
        after = foresight.with_monster(self.play, self.seat, str(option.args[0])).shortfall
        return float(-after if foresight.wants_to_win(self.play, self.seat) else after)
