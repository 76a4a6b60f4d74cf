"""A score for each option; the higher the better. Where there is a `done`, it scores 0."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Play
from qtgame.engine.messages import Decision, Option
from qtgame.games.adventurer.bargain import BARTER
from qtgame.games.adventurer.bot.housekeeping import cheapest_payment, effect_score, parting_score
from qtgame.games.adventurer.bot.judging import Scorer, only, scores_by, shared_scorer
from qtgame.games.adventurer.bot.worth import GAME
from qtgame.games.adventurer.charity import excess
from qtgame.games.adventurer.equipment import ARRANGE
from qtgame.games.adventurer.playable import moment_of, source_of, targets
from qtgame.games.adventurer.playing import Pay
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.adventurer.victory import TAKE_ALL
from qtgame.games.quest.bot.haggling import QuestHaggler
from qtgame.games.quest.bot.housekeeping import (
    could_dress_better,
    keep_score,
    laying_score,
    leaving_score,
    lifting_worth,
    overflow_score,
    purchase_plan,
)
from qtgame.games.quest.bot.map_cards import MapPlays
from qtgame.games.quest.bot.tactics import Tactician, answer_score, cares
from qtgame.games.quest.bot.trials import with_monster, with_standee
from qtgame.games.quest.bot.worth import STEP, QuestWorth
from qtgame.games.quest.buying import BUY
from qtgame.games.quest.designs import QuestLore
from qtgame.games.quest.rooms import room_source
from qtgame.games.quest.state import Quest
from qtgame.games.quest.steps import steps_left
from qtgame.games.quest.view import QuestView, known_state

_FIRST: Final = 2 * GAME  # housekeeping comes before anything that ends the chance for it
_GLUT: Final = 40  # with such a hand a pack has cards that bring each other back, and the turn would never end
_QUIET: Final = ("ask.turn_starts", "ask.turn_goes_on", "ask.turn_ends")
_WATCHING: Final = ("ask.interfere", "ask.meddle", "ask.run", "ask.answer")
FIGHTING: Final = ("ask.fight", "ask.interfere", "ask.dice", "ask.meddle")
STEPPING: Final = ("walk", "explore", "search", "deal", "pick_up", "boss")


def judge(rules: QuestLore, view: QuestView, decision: Decision, beginner: bool) -> list[float]:
    if len(decision.options) == 1 or is_quiet(decision, view.players[view.active].level):
        return [0.0] + [-1.0] * (len(decision.options) - 1)
    mind = _Mind(Play(rules, known_state(view)), decision, beginner)
    return scores_by(shared_scorer(mind.haggler, decision, beginner) or mind.scorer(), decision, mind.options)


def is_quiet(decision: Decision, active_level: int) -> bool:
    """Most decisions are windows in a rival's turn. They are worth a thought only if that rival may go for the Boss."""
    key = decision.prompt.key
    if key in _QUIET and (key == "ask.turn_ends" or active_level < TOP_LEVEL):
        return True
    return (key in _QUIET or key in _WATCHING) and all(option.verb != "play" for option in decision.options)


def _overlooked(play: Quest, seat: int, option: Option) -> bool:
    """A beginner forgets about powers, and about trade."""
    return option == BARTER or (option.verb == "play" and bool(moment_of(play, seat, option).cost))


