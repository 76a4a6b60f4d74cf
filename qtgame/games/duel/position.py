"""A view as a bot reads it: what each unit is worth where it stands, and how near each player is to losing."""

from __future__ import annotations

import math
from typing import Final

from qtgame.games.duel.board import CELL, DEPTH, advance
from qtgame.games.duel.masks import EVERYWHERE, FAR_ROW, share_out, walk
from qtgame.games.duel.state import SPEEDS, START_HEALTH, Tables
from qtgame.games.duel.style import Style
from qtgame.games.duel.sums import collector_cost, fatigue
from qtgame.games.duel.view import DuelView, UnitView, standing_collectors
from qtgame.games.duel.worth import Appraisal, body, hit_chance, prices

WIN: Final = 1000.0
PERIL: Final = 60.0  # the worth of stopping an attack that would end the game
_FRAILTY: Final = 8.0  # at this much health, a point of it is worth double
_LEAST_STAKE: Final = 0.2  # even a unit that is better dead takes a strike to kill
_ARRIVAL: Final = 0.6  # what is left of a unit's menace for each turn that it needs to reach the far row
_COLLECTOR_TURNS: Final = 1.0  # of income lost before a destroyed collector is bought again


class Piece:
    """A unit with its figures as they stand."""

    def __init__(self, unit: UnitView, appraisal: Appraisal, careful: bool) -> None:
        self.card = unit.card
        self.seat = unit.seat
        self.cell = CELL[unit.cell]
        self.attack = unit.attack
        self.health = unit.health
        self.damage = unit.damage
        self.evasion = unit.evasion
        self.armour = unit.armour
        self.move = unit.move
        self.speed = SPEEDS.index(unit.speed)
        self.appraisal = appraisal
        self.exposed = hit_chance(unit.evasion) if careful else 1.0
        awake = not unit.sick and unit.stunned == 0
        self.can_strike = awake and not unit.struck and unit.attack > 0
        self.can_move = awake and not unit.moved and unit.move > 0
        self.wakes = unit.stunned <= 1  # it isn't stunned in the next turn
        self.body = body(unit.attack, unit.health, unit.evasion, unit.armour, self.speed, unit.move)
        self.menace = 0.0  # the harm that it is on its way to do to the other player
        self.stake = 0.0  # all that its owner loses with it


