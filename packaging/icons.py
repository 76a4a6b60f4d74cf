"""The programs' icons, painted from the theme."""

from __future__ import annotations

import os
from pathlib import Path

from qtgame.render import theme
from qtgame.render.faces import ArtFace, pixmap

PROGRAMS = {"qtgame": "rolling-dices", "qtgame-editor": "quill-ink"}
SIDE = 256


def make_icons(folder: Path) -> None:
    from PySide6.QtGui import QGuiApplication

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _ = QGuiApplication.instance() or QGuiApplication([])
    for name, icon in PROGRAMS.items():
        for suffix in ("png", "ico", "icns"):
            if not pixmap(ArtFace(icon, theme.ATTACK), SIDE, SIDE, 1.0).save(str(path := folder / f"{name}.{suffix}")):
                raise OSError(f"Qt can't write {path}")
