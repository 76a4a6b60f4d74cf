"""The gestures that only this game has: walking, dropping items in a room, and pointing at things on the map."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.engine.messages import Option
from qtgame.games.quest.state import Quest
from qtgame.play.tables.adventurer.gestures import Gestures
from qtgame.play.tables.stage import Key
from qtgame.play.tables.table import Gesture
from qtgame.system.language import tr


class QuestGestures(Gestures):
    _play: Quest

    def _of(self, asking: str, option: Option) -> Iterator[Gesture]:
        move, state = (option,), self._play.state
        match option.verb:
            case "walk" | "explore" | "room":
                cell = int(option.args[0])
                yield Gesture(("room", cell), None, move, "room")
                # A click on a monster is a click on its room, but its own tip is shown.
                yield from (Gesture(("monster", monster.id), None, move, "bare") for monster in state.gang(cell))
            case "leave":
                here: Key = ("room", state.heroes[self._seat].cell)
                yield from self._drag(option.args[0], [here], move, tr("Drop it here"))
            case _:
                yield from super()._of(asking, option)

    def _spots(self, aim: Option) -> list[Key]:
        state = self._play.state
        match aim:
            case Option("room" | "die", (int(number),)):
                return [(aim.verb, number)]
            case Option("player", (int(seat),)) if not state.players[seat].dead:
                return [("player", seat), ("hero", seat)]
            case Option("monster", (int(number),)):
                spots: list[Key] = [("foe", number)] if state.fight is not None and state.fight.foe(number) else []
                return [*spots, ("monster", number)] if state.monster(number) else spots
        return super()._spots(aim)
