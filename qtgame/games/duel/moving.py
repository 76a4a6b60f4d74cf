"""D13: the movement phase."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.effects.running import Bonus
from qtgame.engine.core import Ask
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.duel.board import ADJACENT, CELL, NAME, paths, route
from qtgame.games.duel.state import Duel, Unit
from qtgame.games.duel.sums import auras, figures


def refuse_move(duel: Duel, unit: Unit, bonuses: list[Bonus]) -> str:
    """The message key of the reason why the unit can't move, or nothing if it can."""
    if unit.sick:
        return "no.sick"
    if unit.stunned:
        return "no.stunned"
    if unit.moved:
        return "no.moved"
    if figures(duel.rules, unit, bonuses).move == 0:
        return "no.movement"
    for cell in ADJACENT[unit.cell]:
        if duel.state.board[cell] is None:
            return ""
    return "no.way"


def reach(duel: Duel, unit: Unit) -> dict[int, int]:
    return paths(duel.state.board, unit.cell, figures(duel.rules, unit, auras(duel)).move)


@dataclass(slots=True)
class Move(Ask):
    """Pick a unit to move. Each moves once, which caps the phase."""

    seat: int

    def ask(self, play: Duel) -> Decision | None:
        bonuses = auras(play)
        options = [DONE]
        for unit in play.state.units:
            if unit.seat == self.seat and not refuse_move(play, unit, bonuses):
                options.append(Option("move", (NAME[unit.cell],)))
        prompt = Message("ask.move" if len(options) > 1 else "ask.finish", {"n": len(options) - 1})
        return Decision(self.seat, prompt, tuple(options), secret=True, closes=True)

    def answer(self, play: Duel, option: Option) -> None:
        if option != DONE:
            play.push(MoveTo(CELL[str(option.args[0])]), self)


@dataclass(slots=True)
class MoveTo(Ask):
    cell: int

    def ask(self, play: Duel) -> Decision | None:
        unit = play.state.at(self.cell)
        options = tuple(Option("to", (NAME[cell],)) for cell in reach(play, unit))
        prompt = Message("ask.to", {"card": unit.card, "cell": NAME[self.cell]})
        return Decision(unit.seat, prompt, options, secret=True, follows=True)

    def answer(self, play: Duel, option: Option) -> None:
        unit = play.state.at(self.cell)
        goal = CELL[str(option.args[0])]
        if play.listening:
            play.tell("move", card=unit.card, piece=unit.id, cell=NAME[goal], path=route(reach(play, unit), goal))
        unit.moved = True
        play.state.shift(unit, goal)


register({"duel.move": Move, "duel.move_to": MoveTo})
