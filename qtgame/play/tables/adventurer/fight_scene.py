"""The parts that a fight is drawn from.

Its spots are ("side", name), ("foe", number), ("played", index) and ("odds",).
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import prod

from PySide6.QtCore import QRectF

from qtgame.engine.messages import Part
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.words import whole_percent
from qtgame.system.language import tr

Row = tuple[str, int, bool]
Groups = list[tuple[str, list[Part]]]


def runner(play: Adventure, viewer: int) -> int:
    """Whose odds of running away matter most now."""
    fight = play.state.combat()
    return fight.flight.seat if fight.flight else viewer if play.state.is_fighting(viewer) else fight.fighter


def escape_percent(play: Adventure, seat: int) -> str:
    """From the monster being run from, or else from all of them."""
    fight = play.state.combat()
    foes = [foe for foe in fight.foes if fight.flight is None or foe.id == fight.flight.foe]
    return whole_percent(prod((combat.escape_chance(play, seat, foe) for foe in foes), start=Fraction(1)))


def escape_fact(play: Adventure, seat: int, least: int = 0) -> faces.FactFace:
    return faces.FactFace("sprint", tr("{chance} to run away", chance=escape_percent(play, seat)), least=least)


def lead_in_words(lead: int, wins_ties: bool) -> str:
    if lead:
        return tr("Winning by {n}", n=lead) if lead > 0 else tr("Losing by {n}", n=-lead)
    return tr("A tie, which the players win") if wins_ties else tr("A tie, which the monsters win")


def sum_rows(narrator: Narrator, groups: Groups, box: QRectF) -> tuple[Row, ...]:
    """Each group under its first line, which is named for it. The smallest lines merge when there is no room."""
    most = int((box.height() - faces.SumFace.HEAD - 2) // faces.SumFace.LEAST_ROW)
    rows: list[Row] = [
        (name if name and not index else narrator.label(part), part.amount, bool(name) and not index)
        for name, parts in groups
        for index, part in enumerate(parts)
    ]
    if len(rows) <= most:
        return tuple(rows)
    kept = sorted(range(len(rows)), key=lambda index: (not rows[index][2], -abs(rows[index][1])))[: max(most - 1, 0)]
    rest = [row for index, row in enumerate(rows) if index not in kept]
    return (*(rows[index] for index in sorted(kept)), (tr("{n} more", n=len(rest)), sum(row[1] for row in rest), False))


def fighter_groups(play: Adventure, narrator: Narrator, parts_of: Callable[[int], list[Part]]) -> Groups:
    fighters, groups = play.state.combat().fighters(), []
    for seat in fighters:
        parts = parts_of(seat)
        level = tr("Level") if len(fighters) == 1 else tr("{name}: Level", name=narrator.name(seat))
        groups.append((level if parts and parts[0].key == "part.level" else "", parts))
    return groups


def foe_groups(play: Adventure, narrator: Narrator, whole: list[Part]) -> Groups:
    """Each monster, and then the rest of the `whole` sum."""
    groups = [(narrator.face(foe.card).name, combat.foe_parts(play, foe)) for foe in play.state.combat().foes]
    return [*groups, ("", whole[sum(len(parts) for _, parts in groups) :])]


def reward(play: Adventure) -> str:
    levels = tr("{n} level", "{n} levels", n=combat.levels_for(play, play.state.combat().fighter))
    return f"{levels}, {tr('{n} treasure', '{n} treasures', n=combat.treasures(play))}"
