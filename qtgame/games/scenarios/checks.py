"""What can be wrong with a scenario. A fault's field is a list's name and an index where it is one of a list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Final

from qtgame.effects.parsing import one_of, parse_ability, parse_conditions, reference, whole_number
from qtgame.engine.errors import BadSetup
from qtgame.engine.words import Phrase
from qtgame.games.declaration import Fault, Figure, Game, Staging, attempt, figure_faults
from qtgame.games.options import settle_options
from qtgame.games.packs import Content, Piece, Role, Scenario
from qtgame.games.scenarios.laying import Figures
from qtgame.games.scenarios.terms import GOAL, LAST_ROUND

MOST_PIECES: Final = 1000
MOST_LINES: Final = 30  # of goals, and of events
MOST_STEPS: Final = 100  # of a tutorial
GRADES: Final = {1: Phrase("Easy", context="challenge"), 2: Phrase("Tricky"), 3: Phrase("Hard", context="challenge")}
SEAT_KINDS: Final = ("human", "random", "easy", "normal", "hard")  # written out: the bots import the games


def staging_of(game: Game) -> Staging:
    if game.staging is None:
        raise BadSetup(Phrase("{game} has no scenarios."), game=game.title)
    return game.staging


def find_scenario(content: Content, name: object) -> Scenario:
    if not isinstance(name, str) or name not in content.scenarios:
        raise unknown_scenario(name, content.scenarios)
    return content.scenarios[name]


def unknown_scenario(name: object, known: Iterable[str]) -> BadSetup:
    if listed := ", ".join(dict.fromkeys(known)):
        return BadSetup(Phrase("Unknown scenario “{name}”. The scenarios are: {known}."), name=name, known=listed)
    return BadSetup(Phrase("Unknown scenario “{name}”. The packs in play have none."), name=name)


def _filled(declared: tuple[Figure, ...], given: Figures) -> Figures:
    return {figure.field.name: figure.first_value() for figure in declared} | given


def filled_in(scenario: Scenario, staging: Staging) -> Scenario:
    """A scenario stores only the figures that were set."""
    zones = staging.zones
    return replace(
        scenario,
        figures=_filled(staging.table, scenario.figures),
        seats=[Role(role.kind, _filled(staging.seat, role.figures)) for role in scenario.seats],
        pieces=[
            replace(piece, figures=_filled(zones[piece.zone].figures, piece.figures)) if piece.zone in zones else piece
            for piece in scenario.pieces
        ],
    )


def _at(field: str, faults: list[Fault]) -> list[Fault]:
    return [Fault(field, fault.cause) for fault in faults]


def scenario_faults(game: Game, scenario: Scenario, content: Content) -> list[Fault]:
    staging = staging_of(game)
    scenario, players = filled_in(scenario, staging), len(scenario.seats)
    found = attempt("seats", partial(game.check_players, players))
    if len(scenario.pieces) > MOST_PIECES or max(len(scenario.goals), len(scenario.events)) > MOST_LINES:
        phrase = Phrase("A scenario has up to {pieces} pieces, {lines} goals and {lines} events.")
        found.append(Fault("pieces", BadSetup(phrase, pieces=MOST_PIECES, lines=MOST_LINES)))
    if found:
        return found
    found += attempt("options", partial(settle_options, game.options, scenario.options, content, players))
    found += attempt("hero", partial(_check_seat, scenario.hero, players))
    found += attempt("starter", partial(_check_seat, 0 if scenario.starter == -1 else scenario.starter, players))
    found += figure_faults(staging.table, scenario.figures, ())
    if scenario.rounds and not found:
        found += attempt(
            "rounds", partial(whole_number, "rounds", scenario.rounds, int(scenario.figures["round"]), LAST_ROUND)
        )
    for seat, role in enumerate(scenario.seats):
        found += attempt("seats", partial(one_of, "seats", role.kind, SEAT_KINDS))
        found += [Fault(f"{each.field}{seat}", each.cause) for each in figure_faults(staging.seat, role.figures, ())]
    found += _piece_faults(scenario, staging, content)
    if not found and staging.faults is not None:
        found += staging.faults(scenario, content)
    for index, goal in enumerate(scenario.goals):
        conditions = partial(parse_conditions, goal.conditions, staging.vocabulary, GOAL, content.kinds)
        found += attempt(f"goal{index}", conditions)
    for index, event in enumerate(scenario.events):
        found += attempt(f"event{index}", partial(_check_seat, event.seat, players))
        found += attempt(f"event{index}", partial(parse_ability, event.ability, staging.vocabulary, content.kinds))
    found += attempt("grade", partial(whole_number, "grade", scenario.grade, 0, max(GRADES)))
    return found + (attempt("tutorial", partial(_check_tutorial, scenario)) if scenario.tutorial else [])


def _check_tutorial(scenario: Scenario) -> None:
    """Its steps hold only if the game goes the same way every time."""
    kinds = [role.kind for role in scenario.seats]
    if len(scenario.tutorial) > MOST_STEPS:
        raise BadSetup(Phrase("A tutorial has up to {most} steps."), most=MOST_STEPS)
    if scenario.seed is None:
        raise BadSetup(Phrase("A tutorial needs a seed, so that the cards and dice come as its steps expect."))
    if [seat for seat, kind in enumerate(kinds) if kind == "human"] != [scenario.hero]:
        raise BadSetup(Phrase("A tutorial is for one person, in the seat that the goals are for."))
    if "hard" in kinds:
        raise BadSetup(Phrase("A tutorial can't have the hard bot, whose moves depend on its thinking time."))
    for number, step in enumerate(scenario.tutorial, 1):
        if not all(option and isinstance(option[0], str) for option in step.move):
            raise BadSetup(Phrase("The move of step {number} can't be read."), number=number)


def _check_seat(seat: int, players: int) -> None:
    if not 0 <= seat < players:
        raise BadSetup(Phrase("It is for player {number}, who has no seat."), number=seat + 1)


def _piece_faults(scenario: Scenario, staging: Staging, content: Content) -> list[Fault]:
    places = {name: zone.places(scenario) for name, zone in staging.zones.items() if zone.places is not None}
    found: list[Fault] = []
    taken: set[tuple[str, str]] = set()
    for index, piece in enumerate(scenario.pieces):
        field = f"piece{index}"
        faults = attempt(field, partial(_check_piece, piece, staging, content, places, len(scenario.seats)))
        if not faults:
            zone = staging.zones[piece.zone]
            faults = _at(field, figure_faults(zone.figures, piece.figures, ()))
            spot = zone.layer, piece.place if zone.places is not None else piece.card
            if zone.layer and spot in taken:
                crowded = (
                    Phrase("Two pieces start on {place}.") if piece.place else Phrase("“{card}” is laid out twice.")
                )
                faults.append(Fault(field, BadSetup(crowded, place=piece.place, card=piece.card)))
            taken.add(spot)
        found += faults
    return found


def _check_piece(piece: Piece, staging: Staging, content: Content, places: dict[str, list[str]], players: int) -> None:
    zone = staging.zones[one_of("zone", piece.zone, staging.zones)]
    try:
        if zone.kinds:
            reference("card", piece.card, zone.kinds, content.kinds)
        elif piece.card:
            raise BadSetup(Phrase("It is a token, and can't have a card."))
        if zone.seated:
            _check_seat(piece.seat, players)
        if zone.places is not None and piece.place not in places[piece.zone]:
            raise BadSetup(Phrase("It can't be on “{place}”."), place=piece.place)
    except BadSetup as error:
        raise BadSetup(Phrase("{zone}: {cause}"), zone=zone.label, cause=error) from None
