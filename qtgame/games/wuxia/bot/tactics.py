"""A bot's choices on the Scene."""

from __future__ import annotations

from typing import Final

from qtgame.effects.terms import NOBODY
from qtgame.engine.messages import total
from qtgame.games.wuxia.actions import BLOW, ENTER, STEP, Action, landing, legal_actions
from qtgame.games.wuxia.battle import Guard
from qtgame.games.wuxia.bot.standing import Standing
from qtgame.games.wuxia.bot.worth import Worth
from qtgame.games.wuxia.designs import LEAP, THROW
from qtgame.games.wuxia.field import bring_on, knock_out, last_side, shift
from qtgame.games.wuxia.state import Scene, Wuxia, scene_of
from qtgame.games.wuxia.strikes import BLOW_COST, attack_parts, defence_parts, saving_guards

_FOLLOW_UPS: Final = 2


class Tactics:
    """Tries each action, and then the sharp ones that could follow it: strikes, throws and moves onto an Element."""

    def __init__(self, worth: Worth, seat: int, beginner: bool) -> None:
        self.rules, self.players = worth.play.rules, worth.play.state.players
        self.scene, self.seat = scene_of(worth.play), seat
        self.standing = Standing(worth, seat, not beginner)
        self.depth = 0 if beginner else _FOLLOW_UPS
        self.chi = [player.chi for player in self.players]

    def stopping(self) -> float:
        scene = self.scene.copy()
        scene.actions = 0
        return self.standing.weigh(scene, self.chi, not scene.acted and scene.turn == len(scene.seats) - 1)

    def acting(self, action: Action) -> float:
        return self._try(self.scene, self.chi, action, self.depth) - 0.001  # so that it stops when nothing helps

    def guarding(self, strike: Guard, card: str) -> float:
        """With no card, of letting the fighter fall."""
        scene, chi = self.scene.copy(), self.chi.copy()
        if card:
            chi[self.seat] -= self.rules.quans[card].cost
        else:
            knock_out(self.rules.grid, scene, strike.target)
        return self.standing.weigh(scene, chi)

    def _try(self, before: Scene, chi_before: list[int], action: Action, depth: int) -> float:
        scene, chi = before.copy(), chi_before.copy()
        self._apply(scene, chi, action)
        best = self.standing.weigh(scene, chi)
        if depth and scene.actions and last_side(scene) == NOBODY:
            player = self.players[self.seat].copy()
            player.chi = chi[self.seat]
            for follow_up in self._sharpest(scene, action, legal_actions(self.rules, player, scene, self.seat)):
                best = max(best, self._try(scene, chi, follow_up, depth - 1))
        return best

    def _sharpest(self, scene: Scene, last: Action, actions: list[Action]) -> list[Action]:
        """The cheapest for each target, of those that the last action may have opened."""
        moved = last.kind in (ENTER, STEP, LEAP)
        apart = self.rules.grid.apart[last.target]
        cheapest: dict[int, Action] = {}
        for action in actions:
            if action.kind in (ENTER, STEP, LEAP):
                opened = action.start == last.target if moved else action.target == last.target
                sharp = opened and action.target in self.standing.elements
            else:
                opened = not moved or action.start == last.target or apart[action.target] == 1
                sharp = opened and (action.kind == THROW or self._margin(scene, action) >= 0)
            known = cheapest.get(action.target)
            if sharp and (known is None or self._cost(action) < self._cost(known)):
                cheapest[action.target] = action
        return list(cheapest.values())

    def _cost(self, action: Action) -> int:
        return self.rules.quans[action.card].cost if action.card else BLOW_COST * (action.kind == BLOW)

    def _margin(self, scene: Scene, action: Action) -> int:
        attack = attack_parts(self.rules, self.players, scene, action.card, action.start, action.target)
        return total(attack) - total(defence_parts(self.rules, self.players, scene, action.target))

    def _apply(self, scene: Scene, chi: list[int], action: Action) -> None:
        rules, grid = self.rules, self.rules.grid
        kind, card, start, target = action
        scene.actions -= 1
        chi[self.seat] -= self._cost(action)
        if card:
            scene.armies[self.seat].used.append(card)
        if kind == ENTER:
            bring_on(grid, scene, self.seat, target)
        elif kind in (STEP, LEAP):
            shift(grid, scene, start, target)
        elif kind == THROW:
            shift(grid, scene, target, landing(rules, scene, card, start, target))
        elif (margin := self._margin(scene, action)) >= 0:
            rival = scene.board[target]
            player = self.players[rival].copy()  # holds only the cards that this seat knows of
            player.chi = chi[rival]
            guards = saving_guards(rules, player, scene, start, target, margin) if self.depth else []
            if guards:
                scene.armies[rival].used.append(guards[0])
                chi[rival] -= rules.quans[guards[0]].cost
            else:
                knock_out(grid, scene, target)


def _from_edge(play: Wuxia, seat: int, cell: int) -> int:
    grid, army = play.rules.grid, scene_of(play).armies[seat]
    return min(
        [grid.apart[cell][start] for start in army.cells]
        + [1 + grid.apart[cell][start] for start in grid.edges[army.edge]]
    )


def laying(play: Wuxia, seat: int, element: str, cell: int) -> float:
    """An Element to hold goes near home, and an obstacle in the rivals' way."""
    scene = scene_of(play)
    own = _from_edge(play, seat, cell)
    rivals = min([_from_edge(play, rival, cell) for rival in scene.seats if rival != seat])
    detour = min([play.rules.grid.apart[cell][marked] for marked in scene.marked])
    return 0.6 * own - rivals - detour if element in play.rules.obstacles else rivals - own - 0.3 * detour


def stationing(play: Wuxia, seat: int, cell: int) -> float:
    """As near as may be to the marked Elements that no fighter is near yet."""
    scene, apart = scene_of(play), play.rules.grid.apart
    cells = [*scene.armies[seat].cells, cell]
    nearest = sum([min([apart[each][marked] for each in cells]) for marked in scene.marked])
    return -nearest - 0.3 * sum([apart[cell][marked] for marked in scene.marked]) - 0.1 * (cell // play.rules.grid.size)
