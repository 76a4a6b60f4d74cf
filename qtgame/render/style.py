"""Dresses Qt's own widgets in the theme."""

from __future__ import annotations

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from qtgame.render import theme
from qtgame.render.theme import mix, reading
from qtgame.system.paths import RESOURCES, text_of

_ICONS = text_of((RESOURCES / "icons").as_posix())


def _sheet() -> str:
    """A widget opts into a look with its `role` property."""
    dim, gilt_edge = mix(theme.MUTED, theme.PANEL, 0.5), mix(theme.GILT, theme.GOLD, 0.45)
    veil, arrows = ("rgba(74, 58, 36, 150)", "-ink") if theme.is_light() else ("rgba(13, 16, 21, 200)", "")
    growth = reading(theme.BODY) - theme.BODY  # titles gain only this, and buttons give it back from their padding
    return f"""
QLabel[role=muted] {{ color: {theme.MUTED}; }}
QLabel[role=error] {{ color: {theme.DANGER}; }}
QLabel[role=heading] {{ font-family: "{theme.SERIF}"; font-weight: bold; font-size: {reading(17)}px; }}
QLabel[role=title] {{ font-family: "{theme.SERIF}"; font-weight: bold; font-size: {20 + growth}px; }}
QFrame[role=bar] QLabel[role=title] {{ font-size: 20px; }}
QLabel[role=banner] {{ font-family: "{theme.SERIF}"; font-weight: bold; font-size: {34 + growth}px; }}
QLabel[role=pill], QPushButton[role=pill] {{
    background: {theme.RAISED}; color: {theme.MUTED}; border: 1px solid {theme.RAISED};
    border-radius: {reading(17) // 2 + 3}px; padding: 2px 8px;
    font-size: {reading(13)}px; min-height: {reading(17)}px; max-height: {reading(17)}px;
}}
QPushButton[role=pill]:hover, QPushButton[role=pill]:focus {{ color: {theme.TEXT}; border-color: {theme.MUTED}; }}
QLabel[role=pill][current=true], QPushButton[role=pill][current=true] {{
    background: {theme.GILT}; border-color: {gilt_edge}; color: {theme.INK}; }}
QPushButton[role=pill][current=true]:focus {{ border-color: {theme.TEXT}; }}
QFrame[role=bar] {{ background: {theme.PANEL}; border-bottom: 1px solid {theme.LINE}; }}
QFrame[role=side] {{ background: {theme.PANEL}; border-left: 1px solid {theme.LINE}; }}
QFrame[role=panel] {{ background: {theme.PANEL}; border: 1px solid {theme.LINE}; border-radius: 8px; }}
QFrame[role=well] {{ background: {theme.TABLE}; border-radius: 8px; }}
QFrame[role=veil] {{ background: {veil}; }}
QFrame[role=cover] {{ background: {theme.TABLE}; }}
QLabel[role=tip], QToolTip {{
    background: {theme.POPUP}; color: {theme.TEXT}; border: 1px solid {theme.LINE}; border-radius: 8px; padding: 8px;
}}

QPushButton {{
    background: {theme.RAISED}; border: 1px solid {theme.LINE}; border-radius: 6px; padding: 6px {14 - growth}px;
    outline: none;
}}
QPushButton:hover {{ background: {mix(theme.RAISED, theme.TEXT, 0.08)}; border-color: {theme.MUTED}; }}
QPushButton:focus {{ border-color: {theme.GOLD}; }}
QPushButton:checked {{
    background: {mix(theme.RAISED, theme.GILT, 0.22)}; border-color: {theme.GOLD}; color: {theme.GOLD};
}}
QPushButton[role=small] {{ padding: 4px; font-size: {reading(13)}px; }}
QFrame[role=countdown] {{ background: {theme.signal(theme.GOLD)}; }}
QPushButton:pressed {{ background: {theme.PANEL}; }}
QPushButton[role=main] {{
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1,
        stop: 0 {mix(theme.GILT, theme.DARK.text, 0.2)}, stop: 1 {mix(theme.GILT, theme.INK, 0.1)});
    border-color: {gilt_edge}; color: {theme.INK}; font-weight: bold;
}}
QPushButton[role=main]:hover {{ background: {mix(theme.GILT, theme.DARK.text, 0.3)}; }}
QPushButton[role=main]:focus {{ border-color: {theme.TEXT}; }}
QPushButton[role=flat] {{ background: transparent; border-color: transparent; padding: 4px; }}
QPushButton[role=flat]:hover, QPushButton[role=flat]:focus {{ background: {theme.RAISED}; border-color: {theme.LINE}; }}
QPushButton:disabled, QPushButton[role=main]:disabled {{
    background: {theme.PANEL}; border-color: {theme.RAISED}; color: {dim};
}}
QPushButton::menu-indicator {{ width: 0; }}

QLineEdit, QComboBox, QSpinBox {{
    background: {theme.RAISED}; border: 1px solid {theme.LINE}; border-radius: 6px; padding: 5px 8px;
    min-height: {reading(20)}px;
}}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border-color: {theme.GOLD}; }}
QComboBox {{ padding-right: 28px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 26px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{_ICONS}/down{arrows}.svg"); width: 10px; height: 6px; }}
QSpinBox::up-arrow {{ image: url("{_ICONS}/up{arrows}.svg"); width: 10px; height: 6px; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 24px; }}
QComboBox QAbstractItemView {{ background: {theme.POPUP}; border: 1px solid {theme.LINE}; outline: none; }}
QComboBox QAbstractItemView::item {{ min-height: {reading(28)}px; padding-left: 6px; }}
QComboBox QAbstractItemView::item:selected {{ background: {theme.RAISED}; color: {theme.GOLD}; }}
QCheckBox {{ spacing: 8px; outline: none; }}
QCheckBox::indicator {{ width: 16px; height: 16px; border: 1px solid {theme.MUTED}; border-radius: 4px; }}
QCheckBox::indicator:checked {{
    background: {theme.GILT}; border-color: {gilt_edge}; image: url("{_ICONS}/check.svg");
}}
QCheckBox::indicator:focus {{ border-color: {theme.TEXT}; }}

QMenu {{ background: {theme.PANEL}; border: 1px solid {theme.LINE}; padding: 4px; }}
QMenu::item {{ padding: 6px 24px 6px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: {theme.RAISED}; color: {theme.GOLD}; }}
QMenu::item:disabled {{ color: {dim}; }}
QMenu::separator {{ height: 1px; background: {theme.LINE}; margin: 4px 8px; }}
QTextBrowser, QScrollArea {{ background: transparent; border: none; }}
QScrollBar:vertical {{ background: transparent; width: 10px; }}
QScrollBar::handle:vertical {{ background: {theme.LINE}; border-radius: 3px; min-height: 28px; margin: 0 2px; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QProgressBar {{ background: {theme.TABLE}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {theme.signal(theme.GOLD)}; border-radius: 4px; }}
QDialog {{ background: {theme.PANEL}; }}
QFileDialog QToolButton {{
    background: {theme.RAISED if theme.is_light() else theme.MUTED}; border-radius: 4px; padding: 3px;
}}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
"""


def apply_theme(app: QApplication) -> None:
    """As it is now. Widgets that have set a font or a colour of their own must be made anew."""
    sheet = _sheet()
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        theme.load_fonts()
        app.setStyle("Fusion")
    app.setFont(theme.reading_font())
    palette = QPalette(QColor(theme.RAISED), QColor(theme.TABLE))
    role = QPalette.ColorRole
    colours = (
        (theme.TEXT, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.TABLE, (role.Window, role.Base)),
        (theme.PANEL, (role.AlternateBase,)),
        (theme.MUTED, (role.PlaceholderText,)),
        (theme.GILT, (role.Highlight,)),
        (theme.GOLD, (role.Link,)),
        (theme.INK, (role.HighlightedText,)),
    )
    for colour, roles in colours:
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setStyleSheet(sheet)
