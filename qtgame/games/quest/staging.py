"""A game from a scenario, and a scenario from a game."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from qtgame.engine.core import Frame, Play
from qtgame.engine.dice import Dice
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.adventurer import staging as shared
from qtgame.games.adventurer.designs import ITEMS, TREASURES
from qtgame.games.adventurer.state import TOP_LEVEL, Player
from qtgame.games.declaration import Fault, Staging, Zone
from qtgame.games.options import first_player
from qtgame.games.packs import Card, Content, Piece, Scenario
from qtgame.games.quest import floor_plan as plan
from qtgame.games.quest.designs import DEALT, INTERVENTIONS, QuestLore
from qtgame.games.quest.dungeon import DOOR, ENTRANCE, HIDDEN, LOCKED, PASSAGE, WALL
from qtgame.games.quest.floor_plan import DROPPED, GOLD, ROOM, cell_named, name_of
from qtgame.games.quest.kinds import LINK_LABELS
from qtgame.games.quest.rules import START_GOLD
from qtgame.games.quest.rummaging import LOOTED_OUT
from qtgame.games.quest.script_words import HELD, KINDS, MOST_GOLD, SCRIPT_WORDS
from qtgame.games.quest.state import FULL_HEALTH, Hero, Monster, Quest, QuestState
from qtgame.games.quest.steps import steps_left
from qtgame.games.quest.turn import Turn, turn_after_draw
from qtgame.games.scenarios import laying
from qtgame.games.scenarios.laying import DECK, HAND, Figures, cards_in, in_zone, number

MONSTER: Final = "monster"
HERO: Final = "hero"
NEXT_ROOM: Final = "next_room"
ENHANCER: Final = "enhancer"  # on the monster that was laid last before it, in the same room
_MOST_SPENT: Final = 99
_PHASES: Final = {"draw": Phrase("Draw", context="phase"), "steps": Phrase("Steps", context="phase")}
_LINK_ICONS: Final = {
    PASSAGE: "cave-entrance",
    DOOR: "wooden-door",
    LOCKED: "padlock",
    HIDDEN: "secret-door",
    WALL: "brick-wall",
}


def _claim(rules: QuestLore, room: str, claimed: list[int]) -> int:
    """A tile that has this face and is not yet claimed; a new one, if there is none."""
    free = [tile for tile, faces in enumerate(rules.tiles) if room in faces and tile not in claimed]
    if not free:
        rules.tiles.append((room,))
    claimed.append(free[0] if free else len(rules.tiles) - 1)
    return claimed[-1]


def _stock(rules: QuestLore, scenario: Scenario, pieces: list[Piece]) -> None:
    shared.stock(rules, scenario, pieces)
    claimed: list[int] = []
    rules.laid_tiles = [_claim(rules, room, claimed) for room in cards_in(pieces, ROOM)]
    rules.next_rooms = [(_claim(rules, room, claimed), room) for room in cards_in(pieces, NEXT_ROOM)]


def _lay_out(rules: QuestLore, scenario: Scenario, pieces: list[Piece], dice: Dice) -> QuestState:
    first = first_player(rules.options, rules.players, dice)
    active, phase = laying.starter_of(scenario, first), str(scenario.figures["phase"])
    tiles = tuple([tile for tile in range(len(rules.tiles)) if tile not in rules.laid_tiles])
    dungeon = plan.dungeon_of(scenario, rules.entrance, tiles, rules.links)
    state = QuestState(dice=dice, first=first, active=active, phase=phase, dungeon=dungeon)
    for seat, role in enumerate(scenario.seats):
        health, places = int(role.figures["health"]), [piece.place for piece in in_zone(pieces, HERO, seat)]
        state.players.append(Player([], [], dead=not health, gold=int(role.figures["gold"])))
        state.heroes.append(Hero(cell_named(places[-1]) if places and health else ENTRANCE, health))
    state.heroes[active].spent = int(scenario.figures["spent"])
    for piece in pieces:
        if piece.zone == MONSTER:
            state.monsters += (Monster(state.number(), piece.card, cell_named(piece.place), piece.seat),)
        elif piece.zone == ENHANCER:
            monster = state.gang(cell_named(piece.place))[-1]
            state.put(replace(monster, cards=(*monster.cards, piece.card)))
    play: Quest = Play(rules, state)
    before = shared.lay_cards(play, scenario, pieces, {TREASURES: "treasures", INTERVENTIONS: "interventions"})
    turn: list[Frame] = [Turn(active)] if phase == "draw" else turn_after_draw()
    play.push(*before, *turn)
    return state


def _capture(rules: QuestLore, state: QuestState, scenario: Scenario) -> Scenario:
    """A fight that is not yet settled starts again. Twins are left out."""
    play: Quest = Play(rules, state)
    pieces = plan.plan_of(state.dungeon)
    for monster in state.monsters:
        place = name_of(monster.cell)
        pieces.append(Piece(MONSTER, monster.card, monster.colour % rules.players, place))
        pieces += [Piece(ENHANCER, card, place=place) for card in monster.cards if rules.designs[card].kind == ENHANCER]
    foes = () if state.fight is None else state.fight.foes
    boss = [foe.card for foe in foes if foe.boss and foe.card != rules.plain_boss]
    pieces += shared.captured_cards(play, boss, [piece.card for piece in pieces] + [rules.plain_boss])
    seats: list[Figures] = []
    for seat, (player, hero) in enumerate(zip(state.players, state.heroes, strict=True)):
        seats.append({"level": player.level, "health": hero.health, "gold": player.gold})
        seats[-1].update(treasures=0, interventions=0)
        if hero.cell != ENTRANCE:
            pieces.append(Piece(HERO, "", seat, name_of(hero.cell)))
    hero = state.heroes[state.active]
    spent = hero.spent - hero.extra if steps_left(play, state.active) else _MOST_SPENT
    begun = not any(isinstance(frame, Turn) for frame in state.stack)
    figures: Figures = {"round": state.round, "phase": "steps" if begun else "draw", "spent": spent}
    return replace(laying.with_seats(scenario, seats), pieces=pieces, figures=figures)


def _trial(card: Card, content: Content, scenario: Scenario) -> Scenario:
    """The first room to be explored is this one, or has this monster. A link is on three sides of the Entrance."""
    if card.kind == "link":
        sides = plan.link_places(scenario)
        return replace(scenario, pieces=[Piece(str(card.figures["link"]), place=side) for side in sides[1:]])
    if card.kind in HELD:
        return replace(scenario, pieces=[Piece(HAND, card.id, 0)])
    zone = {"room": NEXT_ROOM, "monster": DECK}.get(card.kind)
    return scenario if zone is None else replace(scenario, pieces=[Piece(zone, card.id)])


def _faults(scenario: Scenario, content: Content) -> list[Fault]:
    found = plan.cut_off(scenario)
    for index, piece in enumerate(scenario.pieces):
        if piece.zone == ENHANCER and all(
            each.place != piece.place for each in in_zone(scenario.pieces[:index], MONSTER)
        ):
            phrase = Phrase("“{card}” needs a monster that was put in its room before it.")
            found.append(Fault(f"piece{index}", BadSetup(phrase, card=piece.card)))
    if not any(role.figures["health"] for role in scenario.seats):
        found.append(Fault("health0", BadSetup(Phrase("Everyone starts dead."))))
    return found


STAGING: Final = Staging(
    (*laying.table_figures(_PHASES), number(Phrase("Steps already taken"), "spent", -9, _MOST_SPENT, 0)),
    (
        number(Phrase("Level"), "level", 1, TOP_LEVEL),
        number(Phrase("Health"), "health", 0, FULL_HEALTH, FULL_HEALTH),
        number(Phrase("Gold", context="coins"), "gold", 0, MOST_GOLD, START_GOLD),
        number(Phrase("Random Treasures in hand"), "treasures", 0, 9, DEALT),
        number(Phrase("Random Interventions in hand"), "interventions", 0, 9, DEALT),
    ),
    {
        ROOM: Zone(
            Phrase("Room"),
            ("room",),
            False,
            plan.room_places,
            (number(Phrase("Quarter turns"), "turn", 0, 3), number(Phrase("Finds made"), "finds", 0, LOOTED_OUT)),
            ROOM,
        ),
        MONSTER: Zone(Phrase("On the map"), ("monster",), True, plan.lairs),
        ENHANCER: Zone(Phrase("On a monster"), ("enhancer",), False, plan.lairs),
        DROPPED: Zone(Phrase("Lying in a room"), ITEMS, False, plan.laid_rooms),
        HERO: Zone(Phrase("A player's figure"), (), True, plan.laid_rooms, icon="person", single="seat"),
        GOLD: Zone(
            Phrase("Gold", context="coins"),
            (),
            False,
            plan.laid_rooms,
            (number(Phrase("Gold", context="coins"), "gold", 1, MOST_GOLD, 100),),
            GOLD,
            "two-coins",
        ),
        **{
            kind: Zone(LINK_LABELS[kind], (), False, plan.link_places, layer="link", icon=icon)
            for kind, icon in _LINK_ICONS.items()
        },
        NEXT_ROOM: Zone(Phrase("Next to be found"), ("room",), False),
        **shared.zones(KINDS, HELD),
    },
    SCRIPT_WORDS,
    _stock,
    _lay_out,
    _capture,
    _trial,
    ("treasures", "interventions"),
    _faults,
    ("short",),
)
