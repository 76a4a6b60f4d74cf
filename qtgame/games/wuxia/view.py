"""What a seat sees of Wuxia, and the states that fit it. Field names here are part of the public API."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from qtgame.effects.terms import NOBODY
from qtgame.engine.core import Frame, Running, View, copy_of
from qtgame.engine.dice import Dice
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.field import objective_met
from qtgame.games.wuxia.score import score
from qtgame.games.wuxia.state import Player, Scene, WuxiaState


class Back(NamedTuple):
    """All that is known of a face-down Mission. A Capture card is known by its place at the bottom of a deck."""

    chi: int
    capture: bool


class DeckView(NamedTuple):
    size: int
    top: Back | None


class PlayerView(NamedTuple):
    faction: str
    chi: int
    supplies: int
    glory: int
    dan: int
    fighters: int
    disciples: tuple[int, ...]
    score: int
    quan_size: int
    shown: tuple[str, ...]  # Quan cards that all have seen
    given: str  # the one that the viewer passed them
    backs: tuple[Back, ...]  # of the Missions in hand
    done: tuple[str, ...]
    paid: int
    passed: bool
    fallen: bool


class ArmyView(NamedTuple):
    seat: int
    edge: int
    reserve: int
    fighters: tuple[str, ...]
    flags: tuple[str, ...]
    brought: int
    used: tuple[str, ...]


class SceneView(NamedTuple):
    mission: str  # empty in the deciding battle
    size: int
    round: int
    rounds: int
    actions: int
    armies: tuple[ArmyView, ...]  # the owner's first
    elements: dict[str, str]
    marked: tuple[str, ...]
    defender: int
    declined: tuple[int, ...]
    met: bool  # the objective, as things stand
    over: bool


@dataclass(frozen=True)
class WuxiaView(View):
    quan: tuple[str, ...]
    missions: tuple[str, ...]
    passing: tuple[str, ...]
    drawn: tuple[str, ...]
    received: tuple[str, ...]  # by the seat that passed it
    players: tuple[PlayerView, ...]
    decks: tuple[DeckView, ...]
    quan_deck: int
    dao_seen: tuple[str, ...]  # the bottom of the Dao deck, last drawn first
    failed: tuple[str, ...]
    villages: dict[str, int]
    leader: int
    bid: int
    bidder: int
    scene: SceneView | None
    # For `sample`. No frame of Wuxia holds a secret.
    _aside: tuple[tuple[int, int], ...]  # how many cards each seat is passing, and choosing among
    _scene: Scene | None
    _stack: tuple[Frame, ...]
    _effect: Running | None


def back_of(rules: Canon, card: str) -> Back:
    return Back(rules.missions[card].chi, rules.is_capture(card))


def build_view(rules: Canon, state: WuxiaState, seat: int) -> WuxiaView:
    own = state.players[seat] if seat >= 0 else Player("", [], [])
    scene = state.scene
    return WuxiaView(
        seat,
        state.first,
        state.active,
        state.round,
        state.phase,
        state.winners,
        state.ending,
        tuple(own.quan),
        tuple(own.missions),
        tuple(own.passing),
        tuple(own.drawn),
        tuple(own.received),
        tuple([_player(rules, state, each, seat) for each in range(rules.players)]),
        tuple([DeckView(len(deck), back_of(rules, deck[-1]) if deck else None) for deck in state.decks]),
        len(state.quan),
        tuple(state.dao[: state.dao_seen]),
        tuple(state.failed),
        dict(zip(rules.villages, state.villages, strict=True)),
        state.leader,
        state.bid,
        state.bidder,
        None if scene is None else _scene(rules, scene),
        tuple([(len(player.passing), len(player.drawn)) for player in state.players]),
        None if scene is None else scene.copy(),
        tuple(state.stack),
        copy_of(state.effect),
    )


def _player(rules: Canon, state: WuxiaState, seat: int, viewer: int) -> PlayerView:
    player = state.players[seat]
    return PlayerView(
        player.faction,
        player.chi,
        player.supplies,
        player.glory,
        player.dan,
        player.fighters,
        tuple(player.disciples),
        score(state, seat),
        len(player.quan),
        tuple(player.shown),
        player.received[viewer] if viewer >= 0 else "",
        tuple([back_of(rules, card) for card in player.missions]),
        tuple(player.done),
        player.paid,
        player.passed,
        player.fallen,
    )


def _scene(rules: Canon, scene: Scene) -> SceneView:
    names = rules.grid.names
    armies = []
    for seat in scene.seats:
        army = scene.armies[seat]
        fighters = tuple([names[cell] for cell in army.cells])
        flags = tuple([names[cell] for cell, flag in enumerate(scene.flags) if flag == seat])
        armies.append(ArmyView(seat, army.edge, army.reserve, fighters, flags, army.brought, tuple(army.used)))
    return SceneView(
        scene.mission,
        rules.grid.size,
        scene.round,
        scene.rounds,
        scene.actions,
        tuple(armies),
        {names[cell]: element for cell, element in enumerate(scene.elements) if element},
        tuple([names[cell] for cell in scene.marked]),
        scene.defender,
        scene.declined,
        bool(scene.mission) and objective_met(rules.missions[scene.mission], scene),
        scene.over,
    )


def known_quan(player: PlayerView) -> list[str]:
    """The cards that a rival is sure to hold."""
    return [*player.shown, player.given] if player.given and player.given not in player.shown else list(player.shown)


def known_state(view: WuxiaView) -> WuxiaState:
    """Only what the seat knows: the decks are empty, and a rival's unseen Missions are blanks."""
    players = []
    for seat, seen in enumerate(view.players):
        mine = seat == view.seat
        received = [seen.given if giver == view.seat else "" for giver in range(len(view.players))]
        players.append(
            Player(
                seen.faction,
                list(view.quan) if mine else known_quan(seen),
                list(view.received) if mine else received,
                seen.chi,
                seen.supplies,
                seen.glory,
                seen.dan,
                seen.fighters,
                list(seen.disciples),
                list(seen.shown),
                list(view.passing) if mine else [],
                list(view.drawn) if mine else [],
                list(view.missions) if mine else [""] * len(seen.backs),
                list(seen.done),
                seen.paid,
                seen.passed,
                seen.fallen,
            )
        )
    return WuxiaState(
        dice=Dice(0, 0, 0, 0),
        first=view.first,
        active=view.active,
        round=view.round,
        phase=view.phase,
        stack=list(view._stack),
        effect=copy_of(view._effect),
        winners=view.winners,
        ending=view.ending,
        players=players,
        decks=[[] for _ in view.decks],
        box=[],
        failed=list(view.failed),
        quan=[],
        dao=list(view.dao_seen),
        dao_seen=len(view.dao_seen),
        villages=list(view.villages.values()),
        leader=view.leader,
        bid=view.bid,
        bidder=view.bidder,
        scene=None if view._scene is None else view._scene.copy(),
    )


