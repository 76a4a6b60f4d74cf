"""The palettes and the type. Widgets, cards and charts all read them here.

`use_palette` rebinds the names that follow the theme, so read `theme.TEXT` when it is needed and never at import.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from qtgame.system.paths import RESOURCES, text_of


class Palette(NamedTuple):
    """Text, the three accents and the seats can all be read on the table, a panel and a popup."""

    table: str
    panel: str
    raised: str
    popup: str  # tips, and lists that drop down
    track: str  # the empty part of a gauge
    line: str
    text: str
    muted: str
    gold: str
    legal: str
    danger: str
    seats: tuple[str, ...]


DARK = Palette(
    table="#14181f",
    panel="#1d232d",
    raised="#283040",
    popup="#0d1015",
    track="#0d1015",
    line="#3a4456",
    text="#ece7db",
    muted="#9aa3b2",
    gold="#e8b84a",
    legal="#5fd3a0",
    danger="#ef6a5e",
    seats=("#56b4e9", "#f08a4b", "#3fbf9a", "#cc79a7", "#f0e442", "#a99cf5"),
)
LIGHT = Palette(
    table="#ece2cc",
    panel="#fbf7ee",
    raised="#f2e9d6",
    popup="#fffdf8",
    track="#ded1b5",
    line="#c6b695",
    text="#2b2218",
    muted="#675b4b",
    gold="#875700",
    legal="#0f6e46",
    danger="#b91d35",
    seats=("#1265a3", "#a54a00", "#0a705c", "#a3367a", "#6e6500", "#604bcb"),
)

# These follow the theme.
PALETTE = DARK
TABLE, PANEL, RAISED, POPUP, TRACK, LINE, TEXT, MUTED, GOLD, LEGAL, DANGER, SEATS = DARK
SHADOW = 1.0  # how dark a piece's shadow is, which is the table's affair and not the piece's
TEXT_SCALE = 1.0

# These are the same in every theme.
PAPER = "#f3e9d2"
INK = "#2a2118"
GILT = DARK.gold  # gold as a fill, under INK; GOLD is for words and lines
NIGHT = "#0d1015"  # shadows
ATTACK = "#a9711a"
HEALTH = "#b93d36"

EMBLEMS = ("circle", "triangle", "square", "diamond", "star", "hexagon")
RARITY = {"common": "#9aa3b2", "uncommon": "#5fd3a0", "rare": "#56b4e9", "epic": "#a99cf5", "legendary": "#e8b84a"}

SANS = "PT Sans"
SERIF = "PT Serif"
BODY = 14
LABEL = 12
SMALLEST = 11
CORNER = 8
CARD_RATIO = 63 / 88

_ON_PIECES = dict(
    zip(
        (LIGHT.text, LIGHT.muted, LIGHT.gold, LIGHT.legal, LIGHT.danger, *LIGHT.seats),
        (DARK.text, DARK.muted, DARK.gold, DARK.legal, DARK.danger, *DARK.seats),
        strict=True,
    )
)
_SIGNALS = {LIGHT.gold: "#d98e04", LIGHT.legal: "#0ea565", LIGHT.danger: "#e5333f"}
_LEAST_CONTRAST = 4.5  # WCAG's, for text


def use_palette(palette: Palette) -> None:
    global SHADOW
    SHADOW = 0.4 if palette is LIGHT else 1.0
    _bind(palette)


def _bind(palette: Palette) -> None:
    global PALETTE, TABLE, PANEL, RAISED, POPUP, TRACK, LINE, TEXT, MUTED, GOLD, LEGAL, DANGER, SEATS
    PALETTE = palette
    TABLE, PANEL, RAISED, POPUP, TRACK, LINE, TEXT, MUTED, GOLD, LEGAL, DANGER, SEATS = palette


def use_text_scale(scale: float) -> None:
    global TEXT_SCALE
    TEXT_SCALE = scale


def is_light() -> bool:
    return PALETTE is LIGHT


def faint() -> str:
    """A fill that just shows on the table and on a panel."""
    return TRACK if is_light() else RAISED


@contextmanager
def physical() -> Iterator[None]:
    """Around the painting of a card, a token or a page, which has the dark palette's colours in every theme."""
    outer = PALETTE
    _bind(DARK)
    try:
        yield
    finally:
        _bind(outer)


def on_piece(colour: str) -> str:
    """One of the theme's colours as it is on a piece, or on any other dark ground."""
    return _ON_PIECES.get(colour, colour)


def signal(colour: str) -> str:
    """An accent for a ring or a glow, which has to show on the table and on a dark piece alike."""
    return _SIGNALS.get(colour, colour)


def legible(colour: str) -> str:
    """A colour that was chosen for a dark ground, darkened until it can be read on a light table."""
    shade = QColor(colour)
    while is_light() and contrast(shade.name(), TABLE) < _LEAST_CONTRAST:
        shade.setHsv(shade.hue(), min(round(shade.saturation() * 1.06), 255), shade.value() - 6)
    return shade.name()


def contrast(colour: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shade = QColor(colour)
    channels = (shade.redF(), shade.greenF(), shade.blueF())
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def reading(size: float) -> int:
    """The pixels for words that are read rather than drawn on a piece, or for the room that they need."""
    return round(size * TEXT_SCALE)


@cache
def load_fonts() -> None:
    for path in (RESOURCES / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(text_of(path))


def font(size: float = BODY, bold: bool = False, serif: bool = False, italic: bool = False) -> QFont:
    chosen = QFont(SERIF if serif else SANS)
    chosen.setPixelSize(max(round(size), SMALLEST))
    chosen.setBold(bold or serif)
    chosen.setItalic(italic)
    # Hinting changes widths with the pixel ratio, so text that fitted when measured would not when painted.
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return chosen


def reading_font(size: float = BODY, bold: bool = False, serif: bool = False) -> QFont:
    return font(reading(size), bold, serif)


def colour_or(written: str, fallback: str) -> str:
    """For a colour that comes from a pack."""
    return QColor(written).name() if QColor.isValidColorName(written) else fallback


def faded(colour: str, alpha: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(alpha)
    return tint


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    a, b = QColor(colour), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue).name()
