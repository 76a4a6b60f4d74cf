"""What a seat sees of a duel, and the states that fit it. Field names here are part of the public API."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from qtgame.effects.running import Bonus
from qtgame.engine.core import Frame, Running, View, copy_of
from qtgame.engine.dice import Dice
from qtgame.engine.messages import total
from qtgame.games.duel.board import CELL, NAME, WIDTH
from qtgame.games.duel.buying import Place
from qtgame.games.duel.state import SPEEDS, Duel, DuelState, Player, Tables, Unit
from qtgame.games.duel.sums import auras, figures, full_health, income_parts


class UnitView(NamedTuple):
    """A unit, with its figures as they stand: `health` is what is left."""

    id: int
    card: str
    seat: int
    cell: str
    attack: int
    health: int
    evasion: int
    move: int
    armour: int
    speed: str
    damage: int
    sick: bool
    moved: bool
    struck: bool
    stunned: int
    boosts: tuple[int, ...]


class PlayerView(NamedTuple):
    faction: str
    health: int
    babos: int
    income: int
    hand_size: int
    opened: int
    libraries: tuple[int, ...]  # cards in each, by rarity
    collectors: tuple[int, ...]  # health by column; 0 is an empty slot


def standing_collectors(player: PlayerView) -> int:
    return WIDTH - player.collectors.count(0)


@dataclass(frozen=True)
class DuelView(View):
    hand: tuple[str, ...]
    players: tuple[PlayerView, ...]
    units: tuple[UnitView, ...]
    # For `sample`. No frame of the duel holds a secret.
    _played: int
    _played_this_turn: int
    _stack: tuple[Frame, ...]
    _effect: Running | None


def build_view(duel: Duel, seat: int) -> DuelView:
    state = duel.state
    bonuses = auras(duel)
    return DuelView(
        seat,
        state.first,
        state.active,
        state.round,
        state.phase,
        state.winners,
        state.ending,
        tuple(state.players[seat].hand) if seat >= 0 else (),
        (_player(duel, 0, bonuses), _player(duel, 1, bonuses)),
        tuple([_unit(duel.rules, unit, bonuses) for unit in state.units]),
        state.played,
        state.played_this_turn,
        tuple(state.stack),
        copy_of(state.effect),
    )


def _player(duel: Duel, seat: int, bonuses: list[Bonus]) -> PlayerView:
    player = duel.state.players[seat]
    return PlayerView(
        player.faction,
        player.health,
        player.babos,
        total(income_parts(duel, seat, bonuses)),
        len(player.hand),
        player.opened,
        tuple([len(library) for library in player.libraries]),
        tuple(player.collectors),
    )


def _unit(rules: Tables, unit: Unit, bonuses: list[Bonus]) -> UnitView:
    now = figures(rules, unit, bonuses)
    return UnitView(
        unit.id,
        unit.card,
        unit.seat,
        NAME[unit.cell],
        now.attack,
        full_health(rules, unit) - unit.damage,
        now.evasion,
        now.move,
        now.armour,
        SPEEDS[rules.designs[unit.card].speed],
        unit.damage,
        unit.sick,
        unit.moved,
        unit.struck,
        unit.stunned,
        unit.boosts,
    )


def sample_state(rules: Tables, view: DuelView, dice: Dice) -> DuelState:
    state = DuelState(
        dice=dice.fork(),
        first=view.first,
        active=view.active,
        round=view.round,
        phase=view.phase,
        stack=list(view._stack),
        winners=view.winners,
        ending=view.ending,
        effect=view._effect,
        players=[_sample_player(rules, view, seat, dice) for seat in (0, 1)],
        units=[
            Unit(u.id, u.card, u.seat, CELL[u.cell], u.damage, u.sick, u.moved, u.struck, u.stunned, u.boosts)
            for u in view.units
        ],
        played=view._played,
        played_this_turn=view._played_this_turn,
    )
    return state.copy()  # shares nothing that can change with the view


def _sample_player(rules: Tables, view: DuelView, seat: int, dice: Dice) -> Player:
    """Deal the faction's unseen cards to its libraries; those left over are in a hand that the viewer can't see."""
    seen = view.players[seat]
    hand = list(view.hand) if seat == view.seat else []
    known = hand + [unit.card for unit in view.units if unit.seat == seat]
    known += [frame.card for frame in view._stack if isinstance(frame, Place) and frame.seat == seat]
    unseen = rules.army(seat, seen.faction)
    for card in known:
        unseen[rules.designs[card].rarity].remove(card)
    for cards, size in zip(unseen, seen.libraries, strict=True):
        dice.shuffle(cards)
        hand += cards[size:]
        del cards[size:]
    return Player(seen.faction, hand, unseen, seen.health, seen.babos, seen.opened, list(seen.collectors))
