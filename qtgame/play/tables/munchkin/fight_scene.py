"""The fight in the middle of the table."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF

from qtgame.engine.messages import total
from qtgame.games.adventurer import combat
from qtgame.games.adventurer.state import TOP_LEVEL, Adventure
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.arena import draw_cards
from qtgame.play.tables.adventurer.fight_scene import (
    escape_fact,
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


def _needed_roll(play: Adventure, seat: int) -> int:
    """To get away from a lone monster; 0 if the die makes no difference."""
    foes = play.state.combat().foes
    least = combat.least_roll(play, seat, foes[0]) if len(foes) == 1 else 0
    return least if 1 < least <= combat.DIE else 0


def draw_fight(stage: Stage, layout: Layout, play: Adventure, narrator: Narrator) -> None:
    fight = play.state.combat()
    ours, theirs, colour = combat.players_total(play), total(combat.monsters_parts(play)), theme.SEATS[fight.fighter]
    left, right = layout.side(False), layout.side(True)
    groups = fighter_groups(play, narrator, partial(combat.fighter_parts, play))
    rows = sum_rows(narrator, [*groups, ("", combat.shared_parts(play))], left)
    title = " + ".join(narrator.name(seat) for seat in fight.fighters())
    stage.put(("side", "players"), left, faces.SumFace(title, ours, colour, rows, fight.fighter), GROUND + 2, spot=True)

    sums = right.adjusted(0, 0, 0, -2 * _FACT - 2)
    rows = sum_rows(narrator, foe_groups(play, narrator, combat.monsters_parts(play)), sums)
    face = faces.SumFace(tr("Monsters"), theirs, theme.DANGER, rows)
    stage.put(("side", "monsters"), sums, face, GROUND + 2, spot=True)
    fact = QRectF(right.left(), sums.bottom() + 2, right.width(), _FACT)
    stage.put(("reward",), fact, faces.FactFace("open-treasure-chest", reward(play)), GROUND + 2)
    seat = runner(play, layout.near)
    odds = escape_fact(play, seat, _needed_roll(play, seat))
    stage.put(("odds",), fact.translated(0, _FACT), odds, GROUND + 2, spot=True)

    share = (max(ours, 0) + 0.01) / (max(ours, 0) + max(theirs, 0) + 0.02)
    ties = tr("The players win ties") if combat.wins_ties(play) else ""
    stage.put(("balance",), layout.balance(), faces.BalanceFace(share, colour, ties, standing(play)), GROUND + 2)
    # The winning kill ends the game with its fight still on the table.
    slain = any(play.state.players[each].level >= TOP_LEVEL for each in fight.fighters())
    draw_cards(stage, layout.arena(), play, narrator, slain)
