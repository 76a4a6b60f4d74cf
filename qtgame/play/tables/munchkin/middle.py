"""What lies in the middle of the table between fights."""

from __future__ import annotations

from qtgame.games.adventurer.state import Adventure
from qtgame.play.narrator import Narrator
from qtgame.system.language import tr

DOOR = ("door",)


def just_found(play: Adventure) -> str:
    """The card behind the door, for as long as it is news. The state keeps it to the end of the turn."""
    state = play.state
    return state.turned if state.phase == "kick" else ""


def finding_caption(play: Adventure, narrator: Narrator) -> str:
    state = play.state
    if play.rules.designs[state.turned].kind == "curse":
        return tr("Behind the door")
    if narrator.people == [state.active]:
        return tr("Behind the door: it went to your hand")
    return tr("Behind the door: {name} keeps it", name=narrator.name(state.active))


def door_is_shut(play: Adventure) -> bool:
    state = play.state
    return state.phase == "arrange" and not (state.spread or state.playing or state.fight)
