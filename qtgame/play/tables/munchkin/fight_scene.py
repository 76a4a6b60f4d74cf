"""The fight in the middle of the table."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF

from qtgame.engine.messages import total
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.fight_scene import (
    draw_cards,
    escape_percent,
    fighter_groups,
    foe_groups,
    lead_in_words,
    reward,
    runner,
    sum_rows,
)
from qtgame.play.tables.adventurer.layout import Layout
from qtgame.play.tables.stage import GROUND, Stage
from qtgame.render import theme
from qtgame.system.language import tr

_FACT = 20


def standing(play: Adventure) -> str:
    return lead_in_words(combat.players_total(play) - total(combat.monsters_parts(play)), combat.wins_ties(play))


def draw_fight(stage: Stage, layout: Layout, play: Adventure, narrator: Narrator) -> None:
    fight = play.state.combat()
    ours, theirs, colour = combat.players_total(play), total(combat.monsters_parts(play)), theme.SEATS[fight.fighter]
    left, right = layout.side(False), layout.side(True)
    groups = fighter_groups(play, narrator, partial(combat.fighter_parts, play))
    rows = sum_rows(narrator, [*groups, ("", combat.shared_parts(play))], left)
    title = " + ".join(narrator.name(seat) for seat in fight.fighters())
    stage.put(("side", "players"), left, faces.SumFace(title, ours, colour, rows), GROUND + 2, spot=True)

    sums = right.adjusted(0, 0, 0, -2 * _FACT - 2)
    face = faces.SumFace(
        tr("Monsters"),
        theirs,
        theme.DANGER,
        sum_rows(narrator, foe_groups(play, narrator, combat.monsters_parts(play)), sums),
    )
    stage.put(("side", "monsters"), sums, face, GROUND + 2, spot=True)
    fact = QRectF(right.left(), sums.bottom() + 2, right.width(), _FACT)
    stage.put(("reward",), fact, faces.FactFace("open-treasure-chest", reward(play)), GROUND + 2)
    odds = tr("{chance} to run away", chance=escape_percent(play, runner(play, layout.near)))
    stage.put(("odds",), fact.translated(0, _FACT), faces.FactFace("sprint", odds), GROUND + 2, spot=True)

    share = (max(ours, 0) + 0.01) / (max(ours, 0) + max(theirs, 0) + 0.02)
    ties = tr("The players win ties") if combat.wins_ties(play) else ""
    stage.put(("balance",), layout.balance(), faces.BalanceFace(share, colour, ties, standing(play)), GROUND + 2)
    draw_cards(stage, layout.arena(), play, narrator)
