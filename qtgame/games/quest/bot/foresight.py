"""How a fight stands, or would, and what that is worth to those in it and those who watch."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.terms import NOBODY, Node, Source
from qtgame.games.adventurer.bot.worth import CARD, GAME, LEVEL, TREASURE, plain_amount
from qtgame.games.adventurer.combat import DIE, least_roll, levels_for, treasures
from qtgame.games.adventurer.state import Handle
from qtgame.games.quest.bot.worth import PIPS, ROLL_AGAIN, QuestWorth, levels_worth, winning_odds
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.fights import is_boss_fight
from qtgame.games.quest.state import Quest
from qtgame.games.quest.sums import boss_foe, supposing, tally

_BOSS_SETBACK: Final = 1.2 * LEVEL  # Q27: a level to be won again by a kill
_BOSS_LURE: Final = 130.0  # to a walker it isn't worth the whole game, since it can wait until they are stronger
_DIE_CHANGES: Final = ("reroll_die", "flip_die", "raise_die", "lower_die")


class Outlook(NamedTuple):
    shortfall: int
    own_dice: int  # still to be rolled
    rival_dice: int
    prize: float  # for the main fighter, before paying any helper
    treasures: int
    loss: float  # what losing is likely to cost the main fighter
    helper_loss: float
    boss: bool

    def chance(self, points: float = 0.0) -> float:
        """With so many more points for the players."""
        return winning_odds(self.shortfall - round(points), self.own_dice, self.rival_dice)

    def lead(self) -> float:
        """By how much the players are likely to win."""
        return PIPS * (self.own_dice - self.rival_dice) - self.shortfall

    def value(self, points: float = 0.0) -> float:
        odds = self.chance(points)
        return odds * self.prize - (1 - odds) * self.loss


class Spare(NamedTuple):
    """A card or a power that could be spent on a fight."""

    points: float
    cost: float


def _loss(worth: QuestWorth, trial: Quest, seat: int) -> float:
    """Q28: a heart, and then the Bad Stuff, which may take the last."""
    hero = worth.quest.state.heroes[seat]
    loss = worth.wounds(seat, hero.health, 1)
    if hero.health > 1:
        hero.health -= 1
        for foe in trial.state.combat().foes:
            caught = min(max(least_roll(trial, seat, foe) - 1, 0), DIE) / DIE
            if caught:
                loss -= caught * worth.moment(seat, foe.card, "bad_stuff")
        hero.health += 1
    return loss


def outlook(worth: QuestWorth, trial: Quest) -> Outlook:
    """Of the fight in `trial`, which is the game itself or a copy of it."""
    fight, count = trial.state.combat(), treasures(trial)
    seat, boss = fight.fighter, is_boss_fight(trial)
    if not fight.foes:
        return Outlook(-99, 0, 0, TREASURE * count, count, 0.0, 0.0, False)
    prize = levels_worth(trial.state.players[seat].level, levels_for(trial, seat)) + TREASURE * count
    prize += sum([worth.moment(seat, foe.card, "killed") for foe in fight.foes], 0.0)
    sides, loss = tally(trial), _loss(worth, trial, seat) + _BOSS_SETBACK * boss
    helper_loss = 0.0 if fight.helper == NOBODY else _loss(worth, trial, fight.helper)
    own, theirs = sides.players.dice_to_come(), sides.monsters.dice_to_come()
    return Outlook(sides.shortfall(), own, theirs, GAME if boss else prize, count, loss, helper_loss, boss)


def _points(action: Node) -> float:
    op = action.term.op
    if op in _DIE_CHANGES:
        return ROLL_AGAIN
    return plain_amount(action) * (PIPS if op in ("add_dice", "own_dice") else op in ("aid", "rally", "lower_level"))


def spares_of(worth: QuestWorth, seat: int) -> list[Spare]:
    """As far as they can be seen, the best bargain first."""
    play, player = worth.play, worth.play.state.players[seat]
    held: list[Handle] = [card for card in player.hand if card]
    held += [thing.id for thing in player.things]
    spares = []
    for handle in held:
        card = player.card(handle)
        design = play.rules.designs[card]
        for index, moment in design.moments.items():
            if bool(moment.cost) and (isinstance(handle, str) or not player.hand):
                continue
            for ability in play.rules.abilities[card][index : None if design.kind == "enhancer" else index + 1]:
                points = sum([_points(action) for action in ability.actions], 0.0)
                if points and moment.cost:
                    points *= worth.chance(Source(card, seat), ability)
                    spares += [Spare(points, CARD)] * min(ability.moment.numbers.get("n", 1), len(player.hand))
                elif points:
                    spares.append(Spare(points, worth.of(seat, handle)))
    return sorted([each for each in spares if each.points], key=lambda each: each.cost / each.points)


def prospect(seen: Outlook, spares: list[Spare]) -> float:
    """What the fight is worth to one who spends on it as much as pays."""
    best, points, cost = seen.value(), 0.0, 0.0
    for spare in spares:
        points, cost = points + spare.points, cost + spare.cost
        best = max(best, seen.value(points) - cost)
    return best


def against_boss(worth: QuestWorth, seat: int) -> Outlook:
    """Allowing for what the rivals hold, and with no more than the lure of it for a prize."""
    trial = supposing(worth.quest, seat, ENTRANCE)
    trial.state.combat().foes = (boss_foe(trial, ""),)
    seen, state = outlook(worth, trial), worth.quest.state
    sabotage = sum([len(state.players[rival].hand) for rival in state.others(seat)]) // 4
    return Outlook(seen.shortfall + sabotage, seen.own_dice, seen.rival_dice, _BOSS_LURE, 0, seen.loss, 0.0, True)
