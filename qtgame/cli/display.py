"""Checks that a window can open, since Qt itself would abort the process."""

from __future__ import annotations

import os
import sys

from qtgame.engine.errors import QtgameError
from qtgame.engine.words import Phrase


def require_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise QtgameError(
            Phrase("Qt can't be loaded: {cause}. In a clone, ./run installs its system libraries or names them."),
            cause=error,
        ) from error


def require_display() -> None:
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    if not named and sys.platform not in ("win32", "darwin"):
        raise QtgameError(
            Phrase(
                "There is no display to open a window on. These commands work without one: "
                "simulate, screenshot, pack list and pack cards; so does ./run test."
            )
        )
    require_qt()
