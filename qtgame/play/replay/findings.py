"""A review in words: its turning points and its costliest choices."""

from __future__ import annotations

from html import escape
from itertools import islice

from qtgame.engine.messages import Event
from qtgame.games.lookahead import Move
from qtgame.play.narrator import Narrator, signed, stacked, tinted
from qtgame.play.replay.viewing import Advice
from qtgame.play.tables.guide import Guide
from qtgame.play.tables.table import Table
from qtgame.render import theme
from qtgame.review.turns import TurningPoint
from qtgame.system.language import tr

MISTAKE_ICON = "hazard-sign"


def percent(chance: float) -> int:
    return round(chance * 100)


def turn_icon(turn: TurningPoint) -> str:
    return "rolling-dices" if turn.is_lucky else "brain"


def turn_title(turn: TurningPoint) -> str:
    if turn.is_lucky:
        return tr("Good luck") if turn.swing.size > 0 else tr("Bad luck")
    return tr("Gained by play") if turn.swing.size > 0 else tr("Lost by play")


def turn_figures(turn: TurningPoint) -> tuple[int, int]:
    """The chance before and after."""
    before, after, seat = turn.swing
    return percent(before.chances[seat]), percent(after.chances[seat])


def turn_words(narrator: Narrator, turn: TurningPoint) -> str:
    old, new = turn_figures(turn)
    luck = percent(turn.luck)
    return tr(
        "{seat}: the chance to win went from {old}% to {new}%. Dice and cards: {luck}. Play: {play}.",
        seat=narrator.seat(turn.swing.seat),
        old=old,
        new=new,
        luck=f"<b>{signed(luck)}</b>",
        play=f"<b>{signed(new - old - luck)}</b>",
    )


def _move_words(narrator: Narrator, table: Table, move: Move, events: tuple[Event, ...]) -> str:
    """By its button, if that says it all; or else by the first that comes of it."""
    pressed = Guide(table, move).button
    told = " ".join(islice(filter(None, (narrator.word(event.key, event.args) for event in events)), 2))
    if pressed is not None and (pressed.move == move or not told):
        return tr("“{button}”", button=escape(pressed.label))
    return told or tr("another move")


def advice_words(narrator: Narrator, table: Table, advice: Advice) -> str:
    played = _move_words(narrator, table, advice.mistake.played, advice.if_played)
    better = _move_words(narrator, table, advice.better, advice.if_better)
    gain = tr("Better by {n} point:", "Better by {n} points:", n=percent(advice.mistake.cost))
    return stacked(
        f"{tinted(tr('Played:'), theme.DANGER, bold=True)} {played}", f"{tinted(gain, theme.LEGAL, bold=True)} {better}"
    )
