"""What `hard` tries in Dungeon Delve, and how it weighs the table once a turn is over.

A turn here is long and full of luck, so early in a game trials can't tell one way, or one card, from another. They are
spent on bargains, on whether a rival's fight is worth a card, on the way to the Boss and on any fight against it.
"""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Play
from qtgame.engine.messages import DONE, Decision, total
from qtgame.games.adventurer.bot.bargains import bargains
from qtgame.games.adventurer.bot.signs import character_signs
from qtgame.games.adventurer.character import trait
from qtgame.games.adventurer.state import TOP_LEVEL
from qtgame.games.lookahead import FEW, Lookahead, Move, Signs, ranked, singly
from qtgame.games.quest.bot.haggling import QuestHaggler
from qtgame.games.quest.bot.judge import FIGHTING, STEPPING, is_quiet
from qtgame.games.quest.bot.worth import PIPS, QuestWorth
from qtgame.games.quest.designs import QuestLore
from qtgame.games.quest.state import FULL_HEALTH, QuestState
from qtgame.games.quest.steps import step_parts
from qtgame.games.quest.view import QuestView, known_state

_WEIGHTS: Final[Signs] = {
    "curse held": 0.0168,
    "monster held": 0,
    "enhancer held": 0.0226,
    "oneshot held": -0.00793,
    "item held": 0.0241,
    "level held": -0.0206,
    "other cards held": 0.0198,
    "standing rules held": 0.0199,
    "progress": -1.53,
    "progress squared": -0.93,
    "level 8": -0.0153,
    "level 9": 0.0296,
    "strength": -0.131,
    "strength, progress": 0.0871,
    "log strength": -0.289,
    "log strength, leader's progress": 0.72,
    "wait": 0.0769,
    "wait, progress": -0.183,
    "wait, level 9": -0.143,
    "oneshot held, progress": 0.0394,
    "hand": 0.00584,
    "wealth": 0.412,
    "wealth for levels": -0.0941,
    "new hand due": 0.48,
    "level 10": -0.166,
    "level 10, might": 0.0274,
    "level 10, way home": -0.0616,
    "might for monsters": 0.161,
    "health": 0.0894,
    "health, progress": 0.0746,
    "last heart": -0.0196,
    "gold": -0.000319,
    "dice": 0.176,
    "steps": 0.034,
    "cornered": -0.0448,
    "prey at hand": -0.00476,
}
_MOST: Final = 5


def _passes(state: QuestState, decision: Decision) -> bool:
    return is_quiet(decision, state.players[state.active].level)


def _doubts(rules: QuestLore, view: QuestView, decision: Decision, scores: list[float]) -> list[Move]:
    key, options = decision.prompt.key, ranked(decision, scores)
    if view.deal is not None:
        return bargains(QuestHaggler(QuestWorth(Play(rules, known_state(view)))), view.deal, decision)
    if key in FIGHTING and view.fight is not None:
        if any(foe.boss for foe in view.fight.foes):
            return singly([option for option in options if option.verb in ("done", "play")][:_MOST])
        return [] if decision.seat in view.fight.fighters() else [(DONE,)]
    if key == "ask.steps" and view.players[decision.seat].level == TOP_LEVEL and options[0].verb in STEPPING:
        return singly([option for option in options if option.verb in STEPPING][:FEW])
    return []


def _hero(worth: QuestWorth, seat: int) -> Signs:
    play, signs = worth.quest, character_signs(worth, seat)
    player, hero = play.state.players[seat], play.state.heroes[seat]
    dice, at_the_top = trait(play, seat, "dice"), float(player.level == TOP_LEVEL)
    might = signs["strength"] + PIPS * dice
    gang = sum([play.rules.designs[monster.card].level for monster in play.state.gang(hero.cell)])
    return signs | {
        "level 10": at_the_top,
        "level 10, might": at_the_top * min(might, 35.0),
        "level 10, way home": at_the_top * worth.from_home(hero.cell),
        "might for monsters": min(might, 25.0),
        "health": hero.health / FULL_HEALTH,
        "health, progress": hero.health / FULL_HEALTH * signs["progress"],
        "last heart": hero.health == 1,
        "gold": player.gold,
        "dice": dice,
        "steps": total(step_parts(play, seat)),
        "cornered": gang > might,
        "prey at hand": 0 < gang <= might,
    }


def _signs(rules: QuestLore, state: QuestState) -> list[Signs]:
    worth = QuestWorth(Play(rules, state))
    return [_hero(worth, seat) for seat in range(rules.players)]


_SHARPNESS: Final = {2: 1.2, 3: 1.05, 4: 0.8}  # under the fit, which is too sure of long leads
LOOKAHEAD: Final = Lookahead(_doubts, _signs, _WEIGHTS, ticks=1, passes=_passes, sharpness=_SHARPNESS)
