"""Q10, Q24: both sides of a fight item by item, with their dice; for one that is going on, or one that might."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Play
from qtgame.engine.messages import Part, total
from qtgame.games.adventurer.character import trait_parts
from qtgame.games.adventurer.combat import (
    any_foe_has,
    fighter_parts,
    foe_changes,
    heeded_aid,
    help_barred,
    monsters_parts,
    shared_parts,
    wins_ties,
)
from qtgame.games.adventurer.state import MONSTERS, PLAYERS, Fight, Foe
from qtgame.games.quest.monsters import enlist
from qtgame.games.quest.odds import MOST_DICE, chance_to_win
from qtgame.games.quest.rooms import banned_keywords, gang_parts, room_parts, unheeded
from qtgame.games.quest.state import Clash, Quest


class Side(NamedTuple):
    parts: list[Part]
    dice: list[Part]
    rolled: tuple[int, ...]  # once they are

    def strength(self) -> int:
        return total(self.parts) + sum(self.rolled)

    def dice_to_come(self) -> int:
        return 0 if self.rolled else total(self.dice)


class Tally(NamedTuple):
    players: Side
    monsters: Side
    wins_ties: bool

    def shortfall(self) -> int:
        """How much the players must make up with the dice still to come. Ties go to the monsters."""
        return self.monsters.strength() - self.players.strength() + (not self.wins_ties)

    def chance(self) -> Fraction:
        return chance_to_win(self.shortfall(), self.players.dice_to_come(), self.monsters.dice_to_come())


def hero_parts(play: Quest, seat: int) -> list[Part]:
    cell, parts = play.state.arena().cell, fighter_parts(play, seat)
    if any_foe_has(play, "level_only"):
        return parts
    banned = banned_keywords(play, seat, cell)
    lost = total(parts) - total(fighter_parts(play, seat, banned)) if banned else 0
    if lost:
        parts.append(Part("part.banned", -lost, play.state.dungeon.room(cell).card))
    return parts + room_parts(play, seat, cell, "strength")


def _counting(play: Quest, parts: list[Part]) -> list[Part]:
    """Q14: without the one-shots whose keyword the room bans, or a monster shrugs off."""
    barred = unheeded(play, play.state.combat().fighter, play.state.arena().cell) if parts else ()
    return [part for part in parts if play.rules.designs[part.card].keyword not in barred]


def aid_parts(play: Quest) -> list[Part]:
    """What was played for the players' side as a whole."""
    return _counting(play, shared_parts(play))


def _extra_dice(play: Quest, side: int) -> list[Part]:
    return [Part("part.card", each.amount, each.card) for each in play.state.arena().extra_dice if each.target == side]


def _own_dice(play: Quest, seat: int) -> list[Part]:
    """Q14: an item that doesn't count gives no dice."""
    designs, cell, parts = play.rules.designs, play.state.arena().cell, trait_parts(play, seat, "dice")
    barred = unheeded(play, seat, cell) if parts else ()
    parts = [
        part for part in parts if designs[part.card].keyword not in barred and designs[part.card].slot not in barred
    ]
    return parts + room_parts(play, seat, cell, "dice")


def _players_dice(play: Quest) -> list[Part]:
    fighters = play.state.combat().fighters()
    dice = [Part("part.player_dice", len(fighters))]
    if any_foe_has(play, "level_only"):
        return dice
    for seat in fighters:
        dice += _own_dice(play, seat)
    return dice + heeded_aid(play, _counting(play, _extra_dice(play, PLAYERS)))


def _monsters_dice(play: Quest) -> list[Part]:
    foes = play.state.combat().foes
    dice = [Part("part.monster_dice", len(foes))]
    for foe in foes:
        dice += [Part("part.card", part.amount, part.card) for part in foe_changes(play, foe, "dice")]
    return dice + gang_parts(play, "foe_dice") + _extra_dice(play, MONSTERS)


def _capped(dice: list[Part]) -> list[Part]:
    if total(dice) <= MOST_DICE:
        return dice
    kept: list[Part] = []
    for part in dice:
        if total(kept) < MOST_DICE:
            kept.append(Part(part.key, min(part.amount, MOST_DICE - total(kept)), part.card))
    return kept


def _rolled(play: Quest, side: int) -> tuple[int, ...]:
    return tuple([die.face for die in play.state.arena().dice if die.side == side])


def tally(play: Quest) -> Tally:
    parts = [part for seat in play.state.combat().fighters() for part in hero_parts(play, seat)] + aid_parts(play)
    players = Side(parts, _capped(_players_dice(play)), _rolled(play, PLAYERS))
    gang = monsters_parts(play) + gang_parts(play, "foe_strength")
    return Tally(players, Side(gang, _capped(_monsters_dice(play)), _rolled(play, MONSTERS)), wins_ties(play))


def muster(play: Quest, seat: int, cell: int) -> None:
    """Set a fight up against the room's monsters, with none of what then happens."""
    state = play.state
    state.fight, state.clash = Fight(seat), Clash(cell)
    for monster in state.gang(cell):
        enlist(play, monster)


def boss_foe(play: Quest, card: str) -> Foe:
    """Q32: the plain Boss is no card of a deck, so like a twin it is not its own family."""
    family = play.state.number()
    return Foe(family, card, family, True) if card else Foe(play.state.number(), play.rules.plain_boss, family, True)


def supposing(play: Quest, seat: int, cell: int, helper: int = NOBODY) -> Quest:
    """A copy of the game in which the player fights in this room. A fight that is going on there stays as it is."""
    trial: Quest = Play(play.rules, play.state.copy())
    state = trial.state
    if state.clash is None or state.clash.cell != cell:
        state.heroes[seat].cell = cell
        muster(trial, seat, cell)
    if helper != NOBODY:
        state.combat().helper, state.heroes[helper].cell = helper, cell
    return trial


def possible_helpers(play: Quest) -> list[int]:
    """Q25."""
    state, fight = play.state, play.state.combat()
    if fight.helper != NOBODY or state.arena().closed or help_barred(play):
        return []
    others = state.others(fight.fighter)
    return [seat for seat in others if state.dungeon.are_near(state.heroes[seat].cell, state.arena().cell)]
