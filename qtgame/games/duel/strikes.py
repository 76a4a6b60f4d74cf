"""D14–D18, D24: the strike phase."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from qtgame.effects.running import triggered
from qtgame.engine.core import Ask, Frame
from qtgame.engine.messages import DONE, Decision, Message, Option
from qtgame.engine.records import register
from qtgame.games.duel.board import ADJACENT, CELL, COLUMNS, DEPTH, NAME, WIDTH, advance
from qtgame.games.duel.harm import lose_health, wound
from qtgame.games.duel.state import SPEEDS, Duel, DuelState, Unit
from qtgame.games.duel.sums import Figures, auras, figures

PLAYER: Final = "player"
COLLECTOR: Final = "collector"


def awake(unit: Unit) -> bool:
    """D10: a summoning-sick unit neither moves nor strikes. Nor does a stunned one."""
    return not unit.sick and unit.stunned == 0


def evades(evasion: int, roll: int) -> bool:
    """D16: a roll at or under the unit's evasion avoids the whole hit."""
    return roll <= evasion


def hit_damage(striker: Figures, target: Figures) -> int:
    return max(striker.attack - target.armour, 0)


def targets(state: DuelState, unit: Unit) -> list[str]:
    """D15: adjacent enemies. D18, D24: from the far row, on its owner's turn, the player and a collector too."""
    found = []
    for cell in ADJACENT[unit.cell]:
        other = state.board[cell]
        if other is not None and other.seat != unit.seat:
            found.append(NAME[cell])
    if unit.seat == state.active and advance(unit.cell, unit.seat) == DEPTH - 1:
        found.append(PLAYER)
        if state.players[1 - unit.seat].collectors[unit.cell % WIDTH]:
            found.append(COLLECTOR)
    return found


def strike_steps(active: int) -> list[Frame]:
    """D14: fast, medium, slow; at each speed the active player goes first."""
    return [Strikes(seat, speed) for speed in range(len(SPEEDS)) for seat in (active, 1 - active)]


@dataclass(slots=True)
class Strikes(Ask):
    """D15: one seat's units of one speed strike, in the order that it picks."""

    seat: int
    speed: int

    def ask(self, play: Duel) -> Decision | None:
        options = [DONE]
        routine = None
        for unit in play.state.units:
            if unit.seat != self.seat or unit.struck or not awake(unit):
                continue
            if play.rules.designs[unit.card].speed != self.speed:
                continue
            strikes = [Option("strike", (NAME[unit.cell], target)) for target in targets(play.state, unit)]
            if strikes and figures(play.rules, unit, auras(play)).attack > 0:
                options += strikes
                if routine is None and len(strikes) == 1:
                    routine = strikes[0]
        if len(options) == 1:
            return None
        key = "ask.strike" if self.seat == play.state.active else "ask.strike_back"
        return Decision(self.seat, Message(key, {"speed": SPEEDS[self.speed]}), tuple(options), routine=routine)

    def answer(self, play: Duel, option: Option) -> None:
        if option != DONE:
            play.push(self)
            _strike(play, play.state.at(CELL[str(option.args[0])]), str(option.args[1]))


def _strike(duel: Duel, unit: Unit, target: str) -> None:
    unit.struck = True
    duel.tell("strike", piece=unit.id, owner=unit.seat, cell=NAME[unit.cell], target=target)
    bonuses = auras(duel)
    striker = figures(duel.rules, unit, bonuses)
    if target == PLAYER:
        lose_health(duel, 1 - unit.seat, striker.attack, "hit_player", unit.card)
        duel.push(*triggered(duel.rules, unit.source(), "hits_player"))
    elif target == COLLECTOR:
        _hit_collector(duel, unit, striker.attack)
    else:
        victim = duel.state.at(CELL[target])
        _hit_unit(duel, unit, striker, victim, figures(duel.rules, victim, bonuses))


def _hit_collector(duel: Duel, unit: Unit, attack: int) -> None:
    """D23: a collector never evades."""
    seat, column = 1 - unit.seat, unit.cell % WIDTH
    collectors = duel.state.players[seat].collectors
    left = collectors[column] = max(collectors[column] - attack, 0)
    key = "hit_collector" if left else "destroy_collector"
    duel.tell(key, card=unit.card, owner=seat, column=COLUMNS[column], n=attack, left=left)


def _hit_unit(duel: Duel, unit: Unit, striker: Figures, victim: Unit, target: Figures) -> None:
    rules = duel.rules
    if target.evasion > 0:
        roll = duel.state.dice.d6()
        evaded = evades(target.evasion, roll)
        duel.tell("evade" if evaded else "no_evade", card=victim.card, other=unit.card, piece=victim.id, roll=roll)
        if evaded:
            duel.push(*triggered(rules, victim.source(unit.id), "evades"))
            return
    set_off = wound(duel, victim, hit_damage(striker, target), "hit", unit.card)
    set_off += triggered(rules, victim.source(unit.id), "is_hit")
    set_off += triggered(rules, unit.source(victim.id), "hits")
    if duel.state.unit(victim.id) is None:
        set_off += triggered(rules, unit.source(), "kills")
    duel.push(*set_off)


register({"duel.strikes": Strikes})
