"""What is shown while no pack is open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.document.workshop import Workshop
from editor.packs.making import EXPANSION, make_pack
from qtgame.games.registry import COVERS, GAMES
from qtgame.play.widgets import STRETCH, Picture, button, column, label, row
from qtgame.render import theme
from qtgame.render.faces import IconFace
from qtgame.system.language import say, tr


class Welcome(QWidget):
    def __init__(self, workshop: Workshop, made: Callable[[str], object]) -> None:
        super().__init__()

        def expand(game: str) -> None:
            if pack := make_pack(workshop, GAMES[game].base_pack, EXPANSION):
                made(pack)

        tiles = [
            column(
                row(STRETCH, Picture(IconFace(cover.icon, theme.GOLD), 84, 84), STRETCH),
                button(say(cover.title), f"expand-{cover.id}", partial(expand, cover.id)),
                gap=12,
            )
            for cover in COVERS.values()
        ]
        words = [
            label(tr("What shall we make?"), "banner"),
            label(tr("Choose a game to start an expansion for it."), "muted"),
        ]
        for each in words:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, *words, 24, row(STRETCH, *tiles, STRETCH, gap=16), STRETCH))
