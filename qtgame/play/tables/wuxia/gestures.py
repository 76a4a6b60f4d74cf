"""Each option of a decision as something done on the table."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.engine.messages import Decision, Option
from qtgame.games.wuxia.actions import STEP, Action, card_actions
from qtgame.games.wuxia.battle import PickFighter
from qtgame.games.wuxia.designs import LEAP
from qtgame.games.wuxia.field import is_open, shift
from qtgame.games.wuxia.state import Scene, scene_of
from qtgame.play.tables.table import Gesture, Move, spots_of
from qtgame.play.tables.wuxia.sitting import Sitting


def wuxia_gestures(sitting: Sitting, decision: Decision) -> list[Gesture]:
    gestures = [gesture for option in decision.options for gesture in _of_option(sitting, decision, option)]
    if sitting.asking == "ask.act":
        scene = scene_of(sitting.play)
        gestures += [walk for start in scene.armies[decision.seat].cells for walk in _walks(sitting, scene, start)]
    return gestures


def card_plays(sitting: Sitting, option: Option) -> list[Action]:
    """What the option `play` or `by` would do: one action for each fighter who could do it."""
    cell = sitting.grid.cells[str(option.args[-1])]
    if isinstance(choice := sitting.state.stack[-1], PickFighter):
        return [action for action in choice.actions(sitting.play) if action.start == cell]
    actions = card_actions(sitting.rules, scene_of(sitting.play), sitting.seat, str(option.args[0]))
    return [action for action in actions if action.target == cell]


def _walks(sitting: Sitting, scene: Scene, start: int) -> Iterator[Gesture]:
    """As many steps as there are actions. Each is tried on a copy, since flags go up and down on the way."""
    grid, seen = sitting.grid, {start}
    ways: list[tuple[int, Move, Scene]] = [(start, (), scene)]
    for cell, move, before in ways:
        for goal in grid.beside[cell]:
            if len(move) < scene.actions and goal not in seen and is_open(before, goal, sitting.seat):
                seen.add(goal)
                after = before.copy()
                shift(grid, after, cell, goal)
                ways.append((goal, (*move, Option(STEP, (grid.names[cell], grid.names[goal]))), after))
                yield Gesture(sitting.spot(start), sitting.spot(goal), ways[-1][1], "place")


def _of_option(sitting: Sitting, decision: Decision, option: Option) -> Iterator[Gesture]:
    view, move = sitting.view, (option,)
    first, last = (option.args[0], option.args[-1]) if option.args else ("", "")
    match option.verb:
        case "pass":
            rival = ("player", decision.prompt.args["rival"])
            yield from (Gesture(card, rival, move) for card in spots_of(first, "quan", view.quan))
        case "keep":
            yield from (Gesture(card, ("player", view.seat), move) for card in spots_of(first, "drawn", view.drawn))
        case "activate":
            yield from (Gesture(card, ("frame",), move) for card in spots_of(first, "mission", view.missions))
        case "draw":
            yield Gesture(("deck", first), None, move)
        case "dao" | "quan":
            yield Gesture(("action", option.verb), None, move)
        case "train":
            alone = sum(each.verb == "train" for each in decision.options) == 1
            yield Gesture(("action", "train"), None if alone else ("level", first), move)
            yield Gesture(("level", first), None, move)
        case "bid":
            yield Gesture(("bid", first), None, move)
        case "storm":
            yield Gesture(("player", first), None, move, hostile=True)
        case "take" | "give_up":
            yield Gesture(("village", first), None, move, hostile=option.verb == "give_up")
        case "station" | "lay":
            yield Gesture(("cell", first), None, move, "place")
        case "enter":
            yield Gesture(("cell", first), None, move, "place")
            yield Gesture(("home",), ("cell", first), move, "place")
        case "blow":
            yield Gesture(("cell", first), ("cell", last), move, hostile=True)
        case "play":
            leap = sitting.rules.quans[str(first)].kind == LEAP
            for card in spots_of(first, "quan", view.quan):
                yield Gesture(card, ("cell", last), move, "place" if leap else "target", not leap)
        case "by":
            yield Gesture(("cell", first), None, move)
        case "guard":
            yield from (Gesture(card, None, move) for card in spots_of(first, "quan", view.quan))
