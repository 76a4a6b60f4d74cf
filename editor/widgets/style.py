"""The theme, for the widgets that only the editor uses."""

from qtgame.render import theme
from qtgame.render.theme import mix, reading


def sheet() -> str:
    selected = mix(theme.PANEL, theme.GILT, 0.24 if theme.is_light() else 0.14)
    ground = theme.POPUP if theme.is_light() else theme.TABLE
    tags = "".join(
        f"QLabel[role=tag-{role}] {{ background: {mix(ground, colour, 0.16)}; color: {colour}; border-radius: 6px;"
        " font-weight: bold; }\n"
        for role, colour in {"when": theme.SEATS[0], "if": theme.GOLD, "do": theme.LEGAL}.items()
    )
    focused = mix(theme.PANEL, theme.GILT, 0.45 if theme.is_light() else 0.26)
    return f"""
QLabel[role=caption] {{ color: {theme.MUTED}; font-size: {reading(12)}px; font-weight: bold; }}
QLabel[role=note] {{ color: {theme.MUTED}; font-size: {reading(12)}px; }}
QLabel[troubled=true], QPushButton[troubled=true] {{ color: {theme.DANGER}; }}
QComboBox[doubtful=true] {{ border-color: {theme.GOLD}; }}
QFrame[role=shelf] {{ background: {theme.PANEL}; border-right: 1px solid {theme.LINE}; }}
QFrame[role=status] {{ background: {theme.PANEL}; border-top: 1px solid {theme.LINE}; }}
QFrame[role=sentence] {{ background: {theme.TABLE}; border: 1px solid {theme.LINE}; border-radius: 8px; }}
QFrame[role=sentence]:focus {{ border-color: {theme.GOLD}; }}
QPushButton[role=add] {{
    background: transparent; color: {theme.MUTED}; border-radius: 11px; padding: 2px 9px; font-size: {reading(12)}px;
    min-height: {reading(17)}px;
}}
QPushButton[role=add]:hover, QPushButton[role=add]:focus {{ color: {theme.TEXT}; }}
QPushButton[role=add]:disabled {{ color: {theme.LINE}; }}
QComboBox, QSpinBox {{ padding-right: 0; }}
QSpinBox::up-button, QSpinBox::down-button {{ width: 20px; }}
QLineEdit:disabled, QComboBox:disabled, QSpinBox:disabled {{ background: {theme.PANEL}; color: {theme.MUTED}; }}
QPlainTextEdit {{ background: {theme.RAISED}; border: 1px solid {theme.LINE}; border-radius: 6px; padding: 2px 4px; }}
QPlainTextEdit:focus {{ border-color: {theme.GOLD}; }}

QMenuBar {{ background: transparent; color: {theme.MUTED}; }}
QMenuBar::item {{ background: transparent; padding: 6px 10px; border-radius: 6px; }}
QMenuBar::item:selected {{ background: {theme.RAISED}; color: {theme.TEXT}; }}
QSplitter::handle {{ background: transparent; }}
QScrollBar:horizontal {{ background: transparent; height: 10px; }}
QScrollBar::handle:horizontal {{ background: {theme.LINE}; border-radius: 3px; min-width: 28px; margin: 2px 0; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
QAbstractScrollArea::corner {{ background: transparent; }}

QTableView, QListView[role=list], QTreeView {{ background: transparent; border: none; outline: none; }}
QTableView::item {{ border-bottom: 1px solid {theme.RAISED}; padding: 0 4px; }}
QTableView::item:selected {{ background: {selected}; color: {theme.TEXT}; }}
QTableView::item:focus {{ background: {focused}; color: {theme.TEXT}; }}
QTableView QLineEdit, QTableView QComboBox {{ background: {theme.POPUP}; border-radius: 0; padding: 0 4px; }}
/* Qt shortens a heading by the view's font, though it paints with the section's. */
QHeaderView {{ background: transparent; font-size: {reading(12)}px; font-weight: bold; }}
QHeaderView::section {{
    background: transparent; color: {theme.MUTED}; font-size: {reading(12)}px; font-weight: bold; border: none;
    border-bottom: 1px solid {theme.LINE}; padding: 7px 0 7px 6px;
}}
QListView[role=list]::item, QTreeView::item {{ padding: 4px; border: none; }}
QListView[role=list]::item {{ border-radius: 6px; }}
QListView[role=list]::item:hover, QTreeView::item:hover {{ background: {mix(theme.PANEL, theme.RAISED, 0.6)}; }}
QListView[role=list]::item:selected {{ background: {selected}; color: {theme.GOLD}; }}
QTreeView::item:selected, QTreeView::branch:selected {{ background: {theme.RAISED}; color: {theme.GOLD}; }}
QTreeView::branch {{ image: none; border-image: none; }}
{tags}"""
