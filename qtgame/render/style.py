"""Dresses Qt's own widgets in the theme."""

from __future__ import annotations

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from qtgame.render import theme
from qtgame.render.theme import DANGER, GOLD, INK, LINE, MUTED, NIGHT, PANEL, RAISED, SERIF, TABLE, TEXT, mix
from qtgame.system.paths import RESOURCES

_ICONS = (RESOURCES / "icons").as_posix()
_DIM = mix(MUTED, PANEL, 0.5)

# A widget opts into a look with its `role` property.
_SHEET = f"""
QLabel[role=muted] {{ color: {MUTED}; }}
QLabel[role=error] {{ color: {DANGER}; }}
QLabel[role=heading] {{ font-family: "{SERIF}"; font-weight: bold; font-size: 17px; }}
QLabel[role=title] {{ font-family: "{SERIF}"; font-weight: bold; font-size: 20px; }}
QLabel[role=banner] {{ font-family: "{SERIF}"; font-weight: bold; font-size: 34px; }}
QLabel[role=pill], QPushButton[role=pill] {{
    background: {RAISED}; color: {MUTED}; border: 1px solid {RAISED}; border-radius: 11px; padding: 2px 8px;
    font-size: 13px; min-height: 17px; max-height: 17px;
}}
QLabel[role=pill][current=true], QPushButton[role=pill][current=true] {{
    background: {GOLD}; border-color: {GOLD}; color: {INK}; }}
QPushButton[role=pill]:hover, QPushButton[role=pill]:focus {{ color: {TEXT}; border-color: {MUTED}; }}
QFrame[role=bar] {{ background: {PANEL}; border-bottom: 1px solid {LINE}; }}
QFrame[role=side] {{ background: {PANEL}; border-left: 1px solid {LINE}; }}
QFrame[role=panel] {{ background: {PANEL}; border: 1px solid {LINE}; border-radius: 8px; }}
QFrame[role=well] {{ background: {TABLE}; border-radius: 8px; }}
QFrame[role=veil] {{ background: rgba(13, 16, 21, 200); }}
QFrame[role=cover] {{ background: {TABLE}; }}
QLabel[role=tip], QToolTip {{
    background: {NIGHT}; color: {TEXT}; border: 1px solid {LINE}; border-radius: 8px; padding: 8px;
}}

QPushButton {{ background: {RAISED}; border: 1px solid {LINE}; border-radius: 6px; padding: 6px 14px; outline: none; }}
QPushButton:hover {{ background: {mix(RAISED, TEXT, 0.08)}; border-color: {MUTED}; }}
QPushButton:focus {{ border-color: {GOLD}; }}
QPushButton:checked {{ background: {mix(RAISED, GOLD, 0.22)}; border-color: {GOLD}; color: {GOLD}; }}
QPushButton[role=small] {{ padding: 4px; font-size: 13px; }}
QFrame[role=countdown] {{ background: {GOLD}; }}
QPushButton:pressed {{ background: {PANEL}; }}
QPushButton[role=main] {{
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1,
        stop: 0 {mix(GOLD, TEXT, 0.2)}, stop: 1 {mix(GOLD, INK, 0.1)});
    border-color: {GOLD}; color: {INK}; font-weight: bold;
}}
QPushButton[role=main]:hover {{ background: {mix(GOLD, TEXT, 0.3)}; }}
QPushButton[role=main]:focus {{ border-color: {TEXT}; }}
QPushButton[role=flat] {{ background: transparent; border-color: transparent; padding: 4px; }}
QPushButton[role=flat]:hover, QPushButton[role=flat]:focus {{ background: {RAISED}; border-color: {LINE}; }}
QPushButton:disabled, QPushButton[role=main]:disabled {{ background: {PANEL}; border-color: {RAISED}; color: {_DIM}; }}
QPushButton::menu-indicator {{ width: 0; }}

QLineEdit, QComboBox, QSpinBox {{
    background: {RAISED}; border: 1px solid {LINE}; border-radius: 6px; padding: 5px 8px; min-height: 20px;
}}
QLineEdit:focus, QComboBox:focus, QSpinBox:focus {{ border-color: {GOLD}; }}
QComboBox {{ padding-right: 28px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 26px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{_ICONS}/down.svg"); width: 10px; height: 6px; }}
QSpinBox::up-arrow {{ image: url("{_ICONS}/up.svg"); width: 10px; height: 6px; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 24px; }}
QComboBox QAbstractItemView {{ background: {NIGHT}; border: 1px solid {LINE}; outline: none; }}
QComboBox QAbstractItemView::item {{ min-height: 28px; padding-left: 6px; }}
QComboBox QAbstractItemView::item:selected {{ background: {RAISED}; color: {GOLD}; }}
QCheckBox {{ spacing: 8px; outline: none; }}
QCheckBox::indicator {{ width: 16px; height: 16px; border: 1px solid {MUTED}; border-radius: 4px; }}
QCheckBox::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; image: url("{_ICONS}/check.svg"); }}
QCheckBox::indicator:focus {{ border-color: {TEXT}; }}

QMenu {{ background: {PANEL}; border: 1px solid {LINE}; padding: 4px; }}
QMenu::item {{ padding: 6px 24px 6px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: {RAISED}; color: {GOLD}; }}
QMenu::item:disabled {{ color: {_DIM}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 8px; }}
QTextBrowser, QScrollArea {{ background: transparent; border: none; }}
QScrollBar:vertical {{ background: transparent; width: 10px; }}
QScrollBar::handle:vertical {{ background: {LINE}; border-radius: 3px; min-height: 28px; margin: 0 2px; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QProgressBar {{ background: {TABLE}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {GOLD}; border-radius: 4px; }}
QDialog {{ background: {PANEL}; }}
QFileDialog QToolButton {{ background: {MUTED}; border-radius: 4px; padding: 3px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
"""


def apply_theme(app: QApplication) -> None:
    if app.styleSheet() == _SHEET:
        return
    theme.load_fonts()
    app.setStyle("Fusion")
    app.setFont(theme.font())
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    role = QPalette.ColorRole
    colours = {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        TABLE: (role.Window, role.Base),
        PANEL: (role.AlternateBase,),
        MUTED: (role.PlaceholderText,),
        GOLD: (role.Highlight, role.Link),
        INK: (role.HighlightedText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setStyleSheet(_SHEET)
