"""Changes to a scenario that keep its parts in step, and as much of it as can be shown on the table."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from editor.document.bench import Bench
from qtgame.bots.levels import HUMAN, NORMAL
from qtgame.engine.errors import BadSetup
from qtgame.games.declaration import Figure, Game, Staging
from qtgame.games.expansions import with_bases
from qtgame.games.options import RANDOM
from qtgame.games.packs import Content, Piece, Role, Scenario
from qtgame.games.scenarios.checks import scenario_faults, staging_of
from qtgame.games.scenarios.laying import HAND, Figures


class Thing(NamedTuple):
    """What is picked up: a card, or the token of a zone."""

    card: str = ""
    zone: str = ""


def content_for(bench: Bench, scenario: Scenario | None) -> Content:
    """With the other packs that it asks for, if they can be had."""
    if scenario is not None and scenario.packs:
        try:
            return Content(with_bases([bench.pack_id, *scenario.packs], bench.game.id, bench.workshop.load))
        except BadSetup:
            pass
    return bench.content


def zones_for(staging: Staging, thing: Thing, content: Content) -> list[str]:
    return (
        [thing.zone]
        if thing.zone
        else [name for name, zone in staging.zones.items() if content.kinds.get(thing.card) in zone.kinds]
    )


def likeliest_zone(staging: Staging, scenario: Scenario, thing: Thing, content: Content) -> str:
    """A hand, or else the first zone that has somewhere to put it: a monster has no lair until a room is laid."""

    def is_open(zone: str) -> bool:
        places = staging.zones[zone].places
        return places is None or bool(places(scenario))

    return max(zones_for(staging, thing, content), key=lambda zone: (zone == HAND, is_open(zone)))


def thing_of(piece: Piece) -> Thing:
    return Thing(piece.card) if piece.card else Thing(zone=piece.zone)


def _rivals(staging: Staging, one: Piece, other: Piece) -> bool:
    """They can't both be there."""
    zone, others = staging.zones[one.zone], staging.zones.get(other.zone)
    if other.zone == one.zone and (zone.single == "table" or (zone.single == "seat" and other.seat == one.seat)):
        return True
    same = other.place == one.place if zone.places is not None else other.card == one.card
    return bool(zone.layer) and others is not None and others.layer == zone.layer and same


def _stranded(staging: Staging, scenario: Scenario) -> list[Piece]:
    places = {name: zone.places(scenario) for name, zone in staging.zones.items() if zone.places is not None}
    return [piece for piece in scenario.pieces if piece.zone in places and piece.place not in places[piece.zone]]


def _newly_stranded(staging: Staging, before: Scenario, after: Scenario) -> list[Piece]:
    already = _stranded(staging, before)
    return [piece for piece in _stranded(staging, after) if piece not in already]


def _without_stranded(staging: Staging, before: Scenario, after: Scenario) -> Scenario:
    """What stood on a place that has now gone, such as a room, goes with it."""
    gone = _newly_stranded(staging, before, after)
    return replace(after, pieces=[piece for piece in after.pieces if piece not in gone])


def _brought_along(staging: Staging, before: Scenario, after: Scenario, old: Piece, new: Piece) -> Scenario:
    """What stood on a piece that has moved, as a monster does on a room, moves with it."""
    for rider in _newly_stranded(staging, before, after) if old.zone == new.zone else []:
        if rider.place == old.place and rider is not new:
            moved = replace(rider, place=new.place)
            if not any(_rivals(staging, moved, each) for each in after.pieces if each is not rider):
                after = replace(after, pieces=[moved if each is rider else each for each in after.pieces])
    return after


def fitted(staging: Staging, scenario: Scenario, piece: Piece, seat: int) -> Piece:
    """With only the fields that its zone uses, and those filled: with this seat, and the first free place."""
    zone = staging.zones[piece.zone]
    places = [""] if zone.places is None else zone.places(scenario) or [""]
    free = (
        each for each in places if not any(_rivals(staging, replace(piece, place=each), p) for p in scenario.pieces)
    )
    names = [figure.field.name for figure in zone.figures]
    return replace(
        piece,
        seat=-1 if not zone.seated else seat if piece.seat < 0 else piece.seat,
        place=piece.place if piece.place in places else next(free, places[0]),
        figures={name: value for name, value in piece.figures.items() if name in names},
    )


def placed(staging: Staging, scenario: Scenario, piece: Piece, index: int | None = None) -> Scenario:
    """In place of the piece with this index, or else at the end. It ousts any that can't be there with it."""
    at = len(scenario.pieces) if index is None else index
    before, after = (
        [each for each in part if not _rivals(staging, piece, each)]
        for part in (scenario.pieces[:at], scenario.pieces[at + 1 :])
    )
    changed = replace(scenario, pieces=[*before, piece, *after])
    if index is not None:
        changed = _brought_along(staging, scenario, changed, scenario.pieces[index], piece)
    return _without_stranded(staging, scenario, changed)


def taken_off(staging: Staging, scenario: Scenario, index: int) -> Scenario:
    kept = [each for at, each in enumerate(scenario.pieces) if at != index]
    return _without_stranded(staging, scenario, replace(scenario, pieces=kept))


def raised(scenario: Scenario, index: int) -> tuple[Scenario, int]:
    """Ahead of the last piece of its pile before it. Returns its new index too."""
    pieces, piece = list(scenario.pieces), scenario.pieces[index]
    pile = [at for at, each in enumerate(pieces[:index]) if (each.zone, each.seat) == (piece.zone, piece.seat)]
    at = pile[-1] if pile else index
    pieces.insert(at, pieces.pop(index))
    return replace(scenario, pieces=pieces), at


def with_players(game: Game, scenario: Scenario, count: int) -> Scenario:
    """All that belonged to a seat that goes, goes with it, and so does what a smaller board has no place for."""
    known = {key: option for option in game.options for key in option.keys(count)}
    changed = replace(
        scenario,
        seats=[*scenario.seats, *[Role(NORMAL)] * count][:count],
        options={
            key: RANDOM if known[key].kind == "seat" and isinstance(value, int) and value >= count else value
            for key, value in scenario.options.items()
            if key in known
        },
        hero=scenario.hero if scenario.hero < count else 0,
        starter=scenario.starter if scenario.starter < count else -1,
        pieces=[piece for piece in scenario.pieces if piece.seat < count],
        events=[event for event in scenario.events if event.seat < count],
    )
    return _without_stranded(staging_of(game), scenario, changed)


def _held(declared: tuple[Figure, ...], values: Figures) -> Figures:
    return {each.field.name: each.nearest(values.get(each.field.name), ()) for each in declared}


def showable(game: Game, scenario: Scenario, content: Content) -> Scenario:
    """With no script, no cards dealt at random and no piece that is at fault. Other faults may be left."""
    staging = staging_of(game)
    undealt: Figures = dict.fromkeys(staging.dealt, 0)
    seats = [Role(HUMAN, _held(staging.seat, role.figures) | undealt) for role in scenario.seats]
    shown = replace(
        scenario,
        seats=seats,
        figures=_held(staging.table, scenario.figures),
        goals=[],
        events=[],
        rounds=0,
        tutorial=[],
    )
    while bad := [
        each.field for each in scenario_faults(game, shown, content) if each.field.removeprefix("piece").isdecimal()
    ]:
        shown = replace(shown, pieces=[each for at, each in enumerate(shown.pieces) if f"piece{at}" not in bad])
    return shown
