"""The palette and the type. Widgets, cards and charts all read them here."""

from __future__ import annotations

from functools import cache

from PySide6.QtGui import QColor, QFont, QFontDatabase

from qtgame.system.paths import RESOURCES

TABLE = "#14181f"
PANEL = "#1d232d"
RAISED = "#283040"
LINE = "#3a4456"
TEXT = "#ece7db"
MUTED = "#9aa3b2"
PAPER = "#f3e9d2"
INK = "#2a2118"
GOLD = "#e8b84a"
LEGAL = "#5fd3a0"
DANGER = "#ef6a5e"
NIGHT = "#0d1015"  # tips and shadows
ATTACK = "#a9711a"
HEALTH = "#b93d36"

SEATS = ("#56b4e9", "#f08a4b", "#3fbf9a", "#cc79a7", "#f0e442", "#a99cf5")
EMBLEMS = ("circle", "triangle", "square", "diamond", "star", "hexagon")
RARITY = {"common": "#9aa3b2", "uncommon": "#5fd3a0", "rare": "#56b4e9", "epic": "#a99cf5", "legendary": "#e8b84a"}

SANS = "PT Sans"
SERIF = "PT Serif"
BODY = 14
LABEL = 12
SMALLEST = 11
CORNER = 8
CARD_RATIO = 63 / 88


@cache
def load_fonts() -> None:
    for path in (RESOURCES / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(path))


def font(size: float = BODY, bold: bool = False, serif: bool = False, italic: bool = False) -> QFont:
    chosen = QFont(SERIF if serif else SANS)
    chosen.setPixelSize(max(round(size), SMALLEST))
    chosen.setBold(bold or serif)
    chosen.setItalic(italic)
    # Hinting changes widths with the pixel ratio, so text that fitted when measured would not when painted.
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return chosen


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
