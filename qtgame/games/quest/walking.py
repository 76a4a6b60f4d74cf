"""Q6, Q7, Q10: walking from room to room, and exploring."""

from __future__ import annotations

from dataclasses import dataclass, replace

from qtgame.effects.running import triggered
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.adventurer.chances import rivals_window
from qtgame.games.adventurer.designs import DOOR
from qtgame.games.adventurer.piles import draw
from qtgame.games.quest.building import lay_tile
from qtgame.games.quest.designs import INTERVENTIONS
from qtgame.games.quest.dungeon import SIDES, side_towards
from qtgame.games.quest.fights import FOUGHT, Confront
from qtgame.games.quest.monsters import spawn
from qtgame.games.quest.rooms import room_source
from qtgame.games.quest.state import Quest
from qtgame.games.quest.steps import step_cost


def after_step(play: Quest) -> list[Frame]:
    """Q9, Q33: what follows a step, a search or a deal."""
    return [Confront(), rivals_window(play, DOOR), Confront()]


def enter(play: Quest, seat: int, cell: int, key: str) -> None:
    """A room acts on a player who enters it on their own turn, once in that turn."""
    state, hero = play.state, play.state.heroes[seat]
    card = state.dungeon.room(cell).card
    play.tell(key, seat=seat, card=card, way=[hero.cell, cell])
    play.note_use(card)
    hero.cell, hero.waiting = cell, ()
    if seat == state.active and f"entered {card}" not in state.players[seat].done:
        state.players[seat].done += (f"entered {card}",)
        play.push(*triggered(play.rules, room_source(play, seat, cell), "entered"))


def _sights(play: Quest, cells: tuple[int, ...]) -> tuple[str, ...]:
    """What the walker counted on in choosing a way: its rooms and monsters, their health, and no further fight."""
    state = play.state
    rooms = [state.dungeon.room(cell).card for cell in cells if state.dungeon.has_room(cell)]
    fortune = f"{state.heroes[state.active].health} {state.players[state.active].done.count(FOUGHT)}"
    return (fortune, *rooms, *[monster.card for cell in cells for monster in state.gang(cell)])


def set_out(play: Quest, cells: tuple[int, ...]) -> None:
    play.push(Walk(play.state.heroes[play.state.active].cell, cells, _sights(play, cells)))


@dataclass(slots=True)
class Walk(Frame):
    """One step of a way. It is given up if the walker is moved or stopped, or what they counted on has changed."""

    start: int
    cells: tuple[int, ...]
    sights: tuple[str, ...]

    def run(self, play: Quest) -> None:
        state, seat = play.state, play.state.active
        hero, cell, rest = state.heroes[seat], self.cells[0], self.cells[1:]
        if hero.cell != self.start or self.sights != _sights(play, self.cells):
            return
        cost = step_cost(play, seat, side_towards(self.start, cell))
        if not cost:
            return
        hero.spent += cost
        if rest:
            play.push(Walk(cell, rest, _sights(play, rest)))
        play.push(*after_step(play))
        if state.dungeon.has_room(cell):
            enter(play, seat, cell, "walk")
        else:
            lay_tile(play, cell)
            play.push(TurnTile(cell))


@dataclass(slots=True)
class TurnTile(Ask):
    """Q7: the explorer turns the tile, steps in and draws, and a monster comes."""

    cell: int

    def ask(self, play: Quest) -> Decision | None:
        prompt = Message("ask.turn_tile", {"card": play.state.dungeon.room(self.cell).card, "cell": self.cell})
        return Decision(play.state.active, prompt, tuple([Option("turn", (quarters,)) for quarters in SIDES]))

    def answer(self, play: Quest, option: Option) -> None:
        state, seat = play.state, play.state.active
        state.dungeon = state.dungeon.with_room(replace(state.dungeon.room(self.cell), turn=int(option.args[0])))
        enter(play, seat, self.cell, "step_in")
        draw(play, seat, INTERVENTIONS, 1)
        spawn(play, seat, self.cell)


register({"quest.walk": Walk, "quest.turn_tile": TurnTile})
