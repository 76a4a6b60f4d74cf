"""What the player has picked up and is pointing at, and the rings and arrows that show it."""

from __future__ import annotations

from qtgame.play.tables.marks import RingFace, arrow, shortened
from qtgame.play.tables.stage import MARKS, PIECES, Key, Stage
from qtgame.play.tables.table import Gesture, Table
from qtgame.render import paint, theme

_NEVER_BY_MISTAKE = ("place", "room", "bare")


class Selection:
    def __init__(self, gestures: list[Gesture]) -> None:
        self.gestures = gestures
        self.picked: Key | None = None
        self.hinted: Gesture | None = None
        self.pointed: list[Key] = []  # the spots under the pointer or the keyboard's cursor, topmost first
        self.typing = False

    def sources(self) -> list[Key]:
        return list(dict.fromkeys(gesture.source for gesture in self.gestures if gesture.mark != "bare"))

    def pick_lone_attacker(self) -> None:
        """With only a target left to choose, that saves a click."""
        if len(sources := self.sources()) == 1 and self.gestures[0].hostile and self.gestures[0].target:
            self.picked = sources[0]

    def onward(self) -> list[Gesture]:
        """The moves that the picked thing can make."""
        return [each for each in self.gestures if each.source == self.picked and each.target is not None]

    def aimed(self) -> Gesture | None:
        """The move that a click would make now."""
        clicks = {each.source: each for each in self.gestures if each.target is None}
        if self.picked is not None:  # a drop that misses must not place something else
            clicks = {spot: each for spot, each in clicks.items() if each.mark not in _NEVER_BY_MISTAKE}
        drops = {each.target: each for each in self.onward()}
        return next((found[spot] for found in (drops, clicks) for spot in self.pointed if spot in found), None)

    def pickable(self) -> Key | None:
        sources = {each.source for each in self.gestures if each.target is not None}
        return next((spot for spot in self.pointed if spot in sources), None)

    def live_spots(self) -> list[Key]:
        """Where the keyboard's cursor stops."""
        return list(dict.fromkeys(each.target for each in self.onward() if each.target)) or self.sources()

    def draw(self, stage: Stage, table: Table) -> None:
        def ring(name: str, spot: Key, colour: str, kind: str) -> None:
            sprite = stage.sprites[table.figure(spot)]
            z = sprite.item.zValue() + 0.1
            stage.put(
                (name, *spot), sprite.box, RingFace(colour, kind, sprite.face.circular), z, on_board=sprite.on_board
            )

        for spot in table.within_reach(self.picked, self.pointed):
            if not any(each.target == spot and each.mark == "place" for each in self.onward()):  # red on green is mud
                ring("reach", spot, theme.HEALTH, "reach")
        if self.picked is None:
            for gesture in {each.source: each for each in self.gestures if each.mark != "bare"}.values():
                marked = gesture.target is None and (gesture.hostile or gesture.mark == "place")
                colour = theme.DANGER if marked and gesture.hostile else theme.LEGAL
                ring("ring", gesture.source, colour, gesture.mark if marked else "able")
        else:
            ring("ring", self.picked, theme.GOLD, "picked")
            for gesture in self.onward():
                assert gesture.target is not None
                ring("ring", gesture.target, theme.DANGER if gesture.hostile else theme.LEGAL, gesture.mark)
        aimed = self.aimed()
        shown = aimed if aimed is not None and aimed.target is not None else self.hinted
        if shown is not None and shown.target is not None:
            for spot in table.threatened(shown):
                ring("threat", spot, theme.DANGER, "target")
            self._draw_way(stage, table, shown, shown.target)
        elif aimed is not None and aimed.mark == "place":
            self._draw_ghost(stage, table, aimed, aimed.source)
        table.annotate(self.pointed, aimed)
        if self.hinted is not None:
            ring("hint", self.hinted.end, theme.GOLD, "picked")
        if self.typing and self.pointed:
            ring("cursor", self.pointed[0], theme.TEXT, "cursor")

    @staticmethod
    def _draw_ghost(stage: Stage, table: Table, gesture: Gesture, target: Key) -> None:
        goal = stage.sprites[target]
        ghost = table.ghost(gesture.source)
        if ghost is not None and gesture.mark == "place":
            box = paint.around(goal.box.center(), ghost[1].width(), ghost[1].height())
            stage.put(("ghost",), box, ghost[0], PIECES, on_board=goal.on_board, opacity=0.55)

    def _draw_way(self, stage: Stage, table: Table, gesture: Gesture, target: Key) -> None:
        self._draw_ghost(stage, table, gesture, target)
        goal = stage.sprites[target]
        way = table.way(gesture)
        if len(way) > 1:
            box, face = arrow(shortened(way, 18, 14), theme.DANGER if gesture.hostile else theme.GOLD)
            stage.put(("arrow",), box, face, MARKS, on_board=goal.on_board and stage.sprites[gesture.source].on_board)


def neighbour(stage: Stage, spots: list[Key], current: Key | None, across: int, down: int, cycle: bool) -> Key | None:
    """The next spot in a direction. With `cycle`, left and right visit all of them in reading order."""
    centres = {spot: stage.box(spot).center() for spot in spots}
    # The board apart, or the order would change as it pans.
    order = sorted(
        spots, key=lambda spot: (not stage.sprites[spot].on_board, round(centres[spot].y()), centres[spot].x())
    )
    if current is None or (cycle and current not in centres):
        seen = [
            spot for spot in order if not stage.sprites[spot].on_board or stage.shows_board_at(centres[spot])
        ] or order
        return seen[-1 if across < 0 else 0] if seen else None
    if cycle and across:
        return order[(order.index(current) + across) % len(order)]
    start = stage.box(current).center()
    costs = {}
    for spot, centre in centres.items():
        gap = centre - start
        ahead, aside = gap.x() * across + gap.y() * down, abs(gap.x() * down + gap.y() * across)
        if ahead > 4:
            costs[spot] = ahead + 2 * aside
    return min(costs, key=costs.__getitem__) if costs else current
