"""The part of a judge that is the same in either game."""

from __future__ import annotations

from collections.abc import Callable

from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.adventurer.bot.haggling import Haggler
from qtgame.games.adventurer.bot.running import flee_score, run_score
from qtgame.games.adventurer.bot.worth import Worth
from qtgame.games.adventurer.equipment import BEST
from qtgame.games.adventurer.playing import Land, React
from qtgame.games.adventurer.state import AdventureState

Scorer = Callable[[Option], float]


def only(wanted: Option | None) -> Scorer:
    return lambda option: 1.0 if option == wanted else -1.0


def scores_by(scorer: Scorer, decision: Decision, noticed: tuple[Option, ...]) -> list[float]:
    """`done` scores 0, and an option that a beginner overlooks scores less."""
    return [0.0 if each == DONE else scorer(each) if each in noticed else -1.0 for each in decision.options]


def shared_scorer(haggler: Haggler, decision: Decision, beginner: bool) -> Scorer | None:
    """None for a question that each game answers in its own way."""
    worth, seat, key, deal = haggler.worth, decision.seat, decision.prompt.key, haggler.play.state.deal
    if deal is not None:
        if key == "ask.draft":
            return only(haggler.draft(deal, seat, decision.options))
        return only(haggler.reply(deal, seat, beginner))
    if key == "ask.arrange":
        return only(BEST)
    if key == "ask.partner":
        return only(haggler.partner(seat))
    if key in ("ask.run", "ask.rolled"):
        return lambda option: run_score(worth, seat, option)
    if key == "ask.flee":
        return lambda option: flee_score(worth, seat, option)
    if key == "ask.cheat":
        return lambda option: worth.cheat_gain(seat, option.args[0])
    if key == "ask.take":
        return lambda option: worth.card(seat, str(option.args[0]))
    return None


def answered_card(state: AdventureState) -> Land:
    """The one that the pending question offers to answer."""
    react = state.stack[-1]
    assert isinstance(react, React)
    land = state.stack[react.height]
    assert isinstance(land, Land)
    return land


def curse_harm(worth: Worth, seat: int, land: Land) -> float:
    """What the card would cost the seat, if it is a curse on them."""
    source = land.source
    cursed = source.seat == seat and worth.play.rules.designs[source.card].kind == "curse"
    return -worth.curse(seat, source.card) if cursed else 0.0


def bears_on_fight(state: AdventureState, seat: int, land: Land) -> bool:
    """Whether it is another player's card, itself no answer, in a fight that can still be changed."""
    return state.fight is not None and bool(state.fight.waiting) and land.seat != seat and len(state.playing) == 1
