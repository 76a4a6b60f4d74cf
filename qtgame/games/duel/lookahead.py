"""What `hard` tries in a duel, and how it weighs a position."""

from __future__ import annotations

import math
from typing import Final

from qtgame.engine.core import Play
from qtgame.engine.messages import DONE, Decision
from qtgame.games.duel.masks import FAR_ROW, walk
from qtgame.games.duel.position import Position, rows_to_go
from qtgame.games.duel.state import START_HEALTH, DuelState, Tables
from qtgame.games.duel.style import PRACTISED
from qtgame.games.duel.view import DuelView, build_view
from qtgame.games.lookahead import FEW, Lookahead, Move, Signs, ranked, singly

_WEIGHTS: Final[Signs] = {
    "babos": 0.218,
    "babos, to move": 0.0278,
    "income": 1.37,
    "income, time left": 0.123,
    "log income": -4.76,
    "libraries": -0.71,
    "libraries, time left": 1.56,
    "second library": 0.0795,
    "third library": 0.406,
    "collectors' health": 0.187,
    "hand": -0.138,
    "best cards": 0.0133,
    "next cards": -0.00516,
    "to move": 0.25,
    "health": 0.0225,
    "log lives": 0.352,
    "units": -0.102,
    "body": 0.0779,
    "body, to move": 0.015,
    "body, time left": -0.00672,
    "root body": 0.158,
    "stunned body": -0.0707,
    "lasting abilities": -0.00276,
    "dying abilities": 0.0955,
    "attack": -0.0219,
    "units' health": -0.0352,
    "rows to go": 0.00166,
    "rows to go, to move": 0.00339,
    "menace": 0.0753,
    "pressure": 0.985,
    "blow": 0.571,
    "blow, to move": 0.956,
    "killing blow": 2,
}


def _doubts(rules: Tables, view: DuelView, decision: Decision, scores: list[float]) -> list[Move]:
    options = ranked(decision, scores)
    if decision.prompt.key == "ask.move":
        return singly([DONE, *options[:2]])
    if decision.prompt.key != "ask.buy":
        return singly(options[:FEW])
    lesser_columns = [option for option in options if option.verb == "collector"][1:]
    options = [option for option in options if option not in lesser_columns]
    return singly(options[:FEW] + [option for option in options[FEW:] if option.verb != "play"])


def _purse(position: Position, state: DuelState, seat: int) -> Signs:
    player, time_left = position.view.players[seat], min(position.lives) / START_HEALTH
    cards = sorted([position.prices.cards[card].worth for card in state.players[seat].hand], reverse=True)
    return {
        "babos": player.babos,
        "babos, to move": player.babos * (seat == state.active),
        "income": player.income,
        "income, time left": player.income * time_left,
        "log income": math.log(max(player.income, 0) + 1),
        "libraries": player.opened,
        "libraries, time left": player.opened * time_left,
        "second library": player.opened > 1,
        "third library": player.opened > 2,
        "collectors' health": sum(player.collectors),
        "hand": len(cards),
        "best cards": sum(cards[:2], 0.0),
        "next cards": sum(cards[2:5], 0.0),
    }


def _army(position: Position, state: DuelState, seat: int) -> Signs:
    units = [piece for piece in position.pieces if piece.seat == seat]
    to_move, rival_lives = float(seat == state.active), position.lives[1 - seat]
    body = sum([unit.body for unit in units], 0.0)
    lag = sum([unit.body * rows_to_go(unit) for unit in units], 0.0)
    near = [unit for unit in units if unit.wakes and rows_to_go(unit) <= unit.move]
    blow = sum([unit.attack for unit in near if walk(unit.cell, unit.move, position.free) & FAR_ROW[seat]])
    return {
        "to move": to_move,
        "health": state.players[seat].health,
        "log lives": math.log(position.lives[seat]),
        "units": len(units),
        "body": body,
        "body, to move": body * to_move,
        "body, time left": body * min(position.lives) / START_HEALTH,
        "root body": math.sqrt(body),
        "stunned body": sum([unit.body for unit in units if not unit.wakes], 0.0),
        "lasting abilities": sum([unit.appraisal.lasting for unit in units], 0.0),
        "dying abilities": sum([unit.appraisal.on_death for unit in units], 0.0),
        "attack": sum([unit.attack for unit in units]),
        "units' health": sum([unit.health for unit in units]),
        "rows to go": lag,
        "rows to go, to move": lag * to_move,
        "menace": min(sum([unit.menace for unit in units], 0.0), 30.0),
        "pressure": sum([unit.attack / (1 + rows_to_go(unit)) for unit in units], 0.0) / (rival_lives + 3),
        "blow": min(blow / rival_lives, 1.0),
        "blow, to move": min(blow / rival_lives, 1.0) * to_move,
        "killing blow": (blow >= rival_lives) * to_move,
    }


def _signs(rules: Tables, state: DuelState) -> list[Signs]:
    position = Position(rules, build_view(Play(rules, state), state.active), PRACTISED)
    return [_purse(position, state, seat) | _army(position, state, seat) for seat in (0, 1)]


LOOKAHEAD: Final = Lookahead(_doubts, _signs, _WEIGHTS, ticks=3)
