"""The rows of the lists of games and scenarios."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from qtgame.games.packs import PICTURE
from qtgame.games.registry import COVERS
from qtgame.play.catalogue import ListedScenario
from qtgame.play.widgets import STRETCH, ElidedLabel, Picture, button, column, row
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import language, tr


def when(seconds: float) -> str:
    return QLocale(language().code).toString(QDateTime.fromSecsSinceEpoch(int(seconds)), "d MMM yyyy, HH:mm")


def icon_of(scenario: ListedScenario) -> str:
    """A pack's own pictures are loaded only with the pack."""
    return COVERS[scenario.game].icon if scenario.icon.startswith(PICTURE) else scenario.icon


def entry_button(
    icon: str, title: str, detail: str, name: str, clicked: Callable[[], object], solved: bool = False
) -> QPushButton:
    entry = button("", name, clicked)
    entry.setAccessibleName(", ".join([title, detail, *[tr("Solved")] * solved]))
    entry.setFixedHeight(2 * entry.fontMetrics().height() + 20)
    entry.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    words = column(ElidedLabel(title), ElidedLabel(detail, "muted"), gap=0)
    tick = [Picture(IconFace("check-mark", theme.LEGAL), 16, 16)] if solved else []
    entry.setLayout(row(Picture(IconFace(icon, theme.GOLD), 28, 28), words, STRETCH, *tick, gap=10, margin=8))
    for child in entry.findChildren(QWidget):
        child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return entry
