"""W24–W26, W28: what a Mission brings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.running import triggered
from qtgame.effects.terms import NOBODY, Source
from qtgame.engine.core import Frame
from qtgame.engine.records import register
from qtgame.games.wuxia.field import holder, objective_met, open_elements
from qtgame.games.wuxia.gauges import FIGHTERS, GLORY, change
from qtgame.games.wuxia.state import Scene, Wuxia, scene_of
from qtgame.games.wuxia.steps import Turn

SPOILER_GLORY: Final = 1


def upkeep(brought: int) -> int:
    """W26: in Supplies."""
    return (brought + 1) // 2


def succeed(play: Wuxia, scene: Scene) -> None:
    owner = scene.seats[0]
    scene.over = True
    play.state.players[owner].done.append(scene.mission)
    play.push(Turn(owner), *triggered(play.rules, Source(scene.mission, owner), "success"))
    if scene.defender != NOBODY:
        play.state.players[scene.defender].fallen = True
        play.tell("fall", seat=scene.defender)


@dataclass(slots=True)
class Outcome(Frame):
    """The Reward or the penalty, then the Elements' bonuses, then upkeep: so what was won can feed the fighters."""

    def run(self, play: Wuxia) -> None:
        scene = scene_of(play)
        owner = scene.seats[0]
        held = [(holder(scene, cell), cell) for cell in open_elements(scene)]
        bonuses = [ElementBonus(seat, cell) for seat in scene.seats for who, cell in held if who == seat]
        play.push(*bonuses, *[Upkeep(seat) for seat in scene.seats])
        if objective_met(play.rules.missions[scene.mission], scene):
            play.tell("success", seat=owner, card=scene.mission)
            succeed(play, scene)
            return
        play.tell("failure", seat=owner, card=scene.mission)
        play.state.failed.append(scene.mission)
        spoilers = [Spoiler(seat) for seat in scene.seats[1:] if any(who == seat for who, _ in held)]
        play.push(Turn(owner), *triggered(play.rules, Source(scene.mission, owner), "failure"), *spoilers)


@dataclass(slots=True)
class Spoiler(Frame):
    seat: int

    def run(self, play: Wuxia) -> None:
        change(play, self.seat, GLORY, SPOILER_GLORY)


@dataclass(slots=True)
class ElementBonus(Frame):
    seat: int
    cell: int

    def run(self, play: Wuxia) -> None:
        card = scene_of(play).elements[self.cell]
        play.tell("held", seat=self.seat, card=card, cell=play.rules.grid.names[self.cell])
        play.push(Turn(self.seat), *triggered(play.rules, Source(card, self.seat), "held"))


@dataclass(slots=True)
class Upkeep(Frame):
    seat: int

    def run(self, play: Wuxia) -> None:
        player = play.state.players[self.seat]
        due = upkeep(scene_of(play).armies[self.seat].brought)
        paid = min(due, player.supplies)
        player.supplies -= paid
        if paid:
            play.tell("upkeep", seat=self.seat, n=paid)
        if paid < due:
            play.tell("hunger", seat=self.seat, n=due - paid)
            change(play, self.seat, FIGHTERS, paid - due)


register(
    {"wuxia.outcome": Outcome, "wuxia.spoiler": Spoiler, "wuxia.element_bonus": ElementBonus, "wuxia.upkeep": Upkeep}
)