class _Mind:
    def __init__(self, play: Quest, decision: Decision, beginner: bool) -> None:
        self.play = play
        self.seat = decision.seat
        self.options = tuple([o for o in decision.options if not (beginner and _overlooked(play, decision.seat, o))])
        self.key = decision.prompt.key
        self.args = decision.prompt.args
        self.beginner = beginner
        self.worth = QuestWorth(play)
        self.haggler = QuestHaggler(self.worth)
        self.map = MapPlays(self.worth, self.seat, beginner)

    def scorer(self) -> Scorer:
        worth, seat, key = self.worth, self.seat, self.key
        if key == "ask.steps":
            return self._on_turn()
        if key in FIGHTING:
            return only(self._in_fight())
        if key == "ask.purchase":
            return only(purchase_plan(worth, seat, self.args["gold"])[0])
        simple: dict[str, Scorer] = {
            "ask.aim": self._aim,
            "ask.answer": lambda option: answer_score(worth, seat, option, self.beginner),
            "ask.pay_more": self._pay_more,
            "ask.pick_up": self._pick_up,
            "ask.overflow": lambda option: overflow_score(worth, seat, option),
            "ask.pawn": lambda option: worth.pawned(seat, option.args[0], self.args["rate"]),
            "ask.turn_tile": lambda option: self.map.turn(self.args["cell"], int(option.args[0])),
            "ask.colour": lambda option: self.map.colour(self.args["piece"], int(option.args[0])),
            "ask.retreat": lambda option: self.map.retreat(int(option.args[0])),
            "ask.teleport": lambda option: self.map.teleport(int(option.args[0])),
            "ask.swap": lambda option: self.map.swap(self.args["cell"], int(option.args[0])),
            "ask.lead": self._lead,
            "ask.summon": self._summon,
        }
        return simple.get(key, self._at_leisure)

    def _on_turn(self) -> Scorer:
        """The map is surveyed only when the house is in order."""
        scores = {each: self._at_leisure(each) for each in self.options if each.verb in ("lay", "arrange", "buy")}
        for verbs in (("play", "leave", "barter"), STEPPING):
            wanted = [each for each in self.options if each.verb in verbs]
            if wanted and max(scores.values(), default=0.0) <= 0:
                scores |= self._steps() if verbs == STEPPING else {each: self._at_leisure(each) for each in wanted}
        return lambda option: scores.get(option, -1.0)

    def _steps(self) -> dict[Option, float]:
        """A deal that carries the bot off, or hurries it on, is weighed as the card would be."""
        play, scores = self.play, self.map.survey().steps()
        room = play.state.room_of(self.seat)
        best = max([scores.get(each, 0.0) for each in self.options])
        for option in [each for each in self.options if each.verb == "deal"]:
            index = int(option.args[0])
            trip = self.map.score(room_source(play, self.seat, room.cell), play.rules.abilities[room.card][index])
            gain = trip + self.map.survey().chores.deal(room.cell, index) - 2 * STEP
            if trip and gain > 0:
                scores[option] = best + gain
        return scores

    def _at_leisure(self, option: Option) -> float:
        play, worth, seat, verb = self.play, self.worth, self.seat, option.verb
        if verb in ("discard", "give"):
            return parting_score(worth, seat, option)
        own_turn = self.key == "ask.steps"
        crowded = own_turn and excess(play, seat) > 0
        score = 0.0
        if verb == "lay":
            score = laying_score(worth, seat, str(option.args[0]), crowded)
        elif verb == "play":
            score = self._play_score(option, crowded)
        elif option == ARRANGE and self.key not in _QUIET:
            score = 50.0 * could_dress_better(play, seat)  # before anything is sold or left for being out of use
        elif option == BUY:
            score = 0.05 * (purchase_plan(worth, seat, 0)[1] > (3.0 if self.beginner else 0.0))
        elif verb == "leave" and own_turn:
            score = leaving_score(worth, seat, option.args[0])
        elif option == BARTER and own_turn and not play.state.heroes[seat].spent:
            score = 0.1 * self.haggler.wants_to_trade(seat)
        return _FIRST + score if score > 0 else -1.0

    def _play_score(self, option: Option, crowded: bool) -> float:
        play, seat, handle, index = self.play, self.seat, option.args[0], int(option.args[1])
        card = play.state.players[seat].card(handle)
        design = play.rules.designs[card]
        moment = design.moments[index]
        if seat != play.state.active and design.kind != "curse" and moment.aim != "room":
            return 0.0
        if len(play.state.players[seat].hand) > _GLUT:
            return 0.0
        midway = seat == play.state.active and play.state.heroes[seat].spent and steps_left(play, seat)
        if midway and (design.kind == "curse" or moment.aim in ("room", "standee", "rival")):
            return 0.0  # the start and the end of a turn are often enough to think about it
        best = max([self._aim_score(card, index, target) for target in targets(play, seat, card, index).values()])
        if best <= 0:
            return 0.0
        if moment.cost:
            return best - max(cheapest_payment(self.worth, seat, int(handle)), 0.5)
        return best - keep_score(self.worth, seat, handle, crowded or self.beginner)

    def _aim_score(self, card: str, index: int, target: int) -> float:
        play, score = self.play, effect_score(self.worth, self.seat, card, index, target)
        if play.rules.designs[card].kind in ("curse", "enhancer") or play.state.fight is not None:
            return score
        source = source_of(play, self.seat, card, index, NOBODY, target)
        return score + self.map.score(source, play.rules.abilities[card][index])

    def _tactician(self) -> Tactician | None:
        """While the fight can still be changed."""
        fight = self.play.state.fight
        return None if fight is None or not fight.waiting else Tactician(self.worth, self.seat, self.beginner)

    def _in_fight(self) -> Option | None:
        verbs = [option.verb for option in self.options]
        if ("play" not in verbs and "ask_help" not in verbs) or not cares(self.play, self.seat, self.beginner):
            return None
        return self.haggler.plea(self.options) or Tactician(self.worth, self.seat, self.beginner).best(self.options)

    def _aim(self, option: Option) -> float:
        card, index, tactician = self.args["card"], self.args["ability"], self._tactician()
        target = targets(self.play, self.seat, card, index)[option]
        if tactician is None:
            return self._aim_score(card, index, target)
        gain, points = tactician.aim(card, index, target)
        return gain + 0.01 * points + 0.001 * self._aim_score(card, index, target)

    def _pay_more(self, option: Option) -> float:
        frame, tactician = self.play.state.stack[-1], self._tactician()
        assert isinstance(frame, Pay)
        if tactician is None:
            return -1.0
        gain, points = tactician.aim(frame.source.card, frame.index, frame.source.other)
        left = self.args["n"]
        in_all = tactician.value(tactician.now, points * left) - tactician.value(tactician.now)
        return max(gain, in_all / left) - max(self.worth.of(self.seat, option.args[0]), 0.1)

    def _pick_up(self, option: Option) -> float:
        """One at a time, since each changes what the next is worth."""
        return -1.0 if option == TAKE_ALL else lifting_worth(self.worth, self.seat, str(option.args[0])) - 0.01

    def _lead(self, option: Option) -> float:
        state, cell, tactician = self.play.state, int(option.args[0]), self._tactician()
        monster = state.monster(self.args["piece"])
        assert monster is not None
        if tactician is not None and cell == state.arena().cell:
            joined = with_standee(self.worth, monster)
            points = joined.lead() - tactician.now.lead()
            return 100 * (tactician.gain([(1.0, joined)]) + 0.01 * tactician.side * points)
        return self.map.lead(monster, cell)

    def _summon(self, option: Option) -> float:
        state, card, tactician = self.play.state, str(option.args[0]), self._tactician()
        if tactician is not None and state.heroes[self.seat].cell == state.arena().cell:
            return tactician.value(with_monster(self.worth, card))
        return self.map.summon(card)
