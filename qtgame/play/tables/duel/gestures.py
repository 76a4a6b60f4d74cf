"""Each option of a duel's decision as something done on the table."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.effects.terms import Node
from qtgame.engine.messages import DONE, Decision, Option
from qtgame.games.duel.board import CELL, COLUMNS, NAME, WIDTH
from qtgame.games.duel.buying import free_start_cells
from qtgame.games.duel.moving import reach, refuse_move
from qtgame.games.duel.state import RARITIES, Duel
from qtgame.games.duel.strikes import COLLECTOR, PLAYER
from qtgame.games.duel.sums import auras
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Gesture, Move, spots_of


def duel_gestures(duel: Duel, decision: Decision) -> list[Gesture]:
    gestures = [gesture for option in decision.options for gesture in _of_option(duel, decision, option)]
    if decision.prompt.key == "ask.buy":
        # Moving a unit ends the buying, which saves a click; undo takes both back.
        for cell in movable(duel, decision.seat):
            gestures += _walks(duel, cell, (DONE,))
    return gestures


def movable(duel: Duel, seat: int) -> list[str]:
    bonuses = auras(duel)
    return [NAME[unit.cell] for unit in duel.state.units if unit.seat == seat and not refuse_move(duel, unit, bonuses)]


def target_spots(seat: int, cell: str, target: str, collectors: list[int]) -> list[Key]:
    """Where to point to strike this target. The empty slot in front of a unit stands for the player too."""
    slot = ("slot", 1 - seat, CELL[cell] % WIDTH)
    if target == PLAYER:
        return [("player", 1 - seat), *([] if collectors[slot[2]] else [slot])]
    return [slot] if target == COLLECTOR else [("cell", target)]


def aimed_action(duel: Duel, decision: Decision) -> Node:
    """The action whose target is asked for."""
    args = decision.prompt.args
    node: Node = duel.rules.abilities[args["card"]][args["ability"]].actions[args["action"]]
    return node


def _walks(duel: Duel, cell: str, before: Move) -> Iterator[Gesture]:
    for goal in reach(duel, duel.state.at(CELL[cell])):
        move = (*before, Option("move", (cell,)), Option("to", (NAME[goal],)))
        yield Gesture(("cell", cell), ("cell", NAME[goal]), move, "place")


def _of_option(duel: Duel, decision: Decision, option: Option) -> Iterator[Gesture]:
    if option == DONE:
        return
    seat, what = decision.seat, str(option.args[0])
    players = duel.state.players
    held = spots_of(what, "hand", players[seat].hand)
    match option.verb:
        case "draw" | "open":
            yield Gesture(("library", seat, RARITIES.index(what)), None, (option,))
        case "collector":
            yield Gesture(("slot", seat, COLUMNS.index(what)), None, (option,))
        case "play":
            for cell in free_start_cells(duel.state, seat):
                yield from (Gesture(card, ("cell", cell), (option, Option("place", (cell,))), "place") for card in held)
        case "discard":
            library = ("library", seat, duel.rules.designs[what].rarity)
            yield from (Gesture(card, library, (option,)) for card in held)
        case "move":
            yield from _walks(duel, what, ())
        case "strike":
            for spot in target_spots(seat, what, str(option.args[1]), players[1 - seat].collectors):
                yield Gesture(("cell", what), spot, (option,), hostile=True)
        case _:  # an ability's target; or the second half of a move, in a game that was saved between the halves
            unit = duel.state.board[CELL[what]]
            yield Gesture(("cell", what), None, (option,), hostile=unit is not None and unit.seat != seat)
