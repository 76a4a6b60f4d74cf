"""How a bot scores the duel's options: from its seat's view alone, and by what cards do, never by their ids."""

from __future__ import annotations

from typing import Final

from qtgame.engine.messages import Decision
from qtgame.games.duel.board import CELL
from qtgame.games.duel.foresight import done_to, foresee
from qtgame.games.duel.masks import cells_of
from qtgame.games.duel.position import Position
from qtgame.games.duel.spending import Purse, recruit
from qtgame.games.duel.state import RARITIES, Tables
from qtgame.games.duel.striking import strike_scores
from qtgame.games.duel.style import BEGINNER, PRACTISED
from qtgame.games.duel.tactics import Tactics
from qtgame.games.duel.view import DuelView

_EFFORT: Final = 0.001  # a move must gain something, or the unit stays


def judge(rules: Tables, view: DuelView, decision: Decision, beginner: bool) -> list[float]:
    """One score for each option; the higher the better. Where there is a `done`, it scores 0."""
    if len(decision.options) == 1:
        return [0.0]
    return _scores(Position(rules, view, BEGINNER if beginner else PRACTISED), decision)


def _scores(position: Position, decision: Decision) -> list[float]:
    key, args = decision.prompt.key, decision.prompt.args
    if key in ("ask.strike", "ask.strike_back"):
        return strike_scores(position, decision.options)
    if key == "ask.buy":
        return Purse(position).buy_scores(decision.options)
    names = [str(option.args[0]) for option in decision.options if option.args]
    if key == "ask.move":
        tactics = Tactics(position)
        return [0.0] + [_best_move(tactics, CELL[name]) for name in names]
    if key == "ask.to":
        return Tactics(position).scores(position.at[CELL[args["cell"]]], [CELL[name] for name in names])
    if key == "ask.place":
        return _places(position, args["card"], [CELL[name] for name in names])
    if key == "target":
        action = position.rules.abilities[args["card"]][args["ability"]].actions[args["action"]]
        return [done_to(position, action, args["n"], position.at[CELL[name]]) for name in names]
    purse = Purse(position)
    if key == "ask.draw":
        return [purse.draw_score(RARITIES.index(name)) for name in names]
    assert key == "ask.discard", key
    return [-purse.keep_score(name) for name in names]


def _best_move(tactics: Tactics, cell: int) -> float:
    """How much the unit on this cell gains by its best move, over staying."""
    unit = tactics.position.at[cell]
    scores = tactics.scores(unit, [cell, *cells_of(tactics.position.reach(unit) ^ (1 << cell))])
    return max(scores[1:]) - scores[0] - _EFFORT


def _places(position: Position, card: str, cells: list[int]) -> list[float]:
    unit = recruit(position, card)
    standing = Tactics(position).scores(unit, cells)
    return [worth + foresee(position, unit, cell, "played") for cell, worth in zip(cells, standing, strict=True)]
