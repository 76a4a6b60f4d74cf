"""A fight in words: both sides item by item, and the exact chance to win, alone and with each possible helper."""

from __future__ import annotations

from fractions import Fraction

from qtgame.engine.messages import total
from qtgame.games.quest.dungeon import ENTRANCE
from qtgame.games.quest.fights import Retreat, is_boss_fight
from qtgame.games.quest.state import Quest
from qtgame.games.quest.sums import Side, aid_parts, boss_foe, hero_parts, possible_helpers, supposing, tally
from qtgame.play.narrator import Narrator, signed, stacked, tinted
from qtgame.play.tables.adventurer.fight_scene import Groups, fighter_groups, foe_groups
from qtgame.play.tables.words import muted
from qtgame.render import theme
from qtgame.system.language import tr

_BAR = 70  # pixels


def percent(chance: Fraction) -> str:
    """To a tenth, and never 0 or 100 unless it is."""
    tenths = round(chance * 1000) if chance in (0, 1) else min(max(round(chance * 1000), 1), 999)
    return f"{tenths / 10:g}%".replace(".", tr(".", context="decimal mark"))


def odds_colour(chance: Fraction) -> str:
    return theme.LEGAL if chance >= Fraction(2, 3) else theme.GOLD if chance >= Fraction(2, 5) else theme.DANGER


def is_lost(play: Quest) -> bool:
    """And its health paid: what is left is to run, and then to retreat."""
    return any(isinstance(frame, Retreat) for frame in play.state.stack)


def loss_kills(play: Quest, seat: int) -> bool:
    """Q28: before any Run Away roll."""
    return play.state.heroes[seat].health == 1 and not is_lost(play)


def with_dice(side: Side) -> str:
    if side.rolled:
        return signed(side.strength(), False)
    return tr("{total} + {n} die", "{total} + {n} dice", total=signed(side.strength(), False), n=total(side.dice))


def helped_chances(play: Quest) -> list[tuple[int, Fraction]]:
    """The best helper first."""
    fighter, cell = play.state.combat().fighter, play.state.arena().cell
    chances = [(seat, tally(supposing(play, fighter, cell, seat)).chance()) for seat in possible_helpers(play)]
    return sorted(chances, key=lambda each: -each[1])


def players_groups(play: Quest, narrator: Narrator) -> Groups:
    return [*fighter_groups(play, narrator, lambda seat: hero_parts(play, seat)), ("", aid_parts(play))]


def _row(left: str, right: str, middle: str = "") -> str:
    cells = (
        f'<td>{left}</td><td valign="middle" style="padding-left:8px">{middle}</td>'
        if middle
        else f'<td colspan="2">{left}</td>'
    )
    return f'<tr>{cells}<td align="right" style="padding-left:12px; white-space:nowrap">{right}</td></tr>'


def side_rows(narrator: Narrator, title: str, groups: Groups, side: Side) -> str:
    rows = [_row(f"<b>{title}</b>", f"<b>{with_dice(side)}</b>")]
    for name, parts in groups:
        for index, part in enumerate(parts):
            rows.append(_row(muted(narrator.part(part)), signed(part.amount, bool(index or not name))))
    for part in side.dice[1:]:
        rows.append(_row(narrator.part(part), tr("+{n} die", "+{n} dice", n=part.amount)))
    if side.rolled:
        rows.append(_row(muted(tr("Dice")), signed(sum(side.rolled))))
    return "".join(rows)


def _odds_row(label: str, chance: Fraction) -> str:
    colour, lit = odds_colour(chance), round(_BAR * chance)
    cells = [
        f'<td width="{width}" bgcolor="{fill}"></td>'
        for width, fill in ((lit, colour), (_BAR - lit, theme.RAISED))
        if width
    ]
    bar = f'<table cellspacing="0" cellpadding="0" style="font-size:6px"><tr>{"".join(cells)}</tr></table>'
    return _row(label, tinted(percent(chance), colour, bold=True), bar)


def forecast(play: Quest, narrator: Narrator) -> str:
    """Of the fight in `play`, as rich text."""
    sides, fight = tally(play), play.state.combat()
    names = " + ".join(narrator.seat(seat) for seat in fight.fighters())
    gang = tr("Monster") if len(fight.foes) == 1 else tr("Gang of {n}", n=len(fight.foes))
    gang = tr("The Boss") if is_boss_fight(play) else gang
    rows = side_rows(narrator, names, players_groups(play, narrator), sides.players)
    rows += side_rows(narrator, gang, foe_groups(play, narrator, sides.monsters.parts), sides.monsters)
    rows += '<tr><td colspan="3" style="font-size:5px"></td></tr>'
    rows += _odds_row(tr("Alone") if len(fight.fighters()) == 1 else tr("Together"), sides.chance())
    for seat, chance in helped_chances(play):
        rows += _odds_row(tr("With help: {seat}", seat=narrator.seat(seat)), chance)
    doomed = loss_kills(play, fight.fighter) and sides.chance() < 1
    peril = tinted(tr("At 1 health, losing means death."), theme.DANGER) if doomed else ""
    ties = muted(tr("The players win ties")) if sides.wins_ties else ""
    return f'<table cellspacing="0">{rows}</table>{stacked(ties, peril)}'


def boss_forecast(play: Quest, narrator: Narrator, seat: int) -> str:
    trial = supposing(play, seat, ENTRANCE)
    trial.state.combat().foes = (boss_foe(trial, ""),)
    warning = tr(
        "That is for a plain Boss: the monster drawn adds its own rules, and often dice. Losing costs a level."
    )
    return forecast(trial, narrator) + stacked(tinted(warning, theme.GOLD))
