"""Where a bot's unit should stand: what it can strike from a cell, what it risks there, and where that leads."""

from __future__ import annotations

import math
from typing import Final

from qtgame.games.duel.board import CELLS, DEPTH, WIDTH, advance, distance
from qtgame.games.duel.foresight import ability_worth
from qtgame.games.duel.masks import AROUND, EVERYWHERE, FAR_ROW, beside, walk
from qtgame.games.duel.position import PERIL, WIN, Piece, Position, hit, rows_to_go

_GAP: Final = [[distance(cell, other) for other in range(CELLS)] for cell in range(CELLS)]
_HELP_COMES: Final = 0.8  # the chance that a friend who could join a fight does
_AURA_TURN: Final = 0.25  # the part of an aura's worth that one turn in the right place earns
_IN_THE_WAY: Final = 0.06  # the part of an enemy's menace that standing right in front of it takes away
_IMPATIENCE: Final = 0.04  # how much stronger the pull forward grows each round, so that stand-offs end
_CENTRE: Final = 0.01  # per column: from the middle a unit can reach more of the board
_EVEN_FORCE: Final = 4.0  # added to both armies, so that the first unit alone doesn't feel overwhelming


class Foe:
    """An enemy, with how it bears on the unit whose cells are being weighed."""

    def __init__(self, piece: Piece, free: int) -> None:
        self.piece = piece
        self.around = AROUND[piece.cell]
        self.range = beside(walk(piece.cell, piece.move, free)) if piece.wakes and piece.attack else 0
        self.engaged: list[Piece] = []  # our units that stand next to it
        self.coming: list[Piece] = []  # and those that still could
        self.gain = 0.0  # the worth of striking it
        self.kill = 0.0  # the chance that this kills it
        self.early = False  # it strikes before our unit in this turn
        self.damage = 0  # of its hit
        self.attention = 0.0  # the chance that its strike in this turn is at our unit
        self.reply = 0.0  # the worth of our strike back, should it attack in its own turn
        self.pull = 0.0


