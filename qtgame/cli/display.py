"""Checks that Qt can start, since it would abort the process itself."""

from __future__ import annotations

import ctypes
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


def start_offscreen() -> None:
    """For a command that needs Qt's fonts, and no display."""
    require_qt()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from qtgame.play.app import application

    application()


def _x_answers() -> bool:
    """A remote session often keeps a DISPLAY whose server has gone."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # Qt will name the missing library
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)  # left open: a server resets when its last client leaves


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    return platform != "xcb" or (bool(os.environ.get("DISPLAY")) and _x_answers())


def require_display() -> None:
    if not has_display():
        raise QtgameError(
            Phrase(
                "There is no display to open a window on. These commands work without one: "
                "simulate, screenshot, pack, sheet, print, png and tts; so does ./run test."
            )
        )
    require_qt()
