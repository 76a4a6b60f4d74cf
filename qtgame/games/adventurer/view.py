"""What a seat sees of the game, and the states that fit it. Field names here are part of the public API."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from qtgame.engine.core import Frame, Running, View, copy_of
from qtgame.engine.dice import Dice
from qtgame.games.adventurer.bargain import Look
from qtgame.games.adventurer.character import strength
from qtgame.games.adventurer.designs import Lore
from qtgame.games.adventurer.state import Adventure, AdventureState, Deal, Fight, Player, Thing

Known = TypeVar("Known", bound=AdventureState)


class PlayerView(NamedTuple):
    level: int
    strength: int
    hand_size: int
    backs: tuple[int, ...]  # how many of the hand's cards are of each deck
    things: tuple[Thing, ...]
    dead: bool
    returning: bool


@dataclass(frozen=True)
class AdventureView(View):
    hand: tuple[str, ...]
    players: tuple[PlayerView, ...]
    decks: tuple[int, ...]
    discards: tuple[int, ...]
    top_discards: tuple[str, ...]  # M1: nobody may look further
    playing: tuple[str, ...]
    spread: tuple[str, ...]
    turned: str
    fight: Fight | None
    deal: Deal | None
    shown: tuple[str, ...]  # M22: a rival's hand, while they show it
    # For `sample`: what everyone saw being discarded, and the frames, of which none holds a secret.
    _discards: tuple[tuple[str, ...], ...]
    _done: tuple[tuple[str, ...], ...]
    _numbered: int
    _stack: tuple[Frame, ...]
    _effect: Running | None


def _shown_by(stack: list[Frame] | tuple[Frame, ...], seat: int) -> int | None:
    top = stack[-1] if stack else None
    return top.owner if isinstance(top, Look) and top.seat == seat else None


def build_view(play: Adventure, seat: int) -> AdventureView:
    return AdventureView(*view_fields(play, seat))


def view_fields(play: Adventure, seat: int) -> tuple[Any, ...]:
    """In order, for a game whose view has more."""
    state = play.state
    owner = _shown_by(state.stack, seat)
    return (
        seat,
        state.first,
        state.active,
        state.round,
        state.phase,
        state.winners,
        state.ending,
        tuple(state.players[seat].hand) if seat >= 0 else (),
        tuple([_player(play, each) for each in range(len(state.players))]),
        tuple([len(deck) for deck in state.decks]),
        tuple([len(pile) for pile in state.discards]),
        tuple([pile[-1] if pile else "" for pile in state.discards]),
        tuple(state.playing),
        tuple(state.spread),
        state.turned,
        None if state.fight is None else state.fight.copy(),
        state.deal,
        () if owner is None else tuple(state.players[owner].hand),
        tuple([tuple(pile) for pile in state.discards]),
        tuple([player.done for player in state.players]),
        state.numbered,
        tuple(state.stack),
        copy_of(state.effect),
    )


def _player(play: Adventure, seat: int) -> PlayerView:
    player = play.state.players[seat]
    backs = [0] * len(play.rules.decks)
    for card in player.hand:
        backs[play.rules.designs[card].deck] += 1
    size, things = len(player.hand), tuple(player.things)
    return PlayerView(player.level, strength(play, seat), size, tuple(backs), things, player.dead, player.returning)


def known_state(view: AdventureView) -> AdventureState:
    """All that the view has, as a state that rule code can read. Decks are empty, and hidden cards have no id."""
    state = AdventureState(dice=Dice(0, 0, 0, 0), first=view.first, active=view.active)
    fill_state(state, view)
    return state


def fill_state(state: AdventureState, view: AdventureView) -> None:
    state.players = [
        Player([""] * seen.hand_size, list(seen.things), seen.level, seen.dead, seen.returning, done)
        for seen, done in zip(view.players, view._done, strict=True)
    ]
    for seat, hand in ((view.seat, view.hand), (_shown_by(view._stack, view.seat), view.shown)):
        if seat is not None and seat >= 0:
            state.players[seat].hand = list(hand)
    state.round, state.phase, state.winners, state.ending = view.round, view.phase, view.winners, view.ending
    state.stack, state.effect = list(view._stack), copy_of(view._effect)
    state.decks = [[] for _ in view.decks]
    state.discards = [list(pile) for pile in view._discards]
    state.playing, state.spread, state.turned = list(view.playing), list(view.spread), view.turned
    state.fight = None if view.fight is None else view.fight.copy()
    state.deal, state.numbered = view.deal, view._numbered


def deal_unseen(rules: Lore, state: Known, view: AdventureView, dice: Dice) -> Known:
    """Make a known state whole: each deck's unseen cards go to the hidden hands, and the rest are the deck."""
    state.dice = dice.fork()
    seen: dict[str, int] = {}
    for card in state.all_cards():
        seen[card] = seen.get(card, 0) + 1
    for deck, cards in zip(state.decks, rules.decks, strict=True):
        for card in cards:
            if seen.get(card, 0):
                seen[card] -= 1
            else:
                deck.append(card)
        dice.shuffle(deck)
    for player, backs in zip(state.players, [each.backs for each in view.players], strict=True):
        if "" in player.hand:
            player.hand = [deck.pop() for deck, count in zip(state.decks, backs, strict=True) for _ in range(count)]
    return state