def active_mission(scene: Scene | None) -> list[str]:
    """The card on the table, until it goes to a discard pile or leaves the game."""
    return [scene.mission] if scene is not None and scene.mission and not scene.over else []


def unseen(cards: list[str], seen: list[str]) -> list[str]:
    rest = cards.copy()
    for card in seen:
        rest.remove(card)
    return rest


def sample_state(rules: Canon, view: WuxiaView, dice: Dice) -> WuxiaState:
    state = known_state(view)
    state.dice = dice.fork()
    _deal_quan(rules, view, state, dice)
    _deal_missions(rules, view, state, dice)
    dao = unseen(rules.dao_deck, state.dao)
    dice.shuffle(dao)
    state.dao += dao
    return state


def _deal_quan(rules: Canon, view: WuxiaView, state: WuxiaState, dice: Dice) -> None:
    known = [card for player in state.players for card in player.quan + player.passing + player.drawn]
    deck = state.quan = unseen(rules.quan_deck, known)
    dice.shuffle(deck)
    for player, seen, (passing, drawn) in zip(state.players, view.players, view._aside, strict=True):
        for cards, size in ((player.quan, seen.quan_size), (player.passing, passing), (player.drawn, drawn)):
            while len(cards) < size:
                cards.append(deck.pop())


def _deal_missions(rules: Canon, view: WuxiaView, state: WuxiaState, dice: Dice) -> None:
    """First the cards whose backs are known, then the rest of each deck, with a Capture card at its bottom."""
    known = [*view.missions, *state.failed, *active_mission(state.scene)]
    pool = state.box = unseen(rules.mission_deck, known + [card for player in state.players for card in player.done])
    dice.shuffle(pool)

    def take(capture: bool, chi: int = NOBODY) -> str:
        for index, card in enumerate(pool):
            if rules.is_capture(card) == capture and chi in (NOBODY, rules.missions[card].chi):
                return pool.pop(index)
        raise ValueError("no Mission fits the view")

    for seat, seen in enumerate(view.players):
        if seat != view.seat:
            state.players[seat].missions = [take(back.capture, back.chi) for back in seen.backs]
    tops = [[] if deck.top is None else [take(deck.top.capture, deck.top.chi)] for deck in view.decks]
    state.decks = [
        [take(place == 0) for place in range(deck.size - 1)] + top for deck, top in zip(view.decks, tops, strict=True)
    ]
