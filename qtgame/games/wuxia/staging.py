"""A game from a scenario, and a scenario from a game. A scenario has no exchange of Quan cards."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.effects.terms import NOBODY, Pick
from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault, Figure, Staging, Zone
from qtgame.games.options import first_player
from qtgame.games.packs import Card, Content, Mission, Piece, Scenario
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import DECK, HAND, WAITING, Figures, cards_in, in_zone, number
from qtgame.games.wuxia import staged_scene
from qtgame.games.wuxia.designs import CAPTURE, TECHNIQUES
from qtgame.games.wuxia.ending import CheckEnd
from qtgame.games.wuxia.rules import QUAN_DEALT, WuxiaRules
from qtgame.games.wuxia.script_words import SCRIPT_WORDS
from qtgame.games.wuxia.staged_scene import ACTIVE, ELEMENT, FIGHTER
from qtgame.games.wuxia.state import (
    MOST_CHI,
    MOST_DAN,
    MOST_GLORY,
    MOST_MONKS,
    MOST_SUPPLIES,
    Player,
    Wuxia,
    WuxiaState,
)
from qtgame.games.wuxia.steps import MarkPoint
from qtgame.games.wuxia.waiting import NextRound, Round, round_from

MISSIONS: Final = "missions"  # a seat's Mission deck, with the top card first
DONE: Final = "done"
VILLAGE: Final = "village"
_PHASES: Final = {"mission": Phrase("Mission"), "monastery": Phrase("Monastery"), "bidding": Phrase("Bidding")}
_ARMY: Final = {"home": Phrase("Not decided"), "opposes": Phrase("Opposes"), "defends": Phrase("Defends")}
_LEVELS: Final = (1, 2, 3)
_USUAL: Final = Player("", [], [])


def _stock(rules: WuxiaRules, scenario: Scenario, pieces: list[Piece]) -> None:
    """Every deck has a Capture card at its bottom, so there is one to spare for each."""
    cards = [piece.card for piece in pieces if piece.zone not in (ELEMENT, VILLAGE, FIGHTER)]
    missions = [card for card in cards if card in rules.missions]
    rules.quan_deck = laying.topped_up(rules.quan_deck, [card for card in cards if card in rules.quans])
    rules.dao_deck = laying.topped_up(rules.dao_deck, _dao(rules, cards))
    rules.mission_deck = laying.topped_up(rules.mission_deck, missions)
    captures = [card for card in rules.mission_deck if rules.is_capture(card)]
    lacking = sum([_needs_capture(rules, scenario, seat) for seat in range(rules.players)])
    rules.mission_deck += captures[:1] * (lacking - len(laying.without(captures, missions)))


def _dao(rules: WuxiaRules, cards: list[str]) -> list[str]:
    return [card for card in cards if card not in rules.quans and card not in rules.missions]


def _needs_capture(rules: WuxiaRules, scenario: Scenario, seat: int) -> bool:
    own = cards_in(scenario.pieces, MISSIONS, seat)
    return bool(own or scenario.seats[seat].figures["missions"]) and not any(rules.is_capture(card) for card in own)


def _player(rules: WuxiaRules, faction: str, figures: Figures, own: list[Piece], quan: list[str]) -> Player:
    hand = cards_in(own, HAND)
    player = Player(faction, [card for card in hand if card in rules.quans], [""] * rules.players)
    player.quan += laying.deal(quan, int(figures["quan"]))
    player.missions, player.done = [card for card in hand if card in rules.missions], cards_in(own, DONE)
    player.chi, player.supplies, player.glory = int(figures["chi"]), int(figures["supplies"]), int(figures["glory"])
    player.dan, player.fighters = int(figures["dan"]), int(figures["fighters"])
    player.disciples = [level for level in _LEVELS for _ in range(int(figures[f"level{level}_disciples"]))]
    return player


def _mission_decks(rules: WuxiaRules, scenario: Scenario, box: list[str]) -> list[list[str]]:
    """Takes their cards out of the box."""
    captures, others = [card for card in box if rules.is_capture(card)], [c for c in box if not rules.is_capture(c)]
    decks = []
    for seat, role in enumerate(scenario.seats):
        own = cards_in(scenario.pieces, MISSIONS, seat)
        bottom = [card for card in own if rules.is_capture(card)] + laying.deal(
            captures, _needs_capture(rules, scenario, seat)
        )
        chance = laying.deal(others, int(role.figures["missions"]))
        decks.append(laying.stacked(bottom, chance, [card for card in own if not rules.is_capture(card)]))
    box[:] = captures + others
    return decks


def _lay_out(rules: WuxiaRules, scenario: Scenario, pieces: list[Piece], dice: Dice) -> WuxiaState:
    first, round_number = first_player(rules.options, rules.players, dice), int(scenario.figures["round"])
    leader, laid = (first + round_number - 1) % rules.players, [piece.card for piece in pieces]
    quan, dao, box = [laying.without(deck, laid) for deck in (rules.quan_deck, rules.dao_deck, rules.mission_deck)]
    for deck in (quan, dao, box):
        dice.shuffle(deck)
    players = [
        _player(rules, faction, scenario.seats[seat].figures, [each for each in pieces if each.seat == seat], quan)
        for seat, faction in enumerate(rules.factions(dice))
    ]
    top, owners = cards_in(pieces, DECK), {piece.card: piece.seat for piece in in_zone(pieces, VILLAGE)}
    state = WuxiaState(
        dice=dice,
        first=first,
        active=laying.starter_of(scenario, leader),
        round=round_number,
        players=players,
        decks=_mission_decks(rules, scenario, box),
        box=box,
        failed=[],
        quan=laying.stacked(cards_in(pieces, WAITING), quan, [card for card in top if card in rules.quans]),
        dao=laying.stacked([], dao, _dao(rules, top)),
        dao_seen=0,
        villages=[owners.get(village, NOBODY) for village in rules.villages],
        leader=leader,
    )
    play: Wuxia = Play(rules, state)
    play.push(*_opening(play, scenario))
    return state


def _opening(play: Wuxia, scenario: Scenario) -> list[Frame]:
    state, phase = play.state, str(scenario.figures["phase"])
    for active in in_zone(scenario.pieces, ACTIVE):
        state.active = active.seat
        return [*staged_scene.lay_scene(play, scenario, active), CheckEnd(True), MarkPoint(), NextRound()]
    return [Round()] if phase == "mission" and state.active == state.leader else round_from(play, phase, state.active)


def _capture(rules: WuxiaRules, state: WuxiaState, scenario: Scenario) -> Scenario:
    """Bidding starts again, with the bids paid back. Once a Mission is settled, the next round starts."""
    scene = state.scene
    live = scene if scene is not None and scene.mission and not scene.over else None
    settled = live is None and (scene is not None or (state.bidder != NOBODY and state.phase == "monastery"))
    pieces = [] if live is None else staged_scene.scene_pieces(rules, live)
    seats: list[Figures] = []
    for seat, player in enumerate(state.players):
        pieces += [Piece(HAND, card, seat) for card in player.quan + player.passing + player.missions]
        pieces += [Piece(DONE, card, seat) for card in player.done]
        pieces += [Piece(MISSIONS, card, seat) for card in state.decks[seat][::-1]]
        pieces += [Piece(DECK, card) for card in player.drawn]
        figures: Figures = {
            "chi": player.chi + player.paid * (live is None and not settled),
            "supplies": player.supplies,
        }
        figures.update(glory=player.glory, dan=player.dan, fighters=player.fighters, quan=0, missions=0)
        figures.update({f"level{level}_disciples": player.disciples.count(level) for level in _LEVELS})
        seats.append(figures if live is None else figures | staged_scene.army_figures(live, seat, player.fighters))
    pieces += [Piece(DECK, card) for card in state.quan[::-1] + state.dao[::-1]]
    pieces += [
        Piece(VILLAGE, card, seat) for card, seat in zip(rules.villages, state.villages, strict=True) if seat >= 0
    ]
    phase = "mission" if settled or not state.phase else "bidding" if state.phase == "armies" else state.phase
    table: Figures = {"round": state.round + settled, "phase": phase}
    starter = NOBODY if settled or not state.phase or phase == "bidding" else state.active
    return replace(laying.with_seats(scenario, seats), pieces=pieces, figures=table, starter=starter)


def _trial(card: Card, content: Content, scenario: Scenario) -> Scenario:
    """A Mission is active, and opposed. So is the first one there is, for a Quan card or an Element to be tried in."""
    if card.kind == "monastery":
        return replace(scenario, options=scenario.options | {"monastery0": card.figures["faction"]})
    if card.kind == "dao":
        return replace(scenario, pieces=[Piece(DECK, card.id)], figures={"phase": "monastery"})
    if card.kind == VILLAGE:
        return replace(scenario, pieces=[Piece(VILLAGE, card.id, 0)] * bool(card.copies))
    missions = [each for each in content.cards.values() if isinstance(each, Mission)]
    mission = card if isinstance(card, Mission) else min(missions, key=_crowding)
    pieces = [Piece(ACTIVE, mission.id, 0)]
    if card.kind in TECHNIQUES:
        pieces.append(Piece(HAND, card.id, 0))
    elif card.kind == ELEMENT:
        taken = [cell for each in [*mission.marked, *mission.fixed] for cell in each.cells]
        free = [cell for cell in staged_scene.inner_cells(scenario) if cell not in taken]
        pieces += [Piece(ELEMENT, card.id, place=cell) for cell in free[:1]]
    chi = min(int(card.figures.get("cost", 0)) + _USUAL.chi, MOST_CHI)
    own: Figures = {"chi": chi, "dan": card.figures.get("dan", 0)}
    return replace(laying.with_seats(scenario, [own, {"army": "opposes"}]), pieces=pieces)


def _crowding(mission: Mission) -> tuple[bool, int]:
    return mission.figures["objective"] == CAPTURE, len(mission.marked) + len(mission.fixed)


def _faults(scenario: Scenario, content: Content) -> list[Fault]:
    found = staged_scene.scene_faults(scenario, content)
    for seat, role in enumerate(scenario.seats):
        disciples = sum([int(role.figures[f"level{level}_disciples"]) for level in _LEVELS])
        if disciples + int(role.figures["fighters"]) > MOST_MONKS:
            phrase = Phrase("A monastery has at most {most} fighters and disciples together.")
            found.append(Fault(f"fighters{seat}", BadSetup(phrase, most=MOST_MONKS)))
    bottoms: list[int] = []
    for index, piece in enumerate(scenario.pieces):
        if piece.zone == VILLAGE and not content.cards[piece.card].copies:
            found.append(Fault(f"piece{index}", BadSetup(Phrase("“{card}” has no copies."), card=piece.card)))
        if piece.zone == MISSIONS and content.cards[piece.card].figures.get("objective") == CAPTURE:
            if piece.seat in bottoms:
                found.append(Fault(f"piece{index}", BadSetup(Phrase("A Mission deck has only one Capture card."))))
            bottoms.append(piece.seat)
    return found


STAGING: Final = Staging(
    table=laying.table_figures(_PHASES),
    seat=(
        number(Phrase("Chi"), "chi", 0, MOST_CHI, _USUAL.chi),
        number(Phrase("Glory"), "glory", 0, MOST_GLORY, _USUAL.glory),
        number(Phrase("Supplies"), "supplies", 0, MOST_SUPPLIES, _USUAL.supplies),
        number(Phrase("Dan"), "dan", 0, MOST_DAN),
        number(Phrase("Fighters"), "fighters", 1, MOST_MONKS, _USUAL.fighters),
        number(Phrase("Disciples on level 1"), "level1_disciples", 0, MOST_MONKS, 1),
        number(Phrase("Disciples on level 2"), "level2_disciples", 0, MOST_MONKS),
        number(Phrase("Disciples on level 3"), "level3_disciples", 0, MOST_MONKS),
        number(Phrase("Random Quan cards"), "quan", 0, 9, QUAN_DEALT),
        number(Phrase("Random Missions in the deck"), "missions", 0, 20, 5),
        Figure(Phrase("In a rival's active Mission"), Pick("army", _ARMY)),
        number(Phrase("Fighters knocked out in it"), "out", 0, MOST_MONKS),
    ),
    zones={
        ACTIVE: Zone(
            Phrase("The active Mission"),
            ("mission",),
            True,
            figures=(number(Phrase("Battle round"), "round", 1, 12), number(Phrase("Quarter turns"), "turn", 0, 3)),
            single="table",
        ),
        FIGHTER: Zone(Phrase("Fighter"), (), True, staged_scene.cells, layer=FIGHTER, icon="high-punch"),
        ELEMENT: Zone(Phrase("On the Scene"), ("element",), False, staged_scene.inner_cells, layer=ELEMENT),
        HAND: Zone(Phrase("In hand"), (*TECHNIQUES, "mission"), True),
        MISSIONS: Zone(Phrase("On top of a Mission deck"), ("mission",), True),
        DECK: Zone(Phrase("On top of its deck"), (*TECHNIQUES, "dao"), False),
        DONE: Zone(Phrase("Completed"), ("mission",), True),
        VILLAGE: Zone(Phrase("Village held"), ("village",), True, layer=VILLAGE),
    },
    vocabulary=SCRIPT_WORDS,
    stock=_stock,
    lay_out=_lay_out,
    capture=_capture,
    trial=_trial,
    dealt=("quan",),
    faults=_faults,
    overrides=("short",),
)
