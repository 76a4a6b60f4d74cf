"""The fight in the middle of the table.

Its spots are ("side", name), ("foe", number), ("played", index) and ("odds",).
"""

from __future__ import annotations

from fractions import Fraction
from math import prod

from PySide6.QtCore import QRectF

from qtgame.engine.messages import Part, total
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import PLAYERS, Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.munchkin.layout import Layout
from qtgame.play.tables.stage import GROUND, PIECES, Key, Stage
from qtgame.render import paint, theme
from qtgame.render.faces import IconFace, LabelFace
from qtgame.system.language import tr

Row = tuple[str, int, bool]
_FACT = 20
_SMALLER = 0.68  # a card played on the fight, beside a monster's


def runner(play: Adventure, viewer: int) -> int:
    """Whose odds of running away matter most now."""
    fight = play.state.combat()
    return fight.flight.seat if fight.flight else viewer if play.state.is_fighting(viewer) else fight.fighter


def escape_percent(play: Adventure, seat: int) -> str:
    """From the monster being run from, or else from all of them."""
    fight = play.state.combat()
    foes = [foe for foe in fight.foes if fight.flight is None or foe.id == fight.flight.foe]
    return f"{round(100 * prod((combat.escape_chance(play, seat, foe) for foe in foes), start=Fraction(1)))}%"


def standing(play: Adventure) -> str:
    lead = combat.players_total(play) - total(combat.monsters_parts(play))
    if lead:
        return tr("Winning by {n}", n=lead) if lead > 0 else tr("Losing by {n}", n=-lead)
    return tr("A tie, which the players win") if combat.wins_ties(play) else tr("A tie, which the monsters win")


def _rows(narrator: Narrator, groups: list[tuple[str, list[Part]]], most: int) -> tuple[Row, ...]:
    """Each group under its first line, which is named for it. The smallest lines merge when there is no room."""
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


def _room(box: QRectF) -> int:
    return int((box.height() - faces.SumFace.HEAD - 2) // faces.SumFace.LEAST_ROW)


def draw_fight(stage: Stage, layout: Layout, play: Adventure, narrator: Narrator) -> None:
    fight = play.state.combat()
    ours, theirs, colour = combat.players_total(play), total(combat.monsters_parts(play)), theme.SEATS[fight.fighter]
    left, right = layout.side(False), layout.side(True)
    groups = []
    for seat in fight.fighters():
        parts = combat.fighter_parts(play, seat)
        level = tr("Level") if len(fight.fighters()) == 1 else tr("{name}: Level", name=narrator.name(seat))
        groups.append((level if parts and parts[0].key == "part.level" else "", parts))
    rows = _rows(narrator, [*groups, ("", combat.shared_parts(play))], _room(left))
    title = " + ".join(narrator.name(seat) for seat in fight.fighters())
    stage.put(("side", "players"), left, faces.SumFace(title, ours, colour, rows), GROUND + 2, spot=True)

    groups = [(narrator.face(foe.card).name, combat.foe_parts(play, foe)) for foe in fight.foes]
    boosts = combat.monsters_parts(play)[sum(len(parts) for _, parts in groups) :]
    sums = right.adjusted(0, 0, 0, -2 * _FACT - 2)
    face = faces.SumFace(tr("Monsters"), theirs, theme.DANGER, _rows(narrator, [*groups, ("", boosts)], _room(sums)))
    stage.put(("side", "monsters"), sums, face, GROUND + 2, spot=True)
    levels = tr("{n} level", "{n} levels", n=combat.levels_for(play, fight.fighter))
    loot = tr("{n} treasure", "{n} treasures", n=combat.treasures(play))
    fact = QRectF(right.left(), sums.bottom() + 2, right.width(), _FACT)
    stage.put(("reward",), fact, faces.FactFace("open-treasure-chest", f"{levels}, {loot}"), GROUND + 2)
    odds = tr("{chance} to run away", chance=escape_percent(play, runner(play, layout.near)))
    stage.put(("odds",), fact.translated(0, _FACT), faces.FactFace("sprint", odds), GROUND + 2, spot=True)

    share = (max(ours, 0) + 0.01) / (max(ours, 0) + max(theirs, 0) + 0.02)
    ties = tr("The players win ties") if combat.wins_ties(play) else ""
    stage.put(("balance",), layout.balance(), faces.BalanceFace(share, colour, ties, standing(play)), GROUND + 2)
    _draw_cards(stage, layout.arena(), play, narrator)


def _draw_cards(stage: Stage, arena: QRectF, play: Adventure, narrator: Narrator) -> None:
    """From the left: what was played for the players, the monsters, and what was played for those."""
    fight = play.state.combat()
    played: list[tuple[Key, str, int]] = [(("played", i), each.card, each.seat) for i, each in enumerate(fight.played)]
    friendly = [card for card, each in zip(played, fight.played, strict=True) if each.target == PLAYERS]
    foes: list[tuple[Key, str, int]] = [(("foe", foe.id), foe.card, -1) for foe in fight.foes]
    cards = [*friendly, (("swords",), "", -1), *foes, *(card for card in played if card not in friendly)]
    shares = [0.3 if not card else 1.0 if seat < 0 else _SMALLER for _, card, seat in cards]
    unit = max(min(arena.height() * theme.CARD_RATIO, (arena.width() - 6 * len(cards)) / sum(shares)), 112)
    widths = [max(round(unit * share), 88) if share > 0.5 else 34 for share in shares]
    squeeze = min((arena.width() - widths[-1]) / (sum(widths[:-1]) + 6 * (len(cards) - 1)), 1)
    left = arena.center().x() - (widths[-1] + squeeze * (sum(widths[:-1]) + 6 * (len(cards) - 1))) / 2
    for index, ((key, card, seat), width) in enumerate(zip(cards, widths, strict=True)):
        height = min(round(width / theme.CARD_RATIO), arena.height())
        box = QRectF(round(left), round(arena.center().y() - height / 2), width, height)
        left += (width + 6) * squeeze
        if not card:
            stage.put(key, paint.around(box.center(), 28), IconFace("crossed-swords", theme.GOLD), GROUND + 2)
            continue
        stage.put(key, box, narrator.face(card), PIECES + 2 * (seat < 0) + index / 16, spot=True)
        if seat >= 0:
            tag = QRectF(box.left(), box.bottom() + 3, int((width + 6) * squeeze) - 6, 16)
            stage.put(("by", *key), tag, LabelFace(narrator.name(seat), theme.SEATS[seat], bold=True), GROUND + 2)