class Position:
    """Built afresh for each decision, for the seat whose view it is."""

    def __init__(self, rules: Tables, view: DuelView, style: Style) -> None:
        self.rules = rules
        self.view = view
        self.style = style
        self.prices = prices(rules)
        self.seat = view.seat
        self.me = view.players[view.seat]
        self.rival = view.players[1 - view.seat]
        self.careful = style.careful
        self.wound_share = style.wound
        # D26: what each player has left to lose before their next turn is under way.
        self.lives = [
            max(player.health - fatigue(rules, view.round + (seat == view.first or seat == view.active)), 1)
            for seat, player in enumerate(view.players)
        ]
        self.pieces = [self.piece(unit) for unit in view.units]
        self.at = {piece.cell: piece for piece in self.pieces}
        self.friends = [piece for piece in self.pieces if piece.seat == view.seat]
        self.enemies = [piece for piece in self.pieces if piece.seat != view.seat]
        self.free = EVERYWHERE
        for piece in self.pieces:
            self.free ^= 1 << piece.cell
        # Enemies that could strike the player in their next turn if nothing stood in the way, strongest first.
        self.raiders = [e for e in self.enemies if e.wakes and e.attack > 0 and rows_to_go(e) <= e.move]
        self.raiders.sort(key=_weakness)
        self.in_peril = style.careful and sum([e.attack for e in self.raiders]) >= self.lives[self.seat]
        if self.in_peril:
            self._mark_killers()

    def piece(self, unit: UnitView) -> Piece:
        appraisal = self.prices.cards[unit.card]
        piece = Piece(unit, appraisal, self.careful)
        rows = rows_to_go(piece)
        if piece.attack and (piece.move or not rows):
            turns = max(rows / piece.move - 0.5, 0.0) if rows else 0.0
            point = self.style.health * (1.0 + _FRAILTY / self.lives[1 - piece.seat])
            piece.menace = min(piece.attack * self.style.menace, START_HEALTH) * point * math.pow(_ARRIVAL, turns)
        piece.stake = max(piece.body + appraisal.lasting - 0.5 * appraisal.on_death, _LEAST_STAKE) + piece.menace
        return piece

    def _mark_killers(self) -> None:
        """Raise the stake on each raider by its part in a lethal attack."""
        excess = self.incoming(self.free) - self.lives[self.seat] + 1
        if excess > 0:
            for raider in self.raiders:
                if walk(raider.cell, raider.move, self.free) & FAR_ROW[raider.seat]:
                    part = PERIL * min(raider.attack / excess, 1.0)
                    raider.menace += part
                    raider.stake += part

    def incoming(self, free: int) -> int:
        """The most that the rival's units can take from the player in their next turn, given these free cells."""
        far_row = FAR_ROW[1 - self.seat]
        cells = share_out([walk(raider.cell, raider.move, free) & far_row for raider in self.raiders])
        return sum([raider.attack for raider, cell in zip(self.raiders, cells, strict=True) if cell])

    def finishers(self) -> dict[int, int]:
        """If the rival can be beaten in this turn: for the cell of each unit needed, the mask of its place."""
        far_row = FAR_ROW[self.seat]
        able = [f for f in self.friends if f.can_strike and rows_to_go(f) <= (f.move if f.can_move else 0)]
        if sum([friend.attack for friend in able]) < self.lives[1 - self.seat]:
            return {}
        able.sort(key=_weakness)
        cells = share_out([self.reach(friend) & far_row for friend in able])
        places = {friend.cell: cell for friend, cell in zip(able, cells, strict=True) if cell}
        return places if sum([self.at[cell].attack for cell in places]) >= self.lives[1 - self.seat] else {}

    def reach(self, friend: Piece) -> int:
        """Where a unit can still be when this turn's strikes come."""
        return walk(friend.cell, friend.move if friend.can_move and self.view.phase != "strike" else 0, self.free)

    def health_worth(self, seat: int, amount: float) -> float:
        """What losing this much health costs a player: the last points are the dearest."""
        lives = self.lives[seat]
        if amount >= lives:
            return WIN
        return self.style.health * (amount + _FRAILTY * math.log(lives / (lives - amount)))

    def loss(self, piece: Piece, damage: float) -> float:
        """What this much damage to a unit costs its owner."""
        if damage >= piece.health:
            return piece.stake
        return piece.stake * self.wound_share * damage / piece.health

    def blow(self, striker: Piece, target: Piece, dealt: float = 0.0, help_at_hand: float = 0.0) -> float:
        """The expected worth of a strike at a unit that will have been `dealt` some damage already."""
        damage = hit(striker, target)
        worth = self.loss(target, dealt + damage) - self.loss(target, dealt)
        if dealt + damage < target.health <= dealt + damage + help_at_hand:
            worth = (target.stake - self.loss(target, dealt)) * damage / (target.health - dealt)  # its part in a kill
        return target.exposed * (worth + striker.appraisal.on_hit - target.appraisal.when_hit)

    def raid(self, striker: Piece, column: int) -> float:
        """The worth of a strike at the rival's collector in this column, if there is one."""
        health = self.rival.collectors[column]
        if not health:
            return 0.0
        standing = standing_collectors(self.rival)
        price = collector_cost(self.rules, standing - 1) + _COLLECTOR_TURNS * self.rules.collector_income
        worth = min(price, self.horizon() * self.rules.collector_income) * self.par(1 - self.seat)
        return worth if striker.attack >= health else worth * self.wound_share * striker.attack / health

    def par(self, seat: int) -> float:
        """The worth that one Babos$ buys from the player's best open library."""
        player = self.view.players[seat]
        return max(self.prices.libraries[player.faction][: player.opened])

    def horizon(self) -> float:
        """How many more turns the game is likely to last."""
        weakest = min(self.lives[0], self.lives[1])
        until_fatigue = max(self.rules.fatigue_round - self.view.round, 0)
        return min(self.style.horizon * weakest / START_HEALTH, until_fatigue + weakest / 2)


def rows_to_go(piece: Piece) -> int:
    return DEPTH - 1 - advance(piece.cell, piece.seat)


def hit(striker: Piece, target: Piece) -> int:
    return max(striker.attack - target.armour, 0)


def _weakness(piece: Piece) -> int:
    return -piece.attack
