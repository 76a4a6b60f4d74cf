"""Dresses the whole program in a theme and a size of text."""

from __future__ import annotations

from PySide6.QtWidgets import QApplication

from qtgame.play.settings import TEXT_SIZES, THEMES
from qtgame.render import theme
from qtgame.render.faces import forget_pixmaps
from qtgame.render.style import apply_theme


def dress(theme_name: str, text_size: str) -> None:
    """Screens that are already built must be built again."""
    palette, scale = THEMES[theme_name][1], TEXT_SIZES[text_size][1]
    if (palette, scale) != (theme.PALETTE, theme.TEXT_SCALE):
        theme.use_palette(palette)
        theme.use_text_scale(scale)
        forget_pixmaps()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app)
