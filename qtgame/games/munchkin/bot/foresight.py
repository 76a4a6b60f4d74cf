"""What a play, a helper or a monster would do to a fight, found by trying it on the bot's own copy of the table."""

from __future__ import annotations

from typing import Final, NamedTuple

from qtgame.effects.running import amount_of
from qtgame.effects.terms import NOBODY, Source
from qtgame.games.adventurer.character import thing_strength
from qtgame.games.adventurer.combat import (
    escape_chance,
    foe_treasures,
    levels_for,
    shortfall,
    treasures,
    would_win_game,
)
from qtgame.games.adventurer.fighting import monsters_in_hand
from qtgame.games.adventurer.losses import matching
from qtgame.games.adventurer.playing import source_of
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure, Boost, Fight, Foe, Played, Player, Thing
from qtgame.games.munchkin.bot.worth import GAME, LEVEL, TREASURE, chance, moment_worth

GONE: Final = -99  # the shortfall when no monster is left


class Outlook(NamedTuple):
    shortfall: int
    levels: int  # for the main fighter
    treasures: int
    winners: tuple[int, ...]  # of the game, if the fight is won


def outlook(play: Adventure) -> Outlook:
    fight, players = play.state.combat(), play.state.players
    winners = tuple([seat for seat in fight.fighters() if players[seat].level + levels_for(play, seat) >= TOP_LEVEL])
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


def bad_stuff(play: Adventure, seat: int, foe: Foe) -> float:
    return -moment_worth(play, seat, foe.card, "bad_stuff")


def risk(play: Adventure, seat: int) -> float:
    """What losing the fight is likely to cost."""
    foes = play.state.combat().foes
    return sum([float(1 - escape_chance(play, seat, foe)) * bad_stuff(play, seat, foe) for foe in foes])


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


def _add(play: Adventure, card: str, family: int = NOBODY) -> int:
    fight = play.state.combat()
    number = 10_000 + len(fight.foes)
    fight.foes += (Foe(number, card, number if family == NOBODY else family),)
    return number


def against(play: Adventure, seat: int, monster: str) -> Outlook:
    """A fight that has not begun."""
    with Trial(play):
        play.state.fight = Fight(seat)
        _add(play, monster)
        return outlook(play)


def with_helper(play: Adventure, helper: int) -> tuple[Outlook, int, float]:
    """The outlook, and the helper's levels and risk."""
    with Trial(play):
        play.state.combat().helper = helper
        return outlook(play), levels_for(play, helper), risk(play, helper)


def with_monster(play: Adventure, seat: int, monster: str, enhancer: str = "") -> Outlook:
    with Trial(play):
        number = _add(play, monster)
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
    design, abilities = play.rules.designs[card], play.rules.abilities[card]
    with Trial(play):
        foe = play.state.combat().foe(target)
        if design.kind == "enhancer" and foe is not None:
            play.state.combat().played += (Played(card, seat, foe.family),)
        elif design.kind == "curse":
            play.state.players[target].things.append(Thing(NOBODY, card))
            for number, ability in enumerate(abilities):
                if ability.when.op == "played":
                    _suppose(play, source, number)
        else:
            for _ in range(times):
                _suppose(play, source, index)
        return outlook(play)


def _suppose(play: Adventure, source: Source, index: int) -> None:
    """Do what the ability would do to the sums, if it is more likely than not to work."""
    ability = play.rules.abilities[source.card][index]
    if chance(play, source, ability) < 0.5:
        return
    fight, seat = play.state.combat(), source.seat
    player = play.state.players[seat]
    for action in ability.actions:
        op, amount, foe = action.term.op, amount_of(play, source, action), fight.foe(source.other)
        if op in ("aid", "rally", "stab"):
            whom = seat if op == "rally" else source.other
            fight.boosts += (Boost(source.card, seat, whom, -amount if op == "stab" else amount),)
        elif op in ("banish", "charm") and foe is not None:
            fight.spoils += foe_treasures(play, foe) * (op == "charm")
            fight.foes = tuple([other for other in fight.foes if other != foe])
        elif op == "twin" and foe is not None:
            _add(play, foe.card, foe.family)
        elif op == "wander" and "" not in player.hand and monsters_in_hand(play, seat):
            levels = sorted(
                [(play.rules.designs[card].level, i) for i, card in enumerate(monsters_in_hand(play, seat))]
            )
            _add(play, monsters_in_hand(play, seat)[levels[0 if wants_to_win(play, seat) else -1][1]])
        elif op in ("gain_levels", "lose_levels"):
            player.level = max(min(player.level + (amount if op == "gain_levels" else -amount), TOP_LEVEL - 1), 1)
        elif op in ("lose_item", "lose_all", "lose_race", "lose_class", "lift_curse"):
            _suppose_lost(play, seat, action.picks.get("which", op.partition("_")[2]), op == "lose_all")


def _suppose_lost(play: Adventure, seat: int, which: str, every: bool) -> None:
    """The victim gives up whatever adds least."""
    things = matching(play, seat, which)
    ranked = sorted(
        [(thing_strength(play, seat, t) * (t.equipped or which == "curse"), i) for i, t in enumerate(things)]
    )
    for _, index in ranked if every else ranked[:1]:
        play.state.players[seat].things.remove(things[index])
