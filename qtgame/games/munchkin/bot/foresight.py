"""What a play, a helper or a monster would do to a fight, found by trying it on the bot's own copy of the table."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.terms import NOBODY, Source
from qtgame.games.adventurer.bot.supposing import suppose_action, suppose_foe, suppose_landed
from qtgame.games.adventurer.bot.worth import GAME, LEVEL, TREASURE
from qtgame.games.adventurer.combat import escape_chance, levels_for, shortfall, treasures, would_win_game
from qtgame.games.adventurer.fighting import monsters_in_hand
from qtgame.games.adventurer.playable import source_of
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Fight, Played, Player
from qtgame.games.munchkin.bot.worth import DoorWorth

GONE: Final = -99  # the shortfall when no monster is left


class Outlook(NamedTuple):
    shortfall: int
    levels: int  # for the main fighter
    treasures: int
    winners: tuple[int, ...]  # of the game, if the fight is won


def outlook(play: Adventure) -> Outlook:
    fight = play.state.combat()
    winners = tuple([seat for seat in fight.fighters() if would_win_game(play, seat)])
    return Outlook(shortfall(play) if fight.foes else GONE, levels_for(play, fight.fighter), treasures(play), winners)


def loses_game(seat: int, seen: Outlook) -> bool:
    """Whether winning the fight would hand the game to someone else."""
    return bool(seen.winners) and seat not in seen.winners


def wants_to_win(play: Adventure, seat: int) -> bool:
    """A fighter turns on their own side sooner than see the other one win the game."""
    if not play.state.is_fighting(seat):
        return False
    return would_win_game(play, seat) or not any(would_win_game(play, each) for each in play.state.combat().fighters())


def prize(play: Adventure, seat: int, seen: Outlook) -> float:
    """For the main fighter, before paying any helper."""
    won = play.state.players[seat].level + seen.levels >= TOP_LEVEL
    return (GAME if won else LEVEL * seen.levels) + TREASURE * seen.treasures


def risk(play: Adventure, seat: int) -> float:
    """What losing the fight is likely to cost."""
    worth, foes = DoorWorth(play), play.state.combat().foes
    costs = [float(1 - escape_chance(play, seat, foe)) * -worth.moment(seat, foe.card, "bad_stuff") for foe in foes]
    return sum(costs, 0.0)


class Trial:
    """Within `with`, the fight and the players may be changed freely."""

    def __init__(self, play: Adventure) -> None:
        self._state = play.state
        self._fight: Fight | None = play.state.fight
        self._players: list[Player] = play.state.players

    def __enter__(self) -> None:
        self._state.fight = None if self._fight is None else self._fight.copy()
        self._state.players = [player.copy() for player in self._players]

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._state.fight, self._state.players = self._fight, self._players


def against(play: Adventure, seat: int, monster: str) -> Outlook:
    """A fight that has not begun."""
    with Trial(play):
        play.state.fight = Fight(seat)
        suppose_foe(play, monster)
        return outlook(play)


def with_helper(play: Adventure, helper: int) -> tuple[Outlook, int, float]:
    """The outlook, and the helper's levels and risk."""
    with Trial(play):
        play.state.combat().helper = helper
        return outlook(play), levels_for(play, helper), risk(play, helper)


def with_monster(play: Adventure, seat: int, monster: str, enhancer: str = "") -> Outlook:
    with Trial(play):
        number = suppose_foe(play, monster)
        if enhancer:
            play.state.combat().played += (Played(enhancer, seat, number),)
        return outlook(play)


def without(play: Adventure, seat: int, number: int) -> Outlook:
    with Trial(play):
        player = play.state.players[seat]
        player.things.remove(player.own(number))
        return outlook(play)


def after_play(play: Adventure, seat: int, card: str, index: int, target: int, times: int = 1) -> Outlook:
    source = source_of(play, seat, card, index, NOBODY, target)
    with Trial(play):
        for number in suppose_landed(play, seat, card, index, target) * times:
            _suppose(play, source, number)
        return outlook(play)


def _suppose(play: Adventure, source: Source, index: int) -> None:
    """Do what the ability would do to the sums, if it is more likely than not to work."""
    ability, seat = play.rules.abilities[source.card][index], source.seat
    if DoorWorth(play).chance(source, ability) < 0.5:
        return
    for action in ability.actions:
        if action.term.op != "wander":
            suppose_action(play, source, action)
        elif "" not in play.state.players[seat].hand and monsters_in_hand(play, seat):
            held = monsters_in_hand(play, seat)
            levels = sorted([(play.rules.designs[card].level, i) for i, card in enumerate(held)])
            suppose_foe(play, held[levels[0 if wants_to_win(play, seat) else -1][1]])
