"""Q9, Q24, Q27, Q28: a fight from its start to the losers' retreat."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from qtgame.engine.core import Ask, Frame
from qtgame.engine.frames import Phase
from qtgame.engine.messages import Decision, Message, Option, total
from qtgame.engine.records import register
from qtgame.games.adventurer.chances import Interfere
from qtgame.games.adventurer.combat import treasures
from qtgame.games.adventurer.designs import DICE, TREASURES
from qtgame.games.adventurer.fighting import Changed, appear, clear_fight, void_terms
from qtgame.games.adventurer.piles import change_level, top_card, turn_up
from qtgame.games.adventurer.running import lose_fight
from qtgame.games.adventurer.state import MONSTERS, PLAYERS, TOP_LEVEL, Adventure
from qtgame.games.adventurer.victory import win
from qtgame.games.quest.designs import MONSTER_DECK
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.health import hurt
from qtgame.games.quest.monsters import draw_for_colour, withdraw
from qtgame.games.quest.state import Die, Quest
from qtgame.games.quest.steps import exits
from qtgame.games.quest.sums import boss_foe, muster, tally

BOSS: Final = Option("boss", ())
FOUGHT: Final = "fought"


def fight_is_due(play: Quest) -> bool:
    state, hero = play.state, play.state.heroes[play.state.active]
    return state.fight is None and any(monster.id not in hero.waiting for monster in state.gang(hero.cell))


def is_boss_fight(play: Adventure) -> bool:
    return play.state.fight is not None and any(foe.boss for foe in play.state.fight.foes)


def refuse_boss(play: Quest, seat: int) -> str:
    player = play.state.players[seat]
    if player.level < TOP_LEVEL or play.state.heroes[seat].cell != ENTRANCE:
        return "no.boss"
    return "no.second_boss" if BOSS.verb in player.done else ""


def _begin(play: Quest) -> None:
    state = play.state
    state.phase = "fight"
    state.players[state.active].done += (FOUGHT,)
    play.push(Changed(state.active), Interfere(), Throw(), Settle(), Phase("steps"))
    appear(play, state.combat().foes)


def call_boss(play: Quest, seat: int) -> None:
    play.state.players[seat].done += (BOSS.verb,)
    muster(play, seat, ENTRANCE)
    boss = boss_foe(play, top_card(play, seat, MONSTER_DECK))
    play.state.combat().foes = (boss,)
    play.tell("boss", seat=seat, card=boss.card)
    _begin(play)


@dataclass(slots=True)
class Confront(Frame):
    """Q9: the player whose turn it is fights whatever is in their room, and whatever came too late for that fight."""

    def run(self, play: Quest) -> None:
        if fight_is_due(play):
            seat = play.state.active
            muster(play, seat, play.state.heroes[seat].cell)
            play.tell("fight", seat=seat, card=play.state.room_of(seat).card, cell=play.state.heroes[seat].cell)
            play.push(self)
            _begin(play)


@dataclass(slots=True)
class Throw(Frame):
    """Q24. M35: with no monster left there is nothing to roll for."""

    def run(self, play: Quest) -> None:
        state = play.state
        state.clash = replace(state.arena(), closed=True)
        if not state.combat().foes:
            return
        sides = tally(play)
        own, theirs = ([state.dice.d6() for _ in range(total(side.dice))] for side in (sides.players, sides.monsters))
        dice = [Die(PLAYERS, face) for face in own] + [Die(MONSTERS, face) for face in theirs]
        state.clash = replace(state.arena(), dice=tuple(dice))
        play.tell("throw", seat=state.active, own=sum(own), theirs=sum(theirs), faces=[own, theirs])
        play.push(Changed(state.active), Interfere(DICE))


@dataclass(slots=True)
class Settle(Frame):
    def run(self, play: Quest) -> None:
        state, fight = play.state, play.state.combat()
        if fight.foes:
            sides = tally(play)
            key = "defeat" if sides.shortfall() > 0 else "victory"
            play.tell(key, seat=fight.fighter, own=sides.players.strength(), theirs=sides.monsters.strength())
            if sides.shortfall() > 0:
                _lose(play)
                return
        if is_boss_fight(play):
            play.tell("kill", seat=fight.fighter, card=fight.foes[0].card, piece=fight.foes[0].id)
            play.finish((fight.fighter,), "boss")
            return
        colours = [monster.colour for monster in state.monsters if state.in_fight(monster)]
        play.push(*[DrawForColour(seat) for seat in colours if seat in fight.fighters()])
        win(play, TurnUp(fight.fighter, treasures(play)), Close(True))


def _lose(play: Quest) -> None:
    fighters = play.state.combat().fighters()
    void_terms(play)  # before anyone dies, so that a promised card goes the way of the hand
    play.push(*[Retreat(seat) for seat in fighters])
    if is_boss_fight(play):
        change_level(play, fighters[0], -1)
    for seat in fighters:
        hurt(play, seat, 1)
    if not play.state.ending:
        lose_fight(play, Close(False))


@dataclass(slots=True)
class DrawForColour(Frame):
    seat: int

    def run(self, play: Quest) -> None:
        draw_for_colour(play, self.seat)


@dataclass(slots=True)
class TurnUp(Frame):
    seat: int
    count: int

    def run(self, play: Quest) -> None:
        turn_up(play, self.seat, TREASURES, self.count)


@dataclass(slots=True)
class Close(Frame):
    """Q23: unbeaten monsters stay. Q27: the Boss, which was never on the map, is discarded."""

    won: bool

    def run(self, play: Quest) -> None:
        state = play.state
        for monster in [each for each in state.monsters if state.in_fight(each)]:
            if self.won:
                state.take_off_map(monster.id)
            else:
                withdraw(play, monster)
        clear_fight(play)
        state.clash = None


@dataclass(slots=True)
class Retreat(Ask):
    """Q28. With no way out, the one option is the room that the player is in."""

    seat: int

    def ask(self, play: Quest) -> Decision | None:
        if play.state.players[self.seat].dead:
            return None
        cells = exits(play, self.seat) or [play.state.heroes[self.seat].cell]
        return Decision(self.seat, Message("ask.retreat", {}), tuple([Option("room", (cell,)) for cell in cells]))

    def answer(self, play: Quest, option: Option) -> None:
        state, hero, cell = play.state, play.state.heroes[self.seat], int(option.args[0])
        key = "cornered" if cell == hero.cell else "retreat"
        play.tell(key, seat=self.seat, card=state.dungeon.room(cell).card, way=[hero.cell, cell])
        hero.cell, hero.waiting = cell, tuple([monster.id for monster in state.gang(cell)])
        hero.halted, hero.spent, hero.extra = True, 0, 0


register(
    {
        "quest.confront": Confront,
        "quest.throw": Throw,
        "quest.settle": Settle,
        "quest.draw_for_colour": DrawForColour,
        "quest.turn_up": TurnUp,
        "quest.close": Close,
        "quest.retreat": Retreat,
    }
)
