"""What `hard` tries in Kick the Door, and how it weighs the table once a turn is over."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Play
from qtgame.engine.messages import Decision
from qtgame.games.adventurer.bot.bargains import bargains
from qtgame.games.adventurer.bot.signs import character_signs
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.designs import Lore
from qtgame.games.adventurer.fighting import monsters_in_hand
from qtgame.games.adventurer.state import AdventureState
from qtgame.games.adventurer.view import AdventureView, known_state
from qtgame.games.lookahead import FEW, Lookahead, Move, Signs, ranked, singly
from qtgame.games.munchkin.bot.haggling import DoorHaggler
from qtgame.games.munchkin.bot.worth import DoorWorth

_WEIGHTS: Final[Signs] = {
    "curse held": 0.0125,
    "monster held": 0.0958,
    "enhancer held": 0.102,
    "oneshot held": 0.0093,
    "item held": -0.000209,
    "level held": 0.0126,
    "other cards held": 0.00301,
    "standing rules held": 0.00416,
    "progress": 0.454,
    "progress squared": 0.18,
    "level 8": 0.0406,
    "level 9": 0.36,
    "strength": -0.0249,
    "strength, progress": 0.0221,
    "log strength": 0.525,
    "log strength, leader's progress": 0.116,
    "wait": -0.0762,
    "wait, progress": -0.275,
    "wait, level 9": -0.231,
    "oneshot held, progress": 0.0214,
    "hand": 0.0473,
    "wealth": 0.199,
    "wealth for levels": -0.0233,
    "new hand due": 1.23,
    "prey": 0.0451,
    "prey, progress": 0.186,
}
_QUIET: Final = ("ask.before_kick", "ask.after_kick", "ask.before_charity")
_WATCHING: Final = ("ask.interfere", "ask.run", "ask.answer")
_CHORES: Final = ("ask.arrange", "ask.partner", "ask.sale", "ask.received", "ask.lay_out")
_WINDOWS: Final = ("ask.start", "ask.end", "ask.trouble", "ask.fight", "ask.rolled")
_TELLING: Final = ("done", "play", "join", "ask_help", "trouble", "sell")
_MOST: Final = 8


def _passes(state: AdventureState, decision: Decision) -> bool:
    key = decision.prompt.key
    return key in _QUIET or (key in _WATCHING and all(each.verb not in ("play", "join") for each in decision.options))


def _doubts(rules: Lore, view: AdventureView, decision: Decision, scores: list[float]) -> list[Move]:
    key, options = decision.prompt.key, ranked(decision, scores)
    if key in _QUIET or key in _CHORES or options[0].verb in ("lay", "arrange"):
        return []
    if view.deal is not None:
        return bargains(DoorHaggler(DoorWorth(Play(rules, known_state(view)))), view.deal, decision)
    if key in _WINDOWS or key in _WATCHING:
        return singly([option for option in options if option.verb in _TELLING][:_MOST])
    return singly(options[:FEW])


def _signs(rules: Lore, state: AdventureState) -> list[Signs]:
    worth, found = DoorWorth(Play(rules, state)), []
    for seat in range(rules.players):
        signs, might = character_signs(worth, seat), strength(worth.play, seat)
        prey = float(any(rules.designs[card].level < might for card in monsters_in_hand(worth.play, seat)))
        found.append(signs | {"prey": prey, "prey, progress": prey * signs["progress"]})
    return found


_SHARPNESS: Final = {2: 1.6, 3: 1.1, 4: 0.95, 5: 0.95, 6: 0.75}
LOOKAHEAD: Final = Lookahead(_doubts, _signs, _WEIGHTS, ticks=1, passes=_passes, sharpness=_SHARPNESS)
