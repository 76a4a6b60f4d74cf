"""A scenario's active Mission: from its activation, or as a battle that is already under way."""

from __future__ import annotations

from typing import Final

from qtgame.engine.core import Frame
from qtgame.engine.errors import BadSetup
from qtgame.engine.frames import Phase
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault
from qtgame.games.packs import Content, Mission, Piece, Scenario
from qtgame.games.scenarios.laying import Figures, in_zone, starter_of
from qtgame.games.wuxia.armies import call_to_arms, join, lay_elements, set_scene
from qtgame.games.wuxia.battle import JoinBattle, muster
from qtgame.games.wuxia.building import lay
from qtgame.games.wuxia.designs import Canon
from qtgame.games.wuxia.faults import is_obstacle, walled_in
from qtgame.games.wuxia.grid import EDGES, GRIDS, SIZES, Grid
from qtgame.games.wuxia.outcome import Outcome
from qtgame.games.wuxia.state import Scene, Wuxia

ACTIVE: Final = "active"
FIGHTER: Final = "fighter"
ELEMENT: Final = "element"


def _grid(scenario: Scenario) -> Grid:
    return GRIDS[SIZES[len(scenario.seats) - 2]]


def cells(scenario: Scenario) -> list[str]:
    return _grid(scenario).names


def inner_cells(scenario: Scenario) -> list[str]:
    grid = _grid(scenario)
    return [grid.names[cell] for cell in grid.inner]


def _rivals(scenario: Scenario, owner: int) -> list[int]:
    """Those who oppose the Mission: a fighter on the Scene says so too."""
    return [
        seat
        for seat, role in enumerate(scenario.seats)
        if seat != owner and (role.figures["army"] != "home" or in_zone(scenario.pieces, FIGHTER, seat))
    ]


def lay_scene(play: Wuxia, scenario: Scenario, active: Piece) -> list[Frame]:
    """Returns what is to happen, up to the Mission's outcome."""
    rules, owner = play.rules, active.seat
    scene = set_scene(play, owner, active.card, int(active.figures["turn"]))
    elements, rivals = in_zone(scenario.pieces, ELEMENT), _rivals(scenario, owner)
    for piece in elements:
        lay(rules, scene, piece.card, rules.grid.cells[piece.place])
    for piece in in_zone(scenario.pieces, FIGHTER):
        army, cell = scene.armies[piece.seat], rules.grid.cells[piece.place]
        army.cells.append(cell)
        scene.board[cell] = piece.seat
    if not rivals:
        scene.armies[owner].reserve -= len(scene.armies[owner].cells)
        return [Phase("armies"), *call_to_arms(play, owner, active.card)]
    for seat in rivals:
        join(play, scene, seat)
    if rules.is_capture(active.card):
        scene.defender = next((seat for seat in rivals if scenario.seats[seat].figures["army"] == "defends"), rivals[0])
    muster(play, scene)
    for seat in scene.seats:
        scene.armies[seat].reserve -= int(scenario.seats[seat].figures["out"])
    starter = starter_of(scenario, owner)
    battle = JoinBattle(min(int(active.figures["round"]), scene.rounds), starter if starter in scene.seats else owner)
    return [
        Phase("battle"),
        *([] if elements or scene.armies[rivals[0]].cells else lay_elements(play, scene)),
        battle,
        Outcome(),
    ]


def scene_pieces(rules: Canon, scene: Scene) -> list[Piece]:
    """Before the armies have met, the Mission is only active."""
    grid, design = rules.grid, rules.missions[scene.mission]
    turn = next(
        quarters
        for quarters in range(EDGES)
        if all(scene.elements[grid.turned(cell, quarters)] == element for element, cell in design.marked + design.fixed)
        and scene.marked == tuple([grid.turned(cell, quarters) for _, cell in design.marked])
    )
    pieces = [Piece(ACTIVE, scene.mission, scene.seats[0], figures={"turn": turn, "round": scene.round})]
    if not scene.round:
        return pieces
    own = [grid.turned(cell, turn) for _, cell in design.marked + design.fixed]
    laid = [(cell, element) for cell, element in enumerate(scene.elements) if element and cell not in own]
    pieces += [Piece(ELEMENT, element, place=grid.names[cell]) for cell, element in laid]
    return pieces + [
        Piece(FIGHTER, "", seat, grid.names[cell]) for seat in scene.seats for cell in scene.armies[seat].cells
    ]


def army_figures(scene: Scene, seat: int, fighters: int) -> Figures:
    if not scene.round or seat not in scene.seats:
        return {}
    army = scene.armies[seat]
    part = "defends" if seat == scene.defender else "home" if seat == scene.seats[0] else "opposes"
    return {"army": part, "out": fighters - army.reserve - len(army.cells)}


def scene_faults(scenario: Scenario, content: Content) -> list[Fault]:
    numbered = [(f"piece{index}", piece) for index, piece in enumerate(scenario.pieces)]
    active = [(field, piece) for field, piece in numbered if piece.zone == ACTIVE]
    placed = [(field, piece) for field, piece in numbered if piece.zone in (FIGHTER, ELEMENT)]
    if len(active) > 1:
        return [Fault(active[1][0], BadSetup(Phrase("Only one Mission can be active.")))]
    if not active:
        return [
            Fault(field, BadSetup(Phrase("There is no Scene until a Mission is active."))) for field, _ in placed[:1]
        ]
    found = [
        Fault(
            f"fighters{seat}", BadSetup(Phrase("Player {number} has too few fighters for the Scene."), number=seat + 1)
        )
        for seat, role in enumerate(scenario.seats)
        if len(in_zone(scenario.pieces, FIGHTER, seat)) + int(role.figures["out"]) > int(role.figures["fighters"])
    ]
    return found + _cell_faults(_grid(scenario), active[0], placed, content)


def _cell_faults(
    grid: Grid, active: tuple[str, Piece], placed: list[tuple[str, Piece]], content: Content
) -> list[Fault]:
    mission, size = content.cards[active[1].card], SIZES.index(grid.size)
    own = [*mission.marked, *mission.fixed] if isinstance(mission, Mission) else []
    elements = {
        grid.turned(grid.cells[each.cells[size]], int(active[1].figures["turn"])): each.element
        for each in own
        if each.element in content.cards and len(each.cells) == len(SIZES) and each.cells[size] in grid.cells
    }
    found = []
    for field, piece in [each for zone in (ELEMENT, FIGHTER) for each in placed if each[1].zone == zone]:
        cell = grid.cells[piece.place]
        if cell in elements and (piece.zone == ELEMENT or is_obstacle(elements[cell], content)):
            found.append(Fault(field, BadSetup(Phrase("Two pieces start on {place}."), place=piece.place)))
        elif piece.zone == ELEMENT:
            elements[cell] = piece.card
    return found + walled_in(grid, elements, active[0], content)
