"""A fight, over the lower part of the map. Its own spots are ("die", index) and ("balance",)."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from qtgame.engine.messages import total
from qtgame.games.adventurer.state import MONSTERS, PLAYERS
from qtgame.games.quest.fights import is_boss_fight
from qtgame.games.quest.state import Quest
from qtgame.games.quest.sums import Side, tally
from qtgame.play.narrator import Narrator
from qtgame.play.tables.adventurer import faces
from qtgame.play.tables.adventurer.arena import draw_cards
from qtgame.play.tables.adventurer.characters import ABOVE
from qtgame.play.tables.adventurer.fight_scene import (
    escape_fact,
    foe_groups,
    lead_in_words,
    reward,
    runner,
    sum_rows,
)
from qtgame.play.tables.quest.forecast import helped_chances, is_lost, loss_kills, percent, players_groups
from qtgame.play.tables.quest.layout import DICE_TOTAL, QuestLayout
from qtgame.play.tables.stage import Stage
from qtgame.render import paint, theme
from qtgame.render.faces import DieFace, IconFace, LabelFace
from qtgame.system.language import tr


def standing(play: Quest) -> str:
    sides = tally(play)
    if not sides.players.rolled:
        return tr("{chance} to win", chance=percent(sides.chance()))
    return lead_in_words(sides.players.strength() - sides.monsters.strength(), sides.wins_ties)


def die_box(layout: QuestLayout, monsters: bool, index: int, count: int) -> QRectF:
    """Dice get smaller rather than hide each other's pips."""
    row = layout.dice(monsters, count)
    step = int(min(row.height() + 4, (row.width() - DICE_TOTAL) / max(count, 1)))
    side = min(step - 2, row.height())
    return QRectF(row.right() - side - step * (count - 1 - index), row.center().y() - side // 2, side, side)


def _count(side: Side) -> int:
    return len(side.rolled) or total(side.dice)


def _dice(stage: Stage, layout: QuestLayout, play: Quest, which: int, side: Side) -> None:
    """Outlines until they are rolled."""
    rolled = [index for index, die in enumerate(play.state.arena().dice) if die.side == which]
    count, colour = _count(side), theme.DANGER if which == MONSTERS else theme.SEATS[play.state.active]
    for place in range(count):
        box = die_box(layout, which == MONSTERS, place, count)
        if rolled:
            stage.put(("die", rolled[place]), box, DieFace(side.rolled[place], colour), ABOVE + place / 64, spot=True)
        else:
            stage.put(("unrolled", which, place), box, IconFace("perspective-dice-six-faces-random", colour), ABOVE)
    plus = layout.dice(which == MONSTERS, count)
    plus.setRight(die_box(layout, which == MONSTERS, 0, count).left() - 4)
    words = tr("Rolled {total}", total=sum(side.rolled)) if rolled else tr("+{n} die", "+{n} dice", n=count)
    if paint.text_width(words, theme.font(12)) > plus.width():
        words = f"+{sum(side.rolled)}" if rolled else f"{count} ×"
    stage.put(("dice", which), plus, LabelFace(words, theme.TEXT, 14, align=paint.LEFT), ABOVE)


def _cards(stage: Stage, layout: QuestLayout, play: Quest, narrator: Narrator) -> None:
    arena, sides = layout.arena(), tally(play)
    rows = layout.dice(False, _count(sides.players)), layout.dice(True, _count(sides.monsters))
    if any(row.intersects(arena) for row in rows):
        arena.setBottom(rows[0].top() - 3)
    draw_cards(stage, arena, play, narrator)


def draw_fight(stage: Stage, layout: QuestLayout, play: Quest, narrator: Narrator) -> None:
    fight, sides = play.state.combat(), tally(play)
    left, right, colour = layout.side(False), layout.side(True), theme.SEATS[fight.fighter]
    title = " + ".join(narrator.name(seat) for seat in fight.fighters())
    rows = sum_rows(narrator, players_groups(play, narrator), left)
    face = faces.SumFace(title, sides.players.strength(), colour, rows)
    stage.put(("side", "players"), left, face, ABOVE, spot=True)
    sums = right.adjusted(0, 0, 0, -38)
    rows = sum_rows(narrator, foe_groups(play, narrator, sides.monsters.parts), sums)
    title = tr("The Boss") if is_boss_fight(play) else tr("Monsters")
    face = faces.SumFace(title, sides.monsters.strength(), theme.DANGER, rows)
    stage.put(("side", "monsters"), sums, face, ABOVE, spot=True)
    fact = QRectF(right.left(), sums.bottom() + 1, right.width(), 18)
    if is_lost(play):
        prize = faces.FactFace("broken-heart", tr("The fight is lost"))
    elif is_boss_fight(play):
        prize = faces.FactFace("crown", tr("The game"))
    else:
        prize = faces.FactFace("open-treasure-chest", reward(play))
    stage.put(("reward",), fact, prize, ABOVE)
    seat = runner(play, layout.near)
    if loss_kills(play, seat):
        stage.put(("odds",), fact.translated(0, 18), faces.FactFace("death-skull", tr("Losing kills")), ABOVE)
    else:
        stage.put(("odds",), fact.translated(0, 18), escape_fact(play, seat), ABOVE, spot=True)
    _dice(stage, layout, play, PLAYERS, sides.players)
    _dice(stage, layout, play, MONSTERS, sides.monsters)
    helpers = [each for each in helped_chances(play) if each[1] > sides.chance()] if sides.chance() < 1 else []
    help_ = " · ".join(f"{narrator.name(seat)} {percent(chance)}" for seat, chance in helpers)
    balance = faces.BalanceFace(
        float(sides.chance()), theme.LEGAL, standing(play), tr("With help: {seat}", seat=help_) * bool(helpers), True
    )
    stage.put(("balance",), layout.balance(), balance, ABOVE, spot=True)
    _cards(stage, layout, play, narrator)
