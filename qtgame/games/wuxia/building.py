"""W17: laying the Elements whose cells the Mission doesn't fix."""

from __future__ import annotations

from dataclasses import dataclass

from qtgame.engine.core import Ask
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.field import obstacle_cells, open_elements
from qtgame.games.wuxia.grid import OFF
from qtgame.games.wuxia.state import FREE, OBSTACLE, Scene, Wuxia, scene_of


def cuts_off(rules: Canon, scene: Scene, element: str, cell: int) -> bool:
    """Obstacles are never on the rim, so what can be reached from one edge can be from all."""
    blocked, wanted = obstacle_cells(scene), open_elements(scene)
    (blocked if element in rules.obstacles else wanted).append(cell)
    steps = rules.grid.steps_from([0], blocked)
    return any(steps[each] == OFF for each in wanted)


def lay(rules: Canon, scene: Scene, element: str, cell: int) -> None:
    scene.elements = (*scene.elements[:cell], element, *scene.elements[cell + 1 :])
    if element in rules.obstacles:
        scene.board[cell] = OBSTACLE


@dataclass(slots=True)
class LayElement(Ask):
    """One that has no cell to go on is left out."""

    seat: int
    card: str

    def ask(self, play: Wuxia) -> Decision | None:
        rules, scene = play.rules, scene_of(play)
        empty = [cell for cell in rules.grid.inner if scene.board[cell] == FREE and not scene.elements[cell]]
        cells = [cell for cell in empty if not cuts_off(rules, scene, self.card, cell)]
        options = tuple([Option("lay", (rules.grid.names[cell],)) for cell in cells])
        return Decision(self.seat, Message("ask.lay", {"card": self.card}), options) if options else None

    def answer(self, play: Wuxia, option: Option) -> None:
        lay(play.rules, scene_of(play), self.card, play.rules.grid.cells[str(option.args[0])])
        play.tell("lay", seat=self.seat, card=self.card, cell=option.args[0])


register({"wuxia.lay_element": LayElement})
