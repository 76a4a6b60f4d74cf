"""The gestures that only this game has: kicking the door, and playing monsters from the hand."""

from __future__ import annotations

from collections.abc import Iterator

from qtgame.engine.messages import Option
from qtgame.games.munchkin.decks import DOORS
from qtgame.play.tables.adventurer.gestures import Gestures
from qtgame.play.tables.munchkin.middle import DOOR, door_is_shut
from qtgame.play.tables.table import CENTRE, Gesture
from qtgame.system.language import tr


class MunchkinGestures(Gestures):
    def _of(self, asking: str, option: Option) -> Iterator[Gesture]:
        move, args = (option,), option.args
        match option.verb:
            case "done" if asking in ("ask.start", "ask.trouble"):
                yield Gesture(("deck", DOORS), None, move)
                if door_is_shut(self._play):
                    yield Gesture(DOOR, None, move, "room")  # so a card that is dropped on it by mistake kicks nothing
            case "trouble":
                yield from self._drag(args[0], [CENTRE], move, tr("Fight it"))
            case "join" | "bring":
                label = tr("Bring it in, undead") if len(args) > 1 else tr("Bring it in")
                yield from self._drag(args[0], [CENTRE], move, label)
            case _:
                yield from super()._of(asking, option)