class Tactics:
    """Scores cells for one unit at a time, taking the other units as they stand."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.style = style = position.style
        self.foes = [Foe(enemy, position.free) for enemy in position.enemies]
        self.finishers = position.finishers()
        for friend in position.friends:
            if friend.can_strike and style.careful:
                reach = position.reach(friend)
                for foe in self.foes:
                    if foe.around >> friend.cell & 1:
                        foe.engaged.append(friend)
                    elif foe.around & reach:
                        foe.coming.append(friend)
        ours = sum([friend.body for friend in position.friends]) + _EVEN_FORCE
        theirs = sum([enemy.body for enemy in position.enemies]) + _EVEN_FORCE
        self.drive = style.advance * math.pow(ours / theirs, style.boldness) * (1 + _IMPATIENCE * position.view.round)
        self.gates = 0  # the cells on which a unit might hold a lethal attack off
        if position.in_peril:
            for raider in position.raiders:
                self.gates |= walk(raider.cell, raider.move, EVERYWHERE)
        self._blocked: dict[int, float] = {}

    def scores(self, unit: Piece, cells: list[int]) -> list[float]:
        """The worth of ending this turn's move on each of the cells. The unit may be one not yet on the board."""
        position = self.position
        within = 0
        for cell in cells:
            within |= 1 << cell
        near = [foe for foe in self.foes if (foe.around | foe.range) & within]
        for foe in near:
            self._size_up(unit, foe)
        hunted = [foe for foe in self.foes if self._hunts(unit, foe)]
        scores = []
        for cell in cells:
            score = self._fight(unit, cell, near) + self._prospects(unit, cell, hunted)
            for ability in unit.appraisal.placed:
                score += _AURA_TURN * ability_worth(position, unit, cell, ability, None)
            if self.gates:
                score -= self._peril(unit, cell)
            scores.append(score)
        return scores

    def _size_up(self, unit: Piece, foe: Foe) -> None:
        position, enemy = self.position, foe.piece
        dealt = help_at_hand = 0.0
        targets = 1.0
        for friend in foe.engaged:
            if friend is not unit:
                dealt += hit(friend, enemy) * enemy.exposed
                targets += 1.0
        for friend in foe.coming:
            if friend is not unit:
                help_at_hand += hit(friend, enemy) * enemy.exposed * _HELP_COMES
                targets += 0.5 * _HELP_COMES
        damage = hit(unit, enemy)
        foe.gain = position.blow(unit, enemy, dealt, help_at_hand) if unit.can_strike else 0.0
        foe.kill = enemy.exposed if dealt + damage * unit.can_strike >= enemy.health else 0.0
        foe.early = position.careful and enemy.speed < unit.speed
        foe.damage = hit(enemy, unit)
        foe.attention = 0.0
        if enemy.can_strike:
            foe.attention = 1.0 if foe.damage >= unit.health else 1.0 / targets  # it takes a kill if there is one
        foe.reply = 0.0
        if unit.can_strike:
            foe.reply = position.blow(unit, enemy)
            if foe.damage >= unit.health and enemy.speed <= unit.speed:
                foe.reply *= 1.0 - unit.exposed

    def _hunts(self, unit: Piece, foe: Foe) -> bool:
        """Set how strongly the enemy draws the unit: by its menace, and by how much of it the unit could stop."""
        enemy = foe.piece
        if not enemy.menace or not unit.move:
            return False
        bite = min(2.0 * hit(unit, enemy) * enemy.exposed / enemy.health, 1.0)
        others = len(foe.engaged) + len(foe.coming) - (unit in foe.engaged or unit in foe.coming)
        foe.pull = self.style.hunt * enemy.menace * bite / (1 + others)
        return foe.pull > 0.0

    def _fight(self, unit: Piece, cell: int, near: list[Foe]) -> float:
        """This turn's strikes, and the rival's answer in the next."""
        position, bit = self.position, 1 << cell
        best = self._storm(unit, cell) if unit.can_strike and FAR_ROW[unit.seat] & bit else 0.0
        target: Foe | None = None
        for foe in near:
            if foe.around & bit and foe.gain > best:
                best, target = foe.gain, foe
        early = taken = later = reply = 0.0  # damage if all hits land; `taken` is what is likely to be aimed at it
        blows = 0.0
        for foe in near:
            alive = 1.0 - foe.kill if foe is target else 1.0
            if foe.around & bit and foe.attention:
                share = foe.attention * (1.0 if foe.early else alive)
                taken += foe.damage * share
                blows += share * (position.loss(unit, foe.damage) + foe.piece.appraisal.on_hit)
                if foe.early:
                    early += foe.damage * share
            if foe.range & bit:
                later += foe.damage * alive
                reply = max(reply, foe.reply * alive)
        if early >= unit.health:
            best *= 1.0 - unit.exposed
        if not taken and not later:
            return best
        now = unit.exposed * (unit.stake if taken >= unit.health else min(blows, unit.stake))
        soon = position.loss(unit, unit.exposed * taken + later) * unit.exposed - now - reply
        return best - self.style.recoil * now - self.style.caution * max(soon, 0.0)

    def _storm(self, unit: Piece, cell: int) -> float:
        """The best strike from the far row at the player or a collector."""
        place = self.finishers.get(unit.cell, 0)
        if place:
            return WIN + (place >> cell & 1)  # its own place leaves room for the others
        position = self.position
        return max(position.health_worth(1 - unit.seat, unit.attack), position.raid(unit, cell % WIDTH))

    def _prospects(self, unit: Piece, cell: int, hunted: list[Foe]) -> float:
        """What the cell promises for later turns: the way to the far row, or to an enemy that must be stopped."""
        rows = advance(cell, unit.seat)
        score = self.drive * min(unit.attack, unit.body) * rows if unit.move else 0.0
        score -= _CENTRE * abs(2 * (cell % WIDTH) - (WIDTH - 1)) / 2
        gaps = _GAP[cell]
        chase = 0.0
        for foe in hunted:
            enemy = foe.piece
            gap = gaps[enemy.cell]
            if DEPTH - 1 - advance(cell, enemy.seat) > rows_to_go(enemy) > 0:
                gap += enemy.move  # it has slipped past, and is running away
            chase = max(chase, foe.pull / (1.0 + max(gap - 2, 0) / unit.move))
        ahead = self.position.at.get(cell + (-WIDTH if unit.seat else WIDTH))
        if ahead is not None and ahead.seat != unit.seat:
            score += _IN_THE_WAY * ahead.menace
        return score + chase

    def _peril(self, unit: Piece, cell: int) -> float:
        """What the rival's next turn would cost the player, with the unit on this cell."""
        position = self.position
        free = position.free
        if position.at.get(unit.cell) is unit:
            free |= 1 << unit.cell
        free &= ~(1 << cell) & self.gates
        if free not in self._blocked:
            excess = position.incoming(free) - position.lives[position.seat]
            # Each point counts even while the attack stays lethal, as a second blocker may finish the job.
            self._blocked[free] = PERIL * (1.0 + 0.1 * excess) if excess >= 0 else 0.0
        return self._blocked[free]
