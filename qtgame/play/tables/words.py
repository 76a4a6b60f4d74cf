"""Turns of phrase that every table's tips and prompts use."""

from __future__ import annotations

from fractions import Fraction

from qtgame.engine.messages import Part
from qtgame.play.narrator import Narrator, stacked, tinted
from qtgame.render import theme


def muted(html: str) -> str:
    return tinted(html, theme.MUTED) if html else ""


def dotted(*words: str) -> str:
    """Those that are not empty, in a line."""
    return " · ".join(filter(None, words))


def whole_percent(chance: Fraction) -> str:
    return f"{round(100 * chance)}%"


def titled_sum(narrator: Narrator, title: str, parts: list[Part]) -> str:
    """Nothing, for a sum of nothing."""
    return stacked(f"<b>{title}</b>") + narrator.parts(parts) if parts else ""
